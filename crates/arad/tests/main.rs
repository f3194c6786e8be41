//! Tests of the library through its facade, in one binary so that they link once.

mod budgets;
mod classics;
mod conventions;
mod counts;
mod files;
mod game_trees;
mod nim;
mod path_properties;
mod play;
mod support;
