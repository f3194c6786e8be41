//! Which picture a problem and a search get.

use arad_draw::{Figure, Network, SearchPicture};
use arad_game::Game;
use arad_graphs::{GridRoute, Route, Visit};
use arad_pictures::{grid_figure_of, grid_steps, map, stones_figure};
use arad_record::{Extent, Recording};
use arad_search::Outcome;

use crate::constraint_views::{self, keep_domains};
use crate::context::Context;
use crate::erased::{AnyGame, AnyState};
use crate::failure::{Result, refuse};
use crate::local_views;
use crate::measures::measure;
use crate::problem::{Board, Job, Picture, Problem};
use crate::searcher::{BoxedSearcher, SearcherKind, Spec};
use crate::searchers::ac3;
pub use crate::view_options::{MAX_DRAWN, SIDEWAYS, SLIDES, VIEW, View};

/// A map marks the steps that generate this many nodes.
const MOST_NODES_ON_A_MAP: usize = 5000;
/// Enough for every cell of a grid of 100 a side, with diagonal moves.
const MOST_NODES_ON_A_GRID: usize = 100_000;
const LONGEST_LIST_ON_A_GRID: usize = 12;

impl View {
    /// Whether it can show each step of these searchers.
    pub fn has_steps(self, problem: &Problem, specs: &[Spec]) -> bool {
        match self {
            Self::Tree => true,
            Self::Map => matches!(problem.picture(), Picture::Graph(_) | Picture::Grid(_)),
            Self::Network | Self::Board => keep_domains(specs),
            _ => false,
        }
    }
}

fn laid_out(network: Network, context: &Context<'_>) -> Network {
    if context.options.has(&SIDEWAYS) { network.left_to_right() } else { network }
}

pub fn usual_view(problem: &Problem, specs: &[Spec], ending: &str) -> View {
    let is_page = ending == "html";
    let kind = specs.first().map(|spec| spec.kind);
    let has_board = problem.picture().board().is_some();
    // A still picture of a board shows the answer, and AC-3 may have none.
    let wants_domains = !has_board || (kind.is_some() && (is_page || kind == Some(&ac3::KIND)));
    if wants_domains
        && ending != "dot"
        && keep_domains(specs)
        && let Some(view) = constraint_views::usual(problem)
    {
        return view;
    }
    match problem.picture() {
        _ if !is_page && has_board && kind.is_some_and(SearcherKind::finds_a_state) => View::Board,
        _ if kind.is_some_and(SearcherKind::is_local) => View::Values,
        Picture::Grid(_) => View::Map,
        // A map keeps still from step to step, and has its own shape.
        Picture::Graph(route) if is_page && has_places(route) => View::Map,
        _ if kind.is_some() => View::Tree,
        Picture::Tree => View::Tree,
        Picture::Graph(_) => View::Map,
        Picture::Stones(_) => View::Stones,
        Picture::States => View::States,
        Picture::Positions(_) if ending == "dot" => View::States,
        Picture::Board(board) if board.starts_empty && problem.game().is_ok() => View::States,
        Picture::Positions(_) | Picture::Board(_) => View::Board,
    }
}

fn has_places(route: &Route) -> bool {
    route.graph().nodes().all(|node| route.graph().place(node).is_some())
}

fn tree_search<'j>(job: &'j Job<'_>) -> Result<(&'j AnyGame, &'j BoxedSearcher)> {
    match job {
        Job::Tree(game, searcher) => Ok((game, searcher)),
        Job::Local(..) => refuse!("a local search is drawn with --view values, or --view board"),
    }
}

pub fn in_steps(
    view: View,
    problem: &Problem,
    job: &Job<'_>,
    context: &Context<'_>,
) -> Result<SearchPicture> {
    let picture = match job {
        Job::Tree(game, searcher) => search_in_steps(view, problem, (game, searcher), context)?,
        Job::Local(landscape, climber, _) => {
            local_views::in_steps(problem, job, (landscape, climber), context)?
        }
    };
    let measure = measure(problem, &picture.recording().summary.profile, context);
    let picture = picture.measuring(measure);
    let is_named = !["-", ""].contains(&context.subject) && context.subject.len() <= 60;
    Ok(if is_named { picture.titled(context.subject) } else { picture })
}

fn search_in_steps(
    view: View,
    problem: &Problem,
    (game, searcher): (&AnyGame, &BoxedSearcher),
    context: &Context<'_>,
) -> Result<SearchPicture> {
    let run = context.run(game);
    let most_nodes = context.options.get(&MAX_DRAWN);
    Ok(match (view, problem.picture()) {
        (View::Map, Picture::Grid(route)) => grid_steps(
            route,
            Recording::of(
                &**searcher,
                run,
                Extent { lists: LONGEST_LIST_ON_A_GRID, ..MOST_NODES_ON_A_GRID.into() },
            )?,
        )?,
        (View::Map, Picture::Graph(route)) => laid_out(map(route), context)
            .explored(Recording::of(&**searcher, run, MOST_NODES_ON_A_MAP)?),
        (View::Network | View::Board, _) => {
            constraint_views::in_steps(view, problem, (game, searcher), context)?
        }
        _ if game.has_two_players() => SearchPicture::of_game(&**searcher, run, most_nodes)?,
        _ => SearchPicture::of(&**searcher, run, most_nodes)?,
    })
}

/// The views that have no steps.
pub fn still(
    view: View,
    problem: &Problem,
    jobs: &[Job<'_>],
    context: &Context<'_>,
) -> Result<Figure> {
    let name = context.subject;
    let budget = &context.budget;
    Ok(match (view, problem.picture()) {
        (View::Map, Picture::Grid(route)) => {
            let searcher = jobs.first().map(tree_search).transpose()?.map(|(_, searcher)| searcher);
            let cell_of = |state: &AnyState| match state.as_any().downcast_ref::<Visit>() {
                Some(visit) => visit.cell(),
                None => *state.of::<GridRoute>(),
            };
            grid_figure_of(route, problem.game()?, cell_of, searcher.map(AsRef::as_ref), budget)?
        }
        (View::Map, Picture::Graph(route)) => laid_out(map(route), context).figure(),
        (View::Map, ..) => refuse!("the map view needs a graph or a grid, which {name} is not"),
        (View::Values, ..) if jobs.is_empty() => {
            refuse!("the values view needs a local search, given by --using")
        }
        (View::Values, ..) => Job::plot_values(jobs, context)?.figure(),
        (View::Board, ..) => board(problem, jobs.first(), context)?,
        (View::Network, ..) if jobs.is_empty() => constraint_views::network(problem)?,
        (View::Network, ..) => refuse!("the network view shows backtracking or ac3"),
        _ if !jobs.is_empty() => {
            refuse!("the {view} view shows no search, so --using does not apply")
        }
        (View::Tree, ..) if problem.game()?.has_two_players() => {
            Figure::game_tree(problem.game()?)?
        }
        (View::Tree, ..) if problem.game()?.has_many_players() => {
            Figure::multiplayer_tree(problem.game()?)?
        }
        (View::Tree, ..) => refuse!("a search tree needs --using"),
        (View::States, ..) if problem.game()?.has_two_players() => {
            laid_out(Network::of_positions(problem.game()?, budget)?, context).figure()
        }
        (View::States, ..) => {
            laid_out(Network::of_states(problem.game()?, budget)?, context).figure()
        }
        (View::Stones, Picture::Stones(stones)) => stones_figure(stones),
        (View::Chart, _) => {
            arad_pictures::losing_chart(&problem.table("the chart view")?.table(budget)?)?
        }
        _ => refuse!("the {view} view needs a heap game, which {name} is not"),
    })
}

/// The problem's own picture, with the state that `job` comes to.
fn board(problem: &Problem, job: Option<&Job<'_>>, context: &Context<'_>) -> Result<Figure> {
    if let (Picture::Positions(draw), None) = (problem.picture(), job) {
        return Ok(draw(&problem.game()?.start()));
    }
    let Some(Board { draw, .. }) = problem.picture().board() else {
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
    let outcome = summary.conclusion().word();
    let mut figure = draw(finding.state.as_ref()).map_err(|error| error.at(outcome))?;
    figure.caption(&format!("{}: {outcome}. {}", summary.profile, summary.totals()));
    Ok(figure)
}
