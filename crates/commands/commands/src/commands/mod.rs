//! A module for each command.

mod assign;
mod bank;
mod check;
mod class_tournament;
mod compare;
mod comparison;
mod contest;
mod controls;
mod draw;
mod editable;
mod exercise;
mod experiment;
#[cfg(not(target_family = "wasm"))]
pub mod grade;
mod gradebook;
mod homework_options;
mod mark;
mod new;
mod offer;
mod outcome;
mod overhead;
mod play;
mod practise;
mod replay;
mod review;
mod search;
mod shared;
mod solve;
mod steps;
mod tournament;
mod train;
mod turn;

use arad_graphs::files::Content;
use arad_text::UnknownName;

use crate::Command;
use arad_registry::{Failure, problems, searchers};

/// Every command, in the order of the help.
pub static COMMANDS: &[Command] = &[
    search::MOVES,
    search::SEARCH,
    compare::COMPARE,
    overhead::OVERHEAD,
    solve::ANALYSE,
    solve::TABLE,
    solve::COUNT,
    play::PLAY,
    contest::MATCH,
    tournament::TOURNAMENT,
    replay::REPLAY,
    train::TRAIN,
    draw::DRAW,
    check::CHECK,
    check::AUDIT,
    exercise::EXERCISE,
    assign::ASSIGN,
    mark::MARK,
    bank::BANK,
    new::NEW,
    experiment::EXPERIMENT,
];

/// All that the playground runs: its own commands, which reply in JSON, and two of the
/// [`COMMANDS`]. It never names that list, so the code of the others is not linked into its page.
pub static INTERACTIVE: &[Command] = &[
    controls::CONTROLS,
    offer::OFFER,
    outcome::OUTCOME,
    steps::STEPS,
    practise::QUESTIONS,
    practise::CRITIQUE,
    practise::NEXT_EXERCISE,
    practise::PROGRESS,
    review::ANSWER_FORM,
    review::REVIEW,
    turn::TURN,
    comparison::COMPARISON,
    overhead::OVERHEAD,
    draw::DRAW,
];

impl Command {
    /// The one of the [`COMMANDS`] that has this name.
    pub fn called(name: &str) -> Result<&'static Self, Failure> {
        let found = COMMANDS.iter().find(|one| one.name == name || one.alias == Some(name));
        let names = COMMANDS.iter().map(|one| one.name);
        Ok(found.ok_or_else(|| UnknownName::new("command", name, names))?)
    }
}

/// Every problem and searcher that can be named, as text for the help.
pub fn overview() -> String {
    let named = problems::ALL.iter().map(|kind| (kind.example(), kind.about));
    let file = (
        "a file, or -".into(),
        "a graph, a maze, a grid, a puzzle's board, a Sudoku or a game tree",
    );
    let problems: Vec<String> =
        named.chain([file]).map(|(example, about)| format!("  {example:26}{about}")).collect();
    let searchers = |group: (bool, bool)| {
        let kinds =
            searchers::ALL.iter().filter(|kind| (kind.plays(), kind.finds_a_state()) == group);
        kinds.map(|kind| kind.name).collect::<Vec<_>>().join("  ")
    };
    format!(
        "Problems:\n{}\n\nFormats of files, for --as:\n  {}\n\nSearchers:\n  {}\n  {}\n  {}\n  with a heuristic or improvements: \
         astar:misplaced  alphabeta+ordering+table  backtracking+forward+mrv\n  with a depth limit, an evaluation or a clock: alphabeta:4  alphabeta:4:mobility  alphabeta:0.5s",
        problems.join("\n"),
        Content::ALL.iter().map(|content| content.name()).collect::<Vec<_>>().join("  "),
        searchers((false, false)),
        searchers((true, false)),
        searchers((false, true))
    )
}
