use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    arena::{Arena, Grid},
    levels::{self, SetBoard},
    mind::Mind,
    players::{Pair, Players},
    position::Position,
    waller::Waller,
};
use crate::{Field, Preset, RuleError, cat::Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "CatOptions")]
pub struct Options {
    pub grid: Grid,
    pub size: usize,
    /// How many walls are dealt.
    pub walls: usize,
    pub cat: Mind,
    pub finish: Finish,
    /// The game is lost once this many walls are placed without a win.
    pub limit: Option<usize>,
    /// Played in place of a deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub level: Option<SetBoard>,
    /// Absent if the player builds against the computer's cat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub players: Option<Players>,
}

/// What wins the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    /// The cat has no path to the edge.
    Enclose,
    /// The cat has no step at all.
    Capture,
}

impl Finish {
    pub(super) fn is_reached(self, position: &Position) -> bool {
        match self {
            Self::Enclose => position.is_enclosed(),
            Self::Capture => position.is_caught(),
        }
    }
}

impl Options {
    pub(super) const DAILY: Self = Self {
        grid: Grid::Hex,
        size: 11,
        walls: 8,
        cat: Mind::Routes,
        finish: Finish::Enclose,
        limit: None,
        level: None,
        players: None,
    };

    pub(super) const MASTER: Self = Self {
        grid: Grid::Hex,
        size: 9,
        walls: 8,
        cat: Mind::Perfect,
        finish: Finish::Enclose,
        limit: None,
        level: None,
        players: None,
    };

    pub(super) fn waller(&self) -> Option<Waller> {
        if let Some(Players::Against(waller)) = self.players { Some(waller) } else { None }
    }

    pub(super) fn pair(&self) -> Option<Pair> {
        if let Some(Players::Pair(pair)) = self.players { Some(pair) } else { None }
    }

    /// The options without an imported board, and with the number of walls that the handicap sets.
    pub(super) fn for_dealing(&self) -> Self {
        let level = self.level.clone().filter(|level| !level.imported);
        Self { level, walls: self.pair().map_or(self.walls, Pair::walls), ..self.clone() }
    }

    /// When a person is the cat, advice assumes perfect play from it, and the game ends at
    /// enclosure.
    pub(super) fn check_players(&self) -> Result<(), RuleError> {
        let is_plain = (self.cat, self.finish, self.limit)
            == (Mind::Perfect, Finish::Enclose, None)
            && (self.level.is_none() || self.is_imported());
        if is_plain || self.players.is_none() { Ok(()) } else { Err(RuleError::illegal("players")) }
    }

    pub(super) fn is_imported(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.imported)
    }

    /// The stars for a win with this many walls, if the options are a level's.
    pub fn stars(&self, walls: u64, assisted: bool) -> Option<u8> {
        let level = self.level.as_ref().filter(|level| !level.imported)?;
        Some(level.stars(walls, assisted))
    }

    /// These options, fixed to a board that came from a code. Par is dropped, since it could be
    /// false, unless the options are a built-in level's.
    pub(super) fn set_on(self, deal: &Position) -> Self {
        if levels::number(&self).is_some() {
            return self;
        }
        let imported = self.level.is_none() || self.is_imported();
        Self { level: Some(SetBoard { board: deal.board(), par: None, imported }), ..self }
    }

    pub(super) fn check(&self) -> Result<(), RuleError> {
        Field("size").check(self.size, 5..=Arena::MAX_SIDE)?;
        if self.size.is_multiple_of(2) {
            return Err(Refusal::EvenSize.into());
        }
        let area = self.size * self.size;
        Field("walls").check(self.walls, 0..=area / 2)?;
        self.limit.map_or(Ok(()), |limit| Field("limit").check(limit, 1..=area))
    }

    pub(super) fn presets() -> Vec<Preset<Self>> {
        let preset = |id, grid, size, walls, cat, finish| Preset {
            id,
            options: Self { grid, size, walls, cat, finish, ..Self::DAILY },
        };
        vec![
            preset("classic", Grid::Hex, 9, 12, Mind::Ray, Finish::Capture),
            preset("square", Grid::Square4, 9, 6, Mind::Shortest, Finish::Enclose),
            preset("noir", Grid::Hex, 11, 8, Mind::Routes, Finish::Enclose),
            Preset { id: "master", options: Self::MASTER },
        ]
    }
}
