use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Choices that stay on their device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Settings {
    pub theme: Theme,
    pub language: Language,
    pub haptics: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::default(), language: Language::default(), haptics: true }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    #[default]
    System,
    En,
    Zh,
}
