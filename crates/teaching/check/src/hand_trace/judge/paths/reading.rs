//! From what a student has typed to the steps that the judge follows.

use super::atlas::{Map, State};
use crate::hand_trace::mentions::{Items, Mention, Reader};
use crate::hand_trace::mistake::{Part, Unreadable};
use crate::hand_trace::names::Names;
use crate::hand_trace::typed_number::{TypedNumber, strip_number};

/// A name that is not known is looked for among the children of those before it this many times.
const MOST_RETRIES: usize = 30;

/// A node that a student names.
#[derive(Clone)]
pub(super) struct Node {
    pub state: State,
    pub numbers: Vec<TypedNumber>,
    pub parent: Option<State>,
}

#[derive(Clone)]
pub(super) struct ListedFrontier {
    pub nodes: Vec<Node>,
    /// False if it trails off, as in `A, B, …`.
    pub is_whole: bool,
}

pub(super) struct Step {
    pub taken: Node,
    /// After the step, if a table gives it.
    pub frontier: Option<ListedFrontier>,
}

pub(super) struct StepReader<'a> {
    pub map: &'a dyn Map,
    pub names: Names,
    /// The answer being read.
    pub part: Part,
    pub has_passes: bool,
    /// False for a searcher whose order is only compared with ours.
    pub is_followed: bool,
}

impl StepReader<'_> {
    pub fn unreadable(&self, piece: &str, why: &str) -> Unreadable {
        Unreadable { part: self.part, piece: piece.into(), why: why.into() }
    }

    pub fn nodes(&mut self, text: &str, items: Items) -> Result<Vec<Node>, Unreadable> {
        let map = self.map;
        let is_edge = |from: &str, to: &str| {
            map.find(from).zip(map.find(to)).is_some_and(|(from, to)| map.cost(from, to).is_some())
        };
        let mut retries = 0;
        let mentions = loop {
            let reader = Reader { names: &self.names, start: &map.label(0), is_edge: &is_edge };
            let stuck = match reader.read(text, items) {
                Ok(mentions) => break mentions,
                Err(stuck) => stuck,
            };
            retries += 1;
            if retries > MOST_RETRIES || !self.learn_children_of(&stuck.read) {
                return Err(
                    self.unreadable(&stuck.piece, "It names no state that we know of here.")
                );
            }
        };
        self.learn_children_of(&mentions.iter().map(|one| one.label.clone()).collect::<Vec<_>>());
        let node = |Mention { label, numbers, parent }| {
            let too_far = || self.unreadable(&label, "It is too far from the rest to be followed.");
            let state = map.find(&label).ok_or_else(too_far)?;
            Ok(Node { state, numbers, parent: parent.and_then(|parent| map.find(&parent)) })
        };
        mentions.into_iter().map(node).collect()
    }

    /// In a large problem only the names near the start are known at first. Returns whether any is new.
    fn learn_children_of(&mut self, labels: &[String]) -> bool {
        let mut has_learnt = false;
        for state in labels.iter().filter_map(|label| self.map.find(label)) {
            for child in self.map.edges(state).iter().map(|edge| self.map.label(edge.to)) {
                has_learnt |= !self.names.has(&child);
                self.names.add(&child);
            }
        }
        has_learnt
    }

    pub fn order(&mut self, text: &str, items: Items) -> Result<Vec<Step>, Unreadable> {
        let mut nodes = match self.passes_as_paths(text) {
            Some(nodes) => nodes,
            None => self.nodes(text, items)?,
        };
        let counts_from = |first: usize| {
            let is_numbered = |(node, place): (&Node, usize)| matches!(node.numbers[..], [written] if written.is(place as f64));
            nodes.len() > 2 && nodes.iter().zip(first..).all(is_numbered)
        };
        if counts_from(0) || counts_from(1) {
            for node in &mut nodes {
                node.numbers.clear();
            }
        }
        Ok(nodes.into_iter().map(|taken| Step { taken, frontier: None }).collect())
    }

    /// Reads a line for each pass that lists the paths down, as in `S → A, S → B`, as its visits.
    fn passes_as_paths(&mut self, text: &str) -> Option<Vec<Node>> {
        let has_paths = |pass: &str| pass.contains(',') && pass.contains(['→', '>']);
        let passes: Vec<&str> =
            text.split(['\n', ';']).filter(|pass| !pass.trim().is_empty()).collect();
        if !self.has_passes || passes.len() < 2 || !passes.iter().any(|pass| has_paths(pass)) {
            return None;
        }
        let mut visits = Vec::new();
        for pass in passes {
            let mut last: Vec<Node> = Vec::new();
            for path in pass.split(',') {
                let path = self
                    .nodes(path, Items::Names)
                    .ok()
                    .filter(|path| path.first().is_some_and(|first| first.state == 0))?;
                let shared = path
                    .iter()
                    .zip(&last)
                    .take_while(|(one, other)| one.state == other.state)
                    .count();
                visits.extend_from_slice(&path[shared..]);
                last = path;
            }
        }
        Some(visits)
    }

    /// A path, as its states or as its moves.
    pub fn path(&mut self, text: &str) -> Result<Vec<Node>, Unreadable> {
        let mut as_states = self.nodes(&text.replace("<-", ",").replace('←', ","), Items::Names);
        if let Some(path) =
            as_states.as_mut().ok().filter(|_| text.contains("<-") || text.contains('←'))
        {
            path.reverse();
        }
        let begins_well =
            as_states.as_ref().is_ok_and(|path| path.first().is_some_and(|first| first.state == 0));
        match self.moves(text).filter(|_| !begins_well) {
            Some(path) => Ok(path),
            None => as_states,
        }
    }

    /// Follows moves that are given by name or by their first letters, as in `Up, Left` or `UL`.
    fn moves(&self, text: &str) -> Option<Vec<Node>> {
        let lower = text.rsplit(':').next()?.to_lowercase();
        let is_filler = |letter: char| !letter.is_alphanumeric();
        let mut rest = lower.trim_start_matches(is_filler);
        let mut states = vec![0];
        while !rest.is_empty() {
            let (from, mut readings) = (*states.last()?, Vec::new());
            for edge in self.map.edges(from).iter() {
                let name = edge.name.to_lowercase();
                // A graph's moves are named for where they lead, and are read as states.
                if name.contains(&self.map.label(edge.to).to_lowercase()) {
                    return None;
                }
                let last_word = name.rsplit(' ').next()?;
                let spellings = [&name[..], last_word, last_word.get(..1).unwrap_or(last_word)];
                let after = spellings
                    .iter()
                    .filter(|one| !one.is_empty())
                    .find_map(|one| rest.strip_prefix(one));
                readings.extend(after.map(|after| (after.len(), edge.to, after)));
            }
            readings.sort_unstable();
            let is_in_doubt = matches!(readings[..], [one, other, ..] if one.0 == other.0);
            let &(_, to, after) = readings.first().filter(|_| !is_in_doubt)?;
            states.push(to);
            rest = after.trim_start_matches(is_filler);
        }
        let node = |&state| Node { state, numbers: Vec::new(), parent: None };
        (states.len() > 1).then(|| states.iter().map(node).collect())
    }
}

/// The limits that head the passes of a list, as in `limit 0: S; limit 1: S A B`.
pub(in crate::hand_trace) fn limits_of_passes(text: &str) -> Vec<TypedNumber> {
    let lower = text.to_lowercase();
    let limit = |before: &str| {
        let heading = before.rsplit([';', ',', '\n']).next()?;
        let (_, after) = ["limit", "bound", "threshold", "depth"]
            .iter()
            .find_map(|word| heading.rsplit_once(word))?;
        strip_number(after.trim_start_matches([' ', '=']), false).map(|(number, _)| number)
    };
    lower
        .rsplit_once(':')
        .into_iter()
        .flat_map(|(headed, _)| headed.split(':'))
        .filter_map(limit)
        .collect()
}
