//! A race on two devices.

use super::{
    counting::{Clues, Grid},
    moves::{Action, Move},
    options::Options,
    rules::Mines,
};
use crate::{Live, LiveRace, LiveStyle, Sides};

pub(super) const LIVE: Live<Mines> = Live {
    style: LiveStyle::Race(LiveRace {
        opening: |options| Action::Dig(options.size().middle()),
        blunders: |state| state.field.mines_dug,
        beaten: || Move::Beaten,
    }),
    // It fits an upright phone below the two bars.
    options: |_, _| Options { race: true, no_guess: true, ..Options::classic(12, 10, 20) },
    on_board: |options, name| match name {
        "hex" => Some(Options { grid: Grid::Hex, ..options }),
        "cross" => Some(Options { grid: Grid::Cross, ..options }),
        "knight" => Some(Options { grid: Grid::Knight, ..options }),
        "double" => Some(Options { clues: Clues::Double, ..options }),
        "liar" => Some(Options { clues: Clues::Liar, ..options }),
        "blanks" => Some(Options { blanks: true, ..options }),
        "totals" => Some(Options { totals: true, ..options }),
        _ => None,
    },
    action_of: |_, action| (!matches!(action, Action::Auto)).then_some(action),
};

pub(super) const SIDES: Sides<Mines> = Sides {
    applies: |options| options.race,
    has_two_players: |options| options.race,
    first_round: |_| None,
    rounds_won: |_| 0,
    next_round: |_, _| None,
};
