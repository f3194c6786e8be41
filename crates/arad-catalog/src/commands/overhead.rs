use arad_lessons::{Overhead, Sweep};
use arad_search::Rules;
use arad_text::whole_range;

use super::shared::{self, PLOT, budget, convention, own, problem};
use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::searcher::read_rules;
use crate::{Command, Flag, Reply, Subject, load};

const BRANCHING: Flag = Flag::value(
    "branching",
    "B",
    "The branching factor b; a list or range (2-10) makes a sweep [default: 10]",
)
.short('b')
.free_text();
const DEPTH: Flag = Flag::value(
    "depth",
    "D",
    "The depth d; a list or range makes a sweep [default: 5, or a problem's goal depth]",
)
.short('d')
.alias("limit")
.free_text();

const NODES: Flag =
    Flag::switch("plot-nodes", "In a sweep's plot, show N_DLS and N_IDS, and not the overhead");

pub const OVERHEAD: Command = Command {
    subject: Subject {
        name: "PROBLEM",
        help: "Measure on this problem, not on a uniform tree",
        is_required: false,
    },
    ..Command::new(
        "overhead",
        "Measure what iterative deepening costs over depth-limited search",
        || vec![own(&[BRANCHING, DEPTH, PLOT, NODES]), problem(), convention(), budget()],
        run,
    )
};

fn run(context: &Context<'_>) -> Result<Reply> {
    context.options.refuse_without(&NODES, &PLOT)?;
    let rules = read_rules(&context.options)?;
    let depths = context.options.read(&DEPTH, numbers)?;
    if context.subject.is_empty() {
        return on_uniform_trees(&depths.unwrap_or(vec![5]), rules, context);
    } else if context.options.has(&BRANCHING) {
        refuse!("--branching cannot be used with a problem");
    }
    let limit = match depths.as_deref() {
        None => None,
        Some(&[depth]) => Some(depth as usize),
        Some(_) => {
            refuse!("a sweep needs a uniform tree; give {} one --depth, or none", context.subject)
        }
    };
    let problem = load::subject(context)?;
    reply(context, || problem.overhead(limit, rules, context))
}

fn on_uniform_trees(depths: &[u32], rules: Rules, context: &Context<'_>) -> Result<Reply> {
    context.options.without(&BRANCHING).allow_only(&load::FLAGS, &[], "a uniform tree")?;
    if rules != Rules::default() {
        refuse!("a convention needs a problem to apply to, such as uniform:10,5");
    }
    let branchings = context.options.read(&BRANCHING, numbers)?.unwrap_or(vec![10]);
    if let (&[branching], &[depth]) = (&branchings[..], depths) {
        return reply(context, || Ok(Overhead::uniform(branching, depth, &context.budget)?));
    }
    let plot_path = shared::plot_path(context)?;
    context.doing("counting");
    let sweep = Sweep::new(&branchings, depths, &context.budget)?;
    shared::save_plot(plot_path, context, || {
        Ok(if context.options.has(&NODES) { sweep.plot_of_nodes() } else { sweep.plot() })
    })?;
    let ran_out = sweep.results.iter().any(|one| one.stopped().is_some());
    Ok(Reply::of(sweep).out_of_budget_if(ran_out))
}

fn reply(context: &Context<'_>, measure: impl FnOnce() -> Result<Overhead>) -> Result<Reply> {
    let plot_path = shared::plot_path(context)?;
    context.doing("counting");
    let overhead = measure()?;
    let ran_out = overhead.stopped().is_some();
    shared::save_plot(plot_path.filter(|_| !ran_out), context, || Ok(overhead.plot()))?;
    Ok(Reply::of(overhead).out_of_budget_if(ran_out))
}

/// Whole numbers, typed as `5`, `2,3,10` or `2-10`.
fn numbers(text: &str) -> std::result::Result<Vec<u32>, String> {
    let mut numbers = Vec::new();
    for part in text.split(',') {
        // One past the longest sweep, so that a longer one is refused and not cut short.
        for number in whole_range(part, "number")?.take(1001) {
            numbers.push(number.try_into().map_err(|_| format!("{number} is too large"))?);
        }
    }
    Ok(numbers)
}
