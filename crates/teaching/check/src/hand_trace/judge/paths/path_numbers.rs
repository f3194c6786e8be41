//! The numbers that a student writes along a path, as in `S(0), A(2), G(5)`.

use arad_text::number;

use super::atlas::Map;
use super::claim::Claim;
use super::frontier::Frontier;
use super::numbers::Lone;
use super::reading::Node;
use super::rulebook::Rulebook;

/// What a number on its own stands for, all along one path.
#[derive(Clone, Copy)]
enum Meaning {
    Figure(Lone),
    EdgeBefore,
    EdgeAfter,
    PlaceFrom(usize),
}

/// The likeliest first.
const MEANINGS: [Meaning; 7] = [
    Meaning::Figure(Lone::G),
    Meaning::Figure(Lone::Priority),
    Meaning::Figure(Lone::H),
    Meaning::EdgeBefore,
    Meaning::EdgeAfter,
    Meaning::PlaceFrom(0),
    Meaning::PlaceFrom(1),
];

/// A path's numbers, read with one meaning.
#[derive(Default)]
struct Reading {
    slips: Vec<(usize, Claim)>,
    /// How many do not have that meaning, though they may have another.
    misfits: usize,
    own_sum: f64,
}

/// Each wrong number along `nodes`, with its step, and the cost that the student's numbers come to.
/// One that only carries on a slip, here or in their `working`, is not wrong again.
pub(super) fn check(
    map: &dyn Map,
    asked: Option<Rulebook>,
    nodes: &[Node],
    working: Option<&Frontier<'_>>,
) -> (Vec<(usize, Claim)>, f64) {
    let rules = asked.unwrap_or_else(Rulebook::with_g_and_h);
    let readings = MEANINGS.map(|meaning| read(Frontier::new(map, rules), nodes, meaning, working));
    let best = readings.into_iter().min_by_key(|one| (!one.slips.is_empty(), one.misfits));
    best.map(|best| (best.slips, best.own_sum)).unwrap_or_default()
}

fn read(
    mut trail: Frontier<'_>,
    nodes: &[Node],
    meaning: Meaning,
    working: Option<&Frontier<'_>>,
) -> Reading {
    let map = trail.map;
    let edge_into = |place: usize| {
        let (from, to) = (nodes.get(place.checked_sub(1)?)?.state, nodes.get(place)?.state);
        let cost = map.cost(from, to)?;
        Some((cost, [from, to]))
    };
    let edge_words = |(cost, [from, to]): (f64, [usize; 2])| {
        let (from, to) = (map.label(from), map.label(to));
        (cost, format!("the edge from {from} to {to} costs {}", number(cost)))
    };
    let (mut reading, mut id) = (Reading::default(), 0);
    for (place, Node { state, numbers, .. }) in nodes.iter().enumerate() {
        // A path may leave off its start.
        if place > 0 || *state != 0 {
            let Some(edge) = map.cost(trail.entries[id].state, *state) else { break };
            id = trail.new_entry(*state, Some(id), edge);
        }
        if numbers.is_empty() {
            continue;
        }
        let (lone, expected) = match meaning {
            Meaning::Figure(lone) => (lone, None),
            _ if numbers.len() > 1 => (Lone::Any, None),
            Meaning::EdgeBefore => (Lone::G, edge_into(place).map(edge_words)),
            Meaning::EdgeAfter => (Lone::G, edge_into(place + 1).map(edge_words)),
            Meaning::PlaceFrom(first) => {
                let place = place + first;
                (Lone::G, Some((place as f64, format!("its place in the path is {place}"))))
            }
        };
        let fits = match expected {
            Some((right, _)) => numbers[0].is(right),
            None => trail.numbers_fit(id, numbers, lone),
        };
        let is_in_working = |own: &Frontier<'_>| {
            let is_here = |one: &usize| own.entries[*one].state == *state;
            let mut entries = (0..own.entries.len()).filter(is_here);
            entries.any(|one| {
                own.numbers_fit(one, numbers, Lone::Any) && own.path_to(one) == trail.path_to(id)
            })
        };
        let has_a_figure = expected.is_none();
        // Whatever the others are, the last may be the cost.
        let may_be_a_figure = has_a_figure || place + 1 == nodes.len();
        let is_another_figure =
            !fits && may_be_a_figure && trail.numbers_fit(id, numbers, Lone::Any);
        reading.misfits += usize::from(!fits);
        if !fits && !is_another_figure && !working.is_some_and(is_in_working) {
            let (written, sum) = match expected {
                Some((_, words)) => (numbers[0].value(), words),
                None => trail.wrong_number(id, numbers, lone),
            };
            let claim = Claim::WrongNumber { state: map.label(*state), written, sum };
            reading.slips.push((place + 1, claim));
        }
        if has_a_figure && !is_another_figure {
            trail.believe(id, numbers, lone);
        }
    }
    Reading { own_sum: trail.entries[id].g, ..reading }
}
