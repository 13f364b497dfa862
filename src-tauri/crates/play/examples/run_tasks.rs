//! The native half of `tests/bench/solvers.js`. Runs the task on each line of its input, and prints the
//! milliseconds that it took with its answer.

use std::{error::Error, io, time::Instant};

use ninelives_play::{Task, reply_text};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let (line, started) = (line?, Instant::now());
        // From text to text, which is all that can be timed in WebAssembly.
        let answer = reply_text(serde_json::from_str::<Task>(&line)?.run());
        println!("{}", json!({"ms": started.elapsed().as_secs_f64() * 1e3, "answer": answer}));
    }
    Ok(())
}
