use ninelives_games::{Cell, Judged, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{
    choice::{Wanted, daily_game},
    overview::Overview,
    schedule::{drop_all_due, file_mistakes},
};
use crate::{
    app_state::AppState,
    catalog::{self, PRACTISED, Review},
    data::PlayerData,
    day::Day,
    error::Error,
    job::{Step, replies},
    record::Id,
    study::{Drill, DrillRun, Proficiency, PuzzleScene, Study},
    task::Task,
};

/// The difficulty of a rush's first puzzle, and the increase for each one solved.
const RUSH_DIFFICULTY: (u32, u32) = (400, 50);

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum LearnCommand {
    Overview {
        game: String,
        today: Day,
    },
    /// For the daily puzzle `game` is ignored, since the day decides it.
    Begin {
        game: String,
        drill: Drill,
        today: Day,
    },
    /// A dig or a wall.
    Pick {
        puzzle: Id,
        cell: Cell,
    },
    Flag {
        puzzle: Id,
        cell: Cell,
    },
    /// Shows where to look, and then the answer.
    Hint {
        puzzle: Id,
    },
    /// Deals the next puzzle. If this one is not over, or is the last, it is returned again.
    Next {
        puzzle: Id,
        today: Day,
    },
    /// Judges one part of a replay, from move `from`. The page asks for each part in turn. After the
    /// last, the mistakes in the player's own game are scheduled for practice.
    Review {
        replay: Id,
        from: usize,
        today: Day,
    },
}

#[derive(Serialize, TS)]
struct ReviewPart {
    moves: Vec<Judged>,
    /// Where the next part begins, unless this is the last.
    next: Option<usize>,
}

replies!(LearnReplies {
    overview: Overview,
    begin: PuzzleScene,
    pick: PuzzleScene,
    flag: PuzzleScene,
    hint: PuzzleScene,
    next: PuzzleScene,
    review: ReviewPart,
});

pub(crate) fn handle(command: LearnCommand, app: &mut AppState) -> Result<Step<AppState>, Error> {
    let AppState { data, puzzles, .. } = app;
    Ok(Step::Reply(match command {
        LearnCommand::Overview { game, today } => {
            LearnReplies::overview(Overview::of(&game, today, data)?)
        }
        LearnCommand::Begin { game, drill, today } => {
            let game = if drill == Drill::Daily { daily_game(today) } else { &game };
            return deal(
                DrillRun::new(data.draw_id(), catalog::find(game)?.id(), drill, today),
                data,
            );
        }
        LearnCommand::Pick { puzzle, cell } => {
            let study = puzzles.get(&puzzle)?;
            if study.play(cell, false, data)? {
                return refute(study, cell);
            }
            LearnReplies::pick(study.scene(data))
        }
        LearnCommand::Flag { puzzle, cell } => {
            let study = puzzles.get(&puzzle)?;
            study.play(cell, true, data)?;
            LearnReplies::flag(study.scene(data))
        }
        LearnCommand::Hint { puzzle } => {
            LearnReplies::hint(puzzles.get(&puzzle)?.help(data).scene(data))
        }
        LearnCommand::Next { puzzle, today } => {
            let study = puzzles.get(&puzzle)?;
            let scene = study.scene(data);
            if study.is_over(data) && !scene.is_last {
                return deal(study.run.clone().on(today), data);
            }
            LearnReplies::next(scene)
        }
        LearnCommand::Review { replay, from, today } => return review(replay, from, today, app),
    }))
}

fn refute(study: &Study, wrong: Cell) -> Result<Step<AppState>, Error> {
    let (teacher, id) = (catalog::teacher(study.run.game)?, study.run.id.clone());
    let position = study.position().to_owned();
    Ok(Step::job(
        move || Ok(teacher.refutation(&position, wrong)),
        move |refutation, AppState { data, puzzles, .. }: &mut AppState| {
            let study = puzzles.get(&id)?;
            study.refutation = refutation;
            Ok(LearnReplies::pick(study.scene(data)))
        },
    ))
}

fn deal(run: DrillRun, data: &mut PlayerData) -> Result<Step<AppState>, Error> {
    let (teacher, seed) = (catalog::teacher(run.game)?, Seed(data.random.word()));
    let proficiency = Proficiency::of(run.game, data);
    let wanted = match run.drill.clone() {
        Drill::Lesson { id } => Wanted::Lesson { id, seed },
        Drill::Puzzles { theme } => Wanted::Near { difficulty: proficiency.rating(), theme, seed },
        Drill::Rush => {
            let difficulty = RUSH_DIFFICULTY.0 + RUSH_DIFFICULTY.1 * run.count as u32;
            Wanted::Near { difficulty, theme: None, seed }
        }
        Drill::Daily => Wanted::Daily(run.today),
        Drill::Practice => {
            let due = proficiency.due(run.today).into_iter();
            Wanted::Again(due.map(|(position, tries)| (position.to_owned(), tries)).collect())
        }
        Drill::Mistake { position, .. } => Wanted::AsItWas(position),
    };
    let drill = run.drill.clone();
    let refute_mistake = move || match drill {
        Drill::Mistake { position, played: Some(cell) } => teacher.refutation(&position, cell),
        _ => Value::Null,
    };
    Ok(Step::job(
        move || Ok((wanted.make(teacher), refute_mistake())),
        |(made, mistake): (Option<_>, _), AppState { data, puzzles, .. }: &mut AppState| {
            if made.is_none() && run.drill == Drill::Practice {
                drop_all_due(&run, data);
            }
            let (puzzle, card) = made.ok_or(Error::NoPuzzle)?;
            let study = puzzles.put(run.id.clone(), Study::new(run, puzzle, card, data));
            study.mistake = mistake;
            Ok(LearnReplies::begin(study.scene(data)))
        },
    ))
}

fn review(id: Id, from: usize, today: Day, app: &mut AppState) -> Result<Step<AppState>, Error> {
    let replay = app.replays.get(&id)?;
    let task = Task::review(replay.game.id(), replay.record.clone(), from);
    Ok(Step::task(task, move |review, AppState { data, replays, .. }: &mut AppState| {
        let (Review { moves, next, to_practise }, replay) =
            (serde_json::from_value(review)?, replays.get(&id)?);
        data.note_help(replay.game.board(&replay.record));
        let earlier = if from == 0 { &[] } else { &replay.to_practise[..] };
        replay.to_practise = to_practise.iter().chain(earlier).take(PRACTISED).cloned().collect();
        if replay.own && next.is_none() {
            file_mistakes(&replay.to_practise, replay.game.id(), today, data);
        }
        Ok(LearnReplies::review(ReviewPart { moves, next }))
    }))
}
