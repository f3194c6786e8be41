use std::path::PathBuf;

use arad::draw::{Figure, Network, SearchPicture, ending, step_through, write_file};
use arad::heaps::{Heaps, Stones};
use arad::lessons::{grid_figure, map, stones_figure};
use arad::prelude::*;
use arad::teach::Recording;
use arad_text::named_enum;

use crate::args::{BudgetArgs, ProblemArgs, SearcherArgs};
use crate::console::{Progress, note};
use crate::failure::{Result, Status, refuse};
use crate::files::writable;
use crate::problem::{Problem, with_game, with_two_players};
use crate::searchers::{self, Searchable, Spec};

/// A map marks the steps that generate this many nodes.
const MOST_NODES_ON_A_MAP: usize = 5000;

named_enum! {
    pub enum View as "view" {
        Tree = "tree",
        States = "states",
        Map = "map",
        Stones = "stones",
        Chart = "chart",
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// The file to write: .svg, .dot, .tex, or .html to step through the search
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// The searcher; on a page, two may be shown side by side
    #[arg(long, value_name = "SEARCHERS", value_delimiter = ',')]
    using: Vec<Spec>,
    /// tree, states, map (a graph or grid), stones or chart (heap games) [default: what suits]
    #[arg(long)]
    view: Option<View>,
    /// Draw no more nodes of a tree than this
    #[arg(long, default_value = "150", value_name = "N", value_parser = clap::value_parser!(u16).range(1..=2000))]
    max_drawn: u16,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    searcher: SearcherArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let is_page = ending(&args.output, &["svg", "dot", "tex", "html"])? == "html";
    args.searcher.check_used_by(&args.using)?;
    if args.using.len() > if is_page { 2 } else { 1 } {
        refuse!("a figure shows one searcher, and a .html page one or two");
    } else if is_page && args.using.is_empty() {
        refuse!("a page steps through a search, so it needs --using");
    }
    let (problem, has_searcher) = (args.problem.load()?, !args.using.is_empty());
    let view = args.view.unwrap_or(match &problem {
        Problem::Grid(_) if !is_page => View::Map,
        Problem::Tree(_) => View::Tree,
        _ if has_searcher => View::Tree,
        Problem::Route(_) => View::Map,
        _ if problem.as_tabulated().is_some() => View::Stones,
        _ => View::States,
    });
    let pictures = match (view, &problem) {
        (View::Tree, _) if has_searcher => {
            with_two_players!(&problem, game => args.each(game, |searcher, run, most| SearchPicture::of_game(searcher, run, most)),
            else with_game!(&problem, game => args.each(game, |searcher, run, most| SearchPicture::of(searcher, run, most))))?
        }
        (View::Map, Problem::Route(route)) if has_searcher => {
            args.each(route, |searcher, run, _| {
                Ok(map(route).explored(Recording::of(searcher, run, MOST_NODES_ON_A_MAP)?))
            })?
        }
        _ => {
            Progress::during("drawing", || args.still(view, &problem))?
                .save(writable(&args.output)?)?;
            return Ok(Status::Answered);
        }
    };
    if pictures.iter().any(|picture| picture.recording().summary.is_out_of_budget()) {
        note(
            "the budget ran out, so nothing was written; --limit or a smaller problem will give a picture",
        );
        return Ok(Status::OutOfBudget);
    }
    if pictures.iter().any(|picture| !picture.recording().is_complete) {
        note(
            "the search is too large to draw whole, and the picture says what it leaves out; see --max-drawn",
        );
    }
    match &pictures[..] {
        [picture] => picture.save(writable(&args.output)?)?,
        _ => write_file(
            writable(&args.output)?,
            &step_through(&pictures.iter().collect::<Vec<_>>()),
        )?,
    }
    Ok(Status::Answered)
}

impl Args {
    fn each<G: Searchable>(
        &self,
        game: &G,
        draw: impl Fn(
            &dyn AnySearcher<G>,
            Run<'_, G, ((), Progress)>,
            usize,
        ) -> std::result::Result<SearchPicture, SearchError>,
    ) -> Result<Vec<SearchPicture>> {
        searchers::refuse_absurd(game, &self.budget)?;
        let picture = |spec| {
            let run = Run::new(game).budget(self.budget.plain()).observer(Progress::new());
            Ok(draw(&*searchers::build(game, spec, &self.searcher)?, run, self.max_drawn.into())?)
        };
        self.using.iter().map(picture).collect()
    }

    /// The views that have no steps.
    fn still(&self, view: View, problem: &Problem) -> Result<Figure> {
        let (budget, name) = (self.budget.plain(), &self.problem.problem);
        Ok(match (view, problem, problem.as_tabulated()) {
            (View::Map, Problem::Grid(route), _) => {
                let searcher = self
                    .using
                    .first()
                    .map(|spec| searchers::build(route, spec, &self.searcher))
                    .transpose()?;
                grid_figure(route, searcher.as_deref(), &budget)?
            }
            (View::Map, Problem::Route(route), _) => map(route).figure(),
            (View::Map, ..) => refuse!("the map view needs a graph or a grid, which {name} is not"),
            _ if !self.using.is_empty() => {
                refuse!("the {view} view shows no search, so --using does not apply")
            }
            (View::Tree, ..) => {
                with_two_players!(problem, game => Figure::game_tree(game)?, else refuse!("a search tree needs --using"))
            }
            (View::States, ..) => {
                with_two_players!(problem, game => Network::of_positions(game, &budget),
                else with_game!(problem, game => Network::of_states(game, &budget)))?
                .figure()
            }
            (_, _, None) => refuse!("the {view} view needs a heap game, which {name} is not"),
            (View::Stones, ..) => stones_figure(&Stones::new(Heaps::read_sizes(
                name.split_once(':').map_or("", |(_, sizes)| sizes),
            )?)),
            (View::Chart, _, Some(game)) => game.table(&budget)?.chart()?,
        })
    }
}
