use arad_backtracking::Backtracking;
use arad_text::choose;

use crate::erased::AnyGame;
use crate::failure::Result;
use crate::option::{Opt, flags};
use crate::searcher::{BoxedSearcher, Needs, SearcherKind, Setup, on_constraints};

pub const ALL: Opt<bool> = Opt::switch("all", "For backtracking: count every solution");

pub const KIND: SearcherKind = SearcherKind {
    needs: Needs::Constraints,
    flags: &flags![ALL],
    switches: || SWITCHES.map(|(name, _)| name).into(),
    ..SearcherKind::new("backtracking", make)
};

type Switch = fn(Backtracking) -> Backtracking;

const SWITCHES: [(&str, Switch); 6] = [
    ("forward", Backtracking::forward_checking),
    ("mac", Backtracking::mac),
    ("alldiff", Backtracking::alldiff),
    ("mrv", Backtracking::mrv),
    ("degree", Backtracking::degree),
    ("lcv", Backtracking::lcv),
];

fn make(setup: &Setup<'_, AnyGame>) -> Result<BoxedSearcher> {
    let mut searcher = Backtracking::new();
    for name in &setup.spec.switches {
        searcher = choose("improvement", name, &SWITCHES)?(searcher);
    }
    Ok(on_constraints(if setup.options.has(&ALL) { searcher.all() } else { searcher }))
}
