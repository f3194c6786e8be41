//! The steps of a search, for the playground.

use arad_draw::SearchPicture;
use arad_record::trace_of;
use serde_json::{Value, json};

use super::shared::{budget_for_each, convention, own, problem, searcher};
use crate::command::Shown;
use crate::{Command, Reply};
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::failure::Result;
use arad_registry::load;
use arad_registry::option::{Opt, flags};
use arad_registry::problem::Problem;
use arad_registry::searcher::{Settings, Spec};
use arad_registry::specs;
use arad_registry::views::{MAX_DRAWN, SIDEWAYS, VIEW, View, in_steps, still, usual_view};

const USING: Opt<Vec<Spec>> = Opt::list("using", "SEARCHERS", "The searchers");

pub const STEPS: Command = Command {
    clock: |_| Clock::EachSearch,
    ..Command::new(
        "steps",
        "Record searches, to step through",
        || {
            vec![
                own(&flags![USING, VIEW, MAX_DRAWN, SIDEWAYS]),
                problem(),
                searcher(),
                convention(),
                budget_for_each(),
            ]
        },
        steps,
    )
};

/// A view is chosen apart from the searchers, so it may not suit them. The tree suits them all.
pub(super) fn stepped_view(problem: &Problem, specs: &[Spec], context: &Context<'_>) -> View {
    let view = context.options.get(&VIEW).unwrap_or_else(|| usual_view(problem, specs, "html"));
    if view.has_steps(problem, specs) { view } else { View::Tree }
}

fn steps(context: &Context<'_>) -> Result<Reply> {
    let specs = context.options.get(&USING);
    specs::check_options(&context.options, &specs)?;
    let settings = Settings::read(&context.options);
    let problem = load::subject(context)?;
    let mut pictures: Vec<SearchPicture> = Vec::new();
    let mut stills = Vec::new();
    let stepped: Vec<Spec> = specs.iter().filter(|spec| !spec.kind.is_local()).cloned().collect();
    let view = stepped_view(&problem, &stepped, context);
    for spec in &specs {
        let job = [problem.job(spec, settings, context)?];
        let picture = in_steps(view, &problem, &job[0], context)?;
        // A long climb is stepped through only in part, so its values are plotted to the end too.
        if spec.kind.is_local() && !picture.recording().is_complete {
            stills.push(still(View::Values, &problem, &job, context)?);
        }
        pictures.push(picture);
        let has_stopped =
            pictures.iter().any(|picture| picture.recording().summary.is_out_of_budget());
        let ends_on_the_answer = view != View::Tree
            && !spec.kind.is_local()
            && pictures.last().is_some_and(|picture| picture.recording().is_complete);
        let has_answer = spec.kind.finds_a_state() && problem.picture().board().is_some();
        if has_answer && !has_stopped && !ends_on_the_answer {
            stills.extend(still(View::Board, &problem, &job, context).ok());
        }
    }
    let json = json!({
        "view": view.name(),
        "panes": pictures.iter().map(SearchPicture::pane).collect::<Value>(),
        "traces": pictures.iter().map(|picture| trace_of(picture.recording())).collect::<Value>(),
        "stills": stills.iter().map(arad_draw::Figure::svg).collect::<Value>(),
    });
    let ran_out = pictures.iter().any(|picture| picture.recording().summary.is_out_of_budget());
    Ok(Reply::of(Shown(Vec::new(), json)).out_of_budget_if(ran_out))
}
