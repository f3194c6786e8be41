//! The mistake that a program makes on many graphs, whatever its ties and its order of children.

use arad_game::Game;
use arad_search::{GoalTest, Repeats};

use super::atlas::{Atlas, Map, State};
use super::code::{states, steps};
use super::follow::Follower;
use super::numbers::Lone;
use super::rulebook::{Limit, Next, Rulebook};
use crate::mistakes::PathSearch;

/// What a program expanded on one graph.
struct Order<'a> {
    map: &'a dyn Map,
    states: Vec<State>,
}

/// The name of the mistake that accounts for all of these orders, of which the first went wrong.
pub(crate) fn habit_in<G: Game>(cases: &[(PathSearch<'_, G>, &[String])]) -> Option<&'static str> {
    let asked = Rulebook::of(&cases.first()?.0.profile())?;
    let atlases: Vec<_> = cases.iter().map(|(search, _)| Atlas::of(search)).collect();
    let orders = atlases
        .iter()
        .zip(cases)
        .map(|(map, (_, labels))| Some(Order { map, states: states(map, labels)? }));
    let orders: Vec<Order<'_>> = orders.collect::<Option<_>>()?;
    let sound = asked.variants();
    let first = &orders[0];
    if let Some(&rules) = sound.iter().find(|&&rules| orders.iter().all(|one| one.keeps(rules))) {
        // Every search is right, so what is wrong is the path that is read off from it.
        let never_reopens = first.followed(rules).frontier.has_declined_to_reopen;
        return Some(if never_reopens { "never-reopens" } else { "wrong-parent" });
    }
    let all_keep = |orders: &[Order<'_>], rulebooks: &[Rulebook]| {
        rulebooks.iter().any(|&rules| orders.iter().all(|order| order.keeps(rules)))
    };
    if let Some((name, _)) = unsound(asked).into_iter().find(|(_, all)| all_keep(&orders, all)) {
        return Some(name);
    }
    if asked.limit != Limit::None {
        let is_right = |order: &Order<'_>| sound.iter().any(|&rules| order.keeps(rules));
        let is_else_right = orders.iter().filter(|one| one.meets_no_state_twice()).all(is_right);
        let never_repeats = orders.iter().all(Order::has_no_repeat_in_a_pass);
        return (is_else_right && never_repeats).then_some("visited-set-in-dls");
    }
    let once_each: Vec<_> = orders.iter().map(Order::without_repeats).collect();
    if once_each[0].states != first.states && all_keep(&once_each, &sound) {
        return Some("expands-again");
    }
    (asked.next == Next::Lowest && orders.iter().all(Order::is_a_walk))
        .then_some("follows-last-node")
}

/// Each mistake that is a change of rules, with the rules of those who make it.
fn unsound(asked: Rulebook) -> Vec<(&'static str, Vec<Rulebook>)> {
    let ordered = |next, weights| Rulebook { next, weights, ..asked }.variants();
    let changed =
        |change: fn(Rulebook) -> Rulebook| asked.variants().into_iter().map(change).collect();
    let mut all = Vec::new();
    if asked.limit != Limit::None {
        return all;
    }
    if asked.counts_costs() {
        all.push((
            "early-goal-test",
            changed(|rules| Rulebook { goal_test: GoalTest::Generation, ..rules }),
        ));
        all.push((
            "keeps-dearer-path",
            changed(|rules| Rulebook { repeats: Repeats::Reached, ..rules }),
        ));
    }
    if asked.weights.iter().all(|&weight| weight > 0.0) {
        all.push(("ignores-g", ordered(Next::Lowest, [0.0, 1.0])));
        all.push(("ignores-h", ordered(Next::Lowest, [1.0, 0.0])));
    }
    let plain = [Next::Oldest, Next::Newest].into_iter().filter(|&next| next != asked.next);
    all.push(("wrong-frontier", plain.flat_map(|next| ordered(next, [0.0, 0.0])).collect()));
    all
}

fn firsts(states: &[State]) -> Vec<State> {
    let is_first = |&place: &usize| !states[..place].contains(&states[place]);
    (0..states.len()).filter(is_first).map(|place| states[place]).collect()
}

impl<'a> Order<'a> {
    fn followed(&self, rules: Rulebook) -> Follower<'a> {
        Follower::through(&steps(&self.states), self.map, (rules, Lone::Any), &[])
    }

    fn keeps(&self, rules: Rulebook) -> bool {
        self.followed(rules).slips.is_empty()
    }

    fn without_repeats(&self) -> Self {
        Self { map: self.map, states: firsts(&self.states) }
    }

    fn children(&self, state: State) -> Vec<State> {
        self.map.edges(state).iter().map(|edge| edge.to).collect()
    }

    /// Whether each state is a child of the one before.
    fn is_a_walk(&self) -> bool {
        self.states.windows(2).all(|pair| self.children(pair[0]).contains(&pair[1]))
    }

    /// Each pass begins at the start, which is state 0.
    fn has_no_repeat_in_a_pass(&self) -> bool {
        self.states.split(|&state| state == 0).all(|pass| firsts(pass) == pass)
    }

    /// Whether no set of visited states could have changed it.
    fn meets_no_state_twice(&self) -> bool {
        let children = firsts(&self.states).into_iter().flat_map(|state| self.children(state));
        let met: Vec<State> = children.chain([0]).collect();
        firsts(&met) == met
    }
}
