//! Games for the game-tree searchers, from the blackboard to Connect Four.

mod connect_four;
mod tic_tac_toe;
mod tree;

pub use connect_four::{ConnectFour, Discs};
pub use tic_tac_toe::{Marks, TicTacToe};
pub use tree::{GameTree, MoveOrder};

/// The notation of the board games: it draws the board, and reads a cell or a column.
#[derive(Clone, Copy, Debug, Default)]
pub struct Diagram;

/// A position or a tree that makes no sense. It prints as one sentence.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BoardError(String);

arad_text::debug_as_sentence!(BoardError);
