//! Hands each UDP datagram to the call from its address, for as long as the value lives. The calls
//! share the socket, so they end with it.

use std::{
    collections::HashMap,
    io::ErrorKind,
    net::{SocketAddr, SocketAddrV4, UdpSocket},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use ninelives_sync::{Answerer, Wire, WireHandle};

use super::{
    data_channel::MAX_DATAGRAM,
    ice,
    outbox::Outbox,
    wire::{BrowserWire, Inbox},
};
use crate::calls::Calls;

const PAUSE: Duration = Duration::from_millis(250);

pub struct Listener {
    socket: Arc<UdpSocket>,
    own_address: SocketAddrV4,
    closing: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    /// `own_address` is where this process can reach the socket.
    pub fn start(
        socket: UdpSocket,
        own_address: SocketAddrV4,
        answerer: Arc<dyn Answerer>,
    ) -> Self {
        let (socket, closing) = (Arc::new(socket), Arc::new(AtomicBool::new(false)));
        let (shared, is_closing) = (Arc::clone(&socket), Arc::clone(&closing));
        let thread = thread::spawn(move || {
            let inboxes = deliver(&shared, &is_closing, Calls::new(answerer));
            inboxes.values().for_each(Inbox::hang_up);
            wait_for_goodbyes(&shared);
        });
        Self { socket, own_address, closing, thread: Some(thread) }
    }
}

impl Drop for Listener {
    /// Sends to its own port, because nothing else wakes a thread that is blocked in `recv_from`.
    /// The port is free once that thread has ended.
    fn drop(&mut self) {
        self.closing.store(true, Ordering::SeqCst);
        let Some(thread) = self.thread.take() else { return };
        // A datagram may be lost, so this cannot simply join the thread.
        let give_up = Instant::now() + 2 * PAUSE;
        while !thread.is_finished() && Instant::now() < give_up {
            let _ = self.socket.send_to(&[0], self.own_address);
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Returns the calls that there were when it was told to close.
fn deliver(
    socket: &Arc<UdpSocket>,
    closing: &AtomicBool,
    mut calls: Calls,
) -> HashMap<SocketAddrV4, Inbox> {
    let mut inboxes: HashMap<SocketAddrV4, Inbox> = HashMap::new();
    // Windows makes an error of a datagram that does not fit.
    let mut buffer = vec![0; u16::MAX.into()];
    while !closing.load(Ordering::SeqCst) {
        let (datagram, caller) = match socket.recv_from(&mut buffer) {
            Ok((length @ ..=MAX_DATAGRAM, SocketAddr::V4(caller))) => (&buffer[..length], caller),
            // That is how Windows reports that an earlier datagram found nobody.
            Err(error) if error.kind() != ErrorKind::ConnectionReset => {
                thread::sleep(PAUSE);
                continue;
            }
            _ => continue,
        };
        inboxes.retain(|_, inbox| inbox.is_open());
        if !inboxes.contains_key(&caller) && ice::answer_check(datagram, caller).is_some() {
            let (inbox, datagrams) = Inbox::new();
            let (own, outbox) = (inbox.clone(), Outbox::new(Arc::downgrade(socket), caller));
            let open =
                || Some(Box::new(BrowserWire::new(own, datagrams, outbox).ok()?) as Box<dyn Wire>);
            inboxes.extend(calls.answer(*caller.ip(), open).then_some((caller, inbox)));
        }
        if let Some(inbox) = inboxes.get(&caller) {
            inbox.deliver(datagram);
        }
    }
    inboxes
}

/// A browser that is not told finds out only by the silence.
fn wait_for_goodbyes(socket: &Arc<UdpSocket>) {
    let give_up = Instant::now() + PAUSE;
    while Arc::weak_count(socket) > 0 && Instant::now() < give_up {
        thread::sleep(Duration::from_millis(1));
    }
}
