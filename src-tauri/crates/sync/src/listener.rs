//! Takes calls from the local network, a few at a time, for as long as the value lives.

use std::{
    io::{self, ErrorKind},
    net::{Ipv4Addr, SocketAddr, SocketAddrV4, TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::{
    network,
    protocol::{Result, SyncFailure},
};

const MAX_CALLS: usize = 16;
/// So that one device cannot keep the others out.
const MAX_CALLS_FROM_ONE: usize = 4;
const PAUSE: Duration = Duration::from_millis(500);

pub struct Listener {
    address: SocketAddrV4,
    closing: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    /// Takes the first of the ports that is free, or else any. Each call gets a thread.
    pub fn open(
        ip: Ipv4Addr,
        ports: impl Iterator<Item = u16>,
        answer: impl Fn(TcpStream, Ipv4Addr) + Clone + Send + 'static,
    ) -> Result<Self> {
        let choices: Vec<_> = ports.chain([0]).map(|port| SocketAddr::from((ip, port))).collect();
        let socket = TcpListener::bind(&choices[..]).map_err(cause)?;
        let address = SocketAddrV4::new(ip, socket.local_addr().map_err(cause)?.port());
        let closing = Arc::new(AtomicBool::new(false));
        let is_closing = Arc::clone(&closing);
        let thread = thread::spawn(move || accept(&socket, &is_closing, answer));
        Ok(Self { address, closing, thread: Some(thread) })
    }

    pub fn port(&self) -> u16 {
        self.address.port()
    }
}

impl Drop for Listener {
    /// Connects to its own port, because nothing else wakes a thread that is blocked in `accept`.
    /// The port is free once that thread has ended.
    fn drop(&mut self) {
        self.closing.store(true, Ordering::SeqCst);
        if self.address.ip().is_unspecified() {
            self.address.set_ip(Ipv4Addr::LOCALHOST);
        }
        if TcpStream::connect_timeout(&self.address.into(), PAUSE).is_ok()
            && let Some(thread) = self.thread.take()
        {
            let _ = thread.join();
        }
    }
}

fn accept(
    socket: &TcpListener,
    closing: &AtomicBool,
    answer: impl Fn(TcpStream, Ipv4Addr) + Clone + Send + 'static,
) {
    let mut calls: Vec<(Ipv4Addr, JoinHandle<()>)> = Vec::new();
    loop {
        let call = socket.accept();
        if closing.load(Ordering::SeqCst) {
            return;
        }
        let Ok((stream, SocketAddr::V4(caller))) = call else {
            thread::sleep(PAUSE);
            continue;
        };
        let caller = *caller.ip();
        calls.retain(|(_, thread)| !thread.is_finished());
        let from_caller = calls.iter().filter(|(ip, _)| *ip == caller).count();
        if network::is_local(caller) && calls.len() < MAX_CALLS && from_caller < MAX_CALLS_FROM_ONE
        {
            let answer = answer.clone();
            let thread = thread::Builder::new().spawn(move || answer(stream, caller));
            calls.extend(thread.map(|thread| (caller, thread)));
        }
    }
}

fn cause(error: io::Error) -> SyncFailure {
    match error.kind() {
        ErrorKind::PermissionDenied => SyncFailure::Permission,
        _ => SyncFailure::NoNetwork,
    }
}
