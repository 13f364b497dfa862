//! The app as a host sees it: requests in, replies and documents out.
#![cfg(test)]

mod boards;
mod device;
mod devices;
mod first_visit;
mod formats;
mod jobs;
mod layers;
mod layouts;
mod learning;
mod levels;
mod live;
mod matches;
mod mines_fields;
mod mines_files;
mod mines_texts;
mod mines_timing;
mod model;
mod one_board;
mod packs;
mod player;
mod progress;
mod random_play;
mod records;
mod refusals;
mod rounds;
mod saving;
mod scene_updates;
mod snake;
mod specials;
mod support;
mod together;
mod verdicts;
