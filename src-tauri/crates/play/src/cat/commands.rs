use ninelives_games::{
    Game, Seed,
    cat::{
        Cat,
        levels::{JUDGE_NODES, Judgement, Level},
    },
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::{
    list::{LevelList, OwnLevelsPage},
    own_levels::{Draft, tidy},
    pack::{self, Pack},
};
use crate::{
    catalog,
    data::{Delay, Deleted, PlayerData, Slot},
    error::{BadPack, Error, PackFault},
    job::{Step, replies},
    record::{Id, Record},
    task::Task,
};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum LevelsCommand {
    List,
    Own {
        skip: usize,
        take: usize,
    },
    /// Solves a level. If one of the player's levels matches it and has no par, it gets the par found.
    Judge {
        level: Level,
        /// Answers at once, though more thought might settle more.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        quick: bool,
    },
    /// Adds a level, or replaces the one with this id.
    Keep {
        #[ts(optional)]
        id: Option<Id>,
        level: Level,
    },
    /// Replaces the editor's draft, or drops it.
    Draft {
        draft: Option<Draft>,
    },
    Remove {
        id: Id,
    },
    /// Answered with the text of as many packs as it takes to hold every own level.
    Export,
}

replies!(LevelsReplies {
    list: LevelList,
    judge: Judgement,
    own: OwnLevelsPage,
    keep: (),
    draft: (),
    remove: (),
    export: Vec<String>,
    import: Imported,
});

#[derive(Serialize, TS)]
struct Imported {
    added: usize,
    duplicates: usize,
}

pub(crate) fn handle(
    command: LevelsCommand,
    data: &mut PlayerData,
) -> Result<Step<PlayerData>, Error> {
    Ok(match command {
        LevelsCommand::List => Step::Reply(LevelsReplies::list(LevelList::of(data))),
        LevelsCommand::Own { skip, take } => {
            Step::Reply(LevelsReplies::own(OwnLevelsPage::of(skip, take, data)))
        }
        LevelsCommand::Judge { level, quick } => {
            Step::task(Task::judge(level, quick), |judgement, data: &mut PlayerData| {
                let judgement = Judgement::deserialize(judgement)?;
                if let Judgement::Winnable { options, .. } = &judgement
                    && Level::of(options.clone()).is_some_and(|level| data.levels.set_par(&level))
                {
                    data.save(Slot::Levels, Delay::Move);
                }
                Ok(LevelsReplies::judge(judgement))
            })
        }
        LevelsCommand::Keep { id, level } => Step::job(
            move || {
                let level = tidy(level).map_err(BadPack::from)?;
                Ok(Level { par: pack::par(&level, JUDGE_NODES).map_err(BadPack::from)?, ..level })
            },
            move |level, data: &mut PlayerData| {
                let edited = data.levels.edit(&id.unwrap_or_default(), level, &mut data.random)?;
                if let Some([old, new]) = edited {
                    data.add_edit(new.id.clone(), old.content(), new.content());
                }
                data.save(Slot::Levels, Delay::None);
                Ok(LevelsReplies::keep(()))
            },
        ),
        LevelsCommand::Draft { draft } => {
            data.draft = draft.map(Draft::checked).transpose()?;
            data.save(Slot::LevelDraft, Delay::Move);
            Step::Reply(LevelsReplies::draft(()))
        }
        LevelsCommand::Remove { id } => {
            if let Some(level) = data.levels.remove(&id) {
                data.remember_deleted(Deleted::Level(level));
            }
            data.save(Slot::Levels, Delay::None);
            Step::Reply(LevelsReplies::remove(()))
        }
        LevelsCommand::Export => {
            let levels: Vec<_> =
                data.levels.listed().into_iter().map(|(_, it)| it.level.clone()).collect();
            let packs =
                levels.chunks(Pack::MAX_LEVELS).map(|it| Pack { name: None, levels: it.to_vec() });
            Step::Reply(LevelsReplies::export(packs.map(|pack| pack.text()).collect()))
        }
    })
}

pub(crate) fn import(bytes: Vec<u8>) -> Step<PlayerData> {
    Step::job(
        move || Ok(Pack::read(&bytes)?.levels),
        |levels, data: &mut PlayerData| {
            let (offered, own) = (levels.len(), data.saves.own_changes());
            let added = data.levels.add(levels, &mut data.random)?;
            data.save(Slot::Levels, Delay::None);
            data.saves.mark_brought(&own, data.now);
            Ok(LevelsReplies::import(Imported { added, duplicates: offered - added }))
        },
    )
}

/// Checks a level and works out its par, as for a pack of one.
pub(crate) fn judged(level: &Value) -> Result<Level, BadPack> {
    let mut pack = Pack::read(json!({ "levels": [level] }).to_string().as_bytes())?;
    pack.levels.pop().ok_or(PackFault::Empty.into())
}

/// The game that a level is played in, and a round of it.
pub(crate) fn deal(level: &Level) -> Result<(&'static str, Record), Error> {
    Ok((Cat::ID, catalog::find(Cat::ID)?.deal(&json!(level.options()), Seed(0))?))
}
