use std::collections::BTreeSet;

use super::{Cat, Grid, Mind, Options, levels};
use crate::{Feat, Game, Played, Standing, feats::best_streak};

pub(super) fn standings(games: &[Played<Options>]) -> Vec<Standing> {
    let (mut passed, mut starred) = (BTreeSet::new(), BTreeSet::new());
    let mut counted = Vec::new();
    for game in games {
        let number = levels::number(game.options);
        // Anyone can draw a level that is won with one wall.
        if game.options.level.is_none() || number.is_some() {
            counted.push(game);
        }
        if let (Some(number), Some(walls)) = (number, game.score) {
            passed.insert(number);
            if Cat::stars(game.options, walls, false) == Some(3) {
                starred.insert(number);
            }
        }
    }
    let wins = || counted.iter().filter(|game| game.won);
    let grids = [Grid::Hex, Grid::Square4, Grid::Square8];
    let won_grids = grids.iter().filter(|&&grid| wins().any(|game| game.options.grid == grid));
    let against_smart = counted.iter().filter(|game| game.options.cat != Mind::Ray);
    vec![
        Feat::CatFirst.once(wins().next().is_some()),
        Feat::CatPerfect.once(wins().any(|game| game.options.cat == Mind::Perfect)),
        Feat::CatMaster.counted(wins().filter(|game| game.preset == Some("master")).count(), 10),
        Feat::CatGrids.counted(won_grids.count(), grids.len()),
        Feat::CatStreak.counted(best_streak(against_smart.map(|game| game.won)), 5),
        Feat::CatStars.counted(starred.len(), 27),
        Feat::CatLevels.counted(passed.len(), levels::built_in().len()),
    ]
}
