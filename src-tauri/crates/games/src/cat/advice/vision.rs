use super::Answer;
use crate::cat::{Mind, Position};

pub(super) fn vision(position: &Position, mind: Mind) -> Answer {
    let size = position.size();
    let mut distances = vec![vec![None; size.cols]; size.rows];
    for (distance, ring) in position.arena.rings(position.free).enumerate() {
        for cell in ring.iter().map(|spot| size.cell(spot)) {
            distances[cell.row][cell.col] = Some(distance);
        }
    }
    let mut route = vec![position.cat()];
    let mut position = position.clone();
    // With no new wall, a cat that comes back to a cell goes round for ever.
    while let Some(step) = mind.reply(&position).filter(|step| !route.contains(step)) {
        route.push(step);
        position.cat = size.index(step);
    }
    Answer::Vision { distances, route }
}
