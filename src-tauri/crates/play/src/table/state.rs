//! One game's table, and what happens to a round when it arrives, ends or is replaced.

use serde_json::Value;

use super::{bookmarks::Bookmarks, matches::Match, seat::Seat};
use crate::{
    catalog::{AnyGame, Variant},
    data::{Delay, PlayerData, Slot, Unfinished},
    error::Error,
    round::Round,
};

pub(crate) struct Table {
    pub game: &'static dyn AnyGame,
    pub seat: Option<Seat>,
    /// The last unfinished round to leave the table.
    pub(super) previous: Option<Seat>,
    /// What the player last asked to be dealt. A daily, a code or a file does not change it.
    pub chosen: Option<Variant>,
    /// When the first round of a match last came to the table. Rounds that ended earlier belong to
    /// other matches.
    pub(super) match_began_ms: Option<u64>,
    pub(super) bookmarks: Bookmarks,
    /// Counts changes, so that a job that began before one is dropped.
    pub revision: u64,
    /// A pause came after the last job began, so that job's move must not start the clock.
    pub paused_since_job: bool,
    /// The scene has changed since the page was last sent one.
    pub has_unsent_scene: bool,
    /// The result of the last search for par. The score is `None` if the search ran out of budget.
    pub(super) par: Option<(BoardAndOptions, Option<u64>)>,
}

/// Two rounds with the same board and options start the same, and have the same par.
#[derive(PartialEq)]
pub(super) struct BoardAndOptions(Option<u64>, Value);

impl BoardAndOptions {
    pub fn of(round: &Round) -> Self {
        Self(round.board, round.variant.options.clone())
    }
}

/// What becomes of an unfinished round that another replaces.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Leaving {
    /// It waits among the unfinished games.
    Wait,
    /// It is dropped, and only "Back to your last game" can return to it. A named game is still kept.
    GiveUp,
}

impl Table {
    pub fn new(game: &'static dyn AnyGame) -> Self {
        Self {
            game,
            seat: None,
            previous: None,
            chosen: None,
            match_began_ms: None,
            bookmarks: Bookmarks::default(),
            revision: 0,
            paused_since_job: false,
            has_unsent_scene: false,
            par: None,
        }
    }

    pub fn clear(&mut self) {
        *self = Self { revision: self.revision + 1, ..Self::new(self.game) };
    }

    pub fn slot(&self) -> Slot {
        Slot::Table(self.game.id().to_owned())
    }

    pub fn save(&self, delay: Delay, data: &mut PlayerData) {
        data.save(self.slot(), delay);
    }

    /// Keeps saving a timed game while its clock runs, so that killing the app cannot reset its time.
    pub fn save_clock(&self, data: &mut PlayerData) {
        let is_timed = |seat: &Seat| seat.round.clock_runs() && !seat.round.assisted;
        if self.game.is_timed() && self.seat.as_ref().is_some_and(is_timed) {
            self.save(Delay::Clock, data);
        }
    }

    pub fn seat(&mut self) -> Result<&mut Seat, Error> {
        self.seat.as_mut().ok_or(Error::NoRound)
    }

    pub fn under_way(&self, data: &PlayerData) -> Option<&Seat> {
        self.seat.as_ref().filter(|seat| seat.is_under_way(data))
    }

    pub fn way_back(&self, data: &PlayerData) -> Option<&Seat> {
        self.previous.as_ref().filter(|seat| !seat.is_gone(data))
    }

    /// The player has chosen the round on the table, so no game that has arrived may take its place.
    pub(super) fn forget_arrivals(&self, data: &mut PlayerData) {
        if data.unfinished.forget_arrivals(self.game.id()) {
            data.save(Slot::Kept, Delay::Move);
        }
    }

    /// The game from another device that opening the table would show.
    pub fn synced_game<'a>(&self, data: &'a PlayerData) -> Option<&'a Unfinished> {
        data.unfinished.synced_game(self.game.id()).filter(|_| self.under_way(data).is_none())
    }

    /// Puts a round on the table, paused. A replaced round with no moves does not become `previous`, so
    /// pressing New twice by mistake loses nothing.
    pub fn set_round(&mut self, seat: Seat, leaving: Leaving, data: &mut PlayerData) {
        self.pause(data);
        self.previous.take_if(|it| it.version.is_some() && it.version == seat.version);
        let variant = &seat.round.variant;
        if seat.round.origin.is_chosen() && variant.first_round.is_some() && variant.rounds_won == 0
        {
            let known_ms = Match::all(self.game, data).last().map(|it| it.since_ms);
            self.match_began_ms = known_ms.max(Some(data.now.unix_ms));
        }
        let boards =
            [Some(&seat), self.previous.as_ref()].map(|it| Some(BoardAndOptions::of(&it?.round)));
        if let Some(mut left) = self.seat.replace(seat).filter(|left| !left.is_gone(data)) {
            let Seat { round, name, .. } = &left;
            let is_untouched_restart = name.is_none()
                && round.assisted
                && !(round.is_past_setup() || round.can_redo())
                && boards.contains(&Some(BoardAndOptions::of(round)));
            // Only the device that last played a game may remove it from the other devices.
            let is_own = |version| data.unfinished.own.contains(version);
            let is_ours = left.is_changed || left.version.as_ref().is_some_and(is_own);
            if round.outcome().is_some() {
                self.previous = None;
            } else if is_untouched_restart && is_ours {
                left.remove_versions(data);
            } else if round.is_under_way() {
                if leaving == Leaving::GiveUp && name.is_none() && is_ours {
                    left.remove_versions(data);
                } else {
                    left.snapshot(data);
                }
                self.previous = Some(left);
            }
        }
        self.forget_arrivals(data);
        self.changed(Delay::Move, data);
    }

    /// Starts the clock, unless the game runs on ticks and must wait for the player.
    pub fn show(&mut self, data: &PlayerData) {
        if let Some(Seat { round, .. }) = &mut self.seat {
            round.set_paused(self.game.is_real_time() && round.is_under_way(), data.now);
        }
    }

    pub fn pause(&mut self, data: &mut PlayerData) {
        self.paused_since_job = true;
        let Some(Seat { round, .. }) = &mut self.seat else { return };
        let clock_ran = round.clock_runs();
        round.set_paused(true, data.now);
        data.note_time(round);
        if clock_ran {
            self.save(Delay::None, data);
        }
    }

    pub fn snapshot(&mut self, data: &mut PlayerData) {
        if self.seat.as_mut().is_some_and(|seat| seat.snapshot(data)) {
            self.save(Delay::None, data);
        }
    }

    /// Call this after the round or its position changes.
    pub fn changed(&mut self, delay: Delay, data: &mut PlayerData) {
        self.revision += 1;
        self.save(delay, data);
        self.update(data);
    }

    /// Applies earlier help and time on the board to the round, and adds it to the history if it has
    /// just ended.
    pub fn update(&mut self, data: &mut PlayerData) {
        let Some(seat) = self.seat.as_mut().filter(|seat| seat.result(data).is_none()) else {
            return;
        };
        data.reconcile(&mut seat.round);
        if seat.round.outcome().is_some() {
            seat.remove_versions(data);
            data.file_result(&seat.round, seat.name.clone());
            // Remembered, so that the match continues even if a daily or a code is played between its
            // rounds.
            self.chosen = self.next_round().or(self.chosen.take());
        }
    }
}
