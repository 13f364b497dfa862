use serde::Serialize;
use ts_rs::TS;

use super::{
    arena::Grid,
    levels,
    mind::Mind,
    moves::{Move, Turn},
    options::{Finish, Options},
    players::{Players, Side},
    position::Position,
    solver::{Budget, Planner, Task},
};
use crate::{Cell, Outcome, RuleError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CatStatus")]
pub enum Status {
    Roaming,
    /// Enclosed, but still to be caught.
    Enclosed,
    Trapped,
    Escaped,
    OutOfWalls,
}

#[derive(Clone, Debug)]
pub struct State {
    position: Position,
    pub(super) mind: Mind,
    finish: Finish,
    limit: Option<usize>,
    pub(super) players: Option<Players>,
    /// The side whose person moves next.
    pub(super) to_move: Side,
    placed: Vec<Cell>,
    steps: usize,
    /// How many walls had been built when the cat was enclosed.
    pub(super) enclosed_at: Option<usize>,
    level_number: Option<usize>,
    pub(super) level_par: Option<u64>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CatView")]
pub struct View {
    pub grid: Grid,
    /// Rows of `.`, `#` (wall) and `C` (cat).
    pub board: Vec<String>,
    pub cat: Cell,
    /// The walls built since the deal, oldest first.
    pub placed: Vec<Cell>,
    pub status: Status,
    /// How many walls it took to enclose the cat, which is what par counts.
    pub enclosed_at: Option<usize>,
    /// From 1, in a built-in level.
    pub level_number: Option<usize>,
    /// How many steps the cat has taken.
    pub steps: usize,
    /// Where the cat can go, while it waits for a person to move it.
    pub choices: Vec<Cell>,
    /// Set if two people play.
    pub pair: Option<PairView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "CatPairView")]
pub struct PairView {
    /// The person who is the cat, from 0.
    pub cat: u8,
    /// The rounds that each has won, including this one once it is over.
    pub wins: [u8; 2],
}

impl State {
    pub(super) fn new(options: &Options, deal: &Position) -> Self {
        let Options { cat, finish, limit, players, .. } = *options;
        Self {
            position: deal.clone(),
            mind: cat,
            finish,
            limit,
            players,
            // The computer's first wall is part of the deal, so that it cannot be undone.
            to_move: if options.waller().is_some() { Side::Cat } else { Side::Walls },
            placed: Vec::new(),
            steps: 0,
            enclosed_at: None,
            level_number: levels::number(options),
            level_par: options.level.as_ref().and_then(|level| level.par).map(|par| par as u64),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn status(&self) -> Status {
        if self.position.has_escaped() {
            Status::Escaped
        } else if self.finish.is_reached(&self.position) {
            Status::Trapped
        } else if self.limit.is_some_and(|limit| self.placed.len() >= limit) {
            Status::OutOfWalls
        } else if self.position.is_enclosed() {
            Status::Enclosed
        } else {
            Status::Roaming
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let winner = match self.status() {
            Status::Roaming | Status::Enclosed => return None,
            Status::Trapped => Side::Walls,
            Status::Escaped | Status::OutOfWalls => Side::Cat,
        };
        Some(match (self.players, winner) {
            (Some(Players::Pair(pair)), _) => Outcome::Winner(pair.person(winner)),
            (None, Side::Walls) | (Some(Players::Against(_)), Side::Cat) => Outcome::Won,
            _ => Outcome::Lost,
        })
    }

    /// The walls or the steps that it took to win.
    pub(super) fn score(&self) -> Option<u64> {
        let moves = if self.players.is_some() { self.steps } else { self.placed.len() };
        (self.outcome() == Some(Outcome::Won)).then_some(moves as u64)
    }

    pub(super) fn view(&self) -> View {
        let outcome = self.outcome();
        let is_waiting = self.to_move == Side::Cat && outcome.is_none();
        View {
            grid: self.position.grid(),
            board: self.position.board(),
            cat: self.position.cat(),
            placed: self.placed.clone(),
            status: self.status(),
            enclosed_at: self.enclosed_at,
            level_number: self.level_number,
            steps: self.steps,
            choices: if is_waiting { self.position.steps() } else { Vec::new() },
            pair: match self.players {
                Some(Players::Pair(pair)) => Some(PairView {
                    cat: pair.person(Side::Cat),
                    wins: outcome.map_or(pair, |outcome| pair.after(outcome)).wins,
                }),
                _ => None,
            },
        }
    }

    pub(super) fn task(&self) -> Task {
        let left = self.limit.map(|limit| limit.saturating_sub(self.placed.len()));
        Task { mind: self.mind, finish: self.finish, left }
    }

    pub(super) fn planner(&self, budget: Budget) -> Planner<'_> {
        Planner::new(&self.position, self.task(), budget)
    }

    pub(super) fn without_limit(&self) -> Self {
        Self { limit: None, ..self.clone() }
    }

    /// The side to move takes its turn on a cell.
    fn take_turn(&mut self, side: Side, cell: Cell) -> Result<(), RuleError> {
        match side {
            _ if side != self.to_move => return Err(RuleError::NoEffect { cell }),
            Side::Walls => {
                (self.position, self.to_move) = (self.position.walled(cell)?, Side::Cat);
                self.placed.push(cell);
                if self.enclosed_at.is_none() && self.position.is_enclosed() {
                    self.enclosed_at = Some(self.placed.len());
                }
            }
            Side::Cat => {
                (self.position, self.to_move) = (self.position.stepped(cell)?, Side::Walls);
                self.steps += 1;
            }
        }
        Ok(())
    }

    fn awaits_computer(&self) -> bool {
        !matches!(self.players, Some(Players::Pair(_))) && self.outcome().is_none()
    }

    /// A person's move on a cell, with the computer's answer to it.
    pub(super) fn answer(&self, side: Side, cell: Cell) -> Result<Move, RuleError> {
        if side == Side::Cat && !self.position.steps().contains(&cell) {
            return Err(RuleError::NoEffect { cell });
        }
        let mut after = self.clone();
        after.take_turn(side, cell)?;
        let reply = match self.players {
            _ if !after.awaits_computer() => None,
            Some(Players::Against(waller)) => waller.wall(&after.position),
            _ => self.mind.reply(&after.position),
        };
        Ok(match side {
            Side::Walls => Move::Wall(Turn { wall: cell, reply }),
            Side::Cat => Move::Step { to: cell, reply },
        })
    }

    pub(super) fn apply(&mut self, played: Move) -> Result<(), RuleError> {
        let (side, reply) = match played {
            Move::Wall(Turn { reply, .. }) => (Side::Walls, reply),
            Move::Step { reply, .. } => (Side::Cat, reply),
        };
        self.take_turn(side, played.cell())?;
        match (self.awaits_computer(), reply) {
            (true, Some(cell)) => self.take_turn(self.to_move, cell),
            (false, None) => Ok(()),
            _ => Err(RuleError::illegal(played)),
        }
    }
}
