use arad_game::Game;
use arad_search::{
    Choices, Explored, FrontierOrder, GoalTest, Observer, Outcome, PathOf, Queue, Run, Tree,
    pseudocode,
};

pseudocode! {
    pub const BREADTH_FIRST = [
        "if the start is a goal: return it" => Goal | Prepare if Generation,
        "frontier ← a queue that holds the start" => Start,
        "while the frontier is not empty:" => Visit,
        "    node ← the oldest in the frontier" => Take | Skip | Visit,
        "    if node is a goal: return it" => Goal | Visit if Removal,
        "    for each child of node:" => Expand,
        "        if child's state is in reached: skip it" => Child | SkipChild,
        "        if child is a goal: return it" => GoalChild | Child if Generation,
        "        add child to reached and to the frontier" => Child,
        "return failure",
    ];
}

pub(crate) fn breadth_first<G: Game, O: Observer<G>>(
    run: &mut Run<'_, G, O>,
    choices: Choices,
) -> Explored<PathOf<G>> {
    let game = run.game();
    let tests_early = choices.goal_test == GoalTest::Generation;
    let mut tree = Tree::without_costs(run, choices, FrontierOrder::Queue);

    let root = tree.root(run)?;
    if tests_early && game.is_goal(tree.state(root)) {
        return tree.found_early(run, root);
    }
    let mut frontier = Queue::of(root);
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
            frontier.push(child);
        }
    }
    Ok(Outcome::Exhausted)
}
