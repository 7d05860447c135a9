//! The drawn grid: rows of marks, turned into hexes.

use toml::Spanned;

use super::MapFault;
use super::faults::{Fault, Spot, fault};
use super::file::Pair;
use crate::{BadLayout, TileAt, TileSet};

pub(super) const NOTHING: &str = ".";
pub(super) const SEA: &str = "~";

/// One mark of the grid.
pub(super) struct Cell<'a> {
    pub mark: &'a str,
    pub at: TileAt,
    pub spot: Spot,
    /// Its row and its place in the row, counted from 1.
    address: [usize; 2],
}

impl Cell<'_> {
    /// Says whether it is land or fog.
    pub fn is_ground(&self) -> bool {
        self.mark != NOTHING && self.mark != SEA
    }
}

pub(super) struct Drawing<'a>(pub Vec<Cell<'a>>);

impl<'a> Drawing<'a> {
    pub fn read(grid: &'a Spanned<String>) -> Result<Self, Fault> {
        // Counted from the end, since TOML drops a line break that opens a string.
        let lines = grid.get_ref().rsplit('\n').zip(0..).filter(|(line, _)| !line.trim().is_empty());
        let mut rows: Vec<_> =
            lines.map(|(line, lines_above)| (line, Spot { byte: grid.span().end, lines_above })).collect();
        rows.reverse();
        let indent = |row: usize| rows.get(row).map_or(0, |(line, _)| line.len() - line.trim_start().len());

        let mut cells = Vec::new();
        for (row, &(line, spot)) in rows.iter().enumerate() {
            if row > 0 && (indent(row) == indent(row - 1) || indent(row) != indent(row % 2)) {
                return Err(fault(spot, "indent every second row, each by the same amount, and fill gaps with `.`"));
            }
            let stepped_in = usize::from(indent(row % 2) > indent(1 - row % 2));
            for (column, mark) in line.split_whitespace().enumerate() {
                if row.max(column) >= TileSet::CAPACITY {
                    return Err(Fault::of(spot, MapFault::Layout(BadLayout::TooLarge)));
                }
                // Until it is centred, a hex is placed by half hexes across and rows down.
                let at = TileAt((2 * column + stepped_in) as i16, row as i16);
                cells.push(Cell { mark, at, spot, address: [row + 1, column + 1] });
            }
        }
        centre(&mut cells).ok_or_else(|| fault(grid, "the grid has no land"))?;
        Ok(Self(cells))
    }

    pub fn find(&self, address: &Spanned<Pair>) -> Result<TileAt, Fault> {
        let [row, column] = address.get_ref().0.map(usize::from);
        let cell = self.0.iter().find(|cell| cell.address == [row, column]);
        cell.map(|cell| cell.at).ok_or_else(|| fault(address, format!("the grid has no hex {column} in row {row}")))
    }

    pub fn cell(&self, at: TileAt) -> Option<&Cell<'a>> {
        self.0.iter().find(|cell| cell.at == at)
    }
}

/// Gives each cell axial coordinates, with the origin in the middle of the ground. `None` if there is no ground.
fn centre(cells: &mut [Cell]) -> Option<()> {
    let ground = cells.iter().filter(|cell| cell.is_ground()).map(|cell| cell.at);
    let middle =
        |along: fn(TileAt) -> i16| Some((ground.clone().map(along).min()? + ground.clone().map(along).max()?) / 2);
    let (across, down) = (middle(|at| at.0)?, middle(|at| at.1)?);
    for cell in cells {
        let r = cell.at.1 - down;
        cell.at = TileAt((cell.at.0 - across - r).div_euclid(2), r);
    }
    Some(())
}
