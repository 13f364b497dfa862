//! Frames on a TCP connection: a 16-bit length, then that many bytes.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::{Ipv4Addr, Shutdown, SocketAddrV4, TcpStream},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use ninelives_sync::{Endpoint, Result, SyncFailure, Wakened, Wire, WireHandle, async_trait};

pub struct TcpWire {
    stream: TcpStream,
    peer_ip: Ipv4Addr,
    waker: Sender<Wakened>,
    wakes: Receiver<Wakened>,
    /// A thread is waiting for the next bytes.
    is_watched: bool,
}

struct TcpHandle {
    stream: TcpStream,
    waker: Sender<Wakened>,
}

impl TcpWire {
    pub fn new(stream: TcpStream, peer_ip: Ipv4Addr) -> Self {
        // If this fails, each message waits some 40 ms but still arrives.
        let _ = stream.set_nodelay(true);
        let (waker, wakes) = mpsc::channel();
        Self { stream, peer_ip, waker, wakes, is_watched: false }
    }
}

#[async_trait(?Send)]
impl Wire for TcpWire {
    async fn send(&mut self, frame: &[u8], deadline: Instant) -> Result<()> {
        let length = u16::try_from(frame.len()).map_err(|_| SyncFailure::BadData)?;
        let mut stream = Timed { stream: &self.stream, deadline };
        stream.write_all(&[&length.to_be_bytes(), frame].concat()).map_err(cut)
    }

    async fn receive(&mut self, max_bytes: usize, deadline: Instant) -> Result<Vec<u8>> {
        let (mut stream, mut length) = (Timed { stream: &self.stream, deadline }, [0; 2]);
        stream.read_exact(&mut length).map_err(cut)?;
        let length = usize::from(u16::from_be_bytes(length));
        if length > max_bytes {
            return Err(SyncFailure::BadData);
        }
        let mut frame = vec![0; length];
        stream.read_exact(&mut frame).map_err(cut)?;
        Ok(frame)
    }

    fn handle(&self) -> Result<Box<dyn WireHandle>> {
        Ok(Box::new(TcpHandle {
            stream: self.stream.try_clone().map_err(cut)?,
            waker: self.waker.clone(),
        }))
    }

    /// A blocked read cannot be woken, so another thread waits for the bytes. It also ends the wait when
    /// the connection does, which the next read then reports.
    async fn wait(&mut self) -> Result<Wakened> {
        if !std::mem::replace(&mut self.is_watched, true) {
            let (stream, waker) = (self.stream.try_clone().map_err(cut)?, self.waker.clone());
            let _ = stream.set_read_timeout(None);
            let watch = move || drop((stream.peek(&mut [0]), waker.send(Wakened::ByPeer)));
            thread::Builder::new().spawn(watch).map_err(cut)?;
        }
        let wakened = self.wakes.recv().map_err(|_| SyncFailure::Interrupted)?;
        self.is_watched &= wakened != Wakened::ByPeer;
        Ok(wakened)
    }

    fn peer_endpoint(&self, port: u16) -> Option<Endpoint> {
        Endpoint::lan(SocketAddrV4::new(self.peer_ip, port))
    }
}

impl WireHandle for TcpHandle {
    fn wake(&self) {
        // It fails only if the wire is gone.
        let _ = self.waker.send(Wakened::ByHandle);
    }
    fn hang_up(&self) {
        // It fails only if the connection has ended already.
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}

/// All reads and writes share the deadline, so a peer gains no time by sending slowly.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Timed<'_> {
    fn time_left(&self) -> io::Result<Duration> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() { Err(ErrorKind::TimedOut.into()) } else { Ok(left) }
    }
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // macOS refuses the option once the peer has closed, though its last bytes can still be read.
        let _ = self.stream.set_read_timeout(Some(self.time_left()?));
        self.stream.read(buffer)
    }
}

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.set_write_timeout(Some(self.time_left()?))?;
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

fn cut(_: io::Error) -> SyncFailure {
    SyncFailure::Interrupted
}
