//! The sound device, on a thread of its own, since opening one can take long. With none, nothing happens.

#![allow(clippy::disallowed_methods)]

use std::num::NonZero;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

/// The length of silence after which the device is closed, since an open one keeps the processor awake.
const LINGER: Duration = Duration::from_secs(8);

/// The way to make a sound's samples, and its delay in seconds.
type Sound = (Box<dyn FnOnce() -> Vec<f32> + Send>, f32);

pub(crate) struct Speaker(Sender<Sound>);

impl Speaker {
    /// Starts a speaker for mono sounds of `rate` samples a second.
    pub fn start(rate: NonZero<u32>) -> Self {
        let (sounds, inbox) = channel();
        std::thread::spawn(move || serve(&inbox, rate));
        Self(sounds)
    }

    /// Makes a sound off the frame, and plays it after `delay` seconds.
    pub fn play(&self, samples: impl FnOnce() -> Vec<f32> + Send + 'static, delay: f32) {
        _ = self.0.send((Box::new(samples), delay));
    }
}

fn serve(inbox: &Receiver<Sound>, rate: NonZero<u32>) {
    while let Ok(first) = inbox.recv() {
        let device = open();
        for (samples, delay) in [first].into_iter().chain(std::iter::from_fn(|| inbox.recv_timeout(LINGER).ok())) {
            let sound = SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples());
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
