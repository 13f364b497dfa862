//! Where one game is played: its round, and the way back to the one before.

mod any;
mod commands;
mod seating;

pub(crate) use any::{AnyTable, Replayed};
use ninelives_games::{Game, Random};

use crate::{
    Error, Now,
    bests::Bests,
    history::History,
    ledger::Ledger,
    round::Round,
    saves::{Delay, Saves, Slot},
};

/// What all tables share.
pub(crate) struct Shared {
    pub random: Random,
    pub history: History,
    pub ledger: Ledger,
    pub saves: Saves,
}

pub(crate) struct Table<G: Game> {
    round: Option<Round<G>>,
    /// The unfinished round that the present one replaced.
    previous: Option<Round<G>>,
    bests: Bests<G>,
    revision: u64,
    /// A pause came after the last job began, so that job's move must not start the clock.
    paused_since_job: bool,
}

impl<G: Game> Table<G> {
    pub fn boxed() -> Box<dyn AnyTable> {
        Box::new(Self::empty(0))
    }

    fn empty(revision: u64) -> Self {
        Self { round: None, previous: None, bests: Bests::new(), revision, paused_since_job: false }
    }

    fn round(&mut self) -> Result<&mut Round<G>, Error> {
        self.round.as_mut().ok_or(Error::NoRound)
    }

    fn last_options(&self) -> G::Options {
        // The options of a daily or a loaded board are not the player's choice.
        let mut rounds =
            self.round.iter().chain(&self.previous).filter(|round| round.daily.is_none());
        match rounds.find(|round| G::for_dealing(&round.options) == round.options) {
            Some(round) => self.bests.level_after(round).unwrap_or_else(|| round.options.clone()),
            None => G::presets().swap_remove(0).options,
        }
    }

    fn save(delay: Delay, shared: &mut Shared, now: Now) {
        shared.saves.mark(Slot::Table(G::ID.to_owned()), delay, now);
    }

    fn changed(&mut self, delay: Delay, shared: &mut Shared, now: Now) {
        self.revision += 1;
        Self::save(delay, shared, now);
    }
}
