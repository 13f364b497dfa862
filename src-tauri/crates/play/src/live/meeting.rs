//! What two friends share for as long as they play: the seats, the score and the round in hand. It
//! outlasts a link, and a restart.

use std::collections::BTreeMap;

use ninelives_games::{Outcome, RuleError};
use serde::{Deserialize, Serialize};

use super::{
    bout::{Bout, Play},
    message::{Choice, Dealt, Snapshot},
};
use crate::{
    data::PlayerData,
    error::Error,
    record::{FriendRun, Id, Names, Record, digest},
    round::Round,
};

/// After this long apart, two friends start again at 0–0.
const RESUME_MS: u64 = 60 * 60 * 1000;
const COUNTDOWN_MS: u64 = 3000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Standing {
    /// By seat. Only the two friends know them.
    pub tokens: [Id; 2],
    pub seat: u8,
    pub friend: String,
    /// By game.
    wins: BTreeMap<String, [u8; 2]>,
    /// The number of the last round that has ended.
    pub ended: u32,
    /// The round's playing time before the last pause.
    banked_ms: u64,
    pub active_unix_ms: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    standing: Standing,
    round: Option<Snapshot>,
}

pub(super) struct Meeting {
    pub standing: Standing,
    /// The round in hand, or the last to end.
    pub bout: Option<Bout>,
    /// This side's wishes for the next round, any of which the other may have taken up.
    pub wished: Vec<Choice>,
    /// It was read from the disk, which may lack this side's own last inputs.
    is_restored: bool,
    /// Set while the round is not paused. It is in the future during a countdown.
    runs_from_ms: Option<u64>,
}

impl Meeting {
    pub fn new(own: Id, theirs: Id) -> Self {
        let (seat, tokens) = if own > theirs { (0, [own, theirs]) } else { (1, [theirs, own]) };
        let (friend, wins) = Default::default();
        Self::of(Standing { tokens, seat, friend, wins, ended: 0, banked_ms: 0, active_unix_ms: 0 })
    }

    fn of(standing: Standing) -> Self {
        Self { standing, bout: None, wished: Vec::new(), is_restored: false, runs_from_ms: None }
    }

    pub fn restore(Stored { standing, round }: Stored) -> Option<Self> {
        let mut meeting = Self { is_restored: true, ..Self::of(standing) };
        let seat = Some(meeting.seat()).filter(|seat| *seat < 2)?;
        if let Some(Snapshot { dealt, logs, given_up }) = round {
            let bout = meeting.bout.insert(Bout::new(dealt).ok()?);
            bout.catch_up([&logs[0], &logs[1]], seat).ok()?;
            given_up.map_or(Ok(()), |it| bout.give_up(Some(it))).ok()?;
        }
        Some(meeting)
    }

    pub fn store(&self, now_ms: u64) -> Stored {
        let standing = Standing { banked_ms: self.clock_ms(now_ms), ..self.standing.clone() };
        Stored { standing, round: self.bout.as_ref().map(Bout::snapshot) }
    }

    pub fn seat(&self) -> u8 {
        self.standing.seat
    }

    /// The token by which the friend knows this side, unless they parted long ago.
    pub fn own_token(&self, unix_ms: u64) -> Option<Id> {
        let is_recent = unix_ms.abs_diff(self.standing.active_unix_ms) < RESUME_MS;
        is_recent.then(|| self.standing.tokens[usize::from(self.seat())].clone())
    }

    pub fn names(&self, data: &PlayerData) -> Names {
        let mut names = [data.settings.tidy_name(), self.standing.friend.clone()];
        names.rotate_left(self.seat().into());
        Box::new(names)
    }

    /// Neither friend chooses it, so neither can name a game that the other has already.
    pub fn id_of(&self, bout: &Bout) -> Id {
        let parts = serde_json::json!([self.standing.tokens, bout.dealt.number, self.seat()]);
        Id::of(digest(&[&parts.to_string()]))
    }

    pub fn wins_in(&self, game: &str) -> [u8; 2] {
        self.standing.wins.get(game).copied().unwrap_or_default()
    }

    pub fn wins(&self) -> [usize; 2] {
        [0, 1].map(|seat| self.standing.wins.values().map(|wins| usize::from(wins[seat])).sum())
    }

    pub fn under_way(&mut self) -> Option<&mut Bout> {
        self.bout.as_mut().filter(|bout| bout.dealt.number > self.standing.ended)
    }

    pub fn numbered(&mut self, round: u32) -> Option<&mut Bout> {
        self.under_way().filter(|bout| bout.dealt.number == round)
    }

    /// The number of the next round, unless one is under way.
    pub fn next_number(&self) -> Option<u32> {
        let is_between =
            self.bout.as_ref().is_none_or(|bout| bout.dealt.number <= self.standing.ended);
        is_between.then(|| self.standing.ended.saturating_add(1))
    }

    /// Only a round that this side has asked for can begin.
    pub fn begin(&mut self, dealt: Dealt) -> Result<(), Error> {
        let is_wanted = self.is_restored || self.wished.contains(&dealt.choice);
        if !is_wanted
            || self.next_number() != Some(dealt.number)
            || dealt.wins != self.wins_in(&dealt.choice.game)
        {
            return Err(RuleError::illegal("round").into());
        }
        self.bout = Some(Bout::new(dealt)?);
        (self.standing.banked_ms, self.runs_from_ms) = (0, None);
        self.wished.clear();
        Ok(())
    }

    /// Takes what the friend knows of the round. Their word on this side's own inputs and clock counts
    /// only after a restart.
    pub fn catch_up(&mut self, round: Option<Snapshot>, their_ms: u32) -> Result<(), Error> {
        let (seat, is_restored) = (self.seat(), self.is_restored);
        if let Some(Snapshot { dealt, mut logs, given_up }) = round {
            let number = dealt.number;
            if self.next_number() == Some(number) {
                self.begin(dealt)?;
            }
            if !is_restored {
                logs[usize::from(seat)].clear();
            }
            if let Some(bout) = self.numbered(number) {
                bout.catch_up([&logs[0], &logs[1]], seat)?;
                given_up.map_or(Ok(()), |it| bout.give_up(Some(it)))?;
                let lost_ms = if is_restored { RESUME_MS.min(their_ms.into()) } else { 0 };
                let played_ms = bout.run(seat).elapsed_ms.max(lost_ms);
                self.standing.banked_ms = self.standing.banked_ms.max(played_ms);
            }
        }
        self.is_restored = false;
        Ok(())
    }

    pub fn clock_ms(&self, now_ms: u64) -> u64 {
        self.standing.banked_ms + self.runs_from_ms.map_or(0, |from| now_ms.saturating_sub(from))
    }

    /// `None` while paused, and 0 while playing.
    pub fn countdown_ms(&self, now_ms: u64) -> Option<u64> {
        Some(self.runs_from_ms?.saturating_sub(now_ms))
    }

    /// A game in which time matters goes on only after a countdown.
    pub fn set_running(&mut self, may_run: bool, now_ms: u64) {
        let waits =
            self.under_way().filter(|_| may_run).map(|bout| bout.run(0).state.to_move().is_none());
        match waits {
            Some(waits) => {
                self.runs_from_ms.get_or_insert(now_ms + u64::from(waits) * COUNTDOWN_MS);
            }
            None => (self.standing.banked_ms, self.runs_from_ms) = (self.clock_ms(now_ms), None),
        }
    }

    /// Adds a round that has just ended to the score and to the history. Returns whether one had.
    pub fn file(&mut self, data: &mut PlayerData) -> Result<bool, Error> {
        let (seat, ended, names) = (self.seat(), self.standing.ended, self.names(data));
        let Some(bout) = self.bout.as_ref().filter(|bout| bout.dealt.number > ended) else {
            return Ok(false);
        };
        let Some(verdict) = bout.verdict() else { return Ok(false) };
        self.standing.ended = bout.dealt.number;
        if let Outcome::Winner(winner) = verdict {
            let wins = self.standing.wins.entry(bout.game.id().to_owned()).or_default();
            wins[usize::from(winner)] = wins[usize::from(winner)].saturating_add(1);
        }
        if bout.given_up.is_some() {
            return Ok(true);
        }
        let challenge = match bout.play {
            Play::Race(_) => Some(Box::new(run_of(bout, 1 - seat, &self.standing.friend, data)?)),
            Play::Shared(_) => None,
        };
        let record = Record {
            id: self.id_of(bout),
            challenge,
            names: Some(names),
            seat: Some(seat),
            ..bout.record(seat)
        };
        data.file_result(&Round::restore(bout.game, &record, None)?, None);
        Ok(true)
    }
}

fn run_of(bout: &Bout, seat: u8, name: &str, data: &PlayerData) -> Result<FriendRun, Error> {
    let record = bout.record(seat);
    let round = Round::restore(bout.game, &record, None)?;
    Ok(FriendRun {
        name: name.to_owned(),
        outcome: round.outcome().ok_or(Error::NoRound)?,
        score: round.score(data.now),
        elapsed_ms: record.elapsed_ms,
        idle_clicks: 0,
        assisted: false,
        moves: Some(record.moves),
    })
}
