//! Statistics, achievements, daily boards, replays and codes, as the page asks for them.

mod achievements;
mod codes;
mod daily;
mod forged;
mod journey;
mod replay;
mod sharing;
mod statistics;
