use arad_game::Game;
use arad_search::{
    Answer, AnySearcher, Decision, Landscape, LocalSearcher, Observer, Outcome, Path, Profile,
    Report, Run, SearchError, Searcher, Walk,
};
use arad_text::{counted, grouped, number};
use serde_json::{Value, json};

use crate::finding::domains_table;
use crate::{Cell, Finding, Show, Table, display_as_text, row};

/// A longer path is shown with its middle left out. JSON always has all of it.
const LONGEST_PATH_SHOWN: usize = 64;

/// A table leaves out a best state with a longer label, and names only the move.
const LONGEST_STATE_SHOWN: usize = 48;

/// One search, with states and moves as labels: ready to print, whatever the game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// Who searched, and under which rules.
    pub profile: Profile,
    /// What came of it.
    pub report: Report<Answer<String, String>>,
    /// The state that it came to, if the problem asks for a state and not for a path.
    pub finding: Option<Finding>,
}

/// A cost or a value in JSON: whole where it is whole, and a string where it is infinite.
pub fn json_number(value: f64) -> Value {
    if value.is_infinite() {
        if value > 0.0 { "inf" } else { "-inf" }.into()
    } else if value.fract() == 0.0 && value.abs() < 9e15 {
        (value as i64).into()
    } else {
        value.into()
    }
}

impl Summary {
    /// Carries out `run` with `searcher`.
    pub fn of<G: Game, O: Observer<G>>(
        searcher: &dyn AnySearcher<G>,
        run: Run<'_, G, O>,
    ) -> Result<Self, SearchError> {
        let (game, start) = (run.game(), run.start());
        let report = searcher.search_with(run)?;
        let end = report.found().and_then(Answer::path).and_then(|path| game.as_answer(path.end()));
        let finding = game.as_answer(&start).map(|_| Finding { state: end, ..Finding::default() });
        Ok(Self { profile: searcher.profile(), report: report.labelled(game, &start), finding })
    }

    /// Carries out `walk` with a local `searcher`.
    pub fn of_walk<L: Landscape>(
        searcher: &dyn LocalSearcher<L>,
        walk: Walk<'_, L>,
    ) -> Result<Self, SearchError> {
        let landscape = walk.landscape();
        let climb = searcher.search_with(walk)?;
        let finding = Finding {
            state: climb.best.as_ref().map(|best| landscape.write_out(&best.state)),
            value: climb.best.as_ref().map(|best| best.value),
            is_local: true,
        };
        Ok(Self { profile: searcher.profile(), report: climb.report(), finding: Some(finding) })
    }

    /// `found`, `exhausted`, `cutoff`, `stuck` or `budget`.
    pub fn outcome(&self) -> &'static str {
        let is_stuck = self.finding.as_ref().is_some_and(|finding| finding.is_stuck(&self.report));
        if is_stuck { "stuck" } else { self.report.outcome.name() }
    }

    /// The path, if one was asked for and found.
    fn path(&self) -> Option<&Path<String, String>> {
        self.report.found()?.path().filter(|_| self.finding.is_none())
    }

    /// Whether the budget ran out.
    pub fn is_out_of_budget(&self) -> bool {
        matches!(self.report.outcome, Outcome::OutOfBudget(_))
    }

    /// The effective branching factor, if a path of at least one move was found.
    pub fn effective_branching(&self) -> Option<f64> {
        self.report.counters.effective_branching(self.path()?.depth())
    }

    /// The result in a sentence or two.
    pub fn verdict(&self) -> Vec<String> {
        if let Some(finding) = &self.finding {
            return finding.verdict(&self.report);
        }
        match &self.report.outcome {
            Outcome::Found(Answer::Path(path)) => vec![format!(
                "Found a path of {} that costs {}: {}",
                counted(path.depth(), "move"),
                number(path.cost),
                abridged(&path.states, " → ")
            )],
            Outcome::Found(Answer::Decision(decision)) => describe_decision(decision),
            Outcome::Exhausted => vec!["Exhausted: there is no solution.".into()],
            Outcome::Cutoff => vec!["Cutoff: there is no solution within the limit.".into()],
            Outcome::OutOfBudget(limit) => {
                vec![format!("Stopped, {limit}. The counts are so far.")]
            }
        }
    }

    /// The main counts in a sentence.
    pub fn totals(&self) -> String {
        let counters = &self.report.counters;
        let (generated, expanded) =
            (counted(counters.generated, "node"), grouped(counters.expanded));
        match counters.leaves {
            _ if self.is_local() => format!(
                "{}, {} generated.",
                counted(counters.steps, "step"),
                counted(counters.generated, "state")
            ),
            _ if self.finding.is_some() => {
                format!("{generated} generated, {}.", counted(counters.checks, "check"))
            }
            0 => format!("{generated} generated, {expanded} expanded."),
            leaves => format!(
                "{generated} generated, {expanded} expanded, {} evaluated.",
                grouped(leaves)
            ),
        }
    }

    pub(crate) const HEADINGS: [&str; 13] = [
        "searcher",
        "outcome",
        "moves",
        "cost",
        "value",
        "best",
        "generated",
        "expanded",
        "frontier",
        "depth",
        "cut-offs",
        "b*",
        "ms",
    ];

    /// The columns that only constraint problems and local searches have.
    #[doc(hidden)]
    pub const MORE_HEADINGS: [&str; 3] = ["solutions", "checks", "steps"];

    /// A cell for each of [`Self::HEADINGS`].
    pub(crate) fn row(&self) -> Vec<Cell> {
        let Report { outcome, counters, elapsed, .. } = &self.report;
        let decision = self.report.found().and_then(Answer::decision);
        let outcome = match outcome {
            Outcome::OutOfBudget(limit) => limit.to_string(),
            _ => self.outcome().into(),
        };
        let in_a_tree = |count: u64| (!self.is_local()).then_some(count);
        let for_a_path = |count: u64| self.finding.is_none().then_some(count);
        row![
            self.profile.name.as_str(),
            outcome,
            self.path().map(Path::depth),
            self.path().map(|path| path.cost),
            decision
                .map(|decision| decision.value)
                .or(self.finding.as_ref().and_then(|finding| finding.value)),
            decision.and_then(|decision| decision.best.clone()),
            counters.generated,
            in_a_tree(counters.expanded),
            for_a_path(counters.max_frontier),
            in_a_tree(counters.max_depth),
            for_a_path(counters.cutoffs),
            self.effective_branching().map(|b| Cell::rounded(b, 2)),
            Cell::rounded(elapsed.as_micros() as f64 / 1000.0, 1),
        ]
    }

    /// A cell for each of [`Self::MORE_HEADINGS`].
    #[doc(hidden)]
    pub fn more_cells(&self) -> Vec<Cell> {
        let counters = &self.report.counters;
        row![
            counters.solutions,
            Some(counters.checks).filter(|&checks| checks > 0),
            self.is_local().then_some(counters.steps)
        ]
    }

    /// A table with a row for each summary, under the name given, and only the columns in use.
    pub(crate) fn table<'a>(summaries: impl IntoIterator<Item = (String, &'a Self)>) -> Table {
        // The best move goes before the state that it leads to, and the time stays last.
        let best = Self::HEADINGS.iter().position(|&heading| heading == "best").unwrap_or(0);
        let last = Self::HEADINGS.len() - 1;
        let mut headings = Self::HEADINGS.to_vec();
        headings.splice(last..last, Self::MORE_HEADINGS);
        headings.insert(best, "best move");
        let row = |(name, summary): (String, &Self)| {
            let mut cells = summary.row();
            cells[0] = name.into();
            cells.splice(last..last, summary.more_cells());
            let best_move = summary.best_move().filter(|&mv| mv != cells[best].shown());
            if best_move.is_some() && cells[best].shown().len() > LONGEST_STATE_SHOWN {
                cells[best] = Cell::Empty;
            }
            cells.insert(best, best_move.into());
            cells
        };
        Table::new(headings).rows(summaries.into_iter().map(row)).without_empty_columns()
    }

    fn best_move(&self) -> Option<&str> {
        self.report.found()?.decision()?.line.first().map(String::as_str)
    }

    fn is_local(&self) -> bool {
        self.finding.as_ref().is_some_and(|finding| finding.is_local)
    }
}

/// What the value is, if a depth limit had a say in it.
pub(crate) fn caveat(decision: &Decision<String, String>) -> Option<String> {
    decision
        .horizon
        .map(|moves| format!("an estimate, from up to {} ahead", counted(moves, "move")))
}

fn describe_decision(decision: &Decision<String, String>) -> Vec<String> {
    let ahead = caveat(decision).map(|caveat| format!(": {caveat}"));
    let mut sentences =
        vec![format!("The value is {}{}.", number(decision.value), ahead.unwrap_or_default())];
    if !decision.payoffs.is_empty() {
        let payoffs: Vec<String> = decision.payoffs.iter().map(|&payoff| number(payoff)).collect();
        sentences.push(format!("The payoffs, seat by seat, are {}.", payoffs.join(", ")));
    }
    if let (Some(best), Some(mv)) = (&decision.best, decision.line.first()) {
        let state = if mv.ends_with(best) { String::new() } else { format!(" → {best}") };
        sentences.push(format!("Best move: {mv}{state}"));
    }
    if decision.line.len() > 1 {
        sentences.push(format!("Best play: {}", abridged(&decision.line, "; ")));
    }
    sentences
}

fn abridged(labels: &[String], separator: &str) -> String {
    if labels.len() <= LONGEST_PATH_SHOWN {
        return labels.join(separator);
    }
    let (head, tail) = (labels[..5].join(separator), labels[labels.len() - 5..].join(separator));
    [head, format!("… {} more …", grouped(labels.len() - 10)), tail].join(separator)
}

impl Show for Summary {
    fn tables(&self) -> Vec<Table> {
        let mut totals = Self::table([(self.profile.name.clone(), self)]);
        totals.above.push(self.profile.to_string());
        totals.above.extend(self.verdict());
        let passes = self.report.iterations.iter();
        let passes =
            passes.map(|pass| row![pass.limit, pass.generated, pass.expanded, pass.cutoffs]);
        let passes = Table::new(["limit", "generated", "expanded", "cut-offs"]).rows(passes);
        let passes = Some(passes).filter(|passes| !passes.rows.is_empty());
        [totals].into_iter().chain(passes).chain(domains_table(&self.report)).collect()
    }

    fn json(&self) -> Value {
        let Report { outcome, counters, iterations, elapsed, .. } = &self.report;
        let path = self.path();
        let decision = self.report.found().and_then(Answer::decision);
        let iterations = iterations.iter().map(|pass| {
            json!({ "limit": json_number(pass.limit), "generated": pass.generated,
                "expanded": pass.expanded, "cutoffs": pass.cutoffs })
        });
        let mut json = json!({
            "searcher": self.profile.name,
            "convention": self.profile.convention.map(arad_search::Convention::name),
            "settings": self.profile.settings,
            "outcome": self.outcome(),
            "stopped": if let Outcome::OutOfBudget(limit) = outcome { Some(limit.to_string()) } else { None },
            "path": path.map(|path| &path.states),
            "moves": path.map(|path| &path.moves).or(decision.map(|decision| &decision.line)),
            "cost": path.map(|path| json_number(path.cost)),
            "value": decision.map(|decision| json_number(decision.value)),
            "best": decision.and_then(|decision| decision.best.as_ref()),
            "best_move": self.best_move(),
            "horizon": decision.and_then(|decision| decision.horizon),
            "payoffs": decision.map(|decision| &decision.payoffs).filter(|all| !all.is_empty()),
            "generated": counters.generated,
            "expanded": counters.expanded,
            "max_frontier": counters.max_frontier,
            "max_stored": counters.max_stored,
            "max_depth": counters.max_depth,
            "cutoffs": counters.cutoffs,
            "evaluated": counters.leaves,
            "effective_branching": self.effective_branching(),
            "iterations": iterations.collect::<Vec<_>>(),
            "properties": self.profile.properties.as_ref().map(|p| {
                json!({ "complete": p.complete, "optimal": p.optimal, "time": p.time, "space": p.space })
            }),
            "seconds": elapsed.as_secs_f64(),
        });
        if let Some(finding) = &self.finding {
            finding.add_to(&mut json, &self.report);
        }
        json
    }
}

display_as_text!(Summary);
