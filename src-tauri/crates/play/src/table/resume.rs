//! Bringing an unfinished game back to its table.

use super::{
    seat::Seat,
    state::{Leaving, Table},
};
use crate::{
    data::PlayerData,
    error::Error,
    record::{Id, Record},
};

impl Table {
    pub fn go_back(&mut self, data: &mut PlayerData) -> Result<(), Error> {
        let seat = self.previous.take_if(|seat| !seat.is_gone(data)).ok_or(Error::NoWayBack)?;
        self.set_round(seat, Leaving::Wait, data);
        Ok(())
    }

    pub fn resume(&mut self, version: &Id, data: &mut PlayerData) -> Result<(), Error> {
        let game = data.unfinished.find(version).ok_or(Error::NotFound)?;
        if self.under_way(data).is_none_or(|seat| seat.version.as_ref() != Some(version)) {
            self.set_round(Seat::resumed(game, data)?, Leaving::Wait, data);
        }
        Ok(())
    }

    /// Resumes the latest unfinished game that `is_wanted` accepts. Returns whether there is one.
    pub fn resume_where(
        &mut self,
        is_wanted: impl Fn(&Record) -> bool,
        data: &mut PlayerData,
    ) -> Result<bool, Error> {
        if self.under_way(data).is_some_and(|seat| is_wanted(&seat.round.record(data.now))) {
            return Ok(true);
        }
        let mut waiting = data.unfinished.current().into_iter();
        let waiting = waiting.rfind(|it| it.game == self.game.id() && is_wanted(&it.record));
        let Some(version) = waiting.map(|it| it.version().clone()) else { return Ok(false) };
        self.resume(&version, data).map(|()| true)
    }

    /// Brings a day's game to the table, from here or another device. Returns whether there is one.
    pub fn resume_daily(&mut self, day: &str, data: &mut PlayerData) -> Result<bool, Error> {
        let is_daily = |seat: &Seat| seat.round.origin.day() == Some(day);
        let is_open = |seat: &&Seat| seat.round.outcome().is_none() && !seat.is_gone(data);
        let mut waiting = data.unfinished.current().into_iter();
        let waiting = waiting
            .rfind(|it| it.game == self.game.id() && it.record.daily.as_deref() == Some(day));
        if self.under_way(data).is_some_and(is_daily) {
        } else if let Some(version) = waiting.map(|it| it.version().clone()) {
            self.resume(&version, data)?;
        } else if self.seat.as_ref().filter(is_open).is_some_and(is_daily) {
            // The daily on the table was restarted. Going back would return to the abandoned attempt.
            self.forget_arrivals(data);
        } else if self.way_back(data).is_some_and(is_daily) {
            self.go_back(data)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
