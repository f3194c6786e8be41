use arad_game::Game;
use arad_mcts::Mcts;

use crate::Flag;
use crate::failure::Result;
use crate::searcher::{Needs, SearcherKind, Setup, boxed};

const SIMULATIONS: Flag = Flag::value("simulations", "N", "For mcts [default: 10000]");
const EXPLORATION: Flag =
    Flag::value("exploration", "C", "The exploration constant of mcts [default: √2]");

pub(crate) const KIND: SearcherKind = SearcherKind {
    needs: Needs::TwoPlayers,
    flags: &[SIMULATIONS, EXPLORATION],
    ..SearcherKind::new("mcts", |setup| boxed(make(setup)))
};

pub(crate) fn make<G: Game>(setup: &Setup<'_, G>) -> Result<Mcts> {
    let mut mcts = Mcts::new().seed(setup.settings.seed);
    if let Some(count) = setup.options.count(&SIMULATIONS)? {
        mcts = mcts.simulations(count);
    }
    Ok(setup.options.parsed(&EXPLORATION)?.map_or(mcts, |constant| mcts.exploration(constant)))
}
