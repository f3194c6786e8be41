//! A plain search makes slips at random, and notes the facts of each for the judge's claims to match.

use std::rc::Rc;

use arad_boards::GameTree;
use arad_game::Player;
use arad_search::Dice;

use super::claim::Claim;
use super::{follow, read};
use crate::hand_trace::mistake::Part;
use crate::hand_trace::names::Names;
use crate::mistakes::{Pruning, TreeMethod, TreeSearch, TreeWorking, WholeTree};

const ROUNDS: u64 = 150;

#[derive(Clone, Copy, PartialEq)]
enum Slipping {
    Never,
    /// At the test for a cut that has this number.
    AtCut(usize),
    /// At the inner node that returns after so many others.
    AtValue(usize),
}

/// The textbook's alpha-beta, as a student would write it down.
struct Student<'a> {
    tree: &'a WholeTree,
    ties_cut: bool,
    is_right_to_left: bool,
    slipping: Slipping,
    tests: usize,
    leaves: Vec<usize>,
    /// Each inner node as it returns, with its α, β and value.
    rows: Vec<(usize, [f64; 3])>,
    slip: Option<(usize, Claim)>,
    /// The node that is given a wrong value, and the value that it should have.
    wrong_value: Option<(usize, f64)>,
}

impl<'a> Student<'a> {
    fn of(tree: &'a WholeTree, ties_cut: bool, is_right_to_left: bool, slipping: Slipping) -> Self {
        let (leaves, rows) = (Vec::new(), Vec::new());
        let mut student = Self {
            tree,
            ties_cut,
            is_right_to_left,
            slipping,
            tests: 0,
            leaves,
            rows,
            slip: None,
            wrong_value: None,
        };
        student.search(0, f64::NEG_INFINITY, f64::INFINITY);
        student
    }

    fn search(&mut self, node: usize, mut alpha: f64, mut beta: f64) -> f64 {
        if let Some(value) = self.tree.nodes[node].value {
            self.leaves.push(node);
            return value;
        }
        let is_max = self.tree.nodes[node].player == Player::Max;
        let mut children = self.tree.nodes[node].children.clone();
        if self.is_right_to_left {
            children.reverse();
        }
        let mut v = self.search(children[0], alpha, beta);
        for &child in &children[1..] {
            let (bound, excess) = if is_max { (beta, v - beta) } else { (alpha, alpha - v) };
            let is_due = excess > 0.0 || self.ties_cut && excess == 0.0;
            let slips = self.slipping == Slipping::AtCut(self.tests);
            self.tests += 1;
            if slips {
                let missed = Claim::MissedCut { node, child, v, bound };
                let wrong = Claim::WrongCut { node, child, v: Some(v), bound };
                self.slip = Some((self.leaves.len() + 1, if is_due { missed } else { wrong }));
            }
            if is_due != slips {
                break;
            }
            (alpha, beta) = if is_max { (alpha.max(v), beta) } else { (alpha, beta.min(v)) };
            let reply = self.search(child, alpha, beta);
            v = if is_max { v.max(reply) } else { v.min(reply) };
        }
        if self.slipping == Slipping::AtValue(self.rows.len()) {
            self.wrong_value = Some((node, v));
            v += 2.5;
        }
        self.rows.push((node, [alpha, beta, v]));
        v
    }

    fn list(&self, nodes: &[usize], by_value: bool) -> String {
        let item = |&node: &usize| {
            if by_value { self.tree.value(node) } else { self.tree.nodes[node].label.clone() }
        };
        nodes.iter().map(item).collect::<Vec<_>>().join(", ")
    }

    fn pruned(&self) -> Vec<usize> {
        self.tree.leaves(0).into_iter().filter(|leaf| !self.leaves.contains(leaf)).collect()
    }

    fn table(&self) -> String {
        let row = |&(node, [alpha, beta, v]): &(usize, [f64; 3])| {
            format!("{},{alpha},{beta},{v}\n", self.tree.nodes[node].label)
        };
        "node,alpha,beta,value\n".to_owned() + &self.rows.iter().map(row).collect::<String>()
    }

    fn values(&self) -> String {
        let item =
            |&(node, [.., v]): &(usize, [f64; 3])| format!("{}={v}", self.tree.nodes[node].label);
        self.rows.iter().map(item).collect::<Vec<_>>().join(", ")
    }
}

fn random_tree(dice: &mut Dice, depth: usize, count: &mut usize) -> String {
    *count += 1;
    let name = format!("n{count}");
    if depth == 0 {
        return format!("{name}:{}", dice.below(9));
    }
    let children: Vec<String> =
        (0..2 + dice.below(2)).map(|_| random_tree(dice, depth - 1, count)).collect();
    format!("{name}:[{}]", children.join(","))
}

struct Question(TreeSearch, Names);

impl Question {
    fn new(dice: &mut Dice) -> Self {
        let depth = 2 + dice.below(2);
        let game: GameTree = random_tree(dice, depth, &mut 0).parse().unwrap();
        let method = TreeMethod {
            has_open_root: false,
            pruning: Pruning::Full,
            ties_cut: dice.below(2) == 0,
            cuts_late: false,
            is_right_to_left: false,
            players: [Player::Max, Player::Min],
            chance: None,
            has_wrong_ending: None,
        };
        let tree = Rc::new(WholeTree::of(&game, None).unwrap());
        Self(TreeSearch { tree, method }, Names::of(&game, None))
    }

    fn student(&self, slipping: Slipping) -> Student<'_> {
        Student::of(&self.0.tree, self.0.method.ties_cut, false, slipping)
    }

    /// The slips, and whether they are found under the rules that were asked for.
    fn judge(&self, part: Part, typed: &str) -> (Vec<(usize, Claim)>, bool) {
        let Self(search, names) = self;
        let whole =
            TreeWorking::of(&search.tree, &TreeMethod { pruning: Pruning::None, ..search.method });
        let answers = read(search, &[(part, typed.into())], names).ok().expect(typed);
        let (standard, mut followed) = follow(search, &whole, &answers);
        let is_as_asked =
            standard.method.ties_cut == search.method.ties_cut && !standard.method.is_right_to_left;
        (followed.remove(0).1.slips, is_as_asked)
    }
}

#[test]
fn a_right_search_has_no_slip_in_any_form_or_under_any_rules() {
    for seed in 0..ROUNDS {
        let question = Question::new(&mut Dice::new(seed));
        let right = question.student(Slipping::Never);
        for (part, typed) in [
            (Part::Order, right.list(&right.leaves, true)),
            (Part::Pruned, right.list(&right.pruned(), true)),
            (Part::Values, right.values()),
            (Part::Working, right.table()),
        ] {
            assert_eq!(question.judge(part, &typed), (vec![], true), "{seed}: {typed}");
        }
        let other = Student::of(right.tree, seed % 2 == 0, seed % 4 < 2, Slipping::Never);
        let judged = question.judge(Part::Order, &other.list(&other.leaves, false));
        assert_eq!(judged, (vec![], other.leaves == right.leaves), "{seed}");
    }
}

#[test]
fn a_missed_or_wrong_cut_is_charged_once_with_its_own_numbers() {
    for seed in 0..ROUNDS {
        let mut dice = Dice::new(seed);
        let question = Question::new(&mut dice);
        let tests = question.student(Slipping::Never).tests;
        let student = question.student(Slipping::AtCut(dice.below(tests)));
        let (step, claim) = student.slip.clone().unwrap();
        let fits = |ties_cut, is_right_to_left| {
            let other = Student::of(student.tree, ties_cut, is_right_to_left, Slipping::Never);
            (other.leaves == student.leaves, other.pruned() == student.pruned())
        };
        let others = [fits(!student.ties_cut, false), fits(true, true), fits(false, true)];

        let (slips, is_as_asked) =
            question.judge(Part::Order, &student.list(&student.leaves, false));
        if others.iter().any(|&(has_order, _)| has_order) {
            assert_eq!((slips, is_as_asked), (vec![], false), "{seed}");
        } else {
            assert_eq!((slips, is_as_asked), (vec![(step, claim.clone())], true), "{seed}");
        }
        if others.iter().all(|&(_, has_pruned)| !has_pruned) {
            let (slips, _) = question.judge(Part::Pruned, &student.list(&student.pruned(), false));
            assert_eq!(
                slips.into_iter().map(|(_, claim)| claim).collect::<Vec<_>>(),
                [claim],
                "{seed}"
            );
        }
    }
}

#[test]
fn a_wrong_value_is_charged_once_however_far_it_is_carried() {
    for seed in 0..ROUNDS {
        let mut dice = Dice::new(seed);
        let question = Question::new(&mut dice);
        let row = dice.below(question.student(Slipping::Never).rows.len());
        let student = question.student(Slipping::AtValue(row));
        for (part, typed) in [(Part::Values, student.values()), (Part::Working, student.table())] {
            let (slips, _) = question.judge(part, &typed);
            let [(step, Claim::Value { node, given, below, right })] = &slips[..] else {
                panic!("{seed}: {slips:?}")
            };
            let pick =
                if student.tree.nodes[*node].player == Player::Max { f64::max } else { f64::min };
            assert_eq!((*step, Some((*node, *right))), (row + 1, student.wrong_value), "{seed}");
            assert_eq!(
                (given.number.value, below.iter().copied().reduce(pick)),
                (right + 2.5, Some(*right))
            );
        }
    }
}

#[test]
fn a_wrong_alpha_is_charged_at_its_row() {
    for seed in 0..ROUNDS {
        let mut dice = Dice::new(seed);
        let question = Question::new(&mut dice);
        let mut student = question.student(Slipping::Never);
        let row = dice.below(student.rows.len());
        let (place, alpha) =
            (student.rows[row].0, std::mem::replace(&mut student.rows[row].1[0], -7.0));
        let (slips, _) = question.judge(Part::Working, &student.table());
        let [(step, Claim::Bound { node, player: Player::Max, given, right })] = &slips[..] else {
            panic!("{seed}: {slips:?}")
        };
        assert_eq!(
            (*step, *node, *given, right.contains(&alpha)),
            (row + 1, place, -7.0, true),
            "{seed}"
        );
    }
}
