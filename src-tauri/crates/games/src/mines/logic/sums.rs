//! A board for any field: each clue lists the cells that it counts.

use std::rc::Rc;

use super::{
    board::{Board, Known, Overlap, Spot},
    sum::Sum,
};
use crate::{
    Cell, Size,
    mines::{BLANK, Clues, Layout, Sight},
};

/// A bit for each cell in a clue's list. A row has at most 100.
type Bits = u128;

#[derive(Clone, Copy)]
struct Reader {
    clue: Spot,
    /// The cell's place in the clue's list.
    place: u8,
    /// 1 if the clue counts the cell as two.
    kind: u8,
}

/// What does not change as cells are decided.
struct Wiring {
    size: Size,
    clues: Clues,
    /// Where each total stands. Their spots follow those of the cells.
    totals: Vec<Cell>,
    counted: Vec<Vec<Spot>>,
    readers: Vec<Vec<Reader>>,
    /// Each clue's dark cells. A total has them too, but counts them as one.
    dark: Vec<Bits>,
    /// The cells that show no number when they are open.
    is_mute: Vec<bool>,
}

#[derive(Clone)]
pub struct Sums {
    wiring: Rc<Wiring>,
    known: Vec<Known>,
    undecided: Vec<Bits>,
    sums: Vec<Sum>,
    mines_left: isize,
    undecided_left: isize,
}

/// The undecided cells that two clues share.
struct Shared {
    clues: [Spot; 2],
    /// As each of the clues lists them.
    bits: [Bits; 2],
    /// How many are light, and how many dark.
    cells: [i16; 2],
}

impl Sums {
    /// A covered board whose cells show their numbers once they are found safe.
    pub fn hiding(layout: &Layout) -> Self {
        Self::covered(&layout.sight(|_| true), |index| layout.is_missing(index))
    }

    /// Every cell is undecided but for those that are left out. `sight` gives what each would show.
    fn covered(sight: &Sight, is_left_out: impl Fn(usize) -> bool) -> Self {
        let (size, (counting, totals)) = (sight.size(), sight.rules.clone().unwrap_or_default());
        let cells = (0..size.area()).map(|it| (size.cell(it), sight.number(it).unwrap_or(BLANK)));
        let clues = Vec::from_iter(cells.chain(totals.shown(size)));
        let mut wiring = Wiring {
            size,
            clues: counting.clues,
            totals: clues[size.area()..].iter().map(|it| it.0).collect(),
            counted: Vec::with_capacity(clues.len()),
            readers: vec![Vec::new(); clues.len()],
            dark: vec![0; clues.len()],
            is_mute: clues[..size.area()].iter().map(|it| it.1 == BLANK).collect(),
        };
        let (mut known, mut undecided, mut sums) = (Vec::new(), Vec::new(), Vec::new());
        for (clue, &(place, shown)) in clues.iter().enumerate() {
            let is_total = clue >= size.area();
            let is_read = is_total || shown != BLANK;
            let mut counted = if is_read { counting.counted(size, place) } else { Vec::new() };
            counted.retain(|&cell| !is_left_out(cell));
            let lies = !is_total && counting.clues == Clues::Liar;
            let mut sum = Sum { need: shown.into(), lies, cells: [0; 2] };
            for (&cell, place) in counted.iter().zip(0..) {
                let dark = counting.weight(size, cell) - 1;
                let kind = if is_total { 0 } else { dark };
                wiring.dark[clue] |= Bits::from(dark) << place;
                wiring.readers[cell].push(Reader { clue, place, kind });
                sum.cells[usize::from(kind)] += 1;
            }
            known.push(match is_total {
                true => Known::Number,
                false if is_left_out(clue) => Known::Safe,
                false => Known::Nothing,
            });
            undecided.push((1 << counted.len()) - 1);
            sums.push(sum);
            wiring.counted.push(counted);
        }
        Self {
            mines_left: sight.mines().map_or(-1, |mines| mines as isize),
            undecided_left: known.iter().filter(|&&it| it == Known::Nothing).count() as isize,
            wiring: Rc::new(wiring),
            known,
            undecided,
            sums,
        }
    }

    /// Decides a cell if `step` is -1, and makes it undecided again if it is 1.
    fn count(&mut self, spot: Spot, mine: bool, step: i16) {
        for &Reader { clue, place, kind } in &self.wiring.readers[spot] {
            self.undecided[clue] ^= 1 << place;
            self.sums[clue].cells[usize::from(kind)] += step;
            self.sums[clue].need += step * i16::from(mine) * i16::from(kind + 1);
        }
        self.mines_left += isize::from(step) * isize::from(mine);
        self.undecided_left += isize::from(step);
    }

    fn weighs(&self, clue: Spot) -> bool {
        self.wiring.clues == Clues::Double && clue < self.wiring.size.area()
    }

    /// A clue's cells of each kind, as in [`Sum::cells`].
    fn kinds(&self, clue: Spot) -> [Bits; 2] {
        let twos = if self.weighs(clue) { self.wiring.dark[clue] } else { 0 };
        [!twos, twos].map(|bits| bits & self.undecided[clue])
    }

    fn shares(&self, clue: Spot) -> Vec<Shared> {
        let mut all: Vec<Shared> = Vec::with_capacity(16);
        for (place, &cell) in self.wiring.counted[clue].iter().enumerate() {
            if self.known[cell] != Known::Nothing {
                continue;
            }
            let is_other = |it: &&Reader| it.clue != clue && self.known[it.clue] == Known::Number;
            for other in self.wiring.readers[cell].iter().filter(is_other) {
                let at = all.iter().position(|it| it.clues[1] == other.clue).unwrap_or_else(|| {
                    all.push(Shared { clues: [clue, other.clue], bits: [0; 2], cells: [0; 2] });
                    all.len() - 1
                });
                all[at].bits[0] |= 1 << place;
                all[at].bits[1] |= 1 << other.place;
                all[at].cells[(self.wiring.dark[clue] >> place & 1) as usize] += 1;
            }
        }
        all
    }

    /// For each of the two clues, its cells that must be safe and those that must be mines.
    fn forced(&self, Shared { clues, bits, cells }: &Shared) -> [[Bits; 2]; 2] {
        let rest = |clue, [light, dark]: [i16; 2]| match self.weighs(clue) {
            true => self.sums[clue].less(*cells, light + 2 * dark),
            false => self.sums[clue].less([cells[0] + cells[1], 0], light + dark),
        };
        // For each clue, its cells that can be safe and those that can be mines.
        let mut can_be = [[0; 2]; 2];
        for mines in (0..=cells[0]).flat_map(|light| (0..=cells[1]).map(move |dark| [light, dark]))
        {
            let rests = clues.map(|clue| rest(clue, mines));
            if !rests.iter().all(|rest| rest.can_be_met()) {
                continue;
            }
            for side in 0..2 {
                let (own, dark) = (self.kinds(clues[side]), self.wiring.dark[clues[side]]);
                for (kind, shade) in [!dark, dark].into_iter().enumerate() {
                    let in_shared = [mines[kind] < cells[kind], mines[kind] > 0];
                    for (mine, can_be) in can_be[side].iter_mut().enumerate() {
                        if rests[side].allows(kind, mine == 1) {
                            *can_be |= own[kind] & !bits[side];
                        }
                        if in_shared[mine] {
                            *can_be |= shade & bits[side];
                        }
                    }
                }
            }
        }
        // Two plain clues say no more of their shared cells than one of them does alone.
        let are_plain = clues.iter().all(|&clue| self.is_plain(clue));
        [0, 1].map(|side| {
            let ([safe, mine], told) = (can_be[side], if are_plain { !bits[side] } else { !0 });
            [safe & !mine & told, mine & !safe & told]
        })
    }
}

impl Board for Sums {
    type Group = (Spot, Bits);

    const IS_CLASSIC: bool = false;

    fn seeing(sight: &Sight) -> Self {
        let mut board = Self::covered(sight, |index| sight.number(index).is_some());
        for index in (0..sight.size().area()).filter(|&index| sight.number(index).is_some()) {
            board.show(index, !board.wiring.is_mute[index]);
        }
        board
    }

    fn size(&self) -> Size {
        self.wiring.size
    }

    fn extent(&self) -> usize {
        self.known.len()
    }

    fn spot(&self, cell: Cell) -> Spot {
        self.size().index(cell)
    }

    fn cell(&self, spot: Spot) -> Cell {
        match spot.checked_sub(self.size().area()) {
            Some(total) => self.wiring.totals[total],
            None => self.size().cell(spot),
        }
    }

    fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        0..self.extent()
    }

    fn counted(&self, clue: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.members((clue, (1 << self.wiring.counted[clue].len()) - 1))
    }

    fn readers(&self, cell: Spot) -> impl Iterator<Item = Spot> + use<> {
        let wiring = Rc::clone(&self.wiring);
        (0..wiring.readers[cell].len()).map(move |at| wiring.readers[cell][at].clue)
    }

    fn members(&self, (clue, mut bits): Self::Group) -> impl Iterator<Item = Spot> + use<> {
        let wiring = Rc::clone(&self.wiring);
        std::iter::from_fn(move || {
            let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(wiring.counted[clue][place])
        })
    }

    fn undecided(&self, clue: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.members((clue, self.undecided[clue]))
    }

    fn known(&self, spot: Spot) -> Known {
        self.known[spot]
    }

    fn mines_left(&self) -> isize {
        self.mines_left
    }

    fn is_cleared(&self) -> bool {
        self.undecided_left == self.mines_left
    }

    fn sum(&self, clue: Spot) -> Sum {
        self.sums[clue]
    }

    fn weight(&self, clue: Spot, cell: Spot) -> i16 {
        let reader = self.wiring.readers[cell].iter().find(|it| it.clue == clue);
        reader.map_or(0, |it| i16::from(it.kind) + 1)
    }

    fn is_plain(&self, clue: Spot) -> bool {
        !self.sums[clue].lies && !self.weighs(clue)
    }

    fn is_live(&self, spot: Spot) -> bool {
        self.known[spot] == Known::Number && self.undecided[spot] != 0
    }

    fn is_broken(&self, clue: Spot) -> bool {
        !self.sums[clue].can_be_met()
    }

    fn learn(&mut self, spot: Spot, known: Known) {
        let is_blank = known == Known::Number && self.wiring.is_mute[spot];
        self.known[spot] = if is_blank { Known::Safe } else { known };
        self.count(spot, known == Known::Mine, -1);
    }

    fn forget(&mut self, spot: Spot) {
        self.count(spot, self.known[spot] == Known::Mine, 1);
        self.known[spot] = Known::Nothing;
    }

    fn show(&mut self, spot: Spot, shown: bool) {
        self.known[spot] = if shown { Known::Number } else { Known::Safe };
    }

    fn single(&self, clue: Spot) -> Option<(Self::Group, bool)> {
        let sum = self.sums[clue];
        [false, true].into_iter().find_map(|mine| {
            let is_forced = |&kind: &usize| !sum.allows(kind, !mine) && sum.allows(kind, mine);
            let bits = (0..2).filter(is_forced).fold(0, |bits, kind| bits | self.kinds(clue)[kind]);
            (bits != 0).then_some(((clue, bits), mine))
        })
    }

    fn overlaps(&self, clue: Spot) -> impl Iterator<Item = Overlap<Self::Group>> {
        self.shares(clue).into_iter().flat_map(|shared| {
            let (forced, Shared { clues, bits, .. }) = (self.forced(&shared), shared);
            let overlaps = [(0, 1), (1, 0)].map(|(more, fewer)| Overlap {
                more: clues[more],
                fewer: clues[fewer],
                shared: (clues[0], bits[0]),
                mines: (clues[more], forced[more][1]),
                safe: (clues[fewer], forced[fewer][0]),
            });
            overlaps.into_iter().filter(|it| it.mines.1 | it.safe.1 != 0)
        })
    }
}
