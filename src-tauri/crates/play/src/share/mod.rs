use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "cause", rename_all = "camelCase")]
pub enum CodeFault {
    #[error("the text holds no code")]
    NoCode,
}

pub fn describe_code(_: &[u8]) -> crate::Reply {
    Err(CodeFault::NoCode.into())
}

pub fn qr_rows(_: &str) -> Option<Vec<String>> {
    None
}
