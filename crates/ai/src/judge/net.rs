//! The network: two small layers of rectified units, and a straight path beside them.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use quayholm_rules::Options;

use super::{features, knights, mastery};

/// The most units in a layer.
pub(crate) const WIDEST: usize = 64;

/// Which of the shipped networks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NetKind {
    Base,
    Knights,
    /// The master's own for the base game. It is wider, sees more, and has learnt from games with trades.
    Master,
}

/// The number of inputs, and of the units in each layer.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub inputs: usize,
    pub first: usize,
    pub second: usize,
}

impl NetKind {
    /// Returns the network for a game with `options`, which is `self` in the base game.
    pub fn suited_to(self, options: &Options) -> Self {
        if options.has_knights() { Self::Knights } else { self }
    }

    pub const fn shape(self) -> Shape {
        match self {
            Self::Base => Shape { inputs: features::FEATURES, first: 32, second: 16 },
            Self::Knights => Shape { inputs: features::FEATURES + knights::FEATURES, first: 32, second: 16 },
            Self::Master => Shape { inputs: features::FEATURES + mastery::FEATURES, first: WIDEST, second: 32 },
        }
    }

    pub fn shipped(self) -> &'static Net {
        static BASE: LazyLock<Net> =
            LazyLock::new(|| Net::from_file(NetKind::Base, include_bytes!("../../weights.bin")));
        static KNIGHTS: LazyLock<Net> =
            LazyLock::new(|| Net::from_file(NetKind::Knights, include_bytes!("../../weights-knights.bin")));
        static MASTER: LazyLock<Net> =
            LazyLock::new(|| Net::from_file(NetKind::Master, include_bytes!("../../weights-master.bin")));
        match self {
            Self::Base => &BASE,
            Self::Knights => &KNIGHTS,
            Self::Master => &MASTER,
        }
    }
}

/// The network's weights, in the order of [`Parts`]. Its file is these numbers, each a little-endian `f32`.
#[derive(Clone)]
pub(crate) struct Net {
    pub kind: NetKind,
    lines: Vec<CacheLine>,
    count: usize,
}

/// A row of weights that straddled two lines of the cache would take twice as long to read.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([f32; 16]);

/// The weights by what they do. A layer has a row for each of its inputs.
pub(crate) struct Parts<Weights> {
    pub first: Weights,
    pub first_bias: Weights,
    pub second: Weights,
    pub second_bias: Weights,
    pub last: Weights,
    pub straight: Weights,
}

impl<Weights> Parts<Weights> {
    /// Fills each part with the next so many weights, which `take` cuts off.
    #[inline(always)]
    fn cut(Shape { inputs, first, second }: Shape, mut take: impl FnMut(usize) -> Weights) -> Self {
        Self {
            first: take(inputs * first),
            first_bias: take(first),
            second: take(first * second),
            second_bias: take(second),
            last: take(second),
            straight: take(inputs),
        }
    }
}

/// What the units made of one seat's features. A narrow layer leaves the rest at 0.
pub(crate) struct Activity {
    pub first: [f32; WIDEST],
    pub second: [f32; WIDEST],
    pub strength: f32,
}

impl Net {
    pub fn zeroed(kind: NetKind) -> Self {
        let mut count = 0;
        Parts::cut(kind.shape(), |more| count += more);
        Self { kind, lines: vec![CacheLine::zeroed(); count.div_ceil(16)], count }
    }

    pub fn weights(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.lines)[..self.count]
    }

    pub fn weights_mut(&mut self) -> &mut [f32] {
        &mut bytemuck::cast_slice_mut(&mut self.lines)[..self.count]
    }

    fn from_file(kind: NetKind, bytes: &[u8]) -> Self {
        let (mut net, (words, _)) = (Self::zeroed(kind), bytes.as_chunks());
        assert_eq!(words.len(), net.count, "the weights were fitted to another shape of network");
        net.weights_mut().iter_mut().zip(words).for_each(|(weight, &word)| *weight = f32::from_le_bytes(word));
        net
    }

    pub fn to_file(&self) -> Vec<u8> {
        self.weights().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    #[inline(always)]
    pub fn parts(&self) -> Parts<&[f32]> {
        let mut rest = self.weights();
        Parts::cut(self.kind.shape(), |count| rest.split_off(..count).expect("the weights fit the shape"))
    }

    pub fn parts_mut(&mut self) -> Parts<&mut [f32]> {
        let (shape, mut rest) = (self.kind.shape(), self.weights_mut());
        Parts::cut(shape, |count| rest.split_off_mut(..count).expect("the weights fit the shape"))
    }

    pub fn strength(&self, features: &[f32]) -> f32 {
        self.activity(features).strength
    }

    #[inline(always)]
    pub fn activity(&self, features: &[f32]) -> Activity {
        let (parts, mut first, mut second) = (self.parts(), [0.0; WIDEST], [0.0; WIDEST]);
        layer(features, parts.first, parts.first_bias, &mut first);
        layer(&first, parts.second, parts.second_bias, &mut second);
        let strength = dot(&second[..parts.last.len()], parts.last) + dot(features, parts.straight);
        Activity { first, second, strength }
    }
}

/// Wider registers do the same sums in the same order, so every processor gets the same result.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn layer(inputs: &[f32], weights: &[f32], biases: &[f32], units: &mut [f32]) {
    match biases.len() {
        16 => layer_of::<16>(inputs, weights, biases, units),
        32 => layer_of::<32>(inputs, weights, biases, units),
        _ => layer_of::<WIDEST>(inputs, weights, biases, units),
    }
}

/// A width that the compiler knows lets the sums stay in registers.
#[inline(always)]
fn layer_of<const WIDTH: usize>(inputs: &[f32], weights: &[f32], biases: &[f32], units: &mut [f32]) {
    let mut sums: [f32; WIDTH] = biases.try_into().expect("a layer has one of these widths");
    for (&input, row) in inputs.iter().zip(weights.as_chunks::<WIDTH>().0) {
        add_scaled(&mut sums, row, input);
    }
    units.iter_mut().zip(sums).for_each(|(unit, sum)| *unit = sum.max(0.0));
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
