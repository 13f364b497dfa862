//! The smallest game that gets saves, undo, replays, codes, backups and statistics. Copy it to
//! start a new one. The tests of `play` list it beside the real games.
//!
//! Countdown: take 1, 2 or 3 from a pile, and empty it exactly in as few moves as you can.

use std::{fmt, str::FromStr};

use ninelives_games::{Game, GameSoFar, Outcome, Preset, Random, Ranking, RuleError, Seed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub struct Countdown;

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "CountdownOptions")]
pub struct Options {
    /// The pile is dealt with this many, or up to twice as many.
    least: u8,
    #[serde(default)]
    imported: bool,
}

#[derive(Clone, Serialize, TS)]
#[ts(rename = "CountdownView")]
pub struct State {
    left: i32,
    moves: u64,
}

/// Both the action and the move, since nothing is decided in answer. Written as its number.
#[derive(Clone, Copy, Deserialize, TS)]
#[ts(rename = "CountdownAction")]
pub struct Take(u8);

impl Game for Countdown {
    const ID: &'static str = "countdown";

    type Options = Options;
    type Deal = u16;
    type Action = Take;
    type Move = Take;
    type State = State;
    type View = State;
    /// The only question asks for a hint.
    type Question = ();
    type Answer = i32;
    type Refusal = ();

    fn presets() -> Vec<Preset<Options>> {
        vec![Preset { id: "classic", options: Options { least: 10, imported: false } }]
    }

    fn daily() -> (Options, Option<Take>) {
        (Options { least: 20, imported: false }, None)
    }

    fn deal(options: &Options, seed: Seed) -> Result<u16, RuleError> {
        let least = options.least.max(1);
        Ok(u16::from(least) + Random::new(seed).below(least.into()) as u16)
    }

    fn start(options: &Options, &pile: &u16, _: Seed) -> Result<State, RuleError> {
        let is_fair = pile >= options.least.max(1).into();
        is_fair.then_some(State { left: pile.into(), moves: 0 }).ok_or(RuleError::illegal("deal"))
    }

    fn decide(_: &mut State, take: Take) -> Result<Option<Take>, RuleError> {
        Ok(Some(take))
    }

    fn apply(state: &mut State, take: &Take) -> Result<(), RuleError> {
        if !(1..=3).contains(&take.0) {
            return Err(RuleError::illegal(take));
        }
        *state = State { left: state.left - i32::from(take.0), moves: state.moves + 1 };
        Ok(())
    }

    fn outcome(state: &State) -> Option<Outcome> {
        match state.left {
            1.. => None,
            0 => Some(Outcome::Won),
            _ => Some(Outcome::Lost),
        }
    }

    fn view(state: &State) -> State {
        state.clone()
    }

    fn advise(game: &GameSoFar<Self>, (): ()) -> Result<i32, RuleError> {
        Ok(game.now.left.min(3))
    }

    fn score(state: &State, _: u64) -> Option<u64> {
        (state.left == 0).then_some(state.moves)
    }

    fn ranking(options: &Options) -> Ranking {
        if options.imported { Ranking::Unranked } else { Ranking::LowestWins }
    }

    fn imported(options: Options, _: &u16) -> Options {
        Options { imported: true, ..options }
    }

    fn is_imported(options: &Options) -> bool {
        options.imported
    }

    fn for_dealing(options: &Options) -> Options {
        Options { imported: false, ..*options }
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Take {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        text.parse().map(Self).map_err(|_| RuleError::illegal(text))
    }
}
