//! Saving a picture or a set of slides, in the form that the file's ending names.

use std::path::Path;

use arad_draw::{Figure, SearchPicture, ending};
use arad_text::counted;

use crate::Reply;
use arad_registry::Print;
use arad_registry::context::Context;
use arad_registry::failure::Result;

/// The endings that every picture can have.
pub const ENDINGS: [&str; 4] = ["svg", "pdf", "png", "tex"];
/// A picture's PNG has this many pixels for each of its SVG's, so that it prints sharply.
const ZOOM: f32 = 2.0;
/// Smaller text than this, on a slide 1,080 pixels high, is lost on the back of a hall.
const LEGIBLE: f64 = 20.0;
const MOST_LETTERS_NAMED: usize = 10;

pub fn save_figure(figure: &Figure, path: &Path, context: &Context<'_>) -> Result<()> {
    match ending(path, &ENDINGS) {
        Ok("pdf") => print(Print::Pdf(&mut [figure.svg().as_str()].into_iter()), path, context),
        Ok("png") => print(Print::Png { svg: &figure.svg(), zoom: ZOOM }, path, context),
        _ => context.save(path, &figure.text_for(path)?),
    }
}

/// Only a PDF holds several `pictures`, one after the other.
pub fn save_slides(
    pictures: &[SearchPicture],
    path: &Path,
    context: &Context<'_>,
) -> Result<Reply> {
    let mut smallest = f64::INFINITY;
    for picture in pictures {
        smallest = smallest.min(picture.smallest_text_on_slides()?);
    }
    let picture = &pictures[0];
    let reply = match ending(path, &ENDINGS)? {
        "tex" => context.save(path, &picture.beamer()?).map(|()| Reply::done())?,
        "pdf" => {
            let mut slides = Vec::new();
            for picture in pictures {
                slides.extend(picture.svg_frames_within(&context.budget)?);
            }
            let pages = slides.iter().map(|(_, svg)| svg.as_str());
            let mut pages = pages.take_while(|_| context.check_budget().is_ok());
            print(Print::Pdf(&mut pages), path, context).map(|()| Reply::done())?
        }
        ending => save_each_slide(picture, path, ending, context)?,
    };
    if smallest < LEGIBLE {
        context.note(format!(
            "the smallest text is {} px on a 1920×1080 slide, and a hall needs {LEGIBLE}; \
             draw a smaller search, or write a .html page, which can be zoomed",
            smallest.floor()
        ));
    }
    Ok(reply)
}

fn save_each_slide(
    picture: &SearchPicture,
    path: &Path,
    ending: &str,
    context: &Context<'_>,
) -> Result<Reply> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = |step: usize| path.with_file_name(format!("{stem}-{step:03}.{ending}"));
    let slides = picture.svg_frames_within(&context.budget)?;
    for (step, _) in &slides {
        context.check_output(&numbered(*step))?;
    }
    if ending == "png" {
        // All are made before any is written, so that a run that stops replaces none.
        let made = |(step, svg): &(usize, String)| {
            converted(Print::Png { svg, zoom: 1.0 }, &numbered(*step), context)
        };
        let files = slides.iter().map(made).collect::<Result<Vec<_>>>()?;
        for ((step, _), bytes) in slides.iter().zip(files) {
            context.save_bytes(&numbered(*step), &bytes)?;
        }
    } else {
        for (step, svg) in &slides {
            context.save(&numbered(*step), svg)?;
        }
    }
    if context.is_cancelled() {
        return Ok(Reply::done());
    }
    let first = slides.first().map_or(0, |(step, _)| *step);
    let next = numbered(slides.last().map_or(0, |(step, _)| step + 1));
    if context.host.exists(&next) {
        context.note(format!("{} is not one of these slides", next.display()));
    }
    Ok(Reply::done().note(format!(
        "wrote {}, from {}",
        counted(slides.len(), "slide"),
        numbered(first).display()
    )))
}

/// Writes these SVG `pages` as one PDF.
pub(crate) fn save_pdf(pages: &[String], path: &Path, context: &Context<'_>) -> Result<()> {
    print(Print::Pdf(&mut pages.iter().map(String::as_str)), path, context)
}

fn print(job: Print<'_, '_>, path: &Path, context: &Context<'_>) -> Result<()> {
    context.save_bytes(path, &converted(job, path, context)?)
}

fn converted(job: Print<'_, '_>, path: &Path, context: &Context<'_>) -> Result<Vec<u8>> {
    let (bytes, missing) = context.host.print(job).map_err(|error| error.at(path.display()))?;
    // A PDF lacks its last pages if the budget ran out on the way.
    context.check_budget()?;
    if !missing.is_empty() {
        let letters: Vec<_> =
            missing.iter().take(MOST_LETTERS_NAMED).map(char::to_string).collect();
        let more = if missing.len() > letters.len() { " and others" } else { "" };
        context.note(format!(
            "no font on this machine has {}{more}, so a box or a gap stands for each; install one that does",
            letters.join(" ")
        ));
    }
    Ok(bytes)
}
