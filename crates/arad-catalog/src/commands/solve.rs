//! The commands that solve a whole game: `analyse`, `table` and `count`.

use arad_teach::{Table, row};
use serde_json::json;

use super::shared::{budget, own, problem};
use crate::command::Shown;
use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::{Command, Flag, Reply, load};

const ALL_MOVES: Flag = Flag::switch(
    "all-moves",
    "Find every winning move, even where that costs far more than the verdict",
);

pub const ANALYSE: Command = Command {
    alias: Some("analyze"),
    ..Command::new(
        "analyse",
        "Say who wins a position, how, and why",
        || vec![own(&[ALL_MOVES]), problem(), budget()],
        analyse,
    )
};

pub const TABLE: Command = Command::new(
    "table",
    "Analyse every heap position that fits under this one",
    || vec![problem(), budget()],
    table,
);

pub const COUNT: Command = Command::new(
    "count",
    "Count distinct positions, tree nodes and possible games",
    || vec![own(&[DEPTH]), problem(), budget()],
    count,
);

const DEPTH: Flag =
    Flag::value("depth", "D", "Count only the nodes at each depth down to this one").short('d');

fn count(context: &Context<'_>) -> Result<Reply> {
    let problem = load::subject(context)?;
    let Some(depth) = context.options.whole_in(&DEPTH, 1..=10_000)? else {
        return Ok(Reply::of(problem.count(context)?));
    };
    let mut levels =
        arad_solver::levels(context.run(problem.searchable(context)?), depth as usize)?;
    levels.resize(depth as usize, 0);
    let rows = levels.iter().zip(1_u64..).map(|(&nodes, depth)| row![depth, nodes]);
    Ok(Reply::of(Shown(
        vec![Table::new(["depth", "nodes"]).rows(rows)],
        json!({ "levels": levels }),
    )))
}

fn analyse(context: &Context<'_>) -> Result<Reply> {
    let problem = load::subject(context)?;
    problem.check_hashable()?;
    let Some(game) = problem.extras.analysis else {
        refuse!(
            "analyse needs a game between players, which {} is not; try search",
            context.subject
        )
    };
    context.doing("solving");
    Ok(Reply::of(if context.options.has(&ALL_MOVES) {
        game.analyse_all_moves(&context.budget)?
    } else {
        game.analyse(&context.budget)?
    }))
}

fn table(context: &Context<'_>) -> Result<Reply> {
    let Some(game) = load::subject(context)?.extras.table else {
        refuse!("table needs a heap game, such as heaps:10,10, which {} is not", context.subject)
    };
    context.doing("solving");
    Ok(Reply::of(game.table(&context.budget)?))
}
