use crate::{
    catalog::Review,
    data::{Attempt, AttemptKind, Fill, PlayerData},
    day::Day,
};

/// Schedules the mistakes that never have been, so that a second review changes nothing.
pub(super) fn file_mistakes(review: &Review, game: &str, day: Day, data: &mut PlayerData) {
    for (position, theme, difficulty) in review.to_practise.iter().cloned() {
        if data.attempts.lines().all(|it| it.position.as_ref() != Some(&position)) {
            let attempt = Attempt {
                at_ms: data.time_of_attempt(),
                id: data.draw_id(),
                day,
                game: game.to_owned(),
                kind: AttemptKind::Mistake,
                theme,
                difficulty,
                solved: false,
                position: Some(position),
                rush: None,
            };
            data.add_attempt(attempt, Fill::Small);
        }
    }
}
