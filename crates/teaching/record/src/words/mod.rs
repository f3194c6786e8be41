//! The one place where a record is put into words. `facts` has each fact, briefly for the `rows` of a
//! trace and in full for pages and slides. Each style of search has a file for how its sentences
//! open, and `agenda` lists what waits after a step.

mod agenda;
mod constraints;
mod facts;
mod frontier;
mod game;
mod introductions;
mod local;
mod monte_carlo;
mod path;
mod rows;
mod scene;
mod terms;

use arad_search::Note;

pub use self::agenda::Agenda;
pub use self::introductions::{about, title};
use self::scene::Scene;
pub use self::scene::{Background, MOST_SKIPPED, is_numbering, shortened};
use self::terms::Priority;
pub use self::terms::{score_writer, terms};
use crate::steps::{Nodes, Step, Style};

/// Each step's sentence, and what waits after it.
pub fn tell(steps: &[Step], background: &Background) -> Vec<(String, Agenda)> {
    let priority = Priority::of(steps);
    let mut nodes = Nodes::default();
    let mut told = Vec::new();
    for (time, step) in steps.iter().enumerate() {
        for (node, event) in &step.events {
            nodes.hear(*node, event);
        }
        let (before, is_last) = (steps[..time].last(), time + 1 == steps.len());
        let scene = Scene { step, before, time, is_last, nodes: &nodes, background, priority };
        let sentence = match step.style {
            Style::Frontier => frontier::sentence(&scene),
            Style::GameTree => match step.note() {
                Some(Note::MonteCarlo(phase)) => monte_carlo::sentence(&scene, phase),
                _ => game::sentence(&scene),
            },
            Style::Notes => constraints::sentence(&scene),
            Style::Local => local::sentence(&scene),
            Style::Path => path::sentence(&scene),
        };
        told.push((sentence, Agenda::after(&scene)));
    }
    told
}
