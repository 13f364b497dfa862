use std::{fs, time::Instant};

#[derive(Default)]
pub struct Times(pub Vec<f64>);

impl Times {
    pub fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = work();
        self.0.push(began.elapsed().as_secs_f64() * 1000.0);
        result
    }

    pub fn print(mut self, name: &str) {
        self.0.sort_by(f64::total_cmp);
        if let Some(worst) = self.0.last() {
            let (count, median) = (self.0.len(), self.0[self.0.len() / 2]);
            println!("{name}: median {median:.2} ms, worst {worst:.1} ms of {count}");
        }
    }
}

pub fn print_peak_memory() {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory: {}", peak.map_or("measured only on Linux", str::trim));
}
