//! The heuristic or the evaluation that a key goes by, as its sheet states it.

use std::sync::Arc;

use arad_game::{Game, Heuristic};
use arad_graphs::Route;
use arad_registry::context::Context;
use arad_registry::erased::AnyState;
use arad_registry::failure::{Result, refuse};
use arad_registry::options::Options;
use arad_registry::problem::{Picture, Problem};
use arad_registry::searcher::{EVALUATION, Guidance, HEURISTIC, LIMIT, Spec};
use arad_text::number;

use super::loaded::{Loaded, Shape};

fn name_of(guidance: Option<&Guidance>) -> Option<&str> {
    guidance.map(|(Guidance::Named(name) | Guidance::Lent(name, _))| &**name)
}

fn in_words(problem: &Problem, guidance: Option<&Guidance>) -> Option<&'static str> {
    match name_of(guidance) {
        Some(name) if name.eq_ignore_ascii_case("zero") => Some("0"),
        None if !problem.has_guides() => Some("0"),
        name => problem.guide_in_words(name),
    }
}

fn evaluates(spec: &Spec, options: &Options) -> bool {
    spec.kind.takes(&EVALUATION) && spec.limit.or(options.get(&LIMIT)).is_some()
}

/// Refuses a heuristic or an evaluation that nobody could work out from a sheet.
pub fn require_words(problem: &Problem, searchers: &[Spec], context: &Context<'_>) -> Result<()> {
    let options = &context.options;
    let of = |spec: &Spec| {
        let heuristic = spec.kind.is_informed().then(|| spec.heuristic(options));
        heuristic.or(evaluates(spec, options).then(|| spec.evaluation(options)))
    };
    let mut used = searchers.iter().filter_map(of).chain(options.get(&HEURISTIC).map(Some));
    if !matches!(problem.picture(), Picture::Graph(_))
        && let Some(guide) = used.find(|guide| in_words(problem, guide.as_ref()).is_none())
    {
        let name = name_of(guide.as_ref()).unwrap_or("the game's own evaluation");
        refuse!(
            "a sheet cannot state how {name} is worked out; choose another with --heuristic or --evaluation"
        );
    }
    Ok(())
}

/// Each node's estimate under this `heuristic`.
fn estimates(
    loaded: &Loaded,
    route: &Arc<Route>,
    heuristic: Option<&Guidance>,
) -> Result<Vec<f64>> {
    let (game, space) = (loaded.problem.game()?, loaded.problem.space()?);
    let guide = space.heuristic(heuristic, &loaded.context())?;
    Ok(route
        .graph()
        .nodes()
        .map(|node| guide.estimate(game, &AnyState::new(route, node)))
        .collect())
}

fn shown_on(route: &Route) -> Vec<f64> {
    let shown = |node| if route.graph().has_estimates() { route.heuristic(&node) } else { 0.0 };
    route.graph().nodes().map(shown).collect()
}

/// The graph as its sheet shows it, with the estimates of the question's `heuristic`. None if the
/// problem is no graph to search.
pub fn graph_to_show(loaded: &Loaded, heuristic: Option<&Guidance>) -> Option<Route> {
    let Picture::Graph(route) = loaded.problem.picture() else { return None };
    let estimated = || {
        let used =
            estimates(loaded, route, heuristic).ok().filter(|used| *used != shown_on(route))?;
        let mut graph = route.graph().clone();
        for (node, estimate) in route.graph().nodes().zip(used) {
            graph.set_estimate(route.graph().name(node), estimate).ok()?;
        }
        graph.route().ok()
    };
    Some(estimated().unwrap_or_else(|| (**route).clone()))
}

/// What h is, unless the `shown` graph has it.
pub fn about_heuristic(
    loaded: &Loaded,
    heuristic: Option<&Guidance>,
    shown: Option<&Route>,
) -> Result<Option<String>> {
    let (Picture::Graph(route), Some(shown)) = (loaded.problem.picture(), shown) else {
        return Ok(
            in_words(&loaded.problem, heuristic).map(|words| format!("A state's h is {words}."))
        );
    };
    let used = estimates(loaded, route, heuristic)?;
    let of = |(node, &h)| format!("h({}) = {}", route.label(&node), number(h));
    Ok(if used.iter().all(|&h| h == 0.0) {
        Some("Every h is 0.".into())
    } else if used == shown_on(shown) {
        None
    } else {
        let all: Vec<String> = route.graph().nodes().zip(&used).map(of).collect();
        Some(format!("In place of the figure's estimates, use {}.", all.join(", ")))
    })
}

/// What a position at the depth limit is worth, if the searcher has such a limit.
pub fn about_evaluation(loaded: &Loaded, spec: &Spec) -> Result<Option<String>> {
    let options = &loaded.statement.options;
    if !evaluates(spec, options) {
        return Ok(None);
    }
    let worth = match (loaded.shape()?, spec.evaluation(options)) {
        (Shape::Tree(tree), None) => Some(format!("the number after its = in {}", tree.in_full())),
        (_, evaluation) => in_words(&loaded.problem, evaluation.as_ref()).map(String::from),
    };
    Ok(worth.map(|worth| format!("At the limit, a game that is not over is worth {worth}.")))
}
