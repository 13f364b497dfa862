//! Calls between two installed apps.

mod call;
mod listener;
mod wire;

pub use call::call;
pub use listener::Listener;
