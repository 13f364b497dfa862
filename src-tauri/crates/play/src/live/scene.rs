//! What the page is told of a meeting.

use ninelives_games::Outcome;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    bout::{Bout, Play},
    meeting::Meeting,
    message::Choice,
    state::{Contact, Live},
};
use crate::{
    catalog,
    data::PlayerData,
    error::Error,
    record::{Id, Record},
    round::Round,
    table::{Ending, Scene},
};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LiveScene {
    serial: u64,
    contact: Contact,
    /// This side's. Every pair below is by seat.
    seat: u8,
    names: [String; 2],
    wins: [usize; 2],
    wishes: [Option<Choice>; 2],
    /// The one in hand, or the last to end.
    round: Option<LiveRound>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct LiveRound {
    /// Tells it from every other round, of this meeting or another.
    key: Id,
    choice: Choice,
    /// Its ending is won or lost as this side sees it. It is paused whenever this side may not move.
    #[ts(type = "Scene<unknown, unknown>")]
    scene: Scene<Value, Value>,
    /// `null` while the round is paused, and 0 once it runs.
    countdown_ms: Option<u64>,
    race: Option<LiveRace>,
    is_given_up: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct LiveRace {
    /// In per cent.
    cleared: [u8; 2],
    /// How long this side must wait before its next move.
    wait_ms: u64,
    /// It waits because it has dug a mine, and not for the other's head start.
    is_penalty: bool,
}

impl LiveScene {
    /// The caller must send it to the page.
    pub fn for_page(live: &mut Live, data: &mut PlayerData) -> Result<Self, Error> {
        live.has_unsent_scene = false;
        data.scene_serial += 1;
        let contact = live.contact(data.now.steady_ms);
        // Until the hellos are through, the last meeting may be with someone else.
        let meeting = live.meeting.as_ref().filter(|_| contact != Contact::Greeting);
        let seat = meeting.map_or(0, Meeting::seat);
        let theirs = live.link.as_ref().and_then(|link| link.theirs.as_ref()?.wish.as_ref());
        let is_current = |(number, choice): &&(u32, Choice)| {
            let is_known = catalog::find(&choice.game).is_ok() && choice.favoured <= Some(1);
            is_known && meeting.and_then(Meeting::next_number) == Some(*number)
        };
        let mut wishes =
            [live.wish.as_ref(), theirs].map(|wish| Some(wish.filter(is_current)?.1.clone()));
        wishes.rotate_left(seat.into());
        let round = meeting.and_then(|it| Some(LiveRound::of(it.bout.as_ref()?, it, data)));
        Ok(Self {
            serial: data.scene_serial,
            contact,
            seat,
            names: meeting.map(|it| *it.names(data)).unwrap_or_default(),
            wins: meeting.map(Meeting::wins).unwrap_or_default(),
            wishes,
            round: round.transpose()?,
        })
    }
}

impl LiveRound {
    fn of(bout: &Bout, meeting: &Meeting, data: &PlayerData) -> Result<Self, Error> {
        let (seat, now_ms) = (meeting.seat(), data.now.steady_ms);
        let (run, clock_ms, countdown_ms) =
            (bout.run(seat), meeting.clock_ms(now_ms), meeting.countdown_ms(now_ms));
        let race = match &bout.play {
            Play::Race(race) => Some(LiveRace {
                cleared: race.runs.each_ref().map(|run| run.state.cleared().unwrap_or(0)),
                wait_ms: race.waits_until_ms[usize::from(seat)].saturating_sub(clock_ms),
                is_penalty: run.state.blunders() > 0,
            }),
            Play::Shared(_) => None,
        };
        let ending = bout.verdict().map(|verdict| match verdict {
            Outcome::Winner(winner) if winner == seat => Outcome::Won,
            Outcome::Winner(_) => Outcome::Lost,
            draw => draw,
        });
        let may_move = countdown_ms == Some(0)
            && bout.may_act(seat)
            && race.as_ref().is_none_or(|it| it.wait_ms == 0);
        let board =
            Record { names: Some(meeting.names(data)), seat: Some(seat), ..bout.board.clone() };
        let scene = Scene {
            view: run.state.view(),
            moves: run.moves.len(),
            elapsed_ms: ending.map_or(clock_ms, |_| bout.record(seat).elapsed_ms),
            paused: !may_move,
            ending: ending.map(|outcome| Ending::plain(outcome, None, run.state.cleared())),
            ..Scene::of_round(&Round::restore(bout.game, &board, None)?, data)
        };
        Ok(Self {
            key: meeting.id_of(bout),
            choice: bout.dealt.choice.clone(),
            scene,
            countdown_ms,
            race,
            is_given_up: bout.given_up.is_some(),
        })
    }
}
