//! The network: two small layers of rectified units, and a straight path beside them.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use quayholm_rules::Options;

use super::feature_count;

pub(crate) const FIRST: usize = 32;
pub(crate) const SECOND: usize = 16;

/// The network's weights: the first layer's for each input, the [`Core`], and the straight path's for each input.
/// Its file is these numbers in order, each a little-endian `f32`.
#[derive(Clone)]
pub(crate) struct Net {
    inputs: usize,
    pub weights: Vec<f32>,
}

/// The weights whose number does not hang on that of the inputs.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Core {
    pub first_bias: [f32; FIRST],
    pub second: [[f32; SECOND]; FIRST],
    pub second_bias: [f32; SECOND],
    pub last: [f32; SECOND],
}

const CORE: usize = size_of::<Core>() / size_of::<f32>();

/// What the units made of one seat's features.
pub(crate) struct Activity {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub strength: f32,
}

impl Net {
    pub fn zeroed(inputs: usize) -> Self {
        Self { inputs, weights: vec![0.0; inputs * (FIRST + 1) + CORE] }
    }

    /// Returns the weights that were fitted to games with the expansion of `options`, or with none.
    pub fn shipped(options: &Options) -> &'static Self {
        static BASE: LazyLock<Net> = LazyLock::new(|| Net::from_file(include_bytes!("../../weights.bin"), false));
        static KNIGHTS: LazyLock<Net> =
            LazyLock::new(|| Net::from_file(include_bytes!("../../weights-knights.bin"), true));
        if options.has_knights() { &KNIGHTS } else { &BASE }
    }

    fn from_file(bytes: &[u8], has_knights: bool) -> Self {
        let (mut net, (words, _)) = (Self::zeroed(feature_count(has_knights)), bytes.as_chunks());
        assert_eq!(words.len(), net.weights.len(), "the weights were fitted to another shape of network");
        net.weights.iter_mut().zip(words).for_each(|(weight, &word)| *weight = f32::from_le_bytes(word));
        net
    }

    pub fn to_file(&self) -> Vec<u8> {
        self.weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub fn inputs(&self) -> usize {
        self.inputs
    }

    /// Returns the first layer, the core and the straight path.
    pub fn parts(&self) -> (&[[f32; FIRST]], &Core, &[f32]) {
        let (first, rest) = self.weights.split_at(self.inputs * FIRST);
        let (core, straight) = rest.split_at(CORE);
        (first.as_chunks().0, &bytemuck::cast_slice(core)[0], straight)
    }

    pub fn parts_mut(&mut self) -> (&mut [[f32; FIRST]], &mut Core, &mut [f32]) {
        let (first, rest) = self.weights.split_at_mut(self.inputs * FIRST);
        let (core, straight) = rest.split_at_mut(CORE);
        (first.as_chunks_mut().0, &mut bytemuck::cast_slice_mut(core)[0], straight)
    }

    pub fn strength(&self, features: &[f32]) -> f32 {
        self.activity(features).strength
    }

    pub fn activity(&self, features: &[f32]) -> Activity {
        let (inward, core, straight) = self.parts();
        let first = layer(features, inward, core.first_bias);
        let second = layer(&first, &core.second, core.second_bias);
        Activity { first, second, strength: dot(&second, &core.last) + dot(features, straight) }
    }
}

/// Wider registers do the same sums in the same order, so every processor gets the same result.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn layer<const OUT: usize>(inputs: &[f32], weights: &[[f32; OUT]], mut sums: [f32; OUT]) -> [f32; OUT] {
    for (&input, weights) in inputs.iter().zip(weights) {
        add_scaled(&mut sums, weights, input);
    }
    sums.map(|sum| sum.max(0.0))
}

#[inline(always)]
pub(crate) fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * scale;
    }
}

/// Returns the dot product of two lists of one length.
/// Several running sums let the compiler use vector instructions, which one in strict order would forbid.
#[inline(always)]
pub(crate) fn dot(one: &[f32], other: &[f32]) -> f32 {
    let ((ones, one_rest), (others, other_rest)) = (one.as_chunks::<8>(), other.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (one, other) in ones.iter().zip(others) {
        sums = std::array::from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.iter().sum::<f32>() + one_rest.iter().zip(other_rest).map(|(one, other)| one * other).sum::<f32>()
}
