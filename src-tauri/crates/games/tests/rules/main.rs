//! The rules, checked through the public API against slow, plain versions on seeded random games.
#![cfg(test)]

mod cat;
mod cat_model;
mod golden;
mod mines;
mod mines_guess;
mod mines_model;
mod mines_no_total;
mod mines_odds;
mod notation;
mod refusals;
mod snake;
mod snake_contest;
mod snake_modes;
mod snake_twists;
mod table;
