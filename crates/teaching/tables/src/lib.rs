//! Tables, and their text in each format: plain, Markdown, LaTeX, HTML, CSV and JSON.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod drawings;
mod escape;
mod game_size;
mod latex;
mod show;
mod table;
mod wrap;
mod writer;

pub use drawings::side_by_side;
pub use escape::{
    escape_formula, escape_html, escape_latex, escape_markdown, escape_terminal,
    needs_unicode_engine,
};
pub use latex::LATEX_FONTS;
pub use show::{Show, json_number};
pub use table::{Cell, Format, Table};
pub use writer::TableWriter;
