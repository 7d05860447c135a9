//! The page's functions, as `page/app/bridge.js` exports them.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = beginTyping)]
    pub fn begin_typing(label: &str, text: &str, limit: usize, wants_capital: bool);
    #[wasm_bindgen(js_name = endTyping)]
    pub fn end_typing();
    pub fn mirror(screen: &str);
    #[wasm_bindgen(js_name = noteWayBack)]
    pub fn note_way_back(has_one: bool);
    #[wasm_bindgen(js_name = noteWhereabouts)]
    pub fn note_whereabouts(whereabouts: Option<&str>);

    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(link: &str);
    #[wasm_bindgen(js_name = canBuzz)]
    pub fn can_buzz() -> bool;
    pub fn buzz();
    #[wasm_bindgen(js_name = keepScreenOn)]
    pub fn keep_screen_on(on: bool);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32, delay: f32);
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();

    /// Returns JSON: each blob's name, when it was saved in milliseconds, and its length.
    #[wasm_bindgen(js_name = listBlobs)]
    pub fn list_blobs() -> String;
    #[wasm_bindgen(js_name = readBlob)]
    pub fn read_blob(name: &str) -> Option<String>;
    /// Replaces a blob, or with no text deletes it. It returns why nothing is being kept, if that is so.
    #[wasm_bindgen(js_name = writeBlob)]
    pub fn write_blob(name: &str, text: Option<&str>) -> Option<String>;
    #[wasm_bindgen(js_name = appendBlob)]
    pub fn append_blob(name: &str, more: &str) -> Option<String>;
    #[wasm_bindgen(js_name = claimBlob)]
    pub fn claim_blob(name: &str, is_claimed: bool);

    /// Begins to dial, and returns the number of the line.
    pub fn dial(url: &str) -> u32;
    pub fn redirect(line: u32, url: &str);
    /// Returns the next thing that has happened, as its kind and its text, or nothing.
    #[wasm_bindgen(js_name = pollLine)]
    pub fn poll_line(line: u32) -> Vec<String>;
    #[wasm_bindgen(js_name = sendOnLine)]
    pub fn send_on_line(line: u32, text: &str) -> bool;
    #[wasm_bindgen(js_name = hangUp)]
    pub fn hang_up(line: u32);

    /// Hands the worker a job. It is answered by a call of `job_done`.
    #[wasm_bindgen(js_name = beginJob)]
    pub fn begin_job(job: &str);
}
