//! The life of an installed app's pairing code: one use, three tries, a few minutes.

use web_time::Instant;

use crate::{
    code::Code,
    protocol::{
        Purpose, Result,
        SyncFailure::{self, Expired, Voided},
        SyncInvitation,
    },
};

const TRIES: u8 = 3;

pub enum Invitation {
    Open(Open),
    /// There is no valid code. A caller is refused with this cause.
    Closed(SyncFailure),
}

pub struct Open {
    code: Code,
    purpose: Purpose,
    shown: Shown,
    /// Tries are counted when they begin, so that parallel or aborted ones count too.
    tries: u8,
    failures: u8,
}

/// A code of either kind, as the screen shows it.
pub struct Shown {
    link: String,
    qr: Vec<String>,
    expires: Instant,
    has_read_other: bool,
}

impl Shown {
    pub fn new(link: String, expires: Instant, has_read_other: bool) -> Self {
        let qr = ninelives_play::qr_rows(&link).unwrap_or_default();
        Self { link, qr, expires, has_read_other }
    }

    pub fn for_page(&self, code: Option<String>) -> SyncInvitation {
        let left = self.expires.saturating_duration_since(Instant::now());
        SyncInvitation {
            code,
            link: self.link.clone(),
            qr: self.qr.clone(),
            expires_in_ms: left.as_millis() as u64,
            has_read_other: self.has_read_other,
        }
    }
}

impl Invitation {
    pub const NONE: Self = Self::Closed(Expired);

    pub fn open(code: Code, web_address: Option<&str>, purpose: Purpose, expires: Instant) -> Self {
        let shown = Shown::new(code.link(web_address, purpose), expires, false);
        Self::Open(Open { code, purpose, shown, tries: 0, failures: 0 })
    }

    pub fn expires(&self) -> Option<Instant> {
        if let Self::Open(open) = self { Some(open.shown.expires) } else { None }
    }

    pub fn is_for(&self, code: &Code) -> bool {
        matches!(self, Self::Open(open) if open.code.to_string() == code.to_string())
    }

    /// An installed app cannot call a browser, so reading its code only tells the player what is next.
    pub fn note_browser(&mut self) -> Result<()> {
        let Self::Open(open) = self else { return Err(Expired) };
        open.shown.has_read_other = true;
        Ok(())
    }

    pub fn begin_try(&mut self, purpose: Purpose) -> Result<Code> {
        match self {
            Self::Closed(cause) => Err(*cause),
            Self::Open(open) if open.shown.expires <= Instant::now() => Err(Expired),
            Self::Open(open) if open.purpose != purpose => Err(SyncFailure::OtherPurpose),
            Self::Open(open) if open.tries == TRIES => Err(Voided),
            Self::Open(open) => {
                open.tries += 1;
                Ok(open.code.clone())
            }
        }
    }

    /// Returns whether that was the last try.
    pub fn fail_try(&mut self, code: &Code) -> bool {
        let Self::Open(open) = self else { return false };
        open.failures += u8::from(open.code == *code);
        let was_last = open.failures == TRIES;
        if was_last {
            *self = Self::Closed(Voided);
        }
        was_last
    }

    /// Uses the code up. If two callers both know it, only the first succeeds.
    pub fn spend(&mut self, code: &Code) -> Result<()> {
        if !self.is_for(code) {
            return Err(Expired);
        }
        *self = Self::NONE;
        Ok(())
    }

    pub fn shown(&self) -> Option<SyncInvitation> {
        let Self::Open(Open { code, shown, .. }) = self else { return None };
        Some(shown.for_page(Some(code.to_string())))
    }
}
