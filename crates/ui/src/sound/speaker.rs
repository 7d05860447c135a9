//! The sound device, on a thread of its own, since opening one can take long. With none, nothing happens.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

use super::voices::{Cue, RATE};

/// An open device keeps the processor awake, so it is closed after this much silence.
const LINGER: Duration = Duration::from_secs(8);

pub(super) struct Speaker(Sender<(Cue, f32)>);

impl Speaker {
    pub fn start() -> Self {
        let (cues, inbox) = channel();
        std::thread::spawn(move || serve(&inbox));
        Self(cues)
    }

    /// `delay` is in seconds.
    pub fn play(&self, cue: Cue, delay: f32) {
        _ = self.0.send((cue, delay));
    }
}

fn serve(inbox: &Receiver<(Cue, f32)>) {
    while let Ok(first) = inbox.recv() {
        let device = open();
        for (cue, delay) in [first].into_iter().chain(std::iter::from_fn(|| inbox.recv_timeout(LINGER).ok())) {
            let sound = SamplesBuffer::new(NonZero::<u16>::MIN, RATE, cue.samples());
            device.as_ref().inspect(|device| device.mixer().add(sound.delay(Duration::from_secs_f32(delay))));
        }
    }
}

fn open() -> Option<MixerDeviceSink> {
    // ALSA would print its search for a device.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    let mut device = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(drop).open_stream().ok()?;
    device.log_on_drop(false);
    Some(device)
}
