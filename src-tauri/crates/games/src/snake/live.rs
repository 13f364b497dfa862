//! A duel on two devices.

use super::{
    contest::{Contest, Driver},
    options::{Options, Speed},
    rules::{Action, Snake},
};
use crate::{Live, LiveStyle};

pub(super) const LIVE: Live<Snake> = Live {
    style: LiveStyle::Ticks(|| Action::Tick),
    // Slow, so that a tick outlasts the way to the other device.
    options: |favoured, _| {
        let spare_lives = [0, 1].map(|seat| if favoured == Some(seat) { 2 } else { 0 });
        let contest = Contest { spare_lives, ..Contest::new(vec![Driver::Player; 2]) };
        Options { contest: Some(contest), ..Options::plain(18, 14, Speed::Slow) }
    },
    on_board: |_, _| None,
    action_of: |seat, action| match (seat, action) {
        (0, Action::Steer(_)) => Some(action),
        (_, Action::Steer(heading)) => Some(Action::SteerSecond(heading)),
        _ => None,
    },
};
