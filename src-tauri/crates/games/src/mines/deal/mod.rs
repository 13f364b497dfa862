//! Dealing a layout at the first dig. `docs/mines-solver.md` describes the method.

mod draft;

use draft::Draft;

use super::{Grade, Layout, Options, WantedGrade};
use crate::{Cell, Random, RuleError, Seed, mines::Refusal};

/// The solver's steps that a deal may take. Steps, unlike time, give every device the same board.
const WORK: u64 = 2_000_000;
/// Options are offered instead only if they deal this easily, so that they will for any seed.
const EASY_WORK: u64 = WORK / 10;

/// A layout for the first dig, and its grade if it is a no-guess one.
///
/// ```
/// use ninelives_games::{Cell, Seed, mines::{Options, Rating, deal}};
///
/// let (options, first) = (Options { no_guess: true, ..Options::classic(9, 9, 10) }, Cell::new(4, 4));
/// let (layout, _grade) = deal(&options, first, Seed(1))?;
/// assert_eq!(layout.mines(), 10);
/// assert!(matches!(layout.rate(first)?, Rating::NoGuess(_)));
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
///
/// # Errors
/// If the options are out of range, `first` is off the board, or no no-guess layout was found within
/// the budget.
pub fn deal(
    options: &Options,
    first: Cell,
    seed: Seed,
) -> Result<(Layout, Option<Grade>), RuleError> {
    options.check()?;
    let index = options.size().locate(first)?;
    let random = &mut Random::new(seed);
    if !options.no_guess {
        return Ok((Layout::scatter(options, index, random), None));
    }
    match logical(options, first, random, &mut { WORK }) {
        Some((layout, grade)) => Ok((layout, Some(grade))),
        None => {
            Err(Refusal::NoLogicalBoard { nearest: nearest(options, random).map(Box::new) }.into())
        }
    }
}

fn logical(
    options: &Options,
    first: Cell,
    random: &mut Random,
    work: &mut u64,
) -> Option<(Layout, Grade)> {
    let wanted = options.grade.exactly();
    while *work > 0 {
        let mut draft = Draft::scatter(options, first, random);
        let grade = draft.mend(wanted.unwrap_or(Grade::Hard), random, work);
        if let Some(grade) = grade.filter(|&grade| wanted.is_none_or(|wanted| wanted == grade)) {
            return Some((draft.layout(), grade));
        }
    }
    None
}

/// The same options at any grade, else with fewer mines.
fn nearest(options: &Options, random: &mut Random) -> Option<Options> {
    let size = options.size();
    let fewer = |&mines: &usize| Some((mines * 4 / 5).min(size.area() * 2 / 5));
    std::iter::successors(Some(options.mines), fewer)
        .take_while(|&mines| mines > 0)
        .map(|mines| Options { mines, grade: WantedGrade::Any, ..options.clone() })
        .filter(|candidate| candidate != options)
        .find(|candidate| {
            let mut work = EASY_WORK;
            let mut firsts = [size.middle(), Cell::new(0, 0)].into_iter();
            firsts.all(|first| logical(candidate, first, random, &mut work).is_some())
        })
}
