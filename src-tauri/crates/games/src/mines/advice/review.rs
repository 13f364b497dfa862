//! The review of a finished game: why it was lost.

use super::{
    Answer, Cause, Deduction,
    explain::{proved_odds, simplest, simplest_for, singles, with_doubts},
    hint::with_proved_flags,
};
use crate::{
    Cell, Chance, Game, GameSoFar, RuleError,
    mines::{
        Mines, Sight, State, best_guess,
        field::Mark,
        logic::{Board, Known, Squares, Sums},
    },
};

/// The number of moves before the last one, and the state after them.
pub fn before_the_end(game: &GameSoFar<Mines>) -> Result<(usize, State), RuleError> {
    let count = game.moves.len().saturating_sub(1);
    Ok((count, game.after(count)?))
}

pub fn loss(game: &GameSoFar<Mines>) -> Result<Answer, RuleError> {
    let (back_to, before) = before_the_end(game)?;
    let (field, sight) = (&before.field, before.sight());
    let odds = proved_odds(&sight)?;
    let chance = |index| odds.chance(index).unwrap_or(0.0);
    let dug = field.size.index(game.now.last.ok_or_else(|| RuleError::illegal("review"))?);
    // A chord hits a mine only if a flag is wrong. Of several, report the one least likely to be a
    // mine.
    let wrong_flag = (field.around(dug))
        .filter(|_| field.marks[dug] == Mark::Open)
        .filter(|&near| field.marks[near] == Mark::Flag && !field.is_mine(near))
        .min_by(|&a, &b| chance(a).total_cmp(&chance(b)));
    let index = wrong_flag.unwrap_or(dug);
    let (cell, mine_chance) = (field.size.cell(index), chance(index));
    let is_certain = mine_chance == 0.0 || mine_chance == 1.0;
    let proof = if is_certain { proof(&before, &sight, cell)? } else { None };
    let cause = if wrong_flag.is_some() {
        Cause::WrongFlag { proof }
    } else if let Some(proof) = proof {
        Cause::Blunder { proof }
    } else if let Some(missed) = missed(&before, &sight, cell)? {
        Cause::Needless { missed }
    } else {
        let chances = (0..field.size.area()).filter_map(|index| odds.chance(index));
        let best_chance = Chance(chances.fold(mine_chance, f64::min));
        // Compared in whole per cent, as the player sees them.
        let is_safest = u8::from(best_chance) == u8::from(Chance(mine_chance));
        // A hint's guess is the likeliest to win the game, which the safest cell often is not.
        if is_safest || best_guess(&sight)?.cell == cell {
            Cause::BadLuck
        } else {
            Cause::PoorGuess { best_chance }
        }
    };
    let cells = Mines::view(&before).cells;
    Ok(Answer::Loss {
        back_to,
        cells,
        cell,
        mine_chance: Chance(mine_chance),
        exact: odds.exact,
        cause,
    })
}

/// What decides a cell. The mines that single numbers show count as found, to keep it short.
pub fn proof(state: &State, sight: &Sight, cell: Cell) -> Result<Option<Deduction>, RuleError> {
    let on = if sight.is_classic() { proof_on::<Squares> } else { proof_on::<Sums> };
    on(state, sight, cell)
}

fn proof_on<B: Board>(
    state: &State,
    sight: &Sight,
    cell: Cell,
) -> Result<Option<Deduction>, RuleError> {
    let mut board: B = with_proved_flags(&state.field, sight)?;
    let plain = singles(&board).into_iter().flat_map(|deduction| deduction.mines);
    find(&mut board, plain.filter(|&mine| mine != cell));
    let proofs = simplest_for(&board, sight, |other| other == cell)?;
    Ok(proofs
        .into_iter()
        .min_by_key(Deduction::length)
        .map(|proof| with_doubts(proof, &state.field)))
}

/// Finds mines, the easiest first, until a safe cell follows.
pub fn missed(state: &State, sight: &Sight, hit: Cell) -> Result<Option<Deduction>, RuleError> {
    let on = if sight.is_classic() { missed_on::<Squares> } else { missed_on::<Sums> };
    on(state, sight, hit)
}

fn missed_on<B: Board>(
    state: &State,
    sight: &Sight,
    hit: Cell,
) -> Result<Option<Deduction>, RuleError> {
    let mut board: B = with_proved_flags(&state.field, sight)?;
    loop {
        let (mines, safe): (Vec<_>, Vec<_>) =
            simplest(&board, sight)?.into_iter().partition(|deduction| deduction.safe.is_empty());
        if !safe.is_empty() || mines.is_empty() {
            let nearest = safe.into_iter().min_by_key(|safe| (safe.length(), safe.distance(hit)));
            return Ok(nearest.map(|missed| with_doubts(missed, &state.field)));
        }
        find(&mut board, mines.into_iter().flat_map(|deduction| deduction.mines));
    }
}

fn find(board: &mut impl Board, mines: impl Iterator<Item = Cell>) {
    for cell in mines {
        if board.known(board.spot(cell)) == Known::Nothing {
            board.learn(board.spot(cell), Known::Mine);
        }
    }
}
