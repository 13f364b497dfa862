use serde::Serialize;
use ts_rs::TS;

use super::{
    heading::Heading,
    state::{Crash, State},
};
use crate::Cell;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SnakeView")]
pub struct View {
    /// Head first.
    pub body: Vec<Cell>,
    /// After a crash, or while blocked, it points at what was hit.
    pub heading: Heading,
    pub apples: Vec<Cell>,
    pub eaten: usize,
    pub points: usize,
    pub ticks: u32,
    /// How long the page must wait before it asks for the next tick.
    pub tick_ms: usize,
    pub crash: Option<Crash>,
    /// What has stopped a peaceful snake, until it turns to a free cell.
    pub blocked: Option<Crash>,
    /// Set while the pilot steers.
    pub pilot: Option<PilotView>,
    pub ghost: Option<GhostView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SnakePilot")]
pub struct PilotView {
    /// It promises to fill the board.
    pub sure: bool,
    /// The cells that it means to enter next.
    pub route: Vec<Cell>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SnakeGhost")]
pub struct GhostView {
    pub body: Vec<Cell>,
    pub heading: Heading,
    pub points: usize,
    pub over: bool,
    /// The player's points less the ghost's, at the same tick.
    pub lead: i64,
}

impl View {
    pub(super) fn of(state: &State) -> Self {
        let ghost = state.ghost.as_ref().map(|ghost| GhostView {
            body: ghost.state.body.iter().copied().collect(),
            heading: ghost.state.heading,
            points: ghost.state.points(),
            over: ghost.is_over(),
            lead: state.points() as i64 - ghost.state.points() as i64,
        });
        Self {
            body: state.body.iter().copied().collect(),
            heading: state.heading,
            apples: state.apples.clone(),
            eaten: state.eaten(),
            points: state.points(),
            ticks: state.ticks,
            tick_ms: state.options.speed.tick_ms(state.eaten()),
            crash: state.crash,
            blocked: state.blocked,
            pilot: state
                .pilot
                .as_ref()
                .map(|pilot| PilotView { sure: pilot.is_sure(), route: pilot.route() }),
            ghost,
        }
    }
}
