//! `compare` for the playground: a chart, tables and CSV, which grow as each search ends.

use arad_experiments::Comparison;
use arad_record::Summary;
use arad_tables::{Format, Show, Table};
use serde_json::json;

use super::compare::{USING, plan, searchers};
use super::shared::{budget_for_each, convention, explain_estimates, own, problem, searcher};
use crate::command::Shown;
use crate::{Command, Reply};
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::failure::Result;
use arad_registry::load;
use arad_registry::option::flags;

pub const COMPARISON: Command = Command {
    clock: |_| Clock::EachSearch,
    ..Command::new(
        "comparison",
        "Run several searchers, and chart their counts",
        || vec![own(&flags![USING]), problem(), searcher(), convention(), budget_for_each()],
        run,
    )
};

fn run(context: &Context<'_>) -> Result<Reply> {
    let problem = load::subject(context)?;
    let mut comparison = Comparison::default();
    let specs = searchers(&problem, &mut comparison.notes, context)?;
    let jobs = plan(&problem, &specs, &mut comparison.notes, context)?;
    for (done, job) in jobs.iter().enumerate() {
        if done > 0 {
            let waiting: Vec<&str> = specs[done..].iter().map(|spec| spec.kind.name).collect();
            let unfinished = format!("Not finished: {}.", waiting.join(", "));
            context.host.so_far(&shown(&comparison, Some(&unfinished)));
        }
        comparison.results.push(job.summary(context)?);
    }
    let ran_out = comparison.results.iter().any(Summary::is_out_of_budget);
    let mut reply = Reply::of(shown(&comparison, None)).out_of_budget_if(ran_out);
    reply.notes.extend(explain_estimates(&problem, &comparison.results));
    Ok(reply)
}

fn shown(comparison: &Comparison, unfinished: Option<&str>) -> Shown {
    let mut chart = comparison.chart();
    let mut tables = comparison.tables();
    put_counts_first(&mut tables[0]);
    if let Some(sentence) = unfinished {
        chart.caption(sentence);
        tables[0].below.insert(0, sentence.into());
    }
    tables.extend([comparison.properties(), comparison.rules()]);
    Shown(tables, json!({ "chart": chart.svg(), "csv": comparison.render(Format::Csv) }))
}

/// A phone has room for little more than the names and the counts.
fn put_counts_first(table: &mut Table) {
    for count in ["expanded", "generated"] {
        let Some(column) = table.headings.iter().position(|one| one == count) else { continue };
        table.headings[1..=column].rotate_right(1);
        for row in &mut table.rows {
            row[1..=column].rotate_right(1);
        }
    }
}
