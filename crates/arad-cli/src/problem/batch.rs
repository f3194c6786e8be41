//! Many problems at once, for an experiment.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use arad::Dice;
use arad::graphs::Grid;
use arad::graphs::files::Source;
use arad::heaps::Stones;
use arad::prelude::*;
use arad_text::{UnknownName, choose, quoted};
use clap::Parser;

use super::Problem;
use crate::args::ProblemArgs;
use crate::failure::{Failure, Result, refuse};
use crate::files;

pub struct Instance {
    pub name: String,
    pub problem: Problem,
    /// The cost or value that it is known to have.
    pub expected: Option<f64>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Problems")]
pub struct BatchArgs {
    /// A file with a problem on each line, a .scen file, or random:KIND, where KIND is 8-puzzle,
    /// 15-puzzle, grid, heaps or nim
    problems: String,
    /// How many random problems
    #[arg(long, default_value = "100", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The file is a table, and holds positions of this problem, such as puzzle or connect4
    #[arg(long, value_name = "PROBLEM")]
    kind: Option<String>,
    /// The table's column of positions, by heading or number [default: 1]
    #[arg(long, requires = "kind")]
    column: Option<String>,
    /// Its column of right answers, to check against
    #[arg(long, value_name = "COLUMN", requires = "kind")]
    expect: Option<String>,
    /// The map for a .scen file, if it is not beside it
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
}

/// One line of a file of problems.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Line {
    #[command(flatten)]
    args: ProblemArgs,
}

impl BatchArgs {
    pub fn load(&self, seed: u64) -> Result<Vec<Instance>> {
        if let Some(kind) = self.problems.strip_prefix("random:") {
            let make = choose("random problem", kind, &RANDOM)?;
            let mut dice = Dice::new(seed);
            return (0..self.count)
                .map(|_| {
                    make(&mut dice).map(|(name, problem)| Instance {
                        name,
                        problem,
                        expected: None,
                    })
                })
                .collect();
        }
        let source = files::open(&self.problems)?;
        let is_scenario = Path::new(&self.problems)
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("scen"));
        let instances = match &self.kind {
            _ if is_scenario || self.map.is_some() => self.scenarios(&source)?,
            Some(kind) => self.table(&source, kind)?,
            None => each_line(&source, 0, |line| {
                let Some(words) = shlex::split(&line.replace('\\', "\\\\")) else {
                    refuse!("a quote is not closed")
                };
                let problem = Line::try_parse_from(words)?.args.load()?;
                Ok(Instance { name: line.trim().into(), problem, expected: None })
            })?,
        };
        if instances.is_empty() {
            refuse!("{} holds no problems", source.name());
        }
        Ok(instances)
    }

    fn table(&self, source: &Source, kind: &str) -> Result<Vec<Instance>> {
        let first = lines(source).next().map_or("", |(_, line)| line);
        let delimiter = b"\t;, "
            .iter()
            .copied()
            .find(|&delimiter| first.contains(char::from(delimiter)))
            .unwrap_or(b'\t');
        let cells = |line: &str| -> Vec<String> {
            let reader = csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .from_reader(line.as_bytes());
            let record = reader.into_records().flatten().next().unwrap_or_default();
            record
                .iter()
                .map(|cell| cell.trim().to_owned())
                .filter(|cell| delimiter != b' ' || !cell.is_empty())
                .collect()
        };
        let (headings, mut has_header) = (cells(first), false);
        let mut place = |column: &String| match column.parse::<usize>() {
            Ok(number) if number > 0 => Ok(number - 1),
            _ => {
                has_header = true;
                let found =
                    headings.iter().position(|heading| heading.eq_ignore_ascii_case(column));
                found.ok_or_else(|| {
                    UnknownName::new("column", column, headings.iter().map(String::as_str))
                })
            }
        };
        let (position, answer) = (
            self.column.as_ref().map_or(Ok(0), &mut place)?,
            self.expect.as_ref().map(&mut place).transpose()?,
        );
        each_line(source, has_header.into(), |line| {
            let cells = cells(line);
            if cells.len() > headings.len()
                || (self.column.is_none() && self.expect.is_none() && cells.len() > 1)
            {
                refuse!(
                    "the row has {} cells; say with --column which is the position, and quote one with commas",
                    cells.len()
                );
            }
            let cell = |place: usize| {
                cells
                    .get(place)
                    .filter(|cell| !cell.is_empty())
                    .ok_or_else(|| Failure::new(format!("column {} is empty", place + 1)))
            };
            let number = |text: &String| {
                text.replace('−', "-").parse().map_err(|_| {
                    Failure::new(format!("the answer {} is not a number", quoted(text)))
                })
            };
            let name = format!("{kind}:{}", cell(position)?);
            let expected = answer.map(|place| number(cell(place)?)).transpose()?;
            Ok(Instance {
                problem: super::load(&name, &crate::args::ProblemOptions::default())?,
                name,
                expected,
            })
        })
    }

    fn scenarios(&self, source: &Source) -> Result<Vec<Instance>> {
        let folder = Path::new(&self.problems).parent().unwrap_or(Path::new(""));
        let (mut grids, mut instances) = (HashMap::<String, Grid>::new(), Vec::new());
        for row in source.scenarios()? {
            let located = |cause: String| {
                Failure::new(format!("{}, line {}: {cause}", source.name(), row.line))
            };
            if !grids.contains_key(&row.map) {
                let beside = [
                    folder.join(&row.map),
                    folder.join(Path::new(&row.map).file_name().unwrap_or_default()),
                ];
                let path = self.map.clone().or(beside.into_iter().find(|path| path.is_file()));
                let path = path.ok_or_else(|| {
                    located(format!(
                        "the map {} is not there; name it with --map",
                        quoted(&row.map)
                    ))
                })?;
                grids.insert(row.map.clone(), files::open(path)?.grid()?);
            }
            let grid = &grids[&row.map];
            if grid.size() != row.size {
                return Err(located(format!(
                    "the row is for a map of {:?}, but the map is {:?}",
                    row.size,
                    grid.size()
                )));
            }
            let route = grid.route(row.from, row.to).map_err(|error| located(error.to_string()))?;
            let name = format!("{:?} to {:?}", row.from, row.to);
            instances.push(Instance {
                name,
                problem: Problem::Grid(route),
                expected: Some(row.length),
            });
        }
        Ok(instances)
    }
}

fn lines(source: &Source) -> impl Iterator<Item = (usize, &str)> {
    let is_blank = |line: &str| line.trim_matches([' ', '\t', ',', ';']).is_empty();
    (1..)
        .zip(source.text().lines())
        .filter(move |(_, line)| !is_blank(line) && !line.starts_with('#'))
}

fn each_line(
    source: &Source,
    skipped: usize,
    read: impl Fn(&str) -> Result<Instance>,
) -> Result<Vec<Instance>> {
    let located = |(number, line)| {
        read(line)
            .map_err(|error| Failure::new(format!("{}, line {number}: {error}", source.name())))
    };
    lines(source).skip(skipped).map(located).collect()
}

type Make = fn(&mut Dice) -> Result<(String, Problem)>;

const RANDOM: [(&str, Make); 5] = [
    ("8-puzzle", |dice| random_tiles(3, dice)),
    ("15-puzzle", |dice| random_tiles(4, dice)),
    ("grid", |dice| {
        Ok((
            "64×64, a quarter walls".into(),
            Problem::Grid(Grid::random(64, 0.25, dice)?.route((0, 0), (63, 63))?),
        ))
    }),
    ("heaps", |dice| random_heaps("heaps", HeapGame::new, dice)),
    ("nim", |dice| random_heaps("nim", HeapGame::nim, dice)),
];

fn random_tiles(side: usize, dice: &mut Dice) -> Result<(String, Problem)> {
    let puzzle = Tiles::random(side, dice)?;
    Ok((format!("puzzle:{}", puzzle.label(&puzzle.start())), Problem::Tiles(puzzle)))
}

fn random_heaps(
    name: &str,
    game: fn(Vec<u64>) -> HeapGame,
    dice: &mut Dice,
) -> Result<(String, Problem)> {
    let game = game(Stones::random(dice.roll(0..=u64::MAX), 2..=3, 1..=5)?.sizes().into());
    Ok((format!("{name}:{}", game.start()), Problem::Heaps(game)))
}
