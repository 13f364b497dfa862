//! What a long history costs: at start-up, at each move, and in a sync.
//!
//! Files are sealed and checked by the desktop host's own code, and written as it writes them, but
//! without Tauri. Start-up and merging each run in a fresh process, whose peak memory is read.

#[allow(dead_code, reason = "a bench has no reformatted files")]
#[path = "../../../src/saves/envelope.rs"]
mod envelope;

use std::{
    env,
    error::Error,
    fs::{self, File},
    io::Write,
    path::Path,
    process::{self, Command},
    thread,
    time::Instant,
};

use envelope::Envelope;
use ninelives_games::Seed;
use ninelives_play::{App, Batch, Bots, Document, Now};
use serde_json::json;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const NOW: Now = Now { unix_ms: 0, steady_ms: 0 };
const TODAY: &str = "2026-12-25";
const BATCH_BYTES: usize = 1 << 20;

fn main() -> Outcome {
    let args: Vec<_> = env::args().collect();
    match &args[1..] {
        [task, folder] if task == "merge" => return merge(Path::new(folder)),
        [task, folder] if task == "start" => return start(Path::new(folder)),
        _ => {}
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("progress-{}", process::id()));
    for games in [0, 10_000, 100_000] {
        println!("{games} games");
        fs::create_dir_all(folder.join("saves"))?;
        send(games, &folder)?;
        for task in ["merge", "start"] {
            assert!(Command::new(env::current_exe()?).arg(task).arg(&folder).status()?.success());
        }
        fs::remove_dir_all(&folder)?;
    }
    println!("10000 attempts at puzzles (target: under 30 ms more to start up)");
    fs::create_dir_all(folder.join("saves"))?;
    try_puzzles(10_000, &folder.join("saves"))?;
    assert!(Command::new(env::current_exe()?).arg("start").arg(&folder).status()?.success());
    Ok(fs::remove_dir_all(&folder)?)
}

/// Each is failed, which is the worst case, as its position is then kept.
fn try_puzzles(count: usize, saves: &Path) -> Outcome {
    let mut app = App::open(Vec::new(), Vec::new(), 1, NOW);
    let drill = json!({"kind": "puzzles", "theme": "one-number"});
    let begin = json!({"type": "begin", "game": "mines", "drill": drill, "today": TODAY});
    let mut ask = |command| app.answer(json!({"type": "learn", "command": command}), || NOW);
    for _ in 0..count {
        let scene = ask(begin.clone())?;
        ask(json!({"type": "hint", "puzzle": scene["puzzle"]}))?;
    }
    save(&mut app, saves)
}

fn send(games: u64, folder: &Path) -> Outcome {
    let mut bots = Bots::new(Seed(1));
    timed("simulate", || bots.play(games))?;
    let backup = bots.into_backup();
    let bytes = timed("write a backup", || backup.text()).len();
    println!("  {:<32}{:>10.1} MB", "its size", bytes as f64 / 1e6);
    let mut app = App::open(Vec::new(), Vec::new(), 1, NOW);
    app.merge(backup.0, NOW);
    let keys = timed("inventory", || app.inventory(NOW));
    timed("pack batches", || {
        let mut sent = 0;
        while sent < keys.len() {
            let (batch, taken) = app.batch(&keys[sent..], BATCH_BYTES);
            fs::write(folder.join(format!("{sent}.batch")), batch)?;
            sent += taken;
        }
        Ok(())
    })
}

fn merge(folder: &Path) -> Outcome {
    let mut app = App::open(Vec::new(), Vec::new(), 2, NOW);
    timed("check, merge and save batches", || -> Outcome {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_file() {
                app.merge(Batch::read(&fs::read(path)?)?, NOW);
                save(&mut app, &folder.join("saves"))?;
            }
        }
        Ok(())
    })?;
    print_peak_memory();
    Ok(())
}

fn start(folder: &Path) -> Outcome {
    let saves = folder.join("saves");
    let mut app = timed("start up", || -> Outcome<App> {
        let mut documents = Vec::new();
        for entry in fs::read_dir(&saves)? {
            let entry = entry?;
            let copy = Envelope::untouched(&fs::read(entry.path())?).ok_or("a damaged copy")?;
            if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".a.json") {
                let data = Box::<str>::from(copy.data).into();
                documents.push(Document { name: name.to_owned(), format: copy.format, data });
            }
        }
        let mut app = App::open(documents, Vec::new(), 3, NOW);
        app.answer(json!({"type": "home", "today": TODAY}), || NOW)?;
        Ok(app)
    })?;
    assert!(app.notices().is_empty());
    print_peak_memory();

    let table = |command| json!({"type": "table", "game": "mines", "command": command});
    app.answer(table(json!({"type": "open"})), || NOW)?;
    timed("100 moves, each saved", || {
        (0..100).try_for_each(|_| {
            app.answer(table(json!({"type": "play", "action": {"flag": [0, 0]}})), || NOW)?;
            save(&mut app, &saves)
        })
    })
}

fn save(app: &mut App, saves: &Path) -> Outcome {
    for Document { name, format, data } in app.begin_save(NOW) {
        let envelope = Envelope::with_checksum(format, 1, data)?;
        for side in ["a", "b"] {
            let mut draft = File::create(saves.join("draft"))?;
            draft.write_all(&serde_json::to_vec(&envelope)?)?;
            draft.sync_all()?;
            fs::rename(saves.join("draft"), saves.join(format!("{name}.{side}.json")))?;
            let _ = File::open(saves).and_then(|folder| folder.sync_all());
        }
    }
    app.end_save(Ok(()), NOW);
    Ok(())
}

fn timed<T>(label: &str, work: impl FnOnce() -> T) -> T {
    let (started, before_ms) = (Instant::now(), processor_ms());
    let result = work();
    let wall_ms = started.elapsed().as_secs_f64() * 1e3;
    let used = processor_ms().zip(before_ms).map(|(after_ms, before_ms)| after_ms - before_ms);
    let used = used.map(|ms| format!(", {ms:.1} on the processor")).unwrap_or_default();
    println!("  {label:<32}{wall_ms:>10.1} ms{used}");
    result
}

/// Leaves out waiting for the disk, and for a core on a busy machine. Linux only.
fn processor_ms() -> Option<f64> {
    // The count is brought up to date when the thread gives way.
    thread::yield_now();
    let nanoseconds = fs::read_to_string("/proc/self/schedstat").ok()?;
    Some(nanoseconds.split(' ').next()?.parse::<f64>().ok()? / 1e6)
}

/// Prints nothing on a system without Linux's `/proc`.
fn print_peak_memory() {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    if let Some(kilobytes) = peak.and_then(|peak| peak.trim().parse::<f64>().ok()) {
        println!("  {:<32}{:>10.1} MB", "its peak memory", kilobytes * 1024.0 / 1e6);
    }
}
