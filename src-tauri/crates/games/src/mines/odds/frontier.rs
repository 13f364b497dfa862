use super::puzzle::{Constraint, Puzzle};

/// The most cells in a group.
pub const GROUP: usize = 8;

/// The constraints that name a cell, by their numbers from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Names {
    /// 16 bits each.
    clues: u128,
    totals: u32,
    is_dark: bool,
}

/// Cells that the same constraints count alike, and so have the same odds.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    names: Names,
    first: usize,
    pub len: usize,
}

impl Group {
    pub fn clues(self) -> impl Iterator<Item = usize> {
        let Names { clues: mut rest, mut totals, .. } = self.names;
        std::iter::from_fn(move || {
            if rest == 0 {
                rest = std::mem::take(&mut totals).into();
            }
            let clue = usize::from(rest as u16).checked_sub(1);
            rest >>= 16;
            clue
        })
    }

    pub fn is_dark(self) -> bool {
        self.names.is_dark
    }
}

/// The unknown cells that touch a number, grouped and put in a good order to sweep.
pub struct Frontier {
    cells: Vec<(Names, usize)>,
    groups: Vec<Group>,
    /// Where each region ends in `groups`. Regions share no clue.
    ends: Vec<usize>,
}

impl Frontier {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut places = vec![0_u16; puzzle.facts.len()];
        let mut cells: Vec<(Names, usize)> = Vec::with_capacity(puzzle.clues.len() * 4);
        for (number, clue) in (1..).zip(puzzle.constraints()) {
            for cell in clue.cells() {
                if places[cell] == 0 {
                    cells.push((Names { is_dark: puzzle.is_dark(cell), ..Names::default() }, cell));
                    places[cell] = cells.len() as u16;
                }
                let names = &mut cells[usize::from(places[cell]) - 1].0;
                if number as usize <= puzzle.clues.len() {
                    names.clues = names.clues << 16 | u128::from(number);
                } else {
                    names.totals = names.totals << 16 | number;
                }
            }
        }
        cells.sort_unstable();
        let (mut groups, mut first) = (Vec::with_capacity(cells.len()), 0);
        for same in cells.chunk_by(|a, b| a.0 == b.0).flat_map(|same| same.chunks(GROUP)) {
            groups.push(Group { names: same[0].0, first, len: same.len() });
            same.iter().for_each(|&(_, cell)| places[cell] = groups.len() as u16 - 1);
            first += same.len();
        }
        let (groups, ends) = arrange(puzzle, &groups, &places);
        Self { cells, groups, ends }
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    pub fn cells(&self, group: Group) -> impl Iterator<Item = usize> {
        self.cells[group.first..][..group.len].iter().map(|&(_, cell)| cell)
    }

    pub fn regions(&self) -> impl Iterator<Item = &[Group]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.groups[start..end])
    }
}

/// Always finishes the begun clue with the fewest cells left, so that few are open at a time.
fn arrange(puzzle: &Puzzle, groups: &[Group], group_of: &[u16]) -> (Vec<Group>, Vec<usize>) {
    let mut left: Vec<usize> = puzzle.constraints().map(Constraint::len).collect();
    let mut placed = vec![false; groups.len()];
    let (mut order, mut ends) = (Vec::with_capacity(groups.len()), Vec::new());
    let mut begun = Vec::new();
    for start in 0..left.len() {
        if left[start] == 0 {
            continue;
        }
        begun.push(start);
        while let Some(&next) = begun.iter().min_by_key(|&&clue| left[clue]) {
            for cell in puzzle.constraint(next).cells() {
                let number = usize::from(group_of[cell]);
                if std::mem::replace(&mut placed[number], true) {
                    continue;
                }
                order.push(groups[number]);
                for clue in groups[number].clues() {
                    if clue != start && left[clue] == puzzle.constraint(clue).len() {
                        begun.push(clue);
                    }
                    left[clue] -= groups[number].len;
                }
            }
            begun.retain(|&clue| left[clue] > 0);
        }
        ends.push(order.len());
    }
    (order, ends)
}
