//! The app as a host sees it: requests in, replies and documents out.

mod layouts;
mod levels;
mod packs;
mod player;
mod random_play;
mod refusals;
mod rounds;
mod saving;
mod snake;
mod thinking;
