//! Mistakes in a search for a path.

mod list;
mod listed;

mod method;
mod misread;

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use arad_bestfirst::best_first;
use arad_bfs::Bfs;
use arad_dfs::Dfs;
use arad_dls::Dls;
use arad_game::Game;
use arad_idastar::IdaStar;
use arad_ids::Ids;
use arad_search::{AnySearcher, Budget, NodeId, Observer, Outcome, Profile, Run, Score, Searcher};

pub(super) use self::list::MISTAKES;
use self::listed::Working;

use self::method::{Algorithm, Arrows, LeftOut, Method, Priority};
use self::misread::Misread;
pub(crate) use self::misread::{Backwards, Predecessors};
use super::family::{MistakeFamily, Recipe};
use super::log::{Log, Logger};
use crate::listing::WrittenAnswers;

/// The right search may be this large, since a student may have listed only its path.
const MOST_NODES: u64 = 10_000;
/// A wrong one that is larger was not done by hand.
const MOST_NODES_BY_HAND: u64 = 2000;

/// One path searcher on one problem.
pub(crate) struct PathSearch<'a, G: Game> {
    pub game: &'a G,
    searcher: &'a dyn AnySearcher<G>,
    predecessors: Option<Box<dyn Predecessors<G>>>,
    budget: Budget,
    method: Method,
    right: OnceCell<Option<Log>>,
    estimates: RefCell<HashMap<G::State, f64>>,
}

/// What the search that was asked for comes to.
pub(crate) struct OurRun {
    /// Empty if it finds none.
    pub path: Vec<String>,
    pub cost: f64,
    pub expanded: usize,
    pub generated: usize,
    /// Of those, how many were not dropped as they were generated.
    pub kept: usize,
}

/// Hears what a searcher estimates for its start.
struct FirstEstimate(Option<f64>);

impl<G: Game> Observer<G> for FirstEstimate {
    fn scored(&mut self, _: NodeId, score: Score) {
        self.0 = self.0.or(score.h);
    }
}

impl<'a, G: Game> PathSearch<'a, G> {
    pub fn new(
        game: &'a G,
        searcher: &'a dyn AnySearcher<G>,
        predecessors: Option<Box<dyn Predecessors<G>>>,
        budget: &Budget,
    ) -> Self {
        let (budget, method) = (budget.clone(), Method::of(&searcher.profile()));
        Self {
            game,
            searcher,
            predecessors,
            budget,
            method,
            right: OnceCell::new(),
            estimates: RefCell::default(),
        }
    }

    pub fn profile(&self) -> Profile {
        self.searcher.profile()
    }

    /// How many of the ways to make the mistakes with these `names` give the right order here.
    pub fn hidden_ways(&self, names: &[&str]) -> usize {
        let order = |method: &Method| {
            self.work(method).map(|working| WrittenAnswers::of(&working.answers).order)
        };
        let right = order(&self.method);
        let named = MISTAKES.iter().filter(|recipe| names.contains(&recipe.mistake.name));
        let ways = named.flat_map(|recipe| (recipe.ways)(&self.method));
        ways.filter(|way| !way.works_as(&self.method) && order(way) == right).count()
    }

    pub fn predecessors_of(&self, state: &G::State) -> Vec<(G::State, f64)> {
        self.predecessors.iter().flat_map(|before| before.of(self.game, state)).collect()
    }

    /// None if it is too large to keep.
    pub fn our_run(&self) -> Option<OurRun> {
        let log = self.right()?;
        Some(OurRun {
            path: log.path().iter().map(|node| node.label.clone()).collect(),
            cost: log.path().last().map_or(0.0, |goal| goal.g),
            expanded: log.expanded().count(),
            generated: log.nodes.all().len(),
            kept: log.nodes.all().filter(|node| !node.is_dropped() || node.score.is_some()).count(),
        })
    }

    /// The searcher's own heuristic, which need not be the game's. It is asked by starting there.
    pub fn estimate(&self, state: &G::State) -> f64 {
        *self.estimates.borrow_mut().entry(state.clone()).or_insert_with(|| {
            let mut heard = FirstEstimate(None);
            let run =
                Run::new(self.game).starting_at(state.clone()).budget(self.budget.clone().nodes(1));
            self.searcher.search_with(run.observer(&mut heard)).ok();
            heard.0.unwrap_or(0.0)
        })
    }

    fn right(&self) -> Option<&Log> {
        let search = || {
            let mut logger = Logger {
                game: self.game,
                edge_of: |node| (node.step_cost, false),
                log: Log::default(),
            };
            let run = Run::new(self.game).budget(self.budget.clone().nodes(MOST_NODES));
            let outcome = self.searcher.search_with(run.observer(&mut logger)).ok()?.outcome;
            (!matches!(outcome, Outcome::OutOfBudget(_))).then_some(logger.log)
        };
        self.right.get_or_init(search).as_ref()
    }

    fn search(&self, method: &Method) -> Option<Log> {
        let backwards = if method.arrows == Arrows::Ignored {
            Some(self.predecessors.as_deref()?)
        } else {
            None
        };
        let estimate = &|state: &G::State| self.estimate(state);
        let game = &Misread {
            game: self.game,
            estimate,
            backwards,
            method: *method,
            seen: RefCell::default(),
        };
        let mut logger = Logger {
            game,
            edge_of: |node| node.mv.map_or((0.0, false), |edge| (edge.cost, edge.is_backwards)),
            log: Log::default(),
        };
        // A search that goes round in circles is stopped early.
        let most = MOST_NODES_BY_HAND.min(50 + 8 * self.right()?.nodes.all().len() as u64);
        let run = Run::new(game).budget(self.budget.clone().nodes(most)).observer(&mut logger);
        let rules = method.rules;
        let report = match method.algorithm {
            _ if method.priority == Priority::AmongChildren => Dfs::new().search_with(run),
            Algorithm::Bfs => Bfs::new().rules(rules).search_with(run),
            Algorithm::Dfs => Dfs::new().rules(rules).search_with(run),
            Algorithm::Dls(limit) => Dls::new(limit).rules(rules).search_with(run),
            Algorithm::Ids => Ids::new().rules(rules).search_with(run),
            Algorithm::IdaStar => IdaStar::new().rules(rules).search_with(run),
            _ => run.measure(|run| {
                best_first(run, method.choices(), |g, state| self.score(method, g, state))
            }),
        };
        (!matches!(report.ok()?.outcome, Outcome::OutOfBudget(_))).then_some(logger.log)
    }

    /// A node's priority in a best-first search, where `g` is its cost in the misread game.
    fn score(&self, method: &Method, g: f64, state: &G::State) -> Score {
        let h = if method.algorithm == Algorithm::Ucs { 0.0 } else { self.estimate(state) };
        let right =
            if method.algorithm == Algorithm::Greedy { h } else { self.game.add_costs(g, h) };
        let f = match method.priority {
            Priority::HAlone => h,
            Priority::GAlone => g,
            Priority::SummedEstimates => self.estimate(&self.game.start()) + g,
            Priority::Reversed => -right,
            Priority::Right | Priority::LastEdge | Priority::AmongChildren => right,
        };
        Score::new(if method.priority == Priority::SummedEstimates { f - h } else { g }, Some(h), f)
    }
}

impl<G: Game> MistakeFamily for PathSearch<'_, G> {
    type Method = Method;
    type Working = Working;

    const MISTAKES: &'static [Recipe<Method>] = MISTAKES;

    fn right_method(&self) -> Method {
        self.method
    }

    fn are_a_slip_apart(one: &Working, other: &Working) -> bool {
        one.answers.is_a_slip_from(&other.answers)
    }

    fn shows(method: &Method, working: &Working) -> bool {
        (method.arrows == Arrows::Followed || working.log.goes_against_an_arrow())
            && (method.left_out != LeftOut::Expanded || working.log.takes_a_state_twice())
    }

    fn work(&self, method: &Method) -> Option<Working> {
        let search = |method: &Method| {
            (method.algorithm, method.rules, method.priority, method.arrows, method.left_out)
        };
        let log = match method.algorithm {
            _ if search(method) == search(&self.method) => self.right()?.clone(),
            Algorithm::Other => return None,
            _ => self.search(method)?,
        };
        Some(Working::of(log, method))
    }
}
