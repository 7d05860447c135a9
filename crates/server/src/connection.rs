//! One client's socket, and the limits on what comes through it.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use governor::{Quota, RateLimiter};
use quayholm_net::protocol::{Command, Envelope, Features, MAX_COMMAND, VERSION, encode};
use tokio::io::{AsyncWriteExt, Join};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{Instant, interval_at, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::Request as Upgrade;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tracing::{info, warn};

use crate::Limits;
use crate::metered::{Allowance, Metered};
use crate::origin::Origin;
use crate::outbox::{Outbox, OutboxReader};
use crate::request::Request;
use crate::router::{Client, Router, lock};

/// The time between pings.
/// It is within the minute after which proxies, and our own client, give up on a quiet connection.
const PING: Duration = Duration::from_secs(25);
const SILENCE: Duration = Duration::from_secs(60);
/// How long a dismissed client has to read why.
const FAREWELL: Duration = Duration::from_secs(5);
/// The number of connections past the limit that are kept just long enough to be told so.
const OVERFLOW: usize = 64;
/// The number of actions that a command counts as if it may be told to the whole lobby.
const LOBBY_COST: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// The most bytes that one message may take on the wire, with the headers of its fragments.
const MAX_WIRE_BYTES: usize = 4 * MAX_COMMAND;
const MAX_UPGRADE_BYTES: usize = 64 << 10;
const MAX_UNREAD_BYTES: usize = 64 << 20;

type Socket = WebSocketStream<Join<Metered<OwnedReadHalf>, OwnedWriteHalf>>;

pub(crate) async fn accept(listener: TcpListener, router: Arc<Mutex<Router>>, limits: Limits) {
    let places = Arc::new(Semaphore::new(limits.connections.min(Semaphore::MAX_PERMITS)));
    let overflow = Arc::new(Semaphore::new(OVERFLOW));
    for number in 0.. {
        let Ok((stream, peer)) = listener.accept().await.inspect_err(|error| warn!("cannot accept: {error}")) else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let place = places.clone().try_acquire_owned();
        let (admitted, router) = (place.is_ok(), router.clone());
        if let Ok(place) = place.or_else(|_| overflow.clone().try_acquire_owned()) {
            tokio::spawn(async move {
                serve(stream, peer, number, admitted, &router, limits).await;
                drop(place);
            });
        }
    }
}

async fn serve(
    stream: TcpStream,
    peer: SocketAddr,
    number: u64,
    admitted: bool,
    router: &Mutex<Router>,
    limits: Limits,
) {
    let deadline = Instant::now() + limits.handshake;
    let bytes_left = Allowance::default();
    let Ok(Some((socket, origin))) = timeout_at(deadline, open(stream, peer, &bytes_left)).await else {
        return info!("{peer} did not open a WebSocket");
    };
    let ((mut sink, mut source), (outbox, mut reader)) = (socket.split(), Outbox::new(limits.queue));
    let (mut client, mut dismissal) = (Client::new(number, origin, outbox.clone()), reader.dismissal.clone());
    if !admitted {
        outbox.defer(format!("The host is full: it takes {} connections.", limits.connections));
    }
    tokio::select! {
        biased;
        _ = dismissal.wait_for(Option::is_some) => {}
        _ = write(&mut sink, &mut reader) => {}
        verdict = read(&mut source, &bytes_left, &mut client, router, limits, deadline) => verdict.unwrap_or_else(|why| outbox.dismiss(why)),
    }
    lock(router).lose(&client);

    let Some(last_words) = dismissal.borrow().as_ref().map(encode) else { return };
    info!("{peer} was sent {last_words}");
    _ = timeout(FAREWELL, async {
        while let Ok(text) = reader.queue.try_recv() {
            sink.feed(Message::Text(text)).await?;
        }
        sink.send(Message::text(last_words)).await?;
        sink.close().await?;
        // Closing with bytes unread would reset the connection, and the reason could be lost with it.
        let mut socket = sink.reunite(source).expect("they are halves of one socket");
        socket.get_mut().shutdown().await?;
        bytes_left.set(MAX_UNREAD_BYTES);
        Ok::<_, Error>(tokio::io::copy(socket.get_mut(), &mut tokio::io::sink()).await?)
    })
    .await;
}

#[expect(clippy::result_large_err, reason = "the library fixes the type of its callback")]
async fn open(stream: TcpStream, peer: SocketAddr, bytes_left: &Allowance) -> Option<(Socket, Origin)> {
    _ = stream.set_nodelay(true);
    bytes_left.set(MAX_UPGRADE_BYTES);
    let ((reader, writer), most, mut origin) = (stream.into_split(), Some(MAX_COMMAND), None);
    let stream = tokio::io::join(Metered(reader, bytes_left.clone()), writer);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most).read_buffer_size(4 << 10);
    let note_origin = |request: &Upgrade, response| {
        origin = Some(Origin::of(peer.ip(), request.headers()));
        Ok(response)
    };
    tokio_tungstenite::accept_hdr_async_with_config(stream, note_origin, Some(config)).await.ok().zip(origin)
}

async fn write(sink: &mut SplitSink<Socket, Message>, reader: &mut OutboxReader) -> Result<(), Error> {
    let mut pings = interval_at(Instant::now() + PING, PING);
    loop {
        tokio::select! {
            Some(text) = reader.queue.recv() => sink.send(Message::Text(text)).await?,
            _ = pings.tick() => sink.send(Message::Ping(Default::default())).await?,
        }
    }
}

/// Reads and passes on commands until the client goes, or gives a reason to be dismissed.
async fn read(
    source: &mut SplitStream<Socket>,
    bytes_left: &Allowance,
    client: &mut Client,
    router: &Mutex<Router>,
    limits: Limits,
    handshake: Instant,
) -> Result<(), String> {
    let burst = limits
        .rate
        .saturating_mul(NonZeroU32::new(4).expect("it is not zero"))
        .max(LOBBY_COST.saturating_mul(LOBBY_COST));
    let allowance = RateLimiter::direct(Quota::per_second(limits.rate).allow_burst(burst));
    let mut greeted = false;
    loop {
        // A socket with much to read would otherwise keep the thread from every other.
        tokio::task::yield_now().await;
        let deadline = if client.has_introduced_itself() { Instant::now() + SILENCE } else { handshake };
        bytes_left.set(MAX_WIRE_BYTES);
        let message = match timeout_at(deadline, source.next()).await {
            Ok(Some(Ok(message))) => message,
            Ok(Some(Err(Error::Capacity(_)))) => {
                return Err(format!("Too large: a message has at most {MAX_COMMAND} bytes."));
            }
            Ok(Some(Err(Error::Io(why)))) if why.kind() == ErrorKind::QuotaExceeded => {
                return Err(format!("Too many fragments: a message takes at most {MAX_WIRE_BYTES} bytes to send."));
            }
            Ok(None | Some(Err(Error::Io(_)))) => return Ok(()),
            Ok(Some(Err(error))) if error.to_string().contains("without closing") => return Ok(()),
            Ok(Some(Err(error))) => return Err(format!("That is not WebSocket: {error}.")),
            Err(_) if client.has_introduced_itself() => return Ok(()),
            Err(_) => {
                client
                    .outbox
                    .defer(format!("Too slow: enter or rejoin within {} seconds.", limits.handshake.as_secs_f32()));
                return Ok(());
            }
        };
        client.has_said_goodbye |= message.is_close();
        let text = match message {
            Message::Text(text) => Some(text),
            Message::Binary(_) => return Err("Messages must be text.".into()),
            _ => None,
        };
        let request = text.as_deref().map(Request::decode);
        let is_cheap =
            matches!(request, None | Some(Ok(Request::Player(Command::Act { .. } | Command::TakeBack { .. }))));
        let cost = if is_cheap { NonZeroU32::MIN } else { LOBBY_COST };
        if !matches!(allowance.check_n(cost), Ok(Ok(()))) {
            return Err(format!("Too fast: at most {} actions a second.", limits.rate));
        }
        let Some((text, request)) = text.zip(request) else { continue };
        match request {
            Err(error) if greeted && error.is_data() => {
                client.outbox.refuse(format!("That is no command: {error}."), None)
            }
            Err(error) => return Err(format!("That cannot be read: {error}.")),
            Ok(request) if greeted => lock(router).handle(client, request),
            Ok(_) => {
                client.outbox.declare(read_greeting(&text)?);
                greeted = true;
                lock(router).welcome(client);
            }
        }
    }
}

/// Reads a `Hello`, and returns the features that it declares.
fn read_greeting(text: &str) -> Result<Features, String> {
    match Envelope::decode(text) {
        Ok(Envelope { message: Command::Hello { version: VERSION }, features, .. }) => Ok(features),
        Ok(Envelope { message: Command::Hello { version }, .. }) => {
            let behind = if version > VERSION { "the host" } else { "this device" };
            Err(format!(
                "The host speaks version {VERSION} and this device version {version}: update Quayholm on {behind}."
            ))
        }
        _ => Err("The first message must be Hello.".into()),
    }
}
