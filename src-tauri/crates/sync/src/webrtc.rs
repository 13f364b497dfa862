//! What a browser and an installed app agree on beforehand, so that a data channel needs no signalling.
//!
//! All of it is public, the certificate's key too. It only satisfies the browser: the channel is treated
//! as bare wire, and the handshake inside it is what protects the sync.

use std::{net::SocketAddrV4, time::Duration};

use sha2::{Digest, Sha256};

use crate::wire::MAX_FRAME;

/// Self-signed, P-256, and as small as can be. Changing it would part every web app from every older app.
pub const CERTIFICATE: &[u8] = include_bytes!("webrtc/certificate.der");
pub const CERTIFICATE_KEY: &[u8] = include_bytes!("webrtc/published-key.der");
pub const PASSWORD: &str = "NineLivesNineLivesNineLives";

/// How often the app sends a text message, which is no frame. ICE's checks cannot tell the browser that
/// its call is dead, since an app that has been started again answers them too.
pub const HEARTBEAT: Duration = Duration::from_secs(3);
/// Either end hangs up after hearing nothing for this long.
pub const SILENCE: Duration = Duration::from_secs(15);

/// Long, because every connectivity check carries it. The app sends a stranger no more bytes than it has
/// been sent, so the checks pay for its certificate.
pub fn username() -> String {
    "NineLives".repeat(26)
}

/// The session description that the app at this address would answer a browser's offer with.
pub fn answer_from(address: SocketAddrV4) -> String {
    let (ip, port) = (address.ip(), address.port());
    let fingerprint =
        Vec::from_iter(Sha256::digest(CERTIFICATE).iter().map(|it| format!("{it:02X}")));
    let lines = [
        "v=0",
        "o=- 0 0 IN IP4 0.0.0.0",
        "s=-",
        "t=0 0",
        "a=ice-lite",
        "a=group:BUNDLE 0",
        &format!("m=application {port} UDP/DTLS/SCTP webrtc-datachannel"),
        &format!("c=IN IP4 {ip}"),
        "a=mid:0",
        &format!("a=ice-ufrag:{}", username()),
        &format!("a=ice-pwd:{PASSWORD}"),
        &format!("a=fingerprint:sha-256 {}", fingerprint.join(":")),
        "a=setup:passive",
        "a=sctp-port:5000",
        &format!("a=max-message-size:{MAX_FRAME}"),
        &format!("a=candidate:1 1 UDP 2130706431 {ip} {port} typ host"),
        "a=end-of-candidates",
    ];
    lines.join("\r\n") + "\r\n"
}
