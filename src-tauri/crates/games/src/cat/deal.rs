use std::sync::Arc;

use super::{arena::Arena, options::Options, position::Position, spots::Spot};
use crate::{Field, Random, RuleError, Seed, Size};

/// Scatters the walls around a cat in the middle, leaving it a way out.
pub(super) fn deal(options: &Options, seed: Seed) -> Result<Position, RuleError> {
    if let Some(level) = &options.level {
        return level.deal(options);
    }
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

/// Checks that a stored board is of the kind that its options name, since they decide which best
/// score it competes for.
pub(super) fn check_deal(options: &Options, deal: &Position) -> Result<(), RuleError> {
    if let Some(level) = &options.level {
        return level.check_deal(options, deal);
    }
    options.check()?;
    Field::Rows.check(deal.size().rows, options.size..=options.size)?;
    Field::Columns.check(deal.size().cols, options.size..=options.size)?;
    Field::Walls.check((deal.arena.all - deal.free).len(), options.walls..=options.walls)?;
    if deal.grid() == options.grid {
        Ok(())
    } else {
        Err(RuleError::illegal(format!("deal on {:?}", deal.grid())))
    }
}
