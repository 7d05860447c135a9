//! Many games, stepped together while other Python threads run.

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use quayholm_env::Sight;
use quayholm_rules::Seat;

use crate::convert::{from_python, level, players, refusal, to_python};
use crate::rules::Rules;
use crate::table::Table;

#[pyclass(module = "quayholm._native")]
pub struct Batch {
    batch: quayholm_env::Batch,
    threads: usize,
}

/// The arrays of a [`Sight`], which the caller makes with a row for each game.
#[derive(FromPyObject)]
struct Arrays<'py>(PyReadwriteArray2<'py, u8>, PyReadwriteArray2<'py, bool>, PyReadwriteArray1<'py, u8>);

impl Arrays<'_> {
    fn sight(&mut self) -> PyResult<Sight<'_>> {
        Ok(Sight::new(self.0.as_slice_mut()?, self.1.as_slice_mut()?, self.2.as_slice_mut()?))
    }
}

/// A game's place, the seat that acted last, the winner, and that seat's last observation.
type Ending<'py> = (usize, usize, Option<usize>, Bound<'py, PyArray1<u8>>);

#[pymethods]
impl Batch {
    /// Restores a saved batch, which is how one is unpickled.
    #[new]
    fn new(rules: &Rules, saved: &Bound<PyAny>, threads: usize) -> PyResult<Self> {
        let batch = quayholm_env::Batch::restore(&rules.0, from_python(saved, "that is no saved batch")?, threads);
        Ok(Self { batch: batch.map_err(refusal)?, threads })
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Rules, Bound<'py, PyAny>, usize)> {
        Ok((Rules(self.batch.rules().clone()), to_python(py, &self.batch.save())?, self.threads))
    }

    #[staticmethod]
    fn deal(
        py: Python,
        rules: &Rules,
        names: Vec<Option<String>>,
        games: usize,
        threads: usize,
        seed: u64,
    ) -> PyResult<Self> {
        let players = players(names)?;
        let batch = py.detach(|| quayholm_env::Batch::deal(&rules.0, &players, games, threads, seed));
        Ok(Self { batch: batch.map_err(refusal)?, threads })
    }

    fn look(&mut self, py: Python, mut arrays: Arrays) -> PyResult<()> {
        let sight = arrays.sight()?;
        py.detach(|| self.batch.look(sight));
        Ok(())
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        mut arrays: Arrays,
    ) -> PyResult<Vec<Ending<'py>>> {
        // A copy, since another thread could change the array between the check and the step.
        let (actions, sight) = (actions.as_array().to_vec(), arrays.sight()?);
        let endings = py.detach(|| self.batch.step(&actions, sight)).map_err(refusal)?;
        let tell = |ending: quayholm_env::Ending| {
            (ending.game, ending.seat.index(), ending.winner.map(Seat::index), ending.observation.into_pyarray(py))
        };
        Ok(endings.into_iter().map(tell).collect())
    }

    fn advice<'py>(&mut self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let level = level(name)?;
        let actions = py.detach(|| self.batch.advice(level)).map_err(refusal)?;
        Ok(PyArray1::from_iter(py, actions.into_iter().map(i64::from)))
    }

    fn table(&self, game: usize) -> PyResult<Table> {
        self.batch
            .table(game)
            .cloned()
            .map(Table)
            .ok_or_else(|| PyIndexError::new_err(format!("there is no game {game}")))
    }
}
