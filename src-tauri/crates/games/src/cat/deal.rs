use super::{fair::fair_deal, options::Options, position::Position};
use crate::{Field, RuleError, Seed};

/// Scatters the walls around a cat in the middle, so that it has a way out and can be beaten.
pub(super) fn deal(options: &Options, seed: Seed) -> Result<Position, RuleError> {
    if let Some(level) = &options.level {
        return level.deal(options);
    }
    options.check()?;
    fair_deal(options, seed)
}

/// Checks that a stored board is of the kind that its options name, since they decide which best
/// score it competes for.
pub(super) fn check_deal(options: &Options, deal: &Position) -> Result<(), RuleError> {
    if let Some(level) = &options.level {
        return level.check_deal(options, deal);
    }
    options.check()?;
    Field::ROWS.check(deal.size().rows, options.size..=options.size)?;
    Field::COLUMNS.check(deal.size().cols, options.size..=options.size)?;
    Field("walls").check((deal.arena.all - deal.free).len(), options.walls..=options.walls)?;
    if deal.grid() == options.grid {
        Ok(())
    } else {
        Err(RuleError::illegal(format!("deal on {:?}", deal.grid())))
    }
}
