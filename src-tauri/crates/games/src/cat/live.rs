//! Walls against the cat, on two devices.

use super::{
    moves::Action,
    options::Options,
    players::{Handicap, Pair, Players},
    rules::Cat,
};
use crate::{Live, LiveStyle};

pub(super) const LIVE: Live<Cat> = Live {
    style: LiveStyle::Turns(|state: &super::state::State| match state.players {
        Some(Players::Pair(pair)) => pair.person(state.to_move),
        _ => 0,
    }),
    options: |favoured, wins| {
        let handicap = match favoured {
            None => Handicap::Even,
            Some(0) => Handicap::First,
            Some(_) => Handicap::Second,
        };
        let players = Some(Players::Pair(Pair { handicap, wins }));
        Options { players, ..Options::MASTER }.for_dealing()
    },
    on_board: |_, _| None,
    action_of: |_, action| matches!(action, Action::Wall(_) | Action::Step(_)).then_some(action),
};
