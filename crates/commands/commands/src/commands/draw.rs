use std::path::PathBuf;

use arad_draw::{ending, step_through};

use super::shared::{budget, convention, own, problem, searcher};
use crate::pictures::{ENDINGS, save_figure, save_slides};
use crate::{Command, Reply};
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::load;
use arad_registry::option::{Opt, flags};
use arad_registry::problem::Picture;
use arad_registry::searcher::{Settings, Spec};
use arad_registry::searchers::ac3;
use arad_registry::specs;
use arad_registry::views::{MAX_DRAWN, SIDEWAYS, SLIDES, VIEW, View, in_steps, still, usual_view};

const OUTPUT: Opt<PathBuf> = Opt::value(
    "output",
    "FILE",
    "The file to write: .svg, .pdf, .png, .tex, .dot, or .html to step through the search",
)
.short('o')
.required();
const USING: Opt<Vec<Spec>> =
    Opt::list("using", "SEARCHERS", "The searcher; two for a page, or several for a PDF of slides");

const KEY_STEPS: Opt<bool> =
    Opt::switch("key-steps", "Make slides of only the steps that cut or back a value up");

pub const DRAW: Command = Command::new(
    "draw",
    "Draw a search, a game or a map, or make a page that steps through a search",
    || {
        vec![
            own(&flags![OUTPUT, USING, VIEW, MAX_DRAWN, SLIDES, KEY_STEPS, SIDEWAYS]),
            problem(),
            searcher(),
            convention(),
            budget(),
        ]
    },
    run,
);

fn run(context: &Context<'_>) -> Result<Reply> {
    let options = &context.options;
    let path = &options.get(&OUTPUT);
    let is_slides = options.has(&SLIDES);
    let more_endings: &[&str] = if is_slides { &[] } else { &["dot", "html"] };
    let ending = ending(path, &[&ENDINGS[..], more_endings].concat())?;
    let is_page = ending == "html";
    let wants_steps = is_page || is_slides;
    let specs = options.get(&USING);
    specs::check_options(options, &specs)?;
    let takes_several = is_slides && ending == "pdf";
    if !takes_several && specs.len() > if is_page { 2 } else { 1 } {
        refuse!(
            "a figure shows one searcher, a .html page one or two, and a .pdf of slides several"
        );
    } else if wants_steps && specs.is_empty() {
        refuse!("a page or a set of slides steps through a search, so it needs --using");
    } else if options.has(&KEY_STEPS) && !is_slides {
        refuse!("--key-steps is for --slides; a page has a box to tick for it");
    }

    let settings = Settings::read(options);
    let problem = load::subject(context)?;
    // The steps of a local search have one look, whatever the view.
    let in_view: Vec<Spec> =
        specs.iter().filter(|spec| !(wants_steps && spec.kind.is_local())).cloned().collect();
    let view = options
        .get(&VIEW)
        .unwrap_or_else(|| usual_view(&problem, &in_view, if is_slides { "html" } else { ending }));
    let is_grid = view == View::Map && matches!(problem.picture(), Picture::Grid(_));
    if options.has(&SIDEWAYS) && (is_grid || ![View::Map, View::States].contains(&view)) {
        refuse!("--left-to-right is for a graph, drawn with --view map or --view states");
    }
    let jobs = specs
        .iter()
        .map(|spec| problem.job(spec, settings, context))
        .collect::<Result<Vec<_>>>()?;
    context.check_output(path)?;
    context.doing("drawing");

    // These still pictures hold the end of a search of any length.
    let is_ac3 = specs.iter().any(|spec| *spec.kind == ac3::KIND);
    let shows_the_end = is_grid || (view == View::Board && !is_ac3);
    let is_local = specs.iter().any(|spec| spec.kind.is_local());
    let has_steps = in_view.is_empty() || view.has_steps(&problem, &in_view);
    if jobs.is_empty() || !has_steps || ((shows_the_end || is_local) && !wants_steps) {
        if is_local && has_steps {
            refuse!("a local search is drawn with --view values, or --view board");
        } else if wants_steps && matches!(view, View::Board | View::Network) {
            refuse!("the {view} view has no steps but those of backtracking and ac3");
        } else if wants_steps {
            refuse!(
                "the {view} view has no steps, so it cannot be a page or slides; write .svg, .pdf, .png or .tex"
            );
        }
        let figure = still(view, &problem, &jobs, context)?;
        context.check_budget()?;
        save_figure(&figure, path, context)?;
        return Ok(Reply::done());
    }
    let pictures = jobs.iter().map(|one| in_steps(view, &problem, one, context));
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
    if options.has(&KEY_STEPS) {
        let brief = pictures.into_iter().map(|picture| Ok(picture.with_only_key_steps()?));
        return save_slides(&brief.collect::<Result<Vec<_>>>()?, path, context);
    } else if is_slides {
        return save_slides(&pictures, path, context);
    }
    if is_page {
        context.save(path, &step_through(&pictures.iter().collect::<Vec<_>>()))?;
    } else {
        save_figure(pictures[0].figure(), path, context)?;
    }
    Ok(Reply::done())
}
