//! What answers a node's call. After a 0, the input is a stranger's bytes on the wire, in answer to a
//! pairing. After any other byte, it is a paired device's frames, which the target encrypts.

use std::{
    io::{Read, Write},
    net::Ipv4Addr,
};

use ninelives_play::Backup;
use ninelives_sync::{Code, Purpose, SyncCommand};

use crate::{
    fixture,
    node::{CALLER, TestNode, encrypted, frame, message, send_last},
    player::{NOW, Player},
};

pub fn seeds() -> Vec<Vec<u8>> {
    let backup = Backup::read(fixture("format-1/same-id-won.json").as_bytes()).expect("a backup");
    let key = Player::new().app.inventory(NOW)[0].to_be_bytes();
    let bodies = [(3, &[7][..]), (4, &key), (5, backup.text().as_bytes()), (5, &[]), (6, &[])]
        .map(|(kind, body)| frame(&message(kind, body)));
    // The SPAKE2 message of an answerer: its side, and a point on the curve.
    let spake = frame(&[&b"9LIV\x01\x00B\x58"[..], &[0x66; 31]].concat());
    vec![
        [vec![1], bodies.concat()].concat(),
        [vec![1], frame(&message(7, &[])), frame(&message(0, b"\"storage\""))].concat(),
        [vec![0], spake, frame(&[&b"9LIV\x01\x00"[..], &[7; 96]].concat())].concat(),
        [vec![0], frame(b"9LIV\x01\x12")].concat(),
    ]
}

pub fn run(input: &[u8]) {
    CALLER.with(|node| {
        *node.player() = Player::new();
        let state = || {
            (node.status()["devices"].as_array().map(Vec::len), node.player().app.inventory(NOW))
        };
        let before = state();
        match input {
            [] => return,
            [0, bytes @ ..] => answer_as_stranger(node, bytes),
            [_, frames @ ..] => answer_as_paired(node, frames),
        }
        let activity = node.outcome();
        node.handle(SyncCommand::Stop);
        assert_ne!(activity["cause"], "internal");
        if input[0] == 0 {
            assert_eq!((activity["kind"].as_str(), state()), (Some("failed"), before));
        } else if state() != before {
            node.player().assert_usable();
        }
    });
}

fn answer_as_stranger(node: &TestNode, bytes: &[u8]) {
    let code = Code::new(&[Ipv4Addr::LOCALHOST], node.peer_port(), 1).expect("a local address");
    node.handle(SyncCommand::Join { code: code.to_string(), purpose: Purpose::Sync });
    send_last(node.accept(), bytes);
}

fn answer_as_paired(node: &TestNode, frames: &[u8]) {
    node.handle(SyncCommand::Start);
    let (mut stream, mut noise) = (node.accept(), node.responder());
    let (mut first, mut answer) = ([0; 104], [0; 48]);
    stream.read_exact(&mut first).expect("an opening");
    noise.read_message(&first[8..], &mut []).expect("the paired node");
    noise.write_message(&[], &mut answer).expect("room");
    stream.write_all(&frame(&[b"9LIV\x01\x00", &answer[..]].concat())).expect("a write");
    let mut noise = noise.into_transport_mode().expect("a finished handshake");
    send_last(stream, &encrypted(&mut noise, node.peer_port(), frames));
}
