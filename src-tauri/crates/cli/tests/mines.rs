//! The `mines` commands and `check` on layouts, through the real binary.
#![cfg(test)]

mod support;

use std::{collections::BTreeSet, fs, path::Path};

use serde_json::{Value, json};
use support::{replies, run, text};

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

#[test]
fn the_examples_in_the_help_are_true() {
    for command in ["odds", "hint", "rate", "review"] {
        let help = run(&["mines", command, "--help"], "");
        let example = text(&help.stdout).split_once("$ echo '").unwrap().1;
        let (input, rest) = example.split_once('\'').unwrap();
        let output = run(&["mines", command], input);
        assert_eq!(text(&output.stdout).trim(), rest.lines().nth(1).unwrap().trim());
    }
}

#[test]
fn a_hint_admits_a_guess_and_an_impossible_view_is_an_error() {
    let views = [json!({"mines": 1, "view": [".1."]}), json!({"mines": 1, "view": [".2."]})];
    let output = run(&["mines", "hint"], format!("{}\n{}", views[0], views[1]));
    let replies = replies(&output);
    assert_eq!((&replies[0]["sure"], &replies[0]["p"]), (&json!(false), &json!(0.5)));
    assert!(replies[1]["error"].is_string() && !output.status.success());
}

#[test]
fn without_a_total_only_what_the_numbers_prove_is_given() {
    let views = [vec!["....", "121.", "000."], vec![".1.."], vec![".1"], vec![".3."]];
    let input = views.map(|view| json!({"view": view}).to_string()).join("\n");
    let [odds, hints] = ["odds", "hint"].map(|it| replies(&run(&["mines", it], &input)));
    assert_eq!(odds[0]["p"][0], json!([1.0, 0.0, 1.0, 0.0]));
    assert_eq!(odds[1], json!({"exact": true, "p": [[null, null, null, null]]}));
    assert_eq!(hints[0], json!({"open": [[0, 1], [0, 3], [1, 3], [2, 3]], "sure": true}));
    assert_eq!(hints[1], json!({"open": [], "p": null, "sure": false}));
    assert_eq!(hints[2], json!({"open": [], "sure": true}));
    assert!(odds[3]["error"].is_string() && hints[3]["error"].is_string());
}

#[test]
fn check_reads_texts_as_the_app_does_and_says_what_it_left_out() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/fixtures/texts");
    let check = |name: &str| run(&["check", &format!("{folder}/{name}")], "");
    let titled = check("title.txt");
    assert_eq!(replies(&titled)[0]["remarks"], json!([{"kind": "line", "line": 1, "text": "# 1"}]));
    assert!(run(&["mines", "rate"], &titled.stdout).status.success());

    let view = ["..100", "..210", "...10", "...10"];
    let position = json!({"cols": 5, "flags": [], "mines": 3, "rows": 4, "view": view});
    assert_eq!(replies(&check("position-total.txt")), [position]);
    let odds = replies(&run(&["mines", "odds"], &check("position-1-2-1.txt").stdout));
    assert_eq!(odds[0]["p"][0], json!([0.0, 1.0, 0.0, 1.0, 0.0]));

    assert!(text(&check("two-boards.txt").stderr).contains("line 6 parts the rows"));
    let pack: Value = serde_json::from_slice(&check("pack-in-fence.json").stdout).unwrap();
    assert_eq!(pack["levels"][1]["name"], "Two gap");
}

#[test]
fn dealt_layouts_rate_as_asked() {
    let dealt = run(&words("mines deal --first 0,0 --no-guess --grade Hard --count 3"), "");
    let rated = replies(&run(&["mines", "rate"], &dealt.stdout));
    assert_eq!(
        rated.iter().filter(|rate| rate["no_guess"] == true && rate["grade"] == "hard").count(),
        3
    );
}

#[test]
fn puzzles_take_the_themes_in_turn_and_name_every_cell_that_the_odds_prove() {
    let made = run(&words("mines puzzle --seed 5 --count 10"), "");
    let (puzzles, odds) = (replies(&made), replies(&run(&["mines", "odds"], &made.stdout)));
    let themes = BTreeSet::from_iter(puzzles.iter().map(|it| it["theme"].to_string()));
    assert_eq!(themes.len(), 10);
    for (puzzle, odds) in puzzles.iter().zip(odds) {
        let cells = (0..7).flat_map(|row| (0..7).map(move |col| (row, col)));
        let with =
            |p: f64| json!(Vec::from_iter(cells.clone().filter(|it| odds["p"][it.0][it.1] == p)));
        assert_eq!((&puzzle["safe"], &puzzle["mined"]), (&with(0.0), &with(1.0)));
    }
    let third = replies(&run(&words("mines puzzle --theme 1-2 --seed 7"), ""));
    assert_eq!(third, puzzles[2..3]);
    let unknown = run(&words("mines puzzle --theme 3-3"), "");
    assert!(text(&unknown.stderr).contains("1-2-1") && !unknown.status.success());
}

#[test]
fn a_deal_out_of_reach_says_what_to_try() {
    let output = run(&words("mines deal --rows 9 --cols 9 --mines 1 --no-guess --grade hard"), "");
    assert!(text(&output.stderr).ends_with("try --grade any\n") && !output.status.success());
}

#[test]
fn check_writes_a_layout_plainly_or_names_its_fault() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("layout.txt");
    let check = |typed: &str| {
        fs::write(&path, typed).unwrap();
        run(&["check", path.to_str().unwrap()], "")
    };
    let plain: Value = json!({"cols": 3, "layout": ["..*", "..."], "mines": 1, "rows": 2});
    assert_eq!(
        replies(&check(&plain.to_string())),
        replies(&check("\u{feff}. . ＊\r\n...\r\n\r\n"))
    );
    assert_eq!(replies(&check("..*\n...")), [plain]);
    assert!(text(&check("..*\n..").stderr).contains("row 1 has 2 cells"));
}

#[test]
fn a_replay_is_played_and_check_gives_its_layout() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/fixtures/replays/won.avf");
    let layout = json!(["...*.", "....*", ".....", "*...."]);
    let played = json!({
        "layout": layout, "ms": 2950, "won": true, "3bv": 2, "solved": 2, "openings": 1,
        "left": 5, "right": 1, "chords": 1,
    });
    assert_eq!(replies(&run(&["mines", "replay", path], "")), [played]);
    assert_eq!(replies(&run(&["check", path], ""))[0]["layout"], layout);
}

#[test]
fn a_dealt_field_and_a_level_can_be_cleared_on_hints() {
    let deal = "mines deal --rows 8 --cols 7 --mines 11 --grid cross --clues double --blanks --totals --grade hard";
    let mut fields = replies(&run(&words(deal), ""));
    let levels = replies(&run(&["mines", "levels"], ""));
    assert_eq!(
        (levels.len(), &levels[80]["chapter"], &levels[80]["clues"]),
        (81, &json!(9), &json!("liar"))
    );
    fields.push(levels[80].clone());
    for mut field in fields {
        let solved: Vec<String> = serde_json::from_value(field["solved"].clone()).unwrap();
        let mut open: BTreeSet<[usize; 2]> = serde_json::from_value(field["open"].clone()).unwrap();
        loop {
            let row = |(row, text): (usize, &String)| {
                let shown =
                    |(col, it)| if it == '_' || open.contains(&[row, col]) { it } else { '.' };
                String::from_iter(text.chars().enumerate().map(shown))
            };
            field["view"] = json!(Vec::from_iter(solved.iter().enumerate().map(row)));
            let hint = replies(&run(&["mines", "hint"], field.to_string())).remove(0);
            assert_eq!(hint["sure"], true, "{field}");
            let safe: Vec<[usize; 2]> = serde_json::from_value(hint["open"].clone()).unwrap();
            if safe.is_empty() {
                break;
            }
            open.extend(safe);
        }
        assert_eq!(
            json!(Vec::from_iter(solved.iter().map(|it| it.replace('*', ".")))),
            field["view"]
        );
    }
}

#[test]
fn a_field_whose_keys_do_not_fit_is_refused_with_the_cause() {
    let views = [
        json!({"view": ["1.", ".."], "grid": "hex", "clues": "double"}),
        json!({"view": ["1.", ".."], "rowTotals": [1]}),
        json!({"view": ["1.", ".."], "colTotals": [3, null]}),
    ];
    let errors = replies(&run(&["mines", "odds"], views.map(|it| it.to_string()).join("\n")));
    for (reply, cause) in errors.iter().zip(["square or the cross", "rowTotals", "no layout"]) {
        assert!(reply["error"].as_str().unwrap().contains(cause), "{reply}");
    }
    assert_eq!(errors.len(), 3);
}
