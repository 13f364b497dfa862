//! What the page is told of a table.

use ninelives_games::Game;

use crate::{
    Now,
    bests::Bests,
    protocol::{Card, Ending, Preset, Scene},
    round::Round,
};

pub(crate) fn of<'a, G: Game>(
    round: &'a Round<G>,
    bests: &Bests<G>,
    can_go_back: bool,
    now: Now,
) -> Scene<&'a G::Options, G::View> {
    Scene {
        options: &round.options,
        preset: preset_of::<G>(&round.options),
        seed: (!G::SECRET_DEAL).then_some(round.seed),
        view: G::view(round.state()),
        moves: round.cursor(),
        elapsed_ms: round.elapsed_ms(now),
        clock_runs: round.clock_runs(),
        paused: round.is_paused(),
        assisted: round.assisted,
        daily: round.daily.clone(),
        can_undo: round.can_undo(),
        can_redo: round.can_redo(),
        can_go_back,
        best: bests.score(&round.options),
        ending: ending(round, bests, now),
    }
}

pub(crate) fn card<G: Game>(options: &G::Options, under_way: bool, bests: &Bests<G>) -> Card {
    Card { game: G::ID, under_way, preset: preset_of::<G>(options), best: bests.score(options) }
}

pub(crate) fn presets<G: Game>(bests: &Bests<G>) -> Vec<Preset<G::Options>> {
    let with_standing = |ninelives_games::Preset { id, options }| Preset {
        id,
        locked: bests.is_locked(&options),
        best: bests.score(&options),
        options,
    };
    G::presets().into_iter().map(with_standing).collect()
}

fn ending<G: Game>(round: &Round<G>, bests: &Bests<G>, now: Now) -> Option<Ending> {
    let (outcome, score) = (round.outcome()?, round.score(now));
    Some(Ending {
        id: round.id.as_str().to_owned(),
        outcome,
        score,
        is_best: bests.is_held_by(round),
        stars: score.and_then(|score| G::stars(&round.options, score, round.assisted)),
        has_next: bests.level_after(round).is_some(),
    })
}

pub(crate) fn preset_of<G: Game>(options: &G::Options) -> Option<&'static str> {
    let mut presets = G::presets().into_iter();
    presets.find(|preset| G::is_preset(&preset.options, options)).map(|preset| preset.id)
}
