//! Two runs on one board. Each goes by its player's own clock, so the link's delay favours neither.

use ninelives_games::Outcome;

use super::{bout::Run, message::Input};
use crate::error::Error;

const PENALTY_MS: u64 = 10_000;
const HEAD_START_MS: u64 = 20_000;

pub(super) struct Race {
    pub runs: [Run; 2],
    /// Each may not move until its clock reads this.
    pub waits_until_ms: [u64; 2],
}

impl Race {
    pub fn new(runs: [Run; 2], favoured: Option<u8>) -> Self {
        let wait_ms = |seat| if favoured.is_some_and(|it| it != seat) { HEAD_START_MS } else { 0 };
        Self { runs, waits_until_ms: [0, 1].map(wait_ms) }
    }

    pub fn take(&mut self, seat: u8, input: &Input) -> Result<(), Error> {
        let (run, until_ms) =
            (&mut self.runs[usize::from(seat)], &mut self.waits_until_ms[usize::from(seat)]);
        let (at_ms, blunders) = (u64::from(input.0), run.state.blunders());
        if input.1.is_empty() && run.state.outcome().is_none() {
            run.elapsed_ms = run.elapsed_ms.max(at_ms);
            return Ok(());
        }
        if at_ms < *until_ms {
            return Err(Error::Paused);
        }
        run.take(seat, input)?;
        if run.state.blunders() > blunders {
            *until_ms = run.elapsed_ms + PENALTY_MS;
        }
        Ok(())
    }

    /// When the first run was finished.
    fn finish_ms(&self) -> Option<u64> {
        self.runs.iter().filter_map(finished_ms).min()
    }

    /// Whether the other has finished, and is waiting to hear that this seat's clock has passed theirs.
    pub fn owes_time(&self, seat: u8, clock_ms: u64) -> bool {
        let is_running = finished_ms(&self.runs[usize::from(seat)]).is_none();
        is_running && self.verdict().is_none() && self.finish_ms().is_some_and(|ms| ms < clock_ms)
    }

    pub fn verdict(&self) -> Option<Outcome> {
        let finish_ms = self.finish_ms()?;
        let is_known = |run: &Run| finished_ms(run).is_some() || run.elapsed_ms > finish_ms;
        let verdict = match self.runs.each_ref().map(|run| finished_ms(run) == Some(finish_ms)) {
            [true, true] => Outcome::Draw,
            [is_first, _] => Outcome::Winner(u8::from(!is_first)),
        };
        self.runs.iter().all(is_known).then_some(verdict)
    }

    /// A seat's moves up to the finish, and that time.
    pub fn final_run(&self, seat: u8, beaten: Option<String>) -> (Vec<(String, u64)>, u64) {
        let (run, finish_ms) = (&self.runs[usize::from(seat)], self.finish_ms().unwrap_or(0));
        let moves = run.moves.iter().filter(|(_, at_ms)| *at_ms <= finish_ms).cloned();
        let last = beaten.filter(|_| finished_ms(run) != Some(finish_ms)).map(|it| (it, finish_ms));
        (moves.chain(last).collect(), finish_ms)
    }
}

fn finished_ms(run: &Run) -> Option<u64> {
    run.state.outcome().map(|_| run.elapsed_ms)
}
