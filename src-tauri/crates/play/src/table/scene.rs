//! What the page is told of a table.

use ninelives_games::{Medal, Medals, Outcome, Ranking, Seed};
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::state::{BoardAndOptions, Table};
use crate::{
    catalog::{AnyGame, Variant},
    challenge::Comparison,
    data::PlayerData,
    error::Error,
    origin::Origin,
    record::{Id, Names},
    round::Round,
};

/// All that the page needs to call a board by its name.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardName {
    /// `null` for custom options.
    preset: Option<&'static str>,
    /// The day whose board this is.
    daily: Option<String>,
    /// The number of a level that comes with the game.
    level_number: Option<usize>,
    /// The name of one of the player's own levels.
    level_name: Option<String>,
    /// Who sent it as a challenge. Empty if they gave no name.
    challenger: Option<String>,
    /// What its two players are called. A name may be empty.
    names: Option<[String; 2]>,
    /// Which of them sat here, if it was played on two devices.
    seat: Option<u8>,
}

impl BoardName {
    pub fn of(variant: &Variant, origin: &Origin, data: &PlayerData) -> Self {
        let is_own_level = variant.has_stars && variant.level.is_none();
        let level_name = is_own_level.then(|| data.levels.name_of(&variant.options)).flatten();
        Self {
            preset: variant.preset,
            daily: origin.day().map(str::to_owned),
            level_number: variant.level,
            level_name: level_name.map(str::to_owned),
            challenger: origin
                .friend()
                .filter(|_| origin.seat().is_none())
                .map(|it| it.name.clone()),
            names: None,
            seat: origin.seat(),
        }
    }

    pub fn with_names(self, names: Option<&Names>) -> Self {
        Self { names: names.map(|names| (**names).clone()), ..self }
    }
}

/// A round as the player sees it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Scene<Options, View> {
    /// Grows with each scene of a table. A `SceneUpdate` and a reply can arrive in either order, so
    /// the page keeps the highest. It is 0 in a replay.
    pub serial: u64,
    pub options: Options,
    #[serde(flatten)]
    pub board: BoardName,
    /// The name that the game is kept under.
    pub name: Option<String>,
    /// `null` where it would give the board away.
    pub seed: Option<Seed>,
    pub view: View,
    /// How many moves lead to this view.
    pub moves: usize,
    pub elapsed_ms: u64,
    pub clock_runs: bool,
    pub paused: bool,
    pub assisted: bool,
    /// Whether it can set a best score or earn stars, provided that it is not assisted.
    pub is_ranked: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    pub can_go_back: bool,
    /// The best score with these options.
    pub best: Option<u64>,
    /// The best score that a dealt board allows, once `FindPar` has found it.
    pub par: Option<u64>,
    pub needs_par: bool,
    /// The score for each medal. Only on a daily board where a medal can still be earned.
    pub medals: Option<Medals>,
    /// Two people play it.
    pub has_two_players: bool,
    pub challenge: Option<Comparison>,
    /// When the friend had cleared each per cent of a hidden board.
    pub pace_ms: Vec<u64>,
    /// What the page last asked to have remembered for this board.
    #[ts(type = "unknown")]
    pub bookmark: Value,
    pub ending: Option<Ending>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ending {
    /// Names the game in the history. Empty in a replay.
    pub id: Id,
    pub outcome: Outcome,
    pub score: Option<u64>,
    /// The final score of the game that it raced.
    pub rival_score: Option<u64>,
    /// This game set the best score.
    pub is_best: bool,
    /// If so, the previous best score.
    pub beaten: Option<u64>,
    pub stars: Option<u8>,
    pub medal: Option<Medal>,
    /// How good the score is against par or the medals, on any board. A poster's title goes by it.
    pub merit: Option<Medal>,
    /// How much of a hidden board was cleared, in per cent.
    pub cleared: Option<u8>,
    /// A new game will be the next level, the next round of a match, or what follows an introduction.
    pub has_next: bool,
}

impl Ending {
    /// One that is not a table's, and so earns nothing.
    pub fn plain(outcome: Outcome, score: Option<u64>, cleared: Option<u8>) -> Self {
        Self {
            id: Id::default(),
            outcome,
            score,
            rival_score: None,
            is_best: false,
            beaten: None,
            stars: None,
            medal: None,
            merit: None,
            cleared,
            has_next: false,
        }
    }
}

impl Scene<Value, Value> {
    /// The scene of a round without the fields that need a table.
    pub fn of_round(round: &Round, data: &PlayerData) -> Self {
        Self {
            serial: 0,
            options: round.variant.options.clone(),
            board: BoardName::of(&round.variant, &round.origin, data)
                .with_names(round.names.as_ref()),
            name: None,
            seed: (!round.game.has_hidden_board()).then_some(round.seed),
            view: round.state().view(),
            moves: round.cursor(),
            elapsed_ms: round.elapsed_ms(data.now),
            clock_runs: round.clock_runs(),
            paused: round.is_paused(),
            assisted: round.assisted,
            is_ranked: round.variant.ranking != Ranking::Unranked
                && round.origin.is_own(&round.variant),
            can_undo: round.can_undo(),
            can_redo: round.can_redo(),
            can_restart: round.can_restart(),
            can_go_back: false,
            best: None,
            par: None,
            needs_par: false,
            medals: None,
            has_two_players: round.variant.has_two_players,
            challenge: None,
            pace_ms: Vec::new(),
            bookmark: Value::Null,
            ending: None,
        }
    }

    /// The table's scene with the next serial. The caller must send it to the page.
    pub fn for_page(table: &mut Table, data: &mut PlayerData) -> Result<Self, Error> {
        table.has_unsent_scene = false;
        data.scene_serial += 1;
        Ok(Self { serial: data.scene_serial, ..Self::of(table, data)? })
    }

    pub fn of(table: &Table, data: &PlayerData) -> Result<Self, Error> {
        let seat = table.seat.as_ref().ok_or(Error::NoRound)?;
        let (round, result) = (&seat.round, seat.result(data));
        let best = data.bests().get(table.game, &round.variant);
        let assisted = result.map_or(round.assisted, |line| data.had_help(line));
        let par = table
            .par
            .as_ref()
            .filter(|(key, _)| round.variant.has_par && *key == BoardAndOptions::of(round));
        let ending = result.map(|line| {
            let (outcome, score) = (line.finished.outcome, line.finished.score);
            let is_best = !assisted && best.is_some_and(|best| best.key == line.key);
            let earns_medal = !assisted && round.origin.is_daily();
            Ending {
                id: data.history.handle(line),
                outcome,
                score,
                rival_score: data.history.rival(round.rival.as_ref()).and_then(|rival| rival.score),
                is_best,
                beaten: best.filter(|_| is_best).and_then(|best| best.beaten),
                medal: score
                    .filter(|_| earns_medal)
                    .and_then(|it| table.game.medal(&round.variant, it)),
                merit: score.and_then(|it| round.state().merit(it, par.and_then(|it| it.1))),
                cleared: round.state().cleared(),
                stars: score
                    .filter(|_| line.is_own())
                    .and_then(|score| table.game.stars(&round.variant, score, assisted)),
                has_next: table.next_step(data).or_else(|| table.next_round()).is_some(),
            }
        });
        let is_given_away = assisted || (ending.is_some() && table.game.has_hidden_board());
        Ok(Self {
            par: par.and_then(|(_, par)| *par),
            needs_par: round.variant.has_par && par.is_none(),
            medals: round
                .origin
                .day()
                .and(table.game.medals(&round.variant.options))
                .filter(|_| !is_given_away),
            challenge: round
                .against_friend(assisted, data.now)
                .map(|it| Comparison::of(it, table.game)),
            pace_ms: round.friends_pace_ms.clone(),
            bookmark: table.bookmarks.get(round),
            name: seat.name.clone(),
            assisted,
            can_go_back: table.way_back(data).is_some(),
            best: best.map(|best| best.score),
            ending,
            ..Self::of_round(round, data)
        })
    }
}

/// What the home screen says of one game.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Card {
    game: &'static str,
    under_way: bool,
    #[ts(type = "unknown")]
    options: Value,
    #[serde(flatten)]
    board: BoardName,
    best: Option<u64>,
    /// The last game's result is still on the table. `Resume` shows it, and `Open` replaces it.
    has_result: bool,
    /// The table holds a daily board, which is passed over. `OpenWith` these options shows the card's.
    skips_daily: bool,
}

impl Card {
    /// Describes the board that the card leads to. A daily is that only if it is under way, and never in
    /// place of a newcomer's first game.
    pub fn of(table: &Table, data: &PlayerData) -> Self {
        let synced = table.synced_game(data).and_then(|it| data.restore(&it.game, &it.record).ok());
        let round = synced.as_ref().or(table.open_round(data));
        let skips_daily = round.is_some_and(|round| {
            round.origin.is_daily() && (!round.is_under_way() || table.is_new(data))
        });
        let round = round.filter(|_| !skips_daily);
        let variant = round.map_or_else(|| table.next_variant(data), |round| round.variant.clone());
        Self {
            game: table.game.id(),
            under_way: round.is_some_and(Round::is_under_way),
            board: BoardName::of(
                &variant,
                round.map_or(&Origin::Dealt, |round| &round.origin),
                data,
            ),
            best: data.bests().get(table.game, &variant).map(|best| best.score),
            skips_daily,
            options: variant.options,
            has_result: table.seat.as_ref().is_some_and(|seat| seat.result(data).is_some()),
        }
    }
}

/// Ready-made options, with the player's best score.
#[derive(Serialize, TS)]
pub(crate) struct Preset<Options> {
    id: &'static str,
    options: Options,
    best: Option<u64>,
    /// If there is no best with these options, one in other modes.
    #[serde(rename = "bestInModes")]
    best_in_modes: Option<(Options, u64)>,
}

impl Preset<Value> {
    pub(super) fn all(
        game: &dyn AnyGame,
        modes: &Map<String, Value>,
        data: &PlayerData,
    ) -> Result<Vec<Self>, Error> {
        let preset = |Variant { preset, mut options, .. }| {
            options.as_object_mut().into_iter().for_each(|own| own.extend(modes.clone()));
            let variant = game.for_dealing(&options)?;
            let best = data.bests().get(game, &variant).map(|best| best.score);
            let other = preset
                .filter(|_| best.is_none())
                .and_then(|it| data.bests().in_any_modes(game, it));
            Ok(Self {
                id: preset.unwrap_or_default(),
                best_in_modes: other,
                best,
                options: variant.options,
            })
        };
        game.presets().into_iter().map(preset).collect()
    }
}

/// What the panel for a new game offers.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Setup<Options> {
    pub presets: Vec<Preset<Options>>,
    /// What a new game would be dealt with.
    pub options: Options,
    /// The next rounds of the last few undecided matches, from any device, the latest first.
    pub open_matches: Vec<Options>,
    /// The round on the table.
    #[ts(type = "Scene<Options, unknown> | null")]
    pub scene: Option<Scene<Options, Value>>,
}
