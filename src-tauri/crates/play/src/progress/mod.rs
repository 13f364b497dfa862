use serde::Deserialize;
use ts_rs::TS;

use crate::{Error, Now, Reply, Step, Thought, desk::Desk, typescript::Declarations};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum ProgressCommand {
    Statistics,
}

#[derive(Default)]
pub(crate) struct Progress {}

impl Progress {
    pub const JOB: &str = "progress";

    pub fn declare(_: &mut Declarations) {}

    pub fn handle(&mut self, _: ProgressCommand, _: Desk, _: Now) -> Result<Step, Error> {
        Err(Error::NotFound)
    }

    pub fn conclude(&mut self, _: Thought, _: Desk, _: Now) -> Reply {
        Err(Error::NotFound)
    }
}
