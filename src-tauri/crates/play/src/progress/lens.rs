//! One game's rules, as much of them as progress needs, behind a trait without type parameters.

use std::marker::PhantomData;

use ninelives_games::{Game, Outcome, Played, Random, Ranking, Seed, Standing};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    replay::{AnyReplay, Replay},
    results::Kinds,
};
use crate::{
    CodeFault, Error, Now,
    decision::Decision,
    history::{Finished, History},
    record::{Record, RoundId},
    round::Round,
};

/// What some options mean for the statistics.
pub(crate) struct Kind {
    /// As this release writes them.
    pub options: Value,
    pub preset: Option<&'static str>,
    pub ranking: Ranking,
}

pub(crate) trait Lens: Sync {
    fn game(&self) -> &'static str;
    /// How the scores of the default preset compare.
    fn ranking(&self) -> Ranking;
    /// Options that this release cannot read are custom and unranked.
    fn kinds(&self, options: &[&Value]) -> Vec<Kind>;
    /// `games` are this game's own, oldest first.
    fn standings(&self, games: &[&Finished], history: &History) -> Vec<Standing>;
    fn deal(&self, options: &Value) -> Result<Record, Error>;
    fn daily(&self, seed: Seed, was_seen: bool) -> Result<Record, Error>;
    /// A round cut back to its board, with the moves that are part of that.
    fn board(&self, record: Record) -> Result<Record, Error>;
    /// Checks a board from a code, and marks it as one.
    fn import(&self, board: Record) -> Result<Record, Error>;
    /// Checks a round by playing it.
    fn replay(
        &'static self,
        record: Record,
        rival: Option<&Record>,
        own: bool,
    ) -> Result<Box<dyn AnyReplay>, Error>;
}

pub(crate) struct Through<G>(pub PhantomData<G>);

impl<G: Game> Through<G> {
    /// Each of the options, with the preset that it goes by.
    fn read(options: &[&Value]) -> Vec<Option<(G::Options, Option<&'static str>)>> {
        let presets = G::presets();
        let read = |value: &&Value| {
            let options = G::Options::deserialize(*value).ok()?;
            let preset = presets.iter().find(|preset| G::is_preset(&preset.options, &options));
            Some((options, preset.map(|preset| preset.id)))
        };
        options.iter().map(read).collect()
    }

    fn dealt(options: G::Options, seed: Seed) -> Result<Round<G>, Error> {
        let deal = G::deal(&options, seed)?;
        Round::new(unseated(), options, seed, deal)
    }
}

impl<G: Game> Lens for Through<G> {
    fn game(&self) -> &'static str {
        G::ID
    }

    fn ranking(&self) -> Ranking {
        G::ranking(&G::presets()[0].options)
    }

    fn kinds(&self, options: &[&Value]) -> Vec<Kind> {
        let kind = |read| match read {
            Some((options, preset)) => {
                Kind { ranking: G::ranking(&options), options: json!(options), preset }
            }
            None => Kind { options: Value::Null, preset: None, ranking: Ranking::Unranked },
        };
        Self::read(options).into_iter().map(kind).collect()
    }

    fn standings(&self, games: &[&Finished], history: &History) -> Vec<Standing> {
        let Kinds { distinct, of_game } = Kinds::among(games);
        let mut kinds = Self::read(&distinct);
        for kind in &mut kinds {
            kind.take_if(|(options, _)| G::for_dealing(options) != *options);
        }
        let played = games.iter().zip(of_game).filter_map(|(game, kind)| {
            let (options, preset) = kinds[kind].as_ref().filter(|_| !game.record.assisted)?;
            let rival = game.record.rival.as_ref().and_then(|id| history.find(id));
            Some(Played {
                options,
                preset: *preset,
                won: game.outcome == Outcome::Won,
                score: game.score,
                rival_score: rival.and_then(|rival| rival.score),
                moves: &game.record.moves,
            })
        });
        G::standings(&played.collect::<Vec<_>>())
    }

    fn deal(&self, options: &Value) -> Result<Record, Error> {
        Ok(Self::dealt(G::Options::deserialize(options)?, Seed(0))?.record(Now::default()))
    }

    fn daily(&self, seed: Seed, was_seen: bool) -> Result<Record, Error> {
        let (options, first) = G::daily();
        let mut round = Self::dealt(options, seed)?;
        if let Some(action) = first {
            round.commit(Decision::make(round.state().clone(), &action, 1)?, Now::default());
        }
        Ok(Record { assisted: G::SECRET_DEAL && was_seen, ..round.record(Now::default()) })
    }

    fn board(&self, record: Record) -> Result<Record, Error> {
        let standing = record.read_moves()?.into_iter().take(record.cursor);
        let moves = standing.map(|timed| timed.played).collect();
        let opening =
            G::opening(&G::Deal::deserialize(&record.deal)?, moves).ok_or(CodeFault::NotDealt)?;
        let written: Vec<_> = opening.iter().map(G::Move::to_string).collect();
        let (moves, cursor) = (written.join(" "), written.len());
        Ok(Record { moves, cursor, elapsed_ms: 0, assisted: false, daily: None, ..record })
    }

    fn import(&self, board: Record) -> Result<Record, Error> {
        let round = Round::<G>::restore(&self.board(board)?)?;
        let board = round.record(Now::default());
        let options = G::imported(round.options, &G::Deal::deserialize(&board.deal)?);
        Ok(Record { options: json!(options), ..board })
    }

    fn replay(
        &'static self,
        record: Record,
        rival: Option<&Record>,
        own: bool,
    ) -> Result<Box<dyn AnyReplay>, Error> {
        Ok(Box::new(Replay::<G>::new(self, record, rival, own)?))
    }
}

/// The id of a round that has yet to reach a table, where it is given its own.
pub(crate) fn unseated() -> RoundId {
    RoundId::draw(&mut Random::new(Seed(0)))
}
