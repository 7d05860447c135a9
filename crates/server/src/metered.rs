//! A limit on the bytes that a socket may bring before they amount to a message.

use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, ReadBuf};

/// How many more bytes a [`Metered`] reader may read.
#[derive(Clone, Default)]
pub(crate) struct Allowance(Arc<AtomicUsize>);

impl Allowance {
    pub fn set(&self, bytes: usize) {
        self.0.store(bytes, Ordering::Relaxed);
    }
}

/// A reader that fails with [`ErrorKind::QuotaExceeded`] once its allowance is spent.
/// The WebSocket library limits only what fragments add up to, so it would read empty ones for ever.
pub(crate) struct Metered<Reader>(pub Reader, pub Allowance);

impl<Reader: AsyncRead + Unpin> AsyncRead for Metered<Reader> {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let (left, before) = (self.1.0.load(Ordering::Relaxed), buffer.filled().len());
        if left == 0 {
            return Poll::Ready(Err(ErrorKind::QuotaExceeded.into()));
        }
        ready!(Pin::new(&mut self.0).poll_read(context, buffer))?;
        self.1.set(left.saturating_sub(buffer.filled().len() - before));
        Poll::Ready(Ok(()))
    }
}
