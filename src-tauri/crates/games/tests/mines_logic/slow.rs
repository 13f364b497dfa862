//! Minesweeper by trying every case.

use ninelives_games::{
    Cell, Size,
    mines::{Grade, Layout},
};

/// These cells hold exactly this many mines.
pub type Rule = (Vec<usize>, usize);
/// For each cell, whether it is a mine, if that is known.
pub type Facts = Vec<Option<bool>>;

/// Whether the rules that the facts touch can all be met.
fn can_be_met(rules: &[Rule], facts: &mut Facts, touched: &mut Vec<usize>) -> bool {
    let mut tightest: Option<Vec<usize>> = None;
    for (cells, mines) in
        rules.iter().filter(|rule| touched.iter().any(|cell| rule.0.contains(cell)))
    {
        let free: Vec<usize> =
            cells.iter().copied().filter(|&cell| facts[cell].is_none()).collect();
        let laid = cells.iter().filter(|&&cell| facts[cell] == Some(true)).count();
        if !(laid..=laid + free.len()).contains(mines) {
            return false;
        }
        if !free.is_empty() && tightest.as_ref().is_none_or(|best| free.len() < best.len()) {
            tightest = Some(free);
        }
    }
    tightest.is_none_or(|free| {
        [true, false].into_iter().any(|mine| can_hold(rules, facts, touched, free[0], mine))
    })
}

fn can_hold(
    rules: &[Rule],
    facts: &mut Facts,
    touched: &mut Vec<usize>,
    cell: usize,
    mine: bool,
) -> bool {
    facts[cell] = Some(mine);
    touched.push(cell);
    let can = can_be_met(rules, facts, touched);
    touched.pop();
    facts[cell] = None;
    can
}

pub fn proves(rules: &[Rule], facts: &Facts, cell: usize, mine: bool) -> bool {
    !can_hold(rules, &mut facts.clone(), &mut Vec::new(), cell, !mine)
}

/// What the player sees.
pub struct Seen {
    pub size: Size,
    pub mines: usize,
    pub numbers: Vec<Option<usize>>,
}

impl Seen {
    pub fn read(rows: &[String], mines: usize) -> Self {
        let numbers =
            rows.concat().chars().map(|symbol| Some(symbol.to_digit(10)? as usize)).collect();
        Self { size: Size::new(rows.len(), rows[0].len()), mines, numbers }
    }

    /// Only that open cells are safe.
    pub fn facts(&self) -> Facts {
        self.numbers.iter().map(|number| number.map(|_| false)).collect()
    }

    pub fn rule(&self, cell: usize) -> Option<Rule> {
        Some((self.size.around(cell).collect(), self.numbers[cell]?))
    }

    pub fn total(&self) -> Rule {
        ((0..self.size.area()).collect(), self.mines)
    }

    pub fn rules(&self, facts: &Facts) -> Vec<Rule> {
        let rules = (0..self.size.area()).filter_map(|cell| self.rule(cell));
        rules.filter(|rule| rule.0.iter().any(|&cell| facts[cell].is_none())).collect()
    }

    /// The sets of rules that reasoning of a grade may use at once. The mine count joins the
    /// numbers only on a small board, where every layout can be tried.
    pub fn arguments(&self, facts: &Facts, grade: Grade) -> Vec<Vec<Rule>> {
        let rules = self.rules(facts);
        match grade {
            Grade::Easy => rules.into_iter().map(|rule| vec![rule]).collect(),
            Grade::Tricky => (0..rules.len())
                .flat_map(|a| (0..a).map(move |b| (a, b)))
                .filter(|&(a, b)| rules[a].0.iter().any(|cell| rules[b].0.contains(cell)))
                .map(|(a, b)| vec![rules[a].clone(), rules[b].clone()])
                .collect(),
            Grade::Hard if self.size.area() <= 30 => vec![[rules, vec![self.total()]].concat()],
            Grade::Hard => vec![rules, vec![self.total()]],
        }
    }

    pub fn certain(&self, facts: &Facts, grade: Grade) -> Vec<(usize, bool)> {
        let mut certain = Vec::new();
        for rules in self.arguments(facts, grade) {
            let mut cells: Vec<usize> = rules.iter().flat_map(|rule| rule.0.clone()).collect();
            cells.retain(|&cell| facts[cell].is_none());
            cells.sort_unstable();
            cells.dedup();
            let claims = cells.into_iter().flat_map(|cell| [(cell, true), (cell, false)]);
            certain.extend(claims.filter(|&(cell, mine)| proves(&rules, facts, cell, mine)));
        }
        certain
    }
}

/// The hardest reasoning that a layout needs, or `None` if it needs a guess.
pub fn grade(layout: &Layout, first: Cell) -> Option<Grade> {
    let size = layout.size();
    let mined: Vec<bool> = layout.rows().concat().chars().map(|symbol| symbol == '*').collect();
    let mut seen = Seen { size, mines: layout.mines(), numbers: vec![None; size.area()] };
    let mut facts = seen.facts();
    let (mut hardest, mut certain) = (Grade::Easy, vec![(size.index(first), false)]);
    loop {
        for (cell, mine) in certain {
            assert_eq!(mined[cell], mine);
            facts[cell] = Some(mine);
            seen.numbers[cell] =
                (!mine).then(|| size.around(cell).filter(|&near| mined[near]).count());
        }
        if seen.numbers.iter().flatten().count() + seen.mines == size.area() {
            return Some(hardest);
        }
        if facts.iter().filter(|&&fact| fact == Some(true)).count() == seen.mines {
            return Some(hardest);
        }
        let mut steps = Grade::ALL.into_iter().map(|grade| (grade, seen.certain(&facts, grade)));
        let step = steps.find(|(_, certain)| !certain.is_empty())?;
        (hardest, certain) = (hardest.max(step.0), step.1);
    }
}
