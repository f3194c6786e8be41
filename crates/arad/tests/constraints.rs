use arad::prelude::*;
use proptest::prelude::*;

use crate::support::seeded;

fn every_combination() -> impl Iterator<Item = Backtracking> {
    let plain = Backtracking::new().all();
    let inferring = [plain, plain.forward_checking(), plain.mac(), plain.alldiff()];
    inferring
        .into_iter()
        .flat_map(|searcher| [searcher, searcher.mrv()])
        .flat_map(|searcher| [searcher, searcher.degree()])
        .flat_map(|searcher| [searcher, searcher.lcv()])
}

#[test]
fn queens_take_the_known_nodes_and_checks() {
    for (size, solutions, plain, forward) in [
        (3, 0, (19, 17), (6, 17)),
        (6, 4, (895, 2016), (131, 964)),
        (8, 92, (15_721, 46_752), (1725, 13_024)),
    ] {
        let queens = QueensBoard::new(size).unwrap().csp().unwrap();
        let count = |searcher: Backtracking| {
            let counters = searcher.all().search(&queens).unwrap().counters;
            assert_eq!(counters.solutions, Some(solutions));
            (counters.generated, counters.checks)
        };
        assert_eq!(count(Backtracking::new()), plain);
        assert_eq!(count(Backtracking::new().forward_checking()), forward);
    }
}

#[test]
fn australia_has_18_colourings_and_needs_three_colours() {
    for searcher in every_combination() {
        let count = |colours| searcher.search(&australia().colouring(colours).unwrap()).unwrap();
        assert_eq!(count(3).counters.solutions, Some(18));
        assert_eq!(count(2).outcome, Outcome::Exhausted);
    }
}

#[test]
fn a_domain_may_have_more_values_than_a_word_has_bits() {
    let mut csp = Csp::new();
    csp.variables(["A", "B"], 0..200).unwrap().constraint("A", "B", |a, b| *a == 3 * b).unwrap();
    for searcher in every_combination() {
        assert_eq!(searcher.search(&csp).unwrap().counters.solutions, Some(67));
    }
}

#[test]
fn a_senseless_model_is_refused_with_its_cause() {
    let mut csp = Csp::new();
    csp.variables(["Anne", "Bob"], 1..=2).unwrap();
    let empty = csp.variable("Cy", []).unwrap_err();
    assert_eq!(empty.to_string(), "the variable \"Cy\" has an empty domain");
    let unknown = csp.constraint("Ann", "Bob", |a, b| a < b).unwrap_err();
    assert_eq!(unknown.to_string(), "there is no variable \"Ann\"; did you mean \"Anne\"?");
    for (cells, cause) in [
        (".".repeat(80), "81 cells, not 80"),
        (format!("x{}", ".".repeat(80)), "\"x\" is no cell"),
        (format!("5.5{}", ".".repeat(78)), "5 twice in row 1"),
    ] {
        assert!(cells.parse::<Sudoku>().unwrap_err().to_string().contains(cause));
    }
}

const NAMES: [&str; 4] = ["A", "B", "C", "D"];

/// Constraints on one to three of four variables, each allowing the values whose bit is set; and
/// whether the first three must all differ.
#[derive(Clone, Debug)]
struct Model(Vec<(Vec<usize>, u32)>, bool);

fn allows(table: u32, values: impl Iterator<Item = u32>) -> bool {
    table >> values.fold(0, |place, value| 3 * place + value) & 1 == 1
}

impl Model {
    fn csp(&self) -> Csp<u32> {
        let mut csp = Csp::new();
        csp.variables(NAMES, 0..3).unwrap();
        for (scope, table) in self.0.clone() {
            let names = scope.into_iter().map(|variable| NAMES[variable]);
            csp.constraint_on(names, move |values| allows(table, values.iter().copied())).unwrap();
        }
        if self.1 {
            csp.all_different(&NAMES[..3]).unwrap();
        }
        csp
    }

    fn brute_force(&self) -> Vec<[u32; 4]> {
        let all = (0..81).map(|number| [1, 3, 9, 27].map(|unit| number / unit % 3));
        let fits = |v: &[u32; 4]| {
            self.0.iter().all(|(scope, table)| allows(*table, scope.iter().map(|&one| v[one])))
                && (!self.1 || (v[0] != v[1] && v[0] != v[2] && v[1] != v[2]))
        };
        all.filter(fits).collect()
    }
}

fn models() -> impl Strategy<Value = Model> {
    let scope = prop::sample::subsequence(vec![0, 1, 2, 3], 1..=3).prop_shuffle();
    let table = (any::<u32>(), any::<u32>()).prop_map(|(one, other)| one | other);
    (prop::collection::vec((scope, table), 0..7), any::<bool>())
        .prop_map(|(constraints, differ)| Model(constraints, differ))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_combination_finds_the_solutions_of_brute_force(model in models()) {
        let csp = model.csp();
        let solutions = model.brute_force();
        for searcher in every_combination() {
            let report = searcher.search(&csp).unwrap();
            prop_assert_eq!(report.counters.solutions, Some(solutions.len() as u64));
            if let Some(path) = report.found() {
                let first: Vec<u32> = csp.values(path.end()).iter().map(|(_, value)| **value).collect();
                prop_assert!(solutions.iter().any(|solution| first == solution));
            }
        }
    }

    #[test]
    fn ac3_removes_no_value_that_is_in_a_solution(model in models()) {
        let report = Ac3::new().search(&model.csp()).unwrap();
        let solutions = model.brute_force();
        match report.outcome {
            Outcome::Exhausted => prop_assert!(solutions.is_empty()),
            Outcome::Found(_) => prop_assert_eq!(solutions.len(), 1),
            _ => for solution in solutions {
                for (value, (_, left)) in solution.iter().zip(&report.domains) {
                    prop_assert!(left.contains(&value.to_string()));
                }
            },
        }
    }
}

/// X < Y < Z, each from 1 to `highest`.
fn ascending(highest: u32) -> Csp<u32> {
    let mut csp = Csp::new();
    csp.variables(["X", "Y", "Z"], 1..=highest).unwrap();
    csp.constraint("X", "Y", |x, y| x < y).unwrap().constraint("Y", "Z", |y, z| y < z).unwrap();
    csp
}

#[test]
fn ac3_gives_the_domains_however_it_ends() {
    let narrow = |highest| Ac3::new().narrow(Run::new(&ascending(highest))).unwrap().into_answer();
    let [emptied, solved, open] = [2, 3, 4].map(|highest| narrow(highest).unwrap());
    assert_eq!((emptied.emptied(), solved.emptied()), (Some("Y"), None));
    assert!(solved.is_solved() && !open.is_solved());
    assert_eq!(solved.domains[2].1, ["3"]);
    assert_eq!(open.domains[1].1, ["2", "3"]);
    let summary = arad::teach::Summary::of(&Ac3::new(), Run::new(&ascending(4))).unwrap();
    assert!(
        matches!(summary.conclusion(), arad::teach::Conclusion::Narrowed(left) if left == open.domains)
    );
}

#[test]
fn ac3_has_no_order_to_mark() {
    for highest in [2, 3, 4] {
        let marking =
            arad::check::Marking::of(&ascending(highest), |_| Ac3::new(), Rules::default(), "X");
        assert!(marking.unwrap_err().to_string().contains("no order to check"));
    }
}

#[test]
fn each_step_of_a_constraint_search_is_on_its_line() {
    let lines = |searcher: &dyn AnySearcher<Csp<u32>>, highest| -> Vec<usize> {
        let recording = arad::teach::Recording::of(searcher, Run::new(&ascending(highest)), 100);
        recording.unwrap().steps.iter().map(|step| step.line.unwrap()).collect()
    };
    assert_eq!(lines(&Backtracking::new(), 3), [0, 6, 4, 6, 4, 4, 1]);
    assert_eq!(lines(&Backtracking::new().forward_checking(), 2), [0, 6, 7, 7]);
    assert_eq!(lines(&Ac3::new(), 2), [0, 5, 5, 4]);
}

/// `count` variables over as many values, all different, by one group or by a test on each pair.
fn permutation(count: usize, as_a_group: bool) -> Csp<usize> {
    let names: Vec<String> = (0..count).map(|number| format!("x{number}")).collect();
    let mut csp = Csp::new();
    for name in &names {
        csp.variable(name, 0..count).unwrap();
    }
    if as_a_group {
        csp.all_different(&names).unwrap();
        return csp;
    }
    for (place, first) in names.iter().enumerate() {
        for second in &names[place + 1..] {
            csp.constraint(first, second, |one, other| one != other).unwrap();
        }
    }
    csp
}

#[test]
fn a_wide_all_different_counts_the_checks_of_the_textbooks_loop() {
    let [group, pairs] = [true, false]
        .map(|as_a_group| Backtracking::new().mac().search(&permutation(66, as_a_group)).unwrap());
    assert_eq!(group.counters, pairs.counters);
}

#[test]
fn a_lone_value_is_placed_in_a_group_of_more_than_64() {
    let mut csp = permutation(70, true);
    // Only x1 may be 69, which it would try last. Inference begins once x0 has a value.
    for number in (0..70).filter(|&number| number != 1) {
        csp.constraint_on([format!("x{number}")], |values| values[0] != 69).unwrap();
    }
    let report = Backtracking::new().alldiff().search(&csp).unwrap();
    assert_eq!(report.counters.generated, 71);
}
