//! One game's best scores, computed from the history, and what follows from them.

use std::collections::HashMap;

use ninelives_games::Game;
use serde::Deserialize;

use crate::{
    history::{Finished, History},
    record::{Record, RoundId},
    round::Round,
};

pub(crate) struct Bests<G: Game>(HashMap<G::Options, (u64, RoundId)>);

impl<G: Game> Bests<G> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    pub fn rank(&mut self, Finished { score, record, .. }: &Finished) {
        let (&Some(score), Ok(options)) = (score, G::Options::deserialize(&record.options)) else {
            return;
        };
        if !record.assisted && G::ranking(&options).beats(score, self.score(&options)) {
            self.0.insert(options, (score, record.id.clone()));
        }
    }

    pub fn score(&self, options: &G::Options) -> Option<u64> {
        self.0.get(options).map(|&(score, _)| score)
    }

    pub fn is_held_by(&self, round: &Round<G>) -> bool {
        !round.assisted && self.0.get(&round.options).is_some_and(|(_, id)| *id == round.id)
    }

    pub fn is_locked(&self, options: &G::Options) -> bool {
        G::is_locked(options, self.0.iter().map(|(options, &(score, _))| (options, score)))
    }

    /// The level after a round, unless it was passed with help and so has not been earned.
    pub fn level_after(&self, round: &Round<G>) -> Option<G::Options> {
        round.next_options().filter(|next| !self.is_locked(next))
    }

    /// The game to race, if the options ask for one and there is one.
    pub fn rival<'a>(&self, options: &G::Options, history: &'a History) -> Option<&'a Record> {
        let ranking = G::ranking(options);
        let (_, id) = G::rivals(options).iter().filter_map(|options| self.0.get(options)).reduce(
            |best, other| if ranking.beats(other.0, Some(best.0)) { other } else { best },
        )?;
        history.find(id).map(|finished| &finished.record)
    }
}
