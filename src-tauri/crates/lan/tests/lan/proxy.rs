//! Stands between two devices for one call, and speaks their framing.

use std::{
    io::{self, Read, Write},
    net::{Ipv4Addr, Shutdown, SocketAddrV4, TcpListener, TcpStream},
    sync::Mutex,
    thread::{self, JoinHandle},
    time::Duration,
};

use ninelives_sync::Code;

pub type Frames = Vec<Vec<u8>>;

/// `meddle` gets each frame, of either direction, with its number. `false` cuts the link instead.
pub fn proxy(
    target: SocketAddrV4,
    meddle: impl Fn(usize, &mut Vec<u8>) -> bool + Send + Sync + 'static,
) -> (SocketAddrV4, JoinHandle<Frames>) {
    serve(move |caller| {
        let (answerer, frames) = (connect(target), Mutex::new(Frames::new()));
        let carry = |from: &TcpStream, to: &TcpStream| {
            while let Ok(mut frame) = receive(from) {
                let mut frames = frames.lock().expect("no panic");
                if !meddle(frames.len(), &mut frame) {
                    let _ = from.shutdown(Shutdown::Both);
                    break;
                }
                frames.push(frame.clone());
                drop(frames);
                let _ = send(to, &frame);
            }
            let _ = to.shutdown(Shutdown::Write);
        };
        thread::scope(|scope| {
            scope.spawn(|| carry(&caller, &answerer));
            carry(&answerer, &caller);
        });
        frames.into_inner().expect("no panic")
    })
}

/// Answers one call.
pub fn serve<T: Send + 'static>(
    answer: impl FnOnce(TcpStream) -> T + Send + 'static,
) -> (SocketAddrV4, JoinHandle<T>) {
    let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a port");
    let port = socket.local_addr().expect("an address").port();
    let server = thread::spawn(move || answer(socket.accept().expect("a call").0));
    (SocketAddrV4::new(Ipv4Addr::LOCALHOST, port), server)
}

pub fn connect(address: SocketAddrV4) -> TcpStream {
    let stream = TcpStream::connect(address).expect("a listener");
    stream.set_nodelay(true).expect("an option");
    stream.set_read_timeout(Some(Duration::from_secs(60))).expect("an option");
    stream
}

pub fn send(mut stream: &TcpStream, frame: &[u8]) -> io::Result<()> {
    stream.write_all(&[&(frame.len() as u16).to_be_bytes(), frame].concat())
}

pub fn receive(mut stream: &TcpStream) -> io::Result<Vec<u8>> {
    let mut length = [0; 2];
    stream.read_exact(&mut length)?;
    let mut frame = vec![0; u16::from_be_bytes(length).into()];
    stream.read_exact(&mut frame).map(|()| frame)
}

/// The code for another port, or with its secret off by some.
pub fn altered(code: &str, address: SocketAddrV4, off_by: u32) -> String {
    let secret = Code::find(code).expect("a code").secret() + off_by;
    Code::new(&[*address.ip()], address.port(), secret).expect("a local address").to_string()
}
