//! A meeting and its link, and what each message does to them.

use ninelives_games::{Outcome, RuleError};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::{
    bout::{Bout, Play},
    link::{ForFriend, Link, LinkEvent, Stage},
    meeting::Meeting,
    message::{Choice, Dealt, Input, Message, Presence, VERSION},
};
use crate::{
    data::{Delay, PlayerData, Slot},
    error::Error,
    record::{FriendRun, Id},
};

/// Whether the two can play, and if not, why.
#[derive(Clone, Copy, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LiveContact")]
pub(super) enum Contact {
    Together,
    Greeting,
    /// This side's page is hidden or covered.
    Paused,
    /// The friend's is.
    Away,
    /// The link is open, but nothing comes through.
    Silent,
    #[default]
    Lost,
    Left,
    /// A message broke the rules or the limits.
    Fault,
    OtherRelease,
}

#[derive(Default)]
pub(crate) struct Live {
    pub(super) meeting: Option<Meeting>,
    pub(super) link: Option<Link>,
    /// Why there is no link.
    parting: Contact,
    pub(super) is_watched: bool,
    pub(super) wish: Option<(u32, Choice)>,
    /// Seat 0's board for its wish.
    pub(super) dealt: Option<Dealt>,
    /// This side's actions for its next tick.
    pub(super) waiting: Vec<Value>,
    pub has_unsent_scene: bool,
}

impl Live {
    /// A meeting that cannot be read is dropped. Its finished rounds are in the history.
    pub fn load(text: &str) -> Self {
        Self {
            meeting: serde_json::from_str(text).ok().and_then(Meeting::restore),
            ..Self::default()
        }
    }

    pub fn store(&self, data: &PlayerData) -> Value {
        json!(self.meeting.as_ref().map(|meeting| meeting.store(data.now.steady_ms)))
    }

    pub fn has_frames(&self) -> bool {
        self.link.as_ref().is_some_and(|link| !link.outbox.is_empty())
    }

    pub fn suspend(&mut self, data: &mut PlayerData) {
        self.is_watched = false;
        self.settle(false, data);
    }

    pub fn forget(&mut self) {
        self.leave();
        self.meeting = None;
    }

    pub(super) fn leave(&mut self) {
        self.send(&Message::Bye);
        self.part(Contact::Lost);
    }

    pub fn hear(&mut self, id: usize, event: LinkEvent, data: &mut PlayerData) -> ForFriend {
        let revision = data.saves.revision;
        if matches!(event, LinkEvent::Opened) {
            self.greet(id, data);
        }
        let Some(link) = self.link.as_mut().filter(|link| link.id == id) else {
            return ForFriend { hangs_up: true, ..ForFriend::default() };
        };
        let was_closing = link.stage == Stage::Closing;
        match event {
            LinkEvent::Frame(frame) if !was_closing => {
                let message = link.read(&frame, data.now.steady_ms);
                if message.is_none_or(|message| self.take(message, data).is_err()) {
                    self.part(Contact::Fault);
                }
                self.has_unsent_scene = true;
            }
            LinkEvent::Closed if !was_closing => self.part(Contact::Lost),
            _ => {}
        }
        self.settle(false, data);
        let frames = self.link.as_mut().map(|link| std::mem::take(&mut link.outbox));
        let hangs_up = self.link.take_if(|link| link.stage == Stage::Closing).is_some();
        ForFriend {
            frames: frames.unwrap_or_default(),
            hangs_up,
            has_progress: data.saves.revision != revision,
        }
    }

    fn greet(&mut self, id: usize, data: &mut PlayerData) {
        let token = data.draw_id();
        let resumes = self.meeting.as_ref().and_then(|meeting| meeting.own_token(data.now.unix_ms));
        let hello =
            Message::Hello { version: VERSION, token: token.clone(), resumes: resumes.clone() };
        self.link
            .insert(Link::new(id, Stage::Greeting { token, resumes }, data.now.steady_ms))
            .send(&hello);
        self.has_unsent_scene = true;
    }

    fn part(&mut self, why: Contact) {
        if let Some(link) = &mut self.link {
            (link.stage, self.parting, self.has_unsent_scene) = (Stage::Closing, why, true);
        }
    }

    pub(super) fn send(&mut self, message: &Message) {
        self.link
            .iter_mut()
            .filter(|link| link.stage != Stage::Closing)
            .for_each(|link| link.send(message));
    }

    fn take(&mut self, message: Message, data: &mut PlayerData) -> Result<(), Error> {
        let link = self.link.as_mut().ok_or(Error::NoRound)?;
        match (message, &link.stage, &mut self.meeting) {
            (Message::Hello { version, .. }, ..) if version != VERSION => {
                self.part(Contact::OtherRelease)
            }
            (
                Message::Hello { token, resumes, .. },
                Stage::Greeting { token: own, resumes: offered },
                _,
            ) if token != *own => {
                let (own, resumes) = (own.clone(), resumes.filter(|_| offered.is_some()));
                link.stage = Stage::CatchingUp;
                self.meet(own, token, resumes, data.now.steady_ms);
            }
            (Message::CatchUp { round, clock }, Stage::CatchingUp, Some(meeting)) => {
                link.stage = Stage::Ready;
                meeting.catch_up(round, clock)?;
            }
            (Message::Presence(presence), Stage::Ready, Some(meeting))
                if FriendRun::is_tidy(&presence.name) =>
            {
                meeting.standing.friend.clone_from(&presence.name);
                link.theirs = Some(presence);
                return Ok(());
            }
            (Message::Begin(dealt), Stage::Ready, Some(meeting)) if meeting.seat() == 1 => {
                meeting.begin(dealt)?
            }
            (Message::Input { round, input }, Stage::Ready, Some(meeting)) => {
                let seat = 1 - meeting.seat();
                meeting.numbered(round).map_or(Ok(()), |bout| bout.add(seat, input))?;
            }
            (Message::GiveUp { round }, Stage::Ready, Some(meeting)) => {
                let has_too = link.gives_up == Some(round);
                let verdict = if has_too { Outcome::Draw } else { Outcome::Winner(meeting.seat()) };
                let given_up =
                    |bout: &mut Bout| bout.give_up(Some(verdict)).map(|()| bout.given_up);
                let verdict = meeting.numbered(round).map_or(Ok(None), given_up)?;
                link.send(&Message::GivenUp { round, verdict });
            }
            (Message::GivenUp { round, verdict }, Stage::Ready, Some(meeting))
                if link.gives_up == Some(round) =>
            {
                link.gives_up = None;
                meeting.numbered(round).map_or(Ok(()), |bout| bout.give_up(verdict))?;
            }
            (Message::Bye, ..) => {
                self.meeting
                    .as_mut()
                    .and_then(Meeting::under_way)
                    .map_or(Ok(()), Bout::finish_ticks)?;
                self.part(Contact::Left);
            }
            _ => return Err(RuleError::illegal("message").into()),
        }
        data.save(Slot::Live, Delay::Tick);
        Ok(())
    }

    /// Goes on with the meeting if the friend has its token, and otherwise begins a new one.
    fn meet(&mut self, own: Id, theirs: Id, resumes: Option<Id>, now_ms: u64) {
        let is_known = |it: &mut Meeting| {
            resumes.as_ref() == Some(&it.standing.tokens[usize::from(1 - it.seat())])
        };
        let meeting = self.meeting.take_if(is_known).unwrap_or_else(|| Meeting::new(own, theirs));
        let (round, clock) =
            (meeting.bout.as_ref().map(Bout::snapshot), meeting.clock_ms(now_ms) as u32);
        self.send(&Message::CatchUp { round, clock });
        (self.meeting, self.wish, self.dealt) = (Some(meeting), None, None);
    }

    pub(super) fn contact(&self, now_ms: u64) -> Contact {
        let Some(link) = self.link.as_ref().filter(|link| link.stage != Stage::Closing) else {
            return self.parting;
        };
        match &link.theirs {
            None => Contact::Greeting,
            Some(theirs) if theirs.is_away => Contact::Away,
            Some(theirs) if !(theirs.hears && link.hears(now_ms)) => Contact::Silent,
            Some(_) if !self.is_watched || link.gives_up.is_some() => Contact::Paused,
            Some(_) => Contact::Together,
        }
    }

    /// The friend gives the verdict, since their last input may be on its way.
    pub(super) fn give_up(&mut self) -> Result<(), Error> {
        let round =
            self.meeting.as_mut().and_then(Meeting::under_way).ok_or(Error::NoRound)?.dealt.number;
        let link =
            self.link.as_mut().filter(|link| link.stage == Stage::Ready).ok_or(Error::Paused)?;
        if link.gives_up.is_none() {
            link.gives_up = Some(round);
            link.send(&Message::GiveUp { round });
        }
        Ok(())
    }

    /// Adds one of this side's inputs to the round, and sends it.
    pub(super) fn add_own(&mut self, input: Input, data: &mut PlayerData) -> Result<(), Error> {
        let meeting = self.meeting.as_mut().ok_or(Error::NoRound)?;
        let seat = meeting.seat();
        let bout = meeting.under_way().ok_or(RuleError::GameOver)?;
        bout.add(seat, input.clone())?;
        let round = bout.dealt.number;
        self.send(&Message::Input { round, input });
        data.save(Slot::Live, Delay::Tick);
        Ok(())
    }

    /// Call it after every change. It ends and begins rounds, stops and starts the clock, and tells the friend.
    pub(super) fn settle(&mut self, may_ping: bool, data: &mut PlayerData) {
        if self.advance(data).is_err() {
            self.part(Contact::Fault);
        }
        let now_ms = data.now.steady_ms;
        let may_run = self.contact(now_ms) == Contact::Together;
        let Some(meeting) = &mut self.meeting else { return };
        if !may_run && meeting.countdown_ms(now_ms).is_some() {
            data.save(Slot::Live, Delay::None);
        }
        meeting.set_running(may_run, now_ms);
        self.wish.take_if(|(number, _)| meeting.next_number() != Some(*number));
        if let Some(link) = self.link.as_mut().filter(|link| link.stage == Stage::Ready) {
            meeting.standing.active_unix_ms = data.now.unix_ms;
            let (name, hears) = (data.settings.tidy_name(), link.hears(now_ms));
            let presence =
                Presence { name, is_away: !self.is_watched, hears, wish: self.wish.clone() };
            link.tell(presence, may_ping, now_ms);
        }
    }

    fn advance(&mut self, data: &mut PlayerData) -> Result<(), Error> {
        let Some(meeting) = &mut self.meeting else { return Ok(()) };
        let link = self.link.as_ref().filter(|link| link.stage == Stage::Ready);
        let is_agreed = link
            .and_then(|link| link.theirs.as_ref())
            .is_some_and(|it| it.wish.is_some() && it.wish == self.wish);
        let (seat, clock_ms) = (meeting.seat(), meeting.clock_ms(data.now.steady_ms));
        let owes_time = matches!(meeting.under_way().map(|it| &it.play), Some(Play::Race(race)) if race.owes_time(seat, clock_ms));
        if let Some(dealt) = self.dealt.take_if(|_| is_agreed) {
            meeting.begin(dealt.clone())?;
            self.send(&Message::Begin(dealt));
            data.save(Slot::Live, Delay::None);
        } else if owes_time && link.is_some_and(|link| link.gives_up.is_none()) {
            self.add_own(Input(clock_ms as u32, Vec::new()), data)?;
        }
        if self.meeting.as_mut().map_or(Ok(false), |meeting| meeting.file(data))? {
            self.waiting.clear();
            data.save(Slot::Live, Delay::None);
        }
        Ok(())
    }
}
