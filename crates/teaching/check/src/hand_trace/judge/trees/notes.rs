//! Reads the numbers that are written at nodes: a list of values, or a table.

use super::lists::strip_filler;
use super::sheet::{Note, Relation, Sheet, Stated};
use super::walk::Standard;
use crate::hand_trace::mistake::{Part, Unreadable};
use crate::hand_trace::names::{Names, is_boundary};
use crate::hand_trace::notation::Notation;
use crate::hand_trace::table::{self, Row};
use crate::hand_trace::typed_number::{TypedNumber, strip_number};
use crate::mistakes::WholeTree;

const SIGNS: [(&str, Relation); 14] = [
    ("<=", Relation::AtMost),
    ("=<", Relation::AtMost),
    ("≤", Relation::AtMost),
    ("⩽", Relation::AtMost),
    ("<", Relation::AtMost),
    ("at most", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("≥", Relation::AtLeast),
    ("⩾", Relation::AtLeast),
    (">", Relation::AtLeast),
    ("at least", Relation::AtLeast),
    ("=", Relation::Is),
    (":", Relation::Is),
    ("is", Relation::Is),
];
const PRUNED: [&str; 6] = ["pruned", "cut off", "not visited", "skipped", "x", "✗"];

/// What is written for one node.
pub(super) struct Written {
    /// The nodes that have its name.
    nodes: Vec<usize>,
    note: Note,
    is_pruned: bool,
}

impl Written {
    /// Whether it is the value of its node, or says that a node with no value is pruned.
    pub fn is_among(&self, values: &[Option<f64>]) -> bool {
        self.nodes.iter().any(|&node| match (self.note.value, values[node]) {
            (Some(stated), Some(value)) => stated.number.is(value),
            (stated, value) => stated.is_none() && value.is_none(),
        })
    }
}

/// The nodes whose name `text` begins with, and the rest.
fn strip_node<'t>(text: &'t str, tree: &WholeTree, names: &Names) -> Option<(Vec<usize>, &'t str)> {
    let all = 0..tree.nodes.len();
    let strip = |label: &str| names.strip(text, label).filter(|rest| is_boundary(label, rest));
    let fitting = all
        .clone()
        .filter_map(|node| Some((&tree.nodes[node].label, strip(&tree.nodes[node].label)?)));
    match fitting.min_by_key(|(_, rest)| rest.len()) {
        Some((label, rest)) => {
            Some((all.filter(|&node| tree.nodes[node].label == *label).collect(), rest))
        }
        None => Some((vec![0], strip("root")?)),
    }
}

/// The value that `text` begins with, such as `= 3`, `: ≤ 2` or `(3)`, and the rest.
fn strip_value(mut text: &str) -> Option<(Stated, &str)> {
    let mut relation = Relation::Is;
    loop {
        text = text.trim_start_matches([' ', '\t', '(', ')']);
        // In `max(3, 5) = 5`, only the result is marked.
        if ["max(", "min(", "MAX(", "MIN("].iter().any(|call| text.starts_with(call)) {
            text = text.split_once(')')?.1.trim_start();
        }
        let strip = |&(sign, meaning)| Some((meaning, text.strip_prefix::<&str>(sign)?));
        let Some((meaning, rest)) = SIGNS.iter().find_map(strip) else { break };
        (relation, text) = (if meaning == Relation::Is { relation } else { meaning }, rest);
    }
    let (number, rest) = strip_number(text, false).filter(|(_, rest)| is_boundary("0", rest))?;
    Some((Stated { relation, number }, rest))
}

fn strip_pruned(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '=', ':', '(']);
    PRUNED.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        (start.eq_ignore_ascii_case(word) && is_boundary(word, rest)).then_some(rest)
    })
}

/// Reads `A=3, B<=2`.
pub(super) fn read_values(
    typed: &str,
    tree: &WholeTree,
    names: &Names,
) -> Result<Vec<Written>, Unreadable> {
    let notation = Notation::of(typed, names);
    let (mut all, mut rest) = (Vec::new(), notation.skip(typed));
    while !rest.is_empty() || all.is_empty() {
        let read = |text| {
            let (nodes, rest) = strip_node(text, tree, names)?;
            let valued = strip_value(rest).map(|(value, rest)| (Some(value), rest));
            Some((nodes, valued.or_else(|| Some((None, strip_pruned(rest)?)))?))
        };
        let inside = ["v(", "V(", "value("].iter().find_map(|start| rest.strip_prefix(start));
        let Some((nodes, (value, after))) = inside.and_then(read).or_else(|| read(rest)) else {
            let piece = rest.split([',', ';', '\n']).next().unwrap_or(rest).trim().into();
            let why = "Write a node of this tree and its value, as in A=3, B<=2.".into();
            return Err(Unreadable { part: Part::Values, piece, why });
        };
        let note = Note { step: all.len() + 1, value, ..Note::default() };
        all.push(Written { nodes, note, is_pruned: value.is_none() });
        rest = notation.skip(after);
    }
    Ok(all)
}

fn unreadable(piece: &str, why: &str) -> Unreadable {
    Unreadable { part: Part::Working, piece: piece.into(), why: why.into() }
}

/// The last number of a cell such as `3`, `α = 3` or `-∞ → 3 → 5`. None if it is left blank.
fn read_cell(cell: Option<&str>) -> Result<Option<Stated>, Unreadable> {
    let cell = cell.unwrap_or_default().trim();
    if ["", "-", "–", "—", "?"].contains(&cell) || strip_pruned(cell).is_some() {
        return Ok(None);
    }
    let last = cell
        .rsplit_once(')')
        .filter(|(_, result)| result.trim_start().starts_with('='))
        .map_or(cell, |(_, result)| result)
        .rsplit("->")
        .next()
        .and_then(|end| end.rsplit('→').next())
        .and_then(|end| end.rsplit(", ").next());
    let last = last.unwrap_or(cell).trim().trim_start_matches(['α', 'β', 'v']);
    let read = strip_value(last).filter(|(_, rest)| !rest.contains(char::is_numeric));
    read.map(|(value, _)| Some(value)).ok_or_else(|| unreadable(cell, "It is no number."))
}

fn read_row(
    row: &Row,
    step: usize,
    tree: &WholeTree,
    names: &Names,
) -> Result<Written, Unreadable> {
    let name = row.node.as_deref().unwrap_or_default().trim().trim_start_matches('·');
    let bare = strip_filler(name).map(str::trim_start);
    let by_value = || {
        let (number, rest) = strip_number(bare.filter(|_| name.starts_with(['l', 'L']))?, false)?;
        let is_worth_it =
            |&leaf: &usize| tree.nodes[leaf].value.is_some_and(|value| number.is(value));
        let leaves: Vec<usize> = tree.leaves(0).into_iter().filter(is_worth_it).collect();
        (!leaves.is_empty()).then_some((leaves, rest))
    };
    let (nodes, _) = strip_node(name, tree, names)
        .or_else(by_value)
        .or_else(|| strip_node(bare?, tree, names))
        .filter(|(_, rest)| rest.is_empty() || rest.trim_start().starts_with('('))
        .ok_or_else(|| unreadable(name, "It is no node of this tree."))?;
    let bound = |cell: &Option<String>| -> Result<Option<TypedNumber>, Unreadable> {
        Ok(read_cell(cell.as_deref())?.map(|stated| stated.number))
    };
    let window = [bound(&row.alpha)?, bound(&row.beta)?];
    let remark = row.remark.as_deref().unwrap_or_default();
    let remarked =
        ["value", "leaf"].iter().find_map(|word| strip_value(remark.rsplit_once(word)?.1));
    let value = read_cell(row.value.as_deref())?.or(remarked.map(|(value, _)| value));
    let says_pruned = |cell: &str| {
        strip_pruned(cell.trim()).is_some_and(|rest| !rest.contains(char::is_alphanumeric))
    };
    let is_leaf = tree.nodes[nodes[0]].value.is_some();
    let is_pruned = row.value.as_deref().is_some_and(says_pruned)
        || (is_leaf || value.is_none() && window == [None; 2])
            && [remark, row.alpha.as_deref().unwrap_or_default()].into_iter().any(says_pruned);
    Ok(Written { nodes, note: Note { step, window, value }, is_pruned })
}

/// Reads a table with a row for each node, or for each visit to one.
pub(super) fn read_table(
    typed: &str,
    tree: &WholeTree,
    names: &Names,
) -> Result<Vec<Written>, Unreadable> {
    let rows = table::read(typed)?;
    let all: Vec<Written> = (1..)
        .zip(&rows)
        .map(|(step, row)| read_row(row, step, tree, names))
        .collect::<Result<_, _>>()?;
    if all.iter().all(|one| one.note.value.is_none() && one.note.window == [None; 2]) {
        let piece = typed.trim().lines().next().unwrap_or_default();
        return Err(unreadable(
            piece,
            "A game tree's table has a column of nodes, and their α, β or values.",
        ));
    }
    Ok(all)
}

pub(super) fn sheet(all: &[Written], standard: &Standard<'_>) -> Sheet {
    let Standard { tree, right, .. } = standard;
    let mut sheet = Sheet { wants_notes: true, ..Sheet::blank(tree) };
    let mut last = 0;
    for Written { nodes, note, is_pruned } in all {
        // Where a position comes up twice, the search is going back up or on to its next node.
        let is_new = |node: &usize| sheet.entries[*node].step.is_none();
        let next = right.visited.iter().copied().find(is_new);
        let rank = |node: &usize| {
            (
                !tree.nodes[*node].children.contains(&last),
                Some(*node) != next,
                !tree.is_under(last, *node),
                !is_new(node),
            )
        };
        last = nodes.iter().copied().min_by_key(rank).unwrap_or(0);
        if *is_pruned
            || note.value.is_some()
            || note.window != [None; 2]
            || tree.nodes[last].value.is_some()
        {
            sheet.mention(last, note.step, !is_pruned);
        } else {
            sheet.entries[last].step.get_or_insert(note.step);
        }
        sheet.entries[last].notes.extend((!is_pruned).then_some(*note));
    }
    sheet.carry_up(tree);
    sheet.close_gaps(tree);
    sheet
}
