use std::fmt;

use ninelives_games::RuleError;
use serde::Serialize;
use ts_rs::TS;

/// Why a pack, or a level from the editor, was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
pub struct BadPack {
    /// The level at fault, from 1. `null` if it is the pack as a whole, or the editor's level.
    pub level: Option<usize>,
    pub name: Option<String>,
    pub cause: PackFault,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PackFault {
    #[error("the file is larger than the limit of {max} bytes")]
    TooLarge { max: usize },
    #[error("there are {found} levels, and the limit is {max}")]
    TooMany { max: usize, found: usize },
    #[error("there is room for {max} levels of your own")]
    NoRoom { max: usize },
    #[error("the file is not UTF-8, or UTF-16 with a byte order mark; save it as UTF-8")]
    NotText,
    #[error("the file is not valid JSON at line {line}, column {column}")]
    NotJson { line: usize, column: usize },
    #[error("expected a JSON object, in {{ }}")]
    NotObject,
    #[error("the file holds no levels")]
    Empty,
    #[error("{field:?} is missing")]
    MissingField { field: &'static str },
    #[error("{field:?} must be {expected}")]
    WrongField { field: &'static str, expected: Shape },
    #[error("there is no {field} called {found:?}; expected one of: {}", expected.join(", "))]
    UnknownId { field: &'static str, found: String, expected: Vec<String> },
    #[error("the name is longer than {max} characters")]
    LongName { max: usize },
    #[error("{error}")]
    Rules { error: RuleError },
    #[error("the cat escapes however the walls are placed")]
    Unwinnable,
    #[error("the quickest win takes {par} walls, which is over the limit")]
    OverLimit { par: usize },
    #[error("the cat is enclosed before the first wall")]
    Enclosed,
}

/// What a field must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FieldShape")]
pub enum Shape {
    #[error("text, in quotes")]
    Text,
    #[error("a whole number")]
    Number,
    #[error("a list, in [ ]")]
    List,
    #[error("a list of rows, each in quotes")]
    Rows,
}

impl PackFault {
    pub(crate) const MAX_NAME_CHARS: usize = 60;

    pub(crate) fn at(self, level: Option<usize>, name: Option<&str>) -> BadPack {
        // A name that is itself too long is cut short.
        let name = name.map(|name| name.chars().take(Self::MAX_NAME_CHARS).collect());
        BadPack { level, name, cause: self }
    }
}

impl From<RuleError> for PackFault {
    fn from(error: RuleError) -> Self {
        Self::Rules { error }
    }
}

impl From<PackFault> for BadPack {
    fn from(cause: PackFault) -> Self {
        cause.at(None, None)
    }
}

impl fmt::Display for BadPack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.level, &self.name) {
            (Some(level), Some(name)) => write!(f, "level {level} ({name:?}): {}", self.cause),
            (Some(level), None) => write!(f, "level {level}: {}", self.cause),
            (None, _) => self.cause.fmt(f),
        }
    }
}
