//! Twists change what an apple does. Each is a few hooks in a file of its own. Records hold none of
//! what they place, so every choice here is part of the rules and must not change.

mod bricks;
mod fair;
mod flip;
mod golden;
mod keys;
mod mice;
mod toadstools;

pub use golden::Golden;
pub use keys::Lock;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::state::State;
use crate::Cell;

/// In the order in which they act. A flip goes first, so that harm is kept away from the new head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "SnakeTwist")]
pub enum Twist {
    Flip,
    Bricks,
    Toadstools,
    Keys,
    Mice,
    Golden,
}

/// What the twists have put on the board.
#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(rename = "SnakeItems")]
pub struct Items {
    pub bricks: Vec<Cell>,
    pub toadstools: Vec<Cell>,
    /// Apples that cannot be eaten yet.
    pub locks: Vec<Lock>,
    /// It is among the apples too.
    pub golden: Option<Golden>,
}

/// What a twist does at each point of a tick, in this order. Each is given the snake, if it has one.
struct Rule {
    /// A head has entered a cell.
    entered: fn(&mut State, usize),
    /// It has eaten there.
    ate: fn(&mut State, usize),
    /// The last of the apples has just fallen.
    dropped: fn(&mut State),
    ticked: fn(&mut State),
}

const NOTHING: Rule = Rule { entered: |_, _| {}, ate: |_, _| {}, dropped: |_| {}, ticked: |_| {} };

impl Twist {
    pub const ALL: [Self; 6] =
        [Self::Flip, Self::Bricks, Self::Toadstools, Self::Keys, Self::Mice, Self::Golden];

    fn rule(self) -> Rule {
        match self {
            Self::Flip => flip::RULE,
            Self::Bricks => bricks::RULE,
            Self::Toadstools => toadstools::RULE,
            Self::Keys => keys::RULE,
            Self::Mice => mice::RULE,
            Self::Golden => golden::RULE,
        }
    }
}

impl Items {
    pub fn keys(&self) -> impl Iterator<Item = Cell> {
        self.locks.iter().filter_map(|lock| lock.key)
    }

    /// The cells that they take, but for those of walls and of apples that can be eaten.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.locks
            .iter()
            .map(|lock| lock.apple)
            .chain(self.keys())
            .chain(self.toadstools.iter().copied())
    }
}

impl State {
    fn each_twist(&mut self, act: impl Fn(Rule, &mut Self)) {
        for twist in Twist::ALL {
            if self.options.twists.contains(&twist) {
                act(twist.rule(), self);
            }
        }
    }

    /// Lets the twists act on the snakes that have moved, each with whether it ate.
    pub(super) fn twist_moves(&mut self, moved: impl Iterator<Item = (usize, bool)> + Clone) {
        for (snake, _) in moved.clone() {
            self.each_twist(|rule, state| (rule.entered)(state, snake));
        }
        self.each_twist(|rule, state| {
            moved.clone().filter(|it| it.1).for_each(|(snake, _)| (rule.ate)(state, snake));
        });
    }

    pub(super) fn twist_new_apple(&mut self) {
        self.each_twist(|rule, state| (rule.dropped)(state));
    }

    pub(super) fn twist_tick(&mut self) {
        self.each_twist(|rule, state| (rule.ticked)(state));
    }

    /// What a snake would head for.
    pub(super) fn goals(&self) -> Vec<Cell> {
        self.apples.iter().copied().chain(self.items.keys()).collect()
    }
}
