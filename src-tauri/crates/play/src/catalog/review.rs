use ninelives_games::{Judged, Teacher};
use serde::{Deserialize, Serialize};

/// Room for a minefield of 1,000 cells. A mistake on a larger one does not come back.
pub(crate) const MAX_POSITION_BYTES: usize = 1200;
/// So many of a game's mistakes come back as practice, from its end backwards.
const PRACTISED: usize = 3;

#[derive(Serialize, Deserialize)]
pub(crate) struct Review {
    pub moves: Vec<Judged>,
    /// Each as its position, its theme and its difficulty.
    pub to_practise: Vec<(String, String, u32)>,
}

impl Review {
    pub(super) fn of(moves: Vec<Judged>, teacher: &dyn Teacher) -> Self {
        let positions = moves.iter().rev().filter_map(|judged| judged.position.as_deref());
        let positions = positions.filter(|it| it.len() <= MAX_POSITION_BYTES).take(PRACTISED);
        let puzzles = positions.filter_map(|position| teacher.read(position).ok());
        let to_practise = puzzles.map(|it| (it.position, it.theme.into(), it.difficulty)).collect();
        Self { moves, to_practise }
    }
}
