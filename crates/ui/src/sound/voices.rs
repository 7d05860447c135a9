//! The sounds themselves, made from struck wood, a drum and paper.

use std::f32::consts::TAU;
use std::num::NonZero;

use quayholm_rules::Good;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

pub(super) const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cue {
    Dice,
    Knock,
    Card,
    Good(Good),
    Seven,
    /// The barbarians come a step nearer, and they attack.
    Oars,
    Attack,
    YourTurn,
    Award,
    Fanfare,
}

/// The overtones of a sound: each a multiple of the pitch, and a loudness. Higher ones die away sooner.
type Timbre = &'static [(f32, f32)];

const BAR: Timbre = &[(1.0, 1.0), (4.0, 0.22), (9.2, 0.05)];
const BLOCK: Timbre = &[(1.0, 1.0), (1.58, 0.6), (2.71, 0.35), (4.13, 0.2)];
const DRUM: Timbre = &[(1.0, 1.0), (1.5, 0.6), (2.0, 0.5), (3.1, 0.3)];
const BELL: Timbre = &[(1.0, 1.0), (2.0, 0.4), (3.0, 0.15)];

/// Returns the pitch in hertz that is `semitones` above the C an octave over middle C.
fn note(semitones: i8) -> f32 {
    523.25 * (f32::from(semitones) / 12.0).exp2()
}

impl Cue {
    /// Returns its samples, in mono at [`RATE`].
    pub fn samples(self) -> Vec<f32> {
        let mut track = Track::default();
        match self {
            Self::Dice => {
                let bounces = [0.0, 0.05, 0.13, 0.17, 0.27, 0.32, 0.4, 0.44, 0.5];
                for (at, pitch) in bounces.into_iter().zip([1250.0, 980.0, 1420.0, 1100.0].into_iter().cycle()) {
                    track.strike(at, BLOCK, pitch, 0.05, 0.13 - at * 0.12);
                }
            }
            Self::Knock => track.strike(0.0, BLOCK, 310.0, 0.13, 0.22),
            Self::Card => track.rustle(0.14, 0.2),
            // Any of these sound well together.
            Self::Good(good) => track.strike(0.0, BAR, note([2, 7, 0, 9, 4, 14, 16, 12][good as usize]), 0.45, 0.16),
            Self::Seven => [0.0, 0.2].into_iter().for_each(|at| track.strike(at, DRUM, 98.0, 0.55, 0.18)),
            Self::Oars => track.strike(0.0, DRUM, 131.0, 0.3, 0.1),
            Self::Attack => {
                [0.0, 0.3, 0.6, 0.75, 0.9].into_iter().for_each(|at| track.strike(at, DRUM, 82.0, 0.45, 0.15));
                track.strike(1.1, BLOCK, 740.0, 0.5, 0.16);
            }
            Self::YourTurn => track.tune(BELL, 0.14, &[-5, 0], 0.6),
            Self::Award => track.tune(BELL, 0.09, &[0, 4, 7], 0.7),
            Self::Fanfare => track.tune(BELL, 0.14, &[-5, 0, 4, 7, 4, 7, 12], 1.1),
        }
        track.0
    }
}

#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    /// Mixes in `wave`, a function of the seconds since it began.
    fn add(&mut self, at: f32, length: f32, mut wave: impl FnMut(f32) -> f32) {
        let rate = RATE.get() as f32;
        let (start, end) = ((at * rate) as usize, ((at + length) * rate) as usize);
        self.0.resize(self.0.len().max(end), 0.0);
        for (index, sample) in self.0[start..end].iter_mut().enumerate() {
            let time = index as f32 / rate;
            // A wave that starts or stops at once clicks.
            *sample += wave(time) * (time / 0.002).min(1.0) * (1.0 - time / length);
        }
    }

    fn strike(&mut self, at: f32, timbre: Timbre, pitch: f32, length: f32, loudness: f32) {
        let partial = |time: f32, &(multiple, share): &(f32, f32)| {
            share * (TAU * pitch * multiple * time).sin() * (-4.0 * multiple.sqrt() * time / length).exp()
        };
        self.add(at, length, |time| loudness * timbre.iter().map(|overtone| partial(time, overtone)).sum::<f32>());
    }

    fn tune(&mut self, timbre: Timbre, beat: f32, notes: &[i8], ring: f32) {
        for (place, &semitones) in notes.iter().enumerate() {
            self.strike(place as f32 * beat, timbre, note(semitones), ring, 0.13);
        }
    }

    /// Mixes in softened noise that swells and fades.
    fn rustle(&mut self, length: f32, loudness: f32) {
        let (mut noise, mut softened) = (SmallRng::seed_from_u64(0), 0.0);
        self.add(0.0, length, |time| {
            softened += 0.3 * (noise.gen_range(-1.0..1.0) - softened);
            loudness * softened * (time / length * 3.0).min(1.0)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::{Cue::*, RATE};

    #[test]
    fn every_sound_is_short_audible_soft_and_without_a_click_at_either_end() {
        for cue in [Dice, Knock, Card, Seven, Oars, Attack, YourTurn, Award, Fanfare]
            .into_iter()
            .chain(super::Good::ALL.map(Good))
        {
            let samples = cue.samples();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.05..0.5).contains(&peak) && samples.len() < 2 * RATE.get() as usize, "{cue:?} peaks at {peak}");
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001, "{cue:?}");
        }
    }
}
