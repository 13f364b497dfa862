//! ICE Lite: this side only answers the browser's connectivity checks.

use std::net::SocketAddrV4;

use is::{DefaultSha1HmacProvider, Sha1HmacProvider, stun::StunMessage};
use ninelives_sync::webrtc::{PASSWORD, username};

/// The reply, if the datagram is a check from the web app.
pub fn answer_check(datagram: &[u8], caller: SocketAddrV4) -> Option<Vec<u8>> {
    let hmac = |key: &[u8], parts: &[&[u8]]| DefaultSha1HmacProvider.sha1_hmac(key, parts);
    let check = StunMessage::parse(datagram).ok().filter(StunMessage::is_binding_request)?;
    if check.split_username()?.0 != username() || !check.verify(PASSWORD.as_bytes(), hmac) {
        return None;
    }
    let mut bytes = [0; 128];
    let reply = StunMessage::binding_reply(check.trans_id(), caller.into());
    let length = reply.to_bytes(Some(PASSWORD.as_bytes()), &mut bytes, hmac).ok()?;
    Some(bytes[..length].to_vec())
}
