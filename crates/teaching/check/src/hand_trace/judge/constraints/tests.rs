//! A plain search colours random maps and slips at random. It notes the facts of its slip, for
//! the judge's claim to match.

use arad_csp::{Assign, Csp};
use arad_search::{Budget, Dice};

use super::claim::{Claim, label};
use super::{follow, read};
use crate::constraints::{Inference, Strategy};
use crate::hand_trace::mistake::Part;

use crate::mistakes::ConstraintSearch;

const NAMES: [&str; 6] = ["A", "B", "C", "D", "E", "F"];
const COLOURS: usize = 3;

struct Student {
    dice: Dice,
    borders: Vec<(usize, usize)>,
    strategy: Strategy,
    colours: [Option<usize>; NAMES.len()],
    list: Vec<Assign>,
    may_slip: bool,
    slip: Option<(usize, Claim)>,
}

impl Student {
    fn left(&self, variable: usize) -> Vec<usize> {
        let has = |other: usize, value| self.colours[other] == Some(value);
        let clashes = |value| {
            self.borders
                .iter()
                .any(|&(a, b)| a == variable && has(b, value) || b == variable && has(a, value))
        };
        (0..COLOURS).filter(|&value| !clashes(value)).collect()
    }

    fn open(&self) -> Vec<usize> {
        (0..NAMES.len()).filter(|&one| self.colours[one].is_none()).collect()
    }

    fn slips(&mut self, claim: Claim) -> bool {
        let slips = self.may_slip && self.slip.is_none() && self.dice.below(6) == 0;
        if slips {
            self.slip = Some((self.list.len() + 1, claim));
        }
        slips
    }

    /// Under MRV it breaks ties at random, and it tries values in any order. True once it stops.
    fn search(&mut self) -> bool {
        let mut open = self.open();
        let Some(&better) = open.iter().min_by_key(|&&one| self.left(one).len()) else {
            return true;
        };
        let (mut variable, fewest) = (open[0], self.left(better).len());
        if self.strategy.uses_mrv {
            self.dice.shuffle(&mut open);
            open.sort_by_key(|&one| self.left(one).len());
            let worst = open[open.len() - 1];
            let most = self.left(worst).len();
            let claim = Claim::Mrv { taken: (worst, most), better: (better, fewest) };
            variable = if most > fewest && self.slips(claim) { worst } else { open[0] };
        }
        let mut values = self.left(variable);
        if let Some(&value) = values.first().filter(|_| !self.strategy.uses_mrv)
            && self.slips(Claim::StopsEarly { untried: Assign { variable, value } })
        {
            return true;
        }
        self.dice.shuffle(&mut values);
        for value in values {
            let choice = Assign { variable, value };
            self.list.push(choice);
            self.colours[variable] = Some(value);
            let looks_ahead = self.strategy.inference == Inference::ForwardChecking;
            let empty: Vec<usize> = self
                .open()
                .into_iter()
                .filter(|&one| looks_ahead && self.left(one).is_empty())
                .collect();
            if let [emptied] = empty[..]
                && self.slips(Claim::DeadEnd { choice, emptied: Some(emptied) })
            {
                self.list.push(Assign { variable: emptied, value: 0 });
            } else if empty.is_empty() && self.search() {
                return true;
            }
            self.colours[variable] = None;
        }
        false
    }
}

#[test]
fn a_slip_is_charged_once_and_any_ties_or_order_of_values_are_none() {
    let mut kinds = Vec::new();
    for seed in 0..600 {
        let mut dice = Dice::new(seed);
        let pairs = (0..NAMES.len()).flat_map(|one| (0..one).map(move |other| (other, one)));
        let borders: Vec<_> = pairs.filter(|_| dice.below(5) < 3).collect();
        let mut csp = Csp::new();
        csp.variables(NAMES, 0..COLOURS).unwrap();
        for &(one, other) in &borders {
            csp.constraint(NAMES[one], NAMES[other], |one, other| one != other).unwrap();
        }
        let csp = csp.erased();
        let inference = [Inference::None, Inference::ForwardChecking][dice.below(2)];
        let strategy = Strategy {
            inference,
            uses_mrv: dice.below(2) == 0,
            uses_degree: false,
            uses_lcv: false,
        };
        let (colours, may_slip) = ([None; NAMES.len()], seed % 3 > 0);
        let mut student =
            Student { dice, borders, strategy, colours, list: Vec::new(), may_slip, slip: None };
        student.search();

        let typed =
            student.list.iter().map(|&choice| label(&csp, choice)).collect::<Vec<_>>().join(" ");
        let readings = read::readings(&typed, Part::Order, &csp).unwrap();
        let search = ConstraintSearch {
            most_nodes: ConstraintSearch::MOST_NODES,
            csp: &csp,
            strategy,
            is_about_domains: false,
            budget: &Budget::default(),
        };
        let (_, _, followed) = follow(&search, &readings).unwrap();
        assert_eq!(followed.slips, Vec::from_iter(student.slip), "{seed}: {typed}");
        kinds.extend(followed.slips.iter().map(|(_, claim)| claim.rule().name()));
    }
    assert!(["choice", "cut", "stop"].iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn squares_and_whole_assignments_are_read() {
    let mut csp = Csp::new();
    csp.variables(["Q1", "Q2", "Q3"], 1..=3).unwrap();
    let csp = csp.erased();
    let meant = vec![Assign { variable: 0, value: 0 }, Assign { variable: 1, value: 2 }];
    for typed in
        ["(1,1) (2,3)", "(0, 0), (2, 1)", "{Q1=1}, {Q1=1, Q2=3}", "q1: 1; backtrack; q2: 3"]
    {
        assert!(read::readings(typed, Part::Order, &csp).unwrap().contains(&meant), "{typed}");
    }
    assert!(read::readings("Q1=1 Q2=4", Part::Order, &csp).is_err());
}
