//! Proof by contradiction: suppose a cell, and follow what single numbers then force.

use super::board::{Board, Known, Spot};

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub spot: Spot,
    pub mine: bool,
    /// The number that forces it. A supposed cell names itself.
    pub cause: Spot,
}

/// A chain that ends at a number which cannot be met.
pub struct Refutation {
    /// Only those that the end depends on, in order, without the supposed cell.
    pub links: Vec<Link>,
    pub broken: Spot,
}

/// Each method leaves the board as it found it.
#[derive(Default)]
pub struct Supposition {
    trail: Vec<Link>,
    /// How many cells have been supposed or forced.
    pub work: u64,
}

impl Supposition {
    pub fn fails(&mut self, board: &mut impl Board, spot: Spot, mine: bool) -> bool {
        let broken = self.follow(board, spot, mine);
        self.back_to(board, 0);
        broken.is_some()
    }

    pub fn refute(&mut self, board: &mut impl Board, spot: Spot, mine: bool) -> Option<Refutation> {
        let refutation = self.follow(board, spot, mine).map(|broken| {
            // Keep only the links that the contradiction needs. A number that has all its mines
            // depends on the mines around it, and one that is short of cells depends on the safe
            // cells. A liar or a weighted number can depend on both.
            let mut wanted = vec![(broken, board.sum(broken).need < 0)];
            let mut links = Vec::new();
            for link in self.trail[1..].iter().rev() {
                let serves = |&(number, mine): &(Spot, bool)| {
                    (link.mine == mine || !board.is_plain(number))
                        && board.counted(number).any(|spot| spot == link.spot)
                };
                if wanted.iter().any(serves) {
                    wanted.push((link.cause, !link.mine));
                    links.push(*link);
                }
            }
            links.reverse();
            Refutation { links, broken }
        });
        self.back_to(board, 0);
        refutation
    }

    /// Whether the supposition fails in every case, within `cases` of them. The numbers that took
    /// part are added to `used`.
    pub fn always_fails(
        &mut self,
        board: &mut impl Board,
        (spot, mine): (Spot, bool),
        cases: &mut usize,
        used: &mut Vec<Spot>,
    ) -> bool {
        /// Limits a proof's depth, which bounds the stack. No player could follow a deeper one.
        const MAX_CELLS: usize = 200;
        if *cases == 0 || self.trail.len() > MAX_CELLS {
            *cases = 0;
            return false;
        }
        *cases -= 1;
        let start = self.trail.len();
        let broken = self.follow(board, spot, mine);
        used.extend(self.trail[start + 1..].iter().map(|link| link.cause).chain(broken));
        let fails = broken.is_some()
            || self.next_case(board).is_some_and(|next| {
                [true, false]
                    .into_iter()
                    .all(|mine| self.always_fails(board, (next, mine), cases, used))
            });
        self.back_to(board, start);
        fails
    }

    /// An undecided cell of the earliest number that the supposition has touched.
    fn next_case(&self, board: &impl Board) -> Option<Spot> {
        let mut touched = self.trail.iter().flat_map(|link| board.readers(link.spot));
        board.undecided(touched.find(|&near| board.is_live(near))?).next()
    }

    /// Breadth first, so that the nearest contradiction is the one found.
    fn follow(&mut self, board: &mut impl Board, spot: Spot, mine: bool) -> Option<Spot> {
        let mut next = self.trail.len();
        self.push(board, Link { spot, mine, cause: spot });
        while let Some(link) = self.trail.get(next) {
            next += 1;
            for number in board.readers(link.spot) {
                if board.known(number) != Known::Number {
                    continue;
                }
                if board.is_broken(number) {
                    return Some(number);
                }
                if let Some((cells, mine)) = board.single(number) {
                    for spot in board.members(cells) {
                        self.push(board, Link { spot, mine, cause: number });
                    }
                }
            }
        }
        None
    }

    fn push(&mut self, board: &mut impl Board, link: Link) {
        board.learn(link.spot, if link.mine { Known::Mine } else { Known::Safe });
        self.trail.push(link);
        self.work += 1;
    }

    fn back_to(&mut self, board: &mut impl Board, length: usize) {
        self.trail.drain(length..).for_each(|link| board.forget(link.spot));
    }
}
