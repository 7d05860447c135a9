//! A host in this process, a cable to it that can be cut, and a client that sends whatever it is told to.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use quayholm_server::{Config, Limits, Server};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

use crate::support::guest::PATIENCE;

pub struct Host {
    pub address: SocketAddr,
    pub server: Server,
    pub folder: tempfile::TempDir,
}

impl Host {
    /// Starts a host with no limit on the rate, since the guests are bots.
    pub fn start() -> Self {
        Self::with(tempfile::tempdir().unwrap(), |limits| limits.rate = 1_000_000.try_into().unwrap())
    }

    pub fn with(folder: tempfile::TempDir, limit: impl FnOnce(&mut Limits)) -> Self {
        Self::configured(folder, |config| limit(&mut config.limits))
    }

    pub fn configured(folder: tempfile::TempDir, change: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::new(([127, 0, 0, 1], 0).into(), folder.path());
        config.seed = Some(1);
        change(&mut config);
        let server = Server::start(config).unwrap();
        Self { address: server.address(), server, folder }
    }
}

/// Sends a `GET` of `path` just as it is written, and returns the whole reply.
pub fn get(host: SocketAddr, path: &str, headers: &str) -> String {
    let (mut stream, mut reply) = (TcpStream::connect(host).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n{headers}\r\n").unwrap();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

pub struct Cable {
    pub address: SocketAddr,
    sockets: Arc<Mutex<Vec<TcpStream>>>,
}

impl Cable {
    pub fn to(host: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let cable = Self { address: listener.local_addr().unwrap(), sockets: Arc::default() };
        let sockets = cable.sockets.clone();
        std::thread::spawn(move || {
            for near in listener.incoming().map(Result::unwrap) {
                let Ok(far) = TcpStream::connect(host) else { return };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let [mut from, mut to, kept] = [from, to, to].map(|socket| socket.try_clone().unwrap());
                    to.set_nodelay(true).unwrap();
                    sockets.lock().unwrap().push(kept);
                    std::thread::spawn(move || (std::io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both)));
                }
            }
        });
        cable
    }

    pub fn cut(&self) {
        self.sockets.lock().unwrap().drain(..).for_each(|socket| _ = socket.shutdown(Shutdown::Both));
    }
}

pub struct Raw {
    pub socket: WebSocket<TcpStream>,
    /// All the text that it has read.
    pub heard: Vec<String>,
}

impl Raw {
    /// Enters the lobby as a client that declares `features`.
    pub fn enter_with(host: SocketAddr, name: &str, features: &[&str]) -> Self {
        let mut raw = Self::greet_with(host, features);
        raw.ask(&format!(r#"{{"EnterLobby": {{"name": "{name}"}}}}"#), "Entered");
        raw
    }

    /// Enters the lobby as if through a proxy, from the address `origin`.
    pub fn enter_from(host: SocketAddr, name: &str, origin: &str) -> Self {
        let mut raw = Self::connect_with(host, |request| request.with_header("X-Forwarded-For", origin));
        raw.ask(r#"{"Hello": {"version": 1}}"#, "Welcome");
        raw.ask(&format!(r#"{{"EnterLobby": {{"name": "{name}"}}}}"#), "Entered");
        raw
    }

    pub fn connect(host: SocketAddr) -> Self {
        Self::connect_with(host, |request| request)
    }

    pub fn connect_with(host: SocketAddr, change: impl FnOnce(ClientRequestBuilder) -> ClientRequestBuilder) -> Self {
        let stream = TcpStream::connect(host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let request = change(ClientRequestBuilder::new(format!("ws://{host}/").parse().unwrap()));
        Self { socket: tungstenite::client(request, stream).unwrap().0, heard: Vec::new() }
    }

    pub fn greet(host: SocketAddr) -> Self {
        let mut raw = Self::connect(host);
        raw.ask(r#"{"Hello": {"version": 1}}"#, "Welcome");
        raw
    }

    pub fn greet_with(host: SocketAddr, features: &[&str]) -> Self {
        let mut raw = Self::connect(host);
        raw.ask(&serde_json::json!({"Hello": {"version": 1, "features": features}}).to_string(), "Welcome");
        raw
    }

    pub fn enter(host: SocketAddr, name: &str) -> Self {
        let mut raw = Self::greet(host);
        raw.ask(&format!(r#"{{"EnterLobby": {{"name": "{name}"}}}}"#), "Entered");
        raw
    }

    /// Sends `text`, and returns whether the socket took it.
    pub fn say(&mut self, text: &str) -> bool {
        self.socket.send(Message::text(text)).is_ok()
    }

    #[track_caller]
    pub fn ask(&mut self, text: &str, reply: &str) -> String {
        self.say(text);
        self.until(reply)
    }

    /// Reads up to the next event of that kind, and returns it.
    #[track_caller]
    pub fn until(&mut self, kind: &str) -> String {
        let began = Instant::now();
        loop {
            // Pings would keep the socket's own time limit from running out.
            assert!(began.elapsed() < PATIENCE, "no {kind}, after {:?}", self.heard.last());
            let message =
                self.socket.read().unwrap_or_else(|why| panic!("no {kind}: {why}, after {:?}", self.heard.last()));
            let Message::Text(text) = message else { continue };
            self.heard.push(text.to_string());
            if text.starts_with(&format!("{{\"{kind}\"")) {
                return text.to_string();
            }
        }
    }
}
