//! What the page tells the game. Each call leaves its news for the next frame, and asks for one.

use std::cell::{OnceCell, RefCell};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WakeUp};
use quayholm::DeviceEvent;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static EVENTS: RefCell<Vec<DeviceEvent>> = const { RefCell::new(Vec::new()) };
    static WAKER: OnceCell<EventLoopProxy<WakeUp>> = const { OnceCell::new() };
}

pub fn plugin(app: &mut App) {
    let keep_waker = |proxy: Res<EventLoopProxyWrapper<WakeUp>>| _ = WAKER.with(|waker| waker.set(proxy.clone()));
    let pass_on = |mut events: EventWriter<DeviceEvent>| _ = events.send_batch(EVENTS.take());
    app.add_systems(Startup, keep_waker).add_systems(First, pass_on);
}

#[wasm_bindgen]
pub fn wake() {
    WAKER.with(|waker| waker.get().map(|proxy| proxy.send_event(WakeUp)));
}

fn post(event: DeviceEvent) {
    EVENTS.with_borrow_mut(|events| events.push(event));
    wake();
}

#[wasm_bindgen]
pub fn typed(text: Option<String>) {
    post(DeviceEvent::Typed(text));
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, contents: Vec<u8>) {
    post(DeviceEvent::File { name, contents });
}

#[wasm_bindgen]
pub fn back() {
    post(DeviceEvent::Back);
}

#[wasm_bindgen]
pub fn press(id: u64) {
    post(DeviceEvent::Press(id));
}
