use arad_minimax::Minimax;

use crate::failure::Result;
use crate::searcher::{LIMIT, Needs, SearcherKind, Setup, boxed};

pub(crate) const KIND: SearcherKind = SearcherKind {
    needs: Needs::TwoPlayers,
    flags: &[LIMIT],
    ..SearcherKind::new("minimax", |setup| boxed(make(setup)))
};

pub(crate) fn make<G>(setup: &Setup<'_, G>) -> Result<Minimax> {
    Ok(setup.settings.limit.map_or(Minimax::new(), |limit| Minimax::new().limit(limit)))
}
