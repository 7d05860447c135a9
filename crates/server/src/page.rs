//! Serving the game to browsers.

use std::path::Path;

use anyhow::ensure;
use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, HeaderValue, Response};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";
/// The folder in which every path holds a hash of the contents.
const HASHED: &str = "app";

pub(crate) fn serve(folder: &Path) -> anyhow::Result<Router> {
    ensure!(
        folder.join("index.html").is_file(),
        "{} has no index.html; `cargo xtask web` writes one",
        folder.display()
    );
    let files = |folder: &Path| ServeDir::new(folder).precompressed_br().precompressed_gzip();
    let for_ever = |response: &Response<_>| {
        response.status().is_success().then_some(HeaderValue::from_static("public, max-age=31536000, immutable"))
    };
    let always =
        |name: HeaderName, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    Ok(Router::new()
        .nest_service(&format!("/{HASHED}"), files(&folder.join(HASHED)))
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, for_ever))
        .fallback_service(files(folder))
        .layer(always(CACHE_CONTROL, "no-cache"))
        .layer(always(VARY, "accept-encoding"))
        .layer(always(CONTENT_SECURITY_POLICY, POLICY))
        .layer(always(X_CONTENT_TYPE_OPTIONS, "nosniff"))
        // A link holds its table's code.
        .layer(always(REFERRER_POLICY, "no-referrer")))
}
