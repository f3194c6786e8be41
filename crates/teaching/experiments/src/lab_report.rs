use std::collections::BTreeMap;
use std::path::Path;

use arad_draw::{DrawError, Plot, write_file};
use arad_search::{Answer, SearchError};
use arad_tables::{Cell, Format, Show, Table, display_as_text, row};
use arad_text::counted;
use serde_json::Value;

use crate::compare::name_among;
use crate::spread::{Spread, mean};
use crate::{Experiment, Trial};

/// Nodes generated against solution depth, over many problems. Print it, [`render`](Show::render)
/// it, [`plot`](Self::plot) it or [`save`](Self::save) it. A [`Lab`](crate::Lab) makes one.
///
/// A problem's depth is the number of moves in the cheapest solution that any searcher found, so
/// each row compares the searchers on the same problems.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LabReport {
    /// The searchers' names.
    pub searchers: Vec<String>,
    /// From the shallowest to the deepest.
    pub depths: Vec<AtDepth>,
    /// How many problems no searcher solved, which so have no depth.
    pub unsolved: usize,
    /// Every run.
    pub experiment: Experiment,
}

/// The problems of one depth in a [`LabReport`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AtDepth {
    /// The moves in their solutions.
    pub depth: usize,
    /// How many there are.
    pub problems: usize,
    /// One for each searcher.
    pub measured: Vec<Measured>,
}

/// One searcher on the problems of one depth.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Measured {
    /// How many it solved.
    pub solved: usize,
    /// The nodes that it generated, if it solved them all. A mean of the easy ones would flatter it.
    pub nodes: Option<Spread>,
    /// Likewise its mean effective branching factor, b*, for a tree of this depth.
    pub branching: Option<f64>,
}

/// The cost and the depth of the path that `trial` found.
fn solution(trial: &Trial) -> Option<(f64, usize)> {
    let path = trial.summary.report.found().and_then(Answer::path)?;
    Some((path.cost, path.depth()))
}

/// The fewest moves among the cheapest solutions that the `trials` of one problem found.
fn depth_of(trials: &[Trial]) -> Option<usize> {
    let solutions = || trials.iter().filter_map(solution);
    let least = solutions().map(|(cost, _)| cost).reduce(f64::min)?;
    // Equal costs can differ in their last digit, if they were added in another order.
    solutions().filter(|&(cost, _)| cost <= least * (1.0 + 1e-12)).map(|(_, depth)| depth).min()
}

impl Measured {
    fn of<'t>(trials: impl Iterator<Item = &'t Trial> + Clone, depth: usize) -> Self {
        let solved = trials.clone().filter_map(solution).count();
        if solved < trials.clone().count() {
            return Self { solved, nodes: None, branching: None };
        }
        let counters = trials.map(|trial| &trial.summary.report.counters);
        Self {
            solved,
            nodes: Spread::of(counters.clone().map(|counters| counters.generated)),
            branching: mean(counters.filter_map(|counters| counters.effective_branching(depth))),
        }
    }

    fn nodes_cell(&self) -> Cell {
        let Some(nodes) = self.nodes else { return Cell::Empty };
        let whole = |value: f64| Cell::rounded(value, 0).shown().to_owned();
        let spread = nodes.deviation.map(|deviation| format!(" ± {}", whole(deviation)));
        let shown = whole(nodes.mean) + &spread.unwrap_or_default();
        Cell::Figure { shown, plain: nodes.mean.to_string() }
    }

    fn branching_cell(&self) -> Cell {
        self.branching.map(|b| Cell::rounded(b, 2)).into()
    }
}

impl LabReport {
    /// Groups the problems of `experiment` by depth. It is an error if no run found a path.
    pub fn of(experiment: Experiment) -> Result<Self, SearchError> {
        let problems = || experiment.trials.chunk_by(|one, next| one.problem == next.problem);
        let mut by_depth = BTreeMap::<usize, Vec<&[Trial]>>::new();
        let mut unsolved = 0;
        for trials in problems() {
            match depth_of(trials) {
                Some(depth) => by_depth.entry(depth).or_default().push(trials),
                None => unsolved += 1,
            }
        }
        if by_depth.is_empty() {
            let cause = "no search found a path, so there are no solution depths to report";
            return Err(SearchError::Unsupported(cause.into()));
        }
        let profiles: Vec<_> =
            problems().take(1).flatten().map(|trial| &trial.summary.profile).collect();
        let at_depth = |(depth, problems): (usize, Vec<&[Trial]>)| {
            let measure = |searcher| {
                let trials = problems.iter().copied().flatten();
                Measured::of(trials.filter(move |trial| trial.searcher == searcher), depth)
            };
            let measured = (0..profiles.len()).map(measure).collect();
            AtDepth { depth, problems: problems.len(), measured }
        };
        let depths = by_depth.into_iter().map(at_depth).collect();
        let searchers = profiles.iter().map(|profile| name_among(profile, &profiles)).collect();
        Ok(Self { searchers, depths, unsolved, experiment })
    }

    /// Each searcher's mean nodes against depth, with bars of one standard deviation.
    pub fn plot(&self) -> Plot {
        let title = "Nodes generated: mean ± standard deviation";
        let mut plot = Plot::new(title, "solution depth d", "nodes").log(false, true);
        for (searcher, name) in self.searchers.iter().enumerate() {
            let point = |at: &AtDepth| {
                let nodes = at.measured[searcher].nodes?;
                Some(((at.depth as f64, nodes.mean), nodes.deviation.unwrap_or(0.0)))
            };
            plot = plot.series_with_errors(name, self.depths.iter().filter_map(point));
        }
        plot
    }

    /// Writes the plot as `NAME.svg`, the tables as `NAME.tex`, and every figure as `NAME.csv`.
    pub fn save(&self, name: impl AsRef<Path>) -> Result<(), DrawError> {
        let file = |ending: &str| {
            let mut path = name.as_ref().as_os_str().to_owned();
            path.push(ending);
            path
        };
        self.plot().figure().save(file(".svg"))?;
        write_file(file(".tex"), &self.render(Format::Latex))?;
        write_file(file(".csv"), &self.render(Format::Csv))
    }

    /// A row for each depth, and a column for each searcher.
    fn table_of(&self, title: &str, cell: fn(&Measured) -> Cell) -> Table {
        let row = |at: &AtDepth| {
            row![at.depth, at.problems].into_iter().chain(at.measured.iter().map(cell)).collect()
        };
        let names = self.searchers.iter().map(String::as_str);
        Table::new(["d", "problems"].into_iter().chain(names))
            .title(title)
            .rows(self.depths.iter().map(row))
    }

    /// A row for each searcher at each depth.
    fn every_figure(&self) -> Table {
        let rows = self.depths.iter().flat_map(|at| {
            at.measured.iter().zip(&self.searchers).map(|(measured, name)| {
                let none = || vec![Cell::Empty; Spread::HEADINGS.len()];
                let runs = row![at.depth, name.as_str(), at.problems, measured.solved];
                let nodes = measured.nodes.map_or_else(none, Spread::cells);
                [runs, nodes, vec![measured.branching_cell()]].concat()
            })
        });
        let runs = ["depth", "searcher", "problems", "solved"];
        Table::new([&runs[..], &Spread::HEADINGS, &["mean b*"]].concat()).rows(rows)
    }
}

impl Show for LabReport {
    fn tables(&self) -> Vec<Table> {
        let has_blanks =
            self.depths.iter().flat_map(|at| &at.measured).any(|one| one.nodes.is_none());
        let notes = [
            Some("d: the moves in the cheapest solution that any searcher found.".into()),
            has_blanks.then(|| "Blank: it did not solve every problem of that depth.".into()),
            (self.unsolved > 0).then(|| {
                format!("Left out: {} that no searcher solved.", counted(self.unsolved, "problem"))
            }),
        ];
        vec![
            self.table_of("Nodes generated: mean ± standard deviation", Measured::nodes_cell),
            self.table_of("Mean effective branching factor b*", Measured::branching_cell)
                .notes(notes.into_iter().flatten()),
        ]
    }

    fn csv(&self) -> Option<Table> {
        Some(self.every_figure())
    }

    fn json(&self) -> Value {
        let mut json = self.experiment.json();
        json["depths"] = self.every_figure().json()["rows"].take();
        json
    }
}

display_as_text!(LabReport);
