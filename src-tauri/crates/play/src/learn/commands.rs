use ninelives_games::{Cell, Judged, Seed};
use serde::Deserialize;
use ts_rs::TS;

use super::{
    choice::{Wanted, daily_game},
    overview::Overview,
    schedule::{drop_all_due, file_mistakes},
};
use crate::{
    catalog::{self, Review},
    data::PlayerData,
    day::Day,
    error::Error,
    job::{Step, replies},
    study::{Drill, PuzzleScene, Run, Standing, Study},
    table::Player,
    task::Task,
};

/// The difficulty of a rush's first puzzle, and what each that is solved adds.
const RUSH_DIFFICULTY: (u32, u32) = (400, 50);

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum LearnCommand {
    Overview {
        game: String,
        today: Day,
    },
    /// The daily puzzle is of the day's own game, whichever is named.
    Begin {
        game: String,
        drill: Drill,
        today: Day,
    },
    /// A dig or a wall.
    Pick {
        cell: Cell,
    },
    Flag {
        cell: Cell,
    },
    /// Shows where to look, and then the answer.
    Hint,
    /// The puzzle after one that is over. Otherwise, or after the last, that one again.
    Next {
        today: Day,
    },
    /// Judges the game that is being watched. The mistakes of the player's own will come back.
    Review {
        today: Day,
    },
}

replies!(LearnReplies {
    overview: Overview,
    begin: PuzzleScene,
    pick: PuzzleScene,
    flag: PuzzleScene,
    hint: PuzzleScene,
    next: PuzzleScene,
    review: Vec<Judged>,
});

pub(crate) fn handle(command: LearnCommand, player: &mut Player) -> Result<Step<Player>, Error> {
    let Player { data, study, .. } = player;
    let study = study.as_mut().ok_or(Error::NoRound);
    Ok(Step::Reply(match command {
        LearnCommand::Overview { game, today } => {
            LearnReplies::overview(Overview::of(&game, today, data)?)
        }
        LearnCommand::Begin { game, drill, today } => {
            let game = if drill == Drill::Daily { daily_game(today) } else { &game };
            return deal(Run::new(data.draw_id(), catalog::find(game)?.id(), drill, today), data);
        }
        LearnCommand::Pick { cell } => {
            LearnReplies::pick(study?.play(cell, false, data)?.scene(data))
        }
        LearnCommand::Flag { cell } => {
            LearnReplies::flag(study?.play(cell, true, data)?.scene(data))
        }
        LearnCommand::Hint => LearnReplies::hint(study?.help(data).scene(data)),
        LearnCommand::Next { today } => {
            let study = study?;
            let scene = study.scene(data);
            if study.is_over(data) && !scene.is_last {
                return deal(study.run.clone().on(today), data);
            }
            LearnReplies::next(scene)
        }
        LearnCommand::Review { today } => return review(today, player),
    }))
}

fn deal(run: Run, data: &mut PlayerData) -> Result<Step<Player>, Error> {
    let (teacher, seed) = (catalog::teacher(run.game)?, Seed(data.random.word()));
    let standing = Standing::of(run.game, data);
    let wanted = match run.drill.clone() {
        Drill::Lesson { id } => Wanted::Lesson { id, seed },
        Drill::Puzzles { theme } => Wanted::Near { difficulty: standing.rating(), theme, seed },
        Drill::Rush => {
            let difficulty = RUSH_DIFFICULTY.0 + RUSH_DIFFICULTY.1 * run.count as u32;
            Wanted::Near { difficulty, theme: None, seed }
        }
        Drill::Daily => Wanted::Daily(run.today),
        Drill::Practice => {
            let due = standing.due(run.today).into_iter();
            Wanted::Again(due.map(|(position, tries)| (position.to_owned(), tries)).collect())
        }
        Drill::Mistake { position } => Wanted::AsItWas(position),
    };
    Ok(Step::job(
        move || Ok(wanted.make(teacher)),
        |made, Player { data, study, .. }: &mut Player| {
            if made.is_none() && run.drill == Drill::Practice {
                drop_all_due(&run, data);
            }
            let (puzzle, card) = made.ok_or(Error::NoPuzzle)?;
            Ok(LearnReplies::begin(study.insert(Study::new(run, puzzle, card, data)).scene(data)))
        },
    ))
}

fn review(today: Day, player: &Player) -> Result<Step<Player>, Error> {
    let replay = player.watched.as_ref().ok_or(Error::NoRound)?;
    let (game, is_own) = (replay.game.id(), replay.own);
    let board = replay.game.board(&replay.record);
    Ok(Step::task(Task::review(game, replay.record.clone()), move |review, player: &mut Player| {
        let review: Review = serde_json::from_value(review)?;
        player.data.note_help(board);
        if is_own {
            file_mistakes(&review, game, today, &mut player.data);
        }
        Ok(LearnReplies::review(review.moves))
    }))
}
