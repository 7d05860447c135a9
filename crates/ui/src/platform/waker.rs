//! Waking an app that draws no frames at rest.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WakeUp};

/// The way for another thread to ask for a frame.
#[derive(SystemParam)]
pub(crate) struct Waker<'w>(Option<Res<'w, EventLoopProxyWrapper<WakeUp>>>);

impl Waker<'_> {
    pub fn handle(&self) -> impl Fn() + Send + Sync + use<> {
        let proxy = self.0.as_ref().map(|wrapper| (***wrapper).clone());
        move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WakeUp))
    }
}
