//! Where each student's problem comes from: the lecturer's own, a variant of it, or a random one.

use std::sync::Arc;

use arad_game::Game;
use arad_registry::failure::{Result, refuse};
use arad_search::Dice;

use super::loaded::Shape;
use super::posed::PosedSearch;
use super::task::{Merit, Task};
use super::variants::{self, Vary};
use super::varied_constraints::Declared;
use crate::question::{Draw, Posed, Right, Template};

/// A student's problem is the best of this many.
const TRIES: usize = 30;
/// A larger graph cannot be searched by hand, and is slow to vary.
const MOST_NODES_VARIED: usize = 60;

/// The [`Template::name`] of any question that has no guarantees of its kind.
const OWN: &str = "own";

fn template(task: Arc<Task>, draw: Draw) -> Template {
    Template {
        name: OWN,
        title: task.title(),
        asks: task.asks(),
        draw,
        pose: Box::new(move |text| Ok(Box::new(PosedSearch::new(&task, text)?))),
    }
}

fn require_allowed(changes: &[Vary], allowed: &[Vary]) -> Result<()> {
    if let Some(change) = changes.iter().find(|change| !allowed.contains(change)) {
        let allowed: Vec<&str> = allowed.iter().map(|one| one.name()).collect();
        refuse!("this problem cannot vary in its {change}; it can in: {}", allowed.join(", "));
    }
    Ok(())
}

/// Refuses a question unless every right answer to this `sample` can be found, and earns full marks.
fn require_markable(task: &Arc<Task>, sample: &str) -> Result<()> {
    let posed = PosedSearch::new(task, sample)?;
    let key: Vec<String> = posed.answers().iter().map(Right::written).collect();
    let marks = posed.mark(&key.iter().map(|answer| Some(&**answer)).collect::<Vec<_>>())?;
    if let Some((ask, mark)) = task.asks().iter().zip(marks).find(|(_, mark)| mark.slip.is_some()) {
        refuse!(
            "the {} of this problem cannot be marked: {}",
            ask.heading,
            mark.feedback.join(" ")
        );
    }
    Ok(())
}

impl Task {
    /// Every student gets the lecturer's problem as it is.
    pub fn fixed(self) -> Result<Template> {
        let (text, task) = (self.statement.text().to_owned(), Arc::new(self));
        require_markable(&task, &text)?;
        Ok(template(task, Box::new(move |_| Ok(text.clone()))))
    }

    /// Each student gets the lecturer's problem with these `changes`.
    pub fn varied(mut self, changes: Vec<Vary>) -> Result<Template> {
        let original = self.load(self.statement.text())?;
        if self.statement.files.keys().any(|name| *name != self.statement.subject) {
            refuse!("a variant cannot keep to a second file; put the estimates in the graph's own");
        }
        self.statement.keep_only_options_of_searchers();
        match original.shape()? {
            Shape::Graph(route) if route.graph().petgraph().node_count() > MOST_NODES_VARIED => {
                refuse!("a graph can be varied if it has at most {MOST_NODES_VARIED} nodes")
            }
            Shape::Graph(route) if route.is_traversal() => {
                refuse!("a graph can be varied only if it has a goal")
            }
            Shape::Graph(route) => {
                require_allowed(&changes, &[Vary::Costs, Vary::Names, Vary::Order])?;
                self.statement.keep_in_file("graph.txt");
                let route = route.clone();
                self.best_like(route.graph().to_text(), move |dice| {
                    Some(variants::of_graph(&route, &changes, dice)?.graph().to_text())
                })
            }
            Shape::Tree(tree) => {
                require_allowed(&changes, &[Vary::Leaves, Vary::Order])?;
                self.statement.files.clear();
                let [leaves, order] = [Vary::Leaves, Vary::Order].map(|one| changes.contains(&one));
                self.best_like(format!("tree:{}", tree.in_full()), move |dice| {
                    Some(format!("tree:{}", tree.clone().shuffled(leaves, order, dice).in_full()))
                })
            }
            Shape::Constraints => {
                require_allowed(&changes, &[Vary::Order])?;
                let declared;
                (declared, self.statement) = Declared::of(&original)?;
                self.best_like(declared.text(), move |dice| Some(declared.shuffled(dice)))
            }
            Shape::Other => refuse!(
                "only a graph to search, a game tree for two or a constraint problem can be varied"
            ),
        }
    }

    /// Each student gets the best of several problems from `candidate`.
    pub fn random(
        self,
        candidate: impl Fn(&mut Dice) -> Option<String> + Send + Sync + 'static,
    ) -> Result<Template> {
        let dice = &mut Dice::new(0);
        let mut samples: Vec<String> = (0..TRIES).filter_map(|_| candidate(dice)).collect();
        samples.sort_by_cached_key(|text| self.merit_of(text).map_or(0, |merit| merit.length));
        // A short search shows little, so everyone gets one that is longer than most.
        self.best_like(samples.swap_remove(samples.len() * 2 / 3), candidate)
    }

    /// Each student gets a problem from `draw`, which sees to it that the problem is fit to be set.
    pub fn guaranteed(self, name: &'static str, title: &str, draw: Draw) -> Template {
        Template { name, title: title.into(), ..template(Arc::new(self), draw) }
    }

    fn merit_of(&self, text: &str) -> Result<Merit> {
        self.merit(&self.load(text)?)
    }

    /// Draws the `candidate` that is as much work as the `model`, to within a fifth, and then hides
    /// the fewest mistakes. If no candidate can be solved, it is the model itself.
    fn best_like(
        self,
        model: String,
        candidate: impl Fn(&mut Dice) -> Option<String> + Send + Sync + 'static,
    ) -> Result<Template> {
        let (length, task) = (self.merit_of(&model)?.length, Arc::new(self));
        require_markable(&task, &model)?;
        let shared = task.clone();
        let draw = move |dice: &mut Dice| {
            let mut best = ((usize::MAX, 0), model.clone());
            for text in (0..TRIES).filter_map(|_| candidate(dice)) {
                let Ok(merit) = task.merit_of(&text) else { continue };
                let faults =
                    (merit.length.abs_diff(length).saturating_sub(length / 5), merit.hidden.len());
                if faults == (0, 0) {
                    return Ok(text);
                } else if faults < best.0 {
                    best = (faults, text);
                }
            }
            Ok(best.1)
        };
        Ok(template(shared, Box::new(draw)))
    }
}
