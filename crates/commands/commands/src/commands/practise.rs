//! The playground's Practise: a search's questions, why an answer is wrong, and what to do next.

use std::collections::BTreeSet;

use arad_check::{Cause, ClassicMistake};
use arad_draw::SearchPicture;
use serde_json::{Value, json};

use super::shared::{USING_ONE, budget_for_each, convention, one_searcher, own, problem, searcher};
use super::steps::stepped_view;
use crate::command::{Group, Shown};
use crate::practice::{self, NextProblem, Practised, StepQuestion};
use crate::{Command, Reply, Subject};
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::option::{Opt, flags};
use arad_registry::problem::Problem;
use arad_registry::searcher::{Settings, Spec};
use arad_registry::views::{MAX_DRAWN, SIDEWAYS, VIEW, in_steps};
use arad_registry::{load, specs};

const QUESTION: Opt<usize> = Opt::value("question", "N", "Which question, from 0").default(&0);
const ANSWER: Opt<String> = Opt::value("answer", "TEXT", "The wrong answer").required().free_text();
const SUSPECTS: Opt<Option<String>> = Opt::value(
    "suspects",
    "NAMES",
    "The mistakes that earlier answers point to, with commas between",
);
const RECORD: Opt<String> =
    Opt::value("record", "JSON", "What has been got right and wrong").required().free_text();
const PRESENT: Opt<String> =
    Opt::value("present", "SEARCHER", "The searcher in hand").required().free_text();
const AFTER: Opt<u64> = Opt::value("after", "SEED", "The seed of the last exercise").default(&0);

pub const QUESTIONS: Command = Command {
    clock: |_| Clock::EachSearch,
    ..Command::new("questions", "Set questions on each step of a search", of_a_search, questions)
};

pub const CRITIQUE: Command = Command {
    clock: |_| Clock::EachSearch,
    ..Command::new(
        "critique",
        "Say why an answer to one of those questions is wrong",
        || [vec![own(&flags![QUESTION, ANSWER, SUSPECTS])], of_a_search()].concat(),
        critique,
    )
};

pub const NEXT_EXERCISE: Command = Command::new(
    "next-exercise",
    "Find a problem to practise on",
    || vec![own(&flags![USING_ONE, SUSPECTS, AFTER]), convention(), budget_for_each()],
    next_exercise,
);

pub const PROGRESS: Command = Command {
    subject: Subject { name: "NOTHING", help: "", is_required: false },
    ..Command::new(
        "progress",
        "Say what to practise next",
        || vec![own(&flags![RECORD, PRESENT]), budget_for_each()],
        progress,
    )
};

fn of_a_search() -> Vec<Group> {
    let drawing = own(&flags![USING_ONE, VIEW, MAX_DRAWN, SIDEWAYS]);
    vec![drawing, problem(), searcher(), convention(), budget_for_each()]
}

/// The command's search, in a picture that gives no answer away.
fn pictured_search(context: &Context<'_>) -> Result<(Problem, Spec, SearchPicture)> {
    let spec = one_searcher(context)?;
    if spec.kind.is_local() {
        refuse!("a local search has no steps to ask about; choose another searcher");
    }
    let problem = load::subject(context)?;
    let view = stepped_view(&problem, std::slice::from_ref(&spec), context);
    let job = problem.job(&spec, Settings::read(&context.options), context)?;
    let picture = in_steps(view, &problem, &job, context)?.for_questions().with_sums_left_open();
    drop(job);
    Ok((problem, spec, picture))
}

fn questions(context: &Context<'_>) -> Result<Reply> {
    let (problem, spec, picture) = pictured_search(context)?;
    let quiz = practice::quiz(&picture, &problem, &spec, context)?;
    let write = |question: &StepQuestion| {
        json!({
            "frame": question.frame,
            "ring": question.ringed.and_then(|time| picture.ring_at(time)),
            "prompt": question.prompt,
            "choices": question.choices,
            "answer": question.answer,
            "recap": question.recap,
            "namesAState": question.names_a_state(),
            "shows": question.traps.iter().map(|trap| trap.mistake.name).collect::<BTreeSet<_>>(),
        })
    };
    let mut rules = practice::rules(picture.recording(), &problem, &spec);
    if picture.recording().steps.iter().any(|step| step.window.is_some()) {
        rules.push("The picture shows the α and β that a node was handed. Keep track of any change yourself.".into());
    }
    let json = json!({
        "pane": picture.pane(),
        "rules": rules,
        "questions": quiz.questions.iter().map(write).collect::<Value>(),
        "unasked": quiz.unasked,
        "exercise": NextProblem::kind_for(&spec).name(),
    });
    Ok(Reply::of(Shown(Vec::new(), json)))
}

/// The names in the list of suspects, each once. A link may hold others, which are passed over.
fn suspects(context: &Context<'_>) -> Vec<&'static str> {
    let listed = context.options.get(&SUSPECTS).unwrap_or_default();
    let names = listed.split(',').filter_map(ClassicMistake::named).map(|mistake| mistake.name);
    names.collect::<BTreeSet<_>>().into_iter().collect()
}

fn critique(context: &Context<'_>) -> Result<Reply> {
    let (problem, spec, picture) = pictured_search(context)?;
    let quiz = practice::quiz(&picture, &problem, &spec, context)?;
    let Some((earlier, [question, ..])) =
        quiz.questions.split_at_checked(context.options.get(&QUESTION))
    else {
        refuse!("this search has no such question")
    };
    let answer = context.options.get(&ANSWER);
    let causes = practice::causes(earlier, question, &answer, &suspects(context));
    let write = |mistake: ClassicMistake| json!({ "name": mistake.name, "explanation": Cause::guess(mistake).explanation });
    let json = json!({
        "reason": practice::reason(question, &answer, (&problem, &spec), context),
        "causes": causes.into_iter().map(write).collect::<Value>(),
    });
    Ok(Reply::of(Shown(Vec::new(), json)))
}

fn next_exercise(context: &Context<'_>) -> Result<Reply> {
    let options = &context.options;
    let (kind, wanted) = (context.subject.parse()?, options.get(&USING_ONE));
    let exercise =
        NextProblem::after(options.get(&AFTER), kind, wanted, &suspects(context), context)?;
    let json = json!({
        "source": exercise.source,
        "colours": exercise.colours,
        "otherSearcher": exercise.other_searcher,
        "seed": exercise.seed.to_string(),
        "exposes": exercise.exposes,
    });
    Ok(Reply::of(Shown(Vec::new(), json)))
}

fn progress(context: &Context<'_>) -> Result<Reply> {
    let record = serde_json::from_str(&context.options.get(&RECORD)).unwrap_or_default();
    let mut all = Practised::all(&record);
    all.retain(|one| specs::parse(&one.using).is_ok());
    let present = context.options.get(&PRESENT);
    let advice = practice::advise(&all, &present);
    let write = |one: &Practised| {
        let made = one.mistakes.iter().filter(|(_, tally)| tally.wrong > 0).map(|(mistake, tally)| {
            json!({ "name": mistake.name, "right": tally.right, "wrong": tally.wrong, "isDue": tally.is_due() })
        });
        json!({
            "using": one.using,
            "right": one.tally.right,
            "wrong": one.tally.wrong,
            "mistakes": made.collect::<Value>(),
        })
    };
    let json = json!({
        "searchers": all.iter().map(write).collect::<Value>(),
        "next": {
            "using": advice.using,
            "exercise": NextProblem::kind_for(&specs::parse(advice.using)?).name(),
            "suspects": advice.mistakes,
            "why": advice.why,
        },
    });
    Ok(Reply::of(Shown(Vec::new(), json)))
}
