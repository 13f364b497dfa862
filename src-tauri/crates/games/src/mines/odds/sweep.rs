//! Counts a region's layouts one group at a time. Partial layouts in which every unfinished clue
//! still needs the same number of mines can be completed in the same ways, so they merge into one
//! node.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    Budget, Stop,
    frontier::Group,
    puzzle::{Constraint, Puzzle},
    ways::{Ways, dot},
};

/// `CHOOSE[cells][mines]`, for a group.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut entry = 0;
    while entry < 81 {
        let (cells, mines) = (entry / 9, entry % 9);
        if mines == 0 {
            table[cells][0] = 1.0;
        } else if cells > 0 {
            table[cells][mines] = table[cells - 1][mines - 1] + table[cells - 1][mines];
        }
        entry += 1;
    }
    table
};

struct Node {
    /// The most that each open clue still wants, in a slot of four bits, or in two for a large total.
    wants: u128,
    /// The fewest and the most mines laid on the way here.
    fewest: u32,
    most: u32,
    /// Where its counts start: one for each number of mines.
    start: usize,
}

impl Node {
    fn counts(&self) -> Range<usize> {
        self.start..self.start + (self.most - self.fewest) as usize + 1
    }
}

struct Edge {
    from: u32,
    to: u32,
    mines: u32,
    group: u32,
}

/// How far the sweep has come through a clue.
#[derive(Clone, Copy)]
struct Progress {
    /// What the cells that are still to come can add up to.
    room: u32,
    /// Its place in [`Node::wants`], once begun.
    shift: Option<u32>,
}

/// What one clue allows in a group.
#[derive(Clone, Copy, Default)]
struct Limit {
    shift: u32,
    mask: u32,
    /// The most that it may still want after the group.
    spare: u32,
    /// 1 if it counts the group's mines as two.
    doubles: u32,
}

/// A region that has been counted forwards.
pub struct Region<'a> {
    groups: &'a [Group],
    edges: Range<usize>,
    last: usize,
}

/// The nodes and counts of all the regions of one puzzle.
pub struct Sweep<'a> {
    puzzle: &'a Puzzle,
    progress: Vec<Progress>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The ways to reach each node, and the ways to finish the board from it.
    before: Vec<Ways>,
    after: Vec<Ways>,
    layer: FxHashMap<u128, u32>,
}

impl<'a> Sweep<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let progress = |clue: Constraint| {
            let room = match clue.weighs {
                true => clue.cells().map(|cell| puzzle.weight(clue, cell)).sum(),
                false => clue.len(),
            };
            Progress { room: room as u32, shift: None }
        };
        Self {
            puzzle,
            progress: puzzle.constraints().map(progress).collect(),
            nodes: Vec::with_capacity(256),
            edges: Vec::with_capacity(256),
            before: Vec::with_capacity(512),
            after: Vec::new(),
            layer: FxHashMap::default(),
        }
    }

    pub fn forward<'g>(
        &mut self,
        groups: &'g [Group],
        budget: &mut Budget,
    ) -> Result<Region<'g>, Stop> {
        let (first_edge, mut free_slots) = (self.edges.len(), u32::MAX);
        let mut layer = self.nodes.len()..self.nodes.len() + 1;
        self.nodes.push(Node { wants: 0, fewest: 0, most: 0, start: self.before.len() });
        self.before.push(Ways::ONE);
        for (number, &group) in (0..).zip(groups) {
            let edges = self.edges.len();
            self.branch(layer.clone(), number, group, &mut free_slots, budget)?;
            layer = layer.end..self.nodes.len();
            if layer.is_empty() {
                return Err(Stop::Impossible);
            }
            let mut end = self.before.len();
            for node in &mut self.nodes[layer.clone()] {
                node.start = end;
                end = node.counts().end;
            }
            budget.spend(end - self.before.len())?;
            self.before.resize(end, Ways::NONE);
            for edge in &self.edges[edges..] {
                let (from, to) = self.ends(edge);
                let choices = CHOOSE[group.len][edge.mines as usize];
                for (from, to) in from.zip(to..) {
                    let ways = self.before[from].times(choices);
                    self.before[to] += ways;
                }
            }
        }
        Ok(Region { groups, edges: first_edge..self.edges.len(), last: layer.start })
    }

    /// Adds the next layer: every number of mines in the group that its clues allow.
    fn branch(
        &mut self,
        layer: Range<usize>,
        number: u32,
        group: Group,
        free_slots: &mut u32,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let (mut fresh, mut one_each, mut finished) = (0_u128, 0_u128, 0);
        // A liar may end by wanting two, but not one.
        let (mut forbidden, mut kept) = (0_u128, u128::MAX);
        let (mut limits, mut count) = ([Limit::default(); 10], 0);
        for number in group.clues() {
            let (clue, progress) = (self.puzzle.constraint(number), &mut self.progress[number]);
            let (slots, mask) = if clue.most < 16 { (0b1, 15) } else { (0b11, 255) };
            let shift = match progress.shift {
                Some(shift) => shift,
                None => {
                    let fitting = *free_slots & *free_slots >> (slots / 2);
                    let slot = (fitting != 0).then(|| fitting.trailing_zeros());
                    let slot = slot.ok_or(Stop::OverBudget)?;
                    *free_slots &= !(slots << slot);
                    fresh |= (clue.most as u128) << (slot * 4);
                    *progress.shift.insert(slot * 4)
                }
            };
            let doubles = u32::from(clue.weighs && group.is_dark());
            progress.room -= (group.len as u32) << doubles;
            finished |= (u32::from(progress.room == 0) * slots) << (shift / 4);
            if clue.lies && progress.room == 0 {
                (forbidden, kept) = (forbidden | 1 << shift, kept & !(15 << shift));
            }
            one_each |= 1 << (shift + doubles);
            let spare = progress.room + 2 * u32::from(clue.lies);
            limits[count] = Limit { shift, mask, spare, doubles };
            count += 1;
        }
        *free_slots |= finished;
        self.layer.clear();
        for from in layer {
            let Node { wants, fewest, most, .. } = self.nodes[from];
            let wants = wants | fresh;
            let (mut low, mut high) = (0, group.len as u32);
            for &Limit { shift, mask, spare, doubles } in &limits[..count] {
                let wanted = (wants >> shift) as u32 & mask;
                low = low.max((wanted.saturating_sub(spare) + doubles) >> doubles);
                high = high.min(wanted >> doubles);
            }
            for mines in low..=high {
                budget.spend(4)?;
                let wants = wants - one_each * u128::from(mines);
                if wants & forbidden != 0 {
                    continue;
                }
                let wants = wants & kept;
                let to = *self.layer.entry(wants).or_insert_with(|| {
                    self.nodes.push(Node { wants, fewest: u32::MAX, most: 0, start: 0 });
                    self.nodes.len() as u32 - 1
                });
                let node = &mut self.nodes[to as usize];
                node.fewest = node.fewest.min(fewest + mines);
                node.most = node.most.max(most + mines);
                self.edges.push(Edge { from: from as u32, to, mines, group: number });
            }
        }
        Ok(())
    }

    /// The range of counts at an edge's source node, and the index at its target that the first is
    /// added to.
    fn ends(&self, edge: &Edge) -> (Range<usize>, usize) {
        let (from, to) = (&self.nodes[edge.from as usize], &self.nodes[edge.to as usize]);
        (from.counts(), to.start + (from.fewest + edge.mines - to.fewest) as usize)
    }

    /// The fewest mines that a region can hold, and its layouts by number of mines from there up.
    pub fn layouts(&self, region: &Region) -> (usize, &[Ways]) {
        let last = &self.nodes[region.last];
        (last.fewest as usize, &self.before[last.counts()])
    }

    /// Reports each group's chance of a mine. `outside` weighs each entry of [`Self::layouts`].
    pub fn backward(
        &mut self,
        region: &Region,
        outside: impl Fn(usize) -> Ways,
        mut report: impl FnMut(Group, f64),
    ) {
        self.after.resize(self.before.len(), Ways::NONE);
        for (extra, count) in self.nodes[region.last].counts().enumerate() {
            self.after[count] = outside(extra);
        }
        for edges in self.edges[region.edges.clone()].chunk_by(|a, b| a.group == b.group).rev() {
            let group = region.groups[edges[0].group as usize];
            let (mut mined, mut safe) = (Ways::NONE, Ways::NONE);
            for edge in edges {
                let ((from, to), mines) = (self.ends(edge), edge.mines as usize);
                let choices = CHOOSE[group.len][mines];
                let through = dot(&self.before[from.clone()], &self.after[to..]);
                mined += through.times(choices * mines as f64);
                safe += through.times(choices * (group.len - mines) as f64);
                for (from, to) in from.zip(to..) {
                    let ways = self.after[to].times(choices);
                    self.after[from] += ways;
                }
            }
            report(group, Ways::chance(mined, safe));
        }
    }
}
