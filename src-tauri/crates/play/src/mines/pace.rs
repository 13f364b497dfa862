//! How fast and how cleanly minefields have been cleared over time.

use std::sync::Arc;

use ninelives_games::{Game, mines::Mines};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    catalog::AnyGame,
    data::{HistoryLine, PlayerData},
    results::{Entry, Podium, Trend},
};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Pace {
    /// 3BV a second, in thousandths.
    rate: Trend,
    /// 3BV a click, in thousandths.
    efficiency: Trend,
    /// The best of the games in which every move was a dig.
    no_flag_bests: Vec<Entry>,
}

/// What a [`Pace`] is made from. Each figure comes with when it was made.
#[derive(Clone, Default)]
pub(crate) struct Paces {
    rates: Vec<(u64, u64)>,
    efficiencies: Vec<(u64, u64)>,
    no_flag_bests: Podium,
}

impl Paces {
    /// Takes the wins, oldest first.
    pub fn add(&mut self, line: &Arc<HistoryLine>) {
        let (game, record, when) = (line.game, &line.finished.record, line.finished.ended_unix_ms);
        if game.id() != Mines::ID {
            return;
        }
        self.no_flag_bests.add_if(line, || record.notations().all(|it| game.reveals(it)));
        let Some(fewest) = game.fewest_clicks(record).map(|it| it as u64) else { return };
        let clicks = record.cursor as u64 + u64::from(record.idle_clicks);
        // A game that its first dig won took no time, and has no rate.
        self.rates.extend((1_000_000 * fewest).checked_div(record.elapsed_ms).map(|it| (it, when)));
        self.efficiencies.extend((1000 * fewest).checked_div(clicks).map(|it| (it, when)));
    }

    /// `None` for any other game.
    pub fn summary(&self, game: &dyn AnyGame, data: &PlayerData) -> Option<Pace> {
        (game.id() == Mines::ID).then(|| Pace {
            rate: Trend::of(&self.rates),
            efficiency: Trend::of(&self.efficiencies),
            no_flag_bests: self.no_flag_bests.entries(data),
        })
    }
}
