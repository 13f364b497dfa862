//! Snake: eat, grow, and fill the board without a crash.

mod achievements;
mod contest;
mod food;
mod ghost;
mod ground;
mod heading;
mod live;
mod maze;
mod options;
mod pilot;
mod presets;
mod rival;
mod rules;
mod serpent;
mod stages;
mod state;
mod swerve;
mod twists;
mod view;

pub use contest::{Contest, Driver};
pub use heading::{Heading, Headings, Move, Run};
pub use options::{Maze, Options, Speed};
pub use pilot::{Pilot, Sight};
pub use rules::{Action, Snake};
pub use serpent::Crash;
pub use stages::Stage;
pub use state::State;
pub use twists::{Golden, Items, Lock, Twist};
pub use view::{GhostView, MatchScore, PilotView, RivalView, View};
