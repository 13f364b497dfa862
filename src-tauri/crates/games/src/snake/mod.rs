//! Snake: eat, grow, and fill the board without a crash.

mod heading;
mod options;
mod rules;
mod state;

pub use heading::{Heading, Run};
pub use options::{Options, Speed};
pub use rules::{Action, Snake, View};
pub use state::{Crash, State};
