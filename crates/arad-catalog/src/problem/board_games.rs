//! What the board games share that are played by searching to a depth.

use arad_boards::BuiltIn;
use arad_game::TwoPlayer;
use arad_lessons::{Analyse, Expert, Tabletop};
use arad_teach::Agent;

use super::{Builder, Problem};
use crate::searchers::alphabeta;

pub(crate) fn evaluated<G>(builder: Builder<G>, evaluations: &[BuiltIn<G::State>]) -> Problem
where
    G: TwoPlayer + Analyse + Tabletop + Send + Sync + 'static,
    Expert<G>: Agent<G>,
{
    builder
        .for_two_players()
        .analysed()
        .with_expert()
        .on_a_table()
        .evaluations(evaluations)
        .compiled(&alphabeta::KIND, alphabeta::make)
        .with(|_, extras| {
            extras.usual_as_typed = &["minimax:6", "alphabeta:6", "alphabeta+ordering+table:6"]
        })
        .build()
}
