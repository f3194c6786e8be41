//! What each of our problems looks like: boards, maps, grids, stones and constraint networks.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod board_pictures;
mod clickable;
mod climb_pictures;
mod constraint_pictures;
mod grids;
mod heap_pictures;
mod maps;
mod play_page;
mod state_pictures;

pub use board_pictures::Tabletop;
pub use clickable::{Clickable, ClickableBoard};
pub use climb_pictures::climb_steps;
pub use constraint_pictures::ConstraintLayout;
pub use grids::{grid_figure, grid_figure_of, grid_steps, grid_text};
pub use heap_pictures::{losing_chart, stones_figure};
pub use maps::map;
pub use play_page::play_page;
pub use state_pictures::{coloured_map, queens_figure, sudoku_figure, sudoku_text, tour_figure};
