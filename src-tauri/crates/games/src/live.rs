//! What a game adds to be played by two people, each on their own device.

use crate::Game;

/// A seat is 0 or 1.
pub struct Live<G: Game> {
    pub style: LiveStyle<G>,
    /// The options of a round, given the seat that has the handicap and the rounds that each has won.
    pub options: fn(Option<u8>, [u8; 2]) -> G::Options,
    /// Changes those options to a board that the friends have chosen by name. `None` if there is none such.
    pub on_board: fn(G::Options, &str) -> Option<G::Options>,
    /// What a seat's action is to the rules. `None` if no player may take it, as with any help.
    pub action_of: fn(u8, G::Action) -> Option<G::Action>,
}

pub enum LiveStyle<G: Game> {
    /// One board, and the seat that moves next.
    Turns(fn(&G::State) -> u8),
    /// One board, and the action that moves both on.
    Ticks(fn() -> G::Action),
    /// The same board for each. The first to win it wins.
    Race(LiveRace<G>),
}

pub struct LiveRace<G: Game> {
    /// Taken for both players, so that they start from the same position.
    pub opening: fn(&G::Options) -> G::Action,
    /// How many moves would have lost any other game. Each costs time.
    pub blunders: fn(&G::State) -> usize,
    /// Ends the run of the player who was slower.
    pub beaten: fn() -> G::Move,
}
