//! Colouring a map, by backtracking with forward checking.

use std::fmt::Write;

use arad_backtracking::Backtracking;
use arad_check::{Attempt, Part};
use arad_graphs::Graph;
use arad_registry::failure::Result;
use arad_registry::families::constraints::COLOURS;
use arad_registry::searcher::Spec;
use arad_registry::searchers::backtracking;
use arad_search::{Convention, Dice, Searcher};

use super::exposure::hides_a_mistake;
use super::kind::{Kind, size};
use super::random::{letter, near_pairs};
use crate::file::FileQuestion;
use crate::question::{Ask, Template, first_fit};
use crate::search::{Asked, Loaded, Statement, Task};

pub const KIND: Kind = Kind { name: "csp", sizes: &["nodes"], make };

const REGIONS: [&str; 7] = ["A", "B", "C", "D", "E", "F", "G"];
const GUARDED: &[&str] =
    &["no-forward-checking", "forward-checking-too-far", "leaves-out-dead-ends", "gives-solution"];

fn make(question: &FileQuestion, book: Convention) -> Result<Template> {
    let mut task = Task::read(question, book, &["backtracking+forward"], &[Asked::Order])?;
    task.statement = as_a_map(task.statement)?;
    if !question.is_only_a_kind() {
        let nodes = size("nodes", question.nodes, 5..=14)?.unwrap_or(7);
        return task.random(move |dice| Some(any_map(nodes, dice)));
    }
    let prompt = "List every assignment that backtracking with forward checking tries, in order, as A=red, B=green and so on. Include those that leave a region no colour.";
    let template = task.guaranteed(KIND.name, "Colouring a map", Box::new(draw));
    Ok(Template {
        asks: vec![Ask::new("assignments", 3, prompt)],
        pose: Box::new(move |text| (template.pose)(&with_regions_in_order(text))),
        ..template
    })
}

fn as_a_map(mut statement: Statement) -> Result<Statement> {
    statement.keep_in_file("graph.txt");
    if !statement.options.has(&COLOURS) {
        statement.options = statement.options.with(&COLOURS, "3")?;
    }
    Ok(statement)
}

/// Regions are coloured in the order that a text first names them. Some folders store only the
/// borders, for sheets that asked for alphabetical order.
fn with_regions_in_order(text: &str) -> String {
    let regions = format!("node: {}\n", REGIONS.join(", "));
    if text.starts_with(&regions) { text.into() } else { regions + text }
}

fn any_map(nodes: usize, dice: &mut Dice) -> String {
    let mut regions: Vec<char> = (0..nodes).map(letter).collect();
    let mut text =
        format!("node: {}\n", regions.iter().map(char::to_string).collect::<Vec<_>>().join(", "));
    dice.shuffle(&mut regions);
    for (one, other) in near_pairs(nodes, nodes * 3 / 2, dice) {
        _ = writeln!(text, "{} -- {}", regions[one], regions[other]);
    }
    text
}

/// Whether each region in turn can take the first colour that is free, with never a dead end.
fn needs_no_search(borders: &[[usize; 2]]) -> bool {
    let mut colours = [0; 7];
    (0..7).all(|region| {
        let is_free = |&colour: &u8| {
            !borders.iter().any(|&[earlier, later]| later == region && colours[earlier] == colour)
        };
        (0..3).find(is_free).map(|colour| colours[region] = colour).is_some()
    })
}

/// A map that three colours fit, but only after forward checking has met a dead end or two.
fn map_with_dead_ends(dice: &mut Dice) -> Result<Graph> {
    let mut borders: Vec<[usize; 2]> =
        (0..7).flat_map(|one| (one + 1..7).map(move |other| [one, other])).collect();
    loop {
        dice.shuffle(&mut borders);
        let mut chosen = borders[..10].to_vec();
        let has_an_island = !(0..7).all(|region| chosen.as_flattened().contains(&region));
        if has_an_island || needs_no_search(&chosen) {
            continue;
        }
        chosen.sort_unstable();
        let mut map = Graph::new();
        for region in REGIONS {
            map.add_node(region);
        }
        for &[one, other] in &chosen {
            map.add_two_way(REGIONS[one], REGIONS[other], 1.0)?;
        }
        let csp = map.colouring(3)?;
        let report = Backtracking::new().forward_checking().search(&csp)?;
        // The root is generated too, and is no assignment.
        if report.found().is_some() && (9..=11).contains(&(report.counters.generated - 1)) {
            return Ok(map);
        }
    }
}

/// A map of seven regions, on which each common mistake tries assignments of its own.
pub fn draw(dice: &mut Dice) -> Result<String> {
    first_fit(dice, |dice| {
        let map = map_with_dead_ends(dice)?;
        let csp = map.colouring(3)?.erased();
        let attempt = Attempt::on_constraints(&csp, [(Part::Order, "")]);
        let searcher = Backtracking::new().forward_checking();
        if hides_a_mistake(GUARDED, (&attempt, &csp, &searcher), |all| all.order) {
            return Ok(None);
        }
        let text = with_regions_in_order(&map.to_text());
        Ok((!passes_for_plain_backtracking(&text)?).then_some(text))
    })
}

/// Plain backtracking may be listed without the colours that clash at once, and may then look the
/// same as forward checking.
fn passes_for_plain_backtracking(map: &str) -> Result<bool> {
    let loaded = Loaded::of(as_a_map(Statement::default())?.with_text(map))?;
    let plain = Spec::from(&backtracking::KIND);
    let forward = Spec { switches: vec!["forward".into()], ..plain.clone() };
    let order = loaded.solve(&forward, &[])?.written.order.join(", ");
    Ok(loaded.mark(&plain, vec![(Part::Order, &order)])?.mistake.is_none())
}
