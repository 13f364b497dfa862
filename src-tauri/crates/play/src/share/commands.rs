use ninelives_games::cat::levels::Level;
use serde::Deserialize;
use ts_rs::TS;

use super::{challenge::Sent, code::ShareCode, content::Content};
use crate::{
    cat_levels, catalog,
    data::{Delay, Slot},
    day::Day,
    error::Error,
    job::{Step, replies},
    progress::Opened,
    record::{Id, Record},
    table::{Player, Replay},
};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum ShareCommand {
    #[serde(rename_all = "camelCase")]
    Share {
        subject: Subject,
        /// Where the web app is. Without it, a link opens only where the app is installed.
        web_address: Option<String>,
    },
    Redeem {
        text: String,
        /// Opens a replay even if it gives away a daily board that is still to be played, and a
        /// challenge's board even if it has been played.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        anyway: bool,
        /// Shows a challenge's run, as if it were a replay.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        watch: bool,
    },
}

replies!(ShareReplies { share: ShareCode, redeem: Opened });

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Subject {
    Board {
        game: String,
    },
    Replay {
        game: String,
    },
    WatchedBoard,
    WatchedReplay,
    Level {
        level: Level,
    },
    /// A game in the history, signed with a name.
    Challenge {
        id: Id,
        name: String,
    },
}

pub(crate) fn handle(command: ShareCommand, player: &mut Player) -> Result<Step<Player>, Error> {
    match command {
        ShareCommand::Share { subject, web_address } => share(subject, web_address, player),
        ShareCommand::Redeem { text, anyway, watch } => {
            let unix_ms = player.data.now.unix_ms;
            let read = move || {
                let content = match Content::read(&text)? {
                    Content::Challenge(sent) if watch => {
                        let run = sent.challenge.run(&sent.board).ok_or(Error::NotFound)?;
                        Content::Replay(Box::new(Replay::new(sent.game, run, None, false)?))
                    }
                    content => content,
                };
                Ok((current_daily(&content, unix_ms), content))
            };
            Ok(Step::job(read, move |(daily, content), player| {
                open(content, daily, anyway, player).map(ShareReplies::redeem)
            }))
        }
    }
}

fn share(
    subject: Subject,
    web_address: Option<String>,
    player: &mut Player,
) -> Result<Step<Player>, Error> {
    let reply = |code, _: &mut Player| Ok(ShareReplies::share(code));
    let write = match subject {
        Subject::Board { .. } | Subject::WatchedBoard => ShareCode::of_board,
        _ => ShareCode::of_replay,
    };
    let (game, record) = match subject {
        Subject::Level { level } => {
            return Ok(Step::job(
                move || ShareCode::of_level(&level, web_address.as_deref()),
                reply,
            ));
        }
        Subject::Challenge { id, name } => {
            let data = &player.data;
            let sent = Sent::of(data.history.find(&id).ok_or(Error::NotFound)?, &name, data)?;
            return Ok(Step::job(
                move || ShareCode::of_challenge(&sent, web_address.as_deref()),
                reply,
            ));
        }
        Subject::Board { game } | Subject::Replay { game } => {
            let (table, data) = player.table(&game)?;
            (table.game, table.seat()?.round.record(data.now))
        }
        Subject::WatchedBoard | Subject::WatchedReplay => {
            let replay = player.watched.as_ref().ok_or(Error::NoRound)?;
            (replay.game, replay.record.clone())
        }
    };
    Ok(Step::job(move || write(game, record, web_address.as_deref()), reply))
}

/// The daily that a code's board is, if its day is not over. A code does not say so itself.
fn current_daily(content: &Content, unix_ms: u64) -> Option<Record> {
    let (game, record) = match content {
        Content::Board(game, record) => (catalog::find(game).ok()?, &**record),
        Content::Replay(replay) => (replay.game, &replay.record),
        Content::Challenge(sent) => (sent.game, &sent.board),
        Content::Level(_) => return None,
    };
    let mut dailies = Day::all_at(unix_ms).filter_map(|day| day.deal(game).ok());
    dailies.find(|daily| game.board(daily) == game.board(record))
}

fn open(
    content: Content,
    daily: Option<Record>,
    anyway: bool,
    player: &mut Player,
) -> Result<Opened, Error> {
    let data = &mut player.data;
    let (game, record) = match content {
        // As an unranked board it would seem to risk nothing, and yet use up the day's first try.
        Content::Board(game, record) => (game, daily.unwrap_or(*record)),
        Content::Challenge(sent) => {
            let results = if anyway { None } else { sent.results(data)? };
            return results.map_or_else(|| sent.take_up(daily, player), Ok);
        }
        Content::Level(level) => {
            let dealt = cat_levels::deal(&level)?;
            data.levels.add(vec![level], &mut data.random)?;
            data.save(Slot::Levels, Delay::None);
            dealt
        }
        Content::Replay(replay) => {
            let board = replay.game.board(&replay.record);
            if daily.is_some() && !anyway && board.is_some_and(|board| data.is_new_board(board)) {
                return Err(Error::SpoilsDaily);
            }
            data.note_help(board);
            return Ok(Opened::Replay {
                frame: Box::new(player.watched.insert(*replay).frame(data)),
            });
        }
    };
    let (table, data) = player.table(game)?;
    if !record.daily.as_ref().map_or(Ok(false), |day| table.resume_daily(day, data))? {
        player.open_board(game, record)?;
    }
    Ok(Opened::Table { game })
}
