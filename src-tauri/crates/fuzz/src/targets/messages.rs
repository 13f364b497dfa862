//! What a paired device sends after the hellos. The input is frames, which the target encrypts.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use ninelives_play::Backup;
use snow::TransportState;

use crate::{
    fixture,
    node::{NODE, TestNode, encrypted, frame, frames, message, send_last},
    player::{NOW, Player},
};

/// A whole sync, the same with its batch in two frames, and a report of a failure.
pub fn seeds() -> Vec<Vec<u8>> {
    let backup = Backup::read(fixture("format-1/same-id-won.json").as_bytes()).expect("a backup");
    let batch = message(5, backup.text().as_bytes());
    let key = Player::new().app.inventory(NOW)[0].to_be_bytes();
    let before = [frame(&message(2, &[0; 32])), frame(&message(4, &key))].concat();
    let after = [frame(&message(5, &[])), frame(&message(6, &[]))].concat();
    vec![
        [&before[..], &frame(&batch), &after].concat(),
        [&before[..], &frame(&batch[..99]), &frame(&batch[99..]), &after].concat(),
        [before, frame(&message(0, b"\"storage\""))].concat(),
    ]
}

pub fn run(input: &[u8]) {
    NODE.with(|node| {
        *node.player() = Player::new();
        let before = node.player().app.inventory(NOW);
        // The node drops a call while the threads of four earlier ones have yet to end.
        let (stream, mut noise) = (0..100).find_map(|_| call(node)).expect("an answer");
        for said in frames(&send_last(stream, &encrypted(&mut noise, 0, input))) {
            noise.read_message(said, &mut vec![0; said.len()]).expect("a frame that decrypts");
        }

        let activity = node.status()["activity"].take();
        assert!(activity["kind"] == "done" || activity["kind"] == "failed", "{activity}");
        assert_ne!(activity["cause"], "internal");
        let mut player = node.player();
        if player.app.inventory(NOW) != before {
            player.assert_usable();
        }
    });
}

fn call(node: &TestNode) -> Option<(TcpStream, TransportState)> {
    let (mut stream, mut noise) = (node.connect(), node.initiator());
    let (mut first, mut answer) = ([0; 96], [0; 56]);
    noise.write_message(&[], &mut first).expect("room");
    stream.write_all(&frame(&[b"9LIV\x01\x02", &first[..]].concat())).ok()?;
    stream.read_exact(&mut answer).ok()?;
    noise.read_message(&answer[8..], &mut []).expect("the paired node");
    Some((stream, noise.into_transport_mode().expect("a finished handshake")))
}
