//! One client's socket, and the limits on what comes through it.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use governor::{Quota, RateLimiter};
use quayholm_net::protocol::{Command, Envelope, MAX_COMMAND, VERSION, encode};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{Instant, interval_at, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tracing::{info, warn};

use crate::Limits;
use crate::outbox::{Outbox, OutboxReader};
use crate::router::{Client, Router};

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

type Socket = WebSocketStream<TcpStream>;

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

pub(crate) fn lock(router: &Mutex<Router>) -> MutexGuard<'_, Router> {
    router.lock().unwrap_or_else(PoisonError::into_inner)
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
    _ = stream.set_nodelay(true);
    let most = Some(MAX_COMMAND);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most).read_buffer_size(4 << 10);
    let socket = match timeout_at(deadline, tokio_tungstenite::accept_async_with_config(stream, Some(config))).await {
        Ok(Ok(socket)) => socket,
        Ok(Err(_)) | Err(_) => return info!("{peer} did not open a WebSocket"),
    };
    let ((mut sink, mut source), (outbox, mut reader)) = (socket.split(), Outbox::new(limits.queue));
    let (mut client, mut dismissal) = (Client::new(number, outbox.clone()), reader.dismissal.clone());
    if !admitted {
        outbox.defer(format!("The host is full: it takes {} connections.", limits.connections));
    }
    tokio::select! {
        biased;
        _ = dismissal.wait_for(Option::is_some) => {}
        _ = write(&mut sink, &mut reader) => {}
        verdict = read(&mut source, &mut client, router, limits, deadline) => verdict.unwrap_or_else(|why| outbox.dismiss(why)),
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
        tokio::io::AsyncWriteExt::shutdown(socket.get_mut()).await?;
        let mut rest = tokio::io::AsyncReadExt::take(socket.get_mut(), 64 << 20);
        Ok::<_, Error>(tokio::io::copy(&mut rest, &mut tokio::io::sink()).await?)
    })
    .await;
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
        let message = match timeout_at(deadline, source.next()).await {
            Ok(Some(Ok(message))) => message,
            Ok(Some(Err(Error::Capacity(_)))) => {
                return Err(format!("Too large: a message has at most {MAX_COMMAND} bytes."));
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
        let command = match message {
            Message::Text(text) => Some(Envelope::decode(&text)),
            Message::Binary(_) => return Err("Messages must be text.".into()),
            _ => None,
        };
        let cost = if matches!(
            command,
            None | Some(Ok(Envelope { message: Command::Act { .. } | Command::TakeBack { .. }, .. }))
        ) {
            NonZeroU32::MIN
        } else {
            LOBBY_COST
        };
        if !matches!(allowance.check_n(cost), Ok(Ok(()))) {
            return Err(format!("Too fast: at most {} actions a second.", limits.rate));
        }
        match command {
            None => {}
            Some(Err(error)) if greeted && error.is_data() => {
                client.outbox.refuse(format!("That is no command: {error}."), None)
            }
            Some(Err(error)) => return Err(format!("That cannot be read: {error}.")),
            Some(Ok(command)) if greeted => lock(router).handle(client, command.message),
            Some(Ok(command)) => {
                check_greeting(&command.message)?;
                client.outbox.declare(command.features);
                greeted = true;
                lock(router).welcome(client);
            }
        }
    }
}

fn check_greeting(command: &Command) -> Result<(), String> {
    match *command {
        Command::Hello { version: VERSION } => Ok(()),
        Command::Hello { version } => {
            let behind = if version > VERSION { "the host" } else { "this device" };
            Err(format!(
                "The host speaks version {VERSION} and this device version {version}: update Quayholm on {behind}."
            ))
        }
        _ => Err("The first message must be Hello.".into()),
    }
}
