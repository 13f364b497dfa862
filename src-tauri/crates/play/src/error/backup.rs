use serde::Serialize;
use ts_rs::TS;

/// Why a backup, or a batch from another device, was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "cause", rename_all = "camelCase")]
pub enum BackupFault {
    #[error("the file is not a Nine Lives backup")]
    NotBackup,
    #[error("the backup is damaged: {detail}")]
    Damaged { detail: String },
    #[error("the backup is from a newer release")]
    Newer,
    /// `number` counts from 1, the finished games first.
    #[error("game {number} of the backup breaks the rules: {detail}")]
    BadGame { number: usize, detail: String },
}

impl BackupFault {
    pub(crate) fn damaged(detail: impl ToString) -> Self {
        Self::Damaged { detail: detail.to_string() }
    }
}
