use arad_minimax::Expectimax;

use crate::failure::Result;
use crate::searcher::{LIMIT, Needs, SearcherKind, Setup, boxed};

pub(crate) const KIND: SearcherKind = SearcherKind {
    needs: Needs::TwoPlayers,
    flags: &[LIMIT],
    ..SearcherKind::new("expectimax", |setup| boxed(make(setup)))
};

pub(crate) fn make<G>(setup: &Setup<'_, G>) -> Result<Expectimax> {
    Ok(setup.settings.limit.map_or(Expectimax::new(), |limit| Expectimax::new().limit(limit)))
}
