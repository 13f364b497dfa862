//! The current puzzle. Only its attempts are stored.

use ninelives_games::{Cell, Goal, Puzzle, RuleError};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    proficiency::Proficiency,
    run::{Drill, DrillRun, LESSON_BOARDS},
};
use crate::{
    catalog::MAX_POSITION_BYTES,
    data::{Attempt, AttemptKind, Fill, PlayerData},
    error::Error,
    record::Id,
};

/// How much help has been shown. A miss or a hint moves to the next stage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PuzzleStage")]
enum Stage {
    Unaided,
    /// The player is shown where to look.
    Aided,
    /// The player has found the answers, with that help or without.
    Found,
    Shown,
}

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum Disproved {
    DugMine,
    FlaggedSafe,
}

pub(crate) struct Study {
    pub run: DrillRun,
    puzzle: Puzzle,
    /// The position as the schedule has it. The puzzle may be a mirror image of this.
    card: String,
    stage: Stage,
    /// Whether it was solved unaided. The first miss or hint decides.
    solved: Option<bool>,
    picked: Vec<Cell>,
    flagged: Vec<Cell>,
    /// Each wrong move, and whether it was a flag.
    missed: Vec<(Cell, bool)>,
    rating_before: u32,
    /// Shows why the last wrong move fails.
    pub refutation: Value,
    /// The same for the mistake that this position comes from.
    pub mistake: Value,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleScene {
    /// Names the run of puzzles in later requests.
    puzzle: Id,
    game: &'static str,
    drill: Drill,
    #[ts(type = "unknown")]
    board: Value,
    goal: Goal,
    stage: Stage,
    solved: Option<bool>,
    /// The right moves so far, and the wrong ones.
    picked: Vec<Cell>,
    flagged: Vec<Cell>,
    wrong: Vec<Cell>,
    /// The last wrong move dug a proved mine, or flagged a cell that is proved safe.
    disproved: Option<Disproved>,
    #[ts(type = "unknown")]
    refutation: Value,
    /// Why the move fails that was made here in a game.
    #[ts(type = "unknown")]
    mistake: Value,
    /// It opens a lesson, with its answer shown.
    is_example: bool,
    /// How many answers are still to be found.
    left: usize,
    /// A cell to have in view, on a board too large for the screen.
    focus: Option<Cell>,
    /// This and `look` are held back while the player is unaided.
    theme: Option<&'static str>,
    look: Vec<Cell>,
    /// This, `why` and `difficulty` are held back until it is over.
    answers: Vec<Cell>,
    #[ts(type = "unknown")]
    why: Value,
    difficulty: Option<u32>,
    count: usize,
    /// What `count` must reach in a lesson, and how many positions are still due in practice.
    target: usize,
    /// In a rush.
    misses_left: usize,
    left_ms: u64,
    best_rush: usize,
    rating: u32,
    rating_change: i32,
    comes_back: bool,
    /// In a lesson, the first later lesson that has not been passed.
    next_lesson: Option<&'static str>,
    /// No puzzle follows.
    pub is_last: bool,
}

impl Study {
    pub fn new(mut run: DrillRun, puzzle: Puzzle, card: String, data: &PlayerData) -> Self {
        run.began_ms.get_or_insert(data.now.steady_ms);
        let (picked, flagged, missed) = Default::default();
        let rating_before = Proficiency::of(run.game, data).rating();
        Self {
            stage: if run.is_example { Stage::Shown } else { Stage::Unaided },
            run,
            puzzle,
            card,
            solved: None,
            picked,
            flagged,
            missed,
            rating_before,
            refutation: Value::Null,
            mistake: Value::Null,
        }
    }

    pub fn is_over(&self, data: &PlayerData) -> bool {
        matches!(self.stage, Stage::Found | Stage::Shown) || self.run.is_rush_over(data)
    }

    pub fn position(&self) -> &str {
        &self.puzzle.position
    }

    /// Judges a dig, a wall or a flag, and returns whether it was wrong. One that comes too late changes
    /// nothing.
    pub fn play(&mut self, cell: Cell, flag: bool, data: &mut PlayerData) -> Result<bool, Error> {
        let is_repeated = [&self.picked, &self.flagged].iter().any(|it| it.contains(&cell))
            || self.missed.contains(&(cell, flag));
        if self.is_over(data) {
            return Ok(false);
        }
        if is_repeated || !self.puzzle.choices.contains(&cell) {
            return Err(RuleError::NoEffect { cell }.into());
        }
        match flag {
            true if self.puzzle.flags.contains(&cell) => self.flagged.push(cell),
            false if self.puzzle.picks.contains(&cell) => self.picked.push(cell),
            _ => {
                self.missed.push((cell, flag));
                self.help(data);
            }
        }
        if self.left() == 0 {
            self.stage = Stage::Found;
            self.decide(true, data);
        }
        Ok(self.missed.last() == Some(&(cell, flag)))
    }

    /// Moves to the next stage of help. A rush goes straight to the answer.
    pub fn help(&mut self, data: &mut PlayerData) -> &Self {
        if !self.is_over(data) {
            let tries_again = self.stage == Stage::Unaided && self.run.drill != Drill::Rush;
            self.stage = if tries_again { Stage::Aided } else { Stage::Shown };
            self.decide(false, data);
        }
        self
    }

    fn left(&self) -> usize {
        let found = if self.puzzle.goal == Goal::AllMines { &self.flagged } else { &self.picked };
        self.puzzle.needs().saturating_sub(found.len())
    }

    /// Records the attempt, unless that has been done.
    fn decide(&mut self, solved: bool, data: &mut PlayerData) {
        if self.solved.is_some() {
            return;
        }
        self.solved = Some(solved);
        let (run, mut theme) = (&mut self.run, self.puzzle.theme);
        run.add(solved);
        let is_tried = || Proficiency::of(run.game, data).dailies.contains_key(&run.today);
        let kind = match &run.drill {
            Drill::Lesson { id } if run.count == LESSON_BOARDS => {
                theme = id;
                AttemptKind::Lesson
            }
            Drill::Puzzles { .. } => AttemptKind::Puzzle,
            Drill::Daily if !is_tried() => AttemptKind::Daily,
            Drill::Rush => AttemptKind::Rush,
            Drill::Practice => AttemptKind::Practice,
            // A mistake is not recorded here, since the review has already scheduled it.
            Drill::Lesson { .. } | Drill::Daily | Drill::Mistake { .. } => return,
        };
        let comes_back = !solved || kind == AttemptKind::Practice;
        let attempt = Attempt {
            at_ms: data.time_of_attempt(),
            id: data.draw_id(),
            day: run.today,
            game: run.game.to_owned(),
            kind,
            theme: theme.to_owned(),
            difficulty: self.puzzle.difficulty,
            solved,
            position: Some(self.card.clone())
                .filter(|it| comes_back && it.len() <= MAX_POSITION_BYTES),
            rush: (kind == AttemptKind::Rush).then(|| run.id.clone()),
        };
        data.add_attempt(attempt, Fill::Small);
    }

    pub fn scene(&self, data: &PlayerData) -> PuzzleScene {
        let (Self { run, puzzle, .. }, proficiency) = (self, Proficiency::of(self.run.game, data));
        let (is_over, is_aided) = (self.is_over(data), self.stage != Stage::Unaided);
        let shown = |cells: &[Cell], is_shown| if is_shown { cells.to_vec() } else { Vec::new() };
        let due = proficiency.due(run.today).len();
        let disproved = match self.missed.last() {
            Some((cell, false)) if puzzle.flags.contains(cell) => Some(Disproved::DugMine),
            Some((cell, true))
                if puzzle.goal.digs_only_safe_cells() && puzzle.picks.contains(cell) =>
            {
                Some(Disproved::FlaggedSafe)
            }
            _ => None,
        };
        PuzzleScene {
            puzzle: run.id.clone(),
            disproved,
            refutation: self.refutation.clone(),
            mistake: self.mistake.clone(),
            is_example: run.is_example,
            game: run.game,
            drill: run.drill.clone(),
            board: puzzle.board.clone(),
            goal: puzzle.goal,
            stage: if is_over && self.stage != Stage::Found { Stage::Shown } else { self.stage },
            solved: self.solved,
            picked: self.picked.clone(),
            flagged: self.flagged.clone(),
            wrong: self.missed.iter().map(|&(cell, _)| cell).collect(),
            left: self.left(),
            focus: puzzle.look.first().copied().filter(|_| puzzle.goal == Goal::OneSafe),
            theme: (is_aided || is_over).then_some(puzzle.theme),
            look: shown(&puzzle.look, is_aided),
            answers: shown(puzzle.answers(), is_over),
            why: if is_over { puzzle.why.clone() } else { Value::Null },
            difficulty: is_over.then_some(puzzle.difficulty),
            count: run.count,
            target: if run.drill == Drill::Practice { due } else { LESSON_BOARDS },
            misses_left: run.misses_left(),
            left_ms: run.left_ms(data),
            best_rush: proficiency.best_rush(),
            rating: proficiency.rating(),
            rating_change: proficiency.rating() as i32 - self.rating_before as i32,
            comes_back: self.solved == Some(false) && proficiency.is_scheduled(&self.card),
            next_lesson: run.next_lesson(&proficiency),
            is_last: match run.drill {
                Drill::Lesson { .. } => run.count >= LESSON_BOARDS,
                Drill::Puzzles { .. } => false,
                Drill::Rush => run.is_rush_over(data),
                Drill::Practice => due == 0,
                Drill::Daily | Drill::Mistake { .. } => true,
            },
        }
    }
}
