//! A searcher can keep one algorithm's promise by being another, as breadth-first search keeps
//! depth-first search's. Its order of expansion gives it away.

use arad_bestfirst::{AStar, Greedy, Ucs};
use arad_bfs::Bfs;
use arad_dfs::Dfs;
use arad_game::Game;
use arad_graphs::Route;
use arad_ids::Ids;
use arad_search::{
    AnySearcher, Budget, FirstChild, GoalTest, NodeId, Observer, Profile, Repeats, Rules, Run,
    Searcher, Ties,
};

use super::promise::MOST_NODES;

const SAMPLE: usize = 160;
/// All algorithms agree on a graph that takes fewer expansions than this.
const FEWEST_EXPANSIONS: usize = 3;
/// Code may break ties in a way of its own, and so stray from ours on this many of the sample.
const MOST_STRAYS: usize = SAMPLE / 16;
/// The reference's algorithm must fit this many times worse, before another is named.
const MARGIN: usize = 3;

struct Algorithm {
    name: &'static str,
    title: &'static str,
    /// Which node it takes next.
    takes: &'static str,
    make: fn(Rules) -> Box<dyn AnySearcher<Route>>,
}

const ALGORITHMS: [Algorithm; 6] = [
    Algorithm {
        name: "bfs",
        title: "breadth-first search",
        takes: "the oldest node",
        make: |rules| Box::new(Bfs::new().rules(rules)),
    },
    Algorithm {
        name: "dfs",
        title: "depth-first search",
        takes: "the newest node",
        make: |rules| Box::new(Dfs::new().rules(rules)),
    },
    Algorithm {
        name: "ids",
        title: "iterative deepening",
        takes: "the newest node, and starts again with a deeper limit",
        make: |rules| Box::new(Ids::new().rules(rules)),
    },
    Algorithm {
        name: "ucs",
        title: "uniform-cost search",
        takes: "the node of lowest g",
        make: |rules| Box::new(Ucs::new().rules(rules)),
    },
    Algorithm {
        name: "greedy",
        title: "greedy search",
        takes: "the node of lowest h",
        make: |rules| Box::new(Greedy::new().rules(rules)),
    },
    Algorithm {
        name: "astar",
        title: "A*",
        takes: "the node of lowest g + h",
        make: |rules| Box::new(AStar::new().rules(rules)),
    },
];

type Order = Vec<<Route as Game>::State>;

struct Expansions(Order);

impl Observer<Route> for Expansions {
    fn expanded(&mut self, _: NodeId, state: &<Route as Game>::State) {
        self.0.push(*state);
    }
}

/// Without the goal, whose children some code asks for before it tests it.
fn order(searcher: &dyn AnySearcher<Route>, route: &Route) -> Option<Order> {
    let mut heard = Expansions(Vec::new());
    let run = Run::new(route).budget(Budget::default().nodes(MOST_NODES));
    searcher.search_with(run.observer(&mut heard)).ok()?;
    heard.0.retain(|state| !route.is_goal(state));
    Some(heard.0)
}

/// The ways in which courses and students differ, while they write the same algorithm.
fn variants() -> impl Iterator<Item = Rules> {
    let repeats = [Repeats::Expanded, Repeats::Reached, Repeats::Cheaper, Repeats::Path];
    let tested = |&goal_test: &GoalTest| repeats.map(|rule| Rules::from(rule).goal_test(goal_test));
    GoalTest::ALL.iter().flat_map(tested).collect::<Vec<_>>().into_iter().flat_map(|rules| {
        [rules, rules.ties(Ties::Name), rules.ties(Ties::Lifo).first_child(FirstChild::Last)]
    })
}

/// The searcher with this `profile`, as code most often has it.
pub(super) fn under_other_rules(
    profile: &Profile,
) -> impl Iterator<Item = Box<dyn AnySearcher<Route>>> + use<> {
    let algorithm = ALGORITHMS.iter().find(|algorithm| algorithm.name == profile.name);
    // It is a mistake to keep a set of states in iterative deepening.
    let algorithm = algorithm.filter(|algorithm| algorithm.name != "ids");
    let closed_set = Rules::from(Repeats::Expanded).goal_test(GoalTest::Removal);
    let usual = [
        closed_set,
        closed_set.ties(Ties::Name),
        closed_set.ties(Ties::Lifo).first_child(FirstChild::Last),
        Rules::from(Ties::Name),
        Rules::from(Repeats::Reached).goal_test(GoalTest::Removal),
    ];
    algorithm.into_iter().flat_map(move |algorithm| usual.map(algorithm.make))
}

impl Algorithm {
    /// On how many of `sample` its closest variant differs, counting no further than `most`.
    fn strays(&self, sample: &[(Route, Order)], most: usize) -> usize {
        variants().fold(most, |fewest, rules| {
            let searcher = (self.make)(rules);
            let differs =
                |(route, seen): &&(Route, Order)| order(&*searcher, route).as_ref() != Some(seen);
            sample.iter().filter(differs).take(fewest).count()
        })
    }
}

/// The name of the algorithm that `yours` is, if that is not the `reference`, and a sentence on it.
pub(super) fn of(
    yours: &dyn AnySearcher<Route>,
    reference: &str,
    routes: impl Iterator<Item = Route>,
) -> Option<(&'static str, String)> {
    let wanted = ALGORITHMS.iter().find(|algorithm| algorithm.name == reference);
    let sample: Vec<_> = routes
        .filter_map(|route| order(yours, &route).map(|order| (route, order)))
        .filter(|(_, order)| order.len() >= FEWEST_EXPANSIONS)
        .take(SAMPLE)
        .collect();
    let most = MARGIN * (MOST_STRAYS + 1);
    let allowed = wanted.map_or(most, |wanted| wanted.strays(&sample, most)) / MARGIN;
    let strays = ALGORITHMS.iter().map(|algorithm| (algorithm.strays(&sample, allowed), algorithm));
    let (_, found) =
        strays.filter(|&(strays, _)| strays < allowed).min_by_key(|&(strays, _)| strays)?;
    let instead = wanted.map_or(String::new(), |wanted| {
        format!(" It should be {}, which takes {}.", wanted.title, wanted.takes)
    });
    let sentence = format!(
        "It is another algorithm than {reference}: it expands states \
         as {} ({}) does, which takes {}.{instead}",
        found.title, found.name, found.takes
    );
    Some((found.name, sentence))
}
