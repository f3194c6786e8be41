//! The next problem to practise on, chosen so that the mistakes just suspected would show again.

use arad_draw::SearchPicture;
use arad_graphs::files::{Held, Source};
use arad_homework::{draw_constraints, draw_graph, draw_map, draw_tree};
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::families::constraints::{COLOURS, colouring};
use arad_registry::families::graphs;
use arad_registry::options::Options;
use arad_registry::problem::Problem;
use arad_registry::searcher::{CONVENTION, Needs, Settings, Spec};
use arad_registry::searchers::{ac3, expectimax};
use arad_registry::{from_file, load, specs};
use arad_search::{Convention, Dice, Family, Repeats, Rules};
use arad_text::named_enum;

use super::{StepQuestion, causes, quiz};

/// How many problems are tried for one that exposes the mistakes.
const MOST_PROBLEMS: usize = 240;
/// And how many seeds for one that also tells them apart.
const SEEDS_TO_TELL_APART: u64 = 12;
/// A mistake shows early in a search, or it is not worth waiting for.
const MOST_NODES: usize = 60;
const VARIABLES_FOR_AC3: usize = 4;

named_enum! {
    pub(crate) enum ExerciseKind as "kind of exercise" {
        Graph = "graph",
        AlphaBeta = "alphabeta",
        Chance = "chance",
        Csp = "csp",
        Arcs = "arcs",
    }
}

impl ExerciseKind {
    /// The problem that `arad exercise` sets. It is drawn without its `Outline`, which would link
    /// sheets and keys into the playground.
    fn draw(self, seed: u64, book: Convention) -> Result<String> {
        let dice = &mut Dice::new(seed);
        match self {
            Self::Graph => draw_graph(dice, book),
            Self::AlphaBeta => draw_tree(dice, book),
            Self::Chance => Ok(draw_chances(dice)),
            Self::Csp => draw_map(dice),
            Self::Arcs => Ok(draw_constraints(VARIABLES_FOR_AC3, dice)),
        }
    }

    /// The problem as it is drawn, and then changed in ways that some mistakes need.
    fn variants(self, drawn: String) -> Vec<String> {
        match self {
            Self::Graph => vec![
                drawn.clone(),
                with_ties(&drawn),
                with_blind_spots(&drawn),
                with_edges_last_first(&drawn),
            ],
            Self::AlphaBeta => vec![drawn.clone(), with_ties(&drawn)],
            _ => vec![drawn],
        }
    }

    fn usual_searcher(self) -> &'static str {
        match self {
            Self::Graph => "ucs",
            Self::AlphaBeta => "alphabeta",
            Self::Chance => "expectimax",
            Self::Csp => "backtracking+forward",
            Self::Arcs => "ac3",
        }
    }
}

pub(crate) struct NextProblem {
    /// The problem's name or text.
    pub source: String,
    /// How many colours it is to be coloured with, if it is a map.
    pub colours: Option<usize>,
    /// The searcher to use, if the student's own does not suit it.
    pub other_searcher: Option<&'static str>,
    pub seed: u64,
    /// The suspected mistakes that would show on it.
    pub exposes: Vec<String>,
}

impl NextProblem {
    /// The kind of exercise on which `spec` is practised.
    pub fn kind_for(spec: &Spec) -> ExerciseKind {
        match spec.kind.needs {
            // With nothing assigned, every arc of a map is consistent already.
            _ if *spec.kind == ac3::KIND => ExerciseKind::Arcs,
            _ if *spec.kind == expectimax::KIND => ExerciseKind::Chance,
            Needs::Constraints => ExerciseKind::Csp,
            _ if spec.kind.plays() => ExerciseKind::AlphaBeta,
            _ => ExerciseKind::Graph,
        }
    }

    /// The first exercise after `last_seed` that exposes all the `suspects`, or else the most of them.
    pub fn after(
        last_seed: u64,
        kind: ExerciseKind,
        wanted: Spec,
        suspects: &[&str],
        context: &Context<'_>,
    ) -> Result<Self> {
        let book = convention_to_draw_for(&context.options);
        let first_seed = last_seed.wrapping_add(1);
        let source = kind.draw(first_seed, book)?;
        let suits = |spec: &Spec| suits(spec, kind, &source, context);
        // A heuristic that it names may be one that only the last problem had.
        let other_searcher = match wanted.kind {
            _ if suits(&wanted) => None,
            own if suits(&own.into()) => Some(own.name),
            _ => Some(kind.usual_searcher()),
        };
        let spec = other_searcher.map_or(Ok(wanted), specs::parse)?;
        let colours = (kind == ExerciseKind::Csp).then(|| context.options.get(&COLOURS));
        let mut best =
            Self { source, colours, other_searcher, seed: first_seed, exposes: Vec::new() };
        let most_seeds = MOST_PROBLEMS / kind.variants(best.source.clone()).len();
        let mut most_told_apart = 0;
        for ahead in 0..most_seeds as u64 {
            let is_settled = most_told_apart == suspects.len() || ahead >= SEEDS_TO_TELL_APART;
            if best.exposes.len() == suspects.len() && is_settled || context.check_budget().is_err()
            {
                break;
            }
            let seed = first_seed.wrapping_add(ahead);
            for source in kind.variants(kind.draw(seed, book)?) {
                let questions = read(&source, kind, context)
                    .and_then(|problem| questions_on(&problem, &spec, context));
                let (exposes, told_apart) = exposed(&questions.unwrap_or_default(), suspects);
                if (exposes.len(), told_apart) > (best.exposes.len(), most_told_apart) {
                    (best, most_told_apart) = (Self { source, seed, exposes, ..best }, told_apart);
                }
            }
        }
        Ok(best)
    }
}

fn questions_on(
    problem: &Problem,
    spec: &Spec,
    context: &Context<'_>,
) -> Result<Vec<StepQuestion>> {
    let game = problem.game_for(spec, context)?;
    let searcher = problem.searcher(spec, Settings::read(&context.options), context)?;
    let picture = SearchPicture::of(&*searcher, context.run(&*game), MOST_NODES)?;
    Ok(quiz(&picture, problem, spec, context)?.questions)
}

/// The `suspects` that give a wrong answer to some question, and how many give one that no other does.
fn exposed(questions: &[StepQuestion], suspects: &[&str]) -> (Vec<String>, usize) {
    let mut blamed: Vec<Vec<&str>> = Vec::new();
    for question in questions {
        for trap in &question.traps {
            let names =
                causes(&[], question, &trap.answer, suspects).into_iter().map(|one| one.name);
            blamed.push(names.filter(|name| suspects.contains(name)).collect());
        }
    }
    let shown = suspects.iter().filter(|&name| blamed.iter().any(|names| names.contains(name)));
    let told_apart = suspects.iter().filter(|&&name| blamed.contains(&vec![name]));
    (shown.map(ToString::to_string).collect(), told_apart.count())
}

/// A graph has a cycle only where it is drawn for graph search. So a student who has switched off
/// the test for repeated states gets one for tree search.
fn convention_to_draw_for(options: &Options) -> Convention {
    let is_tree_search = |rules: Rules| rules.choices(Family::DepthFirst).repeats == Repeats::None;
    let own = options.get(&CONVENTION);
    if is_tree_search(own.into()) || !is_tree_search(Settings::read(options).rules) {
        return own;
    }
    Convention::ALL.iter().copied().find(|&book| is_tree_search(book.into())).unwrap_or(own)
}

fn suits(spec: &Spec, kind: ExerciseKind, source: &str, context: &Context<'_>) -> bool {
    let runs = |problem: Problem| {
        problem.searcher(spec, Settings::read(&context.options), context).is_ok()
    };
    NextProblem::kind_for(spec) == kind && read(source, kind, context).is_ok_and(runs)
}

fn read(source: &str, kind: ExerciseKind, context: &Context<'_>) -> Result<Problem> {
    if matches!(kind, ExerciseKind::AlphaBeta | ExerciseKind::Chance) {
        return load::problem(source, &context.options, context);
    } else if kind == ExerciseKind::Arcs {
        return from_file::of_constraints(source, "exercise", context);
    }
    match Source::from_bytes("exercise.txt", source.as_bytes())?.read()?.held {
        Held::Graph(map) if kind == ExerciseKind::Csp => colouring(*map, &context.options),
        Held::Graph(graph) => graphs::route(*graph, &context.options, context),
        _ => refuse!("there is no practice on {kind}"),
    }
}

/// A choice of three gambles, each of which is worth a whole number.
fn draw_chances(dice: &mut Dice) -> String {
    let gambles = [(); 3].map(|()| {
        let tenths = [1, 2, 3, 4, 6, 7, 8, 9][dice.below(8)];
        let low = dice.roll(0..=9);
        let high = low + 10 * dice.roll(1..=3);
        format!("[0.{tenths} @ {low}, 0.{} @ {high}]", 10 - tenths)
    });
    format!("tree:[{}]", gambles.join(", "))
}

/// The graph with no node's children in alphabetical order.
fn with_edges_last_first(source: &str) -> String {
    let mut lines: Vec<&str> = source.lines().collect();
    for edges in lines.chunk_by_mut(|one, next| one.contains("->") && next.contains("->")) {
        edges.reverse();
    }
    lines.join("\n") + "\n"
}

/// The graph with every second estimate 0. That leaves h admissible, but seldom consistent.
fn with_blind_spots(source: &str) -> String {
    let blind = |(place, line): (usize, &str)| match line.split_once('=') {
        Some((estimate, _)) if line.starts_with("h(") && place % 2 == 0 => {
            format!("{estimate}= 0\n")
        }
        _ => format!("{line}\n"),
    };
    source.lines().enumerate().map(blind).collect()
}

/// The problem with every number a third as large, rounded up. An exercise is drawn to have no ties,
/// and some mistakes show only at one. A consistent heuristic stays so.
fn with_ties(source: &str) -> String {
    let letters: Vec<char> = source.chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let shrunk =
        |run: String| run.parse::<u64>().map_or(run, |whole| whole.div_ceil(3).to_string());
    runs.map(String::from_iter).map(shrunk).collect()
}
