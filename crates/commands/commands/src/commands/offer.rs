//! What suits a problem: the searchers, options, views and editor that the playground offers for it.

use std::time::Duration;

use arad_game::{Game, Notation, Player, TwoPlayer};
use arad_record::words;
use serde_json::{Value, json};

use super::editable;
use super::shared::{budget_for_each, own, problem};
use super::turn::QUICK_PLAYER;
use crate::command::Shown;
use crate::{Command, Reply};
use arad_registry::context::Context;
use arad_registry::failure::Result;
use arad_registry::option::{Opt, flags};
use arad_registry::problem::{Picture, Problem};
use arad_registry::searcher::{Guidance, RULE_FLAGS, SEED, SearcherKind, Settings, Spec};
use arad_registry::views::View;
use arad_registry::{constraint_views, load, searchers, specs};

/// A searcher that cannot do without a depth limit is offered with this one.
const FIRST_LIMIT: usize = 3;

/// Enough for a genetic algorithm to come to its first crossover.
const TRIAL_NODES: u64 = 300;
const TRIAL_TIME: Duration = Duration::from_millis(50);

const CHOSEN: Opt<Vec<String>> =
    Opt::list("chosen", "SEARCHERS", "The searchers that the page shows, which may not suit");

pub const OFFER: Command = Command::new(
    "offer",
    "List what suits a problem",
    || vec![own(&flags![CHOSEN]), problem(), budget_for_each()],
    offer,
);

// A problem that fails to load still has a reply, since one of its options may be the cure.
#[allow(clippy::unnecessary_wraps)]
fn offer(context: &Context<'_>) -> Result<Reply> {
    let (about, flags) = load::describe(context);
    let problem = load::subject(context);
    let mut json = match &problem {
        Ok(problem) => what_suits(problem, context),
        Err(failure) => json!({ "fault": failure.to_string() }),
    };
    json["about"] = problem.ok().and_then(|problem| task(&problem)).unwrap_or(about.into()).into();
    json["options"] = flags.iter().map(|flag| flag.name).collect();
    Ok(Reply::of(Shown(Vec::new(), json)))
}

/// Whether whoever is left with no move has won, in a heap game for two.
fn is_misere(problem: &Problem) -> Option<bool> {
    let has_stones = matches!(problem.picture(), Picture::Stones(_));
    let game = problem.game().ok().filter(|game| has_stones && game.has_two_players())?;
    Some(game.payoff(&game.start(), Player::Max) > 0.0)
}

/// A graph's picture does not mark its goal, and options change a heap game's rules, so those are said.
fn task(problem: &Problem) -> Option<String> {
    if let (Picture::Stones(_), Ok(game)) = (problem.picture(), problem.game()) {
        let help = (&problem.play().notation).help(game, &game.start());
        return help.lines().next().map(|rules| rules.trim_end_matches('.').into());
    }
    let Picture::Graph(route) = problem.picture() else { return None };
    let mut goals = route.graph().petgraph().node_indices().filter(|node| route.is_goal(node));
    let (start, goal) = (route.label(&route.start()), route.label(&goals.next()?));
    let others = if goals.next().is_some() { ", or to another goal" } else { "" };
    Some(format!("find a path from {start} to {goal}{others}"))
}

fn what_suits(problem: &Problem, context: &Context<'_>) -> Value {
    let runs = |name: &String| try_out(name, problem, context).is_ok();
    let usual = problem.usual().iter().map(|&name| name.to_owned());
    let mut names: Vec<String> = Vec::new();
    for name in usual.chain(searchers::ALL.iter().map(|kind| kind.name.into())) {
        let working = [format!("{name}:{FIRST_LIMIT}"), name].into_iter().rfind(runs);
        names.extend(working.filter(|name| !names.contains(name)));
    }

    let mut kinds: Vec<&SearcherKind> = Vec::new();
    let mut offered = Vec::new();
    for (name, spec) in names.iter().filter_map(|name| Some((name, specs::parse(name).ok()?))) {
        if !kinds.contains(&spec.kind) {
            kinds.push(spec.kind);
            offered.push(searcher(name, &spec, problem, context));
        }
    }
    let chosen = context.options.get(&CHOSEN);
    let named =
        problem.usual().iter().copied().chain(names.iter().chain(&chosen).map(String::as_str));
    let taken_apart = named.filter_map(|name| {
        let spec = specs::parse(name).ok().filter(|spec| kinds.contains(&spec.kind))?;
        Some((name, parts(&spec)))
    });

    let picture = problem.picture();
    let has_map = matches!(picture, Picture::Graph(_) | Picture::Grid(_));
    let views = has_map.then_some(View::Map).into_iter().chain(constraint_views::offered(problem));
    json!({
        "searchers": offered,
        "usual": problem.usual(),
        "specs": taken_apart.collect::<Value>(),
        "views": views.chain([View::Tree]).map(View::name).collect::<Value>(),
        "maze": if let Picture::Grid(route) = picture { editable::maze(route) } else { None },
        "graph": if let Picture::Graph(route) = picture { editable::graph(route) } else { None },
        "isMisere": is_misere(problem),
        "opponents": opponents(problem, &names),
    })
}

/// Fails if the searcher does not suit the problem, which a local one finds out only once it runs.
fn try_out(name: &str, problem: &Problem, context: &Context<'_>) -> Result<()> {
    let spec = specs::parse(name)?;
    let job = problem.job(&spec, Settings::read(&context.options), context)?;
    if spec.kind.is_local() {
        let Context { host, subject, lent, format, .. } = *context;
        let budget = context.budget.clone().nodes(TRIAL_NODES).time(TRIAL_TIME);
        job.summary(&Context::new(host, subject, lent, context.options.clone(), format, budget))?;
    }
    Ok(())
}

/// One kind of searcher, which starts out as `name`.
fn searcher(name: &str, spec: &Spec, problem: &Problem, context: &Context<'_>) -> Value {
    let kind = spec.kind;
    let plain = kind.profile();
    let (title, about) = (words::title(&plain), plain.algorithm.map_or("", words::about));
    let is_random = kind.is_local() || *kind == searchers::mcts::KIND;
    let rules = RULE_FLAGS.iter().filter(|rule| spec.follows(rule, &context.options));
    let options = kind.flags.iter().chain(is_random.then_some(&SEED.flag)).chain(rules);
    json!({
        "kind": kind.name,
        "start": name,
        "title": title,
        "about": about,
        "options": options.map(|flag| flag.name).collect::<Value>(),
        "switches": (kind.switches)(),
        "guides": problem.space().map(|space| space.guides_for(kind)).unwrap_or_default(),
    })
}

/// A searcher as it is typed, in the parts that have controls of their own.
fn parts(spec: &Spec) -> Value {
    let guide = if let Some(Guidance::Named(guide)) = &spec.guidance { guide } else { "" };
    json!({
        "kind": spec.kind.name,
        "title": spec.title(),
        "switches": spec.switches,
        "limit": spec.limit.map(|limit| limit.to_string()).unwrap_or_default(),
        "guide": guide,
    })
}

/// Each player's name and title, the usual one first. None if there is no board or stones to click.
fn opponents(problem: &Problem, searchers: &[String]) -> Option<Value> {
    let is_shown = matches!(problem.picture(), Picture::Positions(_) | Picture::Stones(_));
    if !is_shown || !problem.game().ok()?.has_two_players() {
        return None;
    }
    let mut players = vec![
        (QUICK_PLAYER, "Alpha-beta (half a second)".into()),
        ("perfect", "Perfect play".into()),
        ("random", "Random moves".into()),
    ];
    for name in
        ["alphabeta:2", "alphabeta:6"].into_iter().chain(searchers.iter().map(String::as_str))
    {
        let plays = specs::player(name).is_ok_and(|spec| spec.kind.plays());
        if plays && players.iter().all(|(listed, _)| *listed != name) {
            players.push((name, specs::parse(name).map_or(name.into(), |spec| spec.title())));
        }
    }
    Some(json!(players))
}
