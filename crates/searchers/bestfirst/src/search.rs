use arad_game::Game;
use arad_search::{
    Choices, Explored, FrontierOrder, GoalTest, Observer, Outcome, PathOf, PriorityQueue, Run,
    Score, Tree, pseudocode,
};

pseudocode! {
    pub const BEST_FIRST = [
        "BEST-FIRST(f):",
        "    if the start is a goal: return it" => Goal | Prepare if Generation,
        "    frontier ← a priority queue, ordered by f, that holds the start" => Start,
        "    while the frontier is not empty:" => Visit,
        "        node ← the one with the lowest f" => Take | Visit,
        "        if node is a repeat, or a cheaper path has outdated it: skip it" => Skip | Visit,
        "        if node is a goal: return it" => Goal | Visit if Removal,
        "        for each child of node:" => Expand,
        "            if child's state is in reached, and this path is no better: skip it" => Child | SkipChild,
        "            if child is a goal: return it" => GoalChild | Child if Generation,
        "            add child to reached and to the frontier" => Child,
        "    return failure",
    ];
}

/// The best-first loop. `score` judges a node from its path cost g and its state.
#[inline(always)]
pub fn best_first<G: Game, O: Observer<G>>(
    run: &mut Run<'_, G, O>,
    choices: Choices,
    score: impl Fn(f64, &G::State) -> Score,
) -> Explored<PathOf<G>> {
    let game = run.game();
    let tests_early = choices.goal_test == GoalTest::Generation;
    let mut tree = Tree::following(run, choices, FrontierOrder::Priority(choices.ties));
    let mut frontier = PriorityQueue::new(choices.ties);

    let root = tree.root(run)?;
    if tests_early && game.is_goal(tree.state(root)) {
        return tree.found_early(run, root);
    }
    frontier.push(root, tree.rank(run, root, score(0.0, tree.state(root)))?);
    while let Some(entry) = frontier.pop() {
        let Some(node) = tree.take(run, entry)? else { continue };
        if !tests_early && game.is_goal(&node.state) {
            return tree.found(run, &node);
        }
        for mv in tree.expand(run, &node)? {
            let Some(child) = tree.child(run, &node, mv)? else { continue };
            if tests_early && game.is_goal(tree.state(child)) {
                return tree.found_early(run, child);
            }
            let score = score(tree.cost(child), tree.state(child));
            frontier.push(child, tree.rank(run, child, score)?);
        }
    }
    Ok(Outcome::Exhausted)
}
