//! The UDP port, as a stranger finds it. `tests/web/sync.test.js` has real browsers call it.

use std::{
    iter,
    net::{Ipv4Addr, UdpSocket},
    sync::Arc,
    time::{Duration, Instant},
};

use dimpl::{Config, Dtls, DtlsCertificate, Output};
use is::{DefaultSha1HmacProvider, Sha1HmacProvider};
use ninelives_games::{Random, Seed};
use ninelives_sync::{
    Timing,
    webrtc::{CERTIFICATE, CERTIFICATE_KEY, PASSWORD, username},
};

use crate::device::Device;

/// How long the app is given to send what it must not.
const QUIET: Duration = Duration::from_millis(150);
const PATIENCE: Duration = Duration::from_secs(60);
const DTLS_HANDSHAKE: u8 = 22;

struct Stranger {
    socket: UdpSocket,
    sent: usize,
    received: usize,
}

impl Stranger {
    fn of(device: &Device) -> Self {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).expect("a port");
        socket.connect(device.address()).expect("an address");
        Self { socket, sent: 0, received: 0 }
    }

    fn send(&mut self, datagram: &[u8]) {
        self.sent += self.socket.send(datagram).expect("a datagram");
    }

    fn receive(&mut self, patience: Duration) -> Option<Vec<u8>> {
        let mut buffer = [0; 2048];
        self.socket.set_read_timeout(Some(patience)).expect("an option");
        let length = self.socket.recv(&mut buffer).ok()?;
        self.received += length;
        assert!(self.received <= self.sent, "{} bytes for {}", self.received, self.sent);
        Some(buffer[..length].to_vec())
    }

    /// Checks as a browser does, again and again until it is answered.
    fn connect(&mut self) {
        let is_answered = (0..400).any(|_| {
            self.send(&check(&username(), PASSWORD));
            self.receive(QUIET).is_some()
        });
        assert!(is_answered);
    }
}

/// A STUN binding request, written from RFC 8489: the library's writer refuses so long a name.
fn check(user: &str, password: &str) -> Vec<u8> {
    let attribute = |kind: u16, value: &[u8]| {
        let padding = vec![0; value.len().next_multiple_of(4) - value.len()];
        [&kind.to_be_bytes(), &(value.len() as u16).to_be_bytes(), value, &padding].concat()
    };
    let name_and_priority =
        [attribute(0x06, format!("{user}:anyone").as_bytes()), attribute(0x24, &[1; 4])].concat();
    let length = (name_and_priority.len() as u16 + 24).to_be_bytes();
    let id: [u8; 12] = rand::random();
    let signed =
        [&[0, 1], &length, &0x2112_A442_u32.to_be_bytes()[..], &id, &name_and_priority].concat();
    let integrity = DefaultSha1HmacProvider.sha1_hmac(password.as_bytes(), &[&signed]);
    [signed, attribute(0x08, &integrity)].concat()
}

/// Sends what the client has to say, and returns it.
fn speak(client: &mut Dtls, stranger: &mut Stranger) -> Vec<Vec<u8>> {
    let (mut buffer, mut said) = ([0; 2048], Vec::new());
    client.handle_timeout(Instant::now()).expect("time");
    while let Output::Packet(datagram) = client.poll_output(&mut buffer) {
        stranger.send(datagram);
        said.push(datagram.to_vec());
    }
    said
}

fn dtls_client() -> Dtls {
    let certificate =
        DtlsCertificate { certificate: CERTIFICATE.into(), private_key: CERTIFICATE_KEY.into() };
    let config = Config::builder().flight_start_rto(Duration::from_secs(20)).build();
    let mut client = Dtls::new_12(Arc::new(config.expect("a config")), certificate, Instant::now());
    client.set_active(true);
    client
}

fn patient_desk() -> Device {
    let timing = Timing { handshake: Duration::from_secs(600), ..Timing::default() };
    let desk = Device::with("Desk", 1, timing);
    desk.invite();
    desk
}

#[test]
fn a_stranger_is_sent_no_more_than_it_has_sent() {
    let desk = patient_desk();
    let (mut stranger, mut client) = (Stranger::of(&desk), dtls_client());
    stranger.connect();
    speak(&mut client, &mut stranger);
    let cookie = iter::from_fn(|| stranger.receive(PATIENCE)).find(|it| it[0] == DTLS_HANDSHAKE);
    client.handle_packet(&cookie.expect("a request for another hello")).expect("DTLS");
    // The app answers each copy of that hello with its certificate, which is far longer.
    let hello = speak(&mut client, &mut stranger);
    (0..3).for_each(|_| hello.iter().for_each(|datagram| stranger.send(datagram)));
    stranger.receive(PATIENCE).expect("a certificate");
    iter::from_fn(|| stranger.receive(QUIET)).for_each(drop);

    // What was held back leaves as further checks pay for it.
    (0..10).for_each(|_| stranger.send(&check(&username(), PASSWORD)));
    assert!(iter::from_fn(|| stranger.receive(PATIENCE)).any(|it| it[0] == DTLS_HANDSHAKE));
}

#[test]
fn only_the_web_apps_check_is_answered_and_junk_changes_nothing() {
    let (desk, phone) = (patient_desk(), Device::new("Phone", 0));
    let code = desk.invite();
    let state = || (desk.send("status")["serial"].take(), desk.stored(), desk.saved());
    let before = state();
    let mut random = Random::new(Seed(4));
    let mut junk = |start: &[u8]| {
        let length = [0, 1, 19, random.below(1400), 3000][random.below(5)];
        [start, &Vec::from_iter((0..length).map(|_| random.word() as u8))].concat()
    };
    let mut stranger = Stranger::of(&desk);
    speak(&mut dtls_client(), &mut stranger);
    stranger.send(&check("another", PASSWORD));
    stranger.send(&check(&username(), "another"));
    (0..50).for_each(|_| stranger.send(&junk(&[0, 1])));
    assert_eq!(stranger.receive(QUIET), None);

    for start in [&[][..], &[0, 1], &[22, 254, 253, 0, 0], &[23, 254, 253, 0, 1]] {
        stranger.connect();
        (0..50).for_each(|_| stranger.send(&junk(start)));
        iter::from_fn(|| stranger.receive(QUIET)).for_each(drop);
    }
    assert_eq!(state(), before);
    assert_eq!(phone.join(&code)["kind"], "done");
}

#[test]
fn one_address_gets_four_places_until_their_time_is_up() {
    let mut desk = patient_desk();
    let is_fifth_answered = |desk: &Device, patience| {
        let mut strangers = [(); 5].map(|()| Stranger::of(desk));
        strangers[..4].iter_mut().for_each(Stranger::connect);
        (0..patience).any(|_| {
            strangers[4].send(&check(&username(), PASSWORD));
            strangers[4].receive(QUIET).is_some()
        })
    };
    assert!(!is_fifth_answered(&desk, 2));
    desk.timing.handshake = Duration::from_millis(300);
    desk.restart();
    desk.invite();
    assert!(is_fifth_answered(&desk, 60));
}
