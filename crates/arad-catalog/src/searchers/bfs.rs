use arad_bfs::Bfs;

use crate::failure::Result;
use crate::searcher::{SearcherKind, Setup, boxed};

pub(crate) const KIND: SearcherKind = SearcherKind::new("bfs", |setup| boxed(make(setup)));

pub(crate) fn make<G>(setup: &Setup<'_, G>) -> Result<Bfs> {
    Ok(Bfs::new().rules(setup.settings.rules))
}
