//! The native half of `tests/bench/solvers.js`. Runs the task on each line of its input, and prints the
//! milliseconds that it took with its answer.

use std::{error::Error, io, time::Instant};

use ninelives_play::Task;
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let task: Task = serde_json::from_str(&line?)?;
        let started = Instant::now();
        let answer = task.run();
        println!("{}", json!({"ms": started.elapsed().as_secs_f64() * 1e3, "answer": answer}));
    }
    Ok(())
}
