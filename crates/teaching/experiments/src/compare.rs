use arad_draw::{Figure, chart_of_searches};
use arad_game::Game;
use arad_search::{AnySearcher, Budget, Convention, Observer, Profile, Run, SearchError};
use serde_json::{Value, json};

use arad_record::Summary;
use arad_record::caveat;
use arad_tables::{Show, Table, display_as_text, row};

/// Several searches of one game, side by side. Print it, or [`render`](Show::render) it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Comparison {
    /// The searches, in the order asked for.
    pub results: Vec<Summary>,
    /// Sentences to print below the table.
    pub notes: Vec<String>,
}

/// Runs each searcher on `game`, within the default [`Budget`], which has no limit on time. For
/// another, see [`Comparison::within`].
///
/// ```
/// # use {arad_bfs::Bfs, arad_dfs::Dfs, arad_heaps::HeapGame, arad_experiments::compare};
/// let comparison = compare(&HeapGame::new([5, 4, 3]), &[&Bfs::new(), &Dfs::new()])?;
/// assert_eq!(comparison.results[0].report.counters.generated, 314);
/// println!("{comparison}");
/// # Ok::<(), arad_search::SearchError>(())
/// ```
pub fn compare<G: Game>(
    game: &G,
    searchers: &[&dyn AnySearcher<G>],
) -> Result<Comparison, SearchError> {
    Comparison::within(game, searchers, &Budget::default(), ())
}

impl Comparison {
    /// Runs each searcher with a `budget` of its own, so that one running out stops no other.
    pub fn within<G: Game>(
        game: &G,
        searchers: &[&dyn AnySearcher<G>],
        budget: &Budget,
        mut observer: impl Observer<G>,
    ) -> Result<Self, SearchError> {
        let search = |&searcher| {
            Summary::of(searcher, Run::new(game).budget(budget.clone()).observer(&mut observer))
        };
        Ok(Self {
            results: searchers.iter().map(search).collect::<Result<_, _>>()?,
            notes: Vec::new(),
        })
    }

    /// The lecture's summary table, under the rules in force.
    pub fn properties(&self) -> Table {
        let rows = self.results.iter().filter_map(|result| {
            let (name, p) = (self.name_of(result), result.profile.properties.clone()?);
            Some(row![name, p.complete, p.optimal, p.time, p.space])
        });
        Table::new(["searcher", "complete", "optimal", "time", "space"]).rows(rows).notes([
            "b: branching factor. d: depth of the shallowest goal. m: greatest depth. l: limit.",
            "C*: optimal cost. ε: least cost of a move.",
        ])
    }

    /// The rules that each searcher followed.
    pub fn rules(&self) -> Table {
        let rows = self.results.iter().map(|r| row![self.name_of(r), r.profile.rules()]);
        Table::new(["searcher", "rules"]).rows(rows)
    }

    /// A bar for the nodes that each searcher generated.
    #[doc(hidden)]
    pub fn chart(&self) -> Figure {
        chart_of_searches(&self.results.iter().map(|r| (self.name_of(r), r)).collect::<Vec<_>>())
    }

    fn name_of(&self, result: &Summary) -> String {
        name_among(&result.profile, &self.results.iter().map(|r| &r.profile).collect::<Vec<_>>())
    }

    fn estimate_note(&self, result: &Summary) -> Option<String> {
        let caveat = caveat(result.decision()?)?;
        Some(format!("The value from {} is {caveat}.", self.name_of(result)))
    }
}

/// The searcher's name, with what sets it apart from any others of that name.
pub(crate) fn name_among(profile: &Profile, all: &[&Profile]) -> String {
    let namesakes = || all.iter().filter(|p| p.name == profile.name);
    let conventions_differ = namesakes().any(|p| p.convention != profile.convention);
    let convention_is_enough = conventions_differ
        && namesakes()
            .all(|p| p.convention != profile.convention || p.settings == profile.settings);
    let is_telling = |setting: &&String| {
        !convention_is_enough && namesakes().any(|p| !p.settings.contains(setting))
    };
    let convention = profile.convention.filter(|_| conventions_differ).map(Convention::name);
    let settings = profile.settings.iter().filter(is_telling).map(String::as_str);
    let marks: Vec<&str> = convention.into_iter().chain(settings).collect();
    if marks.is_empty() {
        profile.name.clone()
    } else {
        format!("{} ({})", profile.name, marks.join(", "))
    }
}

impl Show for Comparison {
    fn tables(&self) -> Vec<Table> {
        let mut conventions: Vec<_> =
            self.results.iter().filter_map(|r| r.profile.convention).collect();
        conventions.sort_by_key(|convention| convention.name());
        conventions.dedup();
        let names: Vec<&str> = conventions.iter().map(|convention| convention.name()).collect();
        let in_force = (!names.is_empty()).then(|| format!("Convention: {}.", names.join(", ")));
        let table =
            Summary::table(self.results.iter().map(|result| (self.name_of(result), result)));
        let estimates = self.results.iter().filter_map(|result| self.estimate_note(result));
        vec![table.notes(in_force).notes(estimates).notes(&self.notes)]
    }

    fn json(&self) -> Value {
        let results: Vec<Value> = self.results.iter().map(Summary::json).collect();
        json!({ "results": results, "notes": self.notes })
    }
}

display_as_text!(Comparison);
