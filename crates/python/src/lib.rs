//! `quayholm._native`: `quayholm-env`, for Python. The public classes are in `quayholm/`, which `_native.pyi` types.

mod batch;
mod convert;
mod rules;
mod table;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;
    use strum::VariantNames;

    #[pymodule_export]
    use crate::{batch::Batch, rules::Rules, table::Table};

    #[pymodule_export]
    const LAYOUT_VERSION: u32 = quayholm_env::LAYOUT_VERSION;

    #[pyfunction]
    fn levels() -> Vec<&'static str> {
        quayholm_ai::Level::VARIANTS.to_vec()
    }

    #[pyfunction]
    fn maps() -> Vec<&'static str> {
        quayholm_rules::Map::built_in().iter().map(quayholm_rules::Map::name).collect()
    }

    #[pyfunction]
    fn wilson_interval(wins: u64, games: u64) -> (f64, f64) {
        quayholm_env::wilson_interval(wins, games)
    }
}
