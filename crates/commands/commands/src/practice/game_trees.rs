//! Questions on a game-tree search: which α and β a node is handed, whether it cuts, and what it returns.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};

use arad_check::StepAsked;
use arad_draw::SearchPicture;
use arad_game::Player;
use arad_record::{Event, Step};
use arad_search::NodeId;
use arad_text::number;

use super::question::StepQuestion;

const MOST_CHOICES: usize = 12;

const OPEN: (f64, f64) = (f64::NEG_INFINITY, f64::INFINITY);

pub(super) fn window((alpha, beta): (f64, f64)) -> String {
    format!("α = {}, β = {}", number(alpha), number(beta))
}

pub(super) fn cut(is_cut: bool) -> String {
    if is_cut { "Cut" } else { "Go on" }.into()
}

/// A node that the search has come back to.
struct Return<'a> {
    time: usize,
    step: &'a Step,
    player: Player,
    /// What its children have returned so far.
    children: &'a [f64],
    /// How many leaves the whole search has evaluated.
    leaves: usize,
}

pub(super) fn questions(steps: &[Step], picture: &SearchPicture) -> Vec<StepQuestion> {
    let profile = &picture.recording().summary.profile;
    let is_fail_hard = profile.has(arad_search::Improvement::FailHard);
    // An improvement may hand down a window of its own, which cannot be read off the picture.
    let hands_down_plainly = profile.additions.len() == usize::from(is_fail_hard);
    let mut entries: HashMap<NodeId, &Step> = HashMap::new();
    let mut parents: HashMap<NodeId, NodeId> = HashMap::new();
    let mut returned: HashMap<NodeId, Vec<f64>> = HashMap::new();
    let mut leaves = 0;
    let mut questions = Vec::new();
    for (time, step) in steps.iter().enumerate() {
        let (mut value, mut is_cut) = (None, false);
        for (id, event) in &step.events {
            match *event {
                Event::Generated { parent: Some(parent), .. } => {
                    parents.insert(*id, parent);
                }
                Event::Pruned(_) => is_cut = !picture.cuts_nothing(time),
                Event::Valued(found, ..) => {
                    value = Some(found);
                    if let Some(&parent) = parents.get(id) {
                        returned.entry(parent).or_default().push(found);
                    }
                }
                _ => {}
            }
        }
        if !entries.contains_key(&step.node.id) {
            let parent = parents.get(&step.node.id).and_then(|parent| entries.get(parent));
            if let Some(parent) = parent.filter(|_| hands_down_plainly && step.leaf().is_none()) {
                questions.extend(ask_window(time, step, parent, leaves));
            }
            entries.insert(step.node.id, step);
        }
        leaves += usize::from(step.leaf().is_some());
        // Max^n, which writes notes, returns a tuple that no one number can answer for.
        let children = returned.get(&step.node.id).filter(|_| step.note().is_none());
        let Some((children, player)) = children.zip(step.player) else { continue };
        let node = Return { time, step, player, children, leaves };
        questions.extend(match value {
            Some(value) if !is_cut => node.ask_value(value, is_fail_hard),
            _ => node.ask_cut(is_cut),
        });
    }
    questions
}

/// `entry` is the step that enters a node, and `parent` the one that entered its parent. None while
/// there is no bound to hand down.
fn ask_window(time: usize, entry: &Step, parent: &Step, leaves: usize) -> Option<StepQuestion> {
    let (handed, above) = (entry.window.filter(|&handed| handed != OPEN)?, parent.window?);
    let (alpha, beta) = handed;
    let change = match parent.player? {
        _ if handed == above => {
            "None of its children has bettered that, so both go down as they are".into()
        }
        Player::Max => format!(
            "It is MAX's, and a child has returned {}, which is its α now. β goes down as it is",
            number(alpha)
        ),
        _ => format!(
            "It is MIN's, and a child has returned {}, which is its β now. α goes down as it is",
            number(beta)
        ),
    };
    let near_misses = [handed, above, OPEN, (alpha, OPEN.1), (OPEN.0, beta)];
    let as_the_other_bound =
        [(OPEN.0, alpha), (beta, OPEN.1)].into_iter().filter(|(low, high)| low < high);
    let choices: BTreeSet<String> =
        near_misses.into_iter().chain(as_the_other_bound).map(window).collect();
    let prompt =
        format!("The search enters the ringed {} node. Which α and β is it handed?", entry.player?);
    Some(StepQuestion {
        ringed: Some(time),
        choices: choices.into_iter().collect(),
        reason: format!("Its parent was handed {}. {change}.", window(above)),
        asked: Some(StepAsked::Window { leaves, depth: entry.frontier_len - 1 }),
        ..StepQuestion::new(time - 1, prompt, window(handed))
    })
}

impl Return<'_> {
    fn ask(&self, prompt: String, answer: String, asked: StepAsked) -> StepQuestion {
        StepQuestion {
            ringed: Some(self.time),
            asked: Some(asked),
            ..StepQuestion::new(self.time - 1, prompt, answer)
        }
    }

    fn depth(&self) -> usize {
        self.step.frontier_len - 1
    }

    /// The value that its player would choose among its children so far.
    fn best(&self) -> Option<f64> {
        let pick = if self.player == Player::Max { f64::max } else { f64::min };
        self.children.iter().copied().reduce(pick)
    }

    /// None where an improvement, such as a table, gives a value that cannot be read off the picture.
    fn ask_value(&self, value: f64, is_fail_hard: bool) -> Option<StepQuestion> {
        let player = self.player;
        let listed: Vec<String> = self.children.iter().copied().map(number).collect();
        let listed = listed.join(", ");
        let mut values: Vec<f64> = self.children.iter().copied().take(MOST_CHOICES).collect();
        let reason = if player == Player::Chance {
            values.push(self.children.iter().sum::<f64>() / self.children.len() as f64);
            format!("Its children return {listed}. Weigh each by its probability, and add them up.")
        } else {
            let most = if player == Player::Max { "greatest" } else { "least" };
            let rule = format!("Its children return {listed}, and {player} takes the {most}");
            match self.best()? {
                best if best == value => format!("{rule}."),
                best if is_fail_hard => format!(
                    "{rule}, {}. But that lies outside the window from α to β, and a fail-hard \
                     search returns the nearer end of the window instead, which is {}.",
                    number(best),
                    number(value)
                ),
                _ => return None,
            }
        };
        values.push(value);
        values.sort_by(f64::total_cmp);
        let mut choices: Vec<String> = values.into_iter().map(number).collect();
        choices.dedup();
        let has_a_choice = choices.len() > 1;
        let prompt = format!("What value does the ringed {player} node return?");
        let asked = StepAsked::Value { leaves: self.leaves, depth: self.depth() };
        let recap = format!("{player} returns {}", number(value));
        has_a_choice.then(|| StepQuestion {
            choices,
            recap,
            reason,
            ..self.ask(prompt, number(value), asked)
        })
    }

    /// None without α and β, and where an improvement cuts for a reason of its own.
    fn ask_cut(&self, is_cut: bool) -> Option<StepQuestion> {
        let (alpha, beta) = self.step.window?;
        let (player, best) = (self.player, self.best()?);
        let (worth, sign, bound, beyond) = match player {
            Player::Max => ("at least", "β", beta, Ordering::Greater),
            _ => ("at most", "α", alpha, Ordering::Less),
        };
        let rival = player.opponent();
        let verdict = match (best.partial_cmp(&bound)?, is_cut) {
            (Ordering::Equal, true) => "They are equal, and under these rules that cuts".into(),
            (Ordering::Equal, false) => {
                "They are equal, and under these rules that does not cut".into()
            }
            (side, true) if side == beyond => {
                format!("So {rival} will never come this way, and the other children cannot matter")
            }
            (side, false) if side != beyond => {
                format!("So {rival} might still come this way, and the other children matter")
            }
            _ => return None,
        };
        let elsewhere = if bound.is_finite() {
            format!("{rival} can get {sign} = {} elsewhere", number(bound))
        } else {
            format!("{rival} has no other choice yet: {sign} = {}", number(bound))
        };
        let reason =
            format!("The node is worth {worth} {}, and {elsewhere}. {verdict}.", number(best));
        let latest = number(*self.children.last()?);
        let prompt = format!(
            "A child of the ringed {player} node has returned {latest}. Are its other children cut?"
        );
        let recap = format!("{player} {} after {latest}", if is_cut { "cuts" } else { "goes on" });
        let asked = StepAsked::Cut { leaves: self.leaves, depth: self.depth() };
        Some(StepQuestion {
            choices: vec![cut(true), cut(false)],
            reason,
            recap,
            ..self.ask(prompt, cut(is_cut), asked)
        })
    }
}
