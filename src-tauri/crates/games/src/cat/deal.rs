use std::sync::Arc;

use super::{arena::Arena, options::Options, position::Position, spots::Spot};
use crate::{Random, RuleError, Seed, Size};

/// Scatters the walls around a cat in the middle, leaving it a way out.
pub(super) fn deal(options: &Options, seed: Seed) -> Result<Position, RuleError> {
    options.check()?;
    let size = Size::new(options.size, options.size);
    let arena = Arc::new(Arena::new(options.grid, size));
    let cat = size.index(size.middle());
    let mut candidates: Vec<Spot> = arena.all.without(cat).iter().collect();
    let mut random = Random::new(seed);
    loop {
        let walls = random.choose(&mut candidates, options.walls).iter().copied().collect();
        let position = Position { arena: arena.clone(), free: arena.all - walls, cat };
        if !position.is_enclosed() {
            return Ok(position);
        }
    }
}
