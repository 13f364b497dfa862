//! What the page may ask while two friends play.

use ninelives_games::Seed;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    bout::MAX_ACTIONS,
    message::{Choice, Dealt, Input},
    scene::LiveScene,
    state::Live,
};
use crate::{
    catalog::{self, Style},
    data::PlayerData,
    error::Error,
    job::{Reply, Step},
};

/// Answered with a `LiveScene`.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum LiveCommand {
    /// The page sends it a few times a second, which tells the friend that this side is there.
    Watch {
        is_away: bool,
    },
    /// The next round begins once both have the same wish.
    Wish {
        choice: Option<Choice>,
    },
    Play {
        #[ts(type = "unknown")]
        action: Value,
    },
    /// Plays the next tick, unless the friend's input for it has yet to come.
    Tick,
    /// The round goes to the friend.
    GiveUp,
    Leave,
}

/// Finds the parts that a job needs, when it finishes.
type Parts<S> = fn(&mut S) -> (&mut Live, &mut PlayerData);

pub(crate) fn handle<S: 'static>(
    command: LiveCommand,
    app: &mut S,
    parts: Parts<S>,
) -> Result<Step<S>, Error> {
    let (live, data) = parts(app);
    // Time has passed since the last change.
    live.settle(false, data);
    match command {
        LiveCommand::Watch { is_away } => live.is_watched = !is_away,
        LiveCommand::Wish { choice: Some(choice) } => return wish(choice, live, data, parts),
        LiveCommand::Wish { choice: None } => (live.wish, live.dealt) = (None, None),
        LiveCommand::Play { action } => play(action, live, data)?,
        LiveCommand::Tick => tick(live, data)?,
        LiveCommand::GiveUp => live.give_up()?,
        LiveCommand::Leave => live.leave(),
    }
    reply(live, data).map(Step::Reply)
}

fn reply(live: &mut Live, data: &mut PlayerData) -> Reply {
    live.settle(true, data);
    Ok(serde_json::json!(LiveScene::for_page(live, data)?))
}

/// Seat 0 deals now, so that the round can begin as soon as the friend agrees.
fn wish<S: 'static>(
    choice: Choice,
    live: &Live,
    data: &mut PlayerData,
    parts: Parts<S>,
) -> Result<Step<S>, Error> {
    let meeting = live.meeting.as_ref().ok_or(Error::NoRound)?;
    let (number, game) = (meeting.next_number().ok_or(Error::Stale)?, catalog::find(&choice.game)?);
    let (wins, tokens, deals) =
        (meeting.wins_in(game.id()), meeting.standing.tokens.clone(), meeting.seat() == 0);
    let options = choice.options(wins)?;
    // It must be an exact number in JavaScript.
    let seed = Seed(data.random.word() >> 11);
    let deal = move || deals.then(|| game.deal_live(&options, seed)).transpose();
    Ok(Step::job(deal, move |dealt, app| {
        let (live, data) = parts(app);
        let meeting = live
            .meeting
            .as_mut()
            .filter(|it| it.standing.tokens == tokens && it.next_number() == Some(number));
        meeting.ok_or(Error::Stale)?.wished.push(choice.clone());
        live.wish = Some((number, choice.clone()));
        live.dealt =
            dealt.map(|(deal, opening)| Dealt { number, choice, wins, seed, deal, opening });
        reply(live, data)
    }))
}

fn play(action: Value, live: &mut Live, data: &mut PlayerData) -> Result<(), Error> {
    let (meeting, now_ms) = (live.meeting.as_mut().ok_or(Error::NoRound)?, data.now.steady_ms);
    let (seat, clock_ms, countdown_ms) =
        (meeting.seat(), meeting.clock_ms(now_ms), meeting.countdown_ms(now_ms));
    match (meeting.under_way(), countdown_ms) {
        (Some(bout), Some(countdown_ms)) if bout.style == Style::Ticks => {
            bout.run(seat).state.after(seat, &action)?;
            // During a countdown, each turn replaces the one before.
            live.waiting.truncate(if countdown_ms > 0 { 0 } else { MAX_ACTIONS - 1 });
            live.waiting.push(action);
            Ok(())
        }
        (Some(_), Some(0)) => live.add_own(Input(clock_ms as u32, vec![action]), data),
        _ => Err(Error::Paused),
    }
}

/// The turns made since the last tick are sent for the next, which gives them a tick's time to arrive.
fn tick(live: &mut Live, data: &mut PlayerData) -> Result<(), Error> {
    let meeting = live.meeting.as_mut().filter(|it| it.countdown_ms(data.now.steady_ms) == Some(0));
    let Some(bout) = meeting.and_then(|meeting| meeting.under_way()) else { return Ok(()) };
    if bout.tick()? && bout.verdict().is_none() {
        let turns = std::mem::take(&mut live.waiting);
        live.add_own(Input(0, turns), data)?;
    }
    Ok(())
}
