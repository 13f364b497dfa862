use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::SetBoard;
use crate::{
    RuleError,
    cat::{Finish, Grid, Mind, Options, Position},
};

/// A level as a pack holds it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Level {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub name: Option<String>,
    pub grid: Grid,
    pub board: Vec<String>,
    pub cat: Mind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub limit: Option<usize>,
    /// Worked out afresh for every level that comes from outside.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub par: Option<usize>,
}

impl Level {
    /// The position that the level starts from.
    ///
    /// # Errors
    /// If [`Position::read`] refuses the board, or the limit is out of range.
    pub fn position(&self) -> Result<Position, RuleError> {
        SetBoard { board: self.board.clone(), par: None, imported: false }.position(&self.options())
    }

    /// The same level with its board in ASCII without spaces, and with no par.
    ///
    /// ```
    /// use ninelives_games::cat::{Grid, Mind, levels::Level};
    ///
    /// let board = ["# # #", "＃ｃ．", "# # #"].map(String::from).into();
    /// let (grid, cat) = (Grid::Hex, Mind::Ray);
    /// let level = Level { name: None, grid, board, cat, limit: None, par: Some(9) }.normalised()?;
    /// assert_eq!((level.board[1].as_str(), level.par), ("#C.", None));
    /// # Ok::<(), ninelives_games::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// As [`position`](Self::position).
    pub fn normalised(self) -> Result<Self, RuleError> {
        Ok(Self { board: self.position()?.board(), par: None, ..self })
    }

    /// The level's options without par. Levels that differ only in name or par give equal ones.
    pub fn puzzle(&self) -> Options {
        Self { par: None, ..self.clone() }.options()
    }

    pub fn options(&self) -> Options {
        Options {
            grid: self.grid,
            size: self.board.iter().map(String::len).fold(self.board.len(), usize::max),
            walls: self.board.iter().map(|row| row.matches('#').count()).sum(),
            cat: self.cat,
            finish: Finish::Enclose,
            limit: self.limit,
            level: Some(SetBoard { board: self.board.clone(), par: self.par, imported: false }),
            players: None,
        }
    }

    /// The level that these options play, if they play one.
    pub fn of(options: Options) -> Option<Self> {
        let Options { grid, cat, limit, level, .. } = options;
        let SetBoard { board, par, .. } = level.filter(|level| !level.imported)?;
        Some(Self { name: None, grid, board, cat, limit, par })
    }
}
