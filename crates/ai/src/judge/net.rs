//! The network: two small layers of rectified units, and a straight path beside them.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use super::{FEATURES, Features};

pub(crate) const FIRST: usize = 32;
pub(crate) const SECOND: usize = 16;

/// The network's weights. Its file is these numbers in order, each a little-endian `f32`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Net {
    pub first: [[f32; FIRST]; FEATURES],
    pub first_bias: [f32; FIRST],
    pub second: [[f32; SECOND]; FIRST],
    pub second_bias: [f32; SECOND],
    pub last: [f32; SECOND],
    pub straight: Features,
}

/// What the units made of one seat's features.
pub(crate) struct Activity {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub strength: f32,
}

impl Net {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Net> = LazyLock::new(|| {
            let (words, _) = include_bytes!("../../weights.bin").as_chunks();
            let mut net = Net::zeroed();
            assert_eq!(words.len(), net.weights().len(), "the weights were fitted to another shape of network");
            net.weights_mut().iter_mut().zip(words).for_each(|(weight, &word)| *weight = f32::from_le_bytes(word));
            net
        });
        &SHIPPED
    }

    pub fn to_file(self) -> Vec<u8> {
        self.weights().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub fn weights(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub fn weights_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    pub fn strength(&self, features: &Features) -> f32 {
        self.activity(features).strength
    }

    pub fn activity(&self, features: &Features) -> Activity {
        let first = layer(features, &self.first, self.first_bias);
        let second = layer(&first, &self.second, self.second_bias);
        Activity { first, second, strength: dot(&second, &self.last) + dot(features, &self.straight) }
    }
}

fn layer<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    weights: &[[f32; OUT]; IN],
    mut sums: [f32; OUT],
) -> [f32; OUT] {
    for (&input, weights) in inputs.iter().zip(weights) {
        add_scaled(&mut sums, weights, input);
    }
    sums.map(|sum| sum.max(0.0))
}

pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * scale;
    }
}

/// Returns the dot product.
/// Several running sums let the compiler use vector instructions, which one in strict order would forbid.
pub(crate) fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let ((ones, one_rest), (others, other_rest)) = (one.as_chunks::<8>(), other.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (one, other) in ones.iter().zip(others) {
        sums = std::array::from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.iter().sum::<f32>() + one_rest.iter().zip(other_rest).map(|(one, other)| one * other).sum::<f32>()
}
