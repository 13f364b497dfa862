use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::options::Options;
use crate::OwnRefusal;

/// Why Minesweeper refuses options or a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "MinesRefusal")]
pub enum Refusal {
    #[error("no board with these options was found that logic alone can clear")]
    NoLogicalBoard { nearest: Option<Box<Options>> },
    #[error("no layout of mines fits this view")]
    ImpossibleView,
    #[error("that depends on the total of mines, which is not known")]
    NoTotal,
    #[error("double mines need the square or the cross grid")]
    NoDarkCells,
    #[error("this format holds classic fields only")]
    NotClassic,
    #[error("rowTotals needs one entry for each row, and colTotals one for each column")]
    UnevenTotals,
}

impl OwnRefusal for Refusal {}
