//! What needs one of our own games: its analysis, its pictures, and the overhead of deepening.

pub use arad_analysis::{Analyse, Expert, LessonError, PositionTable, Tabulate};
pub use arad_experiments::{BigUint, Overhead, Sweep, Tally, dls_nodes, ids_nodes};
#[cfg(feature = "pictures")]
pub use arad_pictures::{
    Tabletop, coloured_map, grid_figure, map, play_page, queens_figure, stones_figure,
    sudoku_figure, tour_figure,
};
