//! Tests of the library through its facade, in one binary so that they link once.

mod board_games;
mod budgets;
mod causes;
mod classics;
mod constraints;
mod conventions;
mod counts;
mod coursework_kit;
mod files;
mod game_trees;
mod judge;
mod lab_report;
mod local_search;
mod machinery;
mod marking;
mod nim;
mod own_game;
mod own_slips;
mod path_properties;
mod pictures;
mod plain_functions;
mod play;
mod pseudocode;
mod referee;
mod simulated_students;
mod support;
