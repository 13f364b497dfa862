//! Makes an [`AnyGame`] of a [`Game`].

use std::{collections::BTreeSet, marker::PhantomData, sync::Arc};

use ninelives_games::{
    Achievement, Count, Difficulty, Game, GameSoFar, Medals, Outcome, Played, Preset, Ranking,
    Seed, Teacher,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    any_game::{AnyGame, CountedGame, Variant},
    any_state::{AnyState, State},
    known::known,
    review::Review,
};
use crate::{
    error::Error,
    record::{Record, Timed, digest},
};

pub(super) struct Rules<G>(pub PhantomData<G>);

impl<G: Game> Rules<G> {
    fn so_far(record: &Record) -> Result<GameSoFar<G>, Error> {
        let mut game = GameSoFar::<G>::new(Self::first_state(record)?);
        for Timed { notation, after_ms } in record.read_moves()?.into_iter().take(record.cursor) {
            game.play(notation.parse()?, game.elapsed_ms.saturating_add(after_ms))?;
        }
        (game.elapsed_ms, game.idle_clicks) = (record.elapsed_ms, record.idle_clicks as usize);
        Ok(game)
    }

    fn describe(options: &G::Options, presets: &[Preset<G::Options>]) -> Variant {
        let alone = G::RACE.and_then(|race| (race.alone)(options));
        let ranked_as = json!(alone.as_ref().unwrap_or(options));
        Variant {
            options: json!(options),
            typed: Arc::new(options.clone()),
            ranked_key: digest(&[&ranked_as.to_string()]),
            ranked_as,
            ranking: G::ranking(options),
            preset: presets.iter().find(|it| G::is_preset(&it.options, options)).map(|it| it.id),
            level: G::LEVELS.and_then(|levels| (levels.number)(options)),
            has_stars: G::LEVELS.is_some_and(|levels| (levels.stars)(options, 0, true).is_some()),
            has_par: G::PAR.is_some_and(|par| (par.applies)(options)),
            is_imported: G::is_imported(options),
            is_race: alone.is_some(),
            has_sides: G::SIDES.is_some_and(|sides| (sides.applies)(options)),
            has_two_players: G::SIDES.is_some_and(|sides| (sides.has_two_players)(options)),
            first_round: G::SIDES.and_then(|sides| Some(json!((sides.first_round)(options)?))),
            rounds_won: G::SIDES.map_or(0, |sides| (sides.rounds_won)(options)),
        }
    }

    /// A board that is the same for everyone, with the first action if the board depends on that.
    fn deal_set(
        &self,
        (options, first): (G::Options, Option<G::Action>),
        seed: Seed,
    ) -> Result<Record, Error> {
        let record = self.deal(&json!(options), seed)?;
        let Some(action) = first else { return Ok(record) };
        let played = G::decide(&mut Self::first_state(&record)?, action)?;
        let timed = played.map(|played| Timed { notation: played.to_string(), after_ms: 0 });
        Ok(record.with_moves(timed.as_slice()))
    }

    fn options(variant: &Variant) -> Option<&G::Options> {
        variant.typed.downcast_ref()
    }

    fn read(record: &Record) -> Result<(G::Options, G::Deal), Error> {
        Ok((G::Options::deserialize(&record.options)?, G::Deal::deserialize(&record.deal)?))
    }

    pub(super) fn first_state(record: &Record) -> Result<G::State, Error> {
        let (options, deal) = Self::read(record)?;
        Ok(G::start(&options, &deal, record.seed)?)
    }
}

impl<G: Game> AnyGame for Rules<G> {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn is_real_time(&self) -> bool {
        G::TICKS.is_some()
    }

    fn has_hidden_board(&self) -> bool {
        G::HIDDEN_BOARD.is_some()
    }

    fn is_timed(&self) -> bool {
        G::IS_TIMED
    }

    fn noted_level(&self, number: usize) -> Option<usize> {
        (G::LEVELS?.noted)(number)
    }

    fn chapter_length(&self) -> Option<usize> {
        G::LEVELS.map(|levels| levels.chapter_length)
    }

    fn medals(&self, options: &Value) -> Option<Medals> {
        G::medals(&G::Options::deserialize(options).ok()?)
    }

    fn teacher(&self) -> Option<&'static dyn Teacher> {
        G::TEACHING.map(|teaching| teaching.teacher)
    }

    fn first_variant(&self) -> Variant {
        Self::describe(&G::first_options(), &G::presets())
    }

    fn after_introduction(&self, variant: &Variant) -> Option<Variant> {
        Some(Self::describe(&G::after_introduction(Self::options(variant)?)?, &G::presets()))
    }

    fn daily(&self, seed: Seed) -> (Value, Difficulty) {
        (json!(G::daily().0), G::daily_difficulty(seed))
    }

    fn usual_ranking(&self) -> Ranking {
        G::ranking(&G::daily().0)
    }

    fn level(&self, number: usize) -> Option<Variant> {
        Some(Self::describe(&(G::LEVELS?.numbered)(number)?, &G::presets()))
    }

    fn presets(&self) -> Vec<Variant> {
        let presets = G::presets();
        presets.iter().map(|preset| Self::describe(&preset.options, &presets)).collect()
    }

    fn variant(&self, options: &Value) -> Result<Variant, Error> {
        Ok(Self::describe(&G::Options::deserialize(options)?, &G::presets()))
    }

    fn check_known(&self, options: &Value) -> Result<(), Error> {
        known::<G::Options>(options).map(drop)
    }

    fn check_known_deal(&self, deal: &Value) -> Result<(), Error> {
        match known::<G::Deal>(deal) {
            Err(Error::Newer) => Err(Error::Newer),
            _ => Ok(()),
        }
    }

    fn for_dealing(&self, options: &Value) -> Result<Variant, Error> {
        Ok(Self::describe(&G::for_dealing(&G::Options::deserialize(options)?), &G::presets()))
    }

    fn imported(&self, record: &Record) -> Result<Value, Error> {
        let (options, deal) = Self::read(record)?;
        Ok(json!(G::imported(options, &deal)))
    }

    fn passed_level(&self, variant: &Variant, score: u64) -> Option<usize> {
        let number = variant.level.filter(|_| !variant.is_imported)?;
        (G::LEVELS?.is_passed)(Self::options(variant)?, score).then_some(number)
    }

    fn next_level(&self, variant: &Variant) -> Option<Variant> {
        Some(Self::describe(&(G::LEVELS?.next)(Self::options(variant)?)?, &G::presets()))
    }

    fn next_round(&self, variant: &Variant, outcome: Outcome) -> Option<Variant> {
        let options = (G::SIDES?.next_round)(Self::options(variant)?, outcome)?;
        Some(Self::describe(&options, &G::presets()))
    }

    fn stars(&self, variant: &Variant, score: u64, assisted: bool) -> Option<u8> {
        (G::LEVELS?.stars)(Self::options(variant)?, score, assisted)
    }

    fn is_win(&self, variant: &Variant, outcome: Outcome, score: Option<u64>) -> Option<bool> {
        G::is_win(Self::options(variant)?, outcome, score)
    }

    fn deal(&self, options: &Value, seed: Seed) -> Result<Record, Error> {
        let options = G::Options::deserialize(options)?;
        Ok(Record::dealt(json!(options), seed, json!(G::deal(&options, seed)?)))
    }

    fn deal_daily(&self, seed: Seed) -> Result<Record, Error> {
        self.deal_set(G::daily(), seed)
    }

    fn deal_weekly(&self, seed: Seed) -> Result<Record, Error> {
        self.deal_set(G::weekly(seed).ok_or(Error::NotFound)?, seed)
    }

    fn usual_medals(&self) -> Option<Medals> {
        G::MEDALS
    }

    fn weekly(&self, seed: Seed) -> Option<Value> {
        Some(json!(G::weekly(seed)?.0))
    }

    fn start(&self, record: &Record, rival: Option<&Record>) -> Result<Box<dyn AnyState>, Error> {
        let mut state = Self::first_state(record)?;
        if let (Some(race), Some(rival)) = (G::RACE, rival.filter(|it| it.seed == record.seed))
            && let Ok(moves) = rival.notations().map(str::parse).collect()
        {
            (race.start)(&mut state, moves);
        }
        Ok(Box::new(State::<G>(state)))
    }

    fn rewrite(&self, record: Record) -> Result<Record, Error> {
        let (options, deal) =
            (known::<G::Options>(&record.options)?, known::<G::Deal>(&record.deal)?);
        let mut moves = record.read_moves()?;
        for timed in &mut moves {
            timed.notation = timed.notation.parse::<G::Move>()?.to_string();
        }
        let (options, deal, cursor) = (json!(options), json!(deal), record.cursor);
        Ok(Record { options, deal, cursor, ..record.with_moves(&moves) })
    }

    fn layout(&self, notation: &str) -> Option<String> {
        (G::HIDDEN_BOARD?.layout)(&notation.parse().ok()?).map(str::to_owned)
    }

    fn layout_of_deal(&self, deal: &Value) -> Option<String> {
        (G::HIDDEN_BOARD?.layout_of_deal)(&G::Deal::deserialize(deal).ok()?)
    }

    fn fewest_clicks(&self, record: &Record) -> Option<usize> {
        let (count, options) =
            (G::HIDDEN_BOARD?.fewest_clicks, G::Options::deserialize(&record.options).ok()?);
        record.notations().find_map(|notation| count(&options, &notation.parse().ok()?))
    }

    fn reveals(&self, notation: &str) -> bool {
        let played = notation.parse().ok();
        G::HIDDEN_BOARD.zip(played).is_none_or(|(hidden, played)| (hidden.reveals)(&played))
    }

    fn join(&self, last: &str, next: &str) -> Option<String> {
        Some((G::TICKS?.join)(&last.parse().ok()?, &next.parse().ok()?)?.to_string())
    }

    fn split(&self, notation: &str) -> Result<(String, usize), Error> {
        let Some(ticks) = G::TICKS else { return Ok((notation.to_owned(), 1)) };
        let (tick, count) = (ticks.split)(&notation.parse()?);
        Ok((tick.to_string(), count))
    }

    fn par(&self, record: &Record) -> Result<Option<u64>, Error> {
        let start = Self::first_state(record)?;
        Ok(G::PAR.and_then(|par| (par.find)(&start)))
    }

    fn advise(&self, record: &Record, question: &Value) -> Result<Value, Error> {
        Ok(json!(G::advise(&Self::so_far(record)?, G::Question::deserialize(question)?)?))
    }

    fn review(&self, record: &Record, from: usize) -> Result<Review, Error> {
        let teaching = G::TEACHING.ok_or(Error::NoPuzzle)?;
        Ok(Review::of((teaching.review)(&Self::so_far(record)?, from)?, teaching.teacher))
    }

    fn count(&self, game: &CountedGame, counts: &mut Vec<Count>) {
        let Some(options) = Self::options(game.variant) else { return };
        let played = Played {
            options,
            preset: game.variant.preset,
            level: game.variant.level,
            won: game.outcome == Outcome::Won,
            score: game.score,
            rival_score: game.rival_score,
            moves: &|| Box::new(game.record.notations().flat_map(str::parse)),
        };
        counts.resize_with(G::ACHIEVEMENTS.len(), Count::default);
        G::ACHIEVEMENTS.iter().zip(counts).for_each(|(it, count)| it.add(&played, count));
    }

    fn achievements(
        &self,
        counts: &[Count],
        passed: &BTreeSet<usize>,
    ) -> Vec<(&'static str, usize, usize)> {
        let none = Count::default();
        let progress = |(place, it): (usize, &Achievement<G>)| {
            (it.id, it.have(counts.get(place).unwrap_or(&none), passed), it.need)
        };
        G::ACHIEVEMENTS.iter().enumerate().map(progress).collect()
    }
}
