//! What a browser and an installed app agree on beforehand, so that a data channel needs no signalling.
//!
//! All of it is public, even the certificate's private key. A browser insists on DTLS, but sync
//! does not rely on it: the handshake inside the channel provides the security.

use std::{net::SocketAddrV4, time::Duration};

use sha2::{Digest, Sha256};

use crate::wire::MAX_FRAME;

/// Self-signed, P-256, and as small as possible. If it changed, the web app could not connect to
/// older installed apps.
pub const CERTIFICATE: &[u8] = include_bytes!("webrtc/certificate.der");
pub const CERTIFICATE_KEY: &[u8] = include_bytes!("webrtc/published-key.der");
pub const PASSWORD: &str = "NineLivesNineLivesNineLives";

/// How often a browser is sent a keep-alive, as a text message that is not a frame. ICE's checks
/// cannot show it that a call is dead, because a restarted app answers them too.
pub const HEARTBEAT: Duration = Duration::from_secs(3);
/// Either end hangs up after hearing nothing for this long.
pub const SILENCE: Duration = Duration::from_secs(15);

/// Long on purpose. The app sends an unauthenticated caller no more bytes than it has received.
/// Every connectivity check carries this text, which raises that allowance enough to send the
/// certificate.
pub fn username() -> String {
    "NineLives".repeat(26)
}

/// The session description that the app at this address would answer a browser's offer with.
pub fn answer_from(address: SocketAddrV4) -> String {
    Description {
        role: Role::Lite,
        username: &username(),
        password: PASSWORD,
        fingerprint: &Sha256::digest(CERTIFICATE),
        candidates: vec![(address.ip().to_string(), address.port())],
    }
    .text()
}

/// The other end's part in opening the connection.
#[derive(PartialEq)]
pub(crate) enum Role {
    /// It only answers, in ICE and in DTLS.
    Lite,
    /// It waits for DTLS to begin.
    Passive,
    Active,
}

/// What signalling would have brought from the other end.
pub(crate) struct Description<'a> {
    pub role: Role,
    pub username: &'a str,
    pub password: &'a str,
    pub fingerprint: &'a [u8],
    /// Hosts and ports, the likeliest first.
    pub candidates: Vec<(String, u16)>,
}

impl Description<'_> {
    pub fn text(&self) -> String {
        /// The highest that a host candidate can have. Each later one has a lower local preference.
        const PRIORITY: usize = 2_130_706_431;
        let fingerprint = Vec::from_iter(self.fingerprint.iter().map(|it| format!("{it:02X}")));
        let candidates = self.candidates.iter().enumerate().map(|(index, (host, port))| {
            format!("a=candidate:{index} 1 UDP {} {host} {port} typ host", PRIORITY - (index << 8))
        });
        let session = ["v=0", "o=- 0 0 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"];
        let media = [
            "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
            "c=IN IP4 0.0.0.0",
            "a=mid:0",
            &format!("a=ice-ufrag:{}", self.username),
            &format!("a=ice-pwd:{}", self.password),
            &format!("a=fingerprint:sha-256 {}", fingerprint.join(":")),
            if self.role == Role::Active { "a=setup:active" } else { "a=setup:passive" },
            "a=sctp-port:5000",
            &format!("a=max-message-size:{MAX_FRAME}"),
            &Vec::from_iter(candidates).join("\r\n"),
            "a=end-of-candidates",
        ];
        let lite = (self.role == Role::Lite).then_some("a=ice-lite");
        Vec::from_iter(session.into_iter().chain(lite).chain(media)).join("\r\n") + "\r\n"
    }
}
