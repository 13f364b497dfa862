//! The modules of the crate use each other in one direction only.

use std::{fs, path::Path};

/// A module may use only those before it. A game's stored types are listed apart from the rest of
/// its folder, because `data` holds them.
const ORDER: [&str; 36] = [
    "clock",
    "error",
    "text_input",
    "record",
    "views",
    "catalog",
    "day",
    "origin",
    "task",
    "job",
    "challenge",
    "round",
    "cat::own_levels",
    "mines::controls",
    "data",
    "upgrade",
    "study",
    "table",
    "replay",
    "live",
    "app_state",
    "scene_updates",
    "results",
    "cat",
    "opening",
    "mines",
    "learn",
    "progress",
    "share",
    "backup",
    "kept",
    "file_kind",
    "protocol",
    "app",
    "typescript",
    "bots",
];

fn rank(path: &str) -> Option<usize> {
    // The first match is the most exact, since a folder comes after its own stored types.
    ORDER.iter().position(|module| format!("{path}::").starts_with(&format!("{module}::")))
}

/// Every path in a source that starts with `crate` or `super`, from the root of the crate.
fn used_paths(module: &str, source: &str) -> Vec<String> {
    let code = Vec::from_iter(source.lines().filter_map(|line| line.split("//").next())).join(" ");
    let (mut paths, mut path, mut groups) = (Vec::new(), String::new(), Vec::<String>::new());
    for symbol in code.chars() {
        match symbol {
            '{' if path.ends_with("::") => groups.push(path.clone()),
            _ if symbol.is_alphanumeric() || "_:".contains(symbol) => path.push(symbol),
            _ => {
                if !path.ends_with("::") {
                    paths.push(path);
                }
                if symbol == '}' {
                    groups.pop();
                }
                path = groups.last().cloned().unwrap_or_default();
            }
        }
    }
    let from_root = |path: String| {
        let (mut base, mut rest) = (Vec::from_iter(module.split("::")), path.as_str());
        while let Some(inner) = rest.strip_prefix("super::") {
            base.pop();
            rest = inner;
        }
        base.push(rest);
        if rest == path {
            path.strip_prefix("crate::").map(str::to_owned)
        } else {
            Some(base.join("::"))
        }
    };
    paths.into_iter().filter_map(from_root).collect()
}

/// A name that the crate's root exports belongs to no module, and counts as the highest.
fn upward_uses(module: &str, source: &str) -> Vec<String> {
    let own = rank(module).unwrap_or_else(|| panic!("{module} has no place in ORDER"));
    let mut paths = used_paths(module, source);
    paths.retain(|path| rank(path).is_none_or(|used| used > own));
    paths
}

/// Returns how many files it has checked.
fn check(path: &Path, parents: &str) -> usize {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let module = if name == "mod" {
        parents.trim_end_matches(':').to_owned()
    } else {
        format!("{parents}{name}")
    };
    if path.is_dir() {
        return check_folder(path, &format!("{module}::"));
    }
    if module == "lib" || path.extension().unwrap() != "rs" {
        return 0;
    }
    let upward = upward_uses(&module, &fs::read_to_string(path).unwrap());
    assert!(upward.is_empty(), "{module} uses what is above it: {upward:?}");
    1
}

fn check_folder(folder: &Path, parents: &str) -> usize {
    fs::read_dir(folder).unwrap().map(|entry| check(&entry.unwrap().path(), parents)).sum()
}

#[test]
fn no_module_uses_one_above_it() {
    assert!(check_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "") > 100);
}

#[test]
fn an_upward_use_is_found_however_it_is_written() {
    for (module, source, found) in [
        ("table::seat", "use crate::{\n data::{A, B},\n mines::{files::C},\n};", "mines::files::C"),
        ("table::seat", "fn f() { crate::share::handle(); } // crate::app::App", "share::handle"),
        ("table::seat", "use super::{scene::Scene, super::replay::Replay};", "replay::Replay"),
        ("data", "use crate::cat::{own_levels::Draft, Pack};", "cat::Pack"),
        ("cat::own_levels", "use super::pack::Pack;", "cat::pack::Pack"),
        ("round", "use crate::App;", "App"),
    ] {
        assert_eq!(upward_uses(module, source), [found]);
    }
}
