use arad_game::{Game, Values};
use arad_search::{
    Answer, AnySearcher, Climb, Counters, Decision, Landscape, LocalSearcher, Observer, Outcome,
    Path, Profile, Report, Run, SearchError, Searcher, Walk,
};
use arad_text::{counted, grouped};
use serde_json::{Value, json};

use crate::Conclusion;
use arad_tables::{Cell, Show, Table, display_as_text, json_number, row};

/// A table leaves out a best state with a longer label, and names only the move.
const LONGEST_STATE_SHOWN: usize = 48;
const UNCOUNTED: &str = "never asked the game that it was handed for a move, so it has no counts. \
    Only that game's `moves`, `apply` and `successors` are counted.";

/// One search, with states and moves as labels: ready to print, whatever the game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// Who searched, and under which rules.
    pub profile: Profile,
    /// The counts, and the outcome in the terms of a path search. For what the search came to in
    /// its own terms, see [`conclusion`](Self::conclusion).
    pub report: Report<Answer<String, String>>,
    /// The state that it came to, if the problem asks for a state and not for a path.
    pub finding: Option<Finding>,
    /// A local search's own result, of which `report` and `finding` are then views.
    climb: Option<Climb<Values>>,
    is_traversal: bool,
}

/// The state that a search came to, where the answer is a state and not the way to it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Finding {
    /// The solution, or else the best state that a local search reached.
    pub state: Option<Values>,
    /// That state's value, in a local search.
    pub value: Option<f64>,
    /// Whether the search was a local one.
    pub is_local: bool,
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
        let report = report.labelled(game, &start);
        Ok(Self {
            profile: searcher.profile(),
            report,
            finding,
            climb: None,
            is_traversal: game.is_traversal(),
        })
    }

    /// Carries out `walk` with a local `searcher`.
    pub fn of_walk<L: Landscape>(
        searcher: &dyn LocalSearcher<L>,
        walk: Walk<'_, L>,
    ) -> Result<Self, SearchError> {
        let landscape = walk.landscape();
        let climb = searcher.search_with(walk)?.map(|state| landscape.write_out(&state));
        let (state, value) =
            climb.best.as_ref().map(|best| (best.state.clone(), best.value)).unzip();
        let finding = Some(Finding { state, value, is_local: true });
        Ok(Self {
            profile: searcher.profile(),
            report: climb.report(),
            finding,
            climb: Some(climb),
            is_traversal: false,
        })
    }

    /// What the search came to.
    pub fn conclusion(&self) -> Conclusion<'_> {
        if let Some(climb) = &self.climb {
            return Conclusion::Climb(climb);
        }
        let Report { outcome, counters, domains, .. } = &self.report;
        let assignment = self.finding.as_ref().and_then(|finding| finding.state.as_ref());
        match (outcome, assignment) {
            (Outcome::Found(_), Some(values)) => Conclusion::Assignment(values, counters.solutions),
            (Outcome::Found(Answer::Path(path)), _) => Conclusion::Path(path),
            (Outcome::Found(Answer::Decision(decision)), _) => Conclusion::Decision(decision),
            (Outcome::Exhausted, _) if self.profile.is_function => Conclusion::NoPath,
            (Outcome::Exhausted, _) if self.is_traversal => Conclusion::Traversed,
            (Outcome::Exhausted, _) => Conclusion::Exhausted,
            (Outcome::Cutoff, _) if domains.is_empty() => Conclusion::Cutoff,
            (Outcome::Cutoff, _) => Conclusion::Narrowed(domains),
            (Outcome::OutOfBudget(limit), _) => Conclusion::OutOfBudget(*limit),
        }
    }

    /// `found`, `exhausted`, `cutoff`, `stuck` or `budget`.
    pub fn outcome(&self) -> &'static str {
        self.conclusion().name()
    }

    fn path(&self) -> Option<&Path<String, String>> {
        if let Conclusion::Path(path) = self.conclusion() { Some(path) } else { None }
    }

    /// The decision, if the search made one.
    pub fn decision(&self) -> Option<&Decision<String, String>> {
        if let Conclusion::Decision(decision) = self.conclusion() { Some(decision) } else { None }
    }

    /// The value of a game, or of a climb's best state. A path has a cost instead.
    fn value(&self) -> Option<f64> {
        self.conclusion().number().filter(|_| self.path().is_none())
    }

    /// Whether the budget ran out.
    pub fn is_out_of_budget(&self) -> bool {
        self.conclusion().stopped().is_some()
    }

    /// The effective branching factor, if a path of at least one move was found.
    pub fn effective_branching(&self) -> Option<f64> {
        self.report.counters.effective_branching(self.path()?.depth())
    }

    /// The result in a sentence or two.
    pub fn verdict(&self) -> Vec<String> {
        self.conclusion().sentences()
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

    /// The columns that any search may have.
    pub const HEADINGS: [&str; 13] = [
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
    pub fn row(&self) -> Vec<Cell> {
        let Report { counters, elapsed, .. } = &self.report;
        let conclusion = self.conclusion();
        let outcome =
            conclusion.stopped().map_or(conclusion.word().into(), |limit| limit.to_string());
        let in_a_tree = |count: u64| (!self.is_local()).then_some(count);
        let if_counted = |count: u64| (!self.is_uncounted()).then_some(count);
        let for_a_path = |count: u64| self.finding.is_none().then_some(count);
        row![
            self.profile.name.as_str(),
            outcome,
            self.path().map(Path::depth),
            self.path().map(|path| path.cost),
            self.value(),
            self.decision().and_then(|decision| decision.best.as_deref().map(Cell::label)),
            if_counted(counters.generated),
            if_counted(counters.expanded).and_then(in_a_tree),
            self.max_frontier().and_then(for_a_path),
            self.if_seen(counters.max_depth).and_then(in_a_tree),
            self.if_seen(counters.cutoffs).and_then(for_a_path),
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
    pub fn table<'a>(summaries: impl IntoIterator<Item = (String, &'a Self)>) -> Table {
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
            // With no value, no move is known to be the best.
            if summary.value().is_none() {
                cells[best..=best + 1].fill(Cell::Empty);
            }
            cells
        };
        let summaries: Vec<_> = summaries.into_iter().collect();
        let uncounted = summaries.iter().filter(|(_, summary)| summary.is_uncounted());
        let notes: Vec<_> = uncounted.map(|(name, _)| format!("{name} {UNCOUNTED}")).collect();
        let table = Table::new(headings).rows(summaries.into_iter().map(row));
        table.without_empty_columns().notes(notes)
    }

    /// Whether a plain function came by its moves without asking its game for any.
    fn is_uncounted(&self) -> bool {
        let Counters { generated, expanded, .. } = self.report.counters;
        let moves = self.path().is_some_and(|path| path.depth() > 0) || self.best_move().is_some();
        self.profile.is_function && moves && generated <= 1 && expanded == 0
    }

    /// A count that a plain function does not show.
    fn if_seen(&self, count: u64) -> Option<u64> {
        (!self.profile.is_function).then_some(count)
    }

    fn max_frontier(&self) -> Option<u64> {
        Some(self.report.counters.max_frontier)
            .filter(|&count| count > 0 || self.profile.algorithm.is_some())
    }

    fn best_move(&self) -> Option<&str> {
        self.decision()?.line.first().map(String::as_str)
    }

    fn is_local(&self) -> bool {
        self.climb.is_some()
    }

    /// What inference has left of each domain, if it left any open.
    fn domains_table(&self) -> Option<Table> {
        let Conclusion::Narrowed(domains) = self.conclusion() else { return None };
        let rows = domains.iter().map(|(name, values)| row![name.as_str(), values.join(" ")]);
        Some(Table::new(["variable", "values left"]).rows(rows).wrapped(72))
    }

    /// Adds the keys that JSON has only where the answer is a state.
    fn add_state(&self, json: &mut Value, state: Option<&Values>) {
        let counters = &self.report.counters;
        json["solution"] = Value::Null;
        json[if self.outcome() == "found" { "solution" } else { "best" }] = match state {
            Some(Values::Named(pairs)) => pairs.iter().cloned().collect(),
            Some(Values::Numbers(numbers)) => json!(numbers),
            Some(Values::Names(names)) => json!(names),
            other => other.map(Values::to_string).into(),
        };
        if self.is_local() {
            json["steps"] = counters.steps.into();
        } else {
            json["solutions"] = counters.solutions.into();
            json["checks"] = counters.checks.into();
        }
        if let Conclusion::Narrowed(domains) = self.conclusion() {
            json["domains"] = domains.iter().cloned().collect();
        }
    }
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
        let more = [self.conclusion().drawing(), passes, self.domains_table()];
        [totals].into_iter().chain(more.into_iter().flatten()).collect()
    }

    fn json(&self) -> Value {
        let Report { counters, iterations, elapsed, .. } = &self.report;
        let (path, decision) = (self.path(), self.decision());
        let iterations = iterations.iter().map(|pass| {
            json!({ "limit": json_number(pass.limit), "generated": pass.generated,
                "expanded": pass.expanded, "cutoffs": pass.cutoffs })
        });
        let mut json = json!({
            "searcher": self.profile.name,
            "convention": self.profile.convention.map(arad_search::Convention::name),
            "settings": self.profile.settings,
            "outcome": self.outcome(),
            "stopped": self.conclusion().stopped().map(|limit| limit.to_string()),
            "path": path.map(|path| &path.states),
            "moves": path.map(|path| &path.moves).or(decision.map(|decision| &decision.line)),
            "cost": path.map(|path| json_number(path.cost)),
            "value": self.value().map(json_number),
            "best": decision.and_then(|decision| decision.best.as_ref()),
            "best_move": self.best_move(),
            "horizon": decision.and_then(|decision| decision.horizon),
            "payoffs": decision.map(|decision| &decision.payoffs).filter(|all| !all.is_empty()),
            "generated": counters.generated,
            "expanded": counters.expanded,
            "max_frontier": self.max_frontier(),
            "max_stored": self.if_seen(counters.max_stored),
            "max_depth": self.if_seen(counters.max_depth),
            "cutoffs": self.if_seen(counters.cutoffs),
            "evaluated": counters.leaves,
            "effective_branching": self.effective_branching(),
            "iterations": iterations.collect::<Vec<_>>(),
            "properties": self.profile.properties.as_ref().map(|p| {
                json!({ "complete": p.complete, "optimal": p.optimal, "time": p.time, "space": p.space })
            }),
            "seconds": elapsed.as_secs_f64(),
        });
        if let Some(finding) = &self.finding {
            self.add_state(&mut json, finding.state.as_ref());
        }
        json
    }
}

display_as_text!(Summary);
