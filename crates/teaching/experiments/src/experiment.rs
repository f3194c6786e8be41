use std::sync::Mutex;

use arad_game::Game;
use arad_search::{Answer, AnySearcher, Budget, Outcome, Run, SearchError};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde_json::{Value, json};

use arad_record::{Conclusion, Summary};
use arad_tables::{Cell, Show, Table, display_as_text, row};

use crate::spread::{Spread, mean};

/// The column of the statistics that counts the solutions found.
const FOUND_COLUMN: usize = 2;

/// One searcher on one problem of an [`Experiment`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The problem's place in the list.
    pub problem: usize,
    /// The searcher's place in the list.
    pub searcher: usize,
    /// The result, without the states of its path.
    pub summary: Summary,
}

impl Trial {
    /// The headings of [`row`](Self::row).
    pub fn headings() -> Vec<&'static str> {
        ["number", "problem"].into_iter().chain(Summary::HEADINGS).collect()
    }

    /// The trial as a row of a table, with its problem called `name`.
    pub fn row(&self, name: &str) -> Vec<Cell> {
        [row![self.problem + 1, name], self.summary.row()].concat()
    }

    /// The cost of the path, or the value of the game, if one was found; or the best value that
    /// a local search reached.
    pub fn answer(&self) -> Option<f64> {
        self.summary.conclusion().number()
    }
}

/// Several searchers over many problems, on all cores. It prints as summary statistics.
///
/// No count depends on the number of threads, unless a time limit is reached.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Experiment {
    /// By problem, then by searcher.
    pub trials: Vec<Trial>,
}

impl Experiment {
    /// Runs each searcher on each problem, with a `budget` of its own. `finished` is given each
    /// trial as it ends, and can stop the experiment by returning an error.
    ///
    /// ```
    /// # use {arad_bfs::Bfs, arad_dfs::Dfs, arad_heaps::HeapGame, arad_search::*, arad_experiments::Experiment};
    /// let problems: Vec<HeapGame> = (1..9).map(|size| HeapGame::new([size, 3, 2])).collect();
    /// let experiment = Experiment::run(&problems, &[&Bfs::new(), &Dfs::new()], &Budget::default(), |_| Ok::<_, SearchError>(()))?;
    /// assert_eq!(experiment.trials.len(), 16);
    /// # Ok::<(), SearchError>(())
    /// ```
    pub fn run<G: Game + Sync, E: From<SearchError> + Send>(
        problems: &[G],
        searchers: &[&(dyn AnySearcher<G> + Sync)],
        budget: &Budget,
        finished: impl FnMut(&Trial) -> Result<(), E> + Send,
    ) -> Result<Self, E> {
        let search = |problem: usize, searcher: usize| {
            Ok(Summary::of(
                searchers[searcher],
                Run::new(&problems[problem]).budget(budget.clone()),
            )?)
        };
        Self::run_with((problems.len(), searchers.len()), search, finished)
    }

    /// The same for problems of mixed types: `search` is given the places of a problem and of a
    /// searcher, and does the rest.
    pub fn run_with<E: Send>(
        (problems, searchers): (usize, usize),
        search: impl Fn(usize, usize) -> Result<Summary, E> + Sync,
        finished: impl FnMut(&Trial) -> Result<(), E> + Send,
    ) -> Result<Self, E> {
        let finished = Mutex::new(finished);
        let pairs = (0..problems)
            .flat_map(|problem| (0..searchers).map(move |searcher| (problem, searcher)));
        // The bridge hands out one trial at a time, so a few long ones do not end up on one core.
        let trials = pairs.par_bridge().map(|(problem, searcher)| {
            let mut summary = search(problem, searcher)?;
            if let Outcome::Found(Answer::Path(path)) = &mut summary.report.outcome {
                path.states = Vec::new();
                path.moves.fill_with(String::new);
            }
            let trial = Trial { problem, searcher, summary };
            finished.lock().map_or(Ok(()), |mut finished| finished(&trial))?;
            Ok(trial)
        });
        let mut trials = trials.collect::<Result<Vec<_>, E>>()?;
        trials.sort_by_key(|trial| (trial.problem, trial.searcher));
        Ok(Self { trials })
    }

    fn statistics(&self) -> Table {
        let searchers = self.trials.iter().map(|trial| trial.searcher + 1).max().unwrap_or(0);
        let row = |searcher: usize| {
            let own = self.trials.iter().filter(|trial| trial.searcher == searcher);
            let runs = || own.clone().map(|trial| &trial.summary);
            let nodes = Spread::of(runs().map(|run| run.report.counters.generated))?;
            let ends = row![
                runs().next()?.profile.name.as_str(),
                runs().count(),
                runs().filter(|run| run.report.found().is_some()).count(),
                runs().filter(|run| run.is_out_of_budget()).count(),
                mean(own.clone().filter_map(Trial::answer)).map(|mean| Cell::rounded(mean, 2)),
            ];
            let effort = row![
                mean(runs().filter_map(Summary::effective_branching))
                    .map(|mean| Cell::rounded(mean, 2)),
                Cell::rounded(runs().map(|run| run.report.elapsed.as_secs_f64()).sum(), 2),
            ];
            Some([ends, nodes.cells(), effort].concat())
        };
        let ends = ["searcher", "runs", "found", "stopped", "mean answer"];
        Table::new([&ends[..], &Spread::HEADINGS, &["mean b*", "seconds"]].concat())
            .rows((0..searchers).filter_map(row))
    }
}

impl Show for Experiment {
    fn tables(&self) -> Vec<Table> {
        let note = "Nodes are nodes generated, over all runs. The answer is a path's cost or a game's value.";
        let mut table = self.statistics();
        let has_no_goal = |trial: &Trial| matches!(trial.summary.conclusion(), Conclusion::Climb(climb) if !climb.has_goal);
        if self.trials.iter().all(has_no_goal) {
            table.rows.iter_mut().for_each(|row| row[FOUND_COLUMN] = Cell::Empty);
        }
        vec![table.without_empty_columns().notes([note])]
    }

    fn json(&self) -> Value {
        let run = |trial: &Trial| {
            let mut run = trial.summary.json();
            (run["problem"], run["path"], run["moves"]) =
                ((trial.problem + 1).into(), Value::Null, Value::Null);
            run
        };
        json!({ "summary": self.statistics().json()["rows"], "runs": self.trials.iter().map(run).collect::<Vec<_>>() })
    }
}

display_as_text!(Experiment);
