use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A chance from 0 to 1. It is written as whole per cent, where only a certainty reads 0 or 100.
///
/// ```
/// use ninelives_games::Chance;
///
/// let chances = [0.0, 0.001, 0.336, 0.999, 1.0].map(Chance);
/// assert_eq!(serde_json::to_string(&chances)?, "[0,1,34,99,100]");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize, TS)]
#[serde(from = "u8", into = "u8")]
pub struct Chance(pub f64);

impl From<Chance> for u8 {
    fn from(Chance(chance): Chance) -> Self {
        let percent = (chance * 100.0).round() as u8;
        if chance == 0.0 || chance == 1.0 { percent } else { percent.clamp(1, 99) }
    }
}

impl From<u8> for Chance {
    fn from(percent: u8) -> Self {
        Self(f64::from(percent) / 100.0)
    }
}
