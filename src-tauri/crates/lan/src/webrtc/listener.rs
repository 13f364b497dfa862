//! Hands each UDP datagram to the call from its address, for as long as the value lives. The calls
//! share the socket, so they end with it.

use std::{
    collections::HashMap,
    io::ErrorKind,
    net::SocketAddrV4,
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
    socket::{Path, Socket},
    wire::{BrowserWire, Inbox},
};
use crate::calls::Calls;

const PAUSE: Duration = Duration::from_millis(250);

pub struct Listener {
    socket: Arc<Socket>,
    own_address: SocketAddrV4,
    closing: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    /// `own_address` is where this process can reach the socket.
    pub fn start(socket: Socket, own_address: SocketAddrV4, answerer: Arc<dyn Answerer>) -> Self {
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
    /// Sends to its own port, because nothing else wakes a thread that is waiting for a datagram.
    /// The port is free once that thread has ended.
    fn drop(&mut self) {
        self.closing.store(true, Ordering::SeqCst);
        let Some(thread) = self.thread.take() else { return };
        // A datagram may be lost, so this cannot simply join the thread.
        let give_up = Instant::now() + 2 * PAUSE;
        while !thread.is_finished() && Instant::now() < give_up {
            self.socket.send(&[0], Path { caller: self.own_address, called: None });
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Returns the calls that there were when it was told to close.
fn deliver(
    socket: &Arc<Socket>,
    closing: &AtomicBool,
    mut calls: Calls,
) -> HashMap<SocketAddrV4, Inbox> {
    let mut inboxes: HashMap<SocketAddrV4, Inbox> = HashMap::new();
    // Windows makes an error of a datagram that does not fit.
    let mut buffer = vec![0; u16::MAX.into()];
    while !closing.load(Ordering::SeqCst) {
        match socket.receive(&mut buffer) {
            Ok((path, datagrams)) => {
                inboxes.retain(|_, inbox| inbox.is_open());
                for datagram in datagrams.filter(|datagram| datagram.len() <= MAX_DATAGRAM) {
                    if !inboxes.contains_key(&path.caller)
                        && ice::answer_check(datagram, path.caller).is_some()
                    {
                        inboxes
                            .extend(answer(socket, path, &mut calls).map(|it| (path.caller, it)));
                    }
                    inboxes.get(&path.caller).inspect(|inbox| inbox.deliver(datagram));
                }
            }
            // That is how Windows reports that an earlier datagram found nobody.
            Err(error) if error.kind() == ErrorKind::ConnectionReset => {}
            Err(_) => thread::sleep(PAUSE),
        }
    }
    inboxes
}

/// `None` if there is no place for the call.
fn answer(socket: &Arc<Socket>, path: Path, calls: &mut Calls) -> Option<Inbox> {
    let (inbox, datagrams) = Inbox::new();
    let (own, outbox) = (inbox.clone(), Outbox::new(Arc::downgrade(socket), path));
    let open = || Some(Box::new(BrowserWire::new(own, datagrams, outbox).ok()?) as Box<dyn Wire>);
    calls.answer(*path.caller.ip(), open).then_some(inbox)
}

/// A browser that is not told finds out only by the silence.
fn wait_for_goodbyes(socket: &Arc<Socket>) {
    let give_up = Instant::now() + PAUSE;
    while Arc::weak_count(socket) > 0 && Instant::now() < give_up {
        thread::sleep(Duration::from_millis(1));
    }
}
