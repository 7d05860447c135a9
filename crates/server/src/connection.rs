//! One client's socket, and the limits on what comes through it.

use std::io::ErrorKind;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use governor::{Quota, RateLimiter};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use quayholm_net::protocol::{Command, Envelope, Features, MAX_COMMAND, Notice, VERSION};
use tokio::io::{AsyncWriteExt, Join, ReadHalf, WriteHalf};
use tokio::sync::Semaphore;
use tokio::time::{Instant, interval_at, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};
use tracing::info;

use crate::bans::BanList;
use crate::config::Limits;
use crate::gate::Gate;
use crate::metered::{Allowance, Metered};
use crate::origin::Origin;
use crate::outbox::{Outbox, OutboxReader, remark};
use crate::request::Request;
use crate::router::{Client, Router, lock};

/// The time between pings.
/// It is within the minute after which proxies, and our own client, give up on a quiet connection.
const PING: Duration = Duration::from_secs(25);
const SILENCE: Duration = Duration::from_secs(60);
/// How long a dismissed client has to read why.
const CLOSING_TIME: Duration = Duration::from_secs(5);
/// The number of connections past the limit that are kept just long enough to be told so.
const OVERFLOW: usize = 64;
/// The number of actions that a command counts as if it may be told to the whole lobby.
const LOBBY_COST: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// The most bytes that one message may take on the wire, with the headers of its fragments.
const MAX_WIRE_BYTES: usize = 4 * MAX_COMMAND;
const MAX_UNREAD_BYTES: usize = 64 << 20;

type Socket = WebSocketStream<Join<Metered<ReadHalf<TokioIo<Upgraded>>>, WriteHalf<TokioIo<Upgraded>>>>;

/// What all WebSockets share.
pub(crate) struct Sockets {
    pub router: Arc<Mutex<Router>>,
    limits: Limits,
    bans: BanList,
    gate: Gate,
    places: Semaphore,
    overflow: Semaphore,
    opened: AtomicU64,
}

impl Sockets {
    pub fn new(router: Arc<Mutex<Router>>, limits: Limits, bans: BanList) -> Self {
        let [places, overflow] = [limits.connections.min(Semaphore::MAX_PERMITS), OVERFLOW].map(Semaphore::new);
        Self { router, limits, bans, gate: Gate::new(limits.per_address), places, overflow, opened: 0.into() }
    }

    /// Counts all that there have been.
    pub fn opened(&self) -> u64 {
        self.opened.load(Ordering::Relaxed)
    }

    /// Serves a connection that has just become a WebSocket, or tells it why not.
    pub async fn serve(&self, stream: Upgraded, origin: Origin) {
        let full = |_| Notice::TooManyConnections(self.limits.connections);
        let place = self.gate.enter(origin).and_then(|pass| Ok((pass, self.places.try_acquire().map_err(full)?)));
        let Ok(_overflow) = place.is_err().then(|| self.overflow.try_acquire()).transpose() else { return };
        converse(self, stream, origin, place.as_ref().err()).await;
    }
}

async fn converse(sockets: &Sockets, stream: Upgraded, origin: Origin, no_room: Option<&Notice>) {
    let Sockets { router, limits, opened, .. } = sockets;
    let (deadline, bytes_left, mut bans) =
        (Instant::now() + limits.handshake, Allowance::default(), sockets.bans.clone());
    let (mut sink, mut source) = open(stream, &bytes_left).await.split();
    let (outbox, mut reader) = Outbox::new(limits.queue);
    let mut client = Client::new(opened.fetch_add(1, Ordering::Relaxed), origin, outbox.clone());
    let mut dismissal = reader.dismissal.clone();
    no_room.inspect(|&why| outbox.defer(why.clone()));
    tokio::select! {
        biased;
        _ = dismissal.wait_for(Option::is_some) => {}
        Ok(_) = bans.wait_for(|bans| bans.has_address(origin)) => outbox.dismiss(Notice::Banned),
        _ = write(&mut sink, &mut reader) => {}
        verdict = read(&mut source, &bytes_left, &mut client, router, *limits, deadline) => verdict.unwrap_or_else(|why| outbox.dismiss(why)),
    }
    lock(router).lose(&client);

    let Some(reason) = dismissal.borrow().as_ref().map(Envelope::encode) else {
        // This answers a client's own closing, without which a browser reports a fault.
        _ = timeout(CLOSING_TIME, sink.close()).await;
        return;
    };
    info!("{origin} was sent {reason}");
    _ = timeout(CLOSING_TIME, async {
        while let Ok(text) = reader.queue.try_recv() {
            sink.feed(Message::Text(text)).await?;
        }
        sink.send(Message::text(reason)).await?;
        sink.close().await?;
        // Closing with bytes unread would reset the connection, and the reason could be lost with it.
        let mut socket = sink.reunite(source).expect("they are halves of one socket");
        socket.get_mut().shutdown().await?;
        bytes_left.set(MAX_UNREAD_BYTES);
        Ok::<_, Error>(tokio::io::copy(socket.get_mut(), &mut tokio::io::sink()).await?)
    })
    .await;
}

async fn open(stream: Upgraded, bytes_left: &Allowance) -> Socket {
    let ((reader, writer), most) = (tokio::io::split(TokioIo::new(stream)), Some(MAX_COMMAND));
    let stream = tokio::io::join(Metered(reader, bytes_left.clone()), writer);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most).read_buffer_size(4 << 10);
    WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await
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
) -> Result<(), Notice> {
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
                return Err(bad_message(format!("Too large: a message has at most {MAX_COMMAND} bytes.")));
            }
            Ok(Some(Err(Error::Io(why)))) if why.kind() == ErrorKind::QuotaExceeded => {
                return Err(bad_message(format!(
                    "Too many fragments: a message takes at most {MAX_WIRE_BYTES} bytes to send."
                )));
            }
            Ok(None | Some(Err(Error::Io(_) | Error::Protocol(ResetWithoutClosingHandshake)))) => return Ok(()),
            Ok(Some(Err(error))) => return Err(bad_message(format!("That is not WebSocket: {error}."))),
            Err(_) if client.has_introduced_itself() => return Ok(()),
            Err(_) => {
                client.outbox.defer(Notice::SlowEntry(limits.handshake.as_secs()));
                return Ok(());
            }
        };
        // A page that is reloaded closes its socket too, but with another code.
        if let Message::Close(frame) = &message {
            client.has_said_goodbye = frame.as_ref().is_none_or(|frame| frame.code == CloseCode::Normal);
        }
        let text = match message {
            Message::Text(text) => Some(text),
            Message::Binary(_) => return Err(bad_message("Messages must be text.")),
            _ => None,
        };
        let request = text.as_deref().map(Request::decode);
        let is_cheap =
            matches!(request, None | Some(Ok(Request::Player(Command::Act { .. } | Command::TakeBack { .. }))));
        let cost = if is_cheap { NonZeroU32::MIN } else { LOBBY_COST };
        if !matches!(allowance.check_n(cost), Ok(Ok(()))) {
            return Err(Notice::FastActions(limits.rate.get()));
        }
        let Some((text, request)) = text.zip(request) else { continue };
        match request {
            Err(error) if greeted && error.is_data() => {
                client.outbox.refuse(bad_message(format!("That is no command: {error}.")), None)
            }
            Err(error) => return Err(bad_message(format!("That cannot be read: {error}."))),
            Ok(request) if greeted => lock(router).handle(client, request),
            Ok(_) => {
                client.outbox.declare(read_greeting(&text)?);
                greeted = true;
                lock(router).welcome(client);
            }
        }
    }
}

fn bad_message(fault: impl ToString) -> Notice {
    Notice::BadMessage(remark(fault))
}

/// Reads a `Hello`, and returns the features that it declares.
fn read_greeting(text: &str) -> Result<Features, Notice> {
    match Envelope::decode(text) {
        Ok(Envelope { message: Command::Hello { version: VERSION }, features, .. }) => Ok(features),
        Ok(Envelope { message: Command::Hello { version }, .. }) => {
            let (host, device) = (VERSION, version);
            Err(if host < device { Notice::OlderHost { host, device } } else { Notice::OlderDevice { host, device } })
        }
        _ => Err(bad_message("The first message must be Hello.")),
    }
}
