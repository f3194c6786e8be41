//! What a followed working says of the classic mistakes.

use arad_search::{GoalTest, Repeats};

use super::claim::Claim;
use super::follow::Follower;
use super::reading::Step;
use super::rulebook::{Next, Rulebook};
use crate::hand_trace::judge::Rule;
use crate::mistakes::{Cause, ClassicMistake};

/// How many of the nodes that are named have a number beside them.
pub(super) fn numbered(steps: &[Step]) -> usize {
    let listed = steps.iter().flat_map(|step| &step.frontier).flat_map(|listed| &listed.nodes);
    let nodes = listed.chain(steps.iter().map(|step| &step.taken));
    nodes.filter(|node| !node.numbers.is_empty()).count()
}

/// The mistake whose sum gives every wrong number, if there is one.
pub(super) fn shown(follower: &Follower<'_>) -> Option<Cause> {
    let first = follower.mistakes_in_numbers.first()?.as_ref()?;
    let is_the_same =
        |other: &Option<Cause>| other.as_ref().is_some_and(|other| other.mistake == first.mistake);
    follower.mistakes_in_numbers.iter().all(is_the_same).then(|| first.clone())
}

/// The mistake that its one change of rules is known as.
pub(super) fn suggested(follower: &Follower<'_>, asked: &Rulebook) -> Option<Cause> {
    let followed = follower.frontier.rules;
    let is_only = |differs: bool| differs && followed.differences(asked).len() == 1;
    let marks_on_push = asked.next == Next::Newest && followed.repeats == Repeats::Reached;
    let known_as = [
        (
            follower.frontier.has_declined_to_reopen && asked.repeats == Repeats::Cheaper,
            "never-reopens",
        ),
        (
            is_only(
                asked.goal_test == GoalTest::Generation && followed.goal_test == GoalTest::Removal,
            ),
            "late-goal-test",
        ),
        (
            is_only(followed.repeats.remembers_states() && !asked.repeats.remembers_states()),
            "drops-repeats",
        ),
        (is_only(marks_on_push && asked.repeats != Repeats::Reached), "marks-on-push"),
    ];
    let (_, name) = known_as.into_iter().find(|&(holds, _)| holds && follower.slips.is_empty())?;
    ClassicMistake::named(name).map(Cause::guess)
}

/// Going on past the goal is the cause only where nothing else is wrong.
pub(super) fn past_the_goal(follower: &Follower<'_>) -> Option<Cause> {
    let has_gone_on =
        matches!(follower.slips[..], [(_, Claim::WentOn { is_tested_early: false, .. })]);
    ClassicMistake::named("goes-past-goal").filter(|_| has_gone_on).map(Cause::guess)
}

/// The mistakes that may give the same order, but that the working shows were not made.
pub(super) fn ruled_out(
    follower: &Follower<'_>,
    steps: &[Step],
    is_a_table: bool,
) -> Vec<&'static str> {
    let order = &follower.order;
    let has_frontiers = steps.iter().any(|step| step.frontier.is_some());
    let breaks = |rule| follower.slips.iter().any(|(_, claim)| claim.rule() == rule);
    // Whatever else is wrong in a table, it shows whether each node was taken in its turn.
    let chooses_rightly = has_frontiers && !breaks(Rule::Choice);
    let reasons: [(bool, &[&str]); 6] = [
        (is_a_table, &["lists-generated", "gives-path"]),
        (
            numbered(steps) > 1 && follower.mistakes_in_numbers.is_empty(),
            &["last-edge-only", "sums-estimates"],
        ),
        (
            chooses_rightly,
            &["follows-last-node", "wrong-frontier", "highest-first", "ignores-g", "ignores-h"],
        ),
        (chooses_rightly && !breaks(Rule::Stop), &["early-goal-test"]),
        // With numbers in its frontiers, a table shows these or does not have them.
        (has_frontiers && numbered(steps) > 1, &["last-edge-only", "sums-estimates"]),
        ((1..order.len()).all(|place| !order[..place].contains(&order[place])), &["expands-again"]),
    ];
    reasons.iter().filter(|(holds, _)| *holds).flat_map(|(_, names)| *names).copied().collect()
}
