//! Pictures of any search, by any searcher, with nothing else installed.
//!
//! Everything is first laid out as a [`Figure`]: plain shapes, each shown for a range of steps.
//! SVG and TikZ show the last step. The page holds all of them, in a few layouts, and its script
//! only picks one that fits and turns shapes on and off.
//!
//! ```
//! # use {arad_bfs::Bfs, arad_draw::SearchPicture, arad_heaps::HeapGame, arad_search::Run};
//! let picture = SearchPicture::of(&Bfs::new(), Run::new(&HeapGame::new([2, 1])), 150)?;
//! assert!(picture.figure().svg().contains("[1,1]"));
//! // picture.save("bfs.svg")?, or bfs.tex, bfs.dot, bfs.html
//! # Ok::<(), arad_search::SearchError>(())
//! ```
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod axis;
mod board;
mod cells;
mod chart;
mod figure;
mod file;
mod frames;
mod inset;
mod label;
mod layers;
mod layouts;
mod marks;
mod network;
mod page;
mod pane;
mod plot;
mod questions;
mod render;
mod slide_layout;
mod slides;
mod stage;
mod tree;

pub use board::SizedBoard;
pub use chart::chart_of_searches;
pub use figure::text_width;
pub use figure::{Align, Colour, Figure, Pen, Point};
pub use file::{Draft, DrawError, ending, write_file};
pub use marks::Status;
pub use network::Network;
pub use page::import_map;
pub use page::{DOM_SCRIPT, html_page, step_through};
pub use plot::Plot;
pub use tree::SearchPicture;
