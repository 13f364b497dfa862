//! Where the seconds and the clicks of a game went.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use super::{
    Deduction,
    review::{missed, proof},
};
use crate::{
    Cell, Game, GameSoFar, RuleError,
    mines::{Mines, Move, field::Mark},
};

const HESITATIONS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesFigures")]
pub struct Figures {
    pub ms: u64,
    /// The fewest clicks that clear the board without flags.
    pub bbbv: usize,
    /// How much of that was cleared.
    pub solved: usize,
    pub openings: usize,
    /// 3BV cleared a second; 0 if the game took no time.
    pub rate: f64,
    /// 3BV cleared a click.
    pub efficiency: f64,
    pub digs: usize,
    pub chords: usize,
    /// The clicks that left a flag on a mine.
    pub flags: usize,
    /// All other clicks.
    pub wasted: usize,
    /// If the board was not cleared, how long that would have taken at this rate.
    pub projected_ms: Option<u64>,
}

/// A long wait before a move.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "MinesHesitation")]
pub struct Hesitation {
    /// How many moves stood.
    pub step: usize,
    pub ms: u64,
    /// Where the move was then made.
    pub cell: Cell,
    /// What proves that move, or else another. `null` if it had to be a guess.
    pub deduction: Option<Deduction>,
}

impl Figures {
    /// # Errors
    /// If the game's moves are not legal.
    pub fn of(game: &GameSoFar<Mines>) -> Result<Self, RuleError> {
        let (mut state, field) = (game.start.clone(), &game.now.field);
        let (mut digs, mut chords) = (0, 0);
        // For each cell, the last move that changed its flag.
        let mut flagged_by = vec![0; field.size.area()];
        for (step, played) in game.moves.iter().enumerate() {
            let Some(index) = played.cell().map(|cell| field.size.index(cell)) else { continue };
            match played {
                Move::FlagAround(_) => {
                    state.field.plain_mines(index).into_iter().for_each(|it| flagged_by[it] = step);
                }
                Move::Flag(_) | Move::Doubt(_) => flagged_by[index] = step,
                _ if state.field.marks[index] == Mark::Open => chords += 1,
                _ => digs += 1,
            }
            Mines::apply(&mut state, played)?;
        }
        let mut is_useful = vec![false; game.moves.len()];
        for (index, step) in flagged_by.into_iter().enumerate() {
            if field.marks[index] == Mark::Flag && field.is_mine(index) {
                is_useful[step] = true;
            }
        }
        let flags = is_useful.into_iter().filter(|&it| it).count();
        let layout = field.layout.as_ref().ok_or_else(|| RuleError::illegal("timing"))?;
        let (units, ms) = (layout.units(), game.elapsed_ms);
        // A wrong flag on a number at the rim of an opening does not hold the opening back.
        let is_done = |unit: &&Vec<usize>| {
            let mut needed = unit.iter().filter(|&&it| it == unit[0] || layout.floods(it));
            needed.all(|&it| field.marks[it] == Mark::Open)
        };
        let solved = units.iter().filter(is_done).count();
        let clicks =
            game.moves.iter().filter_map(Move::cell).count().saturating_add(game.idle_clicks);
        let per = |amount: f64| if amount > 0.0 { solved as f64 / amount } else { 0.0 };
        Ok(Self {
            ms,
            bbbv: units.len(),
            solved,
            openings: units.iter().filter(|unit| layout.floods(unit[0])).count(),
            rate: per(ms as f64 / 1000.0),
            efficiency: per(clicks as f64),
            digs,
            chords,
            flags,
            wasted: clicks - digs - chords - flags,
            projected_ms: (solved > 0 && solved < units.len() && ms > 0)
                .then(|| ms.saturating_mul(units.len() as u64) / solved as u64),
        })
    }
}

pub fn hesitations(game: &GameSoFar<Mines>) -> Result<Vec<Hesitation>, RuleError> {
    let waits = game.times_ms.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).zip(1..);
    let mut waits: Vec<_> = waits
        .filter_map(|(ms, step): (u64, usize)| {
            Some((ms, step, game.moves.get(step)?.cell().filter(|_| ms > 0)?))
        })
        .collect();
    waits.sort_by_key(|&(ms, ..)| Reverse(ms));
    let explain = |(ms, step, cell)| {
        let state = game.after(step)?;
        let (field, sight) = (&state.field, state.sight());
        // A chord is about the cells that it opens or flags.
        let index = field.size.index(cell);
        let mut changed = field.targets(index).into_iter().chain(field.plain_mines(index));
        let about = changed.next().map_or(cell, |it| field.size.cell(it));
        let deduction = match proof(&state, &sight, about)? {
            None => missed(&state, &sight, about)?,
            proof => proof,
        };
        Ok(Hesitation { step, ms, cell, deduction })
    };
    waits.into_iter().take(HESITATIONS).map(explain).collect()
}
