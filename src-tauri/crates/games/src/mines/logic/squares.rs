//! A board for classic fields, in which a number's neighbours are a few bits. It has a margin of two
//! cells, so that no step needs a bounds check.

use super::{
    board::{Board, Known, Overlap, Spot},
    sum::Sum,
};
use crate::{Cell, Size, mines::Sight};

/// Some neighbours of a spot, as three rows of bits that are eight apart. The gaps let the
/// neighbours of two nearby spots be shifted over each other.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    centre: Spot,
    bits: u32,
}

/// The bit of each spot in [`Squares::around`].
const BITS: [u32; 8] = [1, 1 << 1, 1 << 2, 1 << 8, 1 << 10, 1 << 16, 1 << 17, 1 << 18];

#[derive(Clone, Debug)]
pub struct Squares {
    pub size: Size,
    stride: usize,
    known: Vec<Known>,
    undecided: Vec<u32>,
    /// The mines among a spot's undecided neighbours. Reasoning reads it only where a number shows.
    need: Vec<i8>,
    pub mines_left: isize,
    pub undecided_left: isize,
}

impl Squares {
    pub fn covered(size: Size, mines: usize) -> Self {
        let stride = size.cols + 2;
        let spots = (size.rows + 4) * stride + 4;
        let mut board = Self {
            size,
            stride,
            known: vec![Known::Safe; spots],
            undecided: vec![0; spots],
            need: vec![0; spots],
            mines_left: mines as isize,
            undecided_left: 0,
        };
        board.spots().for_each(|spot| board.forget(spot));
        board
    }

    pub fn around(&self, spot: Spot) -> [Spot; 8] {
        let (up, down) = (spot - self.stride, spot + self.stride);
        [up - 1, up, up + 1, spot - 1, spot + 1, down - 1, down, down + 1]
    }

    pub fn need(&self, number: Spot) -> i8 {
        self.need[number]
    }

    /// How many of a spot's neighbours are undecided.
    pub fn room(&self, spot: Spot) -> i8 {
        self.undecided[spot].count_ones() as i8
    }

    /// Hides a mine under an undecided spot, or takes it away. The total stays as it is.
    pub fn bury(&mut self, spot: Spot, mine: bool) {
        self.around(spot).into_iter().for_each(|near| self.need[near] += if mine { 1 } else { -1 });
    }
}

impl Board for Squares {
    type Group = Group;

    const IS_CLASSIC: bool = true;

    fn seeing(sight: &Sight) -> Self {
        let mut board = Self::covered(sight.size(), 0);
        board.mines_left = sight.mines().map_or(-1, |mines| mines as isize);
        for (index, spot) in board.spots().enumerate() {
            if let Some(number) = sight.number(index) {
                board.learn(spot, Known::Number);
                board.need[spot] = number as i8;
            }
        }
        board
    }

    fn extent(&self) -> usize {
        self.known.len()
    }

    fn spot(&self, cell: Cell) -> Spot {
        (cell.row + 2) * self.stride + cell.col + 2
    }

    fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot - 2) / self.stride - 2, (spot - 2) % self.stride)
    }

    fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let (Size { rows, cols }, stride) = (self.size, self.stride);
        (2..rows + 2).flat_map(move |row| row * stride + 2..row * stride + 2 + cols)
    }

    fn known(&self, spot: Spot) -> Known {
        self.known[spot]
    }

    fn is_live(&self, spot: Spot) -> bool {
        self.known[spot] == Known::Number && self.undecided[spot] != 0
    }

    fn is_cleared(&self) -> bool {
        self.undecided_left == self.mines_left
    }

    fn members(&self, Group { centre, mut bits }: Group) -> impl Iterator<Item = Spot> + use<> {
        let stride = self.stride;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(centre + bit / 8 * stride + bit % 8 - stride - 1)
        })
    }

    fn undecided(&self, centre: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.members(Group { centre, bits: self.undecided[centre] })
    }

    fn learn(&mut self, spot: Spot, known: Known) {
        let mine = i8::from(known == Known::Mine);
        for (near, bit) in self.around(spot).into_iter().zip(BITS.into_iter().rev()) {
            self.undecided[near] &= !bit;
            self.need[near] -= mine;
        }
        self.known[spot] = known;
        self.mines_left -= isize::from(mine);
        self.undecided_left -= 1;
    }

    fn forget(&mut self, spot: Spot) {
        let mine = i8::from(self.known[spot] == Known::Mine);
        for (near, bit) in self.around(spot).into_iter().zip(BITS.into_iter().rev()) {
            self.undecided[near] |= bit;
            self.need[near] += mine;
        }
        self.known[spot] = Known::Nothing;
        self.mines_left += isize::from(mine);
        self.undecided_left += 1;
    }

    fn show(&mut self, spot: Spot, shown: bool) {
        self.known[spot] = if shown { Known::Number } else { Known::Safe };
    }

    fn single(&self, number: Spot) -> Option<(Group, bool)> {
        let (need, all) =
            (self.need[number], Group { centre: number, bits: self.undecided[number] });
        (need == 0 || need == self.room(number)).then_some((all, need != 0))
    }

    /// `more` needs so many more mines that its own cells are all mines, and those of `fewer` all safe.
    fn overlaps(&self, number: Spot) -> impl Iterator<Item = Overlap<Group>> {
        const MIDDLE: usize = 2 * 8 + 2;
        let corner = number - 2 * self.stride - 2;
        (0..25).filter_map(move |step| {
            let (other, shift) =
                (corner + step / 5 * self.stride + step % 5, step / 5 * 8 + step % 5);
            if !self.is_live(other) {
                return None;
            }
            let shared = (u64::from(self.undecided[number]) << MIDDLE)
                & (u64::from(self.undecided[other]) << shift);
            let mut pair = [(number, (shared >> MIDDLE) as u32), (other, (shared >> shift) as u32)];
            if shared == 0 {
                return None;
            }
            let own = |(centre, shared): (Spot, u32)| Group {
                centre,
                bits: self.undecided[centre] & !shared,
            };
            if (self.need[number], own(pair[1]).bits) < (self.need[other], own(pair[0]).bits) {
                pair.reverse();
            }
            let [(more, bits), (fewer, _)] = pair;
            let [mines, safe] = pair.map(own);
            let decides = self.need[more] - self.need[fewer] == mines.bits.count_ones() as i8
                && mines.bits | safe.bits != 0;
            decides.then_some(Overlap {
                more,
                fewer,
                shared: Group { centre: more, bits },
                mines,
                safe,
            })
        })
    }

    fn size(&self) -> Size {
        self.size
    }

    fn counted(&self, number: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.around(number).into_iter()
    }

    fn readers(&self, cell: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.around(cell).into_iter()
    }

    fn mines_left(&self) -> isize {
        self.mines_left
    }

    fn sum(&self, number: Spot) -> Sum {
        Sum { need: self.need[number].into(), lies: false, cells: [self.room(number).into(), 0] }
    }

    fn weight(&self, _: Spot, _: Spot) -> i16 {
        1
    }

    fn is_plain(&self, _: Spot) -> bool {
        true
    }

    fn is_broken(&self, number: Spot) -> bool {
        !(0..=self.room(number)).contains(&self.need[number])
    }
}
