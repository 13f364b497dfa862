//! Finds the simplest deductions on a board, and lays each out so that it can be checked by eye.

use std::cmp::Reverse;

use super::{Deduction, Pattern, Reason};
use crate::{
    Cell, RuleError,
    mines::{
        Odds, Sight,
        field::Minefield,
        logic::{Board, Known, Solver, Spot, Squares, Sum, Supposition},
        odds,
    },
};

/// Bounds on the search for a proof by cases: cells tried, and cases for each try.
const MAX_CELLS: usize = 24;
const MAX_CASES: usize = 200;

/// The reason of a proof by cases.
const CASES: Reason =
    Reason::Chain { forced_mines: Vec::new(), forced_safe: Vec::new(), broken: None };

/// Every deduction of the simplest kind that there is, given the mines found on `board`.
pub fn simplest(board: &impl Board, sight: &Sight) -> Result<Vec<Deduction>, RuleError> {
    simplest_for(board, sight, |_| true)
}

/// As [`simplest`], among those that decide a wanted cell.
pub fn simplest_for(
    board: &impl Board,
    sight: &Sight,
    is_wanted: impl Fn(Cell) -> bool,
) -> Result<Vec<Deduction>, RuleError> {
    by_logic(board, &is_wanted).map_or_else(|| from_odds(board, sight, is_wanted), Ok)
}

/// As [`simplest_for`], without a count of layouts.
pub fn by_logic<B: Board>(board: &B, is_wanted: impl Fn(Cell) -> bool) -> Option<Vec<Deduction>> {
    let kinds: [fn(&B) -> Vec<Deduction>; 4] = [singles, overlaps, chains, mines_used_up];
    kinds.into_iter().find_map(|kind| {
        let mut found = kind(board);
        found.retain(|deduction| deduction.decided().any(&is_wanted));
        (!found.is_empty()).then_some(found)
    })
}

/// The odds, with a chance of exactly 0 or 1 for every cell that a hint can prove, even if the rest
/// are estimates.
pub fn proved_odds(sight: &Sight) -> Result<Odds, RuleError> {
    let mut odds = odds(sight)?;
    // The odds of any other field start from these conclusions.
    if !odds.exact && sight.is_classic() {
        let board = Solver::conclusions(Squares::seeing(sight));
        for (index, spot) in board.spots().enumerate() {
            if let known @ (Known::Mine | Known::Safe) = board.known(spot) {
                odds.settle(index, known == Known::Mine);
            }
        }
    }
    Ok(odds)
}

/// Fills in `doubted`: the flags beside the deduction's numbers that it does not count as mines.
pub fn with_doubts(mut deduction: Deduction, field: &Minefield) -> Deduction {
    let size = field.size;
    let mut is_read = vec![matches!(deduction.reason, Reason::MineCount { .. }); size.area()];
    for &number in &deduction.numbers {
        field.counting.counted(size, number).into_iter().for_each(|near| is_read[near] = true);
    }
    for &cell in deduction.found.iter().chain(&deduction.safe).chain(&deduction.mines) {
        is_read[size.index(cell)] = false;
    }
    let read = (0..size.area()).filter(|&index| is_read[index]).map(|index| size.cell(index));
    deduction.doubted = read.filter(|&cell| field.is_flagged(cell)).collect();
    deduction
}

fn live(board: &impl Board) -> impl Iterator<Item = Spot> {
    board.spots().filter(|&spot| board.is_live(spot))
}

fn undecided(board: &impl Board) -> impl Iterator<Item = Spot> {
    board.spots().filter(|&spot| board.known(spot) == Known::Nothing)
}

fn touches_a_number(board: &impl Board, spot: Spot) -> bool {
    board.readers(spot).any(|near| board.is_live(near))
}

fn cells(board: &impl Board, spots: impl IntoIterator<Item = Spot>) -> Vec<Cell> {
    spots.into_iter().map(|spot| board.cell(spot)).collect()
}

fn deduction(
    board: &impl Board,
    reason: Reason,
    numbers: &[Spot],
    concluded: impl IntoIterator<Item = Spot>,
    mine: bool,
) -> Deduction {
    let mut found: Vec<Spot> = match reason {
        Reason::MineCount { .. } => board.spots().collect(),
        _ => numbers.iter().flat_map(|&number| board.counted(number)).collect(),
    };
    found.retain(|&spot| board.known(spot) == Known::Mine);
    found.sort();
    found.dedup();
    let concluded = cells(board, concluded);
    let (safe, mines) = if mine { (Vec::new(), concluded) } else { (concluded, Vec::new()) };
    let pattern = match reason {
        Reason::Satisfied | Reason::Full | Reason::Liar | Reason::Weighed { .. } => {
            Pattern::OneNumber
        }
        Reason::Pair { .. } => Pattern::Overlap,
        Reason::AtLeast { .. } => Pattern::of_pair(board, numbers[1], numbers[0]),
        Reason::AtMost { .. } => Pattern::of_pair(board, numbers[0], numbers[1]),
        Reason::Chain { .. } => Pattern::Chain,
        Reason::MineCount { .. } => Pattern::Count,
    };
    let numbers = cells(board, numbers.iter().copied());
    Deduction {
        reason,
        pattern,
        numbers,
        found: cells(board, found),
        doubted: Vec::new(),
        safe,
        mines,
    }
}

pub fn singles(board: &impl Board) -> Vec<Deduction> {
    let explain = |number| {
        let (cells, mine) = board.single(number)?;
        let reason = match board.sum(number) {
            Sum { lies: true, .. } => Reason::Liar,
            Sum { need: 0, .. } => Reason::Satisfied,
            _ if board.is_plain(number) => Reason::Full,
            Sum { need, .. } => Reason::Weighed { need: need as usize },
        };
        Some(deduction(board, reason, &[number], board.members(cells), mine))
    };
    live(board).filter_map(explain).collect()
}

pub fn overlaps(board: &impl Board) -> Vec<Deduction> {
    let mut found = Vec::new();
    for pair in live(board).flat_map(|number| board.overlaps(number)) {
        let shared = cells(board, board.members(pair.shared));
        let count = board.sum(pair.fewer).need as usize;
        let [at_least, at_most] = if board.is_plain(pair.more) && board.is_plain(pair.fewer) {
            [Reason::AtLeast { shared: shared.clone(), count }, Reason::AtMost { shared, count }]
        } else {
            [pair.more, pair.fewer].map(|first| Reason::Pair {
                values: allowed_values(board, first, board.members(pair.shared)),
                shared: shared.clone(),
            })
        };
        found.extend([
            deduction(board, at_least, &[pair.more, pair.fewer], board.members(pair.safe), false),
            deduction(board, at_most, &[pair.fewer, pair.more], board.members(pair.mines), true),
        ]);
    }
    found.retain(|found| !(found.safe.is_empty() && found.mines.is_empty()));
    found
}

/// What some of a clue's undecided cells can add up to, by that clue alone.
fn allowed_values(board: &impl Board, clue: Spot, part: impl Iterator<Item = Spot>) -> Vec<usize> {
    let mut cells = [0; 2];
    part.for_each(|cell| cells[board.weight(clue, cell) as usize - 1] += 1);
    let is_allowed = |&value: &i16| {
        Sum { cells, ..Sum::default() }.reaches(value)
            && board.sum(clue).less(cells, value).can_be_met()
    };
    (0..=cells[0] + 2 * cells[1]).filter(is_allowed).map(|value| value as usize).collect()
}

fn chains(board: &impl Board) -> Vec<Deduction> {
    let (mut scratch, mut supposition) = (board.clone(), Supposition::default());
    let explain = |(spot, supposed): (Spot, bool)| {
        let chain = supposition.refute(&mut scratch, spot, supposed)?;
        let forced = |mine| {
            cells(board, chain.links.iter().filter(|link| link.mine == mine).map(|link| link.spot))
        };
        let broken = Some(board.cell(chain.broken));
        let reason =
            Reason::Chain { forced_mines: forced(true), forced_safe: forced(false), broken };
        let numbers = distinct(chain.links.iter().map(|link| link.cause).chain([chain.broken]));
        Some(deduction(board, reason, &numbers, [spot], !supposed))
    };
    let edge = undecided(board).filter(|&spot| touches_a_number(board, spot));
    edge.flat_map(|spot| [(spot, true), (spot, false)]).filter_map(explain).collect()
}

fn distinct(spots: impl IntoIterator<Item = Spot>) -> Vec<Spot> {
    let mut seen = rustc_hash::FxHashSet::default();
    spots.into_iter().filter(|&spot| seen.insert(spot)).collect()
}

/// Numbers that share no cell need every mine that is left, so all other cells are safe.
fn mines_used_up(board: &impl Board) -> Vec<Deduction> {
    let mut candidates: Vec<Spot> = live(board).filter(|&it| board.is_plain(it)).collect();
    candidates.sort_by_key(|&it| (Reverse(board.sum(it).need), board.sum(it).room()));
    let (mut taken, mut numbers, mut left) =
        (vec![false; board.extent()], Vec::new(), board.mines_left());
    for number in candidates {
        if board.undecided(number).all(|spot| !taken[spot]) {
            board.undecided(number).for_each(|spot| taken[spot] = true);
            numbers.push(number);
            left -= isize::from(board.sum(number).need);
        }
    }
    let safe: Vec<Spot> = undecided(board).filter(|&spot| left == 0 && !taken[spot]).collect();
    by_count(board, &numbers, safe, false).into_iter().collect()
}

fn by_count(
    board: &impl Board,
    numbers: &[Spot],
    spots: Vec<Spot>,
    mine: bool,
) -> Option<Deduction> {
    let reason = Reason::MineCount { left: board.mines_left() as usize };
    (!spots.is_empty()).then(|| deduction(board, reason, numbers, spots, mine))
}

/// Deductions for the cells that only the odds prove. Each is explained by cases if that is enough,
/// and otherwise by all the numbers, with the mine count if that is known.
fn from_odds(
    board: &impl Board,
    sight: &Sight,
    is_wanted: impl Fn(Cell) -> bool,
) -> Result<Vec<Deduction>, RuleError> {
    let odds = proved_odds(sight)?;
    let certain = |mine: bool| {
        let chance = Some(f64::from(u8::from(mine)));
        let odds = &odds;
        undecided(board)
            .filter(|&spot| is_wanted(board.cell(spot)))
            .filter(move |&spot| odds.chance(board.size().index(board.cell(spot))) == chance)
    };
    let proofs: Vec<Deduction> = [false, true]
        .into_iter()
        .flat_map(|mine| certain(mine).map(move |spot| (spot, mine)))
        .filter(|&(spot, _)| touches_a_number(board, spot))
        .take(MAX_CELLS)
        .filter_map(|(spot, mine)| by_cases(board, spot, mine))
        .collect();
    if !proofs.is_empty() {
        return Ok(proofs);
    }
    let numbers: Vec<Spot> = live(board).collect();
    let by_all = |mine| match sight.mines() {
        Some(_) => by_count(board, &numbers, certain(mine).collect(), mine),
        None => certain(mine).next().map(|spot| deduction(board, CASES, &numbers, [spot], mine)),
    };
    Ok([false, true].into_iter().filter_map(by_all).collect())
}

fn by_cases<B: Board>(board: &B, spot: Spot, mine: bool) -> Option<Deduction> {
    let prove = |board: &mut B| {
        let mut used = Vec::new();
        let proved = Supposition::default().always_fails(
            board,
            (spot, !mine),
            &mut { MAX_CASES },
            &mut used,
        );
        proved.then(|| distinct(used))
    };
    let mut scratch = board.clone();
    let mut numbers = prove(&mut scratch)?;
    live(board).for_each(|number| scratch.show(number, numbers.contains(&number)));
    numbers.retain(|&number| {
        scratch.show(number, false);
        let needed = prove(&mut scratch).is_none();
        scratch.show(number, needed);
        needed
    });
    Some(deduction(board, CASES, &numbers, [spot], mine))
}
