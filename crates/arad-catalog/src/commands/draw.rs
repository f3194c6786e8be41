use std::path::Path;

use arad_draw::{Figure, Network, SearchPicture, ending, step_through};
use arad_game::Game;
use arad_graphs::GridRoute;
use arad_lessons::{grid_figure_of, map, stones_figure};
use arad_search::Outcome;
use arad_teach::Recording;
use arad_text::named_enum;

use super::shared::{budget, convention, own, problem, searcher};
use crate::context::Context;
use crate::erased::{AnyGame, AnyState};
use crate::failure::{Result, refuse};
use crate::problem::{Job, Picture, Problem};
use crate::searcher::{BoxedSearcher, SearcherKind, Settings, Spec};
use crate::{Command, Flag, Reply, load, searchers};

/// A map marks the steps that generate this many nodes.
const MOST_NODES_ON_A_MAP: usize = 5000;

const OUTPUT: Flag = Flag::value(
    "output",
    "FILE",
    "The file to write: .svg, .dot, .tex, or .html to step through the search",
)
.short('o')
.required();
const USING: Flag =
    Flag::list("using", "SEARCHERS", "The searcher; on a page, two may be shown side by side");
const VIEW: Flag = Flag::value(
    "view",
    "VIEW",
    "tree, states, map (a graph or grid), stones or chart (heap games), board (board games, queens and the like) or values (local search) [default: what suits]",
);
const MAX_DRAWN: Flag =
    Flag::value("max-drawn", "N", "Draw no more nodes of a tree than this [default: 150]");

pub const DRAW: Command = Command::new(
    "draw",
    "Draw a search, a game or a map, or make a page that steps through a search",
    || vec![own(&[OUTPUT, USING, VIEW, MAX_DRAWN]), problem(), searcher(), convention(), budget()],
    run,
);

named_enum! {
    enum View as "view" {
        Tree = "tree",
        States = "states",
        Map = "map",
        Stones = "stones",
        Chart = "chart",
        Board = "board",
        Values = "values",
    }
}

fn run(context: &Context<'_>) -> Result<Reply> {
    let options = &context.options;
    let path = Path::new(options.text(&OUTPUT).unwrap_or_default());
    let ending = ending(path, &["svg", "dot", "tex", "html"])?;
    let is_page = ending == "html";
    let specs = searchers::named(options, &USING)?;
    searchers::check_options(options, &specs)?;
    if specs.len() > if is_page { 2 } else { 1 } {
        refuse!("a figure shows one searcher, and a .html page one or two");
    } else if is_page && specs.is_empty() {
        refuse!("a page steps through a search, so it needs --using");
    }
    let most_nodes = options.whole_in(&MAX_DRAWN, 1..=2000)?.unwrap_or(150) as usize;
    let settings = Settings::read(options)?;
    let problem = load::subject(context)?;
    let view = options.parsed(&VIEW)?.unwrap_or_else(|| usual_view(&problem, &specs, ending));
    let jobs = specs
        .iter()
        .map(|spec| problem.job(spec, settings, context))
        .collect::<Result<Vec<_>>>()?;
    context.check_output(path)?;
    context.doing("drawing");

    let has_steps =
        matches!((view, &problem.extras.picture), (View::Tree, _) | (View::Map, Picture::Graph(_)));
    if jobs.is_empty() || !has_steps {
        if is_page {
            refuse!("the {view} view has no steps, so it cannot be a page; write .svg or .tex");
        }
        let figure = still(view, &problem, &jobs, context)?;
        context.check_budget()?;
        context.save(path, &figure.text_for(path)?)?;
        return Ok(Reply::done());
    }
    let pictures = jobs.iter().map(|one| in_steps(view, &problem, one, most_nodes, context));
    let pictures = pictures.collect::<Result<Vec<_>>>()?;
    if pictures.iter().any(|picture| picture.recording().summary.is_out_of_budget()) {
        return Ok(Reply::done().out_of_budget_if(true).note(
            "the budget ran out, so nothing was written; --limit or a smaller problem will give a picture",
        ));
    }
    if pictures.iter().any(|picture| !picture.recording().is_complete) {
        context.note(
            "the search is too large to draw whole, and the picture says what it leaves out; see --max-drawn",
        );
    }
    let text = if is_page {
        step_through(&pictures.iter().collect::<Vec<_>>())
    } else {
        pictures[0].figure().text_for(path)?
    };
    context.save(path, &text)?;
    Ok(Reply::done())
}

fn usual_view(problem: &Problem, specs: &[Spec], ending: &str) -> View {
    let is_page = ending == "html";
    let kind = specs.first().map(|spec| spec.kind);
    match problem.extras.picture {
        _ if !is_page
            && problem.extras.board.is_some()
            && kind.is_some_and(SearcherKind::finds_a_state) =>
        {
            View::Board
        }
        _ if kind.is_some_and(SearcherKind::is_local) => View::Values,
        Picture::Grid(_) if !is_page => View::Map,
        _ if kind.is_some() => View::Tree,
        Picture::Tree => View::Tree,
        Picture::Graph(_) | Picture::Grid(_) => View::Map,
        Picture::Stones(_) => View::Stones,
        Picture::States => View::States,
        Picture::Board if ending == "dot" && problem.extras.position.is_some() => View::States,
        Picture::Board => View::Board,
    }
}

fn tree_search<'j>(job: &'j Job<'_>) -> Result<(&'j AnyGame, &'j BoxedSearcher)> {
    match job {
        Job::Tree(game, searcher) => Ok((game, searcher)),
        Job::Local(..) => refuse!("a local search is drawn with --view values, or --view board"),
    }
}

fn in_steps(
    view: View,
    problem: &Problem,
    job: &Job<'_>,
    most_nodes: usize,
    context: &Context<'_>,
) -> Result<SearchPicture> {
    let (game, searcher) = tree_search(job)?;
    let run = context.run(game);
    Ok(match (view, &problem.extras.picture) {
        (View::Map, Picture::Graph(route)) => {
            map(route).explored(Recording::of(&**searcher, run, MOST_NODES_ON_A_MAP)?)
        }
        _ if game.has_two_players() => SearchPicture::of_game(&**searcher, run, most_nodes)?,
        _ => SearchPicture::of(&**searcher, run, most_nodes)?,
    })
}

/// The views that have no steps.
fn still(view: View, problem: &Problem, jobs: &[Job<'_>], context: &Context<'_>) -> Result<Figure> {
    let name = context.subject;
    let budget = &context.budget;
    Ok(match (view, &problem.extras.picture, &problem.extras.table) {
        (View::Map, Picture::Grid(route), _) => {
            let searcher = jobs.first().map(tree_search).transpose()?.map(|(_, searcher)| searcher);
            let cell_of = |state: &AnyState| *state.of::<GridRoute>();
            grid_figure_of(route, problem.game()?, cell_of, searcher.map(AsRef::as_ref), budget)?
        }
        (View::Map, Picture::Graph(route), _) => map(route).figure(),
        (View::Map, ..) => refuse!("the map view needs a graph or a grid, which {name} is not"),
        (View::Values, ..) if jobs.is_empty() => {
            refuse!("the values view needs a local search, given by --using")
        }
        (View::Values, ..) => Job::plot_values(jobs, context)?.figure(),
        (View::Board, ..) => board(problem, jobs.first(), context)?,
        _ if !jobs.is_empty() => {
            refuse!("the {view} view shows no search, so --using does not apply")
        }
        (View::Tree, ..) if problem.game()?.has_two_players() => {
            Figure::game_tree(problem.game()?)?
        }
        (View::Tree, ..) => refuse!("a search tree needs --using"),
        (View::States, ..) if problem.game()?.has_two_players() => {
            Network::of_positions(problem.game()?, budget)?.figure()
        }
        (View::States, ..) => Network::of_states(problem.game()?, budget)?.figure(),
        (View::Stones, Picture::Stones(stones), _) => stones_figure(stones),
        (View::Chart, _, Some(game)) => game.table(budget)?.chart()?,
        _ => refuse!("the {view} view needs a heap game, which {name} is not"),
    })
}

/// The problem's own picture, with the state that `job` comes to.
fn board(problem: &Problem, job: Option<&Job<'_>>, context: &Context<'_>) -> Result<Figure> {
    if let Some(draw) = problem.extras.position.filter(|_| job.is_none()) {
        return Ok(draw(&problem.game()?.start()));
    }
    let Some(draw) = &problem.extras.board else {
        refuse!(
            "the board view shows a board game with no --using, or queens, a Sudoku, a colouring or a tour; not this search of {}",
            context.subject
        )
    };
    let Some(summary) = job.map(|job| job.summary(context)).transpose()? else { return draw(None) };
    let Some(finding) = &summary.finding else {
        refuse!("the board view shows backtracking or a local search")
    };
    if let Outcome::OutOfBudget(limit) = summary.report.outcome {
        return Err(limit.into());
    }
    let mut figure = draw(finding.state.as_ref()).map_err(|error| error.at(summary.outcome()))?;
    figure.caption(&format!("{}: {}. {}", summary.profile, summary.outcome(), summary.totals()));
    Ok(figure)
}
