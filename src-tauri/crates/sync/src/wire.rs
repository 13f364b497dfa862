//! Frames on a TCP connection: a 16-bit length, then that many bytes.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::TcpStream,
    time::{Duration, Instant},
};

use crate::protocol::{Result, SyncFailure};

/// All reads and writes share one deadline, so a peer gains no time by sending slowly.
pub struct Wire {
    stream: TcpStream,
    pub deadline: Instant,
}

impl Wire {
    pub fn new(stream: TcpStream, allowed: Duration) -> Self {
        // If this fails, each message waits some 40 ms but still arrives.
        let _ = stream.set_nodelay(true);
        Self { stream, deadline: Instant::now() + allowed }
    }

    pub fn send(&mut self, frame: &[u8]) -> Result<()> {
        let length = u16::try_from(frame.len()).map_err(|_| SyncFailure::BadData)?;
        self.write_all(&[&length.to_be_bytes(), frame].concat()).map_err(cut)
    }

    pub fn receive(&mut self, max_bytes: usize) -> Result<Vec<u8>> {
        let mut length = [0; 2];
        self.read_exact(&mut length).map_err(cut)?;
        let length = usize::from(u16::from_be_bytes(length));
        if length > max_bytes {
            return Err(SyncFailure::BadData);
        }
        let mut frame = vec![0; length];
        self.read_exact(&mut frame).map_err(cut)?;
        Ok(frame)
    }

    /// A second handle on the connection, with which another thread can end it.
    pub fn handle(&self) -> Result<TcpStream> {
        self.stream.try_clone().map_err(cut)
    }

    fn time_left(&self) -> io::Result<Duration> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() { Err(ErrorKind::TimedOut.into()) } else { Ok(left) }
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // macOS refuses the option once the peer has closed, though its last bytes can still be read.
        let _ = self.stream.set_read_timeout(Some(self.time_left()?));
        self.stream.read(buffer)
    }
}

impl Write for Wire {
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
