//! What a stranger sends to a node that shows a pairing code. The input is the bytes on the wire.

use crate::{
    node::{NODE, frame, frames, send_last},
    player::NOW,
};

pub fn seeds() -> Vec<Vec<u8>> {
    let step = |step: u8, message: &[u8]| frame(&[b"9LIV\x01", &[step][..], message].concat());
    // The SPAKE2 message of a caller: its side, and a point on the curve.
    let spake = [&b"A\x58"[..], &[0x66; 31]].concat();
    vec![
        [step(1, &spake), step(0, &[7; 48]), step(0, &[7; 64])].concat(),
        [step(1, &spake), step(17, &[])].concat(),
        step(2, &[7; 96]),
        frame(b"9LIV\x02\x01"),
    ]
}

pub fn run(input: &[u8]) {
    NODE.with(|node| {
        let state = || (node.status()["devices"].take(), node.player().app.inventory(NOW));
        let before = state();
        let said = send_last(node.connect(), input);
        // At most a SPAKE2 message and a refusal.
        assert!(said.len() < 50 && frames(&said).all(|frame| frame.starts_with(b"9LIV\x01")));
        assert_eq!(node.status()["activity"]["kind"], "idle");
        assert_eq!(state(), before, "a stranger changed something");
    });
}
