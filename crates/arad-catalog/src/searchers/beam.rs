use arad_local::LocalBeam;

use crate::Flag;
use crate::searcher::{HEURISTIC, SearcherKind};

const WIDTH: Flag = Flag::value("width", "K", "For beam: how many states it keeps [default: 10]");

pub(crate) const KIND: SearcherKind = SearcherKind::local("beam", &[HEURISTIC, WIDTH], |options| {
    Ok(Box::new(LocalBeam::new(options.count(&WIDTH)?.unwrap_or(10) as usize)))
});
