//! The options that choose a picture.

use arad_text::named_enum;

use crate::option::Opt;
use crate::option_values::choices;

pub const VIEW: Opt<Option<View>> = Opt::value(
    "view",
    "VIEW",
    "What to draw (a map is of a graph or a grid, a network of constraints, a chart of a heap game, and values of a local search)",).usually("what suits");
pub const MAX_DRAWN: Opt<usize> =
    Opt::value("max-drawn", "N", "Draw no more nodes of a tree than this")
        .within(1, 2000)
        .default(&300);

pub const SLIDES: Opt<bool> = Opt::switch(
    "slides",
    "Write a 16:9 slide for each step: one .pdf, Beamer overlays in a .tex, or numbered .svg or .png files",
);

pub const SIDEWAYS: Opt<bool> =
    Opt::switch("left-to-right", "Lay a graph out from left to right, to suit a slide");

named_enum! {
    pub enum View as "view" {
        Tree = "tree",
        States = "states",
        Map = "map",
        Stones = "stones",
        Chart = "chart",
        Board = "board",
        Values = "values",
        Network = "network",
    }
}

choices!(View);
