//! Values and errors, between Rust and Python.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use quayholm_ai::Level;
use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::VariantNames;

pub fn refusal(error: quayholm_env::Error) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn to_python<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    Ok(pythonize::pythonize(py, value)?)
}

/// Reads `value`, or says that it is not a `kind`, and why.
pub fn from_python<T: DeserializeOwned>(value: &Bound<PyAny>, kind: &str) -> PyResult<T> {
    pythonize::depythonize(value).map_err(|fault| PyValueError::new_err(format!("{kind}: {fault}")))
}

pub fn level(name: &str) -> PyResult<Level> {
    let unknown = |_| PyValueError::new_err(format!("there is no level {name:?}; try {}", Level::VARIANTS.join(", ")));
    name.parse().map_err(unknown)
}

pub fn players(names: Vec<Option<String>>) -> PyResult<Vec<Option<Level>>> {
    names.iter().map(|name| name.as_deref().map(level).transpose()).collect()
}
