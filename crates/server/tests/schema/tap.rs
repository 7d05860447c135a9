//! A relay on loopback that keeps all that passes between clients and a host.

use std::io::{self, Cursor, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::Value;
use tokio_tungstenite::tungstenite::protocol::Role;
use tokio_tungstenite::tungstenite::{Message, WebSocket};

/// The bytes that have gone one way on one connection.
type Stream = Arc<Mutex<Vec<u8>>>;

pub struct Tap {
    pub address: SocketAddr,
    /// Each stream, with the end that it goes to.
    streams: Arc<Mutex<Vec<(Role, Stream)>>>,
}

impl Tap {
    pub fn before(host: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let tap = Self { address: listener.local_addr().unwrap(), streams: Arc::default() };
        let streams = tap.streams.clone();
        std::thread::spawn(move || {
            for near in listener.incoming().map(Result::unwrap) {
                let Ok(far) = TcpStream::connect(host) else { return };
                for (from, to, receiver) in [(&near, &far, Role::Server), (&far, &near, Role::Client)] {
                    let ([from, to], kept) = ([from, to].map(|end| end.try_clone().unwrap()), Stream::default());
                    streams.lock().unwrap().push((receiver, kept.clone()));
                    std::thread::spawn(move || (relay(&from, &to, &kept), to.shutdown(Shutdown::Both)));
                }
            }
        });
        tap
    }

    /// Returns the text frames that have been sent to `receiver`.
    pub fn frames_to(&self, receiver: Role) -> Vec<Value> {
        let streams = self.streams.lock().unwrap();
        streams.iter().filter(|(to, _)| *to == receiver).flat_map(|(_, kept)| frames(kept, receiver)).collect()
    }
}

fn relay(mut from: &TcpStream, mut to: &TcpStream, kept: &Stream) -> io::Result<()> {
    to.set_nodelay(true)?;
    let mut buffer = [0; 1 << 14];
    while let length @ 1.. = from.read(&mut buffer)? {
        kept.lock().unwrap().extend(&buffer[..length]);
        to.write_all(&buffer[..length])?;
    }
    Ok(())
}

fn frames(stream: &Stream, receiver: Role) -> Vec<Value> {
    let bytes = stream.lock().unwrap();
    let after_http = bytes.windows(4).position(|four| four == b"\r\n\r\n").map_or(bytes.len(), |end| end + 4);
    let mut socket =
        WebSocket::from_partially_read(Cursor::new(Vec::new()), bytes[after_http..].to_vec(), receiver, None);
    let texts = std::iter::from_fn(|| socket.read().ok()).filter(Message::is_text);
    texts.map(|text| serde_json::from_slice(&text.into_data()).unwrap()).collect()
}
