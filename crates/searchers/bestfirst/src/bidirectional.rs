use arad_game::Reversible;
use arad_search::{
    Algorithm, Entry, Explored, Family, FrontierOrder, Observer, Outcome, PathOf, PriorityQueue,
    Profile, Rules, Run, Score, Searcher, Stop, Tree, pseudocode,
};

use crate::properties::COMPLETE;

pseudocode! {
    pub const BIDIRECTIONAL = [
        "keep one frontier from the start, and one from the goals" => Start,
        "while their two lowest costs add up to less than the best meeting so far:" => Visit,
        "    node ← the cheaper of those two" => Take | Visit,
        "    if a cheaper path has outdated node: skip it" => Skip | Visit,
        "    for each child of node, or each predecessor on the goals' side:" => Expand,
        "        add it to node's frontier, unless that side has reached it at no greater cost" => Child | SkipChild,
        "        if the other side has reached it too: that is a meeting" => Child,
        "return the path through the best meeting, or failure" => Goal | GoalChild,
    ];
}

impl<G: Reversible> Searcher<G> for Bidirectional {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        let game = run.game();
        let mut best = None;
        let mut forward = Half::new(run);
        let mut backward = Half::new(run);
        let root = forward.tree.root(run)?;
        forward.queue(run, Some(root), &backward, &mut best)?;
        for goal in game.goals() {
            let root = backward.tree.root_at(run, goal)?;
            backward.queue(run, Some(root), &forward, &mut best)?;
        }

        while let (Some(ahead), Some(behind)) = (forward.least_cost(), backward.least_cost()) {
            if best.as_ref().is_some_and(|&(least, _)| game.add_costs(ahead, behind) >= least) {
                break;
            }
            let half = if ahead <= behind { &mut forward } else { &mut backward };
            let Some(entry) = half.frontier.pop() else { break };
            let Some(node) = half.tree.take(run, entry)? else { continue };
            if ahead <= behind {
                for mv in forward.tree.expand(run, &node)? {
                    let child = forward.tree.child(run, &node, mv)?;
                    forward.queue(run, child, &backward, &mut best)?;
                }
            } else {
                for link in backward.tree.expand_backwards(run, &node) {
                    let parent = backward.tree.predecessor(run, &node, link)?;
                    backward.queue(run, parent, &forward, &mut best)?;
                }
            }
        }

        let Some((_, meeting)) = best else { return Ok(Outcome::Exhausted) };
        let mut moves = forward.tree.meet_at(run, &meeting);
        moves.extend(backward.tree.meet_at(run, &meeting).into_iter().rev());
        run.path(moves).map(Outcome::Found)
    }

    fn profile(&self) -> Profile {
        let profile = Profile::of(Algorithm::Bidirectional)
            .pseudocode(BIDIRECTIONAL)
            .setting("uniform-cost from both ends");
        profile.properties(COMPLETE, "yes", "O(b^(d/2))", "O(b^(d/2))")
    }
}

/// The search from one end.
struct Half<G: Reversible> {
    tree: Tree<G>,
    frontier: PriorityQueue,
}

/// The cheapest meeting so far: its cost, and where.
type Meeting<S> = Option<(f64, S)>;

impl<G: Reversible> Half<G> {
    fn new<O: Observer<G>>(run: &mut Run<'_, G, O>) -> Self {
        let choices = Rules::default().choices(Family::BestFirst);
        let tree = Tree::following(run, choices, FrontierOrder::Priority(choices.ties));
        Self { tree, frontier: PriorityQueue::new(choices.ties) }
    }

    fn least_cost(&mut self) -> Option<f64> {
        self.frontier.peek().map(|entry| self.tree.cost(entry))
    }

    /// Queues a new entry, and notes whether it meets the `other` half more cheaply.
    fn queue<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        entry: Option<Entry>,
        other: &Self,
        best: &mut Meeting<G::State>,
    ) -> Result<(), Stop> {
        let Some(entry) = entry else { return Ok(()) };
        let game = run.game();
        let g = self.tree.cost(entry);
        let state = self.tree.state(entry);
        self.frontier.push(entry, self.tree.rank(run, entry, Score::new(g, None, g))?);
        let Some(rest) = other.tree.cost_to(game, state) else { return Ok(()) };
        let total = game.add_costs(g, rest);
        if best.as_ref().is_none_or(|&(least, _)| total < least) {
            *best = Some((total, state.clone()));
        }
        Ok(())
    }
}

/// Uniform-cost search from the start and from the goals at once. It finds a cheapest path.
///
/// Its pseudocode is [`BIDIRECTIONAL`].
///
/// Each side has its own `reached` test, inside [`Tree::child`] and [`Tree::predecessor`].
///
/// It does not stop when the two first meet, but when no cheaper meeting is possible. That
/// argument needs the standard rules, so it takes no others.
///
/// ```
/// # use {arad_bestfirst::Bidirectional, arad_graphs::romania, arad_search::Searcher};
/// assert_eq!(Bidirectional::new().search(&romania().route()?)?.into_answer()?.cost, 418.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Bidirectional;

impl Bidirectional {
    /// The searcher.
    pub fn new() -> Self {
        Self
    }
}
