//! A friend who does not keep to the protocol.

use ninelives_play::LinkEvent;
use serde_json::{Value, json};

use super::sofa::Sofa;
use crate::player::cells;

/// Whether side 0 hangs up on these messages, in a new round of the game. Its progress must not change.
fn is_refused(game: &str, messages: impl Fn(&Sofa) -> Vec<Value>) -> bool {
    let mut sofa = Sofa::new(0);
    sofa.begin(game, None);
    sofa.wait(4000);
    let (before, sent) = (sofa.apps[0].inventory(sofa.now), messages(&sofa));
    sent.iter().for_each(|message| sofa.hear(0, LinkEvent::Frame(message.to_string().into())));
    assert_eq!(sofa.apps[0].inventory(sofa.now), before);
    sofa.scenes[0]["contact"] == "fault"
}

fn input(action: Value) -> Value {
    json!({"type": "input", "round": 1, "input": [5000, [action]]})
}

fn presence(name: &str) -> Value {
    json!({"type": "presence", "name": name, "isAway": false, "hears": true})
}

#[test]
fn a_friends_moves_are_checked_by_the_rules() {
    assert!(!is_refused("snake", |_| vec![input(json!({"steer": "up"}))]));
    for (game, action) in [
        ("snake", json!({"steerSecond": "up"})),
        ("snake", json!("tick")),
        ("snake", json!("fly")),
        ("mines", json!("auto")),
        ("mines", json!({"dig": [99, 0]})),
        ("cat", json!("chase")),
        ("cat", json!({"step": [0, 0]})),
    ] {
        assert!(is_refused(game, |_| vec![input(action.clone())]), "{action}");
    }
    let walls = |sofa: &Sofa| cells(&sofa.scene(0)["view"]["board"], '.');
    assert!(is_refused("cat", |sofa| Vec::from_iter(
        walls(sofa)[..2].iter().map(|it| input(json!({"wall": it})))
    )));
}

#[test]
fn messages_are_limited_in_size_rate_and_order() {
    assert!(!is_refused("cat", |_| vec![presence("Bo"); 900]));
    assert!(is_refused("cat", |_| vec![presence("Bo"); 1100]));
    let mut padded = presence("Bo");
    padded["more"] = json!(" ".repeat(2048));
    let dealt = json!({"type": "begin", "number": 2, "choice": {"game": "snake"}, "wins": [0, 0], "seed": 1});
    let hello = json!({"type": "hello", "version": 1, "token": "a"});
    for message in [
        padded,
        presence(&"B".repeat(21)),
        presence("Bo\u{7}"),
        dealt,
        hello,
        json!({"type": "catchUp"}),
        json!(7),
    ] {
        assert!(is_refused("cat", |_| vec![message.clone()]), "{message}");
    }
}

#[test]
fn a_friend_cannot_begin_a_game_that_was_not_asked_for() {
    let mut sofa = Sofa::new(0);
    let side = usize::from(sofa.seat(1) == 1);
    let dealt = json!({"type": "begin", "number": 1, "choice": {"game": "snake"}, "wins": [0, 0], "seed": 1, "deal": null});
    sofa.hear(side, LinkEvent::Frame(dealt.to_string().into()));
    assert_eq!(
        json!([sofa.scenes[side]["contact"], sofa.scenes[side]["round"]]),
        json!(["fault", null])
    );
}
