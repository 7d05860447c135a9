//! A client's WebSocket, which dials again whenever it is lost.

use std::error::Error;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::runtime::Runtime;
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::protocol::Notice;
use crate::{Address, TableCode, Transport, TransportEvent};

/// The longest message in bytes. A rejoin brings a whole game's history for each of a device's seats.
const MAX_EVENT: usize = 8 << 20;
const DIALLING: Duration = Duration::from_secs(10);
/// The silence after which a connection is given up. A host pings more often than this.
const SILENCE: Duration = Duration::from_secs(60);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// The most messages that are read ahead of the game. Past this the host has to wait.
const READ_AHEAD: usize = 8;

/// The runtime whose one thread serves every socket of the process.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    _ = rustls_graviola::default_provider().install_default();
    tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a thread can be started")
});

enum Signal {
    /// A new connection, with the way to write to it and no later one, so that nothing stale is sent after a drop.
    Up(mpsc::UnboundedSender<String>),
    Text(String),
    Down(Notice),
}

/// The [`Transport`] of every platform that has sockets.
pub(crate) struct Socket {
    signals: mpsc::Receiver<Signal>,
    outbox: Option<mpsc::UnboundedSender<String>>,
    table: watch::Sender<Option<TableCode>>,
}

impl Socket {
    /// Begins to dial. `wake` is called whenever there is something to poll.
    pub fn open(address: Address, table: Option<TableCode>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (table, aim) = watch::channel(table);
        Self { signals: dial(move || address.url_for(aim.borrow().as_ref()), Arc::new(wake)), outbox: None, table }
    }
}

impl Transport for Socket {
    fn poll(&mut self) -> Option<TransportEvent> {
        match self.signals.try_recv() {
            Err(TryRecvError::Empty) => None,
            // The TLS library panics on a processor that lacks the instructions it needs.
            Err(TryRecvError::Disconnected) => Some(TransportEvent::Failed(Notice::CannotConnect)),
            Ok(Signal::Text(text)) => Some(TransportEvent::Received(text)),
            Ok(Signal::Up(outbox)) => {
                self.outbox = Some(outbox);
                Some(TransportEvent::Connected)
            }
            Ok(Signal::Down(why)) => {
                self.outbox = None;
                Some(TransportEvent::Lost(why))
            }
        }
    }

    fn send(&mut self, text: String) -> bool {
        self.outbox.as_ref().is_some_and(|outbox| outbox.send(text).is_ok())
    }

    fn aim_at(&mut self, table: &TableCode) {
        self.table.send_replace(Some(table.clone()));
    }
}

/// Keeps dialling until the receiver is dropped. `wake` is called after each signal.
fn dial(url: impl Fn() -> String + Send + 'static, wake: Arc<dyn Fn() + Send + Sync>) -> mpsc::Receiver<Signal> {
    let (signals, receiver) = mpsc::channel(READ_AHEAD);
    RUNTIME.spawn(async move {
        let tell = async |signal| _ = signals.send(signal).await.map(|()| wake());
        let mut pause = FIRST_PAUSE;
        while !signals.is_closed() {
            let began = tokio::time::Instant::now();
            let why = converse(url(), &signals, &*wake).await.err().map_or(Notice::HungUp, notice_of);
            tell(Signal::Down(why)).await;
            pause = if began.elapsed() > DIALLING { FIRST_PAUSE } else { (pause * 2).min(LONGEST_PAUSE) };
            tokio::time::sleep(pause).await;
        }
    });
    receiver
}

fn notice_of(fault: Box<dyn Error + Send + Sync>) -> Notice {
    fault.downcast::<Notice>().map_or_else(|other| Notice::ConnectionFault(other.to_string()), |notice| *notice)
}

async fn converse(
    url: String,
    signals: &mpsc::Sender<Signal>,
    wake: &(dyn Fn() + Send + Sync),
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_EVENT))
        .max_frame_size(Some(MAX_EVENT))
        .read_buffer_size(8 << 10);
    let connecting = tokio_tungstenite::connect_async_with_config(url, Some(config), true);
    let (mut socket, _) = timeout(DIALLING, connecting).await.map_err(|_| Notice::NoAnswer)??;
    let (outbox, mut outgoing) = mpsc::unbounded_channel();
    signals.send(Signal::Up(outbox)).await.map(|()| wake())?;
    loop {
        tokio::select! {
            text = outgoing.recv() => match text {
                Some(text) => timeout(SILENCE, socket.send(Message::text(text))).await??,
                None => return Ok(timeout(DIALLING, socket.close(None)).await??),
            },
            heard = timeout(SILENCE, socket.next()) => match heard.map_err(|_| Notice::FellSilent)?.transpose()? {
                Some(Message::Text(text)) => signals.send(Signal::Text(text.as_str().to_owned())).await.map(|()| wake())?,
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
