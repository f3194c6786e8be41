use arad_game::Game;
use arad_search::{
    Choices, Explored, FrontierOrder, GoalTest, Observer, Outcome, PathOf, Run, Tree, pseudocode,
};

use crate::stack::Stack;

pseudocode! {
    pub const DEPTH_FIRST = [
        "if the start is a goal: return it" => Goal | Prepare if Generation,
        "frontier ← a stack that holds the start" => Start,
        "while the frontier is not empty:" => Visit,
        "    node ← the top of the frontier" => Take | Visit,
        "    if node's state was expanded before: skip it" => Skip,
        "    if node is a goal: return it" => Goal | Visit if Removal,
        "    for each child of node:" => Expand,
        "        if child is a goal: return it" => GoalChild | Child if Generation,
        "        push child, so that the one to try first ends on top" => Child,
        "return failure",
    ];
}

pub(crate) fn depth_first<G: Game, O: Observer<G>>(
    run: &mut Run<'_, G, O>,
    choices: Choices,
) -> Explored<PathOf<G>> {
    let game = run.game();
    let tests_early = choices.goal_test == GoalTest::Generation;
    let mut tree = Tree::without_costs(run, choices, FrontierOrder::Stack(choices.first_child));

    let root = tree.root(run)?;
    if tests_early && game.is_goal(tree.state(root)) {
        return tree.found_early(run, root);
    }
    let mut frontier = Stack::of(root, choices.first_child);
    while let Some(entry) = frontier.pop() {
        let Some(node) = tree.take(run, entry)? else { continue };
        if !tests_early && game.is_goal(&node.state) {
            return tree.found(run, &node);
        }
        tree.forget_finished(run, entry);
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
