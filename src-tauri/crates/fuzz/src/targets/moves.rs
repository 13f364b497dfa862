//! Each game's move notation. The input's first line is `[game, options, seed, deal]` in JSON, and
//! moves follow it between spaces.

use ninelives_games::{Game, GameSoFar, Seed, cat::Cat, mines::Mines, snake::Snake};
use serde_json::{Value, from_value, json};

use crate::{fixture, fixture_lines};

pub fn seeds() -> Vec<Vec<u8>> {
    let seed = |game: &Value, record: &Value| {
        let moves = record["moves"].as_str()?.split(' ').filter_map(|it| it.split('@').next());
        let start = json!([game, record["options"], record["seed"], record["deal"]]);
        Some(format!("{start}\n{}", moves.collect::<Vec<_>>().join(" ")).into_bytes())
    };
    let backup: Value = serde_json::from_str(&fixture("format-1/backup.json")).expect("JSON");
    let games = backup["games"].as_array().expect("a list").iter();
    let codes = fixture_lines("codes-1.jsonl");
    let shared = codes.iter().filter_map(|line| seed(&line["holds"]["game"], &line["holds"]));
    games.filter_map(|game| seed(&game["game"], &game["record"])).chain(shared).collect()
}

pub fn run(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let Some((start, moves)) = text.split_once('\n') else { return };
    let Ok((game, options, seed, deal)) = serde_json::from_str::<(String, _, _, _)>(start) else {
        return;
    };
    match game.as_str() {
        Cat::ID => play::<Cat>(options, seed, deal, moves),
        Mines::ID => play::<Mines>(options, seed, deal, moves),
        _ => play::<Snake>(options, seed, deal, moves),
    };
}

/// Plays the legal moves and skips the rest. Written out and read again, they give the same game.
fn play<G: Game>(options: Value, seed: Seed, deal: Value, moves: &str) -> Option<()> {
    let start = G::start(&from_value(options).ok()?, &from_value(deal).ok()?, seed).ok()?;
    let (mut state, mut again) = (start.clone(), GameSoFar::<G>::new(start));
    for played in moves.split_whitespace().flat_map(str::parse::<G::Move>) {
        let written = played.to_string();
        let read: G::Move = written.parse().expect("its own notation");
        assert_eq!(read.to_string(), written);

        let mut next = state.clone();
        if G::outcome(&state).is_none() && G::apply(&mut next, &played).is_ok() {
            assert!(!written.contains('@'), "a record puts the time after an @");
            again.play(read, 0).expect("the same move");
            state = next;
        }
    }
    let result = |state| (json!(G::view(state)), G::outcome(state), G::score(state, 0));
    assert_eq!(result(&again.now), result(&state));
    Some(())
}
