//! Dealing a layout at the first dig. `docs/mines-solver.md` describes the method.

mod draft;
mod givens;

use draft::Draft;
use givens::Dealer;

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
    if !options.no_guess && options.is_classic() {
        return Ok((Layout::scatter(options, index, random), None));
    }
    match logical(options, first, random, &mut { WORK }) {
        Some((layout, grade)) => Ok((layout, Some(grade))),
        None => {
            Err(Refusal::NoLogicalBoard { nearest: nearest(options, random).map(Box::new) }.into())
        }
    }
}

/// A field of some shape, as a candidate for a level. `shape` says which places have a cell.
pub fn design(options: &Options, shape: &[bool], seed: Seed) -> Option<Layout> {
    let random = &mut Random::new(seed);
    let cells = Vec::from_iter((0..shape.len()).filter(|&index| shape[index]));
    let first = *cells.get(random.below(cells.len()))?;
    let mut dealer = Dealer::new(options, shape, first);
    let found =
        search(options, &mut { EASY_WORK }, |hardest, work| dealer.attempt(hardest, random, work));
    found.map(|(layout, _)| layout)
}

fn logical(
    options: &Options,
    first: Cell,
    random: &mut Random,
    work: &mut u64,
) -> Option<(Layout, Grade)> {
    if !options.is_classic() {
        let (size, rectangle) = (options.size(), vec![true; options.size().area()]);
        let mut dealer = Dealer::new(options, &rectangle, size.index(first));
        return search(options, work, |hardest, work| dealer.attempt(hardest, random, work));
    }
    search(options, work, |hardest, work| {
        let mut draft = Draft::scatter(options, first, random);
        draft.mend(hardest, random, work).map(|grade| (draft.layout(), grade))
    })
}

/// Tries until a layout has the grade that is wanted.
fn search(
    options: &Options,
    work: &mut u64,
    mut attempt: impl FnMut(Grade, &mut u64) -> Option<(Layout, Grade)>,
) -> Option<(Layout, Grade)> {
    let wanted = options.grade.exactly();
    while *work > 0 {
        let found = attempt(wanted.unwrap_or(Grade::Hard), work);
        if found.as_ref().is_some_and(|it| wanted.is_none_or(|wanted| wanted == it.1)) {
            return found;
        }
    }
    None
}

/// The same options at any grade, else with fewer mines. A field that is not classic may also have too
/// few, which open most of it at once.
fn nearest(options: &Options, random: &mut Random) -> Option<Options> {
    let size = options.size();
    let fewer = |&mines: &usize| Some((mines * 4 / 5).min(size.area() * 2 / 5));
    let more = |&mines: &usize| Some(mines + mines.div_ceil(4)).filter(|&it| it <= size.area() / 3);
    let is_sparse = !options.is_classic() && options.mines < size.area() / 6;
    std::iter::successors(Some(options.mines), |it| if is_sparse { more(it) } else { fewer(it) })
        .take_while(|&mines| mines > 0)
        .map(|mines| Options { mines, grade: WantedGrade::Any, ..options.clone() })
        .filter(|candidate| candidate != options)
        .find(|candidate| {
            let mut work = EASY_WORK;
            let mut firsts = [size.middle(), Cell::new(0, 0)].into_iter();
            firsts.all(|first| logical(candidate, first, random, &mut work).is_some())
        })
}
