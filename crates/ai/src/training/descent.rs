//! Gradient descent on the cross-entropy between the network's chances and the labels, by Adam's rule.

use quayholm_rules::{Seat, SeatSet};
use rand::Rng;

use super::self_play::Lesson;
use crate::judge::net::{Activity, Net, NetKind, WIDEST, add_scaled, dot};
use crate::judge::{INITIAL_WEIGHTS, softmax};

const MOMENTUM: f32 = 0.9;
const SPREAD_MEMORY: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.02;
/// The share by which each step moves the averaged weights.
/// Averaging the weights over some hundred steps smooths out the noise of single batches.
const AVERAGING: f32 = 0.005;

pub(super) struct Descent {
    pub averaged: Net,
    net: Net,
    /// Running means of each weight's gradient, and of its square.
    drift: Net,
    spread: Net,
    steps: i32,
}

impl Descent {
    pub fn new(kind: NetKind, rng: &mut impl Rng) -> Self {
        let (mut net, shape) = (Net::zeroed(kind), kind.shape());
        let parts = net.parts_mut();
        let mut scatter = |weights: &mut [f32], reach: f32| weights.fill_with(|| rng.gen_range(-reach..reach));
        scatter(parts.first, 0.3 * (6.0 / shape.inputs as f32).sqrt());
        scatter(parts.second, (6.0 / shape.first as f32).sqrt());
        scatter(parts.last, 0.05);
        parts.first_bias.fill(0.2);
        parts.second_bias.fill(0.2);
        parts.straight[..INITIAL_WEIGHTS.len()].copy_from_slice(&INITIAL_WEIGHTS);
        Self { averaged: net.clone(), net, drift: Net::zeroed(kind), spread: Net::zeroed(kind), steps: 0 }
    }

    pub fn step<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) {
        let mut gradient = Net::zeroed(self.net.kind);
        batch.for_each(|lesson| add_gradient(&self.net, lesson, &mut gradient));
        self.steps += 1;
        let warm_up = (1.0 - SPREAD_MEMORY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let moments = self.drift.weights_mut().iter_mut().zip(self.spread.weights_mut());
        let weights = self.net.weights_mut().iter_mut().zip(self.averaged.weights_mut());
        for (((weight, averaged), (drift, spread)), &slope) in weights.zip(moments).zip(gradient.weights()) {
            // The nudge keeps the means of an idle unit from sinking to subnormal numbers, which are slow.
            let slope = slope + 1e-12;
            *drift += (1.0 - MOMENTUM) * (slope - *drift);
            *spread += (1.0 - SPREAD_MEMORY) * (slope * slope - *spread);
            *weight -= rate * (warm_up * *drift / (spread.sqrt() + 1e-4) + WEIGHT_DECAY * *weight);
            *averaged += AVERAGING * (*weight - *averaged);
        }
    }
}

fn add_gradient(net: &Net, lesson: &Lesson, gradient: &mut Net) {
    let activities: Vec<_> = lesson.seats.iter().map(|features| net.activity(features)).collect();
    let seats: SeatSet = (0..activities.len()).map(Seat::new).collect();
    let odds = softmax(seats, |seat| activities[seat.index()].strength);
    // Labels sum to a little under 1. Errors that did not cancel would drive every strength down without end, since
    // the softmax cannot see a change that all seats share.
    let labelled: f32 = seats.iter().map(|seat| lesson.odds[seat]).sum();
    for (seat, (features, activity)) in seats.iter().zip(lesson.seats.iter().zip(&activities)) {
        propagate(net, features, activity, odds[seat] * labelled - lesson.odds[seat], gradient);
    }
}

/// Adds `error` times the slope of one seat's strength.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn propagate(net: &Net, features: &[f32], activity: &Activity, error: f32, gradient: &mut Net) {
    let (weights, slopes, shape) = (net.parts(), gradient.parts_mut(), net.kind.shape());
    let (mut first, mut second) = ([0.0; WIDEST], [0.0; WIDEST]);
    for (unit, weight) in weights.last.iter().enumerate() {
        second[unit] = f32::from(activity.second[unit] > 0.0) * error * weight;
    }
    for (unit, row) in weights.second.chunks(shape.second).enumerate() {
        first[unit] = f32::from(activity.first[unit] > 0.0) * dot(row, &second[..shape.second]);
    }
    add_scaled(slopes.straight, features, error);
    add_scaled(slopes.last, &activity.second, error);
    add_scaled(slopes.second_bias, &second, 1.0);
    add_scaled(slopes.first_bias, &first, 1.0);
    add_outer_product(slopes.second, &activity.first[..shape.first], &second);
    add_outer_product(slopes.first, features, &first);
}

/// Adds to each input's row of `slopes` that input times the units' `errors`.
#[inline(always)]
fn add_outer_product(slopes: &mut [f32], inputs: &[f32], errors: &[f32]) {
    for (row, &input) in slopes.chunks_mut(slopes.len() / inputs.len()).zip(inputs) {
        if input != 0.0 {
            add_scaled(row, errors, input);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_xoshiro::SplitMix64;

    use super::*;
    use crate::judge::Odds;

    const KIND: NetKind = NetKind::Base;
    const INPUTS: usize = KIND.shape().inputs;

    #[test]
    fn seats_that_are_alike_teach_nothing_whatever_their_labels_sum_to() {
        let rng = &mut SplitMix64::seed_from_u64(1);
        let (net, features) = (Descent::new(KIND, rng).net, [(); INPUTS].map(|()| rng.r#gen()));
        let lesson = Lesson { seats: vec![features.into(); 4], odds: Odds::from_fn(|_| 0.24) };
        let mut gradient = Net::zeroed(KIND);
        add_gradient(&net, &lesson, &mut gradient);
        assert!(gradient.weights().iter().all(|slope| slope.abs() < 1e-6));
    }

    #[test]
    fn the_gradient_is_the_slope_found_by_nudging_each_weight() {
        let rng = &mut SplitMix64::seed_from_u64(1);
        let (net, features) = (Descent::new(KIND, rng).net, [(); INPUTS].map(|()| rng.r#gen()));
        let mut gradient = Net::zeroed(KIND);
        propagate(&net, &features, &net.activity(&features), 1.0, &mut gradient);
        for (place, slope) in gradient.weights().iter().enumerate() {
            let mut nudged = net.clone();
            nudged.weights_mut()[place] += 1e-3;
            let found = (nudged.strength(&features) - net.strength(&features)) / 1e-3;
            assert!((found - slope).abs() < 5e-3, "weight {place}: {found} against {slope}");
        }
    }
}
