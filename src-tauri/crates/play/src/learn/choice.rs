//! Which puzzle comes next.

use ninelives_games::{Puzzle, Random, Seed, Teacher};

use crate::{catalog::DAILY_PUZZLES, day::Day};

/// How far from the rating a puzzle's theme may be aimed.
const SPREAD: usize = 250;
/// Of so many puzzles of a theme, the one nearest to the aim is taken.
const CANDIDATES: usize = 3;

/// All that making a puzzle needs, so that it can be done without holding the app.
pub(super) enum Wanted {
    Lesson {
        id: String,
        seed: Seed,
    },
    /// Near a difficulty, in the theme if one is given.
    Near {
        difficulty: u32,
        theme: Option<String>,
        seed: Seed,
    },
    Daily(Day),
    /// The first of these positions that can be solved, turned a further time for each earlier try.
    Again(Vec<(String, usize)>),
    AsItWas(String),
}

/// A puzzle, and the position under which it is scheduled.
pub(super) type Made = (Puzzle, String);

impl Wanted {
    pub fn make(self, teacher: &dyn Teacher) -> Option<Made> {
        let puzzle = match self {
            Self::Lesson { id, seed } => teacher.lesson(&id, &mut Random::new(seed)),
            Self::Near { difficulty, theme, seed } => near(teacher, difficulty, theme, seed),
            Self::Daily(day) => {
                let (themes, random) = (teacher.themes(), &mut Random::new(day.seed()));
                // Not the first theme, which takes no thought.
                teacher.puzzle(themes[1 + random.below(themes.len() - 1)].id, random)
            }
            Self::AsItWas(position) => teacher.read(&position).ok(),
            Self::Again(due) => {
                return due.into_iter().find_map(|it| again(teacher, it));
            }
        };
        puzzle.map(|puzzle| (puzzle.clone(), puzzle.position))
    }
}

pub(super) fn daily_game(day: Day) -> &'static str {
    DAILY_PUZZLES[(day.ordinal() % DAILY_PUZZLES.len() as u64) as usize]
}

fn near(
    teacher: &dyn Teacher,
    difficulty: u32,
    theme: Option<String>,
    seed: Seed,
) -> Option<Puzzle> {
    let random = &mut Random::new(seed);
    // A theme's usual puzzle is some way above its plainest, so the aim is mostly below.
    let aim = (difficulty + random.below(2 * SPREAD) as u32).saturating_sub(SPREAD as u32 + 75);
    let nearest = teacher.themes().into_iter().min_by_key(|it| it.difficulty.abs_diff(aim))?;
    let theme = theme.as_deref().unwrap_or(nearest.id);
    let candidates = (0..CANDIDATES).filter_map(|_| teacher.puzzle(theme, random));
    candidates.min_by_key(|puzzle| puzzle.difficulty.abs_diff(difficulty))
}

/// A cat with a rule breaks ties by direction, so a mirror image may have no answer.
fn again(teacher: &dyn Teacher, (position, tries): (String, usize)) -> Option<Made> {
    let turned = teacher.turned(&position);
    let turned = turned.iter().cycle().skip(tries).take(1);
    let puzzle = turned.chain([&position]).find_map(|it| teacher.read(it).ok())?;
    Some((puzzle, position))
}
