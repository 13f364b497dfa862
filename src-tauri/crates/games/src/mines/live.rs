//! A race on two devices.

use super::{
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
    action_of: |_, action| (!matches!(action, Action::Auto)).then_some(action),
};

pub(super) const SIDES: Sides<Mines> = Sides {
    applies: |options| options.race,
    has_two_players: |options| options.race,
    first_round: |_| None,
    rounds_won: |_| 0,
    next_round: |_, _| None,
};
