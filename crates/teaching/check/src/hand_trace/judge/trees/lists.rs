//! Reads a list of the nodes that are searched, or of those that are pruned.

use super::claim::Claim;
use super::sheet::{Relation, Sheet, Stated};
use super::walk::Standard;
use crate::hand_trace::mistake::{Part, Unreadable};
use crate::hand_trace::names::{Names, is_boundary};
use crate::hand_trace::notation::Notation;
use crate::hand_trace::parts::says_none;
use crate::hand_trace::typed_number::{DASHES, TypedNumber, numbers_in, strip_number};
use crate::listing::{Item, is_a_place};
use crate::mistakes::WholeTree;

/// Where leaves share a value, readings are tried until they have this many nodes in all.
const NODES_FOR_READINGS: usize = 6000;
/// A longer list was not made by hand.
const MOST_ITEMS: usize = 500;

/// One item of a list.
pub(super) struct Listed {
    /// The nodes that it could mean, from left to right.
    nodes: Vec<usize>,
    /// Its number, if that is no leaf's.
    stray: Option<f64>,
    /// The numbers beside its name.
    beside: Vec<TypedNumber>,
}

/// None if the list is too long to follow.
pub(super) fn read(
    typed: &str,
    part: Part,
    tree: &WholeTree,
    names: &Names,
) -> Result<Option<Vec<Listed>>, Unreadable> {
    if says_none(typed) && !names.has(typed.trim()) {
        return Ok(Some(Vec::new()));
    }
    let notation = Notation::of(typed, names);
    let leaves = tree.leaves(0);
    // Our own names, such as `2.1`, look like values. They are meant only where one can be no value.
    let is_only_a_place = |word: &str| {
        let is_value = |&leaf: &usize| word.parse().ok() == tree.nodes[leaf].value;
        word == "root" && part == Part::Order
            || word.contains('.') && names.has(word) && !leaves.iter().any(is_value)
    };
    let has_places =
        typed.split(|letter: char| !letter.is_alphanumeric() && letter != '.').any(is_only_a_place);
    let mut items: Vec<Listed> = Vec::new();
    let (mut rest, mut is_joined) = (notation.skip(typed), false);
    while !rest.is_empty() {
        let by_name = || named(rest, tree, &notation, has_places);
        let by_value = || valued(rest, tree, &leaves, &notation);
        let Some((mut item, after)) = by_name().or_else(by_value) else {
            if let Some(after) = strip_filler(rest) {
                (rest, is_joined) = (notation.skip(after), false);
                continue;
            }
            let piece = notation.next_item(rest, true).map_or(rest, |(piece, _)| piece).into();
            return Err(Unreadable {
                part,
                piece,
                why: "It is no node of this tree, and no value.".into(),
            });
        };
        let next = notation.skip(after);
        let (before, own) = (&typed[..typed.len() - rest.len()], &rest[..rest.len() - next.len()]);
        // An edge, as in `A-C`, `AC` or `(A, C)`, stands for its lower end.
        if let Some(above) = items.last().filter(|_| is_joined && part == Part::Pruned) {
            let is_child = |node: &usize| {
                above.nodes.iter().any(|&one| tree.nodes[one].children.contains(node))
            };
            if item.nodes.iter().any(is_child) {
                item.nodes.retain(is_child);
                items.pop();
            }
        }
        is_joined = own.contains(DASHES)
            || own.contains(['>', '→'])
            || own.contains(" to ")
            || own.ends_with(char::is_alphanumeric)
            || before.ends_with('(')
                && next.split_once(')').is_some_and(|(end, _)| !end.contains([',', '(']));
        items.push(item);
        rest = next;
        if items.len() > MOST_ITEMS {
            return Ok(None);
        }
    }
    Ok(Some(items))
}

/// What follows a word that only says what kind of thing is named, as in `the leaves 4 and 6`.
pub(super) fn strip_filler(text: &str) -> Option<&str> {
    const FILLERS: &str = "the node nodes leaf leaves branch branches edge edges subtree subtrees entire whole their its pruned are is";
    let (word, rest) =
        text.split_at(text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len()));
    FILLERS.split(' ').any(|filler| filler.eq_ignore_ascii_case(word)).then_some(rest)
}

fn named<'t>(
    text: &'t str,
    tree: &WholeTree,
    notation: &Notation<'_>,
    has_places: bool,
) -> Option<(Listed, &'t str)> {
    let initial = |text: &str| {
        text.chars()
            .next()
            .filter(|first| first.is_alphanumeric())
            .map(|first| first.to_ascii_lowercase())
    };
    let label = |node: usize| &tree.nodes[node].label;
    let may_be = |&node: &usize| {
        (has_places || !is_a_place(label(node)))
            && initial(label(node)).is_none_or(|first| Some(first) == initial(text))
    };
    let split = |node| Some((node, notation.split_item(text, &Item::named(label(node)), false)?));
    let fitting = (0..tree.nodes.len()).filter(may_be).filter_map(split);
    let (node, (beside, rest)) = fitting
        .filter(|(_, (_, rest))| rest.len() < text.len())
        .min_by_key(|(_, (_, rest))| rest.len())?;
    let nodes: Vec<usize> =
        (0..tree.nodes.len()).filter(|&other| label(other) == label(node)).collect();
    // Among words, as in `G (leaves 0, 7)`, a number need not be the node's own.
    let is_prose = beside.split(' ').any(|word| strip_filler(word).is_some());
    Some((
        Listed { nodes, stray: None, beside: numbers_in(if is_prose { "" } else { beside }) },
        rest,
    ))
}

fn valued<'t>(
    text: &'t str,
    tree: &WholeTree,
    leaves: &[usize],
    notation: &Notation<'_>,
) -> Option<(Listed, &'t str)> {
    let (number, after) = strip_number(text, false).filter(|(_, rest)| is_boundary("0", rest))?;
    let split = |&leaf: &usize| {
        let item = Item { value: tree.nodes[leaf].value, ..Item::default() };
        Some((leaf, notation.split_item(text, &item, true)?.1))
    };
    let fitting: Vec<_> = leaves.iter().filter_map(split).collect();
    let Some(rest) = fitting.iter().map(|&(_, rest)| rest).min_by_key(|rest| rest.len()) else {
        let stray = Listed { nodes: Vec::new(), stray: Some(number.value), beside: Vec::new() };
        return Some((stray, after.strip_prefix(DASHES).unwrap_or(after)));
    };
    let nodes =
        fitting.iter().filter(|(_, own)| own.len() == rest.len()).map(|&(leaf, _)| leaf).collect();
    Some((Listed { nodes, stray: None, beside: Vec::new() }, rest))
}

/// Finds the ways to give each item a node of its own, the likeliest first.
struct Readings<'a> {
    /// For each item, the nodes that it could mean.
    choices: Vec<Vec<usize>>,
    may_follow: &'a dyn Fn(&[usize], usize) -> bool,
    found: Vec<Vec<usize>>,
    most: usize,
    tries_left: usize,
}

impl Readings<'_> {
    fn extend(&mut self, chosen: &mut Vec<usize>) {
        let Some(choices) = self.choices.get(chosen.len()).cloned() else {
            return self.found.push(chosen.clone());
        };
        for node in choices {
            if self.found.len() < self.most
                && self.tries_left > 0
                && (self.may_follow)(chosen, node)
            {
                self.tries_left -= 1;
                chosen.push(node);
                self.extend(chosen);
                chosen.pop();
            }
        }
    }
}

/// Each sheet that the list could mean.
pub(super) fn sheets(items: &[Listed], part: Part, standard: &Standard<'_>) -> Vec<Sheet> {
    let Standard { tree, method, right, .. } = standard;
    let is_leaf = |node: usize| tree.nodes[node].value.is_some();
    let comes_before = |one: usize, other: usize| {
        tree.is_under(other, one)
            || tree.is_under(one, other)
            || (one < other) != method.is_right_to_left
    };
    let may_follow = |chosen: &[usize], node: usize| {
        let is_in_order =
            part == Part::Pruned || chosen.last().is_none_or(|&last| comes_before(last, node));
        is_in_order && !(is_leaf(node) && chosen.contains(&node))
    };
    let choices = |item: &Listed| {
        // A value that is no leaf's most likely stands for one that was miscopied.
        let mut nodes = if item.stray.is_some() { tree.leaves(0) } else { item.nodes.clone() };
        if method.is_right_to_left {
            nodes.reverse();
        }
        nodes.sort_by_key(|&node| right.value_of(node).is_some() == (part == Part::Pruned));
        nodes
    };
    let mut readings = Readings {
        choices: items.iter().map(choices).collect(),
        may_follow: &may_follow,
        found: Vec::new(),
        most: (NODES_FOR_READINGS / tree.nodes.len()).max(1),
        tries_left: NODES_FOR_READINGS,
    };
    readings.extend(&mut Vec::new());
    let mut found: Vec<Vec<Option<usize>>> =
        readings.found.into_iter().map(|nodes| nodes.into_iter().map(Some).collect()).collect();
    // The list may also be out of order, or have an item too many.
    let (mut nearest, mut chosen) = (Vec::new(), Vec::new());
    for (item, choices) in items.iter().zip(&readings.choices) {
        let node = choices.iter().copied().filter(|_| item.stray.is_none());
        let node = node.min_by_key(|&node| (chosen.contains(&node), !may_follow(&chosen, node)));
        chosen.extend(node);
        nearest.push(node);
    }
    found.push(nearest);
    let mut sheets: Vec<Sheet> =
        found.iter().map(|nodes| sheet(items, nodes, part, tree, &comes_before)).collect();
    if let Some((step, leaf)) =
        only_difference(items, &right.leaves).filter(|_| part == Part::Order)
    {
        let nodes: Vec<_> = right.leaves.iter().copied().map(Some).collect();
        let mut miscopied = sheet(items, &nodes, part, tree, &comes_before);
        miscopied.slips.push((step, Claim::Instead { leaf }));
        sheets.push(miscopied);
    }
    sheets
}

/// The step at which the list has something else for one of `leaves`, if it has all the rest.
fn only_difference(items: &[Listed], leaves: &[usize]) -> Option<(usize, usize)> {
    let mut differences =
        (1..).zip(items.iter().zip(leaves)).filter(|(_, (item, leaf))| !item.nodes.contains(leaf));
    let (step, (_, &leaf)) = differences.next()?;
    (items.len() == leaves.len() && differences.next().is_none()).then_some((step, leaf))
}

fn sheet(
    items: &[Listed],
    nodes: &[Option<usize>],
    part: Part,
    tree: &WholeTree,
    comes_before: &dyn Fn(usize, usize) -> bool,
) -> Sheet {
    let is_order = part == Part::Order;
    let mut sheet = Sheet { is_in_order: is_order, ..Sheet::blank(tree) };
    let mut last = None;
    for (step, (item, &node)) in (1..).zip(items.iter().zip(nodes)) {
        sheet.slips.extend(item.stray.map(|given| (step, Claim::NoSuchLeaf { given })));
        let Some(node) = node else { continue };
        if let Some(right) = tree.nodes[node].value
            && let Some(&number) = item.beside.iter().find(|number| !number.is(right))
        {
            let given = Stated { relation: Relation::Is, number };
            sheet.slips.push((step, Claim::Value { node, given, below: Vec::new(), right }));
        }
        if sheet.entries[node].step.is_some() {
            let is_leaf = tree.nodes[node].value.is_some();
            sheet.slips.extend(is_leaf.then_some((step, Claim::Again { leaf: node })));
            continue;
        }
        if let Some(after) =
            last.replace(node).filter(|&last| is_order && !comes_before(last, node))
        {
            sheet.slips.push((
                sheet.entries[after].step.unwrap_or(step),
                Claim::OutOfOrder { node, after },
            ));
        }
        sheet.mention(node, step, is_order);
    }
    let leaves = tree.leaves(0);
    let has_only_inner_nodes = !items.is_empty()
        && leaves.iter().all(|&leaf| sheet.entries[leaf].step.is_none())
        && nodes.iter().all(Option::is_some);
    if is_order && has_only_inner_nodes {
        for (entry, node) in sheet.entries.iter_mut().zip(&tree.nodes) {
            entry.is_searched = entry.is_searched.or(node.value.is_none().then_some(false));
        }
    } else {
        for leaf in leaves {
            let is_pruned =
                is_order || nodes.iter().flatten().any(|&above| tree.is_under(leaf, above));
            sheet.entries[leaf].is_searched.get_or_insert(!is_pruned);
        }
    }
    sheet.carry_up(tree);
    sheet
}
