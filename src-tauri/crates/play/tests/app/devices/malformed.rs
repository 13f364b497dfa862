//! Files that are cut short, altered or made to do harm.

use ninelives_games::{Random, Seed};
use ninelives_play::{Backup, BackupFault, Batch, Error};
use serde_json::{Value, json};

use super::backups::FIXTURE;
use crate::device::device;

fn fixture() -> Value {
    FIXTURE.parse().expect("JSON")
}

fn fault(text: &str) -> BackupFault {
    let mut player = device("cat", 1);
    let refusal = player.import(text);
    assert_eq!(player.app.inventory(player.now), [0; 0], "a bad file changes nothing");
    match refusal {
        Err(Error::BadBackup(fault)) => fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_refusal_names_its_cause() {
    for text in ["", "hello", r#"{"levels": []}"#, r#"{"name": "ninelivesBackup"}"#] {
        assert_eq!(fault(text), BackupFault::NotBackup);
    }
    assert_eq!(fault(r#"{"ninelivesBackup": 3, "games": 0}"#), BackupFault::Newer);
    let deep = format!(r#"{{"ninelivesBackup": 1, "games": {}"#, "[".repeat(100_000));
    let mut short_of_a_game = fixture();
    short_of_a_game["games"].as_array_mut().unwrap().pop();
    let mut crowded = fixture();
    crowded["kept"] = json!(vec![&crowded["kept"][1]; 101]);
    for (text, cause) in [
        (&FIXTURE[..300], "EOF"),
        (&deep, "deeper than 16"),
        (&short_of_a_game.to_string(), "checksum"),
        (&crowded.to_string(), "100 versions of one game"),
    ] {
        assert!(matches!(fault(text), BackupFault::Damaged { detail } if detail.contains(cause)));
    }
    let too_large = Error::FileTooLarge { max: 256 << 20 };
    assert_eq!(Backup::read(&vec![0; (256 << 20) + 1]).err(), Some(too_large));
}

#[test]
fn a_game_is_believed_only_as_far_as_it_replays() {
    for (place, value, number, cause) in [
        ("/games/0/score", json!(9990), 1, "result"),
        ("/games/0/outcome", json!("won"), 1, "result"),
        ("/games/1/record/cursor", json!(1), 2, "result"),
        ("/games/1/record/id", json!("<b>"), 2, "id"),
        ("/games/1/record/elapsedMs", json!(u64::MAX), 2, "time"),
        ("/games/0/record/moves", json!("R255 ".repeat(500_000)), 1, "too long"),
        ("/kept/0/record/moves", json!(format!("f0,0@{0} f0,0@{0}", u64::MAX)), 7, "time"),
        ("/kept/1/name", json!("x".repeat(41)), 8, "name"),
    ] {
        let mut file = fixture();
        *file.pointer_mut(place).unwrap() = value;
        let fault = fault(&file.to_string());
        assert!(
            matches!(&fault, BackupFault::BadGame { number: n, detail }
                if *n == number && detail.contains(cause)),
            "{place}: {fault}"
        );
    }
}

#[test]
fn altered_bytes_are_refused_unless_they_mean_the_same() {
    let (mut random, clean) = (Random::new(Seed(1)), Backup::read(FIXTURE.as_bytes()).unwrap());
    for _ in 0..600 {
        let mut bytes = FIXTURE.as_bytes().to_vec();
        let (at, other) = (random.below(bytes.len()), random.below(bytes.len()));
        match random.below(4) {
            0 => bytes.truncate(at),
            1 => bytes[at] = random.word() as u8,
            2 => bytes.insert(at, bytes[other]),
            _ => drop(bytes.remove(at)),
        }
        for backup in [Backup::read(&bytes), Batch::read(&bytes).map(Backup)].into_iter().flatten()
        {
            assert_eq!(backup.text(), clean.text());
        }
    }
}

#[test]
fn no_value_in_any_place_causes_a_panic() {
    fn places(value: &Value, path: String) -> Vec<String> {
        let inner: Vec<_> = match value {
            Value::Object(map) => map.iter().map(|(key, value)| (key.clone(), value)).collect(),
            Value::Array(list) => (0..).map(|n: usize| n.to_string()).zip(list).take(3).collect(),
            _ => Vec::new(),
        };
        let inner = inner.into_iter().flat_map(|(key, it)| places(it, format!("{path}/{key}")));
        inner.chain([path.clone()]).collect()
    }
    let mut refused = 0;
    for place in places(&fixture(), String::new()) {
        for value in [json!(null), json!(0), json!(u64::MAX), json!("猫@,"), json!([])] {
            let mut file = fixture();
            *file.pointer_mut(&place).unwrap() = value;
            refused += usize::from(Batch::read(file.to_string().as_bytes()).is_err());
        }
    }
    assert!(refused > 500, "only {refused} were refused");
}
