//! Adding results and notes, and deciding from them which results count.

use std::sync::Arc;

use super::{
    bests::Bests,
    history::{Finished, HistoryLine},
    notes::Note,
    pages::Fill,
    player_data::PlayerData,
    saves::{Delay, Slot},
};
use crate::{
    catalog::{AnyGame, Variant},
    record::{Id, Record},
    round::Round,
};

impl PlayerData {
    fn time_of_note(&self, board: u64) -> u64 {
        self.time_after(self.boards.ended_ms(board).unwrap_or(0))
    }

    /// Adds a round that has just ended here to the history.
    pub fn file_result(&mut self, round: &Round, name: Option<String>) {
        let (Some(outcome), now) = (round.outcome(), self.now) else { return };
        let latest_ms = self.history.last_order().map_or(0, |(time_ms, ..)| time_ms);
        let finished = Arc::new(Finished {
            game: round.game.id().to_owned(),
            ended_unix_ms: now.unix_ms,
            order_ms: Some(self.time_after(latest_ms)).filter(|&ms| ms != now.unix_ms),
            name,
            outcome,
            score: round.score(now),
            record: round.record(now),
        });
        self.add_result(finished, Fill::Small);
    }

    /// Returns whether it is new.
    pub fn add_result(&mut self, finished: Arc<Finished>, fill: Fill) -> bool {
        let page = self.history.pages.next_page(fill);
        let is_new = self.history.line(finished).is_ok_and(|line| self.put_result(page, &line));
        is_new.then(|| self.save(Slot::History(page), Delay::None)).is_some()
    }

    pub(super) fn put_result(&mut self, page: u32, line: &Arc<HistoryLine>) -> bool {
        if !self.history.put(page, line) {
            return false;
        }
        if self.history.last_order() != Some(line.order) || self.boards.may_spoil_a_result(line) {
            self.figures.forget();
        }
        self.boards.add_result(line);
        true
    }

    /// Returns whether it is new.
    pub fn add_note(&mut self, note: Note, fill: Fill) -> bool {
        let page = self.notes.next_page(fill);
        self.put_note(page, note).then(|| self.save(Slot::Notes(page), Delay::Move)).is_some()
    }

    pub(super) fn put_note(&mut self, page: u32, note: Note) -> bool {
        if !self.notes.put(page, note.clone()) {
            return false;
        }
        self.boards.add_note(&note);
        if self.boards.precedes_a_result(&note) {
            self.figures.forget();
        }
        if let Note::Passed { game, level, .. } = note {
            self.passes.insert((game, level));
        }
        true
    }

    /// The levels that notes mark as passed.
    pub fn noted_levels(&self, game: &dyn AnyGame) -> impl Iterator<Item = usize> {
        let own = self.passes.iter().filter(|(id, _)| id == game.id());
        own.filter_map(|&(_, level)| game.noted_level(level))
    }

    /// Records that the player had help on a board. No later game on it counts.
    pub fn note_help(&mut self, board: Option<u64>) {
        if let Some(board) = board.filter(|&board| !self.boards.is_given_away(board)) {
            let at_ms = self.time_of_note(board);
            self.add_note(Note::Helped { board: Id::of(board), at_ms }, Fill::Small);
        }
    }

    /// Records the time spent on a timed board. No later game on it counts with a lower time.
    pub fn note_time(&mut self, round: &Round) {
        let elapsed_ms = round.elapsed_ms(self.now);
        if let Some(board) =
            round.board.filter(|_| round.game.is_timed() && !round.variant.has_stars)
            && !self.boards.is_given_away(board)
            && self.boards.looked_ms(board) < elapsed_ms
        {
            let at_ms = self.time_of_note(board);
            self.add_note(Note::Looked { board: Id::of(board), at_ms, elapsed_ms }, Fill::Small);
        }
    }

    /// Applies earlier help and time on the round's board to the round, then records any new help.
    /// Only for a round that is not yet in the history.
    pub fn reconcile(&mut self, round: &mut Round) {
        let Some(board) = round.board else { return };
        let names = [board, round.former_board().unwrap_or(board)];
        let is_given_away = names.iter().any(|&name| self.boards.is_given_away(name));
        round.assisted |= is_given_away && !round.variant.has_stars;
        if round.assisted {
            return self.note_help(round.board);
        }
        names.iter().for_each(|&name| round.advance_clock(self.boards.looked_ms(name), self.now));
    }

    /// Whether a result counts for bests, streaks and achievements.
    pub fn counts(&self, line: &HistoryLine) -> bool {
        line.is_own() && self.boards.allow(line)
    }

    /// Whether the player had help in this game, or earlier on its board.
    pub fn had_help(&self, line: &HistoryLine) -> bool {
        !self.boards.allow(line)
    }

    pub fn has_finished_on(&self, board: u64) -> bool {
        self.boards.ended_ms(board).is_some()
    }

    pub fn is_given_away(&self, board: u64) -> bool {
        self.boards.is_given_away(board)
    }

    /// The game to race against: the best one whose board has not been given away, since a race on such
    /// a board could not count.
    pub fn ghost(&self, game: &str, variant: &Variant) -> Option<&Record> {
        if !variant.is_race {
            return None;
        }
        let runs = self.history.in_order().filter(|line| {
            line.variant.ranked_key == variant.ranked_key
                && line.game.id() == game
                && line.board.is_some_and(|board| !self.boards.is_given_away(board))
                && self.counts(line)
        });
        let best = runs.map(|line| &*line.finished).fold(None, |best, run| {
            let best_score = best.and_then(|best: &Finished| best.score);
            let is_better = run.score.is_some_and(|score| variant.ranking.beats(score, best_score));
            if is_better { Some(run) } else { best }
        });
        best.map(|run| &run.record)
    }

    pub fn bests(&self) -> Arc<Bests> {
        self.figure()
    }
}
