//! Searchers as students write them from the lecture, with nothing of ours but the game.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use arad::check::Agreement::{Algorithm, Answers};
use arad::check::{Fault, check_game_searcher, check_path_searcher};
use arad::prelude::*;
use arad::search::Limit;
use arad::teach::{Entrant, Event, Random, Recording, Tournament, trace};

const INF: f64 = f64::INFINITY;

fn bfs<G: Game>(game: &G) -> Option<Vec<G::State>> {
    let mut frontier = VecDeque::from([vec![game.start()]]);
    let mut reached = HashSet::from([game.start()]);
    while let Some(path) = frontier.pop_front() {
        let state = path.last()?;
        if game.is_goal(state) {
            return Some(path);
        }
        for child in game.successors(state) {
            if reached.insert(child.clone()) {
                frontier.push_back([&path[..], &[child]].concat());
            }
        }
    }
    None
}

fn dfs<G: Game>(game: &G) -> Option<Vec<G::Move>> {
    let (mut stack, mut explored) = (vec![(game.start(), Vec::new())], HashSet::new());
    while let Some((state, moves)) = stack.pop() {
        if game.is_goal(&state) {
            return Some(moves);
        } else if explored.insert(state.clone()) {
            for mv in game.moves(&state) {
                stack.push((game.apply(&state, &mv), [&moves[..], &[mv]].concat()));
            }
        }
    }
    None
}

type Visited<'a, G> = Option<&'a mut HashSet<<G as Game>::State>>;

fn down<G: Game>(
    game: &G,
    state: &G::State,
    limit: usize,
    visited: &mut Visited<'_, G>,
) -> Option<Vec<G::Move>> {
    if game.is_goal(state) {
        return Some(Vec::new());
    } else if limit == 0 {
        return None;
    }
    visited.as_mut().map(|visited| visited.insert(state.clone()));
    game.moves(state).find_map(|mv| {
        let child = game.apply(state, &mv);
        if visited.as_mut().is_some_and(|visited| !visited.insert(child.clone())) {
            return None;
        }
        Some([vec![mv], down(game, &child, limit - 1, visited)?].concat())
    })
}

fn dls<G: Game>(game: &G, limit: usize) -> Option<Vec<G::Move>> {
    down(game, &game.start(), limit, &mut None)
}

fn ids<G: Game>(game: &G) -> Option<Vec<G::Move>> {
    (0..usize::MAX).find_map(|limit| dls(game, limit))
}

/// `sign` is -1 where `Reverse` is forgotten.
fn astar<G: Game>(game: &G, sign: i64) -> Option<(Vec<G::State>, f64)> {
    let mut nodes = vec![(vec![game.start()], 0.0)];
    let mut frontier = BinaryHeap::from([Reverse((0, 0))]);
    let mut best = std::collections::HashMap::new();
    while let Some(Reverse((_, id))) = frontier.pop() {
        let (path, g): (Vec<G::State>, f64) = nodes[id].clone();
        let state = path.last()?;
        if game.is_goal(state) {
            return Some((path, g));
        } else if best.get(state).is_some_and(|&old| old <= g) {
            continue;
        }
        best.insert(state.clone(), g);
        for mv in game.moves(state) {
            let (child, g) = (game.apply(state, &mv), g + game.cost(state, &mv));
            frontier.push(Reverse((sign * (g + game.heuristic(&child)) as i64, nodes.len())));
            nodes.push(([&path[..], &[child]].concat(), g));
        }
    }
    None
}

fn minimax<G: TwoPlayer>(game: &G, state: &G::State, player: Player) -> f64 {
    if game.is_goal(state) {
        return game.payoff(state, player);
    }
    let values = game.successors(state).map(|child| minimax(game, &child, player.opponent()));
    if player == Player::Max { values.fold(-INF, f64::max) } else { values.fold(INF, f64::min) }
}

fn alpha_beta<G: TwoPlayer>(
    game: &G,
    state: &G::State,
    player: Player,
    (mut alpha, mut beta): (f64, f64),
    slip: &str,
) -> (f64, Option<G::Move>) {
    if game.is_goal(state) {
        return (game.payoff(state, player), None);
    }
    let mut best = (player.loses() * INF, None);
    for mv in game.moves(state) {
        let window = if slip == "window" { (-INF, INF) } else { (alpha, beta) };
        let (value, _) = alpha_beta(game, &game.apply(state, &mv), player.opponent(), window, slip);
        if player.prefers(value, best.0) || (slip == "tie" && value == best.0) {
            best = (value, Some(mv));
        }
        match player {
            Player::Max => alpha = alpha.max(value),
            _ => beta = beta.min(value),
        }
        if alpha >= beta {
            break;
        }
    }
    best
}

fn endless<G: Game>(game: &G, state: &G::State) -> Option<Vec<G::Move>> {
    if game.is_goal(state) {
        return Some(Vec::new());
    }
    game.moves(state).find_map(|mv| {
        let rest = endless(game, &game.apply(state, &mv))?;
        Some([vec![mv], rest].concat())
    })
}

#[test]
fn a_function_is_counted_as_our_searchers_are() {
    let (tree, map) = (UniformTree::new(10, 5), romania().route().unwrap());
    assert_eq!(searcher!(dls, 5).search(&tree).unwrap().counters.generated, 111_111);
    let deepening = searcher!(|game| (0..=5).find_map(|limit| dls(game, limit)));
    assert_eq!(deepening.search(&tree).unwrap().counters.generated, 123_456);

    let counts = |searcher: &dyn AnySearcher<Route>| {
        let quiet = searcher.search(&map).unwrap().counters;
        let watched = Recording::of(searcher, Run::new(&map), 1000).unwrap();
        assert_eq!(quiet, watched.summary.report.counters);
        (quiet.generated, quiet.expanded, watched.order().join(" "))
    };
    assert_eq!(counts(&searcher!(bfs)), counts(&Bfs::new().rules(Convention::Cs188)));
    assert_eq!(searcher!(astar, 1).search(&map).unwrap().into_answer().unwrap().cost, 418.0);

    let heaps = HeapGame::new([3, 2]);
    let [yours, ours] = [game_searcher!(minimax).search(&heaps), Minimax::new().search(&heaps)];
    let [yours, ours] = [yours.unwrap().counters, ours.unwrap().counters];
    assert_eq!((yours.generated, yours.leaves), (ours.generated, ours.leaves));
}

#[test]
fn what_cannot_be_seen_is_left_blank() {
    let (map, mut out) = (romania().route().unwrap(), Vec::new());
    let summary = trace(&searcher!(bfs), Run::new(&map), Format::Text, &mut out).unwrap();
    let text = String::from_utf8(out).unwrap();
    assert!(text.contains("expand; generate Sibiu, Timisoara, Zerind"), "{text}");
    assert!(!text.contains("next to leave"), "{text}");
    assert!(
        ["max_frontier", "max_depth", "cutoffs"].iter().all(|key| summary.json()[key].is_null())
    );
    let stopped_short = compare(&map, &[&searcher!(dls, 1)]).unwrap().to_string();
    assert!(stopped_short.contains("no path") && !stopped_short.contains("exhausted"));
}

#[test]
fn a_function_that_uses_a_game_of_its_own_gets_no_counts() {
    let heaps = HeapGame::new([3, 2]);
    let own = &heaps;
    let comparison = compare(&heaps, &[&searcher!(|_handed| bfs(own))]).unwrap();
    let text = comparison.to_string();
    assert!(text.contains("bfs never asked the game that it was handed"), "{text}");
    assert!(!text.contains("generated") && !text.contains("b*"), "{text}");
}

#[test]
fn two_calls_of_one_function_are_told_apart_by_their_arguments() {
    let heaps = HeapGame::new([3, 2]);
    let text = compare(&heaps, &[&searcher!(dls, 1), &searcher!(dls, 5)]).unwrap().to_string();
    assert!(text.contains("dls (with 1)") && text.contains("dls (with 5)"), "{text}");
}

#[test]
fn an_alpha_beta_is_drawn_with_the_windows_that_its_cuts_show() {
    let tree: GameTree = "[[3,12,8],[2,4,6],[14,5,2]]".parse().unwrap();
    let told = |searcher: &dyn AnySearcher<GameTree>| {
        let steps = Recording::of(searcher, Run::new(&tree), 100).unwrap().steps;
        let events = steps.into_iter().flat_map(|step| step.events);
        events.filter(|(_, event)| !matches!(event, Event::Generated { .. })).collect::<Vec<_>>()
    };
    assert_eq!(told(&game_searcher!(alpha_beta, (-INF, INF), "")), told(&AlphaBeta::new()));
    assert_eq!(told(&game_searcher!(minimax)), told(&Minimax::new()));
    let off_by_one = game_searcher!(|game, state, player| minimax(game, state, player) + 1.0);
    let values =
        told(&off_by_one).into_iter().filter(|(_, event)| matches!(event, Event::Valued(..)));
    assert_eq!(values.count(), 9);
    assert!(SearchPicture::of(&searcher!(ids), Run::new(&romania().route().unwrap()), 150).is_ok());
}

#[test]
fn the_budget_stops_a_function() {
    let map = romania().route().unwrap();
    let run = Run::new(&map).budget(Budget::default().nodes(10));
    let report = searcher!(ids).search_with(run).unwrap();
    assert_eq!(
        (report.outcome, report.counters.generated),
        (Outcome::OutOfBudget(Limit::Nodes), 10)
    );
    let circling = searcher!(|game| endless(game, &game.start())).search(&map);
    assert_eq!(circling.unwrap_err(), SearchError::EndlessRecursion);
    let line = implicit([0_u64; 64], |state| [state.map(|n| n + 1)], |_| false);
    let run = Run::new(&line).budget(Budget::default().memory(20 << 20));
    let hoarding = searcher!(|game| {
        let all: Vec<_> =
            std::iter::successors(Some(game.start()), |s| game.successors(s).next()).collect();
        all
    });
    assert_eq!(hoarding.search_with(run).unwrap().outcome, Outcome::OutOfBudget(Limit::Memory));
}

#[test]
fn what_is_no_answer_is_said_to_be_none() {
    let map = romania().route().unwrap();
    let error = |searcher: &dyn AnySearcher<Route>| searcher.search(&map).unwrap_err().to_string();
    let backwards =
        searcher!(|game| bfs(game).map(|path| path.into_iter().rev().collect::<Vec<_>>()));
    assert!(error(&backwards).contains("backwards"));
    assert!(
        error(&searcher!(|game| bfs(game).map(|path| path[..2].to_vec())))
            .contains("ends at Sibiu")
    );
    assert!(error(&searcher!(|game| bfs(game).map(|path| (path, 999.0)))).contains("costs 450"));
}

#[test]
fn a_value_alone_is_enough_to_play() {
    let entrants =
        [Entrant::searching(game_searcher!(minimax)), Entrant::new("random", Random::new)];
    let standings = Tournament::new(entrants).games(6).opening(0).play(&HeapGame::new([3, 2]));
    let best = &standings.unwrap().json()["results"][0];
    assert!(best["player"] == "minimax" && best["wins"].as_u64() >= Some(3), "{best}");
    assert_eq!(best["forfeits"], 0);
}

#[test]
fn the_lectures_algorithms_pass() {
    check_path_searcher(&searcher!(bfs), &Bfs::new(), Algorithm).unwrap();
    check_path_searcher(&searcher!(dfs), &Dfs::new(), Algorithm).unwrap();
    check_path_searcher(&searcher!(dls, 3), &Dls::new(3), Algorithm).unwrap();
    check_path_searcher(&searcher!(ids), &Ids::new(), Algorithm).unwrap();
    check_path_searcher(&searcher!(astar, 1), &AStar::new(), Algorithm).unwrap();
    check_game_searcher(&game_searcher!(minimax), &Minimax::new(), Algorithm).unwrap();
    let yours = game_searcher!(alpha_beta, (-INF, INF), "");
    check_game_searcher(&yours, &AlphaBeta::new(), Algorithm).unwrap();
}

#[test]
fn a_dead_end_that_is_expanded_twice_in_a_row_is_told_twice() {
    let graph = crate::support::route("S -> A; S -> B; A -> C; B -> C; B -> D; D -> G");
    let tree_search = searcher!(|game| {
        let mut frontier = VecDeque::from([game.start()]);
        while let Some(state) = frontier.pop_front() {
            frontier.extend(game.successors(&state));
        }
        None::<Vec<()>>
    });
    let recording = Recording::of(&tree_search, Run::new(&graph), 100).unwrap();
    assert_eq!(recording.order().join(""), "SABCCDG");
}

#[test]
fn our_own_pass_under_other_conventions() {
    for book in [Convention::Aima3, Convention::Cs188] {
        check_path_searcher(&Dfs::new().rules(book), &Dfs::new(), Algorithm).unwrap();
        check_path_searcher(&Ucs::new().rules(book), &Ucs::new(), Algorithm).unwrap();
        check_game_searcher(&AlphaBeta::new().rules(book), &AlphaBeta::new(), Algorithm).unwrap();
    }
}

#[test]
fn another_algorithm_does_not_pass() {
    let pairs: [(&dyn AnySearcher<Route>, &dyn AnySearcher<Route>); 4] = [
        (&searcher!(bfs), &Dfs::new()),
        (&Bfs::new(), &Ids::new()),
        (&Ucs::new(), &AStar::new()),
        (&Bfs::new(), &Greedy::new()),
    ];
    for (yours, ours) in pairs {
        let fault = check_path_searcher(yours, ours, Algorithm).unwrap_err();
        assert!(fault.message.contains("breaks a rule of"), "{fault}");
    }
    assert!(check_game_searcher(&AlphaBeta::new(), &Minimax::new(), Algorithm).is_err());
    let borrowed =
        searcher!(|game| Bfs::new().search(game).ok()?.into_answer().ok().map(|path| path.moves));
    let fault = check_path_searcher(&borrowed, &Bfs::new(), Answers).unwrap_err();
    assert!(fault.message.contains("Write the search yourself"), "{fault}");
}

/// It neither tests its start nor marks it as reached.
fn forgets_its_start<G: Game>(game: &G) -> Option<Vec<G::State>> {
    let (mut frontier, mut reached) = (VecDeque::from([vec![game.start()]]), HashSet::new());
    while let Some(path) = frontier.pop_front() {
        for child in game.successors(path.last()?) {
            let longer = [path.clone(), vec![child.clone()]].concat();
            if game.is_goal(&child) {
                return Some(longer);
            } else if reached.insert(child) {
                frontier.push_back(longer);
            }
        }
    }
    None
}

#[test]
fn a_broken_rule_vouches_for_no_answer_but_the_one_shown() {
    let message = |agreement| {
        let check = check_path_searcher(&searcher!(forgets_its_start), &Bfs::new(), agreement);
        check.unwrap_err().message
    };
    assert!(message(Answers).contains("where the start is the goal"));
    assert!(message(Algorithm).starts_with("Its answer here is right, but it breaks a rule"));
}

#[test]
fn the_usual_slips_are_named() {
    let names = |check: Result<(), Fault>| check.unwrap_err().diagnosis.names();
    let max_heap = check_path_searcher(&searcher!(astar, -1), &AStar::new(), Algorithm);
    assert_eq!(names(max_heap), ["highest-first"]);
    let one_set = searcher!(|game| down(game, &game.start(), 3, &mut Some(&mut HashSet::new())));
    assert_eq!(
        names(check_path_searcher(&one_set, &Dls::new(3), Algorithm)),
        ["visited-set-in-dls"]
    );
    let with = |slip: &'static str| {
        let yours = game_searcher!(alpha_beta, (-INF, INF), slip);
        check_game_searcher(&yours, &AlphaBeta::new(), Algorithm)
    };
    assert_eq!(names(with("tie")), ["move-on-tie"]);
    let fault = with("window").unwrap_err();
    assert!(fault.diagnosis.is_empty() && fault.message.contains("handed down"), "{fault}");
}

/// Recurses on the game itself, where nothing of ours can stop it.
#[cfg(unix)]
struct Unwatched;

#[cfg(unix)]
impl<G: Game> Searcher<G> for Unwatched {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        let Some(moves) = endless(run.game(), &run.start()) else { return Ok(Outcome::Exhausted) };
        run.path(moves).map(Outcome::Found)
    }
}

#[test]
#[cfg(unix)]
fn a_crash_loses_no_other_check() {
    let mut grader = arad::check::Autograder::new();
    grader.check("crash", 1.0, || check_path_searcher(&Unwatched, &Dfs::new(), Answers));
    grader.check("exit", 2.0, || std::process::exit(0));
    grader.check("panic", 4.0, || todo!());
    grader.check("earned", 8.0, || Ok(()));
    assert_eq!(grader.score(), 8.0);
    let text = grader.to_string();
    for said in ["crashes", "start: S", "ends the whole program", "plain_functions.rs"] {
        assert!(text.contains(said), "{text}");
    }
}
