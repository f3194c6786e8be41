//! A problem that the registry has loaded, and what its searchers make of it.

use std::sync::Arc;
use std::sync::OnceLock;

use arad_boards::GameTree;
use arad_check::{Audit, ClassicMistake, Marking, Part, WrittenAnswers};
use arad_game::{Game, Player, TwoPlayer};
use arad_graphs::Route;
use arad_record::Recording;
use arad_registry::context::Context;
use arad_registry::erased::AnyGame;
use arad_registry::failure::{Result, refuse};
use arad_registry::load;
use arad_registry::problem::{Picture, Problem};
use arad_registry::searcher::{BoxedSearcher, Guidance, HEURISTIC, Needs, Settings, Spec};
use arad_registry::searchers::expectimax;
use arad_search::{Answer, Bound, Generated, NodeId, Observer, Profile, Run, Searcher};
use arad_text::number;

use super::first_moves::{FirstMove, FirstMoves};
use super::statement::{MOST_NODES, Statement};
use super::{keys, pruned};
use crate::judge;
use crate::question::Right;

/// Enough to audit a heuristic of the 8-puzzle.
const MOST_NODES_CHECKED: u64 = 1_000_000;

pub struct Loaded {
    pub statement: Statement,
    pub problem: Problem,
    audit: OnceLock<Audit>,
}

/// The problems that can be varied, and that a sheet has words of their own for.
pub enum Shape<'a> {
    Graph(&'a Route),
    /// A game tree for two players.
    Tree(GameTree),
    Constraints,
    Other,
}

/// What a searcher makes of a problem.
pub struct Solved {
    /// The searcher and its rules.
    pub profile: Profile,
    /// The right answers.
    pub written: WrittenAnswers,
    /// The others that were asked for.
    pub read_off: Vec<(Part, Right)>,
}

/// Hears the value of each of the root's children.
#[derive(Default)]
struct RootValues {
    latest: Option<NodeId>,
    values: Vec<f64>,
}

impl Observer<AnyGame> for RootValues {
    fn generated(&mut self, node: &Generated<'_, AnyGame>) {
        if node.depth == 1 {
            self.latest = Some(node.id);
        }
    }

    fn valued(&mut self, node: NodeId, value: f64, _: Bound, _: arad_search::Source) {
        self.values.extend(self.latest.take_if(|latest| *latest == node).map(|_| value));
    }
}

impl Loaded {
    pub fn of(statement: Statement) -> Result<Self> {
        let problem = load::subject(&statement.context(&statement, MOST_NODES))?;
        Ok(Self { statement, problem, audit: OnceLock::new() })
    }

    pub fn context(&self) -> Context<'_> {
        self.statement.context(&self.statement, MOST_NODES)
    }

    fn context_for_checking(&self) -> Context<'_> {
        self.statement.context(&self.statement, MOST_NODES_CHECKED)
    }

    pub fn shape(&self) -> Result<Shape<'_>> {
        let problem = &self.problem;
        Ok(match problem.picture() {
            _ if problem.require(Needs::Constraints, "").is_ok() => Shape::Constraints,
            Picture::Graph(route) => Shape::Graph(route),
            Picture::Tree if problem.game()?.has_two_players() => {
                Shape::Tree((**problem.game()?.start().game::<GameTree>()).clone())
            }
            _ => Shape::Other,
        })
    }

    /// The searcher that `spec` describes, and the game that it searches.
    pub fn search(&self, spec: &Spec) -> Result<(Arc<AnyGame>, BoxedSearcher)> {
        let context = self.context();
        let game = self.problem.game_for(spec, &context)?;
        Ok((game, self.problem.searcher(spec, Settings::read(&context.options), &context)?))
    }

    pub fn mark(&self, spec: &Spec, answers: Vec<(Part, &str)>) -> Result<Marking> {
        judge::mark(&self.problem, spec, answers, &self.context_for_checking())
    }

    /// Shows `visit` the right answers for these `parts`, and then those of each common mistake
    /// that comes to an end, until it returns false. Some searchers have no classic mistakes, and
    /// show nothing.
    pub fn each_answer(
        &self,
        spec: &Spec,
        parts: &[Part],
        mut visit: impl FnMut(Option<ClassicMistake>, WrittenAnswers) -> bool,
    ) -> Result<()> {
        if spec.kind.is_local() {
            return Ok(());
        }
        let (game, searcher) = self.search(spec)?;
        let blanks = parts.iter().map(|&part| (part, "")).collect();
        let attempt = judge::attempt(&self.problem, &game, spec, blanks)?;
        attempt.each_answer(&game, &*searcher, |mistake, written| {
            written.is_none_or(|written| visit(mistake, written))
        });
        Ok(())
    }

    /// The right answers for these `parts`.
    pub fn solve(&self, spec: &Spec, parts: &[Part]) -> Result<Solved> {
        let of_climb = judge::with_climb(&self.problem, spec, &self.context(), |climb| {
            let written = climb.answers();
            let rows = Right::Text(format!("node: {}", written.path.join("; node: ")));
            Ok(Solved { profile: climb.profile, written, read_off: vec![(Part::Working, rows)] })
        })?;
        if let Some(solved) = of_climb {
            return Ok(solved);
        }
        let (game, searcher) = self.search(spec)?;
        let recording = Recording::of(&*searcher, self.context().run(&*game), MOST_NODES as usize)?;
        if recording.summary.is_out_of_budget() {
            refuse!(
                "{} generates more than 20,000 nodes on this problem, which is too many for homework",
                spec.kind.name
            );
        }
        let mut written = WrittenAnswers::default();
        if parts.iter().any(|part| matches!(part, Part::Pruned | Part::Domains)) {
            self.each_answer(spec, parts, |mistake, right| {
                if mistake.is_none() {
                    written = right;
                }
                false
            })?;
        }
        if parts.contains(&Part::Pruned)
            && written.order.is_empty()
            && spec.kind.needs == Needs::TwoPlayers
        {
            written.pruned = pruned::values(self, spec)?;
        }
        written.order = recording.order().into_iter().map(String::from).collect();
        match recording.summary.report.found() {
            Some(Answer::Decision(decision)) => {
                written.order = recording.leaves().into_iter().map(number).collect();
                written.number = Some(number(decision.value_if_level));
            }
            Some(Answer::Path(path)) if spec.kind.needs != Needs::Constraints => {
                (written.path, written.number) = (path.states.clone(), Some(number(path.cost)));
            }
            _ => {}
        }
        let read_off = |&part: &Part| Some((part, keys::read_off(&recording, part)?));
        let read_off = parts.iter().filter_map(read_off).collect();
        Ok(Solved { profile: recording.summary.profile, written, read_off })
    }

    /// Alpha-beta knows only bounds on the moves that it refutes, so each is valued by a full search.
    pub fn first_moves(&self, spec: &Spec) -> Result<FirstMoves> {
        self.problem.require(Needs::Players, "the best move")?;
        let game = self.problem.game()?;
        let is_for_two = spec.kind.needs != Needs::ManyPlayers;
        let full = if is_for_two && *spec.kind != expectimax::KIND {
            &Spec { kind: &expectimax::KIND, switches: Vec::new(), ..spec.clone() }
        } else {
            spec
        };
        let (_, searcher) = self.search(full)?;
        let mut heard = RootValues::default();
        let run = Run::new(game).budget(self.context_for_checking().budget);
        searcher.search_with(run.observer(&mut heard))?.into_answer()?;
        // Max^n gives each node the payoff of whoever moves first.
        let mover = if is_for_two { game.first_player() } else { Player::Max };
        let (start, sign) = (game.start(), mover.wins());
        if heard.values.is_empty() || mover == Player::Chance {
            refuse!("no player has a move at the start, so none is best");
        }
        let is_tree = matches!(self.problem.picture(), Picture::Tree);
        let named = |((mv, value), place): ((_, f64), usize)| {
            let mut names =
                vec![game.move_label(&start, &mv), game.label(&game.apply(&start, &mv))];
            names.extend(is_tree.then(|| place.to_string()));
            FirstMove { names, worth: sign * value + 0.0 }
        };
        Ok(FirstMoves(game.moves(&start).zip(heard.values).zip(1..).map(named).collect()))
    }

    /// Tests the heuristic that the `informed` searcher names, or else the problem's own. A question
    /// is about one heuristic, so the first result is kept.
    pub fn audit(&self, informed: Option<&Spec>) -> Result<&Audit> {
        if let Some(audit) = self.audit.get() {
            return Ok(audit);
        }
        let mut context = self.context_for_checking();
        if let Some(Guidance::Named(name)) = informed.and_then(|spec| spec.guidance.as_ref()) {
            context.options = context.options.with(&HEURISTIC, name)?;
        }
        let audit = self.problem.space()?.audit(&context)?;
        Ok(self.audit.get_or_init(|| audit))
    }
}
