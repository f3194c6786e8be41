//! Search trees and game trees: gathered from a recording (`gather`), placed (`layout`), then
//! drawn (`paint`). Where there is no room for that, finished `passes` and subtrees (`folds`) are folded.

mod dot;
mod folded;
mod folds;
mod gather;
mod layout;
mod moves;
mod node;
mod paint;
mod passes;
mod players;
mod unsolved;

use std::collections::HashMap;

use arad_game::{Board, Game, Multiplayer, TwoPlayer};
use arad_record::Recording;
use arad_record::words::Background;
use arad_search::{AnySearcher, Observer, Run, SearchError};
use arad_text::grouped;

pub(crate) use self::gather::Forest;
use self::gather::{States, TwoPlayerRules};
use self::node::{Look, TreeNode};
use crate::label::board_in;
use crate::layouts::Source;
use crate::{DrawError, Figure};

/// No picture holds more nodes than this, whatever is asked for.
const MOST_NODES: usize = 2000;

/// A search, recorded and drawn: its search tree, or its game tree.
#[derive(Clone, Debug)]
pub struct SearchPicture {
    pub(crate) recording: Recording,
    pub(crate) figure: Figure,
    pub(crate) problem: Option<String>,
    /// The steps whose cut came after the last move, and so skipped nothing.
    pub(crate) idle_cuts: Vec<usize>,
    pub(crate) background: Background,
    /// The board that goes with each label, if the game has boards.
    pub(crate) boards: HashMap<String, Board>,
    pub(crate) source: Source,
    /// Whether `2+3=5` is shown as `2+3`.
    pub(crate) hides_sums: bool,
    /// Whether its slides leave out the steps that neither cut nor back a value up.
    pub(crate) has_only_key_steps: bool,
}

impl SearchPicture {
    /// Pairs a figure that was drawn in steps with the recording of them.
    #[doc(hidden)]
    pub fn new(recording: Recording, figure: Figure) -> Self {
        Self {
            recording,
            figure,
            problem: None,
            idle_cuts: Vec::new(),
            background: Background::default(),
            boards: HashMap::new(),
            source: Source::Plainer(Vec::new()),
            hides_sums: false,
            has_only_key_steps: false,
        }
    }

    /// Names the problem, for the title of a page or a slide.
    pub fn titled(self, problem: impl Into<String>) -> Self {
        Self { problem: Some(problem.into()), ..self }
    }

    /// Says what the search's heuristic or evaluation measures.
    #[doc(hidden)]
    pub fn measuring(mut self, measure: Option<&'static str>) -> Self {
        self.background.measure = measure;
        self
    }

    /// Carries out `run`, and draws its first `most_nodes` nodes, up to 2,000. The picture says
    /// how many it leaves out.
    pub fn of<G: Game, O: Observer<G>>(
        searcher: &dyn AnySearcher<G>,
        run: Run<'_, G, O>,
        most_nodes: usize,
    ) -> Result<Self, SearchError> {
        Self::with_rules(searcher, run, most_nodes, None)
    }

    /// The same for a two-player game, whose pruned branches can then show players and payoffs,
    /// and whose chance moves their probabilities.
    pub fn of_game<G: TwoPlayer, O: Observer<G>>(
        searcher: &dyn AnySearcher<G>,
        run: Run<'_, G, O>,
        most_nodes: usize,
    ) -> Result<Self, SearchError> {
        Self::with_rules(searcher, run, most_nodes, Some(&TwoPlayerRules::new()))
    }

    fn with_rules<G: Game, O: Observer<G>>(
        searcher: &dyn AnySearcher<G>,
        run: Run<'_, G, O>,
        most_nodes: usize,
        rules: Option<&TwoPlayerRules<G>>,
    ) -> Result<Self, SearchError> {
        let (game, most_nodes) = (run.game(), most_nodes.clamp(1, MOST_NODES));
        let mut states = States { most: most_nodes, kept: Vec::new(), moves: Vec::new() };
        let recording = Recording::of(searcher, run.observer(&mut states), most_nodes)?;
        let mut forest = Forest::recorded(&recording);
        let (summary, mut notes) = (&recording.summary, Vec::new());
        if !recording.is_complete {
            let left_out = grouped(summary.report.counters.generated - most_nodes as u64);
            notes.push(format!(
                "Only the first {} nodes are drawn; {left_out} more are left out.",
                grouped(most_nodes)
            ));
        }
        let mut boards = HashMap::new();
        for (node, state) in forest.nodes.iter_mut().zip(&states.kept) {
            node.board = game.board(state).or_else(|| board_in(&node.label));
            boards.extend(node.board.clone().map(|board| (node.label.clone(), board)));
        }
        let mut background = forest.background(game, &recording, &states);
        background.boards = boards.keys().cloned().collect();
        let idle = background.skipped.iter().filter(|(_, moves)| moves.is_empty());
        let idle_cuts = idle.map(|(&time, _)| time).collect();
        notes.extend(forest.add_unsearched(game, &states.kept, rules).map(String::from));
        notes.extend(summary.is_out_of_budget().then(|| summary.verdict().concat()));
        let heading = format!("{}. {}", summary.profile, summary.totals());
        let figure = forest.paint(&[vec![heading], notes].concat());
        let source = Source::Tree(forest);
        Ok(Self { idle_cuts, background, boards, source, ..Self::new(recording, figure) })
    }

    /// The picture for questions on the search. It is only ever shown whole, and in a game tree
    /// nothing tells of a cut or a value before it comes.
    #[doc(hidden)]
    pub fn for_questions(mut self) -> Self {
        if let Source::Tree(mut forest) =
            std::mem::replace(&mut self.source, Source::Plainer(Vec::new()))
            && forest.is_of_a_game()
        {
            forest.leave_unsolved(self.recording.summary.profile.limit);
            self.figure = forest.paint(&[]);
        }
        self
    }

    /// The picture, as it stands when the search has ended.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// The steps behind it.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }
}

impl Figure {
    /// A whole game tree before any search, as for an exercise. More than 2,000 nodes are refused.
    pub fn game_tree<G: TwoPlayer>(game: &G) -> Result<Self, DrawError> {
        let forest = Forest::whole(game, MOST_NODES, &TwoPlayerRules::new());
        Ok(forest.ok_or_else(too_large)?.paint(&[]))
    }

    /// The same for any number of players, with the payoffs of each at the leaves.
    #[doc(hidden)]
    pub fn multiplayer_tree<G: Multiplayer>(game: &G) -> Result<Self, DrawError> {
        Ok(Forest::of_players(game, MOST_NODES).ok_or_else(too_large)?.paint(&[]))
    }
}

fn too_large() -> DrawError {
    DrawError::Refused(
        "the tree has more than 2,000 nodes; draw a search of it, with a searcher".into(),
    )
}
