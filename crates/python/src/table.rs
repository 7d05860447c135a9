//! One game.

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use quayholm_env::Action;
use quayholm_rules::{Seat, WrittenAction};

use crate::convert::{from_python, level, players, refusal, to_python};
use crate::rules::Rules;

#[pyclass(module = "quayholm._native")]
pub struct Table(pub quayholm_env::Table);

impl Table {
    fn find_seat(&self, number: usize) -> PyResult<Seat> {
        self.0.find_seat(number).map_err(refusal)
    }
}

fn written(made: &Bound<PyAny>) -> PyResult<WrittenAction> {
    from_python(made, "that is no move")
}

#[pymethods]
impl Table {
    /// Restores a saved table, which is how one is unpickled.
    #[new]
    fn new(rules: &Rules, saved: &Bound<PyAny>) -> PyResult<Self> {
        quayholm_env::Table::restore(&rules.0, &from_python(saved, "that is no saved game")?).map(Self).map_err(refusal)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Rules, Bound<'py, PyAny>)> {
        Ok((Rules(self.0.rules().clone()), to_python(py, &self.0.save())?))
    }

    #[staticmethod]
    fn deal(py: Python, rules: &Rules, names: Vec<Option<String>>, seed: u64, number: u64) -> PyResult<Self> {
        let players = players(names)?;
        py.detach(|| quayholm_env::Table::deal(&rules.0, &players, seed, number)).map(Self).map_err(refusal)
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    #[getter]
    fn seat(&self) -> Option<usize> {
        self.0.seat().map(Seat::index)
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.position().public().winner().map(Seat::index)
    }

    #[getter]
    fn is_cut_short(&self) -> bool {
        self.0.is_cut_short()
    }

    #[getter]
    fn turn(&self) -> u32 {
        self.0.position().public().flow.turn
    }

    /// Lists each seat's points as `viewer` knows them.
    fn points(&self, viewer: usize) -> PyResult<Vec<u32>> {
        let view = self.0.view(self.find_seat(viewer)?);
        let score = |seat| if seat == view.seat { view.score() } else { view.public.score(seat) };
        Ok(view.public.seats().iter().map(|seat| score(seat).total().into()).collect())
    }

    fn observation<'py>(&self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyArray1<u8>>> {
        let mut observation = vec![0; self.0.rules().observations.size()];
        self.0.write_observation(self.find_seat(seat)?, &mut observation);
        Ok(observation.into_pyarray(py))
    }

    fn mask<'py>(&self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let mut mask = vec![false; self.0.rules().actions.count()];
        self.0.write_mask(self.find_seat(seat)?, &mut mask);
        Ok(mask.into_pyarray(py))
    }

    fn state<'py>(&self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.view(self.find_seat(seat)?).glimpse())
    }

    /// Returns the hexes and the harbours as they now show.
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (board, public) = (self.0.board(), self.0.position().public());
        let hexes = board.tiles().map(|tile| (board.tile_at(tile), public.terrain(tile), public.chit(tile)));
        let harbours = public.ports(board).map(|port| (board.edge_at(port.edge), port.resource));
        to_python(py, &(hexes.collect::<Vec<_>>(), harbours.collect::<Vec<_>>()))
    }

    fn legal_actions(&self) -> Vec<Action> {
        let mut actions = self.0.legal_actions().to_vec();
        actions.sort_unstable();
        actions
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.legal_moves())
    }

    fn step(&mut self, py: Python, action: i64) -> PyResult<()> {
        py.detach(|| self.0.step(action)).map_err(refusal)
    }

    fn play(&mut self, py: Python, made: &Bound<PyAny>, stop_at_chance: bool) -> PyResult<()> {
        let made = written(made)?;
        py.detach(|| if stop_at_chance { self.0.play_until_chance(made) } else { self.0.play(made) }).map_err(refusal)
    }

    fn actions_of(&self, made: &Bound<PyAny>) -> PyResult<Vec<Action>> {
        self.0.actions_of(written(made)?).map_err(refusal)
    }

    fn move_of<'py>(&self, py: Python<'py>, actions: Vec<i64>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.move_of(&actions).map_err(refusal)?)
    }

    fn outcomes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.position().outcomes())
    }

    fn resolve(&mut self, outcome: &Bound<PyAny>) -> PyResult<()> {
        self.0.resolve(from_python(outcome, "that is no outcome")?).map_err(refusal)
    }

    fn sample(&mut self, seat: usize, seed: u64) -> PyResult<Self> {
        self.0.sample(self.find_seat(seat)?, seed).map(Self).map_err(refusal)
    }

    fn advice(&mut self, py: Python, name: &str) -> PyResult<Action> {
        let level = level(name)?;
        py.detach(|| self.0.advice(level)).map_err(refusal)
    }

    fn advised_move<'py>(&mut self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        let level = level(name)?;
        to_python(py, &py.detach(|| self.0.advised_move(level)).map_err(refusal)?)
    }

    fn record(&self) -> String {
        self.0.record().to_json()
    }
}
