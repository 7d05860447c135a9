//! The settings of a training, as they stand at one stage of it.

use crate::judge::net::NetKind;

#[derive(Clone, Copy)]
pub(super) struct Recipe {
    /// The step size.
    pub rate: f32,
    /// How much of a label comes from the label after it, and not from the network's opinion there.
    pub lambda: f32,
    /// The number of positions that are kept to learn from.
    pub remembered: usize,
    /// How often each position is learnt from, on average.
    pub repeats: usize,
    /// How often a seat tries one of its next best plans after the opening, to learn what comes of them.
    pub curiosity: f64,
    /// The share of games that have trades between players.
    pub trading_share: f64,
}

impl Recipe {
    /// `progress` runs from 0 to 1 over the whole training.
    pub fn at(kind: NetKind, progress: f32) -> Self {
        match kind {
            NetKind::Base | NetKind::Knights => Self {
                rate: 2e-3 * (1.0 - progress) + 1e-4 * progress,
                lambda: 0.93,
                remembered: 120_000,
                repeats: 3,
                curiosity: 0.04,
                trading_share: 0.0,
            },
            // The wider network would learn the noise of long labels and great steps.
            NetKind::Master => Self {
                rate: 1.5e-3 * 0.01_f32.powf(progress),
                lambda: (0.9 - 5.0 * progress).max(0.4),
                remembered: 400_000,
                repeats: 4,
                curiosity: 0.08,
                // A game with trades takes three times as long, so they come once the rest is known.
                trading_share: if progress < 0.5 { 0.0 } else { 0.4 },
            },
        }
    }
}
