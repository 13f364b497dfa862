use ninelives_games::mines::Answer;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    achievements::Achievement,
    calendar::Calendar,
    journey::{Journey, JourneyStop},
    rewards::{self, Look, Milestones, Reward},
    standing::Standing,
    statistics::Statistics,
};
use crate::{
    app_state::AppState,
    catalog,
    challenge::Comparison,
    day::{Day, Period},
    error::Error,
    job::{Step, replies},
    opening::{self, Opened},
    record::Id,
    replay::{self, Frame},
    results::{HistoryFilter, HistoryPage, comparisons},
};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum ProgressCommand {
    Statistics,
    /// At most 200 games.
    History {
        #[ts(optional)]
        game: Option<String>,
        #[ts(optional)]
        only: Option<HistoryFilter>,
        skip: usize,
        take: usize,
    },
    Achievements,
    /// The achievements that the game on a table has just earned.
    Earned {
        game: String,
    },
    /// The looks and the chapter that the game on a table has just unlocked or finished.
    Milestones {
        game: String,
    },
    /// A game's numbered levels.
    Journey {
        game: String,
    },
    Looks,
    /// The award or look that is nearest to being earned.
    Nearest,
    /// The month that `chosen` is in.
    Calendar {
        today: Day,
        chosen: Day,
    },
    /// Puts a day's board or a week's special on its table.
    Daily {
        game: String,
        day: Period,
    },
    Watch {
        id: Id,
        /// Shows a friend's run that it was compared with. That is help on its board.
        #[ts(optional)]
        theirs: Option<Id>,
    },
    /// How a finished game stands against each friend's run.
    Comparisons {
        id: Id,
    },
    /// Shows the replay at `step`, or else at `ms`. Both are clamped to its length.
    Seek {
        replay: Id,
        #[ts(optional)]
        step: Option<f64>,
        #[ts(optional)]
        ms: Option<f64>,
    },
    /// Asks about the position that a replay shows, or about its whole game. Only for a hidden board.
    Ask {
        replay: Id,
        #[ts(type = "unknown")]
        question: Value,
        whole: bool,
    },
    /// Puts the watched position on its table as a new, assisted game.
    PlayOn {
        replay: Id,
        /// Plays on even though no later try at that daily or challenge will count.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        anyway: bool,
    },
}

replies!(ProgressReplies {
    statistics: Statistics,
    history: HistoryPage,
    achievements: Vec<Achievement>,
    earned: Vec<Achievement>,
    milestones: Milestones,
    journey: Vec<JourneyStop>,
    looks: Vec<Look>,
    nearest: Option<Reward>,
    calendar: Calendar,
    daily: Opened,
    watch: Frame,
    comparisons: Vec<Comparison>,
    seek: Frame,
    ask: Answer,
    play_on: Opened,
});

pub(crate) fn handle(
    command: ProgressCommand,
    app: &mut AppState,
) -> Result<Step<AppState>, Error> {
    Ok(Step::Reply(match command {
        ProgressCommand::Statistics => ProgressReplies::statistics(Statistics::of(&app.data)),
        ProgressCommand::Journey { game } => {
            let journey = Journey::of(catalog::find(&game)?, &Standing::of(&app.data), &app.data);
            ProgressReplies::journey(journey.stops())
        }
        ProgressCommand::History { game, only, skip, take } => {
            let game = game.as_deref().map(catalog::find).transpose()?;
            ProgressReplies::history(HistoryPage::of(&app.data, game, only, skip, take))
        }
        ProgressCommand::Achievements => {
            ProgressReplies::achievements(Achievement::all(&Standing::of(&app.data), &app.data))
        }
        ProgressCommand::Earned { game } => {
            let (table, data) = app.table(&game)?;
            ProgressReplies::earned(Achievement::owed_to(&table.seat()?.round.id, data))
        }
        ProgressCommand::Milestones { game } => {
            let (table, data) = app.table(&game)?;
            ProgressReplies::milestones(Milestones::of(table.game, &table.seat()?.round.id, data))
        }
        ProgressCommand::Looks => {
            ProgressReplies::looks(rewards::looks(&Standing::of(&app.data), &app.data))
        }
        ProgressCommand::Nearest => ProgressReplies::nearest(Reward::nearest(&app.data)),
        ProgressCommand::Calendar { today, chosen } => {
            ProgressReplies::calendar(Calendar::of(app, today, chosen))
        }
        ProgressCommand::Daily { game, day } => return opening::daily(&game, day, app),
        ProgressCommand::Watch { id, theirs } => {
            let load = replay::from_history(&id, theirs, &mut app.data)?;
            let finish = |replay, app: &mut AppState| Ok(ProgressReplies::watch(app.watch(replay)));
            return Ok(Step::job(load, finish));
        }
        ProgressCommand::Comparisons { id } => {
            let line = app.data.history.find(&id).ok_or(Error::NotFound)?;
            ProgressReplies::comparisons(comparisons(line, &app.data))
        }
        ProgressCommand::Seek { replay, step, ms } => {
            let replay = app.replays.get(&replay)?;
            replay.seek_near(step, ms)?;
            ProgressReplies::seek(replay.frame(&app.data))
        }
        ProgressCommand::Ask { replay, question, whole } => {
            let task = app.replays.get(&replay)?.ask(question, whole)?;
            return Ok(Step::task(task, |answer, _| Ok(answer)));
        }
        ProgressCommand::PlayOn { replay, anyway } => {
            let replay = app.replays.get(&replay)?;
            let (game, record) = (replay.game.id(), replay.play_on(anyway, &app.data)?);
            app.open_board(game, record)?;
            ProgressReplies::play_on(Opened::Table { game })
        }
    }))
}
