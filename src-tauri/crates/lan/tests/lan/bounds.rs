use std::{
    io::{Read, Write},
    net::{Shutdown, TcpStream},
    thread,
    time::Duration,
};

use data_encoding::HEXLOWER;
use ninelives_games::{Random, Seed};
use ninelives_sync::Timing;
use serde_json::Value;
use snow::TransportState;

use crate::{
    device::{Device, failed},
    proxy::{altered, connect, proxy, receive, send, serve},
};

/// Reads until the other end hangs up, and so frees its place.
fn drain(mut stream: &TcpStream) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Err(error) = stream.read_to_end(&mut bytes) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
    bytes
}

#[test]
fn junk_and_recordings_change_nothing() {
    let (desk, mut phone) = (Device::new("Desk", 1), Device::new("Phone", 1));
    phone.pair(&desk);
    let (address, carried) = proxy(desk.address(), |_, _| true);
    phone.misplace_peer(address);
    phone.sync(&desk);
    let recording = carried.join().expect("frames");
    phone.join(&desk.invite());
    desk.outcome();
    let before = (desk.send("status"), desk.stored(), desk.saved());

    let mut random = Random::new(Seed(3));
    let starts: [&[u8]; 5] = [b"", b"9LIV", b"9LIV\x01", b"9LIV\x01\x01", b"9LIV\x01\x02"];
    let junk = (0..200).map(|round| {
        let length = [0, 1, 33, 96, random.below(2000)][random.below(5)];
        vec![
            starts[round % 5]
                .iter()
                .copied()
                .chain((0..length).map(|_| random.word() as u8))
                .collect(),
        ]
    });
    for frames in junk.chain([vec![recording[0].clone(), recording[2].clone()]]) {
        let stream = connect(desk.address());
        let _ = frames.iter().try_for_each(|frame: &Vec<u8>| send(&stream, frame));
        let _ = stream.shutdown(Shutdown::Write);
        assert!(drain(&stream).len() < 100);
    }
    assert_eq!((desk.send("status"), desk.stored(), desk.saved()), before);
    assert_eq!(phone.sync(&desk)[0]["kind"], "done");
}

#[test]
fn a_slow_drip_does_not_hold_a_place() {
    let timing = Timing { handshake: Duration::from_millis(200), ..Timing::default() };
    let desk = Device::with("Desk", 0, timing);
    let code = desk.invite();
    // Promises a frame of 1000 bytes, and tells whether it was cut off before they were all sent.
    let drip = |mut stream: TcpStream| {
        let mut bytes = 1000_u16.to_be_bytes().into_iter().chain([0; 999]);
        bytes.any(|byte| {
            thread::sleep(Duration::from_millis(20));
            stream.write_all(&[byte]).is_err()
        })
    };
    assert!(drip(connect(desk.address())));
    let (address, dripper) = serve(drip);
    assert_eq!(desk.join(&altered(&code, address, 0)), failed("interrupted"));
    assert!(dripper.join().expect("no panic"));
}

#[test]
fn one_address_gets_four_places_and_a_long_frame_is_refused_unread() {
    let desk = Device::new("Desk", 0);
    desk.invite();
    let placed = [(); 4].map(|()| connect(desk.address()));
    let fifth = connect(desk.address());
    let _ = send(&fifth, b"hello");
    assert_eq!(drain(&fifth), b"");
    for mut stream in placed {
        stream.write_all(&1025_u16.to_be_bytes()).expect("a write");
        assert_eq!(drain(&stream), b"\0\x069LIV\x01\x10");
    }
}

/// A caller with a paired device's key, written from `docs/sync.md`.
struct Faulty(TcpStream, TransportState);

impl Faulty {
    fn call(caller: &Device, answerer: &Device) -> Result<Self, Box<dyn std::error::Error>> {
        let key = |hex: &Value| HEXLOWER.decode(hex.as_str().unwrap_or_default().as_bytes());
        let stored = caller.stored();
        let (own, peer) = (key(&stored["privateKey"])?, key(&stored["paired"][0]["key"])?);
        let builder =
            snow::Builder::new("Noise_IK_25519_ChaChaPoly_SHA256".parse().expect("a name"));
        let builder = builder.prologue(b"9LIV\x01").and_then(|it| it.local_private_key(&own));
        let noise = builder.and_then(|it| it.remote_public_key(&peer)?.build_initiator());
        let (mut noise, mut first) = (noise.expect("a handshake"), [0; 96]);
        noise.write_message(&[], &mut first).expect("room");
        let stream = connect(answerer.address());
        send(&stream, &[b"9LIV\x01\x02", &first[..]].concat())?;
        noise.read_message(&receive(&stream)?[6..], &mut []).expect("the paired device");
        let mut faulty = Self(stream, noise.into_transport_mode().expect("a finished handshake"));
        let hello = format!(r#"{{"name":"","port":{},"asked":true}}"#, caller.address().port());
        faulty.say(&message(1, hello.as_bytes()));
        receive(&faulty.0)?;
        Ok(faulty)
    }

    fn say(&mut self, plain: &[u8]) {
        let mut frame = vec![0; plain.len() + 16];
        self.1.write_message(plain, &mut frame).expect("room");
        send(&self.0, &frame).expect("a write");
    }
}

fn message(kind: u8, body: &[u8]) -> Vec<u8> {
    [&[kind], &(body.len() as u32).to_be_bytes()[..], body].concat()
}

#[test]
fn a_paired_device_that_talks_nonsense_or_falls_silent_is_dropped() {
    let (mut desk, phone) = (Device::new("Desk", 1), Device::new("Phone", 0));
    phone.pair(&desk);
    desk.timing.retry = Duration::from_secs(600);
    let before = desk.saved();
    let digests = message(2, &[0; 4096]);
    for (messages, cause) in [
        (vec![vec![]], "badData"),
        (vec![message(9, b"")], "badData"),
        (vec![message(0, b"\"unheard of\"")], "badData"),
        (vec![vec![2, 1, 0, 0, 1]], "badData"),
        (vec![vec![2, 0, 0, 0, 0, 7]], "badData"),
        (vec![message(2, &[0; 17])], "badData"),
        (vec![digests.clone(), message(4, &[0; 7])], "badData"),
        (vec![digests.clone(), message(4, &[255; 8]), message(5, b"{}")], "badData"),
        (vec![digests], "interrupted"),
    ] {
        // Only silence gets a short limit, so a slow machine cannot turn another case into it.
        desk.timing.message = Duration::from_secs(if cause == "interrupted" { 1 } else { 600 });
        desk.restart();
        desk.invite();
        let mut faulty = Faulty::call(&phone, &desk).expect("a call");
        messages.iter().for_each(|message| faulty.say(message));
        assert_eq!(desk.outcome(), failed(cause), "{:?}", messages.last());
    }
    assert_eq!(desk.saved(), before);
}

#[test]
fn removing_a_device_ends_its_sync_at_once() {
    let timing = Timing { message: Duration::from_secs(600), ..Timing::default() };
    let (desk, phone) = (Device::with("Desk", 0, timing), Device::new("Phone", 0));
    phone.pair(&desk);
    let faulty = Faulty::call(&phone, &desk).expect("a call");
    let id = desk.send("status")["devices"][0]["id"].take();
    let status = desk.command(serde_json::json!({"type": "remove", "id": id}));
    assert_eq!(status["activity"]["kind"], "idle");
    assert_eq!(drain(&faulty.0), b"");
}
