use ninelives_games::{Game, Random, Seed, cat::Cat, mines::Mines, snake::Snake};

use crate::table::{Table, pick};

fn assert_notation<G: Game>(written: &str, malformed: &[&str]) {
    for text in written.split(' ') {
        assert_eq!(text.parse::<G::Move>().unwrap().to_string(), text);
    }
    for text in malformed {
        assert!(text.parse::<G::Move>().is_err(), "{text:?}");
    }
}

/// Plays strings that are almost moves. Those that parse must keep their meaning when written again.
fn assert_survives_garbage<G: Game>(pieces: &str) {
    let noise = ["", " ", "-", "+", "@", "猫", "\0", "255", "18446744073709551615"];
    let pieces: Vec<&str> = pieces.split(' ').cycle().take(40).chain(noise).collect();
    let mut random = Random::new(Seed(0));
    let options = G::presets().remove(0).options;
    let (mut table, mut played) = (Table::<G>::deal(&options, 0), 0);
    for _ in 0..20_000 {
        let text: String = (0..random.below(6)).map(|_| pick(&mut random, &pieces)).collect();
        if let Ok(parsed) = text.parse::<G::Move>() {
            let written = parsed.to_string();
            assert_eq!(written.parse::<G::Move>().unwrap().to_string(), written);
        }
        played += usize::from(table.play(&text).is_ok());
        if table.outcome().is_some() {
            table = Table::deal(&options, random.word());
        }
    }
    assert!(played > 0, "no {} string got as far as the rules", G::ID);
}

#[test]
fn moves_read_back_as_written_and_malformed_ones_are_refused() {
    assert_notation::<Cat>(
        "3,4 3,4>4,5 12,0>11,11 >3,4 >3,4#0,1",
        &["", "3", "3,4>", ">3,4#", "3,4#0,1", "-1,2", "1,2,3"],
    );
    assert_notation::<Mines>(
        "d3,4 f99,0 q1,2 a2,1 d0,0=08c1",
        &["", "d", "x1,1", "猫1,1", "f1,1=0"],
    );
    assert_notation::<Snake>(
        "U R2 D12 L255 RU RULD9",
        &["", "R0", "R256", "R-1", "RRRRR", "3", "猫"],
    );
}

#[test]
fn garbage_never_panics() {
    assert_survives_garbage::<Cat>("4,3 4,5 0,0 8, ,9 > >");
    assert_survives_garbage::<Mines>("d f 1,1 9,9 10, = 0fff000000000000000000007");
    assert_survives_garbage::<Snake>("U R D L 0 1 9");
}
