//! The looks that stars and achievements unlock, and the milestones that a game reaches.

use serde::Serialize;
use ts_rs::TS;

use super::{
    achievements::Achievement, calendar::best_streak, journey::Journey, standing::Standing,
};
use crate::{
    catalog::{AnyGame, GAMES},
    data::{LookPart, PlayerData},
    record::Id,
};

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum Price {
    Stars,
    Awards,
    /// The longest streak of daily boards.
    Days,
}

const LOOKS: [(LookPart, &str, usize, Price); 15] = [
    (LookPart::Coat, "cocoa", 9, Price::Stars),
    (LookPart::Coat, "mint", 45, Price::Stars),
    (LookPart::Coat, "rose", 110, Price::Stars),
    (LookPart::Coat, "golden", 200, Price::Stars),
    (LookPart::Coat, "midnight", 30, Price::Days),
    (LookPart::Snake, "coral", 2, Price::Awards),
    (LookPart::Snake, "ocean", 6, Price::Awards),
    (LookPart::Snake, "royal", 12, Price::Awards),
    (LookPart::Snake, "ember", 100, Price::Days),
    (LookPart::Field, "meadow", 3, Price::Awards),
    (LookPart::Field, "sand", 8, Price::Awards),
    (LookPart::Field, "plum", 15, Price::Awards),
    (LookPart::Field, "honey", 27, Price::Stars),
    (LookPart::Field, "slate", 300, Price::Stars),
    (LookPart::Field, "aurora", 365, Price::Days),
];

/// A colour scheme for part of a game. It has no effect on play.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Look {
    part: LookPart,
    id: &'static str,
    have: usize,
    need: usize,
    price: Price,
    is_unlocked: bool,
}

/// Something that is still to be earned.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Reward {
    Award(Achievement),
    Look(Look),
}

impl Reward {
    /// The one of which the greatest share is done. Among equals it is the first award.
    pub fn nearest(data: &PlayerData) -> Option<Self> {
        let standing = Standing::of(data);
        let awards = Achievement::all(&standing, data)
            .into_iter()
            .map(|it| (it.have, it.need, Self::Award(it)));
        let looks = looks(&standing, data).into_iter().map(|it| (it.have, it.need, Self::Look(it)));
        let open = awards.chain(looks).filter(|(have, need, _)| have < need);
        open.min_by_key(|(have, need, _)| 1000 * (need - have) / need).map(|(.., reward)| reward)
    }
}

/// What one game has unlocked or completed, found by computing the progress with and without it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Milestones {
    looks: Vec<Look>,
    /// The chapter of levels that it finished, from 1.
    chapter: Option<usize>,
    /// That was the last level left.
    ends_journey: bool,
}

pub(super) fn looks(standing: &Standing, data: &PlayerData) -> Vec<Look> {
    let stars: usize = GAMES.iter().map(|&game| Journey::of(game, standing, data).stars()).sum();
    let awards = Achievement::all(standing, data).iter().filter(|it| it.is_earned()).count();
    let days = best_streak(&standing.streak_days);
    let look = |(part, id, need, price)| {
        let have = match price {
            Price::Stars => stars,
            Price::Awards => awards,
            Price::Days => days,
        };
        Look { part, id, have, need, price, is_unlocked: have >= need }
    };
    LOOKS.map(look).into()
}

impl Milestones {
    pub fn of(game: &'static dyn AnyGame, round: &Id, data: &PlayerData) -> Self {
        let (with, without) = (Standing::of(data), Standing::without(round, data));
        let pairs = looks(&with, data).into_iter().zip(looks(&without, data));
        let new = pairs.filter(|(now, before)| now.is_unlocked && !before.is_unlocked);
        let journey = Journey::of(game, &with, data);
        let chapter = journey.chapter_finished_since(&Journey::of(game, &without, data));
        let ends_journey = chapter.is_some() && journey.next().is_none();
        Self { looks: new.map(|(now, _)| now).collect(), chapter, ends_journey }
    }
}
