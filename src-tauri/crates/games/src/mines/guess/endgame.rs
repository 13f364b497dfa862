//! With few layouts left, finds the dig that wins the most of them under perfect play.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{layouts, prospect::Prospect};
use crate::mines::odds::{Budget, Stop};

const MOST_LAYOUTS: usize = 1000;
/// A step is one look at one cell of one layout.
const STEPS: usize = 8_000_000;
/// What a cell shows in a layout that mines it.
const MINE: usize = 9;

/// The perfect dig, unless the position is too large to search.
pub fn solve(now: &Prospect) -> Option<usize> {
    if now.layouts() > MOST_LAYOUTS as f64 || now.puzzle.unknown > u64::BITS as usize {
        return None;
    }
    let cells: Vec<usize> = now.puzzle.unknown_cells().collect();
    let mut budget = Budget(STEPS);
    let layouts = layouts::list(&now.puzzle, &cells, &mut budget).ok()?;
    let shown = |(bit, &cell): (usize, &usize)| {
        let around = layouts::mask(&cells, now.puzzle.size.around(cell));
        let number = |layout: &u64| match layout >> bit & 1 {
            0 => (layout & around).count_ones() as u8,
            _ => MINE as u8,
        };
        layouts.iter().map(number).collect()
    };
    let shows = cells.iter().enumerate().map(shown).collect();
    let mut search = Search { shows, known: FxHashMap::default(), budget };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (_, best) = search.best(&all, &Vec::from_iter(0..cells.len())).ok()?;
    best.map(|cell| cells[cell])
}

struct Search {
    /// What each cell shows in each layout.
    shows: Vec<Vec<u8>>,
    /// How many of a set of layouts can be won.
    known: FxHashMap<Box<[u16]>, usize>,
    budget: Budget,
}

impl Search {
    fn wins(&mut self, layouts: &[u16], cells: &[usize]) -> Result<usize, Stop> {
        if layouts.len() == 1 {
            return Ok(1);
        }
        if let Some(&wins) = self.known.get(layouts) {
            return Ok(wins);
        }
        let (wins, _) = self.best(layouts, cells)?;
        self.known.insert(layouts.into(), wins);
        Ok(wins)
    }

    /// The most layouts that can be won, and the dig that does it. If no dig can tell the layouts
    /// apart, any play wins just one.
    fn best(&mut self, layouts: &[u16], cells: &[usize]) -> Result<(usize, Option<usize>), Stop> {
        self.budget.spend((layouts.len() + 4) * cells.len() + 64)?;
        let mut live = Vec::with_capacity(cells.len());
        for &cell in cells {
            let (mut numbers, mut safe, shows) = (0_u16, 0, &self.shows[cell]);
            for &layout in layouts {
                let shown = shows[usize::from(layout)];
                numbers |= 1 << shown;
                safe += usize::from(usize::from(shown) != MINE);
            }
            if (numbers & !(1 << MINE)).count_ones() < 2 {
                continue;
            }
            // A safe dig is free, so no other can be better.
            if safe == layouts.len() {
                return Ok((self.dig(layouts, cell, cells, 0)?, Some(cell)));
            }
            live.push((Reverse(safe), cell));
        }
        live.sort();
        let cells: Vec<usize> = live.iter().map(|&(_, cell)| cell).collect();
        let mut best = (1, None);
        for (Reverse(safe), cell) in live {
            if safe <= best.0 {
                break;
            }
            let wins = self.dig(layouts, cell, &cells, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
        }
        Ok(best)
    }

    /// The layouts won by digging `cell`, or no more than `rival` as soon as it cannot beat that.
    fn dig(
        &mut self,
        layouts: &[u16],
        cell: usize,
        cells: &[usize],
        rival: usize,
    ) -> Result<usize, Stop> {
        self.budget.spend(layouts.len() * 4 + 32)?;
        let shown = |layout: u16| usize::from(self.shows[cell][usize::from(layout)]);
        // A counting sort by the number shown, with the mined layouts last.
        let mut ends = [0; MINE + 1];
        layouts.iter().for_each(|&layout| ends[shown(layout)] += 1);
        let mut total = 0;
        for end in &mut ends {
            (*end, total) = (total, total + *end);
        }
        let mut sorted = vec![0; layouts.len()];
        for &layout in layouts {
            let end = &mut ends[shown(layout)];
            sorted[*end] = layout;
            *end += 1;
        }
        let (mut hope, mut start) = (ends[MINE - 1], 0);
        for &end in &ends[..MINE] {
            if end > start && hope > rival {
                hope -= end - start - self.wins(&sorted[start..end], cells)?;
            }
            start = end;
        }
        Ok(hope)
    }
}
