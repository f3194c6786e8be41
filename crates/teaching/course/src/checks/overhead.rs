//! Measures N_DLS and N_IDS with a student's own searchers, and holds their formulas to that.

use std::cell::Cell;

use arad_check::Fault;
use arad_game::Game;
use arad_puzzles::UniformTree;
use arad_search::{Budget, Outcome, Run, Searcher};
use arad_tables::{Format, Show, Table, row};
use arad_text::grouped;

use crate::isolation::Notepad;

/// Each b and d. The smallest can be counted by hand, and the last is the lecture's.
const TREES: [(u32, u32); 6] = [(2, 1), (2, 2), (3, 3), (2, 10), (5, 5), (10, 5)];
/// Far more than a right search of any of those generates.
const MOST_NODES: u64 = 2_000_000;

type UniformNode = <UniformTree as Game>::State;

/// A uniform tree with no goal, so that a search generates all of it, in whatever order it goes.
pub struct CountedTree {
    tree: UniformTree,
    children_made: Cell<u64>,
}

impl Game for CountedTree {
    type State = UniformNode;
    type Move = u32;

    fn start(&self) -> UniformNode {
        self.tree.start()
    }

    fn moves(&self, node: &UniformNode) -> impl Iterator<Item = u32> {
        self.tree.moves(node)
    }

    fn apply(&self, node: &UniformNode, child: &u32) -> UniformNode {
        self.children_made.set(self.children_made.get() + 1);
        self.tree.apply(node, child)
    }

    fn is_goal(&self, _: &UniformNode) -> bool {
        false
    }
}

pub(crate) fn overhead<D: Searcher<CountedTree>, I: Searcher<CountedTree>>(
    predict: fn(u64, u32) -> (u64, u64),
    yours: fn(usize) -> (D, I),
    notepad: &Notepad,
) -> Result<(), Fault> {
    let mut rows = Vec::new();
    for (b, d) in TREES {
        let tree = format!("b = {b} and d = {d}");
        let predicted = notepad.call(&format!("predict({b}, {d})"), || predict(b.into(), d));
        let (dls, ids) = yours(d as usize);
        let n_dls = notepad.call(&format!("dls, with {tree}"), || measure(&dls, (b, d), 1))?;
        let n_ids = notepad.call(&format!("ids, with {tree}"), || measure(&ids, (b, d), d + 1))?;

        let down_to = |limit| (0..=limit).map(|level| u64::from(b).pow(level)).sum::<u64>();
        compare(&tree, ("N_DLS", "dls"), predicted.0, n_dls, down_to(d))?;
        compare(&tree, ("N_IDS", "ids"), predicted.1, n_ids, (0..=d).map(down_to).sum())?;
        let extra = arad_tables::Cell::percent(n_ids as f64 / n_dls as f64 - 1.0);
        rows.push(row![u64::from(b), u64::from(d), n_dls, n_ids, extra]);
    }
    let table = Table::new(["b", "d", "N_DLS", "N_IDS", "overhead"]).rows(rows);
    notepad.report(&table.title("Measured with your own code:").render(Format::Text));
    Ok(())
}

/// The nodes that `searcher` generates. The root counts at most once for each of the `passes` that
/// are due, since a right search may ask for the start twice.
fn measure(
    searcher: &impl Searcher<CountedTree>,
    (b, d): (u32, u32),
    passes: u32,
) -> Result<u64, Fault> {
    let tree = CountedTree { tree: UniformTree::new(b, d), children_made: Cell::new(0) };
    let run = Run::new(&tree).budget(Budget::default().nodes(MOST_NODES));
    let report = searcher.search_with(run).map_err(|error| Fault::new(error.to_string()))?;
    if let Outcome::OutOfBudget(limit) = report.outcome {
        return Err(Fault::new(format!("With b = {b} and d = {d}, your search ran {limit}.")));
    }
    let children = tree.children_made.get();
    let roots = report.counters.generated.saturating_sub(children);
    Ok(children + roots.min(passes.into()))
}

fn compare(
    tree: &str,
    (quantity, function): (&str, &str),
    predicted: u64,
    measured: u64,
    right: u64,
) -> Result<(), Fault> {
    let blame = if measured != right {
        format!(
            "It should generate {}, so look at src/{function}.rs: each pass begins with game.start(), and applies each move above its limit once.",
            grouped(right)
        )
    } else if predicted != right {
        "Your search is right, so look at your formula.".into()
    } else {
        return Ok(());
    };
    Err(Fault::new(format!(
        "With {tree}, you predict {quantity} = {}, and your {function} generates {}. {blame}",
        grouped(predicted),
        grouped(measured)
    )))
}
