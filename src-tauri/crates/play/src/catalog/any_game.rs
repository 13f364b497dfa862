use std::{any::Any, collections::BTreeSet, sync::Arc};

use ninelives_games::{Count, Difficulty, Medal, Medals, Outcome, Ranking, Seed, Teacher};
use serde_json::Value;

use super::{any_state::AnyState, live::LiveRules, review::Review};
use crate::{
    error::Error,
    record::{Record, digest},
};

/// A [`Game`](ninelives_games::Game) with JSON in place of its types, and notation for its moves.
pub(crate) trait AnyGame: LiveRules {
    fn id(&self) -> &'static str;
    fn is_real_time(&self) -> bool;
    fn has_hidden_board(&self) -> bool;
    /// Whether the score is the playing time.
    fn is_timed(&self) -> bool;
    /// The level that a stored note of a pass stands for.
    fn noted_level(&self, number: usize) -> Option<usize>;
    fn chapter_length(&self) -> Option<usize>;
    fn medals(&self, options: &Value) -> Option<Medals>;
    fn teacher(&self) -> Option<&'static dyn Teacher>;

    /// The default first.
    fn presets(&self) -> Vec<Variant>;
    /// For a player who has never played the game.
    fn first_variant(&self) -> Variant;
    /// What follows a win, if the variant is only an introduction.
    fn after_introduction(&self, variant: &Variant) -> Option<Variant>;
    /// The options of the daily boards, and how hard that of this seed is.
    fn daily(&self, seed: Seed) -> (Value, Difficulty);
    /// Those of the daily boards.
    fn usual_medals(&self) -> Option<Medals>;
    /// How the scores of a daily board compare.
    fn usual_ranking(&self) -> Ranking;
    fn level(&self, number: usize) -> Option<Variant>;
    fn variant(&self, options: &Value) -> Result<Variant, Error>;
    /// [`Error::Newer`] if the options have a key or a choice that this release does not know.
    fn check_known(&self, options: &Value) -> Result<(), Error>;
    /// The same for a deal. Any other fault in it is left to be found when it is played.
    fn check_known_deal(&self, deal: &Value) -> Result<(), Error>;
    fn for_dealing(&self, options: &Value) -> Result<Variant, Error>;
    /// The record's options, marked as those of a board from a code.
    fn imported(&self, record: &Record) -> Result<Value, Error>;
    /// The number of the level that this score passes, if it does.
    fn passed_level(&self, variant: &Variant, score: u64) -> Option<usize>;
    fn next_level(&self, variant: &Variant) -> Option<Variant>;
    /// The round that follows this ending, if the variant is a round of a match.
    fn next_round(&self, variant: &Variant, outcome: Outcome) -> Option<Variant>;
    fn stars(&self, variant: &Variant, score: u64, assisted: bool) -> Option<u8>;
    /// `None` for an ending that is neither a win nor a loss.
    fn is_win(&self, variant: &Variant, outcome: Outcome, score: Option<u64>) -> Option<bool>;

    fn deal(&self, options: &Value, seed: Seed) -> Result<Record, Error>;
    fn deal_daily(&self, seed: Seed) -> Result<Record, Error>;
    fn deal_weekly(&self, seed: Seed) -> Result<Record, Error>;
    /// The options of the week's special, if the game has one.
    fn weekly(&self, seed: Seed) -> Option<Value>;
    /// The state before the record's first move. A rival on another seed is left out.
    fn start(&self, record: &Record, rival: Option<&Record>) -> Result<Box<dyn AnyState>, Error>;
    /// The record as this release would write it. [`Error::Newer`] if that would change its meaning.
    fn rewrite(&self, record: Record) -> Result<Record, Error>;

    /// If this move lays out a hidden board, a text that identifies the layout.
    fn layout(&self, notation: &str) -> Option<String>;
    /// The same text, if a deal lays the board out.
    fn layout_of_deal(&self, deal: &Value) -> Option<String>;
    /// The fewest clicks that can clear the record's hidden board.
    fn fewest_clicks(&self, record: &Record) -> Option<usize>;
    /// Whether a move reveals something, so that undoing it counts as help.
    fn reveals(&self, notation: &str) -> bool;
    /// Two consecutive moves as one, if the game can join them.
    fn join(&self, last: &str, next: &str) -> Option<String>;
    /// Splits a joined move into a single step and the number of times that it repeats.
    fn split(&self, notation: &str) -> Result<(String, usize), Error>;

    /// The best score on the record's board, if it can be found. This takes long.
    fn par(&self, record: &Record) -> Result<Option<u64>, Error>;
    /// Answers a question about the position at the record's cursor.
    fn advise(&self, record: &Record, question: &Value) -> Result<Value, Error>;
    /// Judges some of the moves after the first `from`.
    fn review(&self, record: &Record, from: usize) -> Result<Review, Error>;
    /// Adds a game to the count of each achievement.
    fn count(&self, game: &CountedGame, counts: &mut Vec<Count>);
    /// The id of each achievement, what the player has and what it needs.
    fn achievements(
        &self,
        counts: &[Count],
        passed: &BTreeSet<usize>,
    ) -> Vec<(&'static str, usize, usize)>;

    /// The medal for a score on a daily board.
    fn medal(&self, variant: &Variant, score: u64) -> Option<Medal> {
        self.medals(&variant.options)?.for_score(score, variant.ranking)
    }

    /// Identifies a board, whichever way it arrived: by its layout, else its deal, else its seed.
    /// `None` for a hidden board that is not laid out yet.
    fn board(&self, record: &Record) -> Option<u64> {
        let board = match &record.deal {
            Value::Null if self.has_hidden_board() => {
                record.notations().find_map(|notation| self.layout(notation))?
            }
            Value::Null => record.seed.0.to_string(),
            deal => self.layout_of_deal(deal).unwrap_or_else(|| deal.to_string()),
        };
        Some(digest(&[self.id(), &board]))
    }
}

/// One set of a game's options, and what they mean to the code that all games share.
#[derive(Clone, Debug)]
pub(crate) struct Variant {
    /// As this release writes them.
    pub options: Value,
    /// The same in the game's own type, so that they are read only once.
    pub(super) typed: Arc<dyn Any + Send + Sync>,
    /// The options whose best score it competes for.
    pub ranked_as: Value,
    /// A digest of those, which is quicker to compare.
    pub ranked_key: u64,
    pub ranking: Ranking,
    pub preset: Option<&'static str>,
    pub level: Option<usize>,
    pub has_stars: bool,
    /// Its par is worked out while it is played.
    pub has_par: bool,
    pub is_imported: bool,
    pub is_race: bool,
    /// It has an opponent other than the usual one: a person, or a computer player.
    pub has_sides: bool,
    /// Two people play it.
    pub has_two_players: bool,
    /// If it is a round of a match, the options of the first round, which all its rounds share.
    pub first_round: Option<Value>,
    /// How many rounds of that match were won before it.
    pub rounds_won: usize,
}

impl Variant {
    pub fn is_match_round(&self) -> bool {
        self.first_round.is_some() && !self.is_imported
    }
}

/// A result that counts towards achievements.
pub(crate) struct CountedGame<'a> {
    pub variant: &'a Variant,
    pub record: &'a Record,
    pub outcome: Outcome,
    pub score: Option<u64>,
    pub rival_score: Option<u64>,
}
