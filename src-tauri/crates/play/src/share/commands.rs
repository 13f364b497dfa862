use ninelives_games::cat::levels::Level;
use serde::Deserialize;
use ts_rs::TS;

use super::{code::ShareCode, content::Content};
use crate::{
    cat_levels,
    data::{Delay, Slot},
    error::Error,
    job::{Step, replies},
    progress::Opened,
    table::Player,
};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum ShareCommand {
    Share { subject: Subject },
    Redeem { text: String },
}

replies!(ShareReplies { share: ShareCode, redeem: Opened });

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Subject {
    Board { game: String },
    Replay { game: String },
    WatchedBoard,
    WatchedReplay,
    Level { level: Level },
}

pub(crate) fn handle(command: ShareCommand, player: &mut Player) -> Result<Step<Player>, Error> {
    match command {
        ShareCommand::Share { subject } => share(subject, player),
        ShareCommand::Redeem { text } => Ok(Step::job(
            move || Content::read(&text),
            |content, player| open(content, player).map(ShareReplies::redeem),
        )),
    }
}

fn share(subject: Subject, player: &mut Player) -> Result<Step<Player>, Error> {
    let reply = |code, _: &mut Player| Ok(ShareReplies::share(code));
    let write = match subject {
        Subject::Board { .. } | Subject::WatchedBoard => ShareCode::of_board,
        _ => ShareCode::of_replay,
    };
    let (game, record) = match subject {
        Subject::Level { level } => {
            return Ok(Step::job(move || ShareCode::of_level(&level), reply));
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
    Ok(Step::job(move || write(game, record), reply))
}

fn open(content: Content, player: &mut Player) -> Result<Opened, Error> {
    let data = &mut player.data;
    let (game, record) = match content {
        Content::Board(game, record) => (game, *record),
        Content::Level(level) => {
            let dealt = cat_levels::deal(&level)?;
            data.levels.add(vec![level], &mut data.random)?;
            data.save(Slot::Levels, Delay::None);
            dealt
        }
        Content::Replay(replay) => {
            data.note_help(replay.game.board(&replay.record));
            return Ok(Opened::Replay {
                frame: Box::new(player.watched.insert(*replay).frame(data)),
            });
        }
    };
    player.open_board(game, record)?;
    Ok(Opened::Table { game })
}
