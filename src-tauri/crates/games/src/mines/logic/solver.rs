//! Draws every conclusion, the easiest first, looking again only where something has changed.

use super::{
    board::{Board, Known, Spot},
    chain::Supposition,
};
use crate::{Random, mines::Grade};

/// The index of the queue for numbers from which nothing could be deduced. The other queues are
/// indexed by [`Grade`].
const STUCK: usize = 3;

pub struct Solver<B> {
    pub board: B,
    /// The hardest reasoning used so far.
    pub grade: Grade,
    /// What a safe cell becomes: a number where the mines are buried in the board, else just safe.
    safe: Known,
    queues: [Vec<Spot>; 4],
    /// For each spot, a bit for each queue that holds it.
    queued: Vec<u8>,
    supposition: Supposition,
    /// The value of `changes` when each spot was last supposed.
    supposed_at: Vec<u64>,
    changes: u64,
    looks: u64,
}

impl<B: Board> Solver<B> {
    fn new(board: B, safe: Known) -> Self {
        Self {
            grade: Grade::Easy,
            safe,
            queues: Default::default(),
            queued: vec![0; board.extent()],
            supposition: Supposition::default(),
            supposed_at: vec![0; board.extent()],
            changes: 0,
            looks: 0,
            board,
        }
    }

    /// Plays a covered board that has its mines buried, from a safe first dig.
    pub fn playing(board: B, first: Spot) -> Self {
        let mut solver = Self::new(board, Known::Number);
        if !B::IS_CLASSIC {
            // Totals show from the start.
            solver.board.spots().for_each(|spot| solver.enqueue(0, spot));
        }
        solver.decide(first, false);
        solver
    }

    /// All that follows from the numbers on a board, without opening anything.
    pub fn conclusions(board: B) -> B {
        let mut solver = Self::new(board, Known::Safe);
        if solver.exhaust() {
            solver.decide_the_rest(true);
        }
        solver.board
    }

    /// Steps taken, each of roughly the same cost.
    pub fn work(&self) -> u64 {
        self.changes + self.looks + self.supposition.work
    }

    pub fn decide(&mut self, spot: Spot, mine: bool) {
        self.board.learn(spot, if mine { Known::Mine } else { self.safe });
        self.wake_around(spot);
    }

    pub fn wake_around(&mut self, spot: Spot) {
        self.changes += 1;
        self.enqueue(0, spot);
        self.board.readers(spot).for_each(|near| self.enqueue(0, near));
    }

    /// Reasons up to a grade until it is stuck. Returns whether every safe cell is known. It can
    /// miss a chain that starts far from any change.
    pub fn run(&mut self, hardest: Grade) -> bool {
        while !self.board.is_cleared() {
            let mut grades = Grade::ALL.into_iter().filter(|&grade| grade <= hardest);
            let next = grades.find_map(|grade| Some((grade, self.queues[grade as usize].pop()?)));
            let Some((grade, number)) = next else { return self.count() };
            self.queued[number] &= !(1 << grade as usize);
            if !self.board.is_live(number) {
                continue;
            }
            if self.reason(grade, number) {
                self.grade = self.grade.max(grade);
                self.enqueue(0, number);
            } else {
                self.enqueue(if grade == hardest { STUCK } else { grade as usize + 1 }, number);
            }
        }
        true
    }

    /// As [`run`](Self::run) with all reasoning, but it misses nothing.
    pub fn exhaust(&mut self) -> bool {
        loop {
            let before = self.changes;
            self.board.spots().for_each(|spot| self.enqueue(0, spot));
            let cleared = self.run(Grade::Hard);
            if cleared || self.changes == before {
                return cleared;
            }
        }
    }

    /// Any one of the live numbers, after a run that got stuck.
    pub fn stuck_number(&mut self, random: &mut Random) -> Option<Spot> {
        let stuck = &mut self.queues[STUCK];
        while !stuck.is_empty() {
            let place = random.below(stuck.len());
            if self.board.is_live(stuck[place]) {
                return Some(stuck[place]);
            }
            self.queued[stuck.swap_remove(place)] &= !(1 << STUCK);
        }
        None
    }

    fn enqueue(&mut self, queue: usize, spot: Spot) {
        if self.board.is_live(spot) && self.queued[spot] & (1 << queue) == 0 {
            self.queued[spot] |= 1 << queue;
            self.queues[queue].push(spot);
        }
    }

    fn reason(&mut self, grade: Grade, number: Spot) -> bool {
        match grade {
            Grade::Easy => {
                let Some((cells, mine)) = self.board.single(number) else { return false };
                self.board.members(cells).for_each(|spot| self.decide(spot, mine));
            }
            Grade::Tricky => {
                self.looks += 2;
                let Some(overlap) = self.board.overlaps(number).next() else { return false };
                self.board.members(overlap.mines).for_each(|spot| self.decide(spot, true));
                self.board.members(overlap.safe).for_each(|spot| self.decide(spot, false));
            }
            Grade::Hard => return self.board.undecided(number).any(|spot| self.chain(spot)),
        }
        true
    }

    fn chain(&mut self, spot: Spot) -> bool {
        let now = self.changes + 1;
        if std::mem::replace(&mut self.supposed_at[spot], now) == now {
            return false;
        }
        let fails = |&mine: &bool| self.supposition.fails(&mut self.board, spot, mine);
        let Some(impossible) = [true, false].into_iter().find(fails) else { return false };
        self.decide(spot, !impossible);
        true
    }

    /// Once every mine is found, the rest is safe. Anyone can see that, so it raises no grade.
    fn count(&mut self) -> bool {
        if self.board.mines_left() != 0 {
            return false;
        }
        self.decide_the_rest(false);
        true
    }

    fn decide_the_rest(&mut self, mine: bool) {
        for spot in self.board.spots() {
            if self.board.known(spot) == Known::Nothing {
                self.decide(spot, mine);
            }
        }
    }
}
