//! Scenes that the engine sends to the page without being asked for them.

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{app_state::AppState, live::LiveScene, table::Scene};

/// A table's scene, after a change that no reply has shown. If `game` is `live`, it is a `LiveScene`.
#[derive(Clone, Serialize, TS)]
pub struct SceneUpdate {
    game: &'static str,
    #[ts(type = "Scene<unknown, unknown>")]
    scene: Value,
}

impl AppState {
    pub(crate) fn take_scene_updates(&mut self) -> Vec<SceneUpdate> {
        let outdated = self.tables.iter_mut().filter(|table| table.has_unsent_scene);
        let updates = outdated.filter_map(|table| {
            let scene = Scene::for_page(table, &mut self.data).ok()?;
            Some(SceneUpdate { game: table.game.id(), scene: json!(scene) })
        });
        let mut updates = Vec::from_iter(updates);
        if self.live.has_unsent_scene {
            let scene = LiveScene::for_page(&mut self.live, &mut self.data);
            updates.extend(scene.map(|scene| SceneUpdate { game: "live", scene: json!(scene) }));
        }
        updates
    }

    /// Runs a merge, and marks each table whose scene it has changed.
    pub(crate) fn merging<T>(&mut self, merge: impl FnOnce(&mut Self) -> T) -> T {
        let before =
            Vec::from_iter(self.tables.iter().map(|it| json!(Scene::of(it, &self.data).ok())));
        let result = merge(self);
        for (table, before) in self.tables.iter_mut().zip(before) {
            table.update(&mut self.data);
            table.has_unsent_scene |= json!(Scene::of(table, &self.data).ok()) != before;
        }
        result
    }
}
