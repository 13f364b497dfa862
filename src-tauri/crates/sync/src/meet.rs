//! Connects two browsers that read each other's codes.

use std::sync::Arc;

use web_time::Instant;

use crate::{
    card::Card,
    context::Context,
    meeting::{Meeting, Reading},
    pairing,
    protocol::{
        Purpose, Result, SyncActivity,
        SyncFailure::{Expired, Interrupted, NoWayThrough},
    },
    state::State,
    wire::Wire,
};

/// Makes an offer, in place of any earlier one. Its card shows once the browser has made it.
pub fn begin(
    context: &Arc<Context>,
    state: &mut State,
    web_address: Option<String>,
    purpose: Purpose,
) {
    let (id, stop_count) = (context.new_id(), state.stop_count);
    let expires = Instant::now() + context.config.timing.invitation;
    state.meeting = Some(Meeting::new(id, expires, web_address, purpose));
    context.spawn(async move |context| match connect(&context, id).await {
        Ok((wire, own, theirs)) => {
            pairing::meet(&context, wire, [&own, &theirs], purpose, stop_count).await
        }
        Err(cause) => context.update(|state| {
            if state.meeting.take_if(|meeting| meeting.id == id).is_some() {
                state.fail(cause);
            }
        }),
    });
}

pub fn read(context: &Arc<Context>, state: &mut State, card: &Card) -> Result<()> {
    let meeting = state.meeting.as_mut().filter(|_| !state.met_cards.contains(&card.tag()));
    let meeting = meeting.ok_or(Expired)?;
    if let Reading::NeedsNewOffer = meeting.read(card)? {
        let (web_address, purpose) = (meeting.web_address.clone(), meeting.purpose);
        begin(context, state, web_address, purpose);
        return read(context, state, card);
    }
    Ok(())
}

async fn connect(context: &Context, id: usize) -> Result<(Box<dyn Wire>, Card, Card)> {
    let timing = context.config.timing;
    let mut offer = context.network.offer().await?;
    let own = Card::of_offer(&offer.description(), rand::random())?;
    context.update(|state| current(state, id).map(|it| it.show(own.clone(), offer.handle())))?;
    let theirs = loop {
        if let Some(theirs) = current(&mut context.lock(), id)?.theirs() {
            break theirs.clone();
        }
        offer.wait().await?;
    };
    if !offer.accept(&theirs.answer_to(&own), Instant::now() + timing.silence).await {
        // The offer stays open, since the other page may only be in the background.
        let cause = if theirs.seems_older_than(timing.invitation) { Expired } else { NoWayThrough };
        context.update(|state| current(state, id).is_ok().then(|| state.fail(cause)));
    }
    let wire = offer.open().await.map_err(|_| NoWayThrough)?;
    context.update(|state| {
        state.meeting.take_if(|meeting| meeting.id == id).ok_or(Interrupted)?.hand_over();
        state.met_cards.push(theirs.tag());
        state.activity = SyncActivity::Connecting;
        Ok((wire, own, theirs))
    })
}

/// Fails if the meeting has been withdrawn or replaced.
fn current(state: &mut State, id: usize) -> Result<&mut Meeting> {
    state.meeting.as_mut().filter(|meeting| meeting.id == id).ok_or(Interrupted)
}
