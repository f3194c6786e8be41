use arad_bestfirst::Bidirectional;

use crate::failure::Result;
use crate::searcher::{Needs, SearcherKind, Setup, boxed};

pub(crate) const KIND: SearcherKind = SearcherKind {
    needs: Needs::Reversible,
    ..SearcherKind::new("bidirectional", |setup| boxed(make(setup)))
};

pub(crate) fn make<G>(_: &Setup<'_, G>) -> Result<Bidirectional> {
    Ok(Bidirectional::new())
}
