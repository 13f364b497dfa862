//! What there is to say once a game has ended.

use super::{
    Answer, Deduction,
    explain::simplest,
    hint::{distance, length, with_proved_flags},
};
use crate::{
    Cell, Game, GameSoFar, RuleError,
    mines::{Mines, Sight, State, field::Mark, logic::Known, odds},
};

pub fn win(game: &GameSoFar<Mines>) -> Answer {
    let bbbv = game.now.field.layout.as_ref().map_or(0, |layout| layout.bbbv());
    // A game that the first dig won took no time, and has no rate.
    let per = |amount: f64| if amount > 0.0 { bbbv as f64 / amount } else { 0.0 };
    Answer::Win {
        bbbv,
        bbbv_per_second: per(game.elapsed_ms as f64 / 1000.0),
        efficiency: per(game.moves.len() as f64),
    }
}

pub fn loss(game: &GameSoFar<Mines>) -> Result<Answer, RuleError> {
    let back_to = game.moves.len().saturating_sub(1);
    let (before, field) = (game.after(back_to)?, &game.now.field);
    let sight = before.sight();
    let odds = odds(&sight)?;
    let chances = || (0..field.size.area()).filter_map(|index| Some((index, odds.chance(index)?)));
    // A chord can hit several mines: the likeliest is the one to learn from.
    let (hit, mine_chance) = chances()
        .filter(|&(index, _)| field.marks[index] == Mark::Open && field.is_mine(index))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .ok_or_else(|| RuleError::illegal("review"))?;
    let hit = field.size.cell(hit);
    let missed = missed(&before, &sight, hit)?;
    let least = chances().map(|(_, chance)| chance).fold(1.0, f64::min);
    let least_chance = if missed.is_some() { 0.0 } else { least };
    Ok(Answer::Loss {
        back_to,
        cells: Mines::view(&before).cells,
        hit,
        mine_chance,
        least_chance,
        missed,
    })
}

/// Finds mines, the easiest first, until a safe cell follows.
fn missed(state: &State, sight: &Sight, hit: Cell) -> Result<Option<Deduction>, RuleError> {
    let mut board = with_proved_flags(state, sight)?;
    loop {
        let (mines, safe): (Vec<_>, Vec<_>) =
            simplest(&board, sight)?.into_iter().partition(|deduction| deduction.safe.is_empty());
        if !safe.is_empty() || mines.is_empty() {
            return Ok(safe
                .into_iter()
                .min_by_key(|safe| (length(safe), distance(safe, Some(hit)))));
        }
        for cell in mines.into_iter().flat_map(|deduction| deduction.mines) {
            if board.known(board.spot(cell)) == Known::Nothing {
                board.learn(board.spot(cell), Known::Mine);
            }
        }
    }
}
