//! What is computed from the finished games: statistics, achievements and the calendar.

mod achievements;
mod calendar;
mod commands;
mod entries;
mod statistics;

pub(crate) use commands::{Opened, ProgressCommand, ProgressReplies, handle};
