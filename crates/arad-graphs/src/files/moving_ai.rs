//! The maps and scenarios of Sturtevant's Moving AI benchmarks.

use arad_text::{quoted, whole_number};

use super::allowance::Allowance;
use super::numbers::Decimals;
use crate::{GraphError, Grid, Terrain};

/// One row of a `.scen` file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// The row's line in the file.
    pub line: usize,
    /// The map's path, as the file gives it.
    pub map: String,
    /// The map's columns and rows.
    pub size: (usize, usize),
    /// The start, as (column, row).
    pub from: (u64, u64),
    /// The goal.
    pub to: (u64, u64),
    /// The length of the shortest path.
    pub length: f64,
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

pub(super) fn read_map(text: &str, allowance: &Allowance) -> Result<Grid, GraphError> {
    let (mut lines, mut width, mut height) = (lines(text), None, None);
    for (number, line) in lines.by_ref().filter(|(_, line)| !line.starts_with("# ")) {
        let size = |text| {
            whole_number(text, "size")
                .map(|size| Some(size as usize))
                .map_err(|cause| GraphError::at(number, cause))
        };
        match line.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["type", "octile"] => {}
            ["width", text] => width = size(text)?,
            ["height", text] => height = size(text)?,
            ["map"] => break,
            _ => {
                return Err(GraphError::at(
                    number,
                    format!(
                        "expected \"type octile\", \"height N\", \"width N\" or \"map\", but found {}",
                        quoted(line)
                    ),
                ));
            }
        }
    }
    let (Some(width), Some(height)) = (width, height) else {
        return Err(GraphError::new("the header must give the height and the width"));
    };
    Grid::check_size(width, height)?;
    let mut terrain = Vec::new();
    for (row, (number, line)) in lines.enumerate() {
        // A cell's terrain, in two lists, and its exits.
        allowance.spend(3 * line.len())?;
        for (column, letter) in line.chars().enumerate() {
            terrain.push(match letter.to_ascii_uppercase() {
                '.' | 'G' | 'S' => Terrain::Open,
                '@' | 'O' | 'T' | '#' => Terrain::Blocked,
                'W' => Terrain::Water,
                _ => {
                    return Err(GraphError::at(
                        number,
                        format!("{letter:?} in column {column} is none of . G S @ O T # W"),
                    ));
                }
            });
        }
        if row >= height {
            return Err(GraphError::at(
                number,
                format!("this row is beyond the height of {height}"),
            ));
        } else if line.len() != width {
            return Err(GraphError::at(
                number,
                format!("the row has {} cells, but the width is {width}", line.len()),
            ));
        }
    }
    if terrain.len() != width * height {
        return Err(GraphError::new(format!(
            "the map has {} rows, but the height is {height}",
            terrain.len() / width
        )));
    }
    Grid::new(width, terrain)
}

pub(super) fn read_scenarios(text: &str) -> Result<Vec<Scenario>, GraphError> {
    let read = |(line, text): (usize, &str)| {
        let fields: Vec<&str> =
            text.split([' ', '\t', ';']).filter(|field| !field.is_empty()).collect();
        let [_bucket, map @ .., width, height, x0, y0, x1, y1, length] = &fields[..] else {
            return Err(GraphError::at(
                line,
                "a row is: bucket, map, width, height, start x and y, goal x and y, length",
            ));
        };
        let whole =
            |text| whole_number(text, "number").map_err(|cause| GraphError::at(line, cause));
        Ok(Scenario {
            line,
            map: map.join(" "),
            size: (whole(width)? as usize, whole(height)? as usize),
            from: (whole(x0)?, whole(y0)?),
            to: (whole(x1)?, whole(y1)?),
            length: Decimals::default()
                .read(&length.replace(',', "."), "length")
                .map_err(|error| error.on_line(line))?,
        })
    };
    lines(text)
        .filter(|(_, line)| !line.to_lowercase().starts_with("version") && !line.starts_with('#'))
        .map(read)
        .collect()
}
