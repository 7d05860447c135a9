//! The module that the page's Web Worker loads.

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(job: &str) -> Result<String, String> {
    quayholm_worker::work(job).map_err(|why| why.to_string())
}

fn main() {}
