use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    mines::controls::MinesControls,
    record::{FriendRun, Names},
};

/// Choices that stay on their device. A new one is offered those of the device that it pairs with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub(crate) theme: Theme,
    /// `system`, or the name of one of the page's languages.
    pub(crate) language: String,
    pub(crate) haptics: bool,
    /// In per cent.
    pub(crate) volume: u8,
    pub(crate) skin: Skin,
    pub(crate) text_size: TextSize,
    /// Adds to the system's own setting, as `reduce_motion` does.
    pub(crate) high_contrast: bool,
    pub(crate) reduce_motion: bool,
    pub(crate) left_handed: bool,
    /// Snake is steered without its direction pad.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub(crate) hides_pad: bool,
    /// The player has been told that help costs a game its record.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub(crate) knows_help_costs: bool,
    /// The games whose introductory prompts the player has finished.
    pub(crate) learned: BTreeSet<String>,
    /// The unlocked looks that are in use.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "Option<BTreeMap<LookPart, String>>", optional)]
    pub(crate) looks: BTreeMap<LookPart, String>,
    /// `None` until the player changes them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) controls: Option<MinesControls>,
    /// The player's name on the challenges that they send, and in live games.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) name: Option<String>,
    /// What two players on this device are called.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) pair_names: Option<[String; 2]>,
    /// When a backup was last saved, shared or copied.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) backed_up_unix_ms: Option<u64>,
}

impl Settings {
    pub(crate) fn tidy_name(&self) -> String {
        self.name.as_deref().map(tidy).unwrap_or_default()
    }

    pub(crate) fn tidy_pair_names(&self) -> Option<Names> {
        let names = self.pair_names.as_ref()?.each_ref().map(|name| tidy(name));
        names.iter().any(|name| !name.is_empty()).then(|| Box::new(names))
    }
    /// Another device's settings, with what is true only of this device left as it is.
    #[must_use]
    pub fn in_place_of(self, own: &Self) -> Self {
        Self { backed_up_unix_ms: own.backed_up_unix_ms, ..self }
    }
}

fn tidy(name: &str) -> String {
    FriendRun::tidy_name(name).unwrap_or_default()
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            language: "system".to_owned(),
            haptics: true,
            volume: 60,
            skin: Skin::default(),
            text_size: TextSize::default(),
            high_contrast: false,
            reduce_motion: false,
            left_handed: false,
            hides_pad: false,
            knows_help_costs: false,
            learned: BTreeSet::new(),
            looks: BTreeMap::new(),
            controls: None,
            name: None,
            pair_names: None,
            backed_up_unix_ms: None,
        }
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
pub(crate) enum Skin {
    #[default]
    Cat,
    Dog,
    Duck,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}

/// What a look changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LookPart {
    Coat,
    Snake,
    Field,
}
