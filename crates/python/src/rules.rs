//! The rules of many games, and their layouts.

use std::sync::Arc;

use numpy::IntoPyArray;
use pyo3::prelude::*;
use quayholm_env::{Config, Examples};

use crate::convert::{from_python, level, refusal, to_python};

#[pyclass(frozen, module = "quayholm._native")]
pub struct Rules(pub Arc<quayholm_env::Rules>);

#[pymethods]
impl Rules {
    #[new]
    fn new(config: &Bound<PyAny>) -> PyResult<Self> {
        Config::with(&from_python(config, "bad option")?).and_then(quayholm_env::Rules::new).map(Self).map_err(refusal)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>,)> {
        Ok((self.config(py)?,))
    }

    fn config<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.config)
    }

    fn action_slices<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.actions.slices().collect::<Vec<_>>())
    }

    fn observation_slices<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.observations.slices().collect::<Vec<_>>())
    }

    fn geometry<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.geometry)
    }

    /// Returns the flat arrays of [`Examples`], in the order of its fields.
    fn examples<'py>(
        &self,
        py: Python<'py>,
        levels: Vec<String>,
        seed: u64,
        numbers: (u64, u64),
        threads: usize,
    ) -> PyResult<[Bound<'py, PyAny>; 6]> {
        let levels = levels.iter().map(|name| level(name)).collect::<PyResult<Vec<_>>>()?;
        let rows =
            py.detach(|| Examples::collect(&self.0, &levels, seed, numbers.0..numbers.1, threads)).map_err(refusal)?;
        Ok([
            rows.observations.into_pyarray(py).into_any(),
            rows.masks.into_pyarray(py).into_any(),
            rows.actions.into_pyarray(py).into_any(),
            rows.seats.into_pyarray(py).into_any(),
            rows.games.into_pyarray(py).into_any(),
            rows.won.into_pyarray(py).into_any(),
        ])
    }
}
