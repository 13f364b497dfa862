//! Calls from a browser. A data channel is SCTP inside DTLS, on a UDP path that ICE has checked.
//!
//! It is only a wire: [`ninelives_sync::webrtc`] has the public constants that stand in for signalling.

mod data_channel;
mod ice;
mod listener;
mod outbox;
mod socket;
mod wire;

pub use listener::Listener;
pub use socket::Socket;
