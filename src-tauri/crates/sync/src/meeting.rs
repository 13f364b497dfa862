//! Two browsers' way to each other, from showing a [`Card`] until the connection opens.
//!
//! An offer can take only one answer. So a browser's card names the one that it has read, and a browser
//! that then reads another starts again with a new offer. Two that face each other thus agree, whatever
//! either has read before.

use web_time::Instant;

use crate::{
    card::Card,
    invitation::Shown,
    protocol::{
        Purpose, Result,
        SyncFailure::{BadCode, TakenCode},
        SyncInvitation,
    },
    wire::WireHandle,
};

/// Dropping it hangs up.
pub struct Meeting {
    pub id: usize,
    pub expires: Instant,
    pub web_address: Option<String>,
    pub purpose: Purpose,
    /// `None` until the browser has made its offer.
    own: Option<(Card, Shown, Box<dyn WireHandle>)>,
    theirs: Option<Card>,
}

pub enum Reading {
    Taken,
    /// This offer has had another answer, and only a new one can take the card.
    NeedsNewOffer,
}

impl Meeting {
    pub fn new(id: usize, expires: Instant, web_address: Option<String>, purpose: Purpose) -> Self {
        Self { id, expires, web_address, purpose, own: None, theirs: None }
    }

    pub fn show(&mut self, mut own: Card, offer: Box<dyn WireHandle>) {
        own.has_read = self.theirs.as_ref().map(Card::tag);
        let link = own.link(self.web_address.as_deref(), self.purpose);
        self.own = Some((own, Shown::new(link, self.expires, self.theirs.is_some()), offer));
    }

    pub fn read(&mut self, card: &Card) -> Result<Reading> {
        let own_tag = self.own.as_ref().map(|(own, ..)| own.tag());
        match &self.theirs {
            _ if own_tag == Some(card.tag()) => return Err(BadCode),
            Some(theirs) if theirs.tag() != card.tag() => return Ok(Reading::NeedsNewOffer),
            _ if card.has_read.is_some() && card.has_read != own_tag => return Err(TakenCode),
            _ => self.theirs = Some(card.clone()),
        }
        if let Some((own, _, offer)) = self.own.take() {
            offer.wake();
            self.show(own, offer);
        }
        Ok(Reading::Taken)
    }

    pub fn theirs(&self) -> Option<&Card> {
        self.theirs.as_ref()
    }

    pub fn shown(&self) -> Option<SyncInvitation> {
        self.own.as_ref().map(|(_, shown, _)| shown.for_page(None))
    }

    /// Ends it without hanging up, since the connection has opened.
    pub fn hand_over(mut self) {
        self.own = None;
    }
}

impl Drop for Meeting {
    fn drop(&mut self) {
        if let Some((.., offer)) = &self.own {
            offer.hang_up();
        }
    }
}
