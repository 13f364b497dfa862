//! A layout whose mines are moved, wherever the solver gets stuck, until it no longer does.

use crate::{
    Cell, Random,
    mines::{
        Grade, Layout, Options,
        logic::{Board, Known, Solver, Spot, Squares},
    },
};

/// A draft that still needs a guess after this many passes is given up.
const MAX_PASSES: usize = 60;
/// How many spots can be looked at for the cost of one step of the solver.
const LOOKS_PER_STEP: u64 = 8;

pub struct Draft {
    /// The layout as a board with every cell covered.
    board: Squares,
    mined: Vec<bool>,
    first: Spot,
    /// Where a mine may lie: everywhere but the opening.
    free: Vec<Spot>,
    /// The free spots that may still be undecided in this pass.
    pool: Vec<Spot>,
    looks: u64,
}

impl Draft {
    pub fn scatter(options: &Options, first: Cell, random: &mut Random) -> Self {
        let mut board = Squares::covered(options.size(), options.mines);
        let first = board.spot(first);
        let mut free: Vec<Spot> = board.spots().filter(|&spot| spot != first).collect();
        // A lone number proves no cell safe, so there is an opening wherever it fits.
        if free.len() - board.room(first) as usize >= options.mines {
            let opening = board.around(first);
            free.retain(|spot| !opening.contains(spot));
        }
        let mut mined = vec![false; board.extent()];
        for &spot in random.choose(&mut free, options.mines) {
            mined[spot] = true;
            board.bury(spot, true);
        }
        Self { board, mined, first, free, pool: Vec::new(), looks: 0 }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.board.size, self.board.spots().map(|spot| self.mined[spot]).collect())
    }

    /// Moving a mine can undo an earlier deduction, so only a pass that moves none is a proof.
    pub fn mend(&mut self, hardest: Grade, random: &mut Random, work: &mut u64) -> Option<Grade> {
        for _ in 0..MAX_PASSES {
            let mut solver = Solver::playing(self.board.clone(), self.first);
            self.pool.clone_from(&self.free);
            self.looks = 4 * self.board.extent() as u64;
            let sound = solver.run(hardest);
            let mut cleared = sound;
            let spent = |draft: &Self, solver: &Solver<Squares>| {
                solver.work() + draft.looks / LOOKS_PER_STEP
            };
            while !cleared
                && spent(self, &solver) < *work
                && self.unstick(&mut solver, random).is_some()
            {
                cleared = solver.run(hardest);
            }
            *work = work.saturating_sub(spent(self, &solver));
            if sound || !cleared {
                return sound.then_some(solver.grade);
            }
        }
        None
    }

    /// Makes the undecided neighbours of one stuck number all safe or all mines.
    fn unstick(&mut self, solver: &mut Solver<Squares>, random: &mut Random) -> Option<()> {
        let Some(number) = solver.stuck_number(random) else { return self.breach(solver, random) };
        let board = &solver.board;
        let (mines, safe) = (board.need(number), board.room(number) - board.need(number));
        // Always clearing would sweep the mines into the last corner to be solved.
        let crowded = board.mines_left * self.board.undecided_left
            > self.board.mines_left * board.undecided_left;
        let fill = safe < mines || safe == mines && crowded;
        let beside = board.around(number);
        for spot in board.undecided(number) {
            if self.mined[spot] != fill {
                let partner = self.partner(&solver.board, fill, &beside, random)?;
                self.flip(solver, spot);
                self.flip(solver, partner);
            }
        }
        Some(())
    }

    /// For safe cells that are walled in by mines: swaps a mine of the wall with one of those
    /// cells.
    fn breach(&mut self, solver: &mut Solver<Squares>, random: &mut Random) -> Option<()> {
        let board = &solver.board;
        let inside = self.partner(board, false, &[], random)?;
        let is_wall = |spot| board.known(spot) == Known::Mine && board.room(spot) > 0;
        let near = board.around(inside).into_iter().filter(|&spot| is_wall(spot));
        let wall = pick(&near.collect::<Vec<_>>(), random, &mut self.looks, |_| true)
            .or_else(|| pick(&self.free, random, &mut self.looks, is_wall))?;
        self.flip(solver, wall);
        self.flip(solver, inside);
        Some(())
    }

    /// A spot to swap with: mined if `mine`, and otherwise safe. An undecided one is preferred,
    /// since few deductions depend on it.
    fn partner(
        &mut self,
        board: &Squares,
        mine: bool,
        except: &[Spot],
        random: &mut Random,
    ) -> Option<Spot> {
        if self.pool.len() > 2 * board.undecided_left as usize {
            self.pool.retain(|&spot| board.known(spot) == Known::Nothing);
        }
        let fits = |spot| self.mined[spot] == mine && !except.contains(&spot);
        let undecided = |spot| board.known(spot) == Known::Nothing && fits(spot);
        pick(&self.pool, random, &mut self.looks, undecided)
            .or_else(|| pick(&self.free, random, &mut self.looks, fits))
    }

    /// Adds or removes a mine. A spot that the solver had decided stays decided, the new way.
    fn flip(&mut self, solver: &mut Solver<Squares>, spot: Spot) {
        let mine = !self.mined[spot];
        self.mined[spot] = mine;
        self.board.bury(spot, mine);
        solver.board.bury(spot, mine);
        if solver.board.known(spot) == Known::Nothing {
            solver.wake_around(spot);
        } else {
            solver.board.forget(spot);
            solver.decide(spot, mine);
        }
    }
}

/// A random spot that fits: by a few draws, then by a search from a random place.
fn pick(
    spots: &[Spot],
    random: &mut Random,
    looks: &mut u64,
    fits: impl Fn(Spot) -> bool,
) -> Option<Spot> {
    const DRAWS: usize = 16;
    let (before, after) = spots.split_at(random.below(spots.len()));
    let drawn = (0..DRAWS.min(spots.len())).map(|_| &spots[random.below(spots.len())]);
    drawn.chain(after).chain(before).copied().inspect(|_| *looks += 1).find(|&spot| fits(spot))
}
