use serde::Serialize;
use ts_rs::TS;

use super::{contest::Contest, heading::Heading, serpent::Crash, state::State, twists::Items};
use crate::Cell;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SnakeView")]
pub struct View {
    /// Head first.
    pub body: Vec<Cell>,
    /// After a crash, or while blocked, it points at what was hit.
    pub heading: Heading,
    /// Those that can be eaten.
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
    pub portals: Vec<[Cell; 2]>,
    /// Every snake but the first.
    pub rivals: Vec<RivalView>,
    pub standing: Option<MatchScore>,
    /// Absent without twists.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub items: Option<Items>,
    /// How many apples it has eaten, whatever it has lost since.
    pub meals: usize,
    /// How many of the last of them followed each other quickly.
    pub run: usize,
    /// In the last tick it turned away from a crash.
    pub has_dodged: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SnakeRival")]
pub struct RivalView {
    /// Empty from the tick after its crash.
    pub body: Vec<Cell>,
    pub heading: Heading,
    pub crash: Option<Crash>,
}

/// How a match stands, with this round once it is over.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SnakeMatchScore")]
pub struct MatchScore {
    pub wins: [u8; 2],
    pub is_decided: bool,
    /// What the first two snakes have left.
    pub spare_lives: [u8; 2],
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SnakePilot")]
pub struct PilotView {
    /// The pilot is certain to fill the board.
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
            body: ghost.state.snakes[0].body.iter().copied().collect(),
            heading: ghost.state.snakes[0].heading,
            points: ghost.state.points(),
            over: ghost.is_over(),
            lead: state.points() as i64 - ghost.state.points() as i64,
        });
        let rivals = state.snakes[1..].iter().map(|it| RivalView {
            body: it.body.iter().copied().filter(|_| it.last_tick == state.ticks).collect(),
            heading: it.heading,
            crash: it.crash,
        });
        let wins = state.options.contest.as_ref().map(|it| it.wins_after(state.outcome()));
        let first = &state.snakes[0];
        Self {
            body: first.body.iter().copied().collect(),
            heading: first.heading,
            apples: state.apples.clone(),
            eaten: state.eaten(0),
            points: state.points(),
            ticks: state.ticks,
            tick_ms: state.tick_ms(),
            crash: first.crash,
            blocked: first.blocked,
            pilot: state
                .pilot
                .as_ref()
                .map(|pilot| PilotView { sure: pilot.is_sure(), route: pilot.route() }),
            ghost,
            portals: state.ground.portals.clone(),
            rivals: rivals.collect(),
            items: (!state.options.twists.is_empty()).then(|| state.items.clone()),
            meals: first.meals,
            run: first.run.0,
            has_dodged: first.has_dodged,
            standing: wins.map(|wins| MatchScore {
                wins,
                is_decided: Contest::is_decided(wins),
                spare_lives: [0, 1].map(|snake| state.snakes[snake].spare_lives),
            }),
        }
    }
}
