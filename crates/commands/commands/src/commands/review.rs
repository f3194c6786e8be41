//! The playground's Check: what a student may write down, and what the judge makes of it.

use arad_check::{Marking, Part, Slip, Verdict, tree_form};
use arad_draw::SearchPicture;
use arad_homework::judge;
use arad_record::{Event, Recording, Style};
use arad_search::Algorithm;
use serde_json::{Value, json};

use super::check::PARTS;
use super::shared::{USING_ONE, budget_for_each, convention, one_searcher, own, problem, searcher};
use super::steps::stepped_view;
use crate::command::{Group, Shown};
use crate::{Command, Reply, practice};
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::load;
use arad_registry::option::{Opt, flags};
use arad_registry::problem::Problem;
use arad_registry::searcher::{Needs, Settings, Spec};
use arad_registry::searchers::{ac3, hill_climbing};
use arad_registry::views::{MAX_DRAWN, SIDEWAYS, VIEW, in_steps};

const WORKING: Opt<Option<String>> = Opt::value("working", "TEXT", "A table").free_text();
const ON_TREE: Opt<bool> = Opt::switch("on-tree", "The table was written on a tree");

pub const ANSWER_FORM: Command = Command {
    clock: |_| Clock::EachSearch,
    ..Command::new("answer-form", "Say what can be checked of a search", of_a_search, answer_form)
};

pub const REVIEW: Command = Command {
    clock: |_| Clock::EachSearch,
    ..Command::new(
        "review",
        "Mark a student's answers, and place each slip",
        || {
            let answers =
                PARTS.iter().map(|(_, option)| option.flag).chain([WORKING.flag, ON_TREE.flag]);
            [vec![("Answers", answers.collect())], of_a_search()].concat()
        },
        review,
    )
};

fn of_a_search() -> Vec<Group> {
    let drawing = own(&flags![USING_ONE, VIEW, MAX_DRAWN, SIDEWAYS]);
    vec![drawing, problem(), searcher(), convention(), budget_for_each()]
}

/// None for a hill climb, which has no steps to show.
fn picture(problem: &Problem, spec: &Spec, context: &Context<'_>) -> Result<Option<SearchPicture>> {
    if *spec.kind == hill_climbing::KIND {
        return Ok(None);
    } else if spec.kind.is_local() {
        refuse!("this search goes by chance, so it cannot be checked; choose another searcher");
    }
    let view = stepped_view(problem, std::slice::from_ref(spec), context);
    let job = problem.job(spec, Settings::read(&context.options), context)?;
    Ok(Some(in_steps(view, problem, &job, context)?.with_sums_left_open()))
}

/// Each answer that has a box of its own, with what to write there.
fn boxes(spec: &Spec, prunes: bool) -> Vec<(Part, &'static str)> {
    if *spec.kind == ac3::KIND {
        vec![(Part::Domains, "The domains left, as in X: 1, 2; Y: 3")]
    } else if spec.kind.needs == Needs::Constraints {
        vec![(Part::Order, "The values tried, in order, as in X=1, Y=2")]
    } else if spec.kind.plays() {
        let pruned = prunes.then_some((Part::Pruned, "The leaves pruned"));
        let last = [(Part::Value, "The root's value"), (Part::Move, "The best move")];
        [(Part::Order, "The leaves evaluated, in order")]
            .into_iter()
            .chain(pruned)
            .chain(last)
            .collect()
    } else {
        let order = (Part::Order, "The states expanded, in order, as in S A B");
        vec![order, (Part::Path, "The path found"), (Part::Cost, "Its cost")]
    }
}

fn answer_form(context: &Context<'_>) -> Result<Reply> {
    let (spec, problem) = (one_searcher(context)?, load::subject(context)?);
    let picture = picture(&problem, &spec, context)?;
    let recording = picture.as_ref().map(SearchPicture::recording);
    let profile = recording.map(|recording| &recording.summary.profile);
    let prunes = profile.is_some_and(|profile| profile.is(Algorithm::AlphaBeta));
    let is_judged = profile.filter(|profile| {
        let judged = [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Expectimax];
        profile.additions.is_empty() && judged.iter().any(|&algorithm| profile.is(algorithm))
    });
    let tree = match is_judged {
        Some(profile) => tree_form(&*problem.game_for(&spec, context)?, profile.limit),
        None => None,
    };
    let has_frontier = recording
        .and_then(|all| all.steps.last())
        .is_some_and(|step| step.style == Style::Frontier);
    let boxes = boxes(&spec, prunes)
        .into_iter()
        .map(|(part, label)| json!({ "part": part.name(), "label": label }));
    let json = json!({
        "pane": picture.as_ref().map(SearchPicture::pane),
        "rules": recording.map_or(Vec::new(), |all| practice::rules(all, &problem, &spec)),
        "form": {
            "boxes": boxes.collect::<Value>(),
            "hasTable": has_frontier,
            "takesWorking": is_judged.is_some() || !spec.kind.plays() && spec.kind.needs != Needs::Constraints,
            "tree": tree,
            "hasWindows": prunes,
        },
    });
    Ok(Reply::of(Shown(Vec::new(), json)))
}

fn review(context: &Context<'_>) -> Result<Reply> {
    let (spec, problem) = (one_searcher(context)?, load::subject(context)?);
    problem.require_a_value(&spec, context)?;
    let given = [(Part::Working, WORKING)].into_iter().chain(PARTS);
    let answers: Vec<(Part, String)> =
        given.filter_map(|(part, option)| Some((part, context.options.get(&option)?))).collect();
    if answers.is_empty() {
        refuse!("there is nothing to check yet; write an answer first");
    }
    let typed = answers.iter().map(|(part, text)| (*part, text.as_str())).collect();
    let marking = judge::mark(&problem, &spec, typed, context)?;
    let unreadable = marking.parts.iter().filter_map(|mark| mark.mistake.as_ref());
    let unreadable = unreadable.filter(|mistake| mistake.is_unreadable).map(|mistake| {
        let text = [vec![mistake.sentence()], mistake.reasons.clone()].concat().join(" ");
        json!({ "part": mistake.part.name(), "text": text })
    });
    let picture = picture(&problem, &spec, context)?;
    let slip = |slip: &Slip| {
        let frame = picture.as_ref().and_then(|one| frame_before(slip, &marking, one.recording()));
        let Slip { part, step, rule, text, .. } = slip;
        // A tree that is written on comes as a table, whose rows the student has never seen.
        let on_tree = context.options.has(&ON_TREE);
        let text =
            if on_tree { text.replace(&format!("In row {step} "), "Here ") } else { text.clone() };
        json!({ "part": part.name(), "step": step, "hint": rule.hint(), "text": text, "frame": frame })
    };
    let lists = [Part::Order, Part::Path].map(|part| (part.name(), marking.as_read(part)));
    let json = json!({
        "verdict": marking.verdict.map(Verdict::name),
        "unreadable": unreadable.collect::<Value>(),
        "slips": marking.broken.iter().map(slip).collect::<Value>(),
        "asRead": lists.into_iter().collect::<Value>(),
        "causes": marking.diagnosis.sentences(),
        "asides": marking.asides(),
    });
    Ok(Reply::of(Shown(Vec::new(), json)))
}

/// The frame that shows the search as it stood before `slip`. The picture is of our run, so there is
/// none once the student's has parted from that.
fn frame_before(slip: &Slip, marking: &Marking, recording: &Recording) -> Option<usize> {
    let steps = &recording.steps;
    let is_a_game = steps.last()?.style == Style::GameTree;
    let parting = marking.parts.iter().find(|mark| mark.part == slip.part)?.mistake.as_ref()?;
    let is_in_order = slip.part == Part::Order || slip.part == Part::Working && !is_a_game;
    if !is_in_order || parting.step < slip.step {
        return None;
    }
    let is_listed = |&(_, step): &(usize, &arad_record::Step)| match step.style {
        Style::GameTree => step.leaf().is_some(),
        Style::Path => [Event::Expanded, Event::CutOff, Event::Found].iter().any(|it| step.has(it)),
        _ => step.order().next().is_some(),
    };
    let Some(before) = slip.step.checked_sub(2) else { return Some(0) };
    let listed: Vec<_> = steps.iter().enumerate().filter(is_listed).collect();
    // A search with a limit may be listed as expanded or as visited, so its steps cannot be counted off.
    let is_in_doubt = steps.iter().any(|step| step.has(&Event::CutOff)) && !is_a_game;
    listed.get(before).filter(|_| !is_in_doubt).map(|&(time, _)| time)
}
