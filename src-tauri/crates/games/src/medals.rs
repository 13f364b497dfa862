use serde::Serialize;
use ts_rs::TS;

use crate::Ranking;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The scores that earn each medal on a daily board.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Medals {
    /// `None` if any score will do, because only a win has one.
    pub bronze: Option<u64>,
    pub silver: u64,
    pub gold: u64,
}

impl Medals {
    /// Each score times a share in per cent, rounded up to a whole `step`.
    pub(crate) fn scaled(self, share: u64, step: u64) -> Self {
        let scale = |score: u64| (score * share / 100).next_multiple_of(step);
        Self { bronze: self.bronze.map(scale), silver: scale(self.silver), gold: scale(self.gold) }
    }
    /// ```
    /// use ninelives_games::{Medal, Medals, Ranking};
    ///
    /// let medals = Medals { bronze: None, silver: 16, gold: 12 };
    /// let earned = [12, 13, 40].map(|walls| medals.for_score(walls, Ranking::LowestWins));
    /// assert_eq!(earned, [Medal::Gold, Medal::Silver, Medal::Bronze].map(Some));
    /// ```
    pub fn for_score(self, score: u64, ranking: Ranking) -> Option<Medal> {
        let bars = [
            (Medal::Gold, self.gold),
            (Medal::Silver, self.silver),
            (Medal::Bronze, self.bronze.unwrap_or(score)),
        ];
        let reaches = |&(_, bar): &(Medal, u64)| match ranking {
            Ranking::LowestWins => score <= bar,
            Ranking::HighestWins => score >= bar,
            Ranking::Unranked => false,
        };
        bars.into_iter().find(reaches).map(|(medal, _)| medal)
    }
}
