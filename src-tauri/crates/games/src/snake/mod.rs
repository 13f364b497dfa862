//! Snake: eat, grow, and fill the board without a crash.

mod achievements;
mod ghost;
mod heading;
mod maze;
mod options;
mod pilot;
mod rules;
mod state;
mod view;

pub use heading::{Heading, Move, Run};
pub use maze::Maze;
pub use options::{Options, Speed};
pub use pilot::{Pilot, Sight};
pub use rules::{Action, Snake};
pub use state::{Crash, State};
pub use view::{GhostView, PilotView, View};
