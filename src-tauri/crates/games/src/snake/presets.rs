//! The boards that are offered by name.

use super::{
    maze,
    options::{Options, Speed},
};
use crate::Preset;

impl Options {
    pub(super) fn presets() -> Vec<Preset<Self>> {
        let open = [
            ("classic", Self::plain(20, 20, Speed::Rising)),
            ("relaxed", Self { length: 2, ..Self::plain(15, 15, Speed::Relaxed) }),
            ("small-slow", Self::plain(10, 10, Speed::Slow)),
            ("small-medium", Self::plain(10, 10, Speed::Medium)),
            ("small-fast", Self::plain(10, 10, Speed::Fast)),
            ("tall-slow", Self::plain(24, 14, Speed::Slow)),
            ("tall-medium", Self::plain(24, 14, Speed::Medium)),
            ("tall-fast", Self::plain(24, 14, Speed::Fast)),
            ("large-slow", Self::plain(30, 30, Speed::Slow)),
            ("large-medium", Self::plain(30, 30, Speed::Medium)),
            ("large-fast", Self::plain(30, 30, Speed::Fast)),
        ];
        let open = open.into_iter().map(|(id, options)| Preset { id, options });
        let maps = ["gates", "islands", "crossing"].into_iter();
        let mapped = maps.zip(maze::maps(include_str!("portals.txt"))).map(|(id, map)| {
            let board = Self::plain(map.len(), map[0].len(), Speed::Medium);
            Preset { id, options: Self { map: Some(map), ..board } }
        });
        open.chain(mapped).chain(maze::presets()).collect()
    }
}
