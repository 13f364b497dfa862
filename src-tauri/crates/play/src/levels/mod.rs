//! The level map, the editor's judge, the player's own levels and their packs.

mod draft;
mod fault;
mod list;
mod pack;
mod shelf;

use draft::Draft;
pub use fault::{BadPack, PackFault, Shape};
use list::LevelList;
use ninelives_games::cat::levels::{JUDGE_NODES, Judgement, Level, judge};
pub use pack::Pack;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
pub(crate) use shelf::{Shelf, Version};
use ts_rs::TS;

use crate::{
    Error, Job, Now, Reply, Step, Thought,
    saves::{Delay, Slot},
    table::Shared,
    typescript::Declarations,
};

/// Answered with a `LevelList`, unless it says otherwise.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum LevelsCommand {
    List,
    /// Answered with a `Judgement`. An own level that had no par takes the one that is found.
    Judge {
        level: Level,
    },
    /// Adds a level, or replaces the one with this id.
    Keep {
        #[ts(optional)]
        id: Option<String>,
        level: Level,
    },
    /// Replaces the editor's draft, or drops it. Answered with `null`.
    Draft {
        draft: Option<Draft>,
    },
    Remove {
        id: String,
    },
    /// Answered with an `Imported`.
    Import {
        bytes: Vec<u8>,
    },
    /// Answered with an `Exported`.
    Export,
}

#[derive(Serialize, TS)]
struct Imported {
    added: usize,
    duplicates: usize,
    list: LevelList,
}

#[derive(Serialize, TS)]
pub(crate) struct Exported {
    pub text: String,
}

enum Conclusion {
    Judged(Judgement),
    Fit { id: Option<String>, level: Level },
    Read(Pack),
}

impl Shelf {
    /// Stands where a table's job names its game.
    pub const JOB: &str = "levels";

    pub fn declare(declarations: &mut Declarations) {
        declarations.add::<Judgement>().add::<Imported>().add::<Exported>();
    }

    pub fn handle(&mut self, command: LevelsCommand, shared: &mut Shared, now: Now) -> Step {
        match command {
            LevelsCommand::List => Step::Reply(Ok(json!(LevelList::new(self, &shared.history)))),
            LevelsCommand::Judge { level } => {
                think(move || Ok(Conclusion::Judged(judge(&level, JUDGE_NODES)?)))
            }
            LevelsCommand::Keep { id, level } => think(move || {
                let level = pack::tidy(level).map_err(BadPack::from)?;
                let par = pack::par(&level, JUDGE_NODES).map_err(BadPack::from)?;
                Ok(Conclusion::Fit { id, level: Level { par, ..level } })
            }),
            LevelsCommand::Draft { draft } => Step::Reply(self.set_draft(draft).map(|()| {
                shared.saves.mark(Slot::LevelDraft, Delay::Move, now);
                Value::Null
            })),
            LevelsCommand::Remove { id } => {
                self.remove(&id);
                Step::Reply(Ok(json!(self.changed(shared, now))))
            }
            LevelsCommand::Import { bytes } => {
                think(move || Ok(Conclusion::Read(Pack::read(&bytes)?)))
            }
            LevelsCommand::Export => {
                let levels = self.levels().iter().map(|kept| kept.level.clone()).collect();
                Step::Reply(Ok(json!(Exported { text: Pack { name: None, levels }.text() })))
            }
        }
    }

    pub fn conclude(&mut self, thought: Thought, shared: &mut Shared, now: Now) -> Reply {
        Ok(match *thought.result?.downcast().map_err(|_| Error::Stale)? {
            Conclusion::Judged(judgement) => {
                if let Judgement::Winnable { options, .. } = &judgement
                    && Level::of(options.clone()).is_some_and(|level| self.settle(&level))
                {
                    shared.saves.mark(Slot::Levels, Delay::Move, now);
                }
                json!(judgement)
            }
            Conclusion::Fit { id, level } => {
                self.keep(id.as_deref(), level, &mut shared.random)?;
                json!(self.changed(shared, now))
            }
            Conclusion::Read(Pack { levels, .. }) => {
                let count = levels.len();
                let added = self.add(levels, &mut shared.random)?;
                let list = self.changed(shared, now);
                json!(Imported { added, duplicates: count - added, list })
            }
        })
    }

    fn changed(&self, shared: &mut Shared, now: Now) -> LevelList {
        shared.saves.mark(Slot::Levels, Delay::None, now);
        LevelList::new(self, &shared.history)
    }
}

/// These jobs depend on no table, so they have no revision to go stale.
fn think(work: impl FnOnce() -> Result<Conclusion, Error> + Send + 'static) -> Step {
    Step::Think(Job::new(Shelf::JOB, 0, work))
}
