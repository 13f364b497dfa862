//! What every test needs to set up and play a game.

use ninelives_games::{
    Game, Outcome, Random, RuleError, Seed,
    cat::{Grid, Position},
};

/// A game being played, with its moves as a record would hold them.
pub struct Table<G: Game> {
    pub state: G::State,
    pub moves: Vec<G::Move>,
}

impl<G: Game> Table<G> {
    pub fn deal(options: &G::Options, seed: u64) -> Self {
        Self::start(options, &G::deal(options, Seed(seed)).unwrap(), seed)
    }

    pub fn start(options: &G::Options, deal: &G::Deal, seed: u64) -> Self {
        Self { state: G::start(options, deal, Seed(seed)).unwrap(), moves: Vec::new() }
    }

    pub fn act(&mut self, action: G::Action) -> Result<(), RuleError> {
        let played = G::decide(&mut self.state, action)?;
        played.map_or(Ok(()), |played| self.play(&played.to_string()))
    }

    /// Plays a written move, so that every move in every test also makes the trip through text.
    pub fn play(&mut self, notation: &str) -> Result<(), RuleError> {
        let played = notation.parse()?;
        let mut next = self.state.clone();
        G::apply(&mut next, &played)?;
        self.state = next;
        let joined = self.moves.last().and_then(|last| (G::TICKS?.join)(last, &played));
        self.moves.truncate(self.moves.len() - usize::from(joined.is_some()));
        self.moves.push(joined.unwrap_or(played));
        Ok(())
    }

    pub fn view(&self) -> G::View {
        G::view(&self.state)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        G::outcome(&self.state)
    }
}

pub fn preset<G: Game>(id: &str) -> G::Options {
    G::presets().into_iter().find(|preset| preset.id == id).unwrap().options
}

pub fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())]
}

pub fn coin(random: &mut Random) -> bool {
    random.below(2) == 0
}

/// Reads a cat board whose rows are separated by spaces.
pub fn position(grid: Grid, rows: &str) -> Result<Position, RuleError> {
    Position::read(grid, &rows.split(' ').map(String::from).collect::<Vec<_>>())
}
