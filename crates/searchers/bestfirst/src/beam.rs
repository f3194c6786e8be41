use arad_game::{Game, GameHeuristic, Heuristic};
use arad_search::{
    Algorithm, Explored, Family, FrontierOrder, Observer, Outcome, PathOf, PriorityQueue, Profile,
    Rules, Run, Score, SearchError, Searcher, Tree, pseudocode,
};

pseudocode! {
    pub const PATH_BEAM = [
        "beam ← the start alone" => Start,
        "while the beam is not empty:" => Loop,
        "    for each node in the beam, lowest h first:" => Take | Visit,
        "        if node is a repeat: skip it" => Skip | Visit,
        "        if node is a goal: return it" => Goal | Visit,
        "        add each child of node to the next level" => Expand,
        "    beam ← the k nodes of the next level that have the lowest h" => EndLevel,
        "return failure",
    ];
}

impl<G: Game, H: Heuristic<G>> Searcher<G> for PathBeam<H> {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        if self.width == 0 {
            return Err(SearchError::Unsupported("a beam's width must be at least 1".into()).into());
        }
        let game = run.game();
        let choices = self.rules.choices(Family::Beam);
        let mut tree = Tree::following(run, choices, FrontierOrder::Levels(choices.ties));
        let rank = |run: &mut Run<'_, G, O>, tree: &Tree<G>, entry| {
            let h = self.heuristic.estimate(game, tree.state(entry));
            tree.rank(run, entry, Score::new(tree.cost(entry), Some(h), h))
        };

        let root = tree.root(run)?;
        rank(run, &tree, root)?;
        let mut beam = vec![root];
        let mut failure = Outcome::Exhausted;
        while !beam.is_empty() {
            let mut next_level = PriorityQueue::new(choices.ties);
            for entry in beam {
                let Some(node) = tree.take(run, entry)? else { continue };
                if game.is_goal(&node.state) {
                    return tree.found(run, &node);
                }
                for mv in tree.expand(run, &node)? {
                    let Some(child) = tree.child(run, &node, mv)? else { continue };
                    next_level.push(child, rank(run, &tree, child)?);
                }
            }
            beam = std::iter::from_fn(|| next_level.pop()).take(self.width).collect();
            while let Some(entry) = next_level.pop() {
                tree.discard(run, entry);
                // A solution may lie beyond a node that was let go.
                failure = Outcome::Cutoff;
            }
        }
        Ok(failure)
    }

    fn profile(&self) -> Profile {
        Profile::of(Algorithm::PathBeam)
            .pseudocode(PATH_BEAM)
            .guided_by(self.heuristic.name())
            .of_width(self.width)
            .choices(&self.rules.choices(Family::Beam))
            .properties("no", "no", "O(k·b·m)", "O(k·b·m)")
    }
}

/// Beam search for a path: level by level, keeping only the k children of lowest h. It may miss
/// every solution, and then ends in a cutoff.
///
/// Its pseudocode is [`PATH_BEAM`].
///
/// ```
/// # use {arad_bestfirst::PathBeam, arad_graphs::romania, arad_search::Searcher};
/// assert_eq!(PathBeam::new(2).search(&romania().route()?)?.into_answer()?.cost, 450.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PathBeam<H = GameHeuristic> {
    width: usize,
    rules: Rules,
    heuristic: H,
}

impl PathBeam {
    /// Keeps `width` nodes of each level, by the game's own heuristic. By the standard convention,
    /// it drops a child that is its own ancestor.
    pub fn new(width: usize) -> Self {
        Self { width, rules: Rules::default(), heuristic: GameHeuristic }
    }
}

impl<H> PathBeam<H> {
    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Uses this heuristic in place of the game's.
    pub fn heuristic<Other>(self, heuristic: Other) -> PathBeam<Other> {
        PathBeam { width: self.width, rules: self.rules, heuristic }
    }
}
