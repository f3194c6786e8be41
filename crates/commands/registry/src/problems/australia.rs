use crate::families::constraints::{COLOURS, colouring};
use crate::option::flags;
use crate::problem::{FROM, Position, ProblemKind};

pub const KIND: ProblemKind = ProblemKind {
    name: "australia",
    position: Position::Nothing,
    about: "colour the map so that neighbours differ",
    flags: &flags![COLOURS, FROM],
    load: |_, options, _| colouring(arad_graphs::australia(), options),
};
