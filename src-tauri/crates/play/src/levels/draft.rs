use ninelives_games::cat::levels::Level;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BadPack, pack};
use crate::{Error, record::is_id};

/// What the editor holds and the player has not kept yet. It stays on its device.
#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(rename = "LevelDraft")]
pub(crate) struct Draft {
    /// That of the kept level being changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    id: Option<String>,
    level: Level,
}

impl Draft {
    /// It need not be winnable, and a wall limit that is out of range must not cost the drawing.
    pub fn checked(self) -> Result<Self, Error> {
        let limit = self.level.limit;
        let level = pack::tidy(Level { limit: None, ..self.level }).map_err(BadPack::from)?;
        Ok(Self { id: self.id.filter(|id| is_id(id)), level: Level { limit, ..level } })
    }
}
