//! The one port: WebSockets at any path, and beside them the page, `/healthz` and `/metrics`.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tracing::warn;

use crate::config::Config;
use crate::connection::Sockets;
use crate::gate::Gate;
use crate::metrics;
use crate::origin::{Origin, is_proxy};
use crate::router::lock;

/// The fewest connections that may be speaking plain HTTP at once. A browser opens six.
const LEAST_PLACES: usize = 256;
const MAX_HEAD_BYTES: usize = 64 << 10;
/// How long a connection may go on without becoming a WebSocket. It is enough for the page at 100 kbit/s.
const LONGEST_VISIT: Duration = Duration::from_secs(600);

pub(crate) async fn accept(listener: TcpListener, sockets: Sockets, page: Option<Router>, config: Config) {
    let Config { limits, proxies, .. } = config;
    let routes = TowerToHyperService::new(routes(Arc::new(sockets), page, config.metrics));
    let places = Arc::new(Semaphore::new(limits.connections.clamp(LEAST_PLACES, Semaphore::MAX_PERMITS)));
    let (gate, proxies) = (Gate::new(limits.per_address), Arc::<[_]>::from(proxies));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.handshake).max_buf_size(MAX_HEAD_BYTES);
    loop {
        let Ok((stream, peer)) = listener.accept().await.inspect_err(|error| warn!("cannot accept: {error}")) else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let peer: IpAddr = peer.ip();
        let pass = if is_proxy(peer, &proxies) { Ok(None) } else { gate.enter(Origin::at(peer)) };
        let (Ok(pass), Ok(place)) = (pass, places.clone().try_acquire_owned()) else { continue };
        _ = stream.set_nodelay(true);
        let (routes, proxies) = (routes.clone(), proxies.clone());
        let answer = service_fn(move |mut request: Request<_>| {
            let origin = Origin::of(peer, request.headers(), &proxies);
            request.extensions_mut().insert(origin);
            routes.call(request)
        });
        let visit = timeout(LONGEST_VISIT, http.serve_connection(TokioIo::new(stream), answer).with_upgrades());
        tokio::spawn(async move {
            _ = visit.await;
            drop((pass, place));
        });
    }
}

fn routes(sockets: Arc<Sockets>, page: Option<Router>, has_metrics: bool) -> Router {
    let no_page =
        || Router::new().route("/", get(async || "This host has tables for the Quayholm app, and no page.\n"));
    let mut routes = page.unwrap_or_else(no_page).route("/healthz", get(async || "ok\n"));
    if has_metrics {
        let sockets = sockets.clone();
        let figures = move || {
            let text = metrics::text(&lock(&sockets.router).census(), sockets.opened());
            std::future::ready(([(CONTENT_TYPE, metrics::CONTENT_TYPE)], text))
        };
        routes = routes.route("/metrics", get(figures));
    }
    routes.layer(from_fn_with_state(sockets, take_websockets))
}

/// Hands a request for a WebSocket to `sockets`. axum's own would hide the bytes on the wire, which have a limit.
async fn take_websockets(State(sockets): State<Arc<Sockets>>, request: Request, next: Next) -> Response {
    let Ok(consent) = create_response_with_body(&request, Body::empty) else { return next.run(request).await };
    let origin = *request.extensions().get().expect("every request is given one");
    tokio::spawn(async move {
        if let Ok(stream) = hyper::upgrade::on(request).await {
            sockets.serve(stream, origin).await;
        }
    });
    consent
}
