//! A game that has nothing but its labels, in pictures, tables and play.

use arad::graphs::search_tree;
use arad::prelude::*;
use arad::teach::{Perfect, Seat, Session, trace};
use arad::{Labels, Notation};
use petgraph::graph::DiGraph;

/// Players fill the squares of a 2 by 2 board, which is written with this between its columns.
struct Squares(&'static str);

impl Game for Squares {
    type State = [[char; 2]; 2];
    type Move = [usize; 2];

    fn start(&self) -> Self::State {
        [['.'; 2]; 2]
    }
    fn moves(&self, board: &Self::State) -> impl Iterator<Item = [usize; 2]> {
        let all = [[0, 0], [0, 1], [1, 0], [1, 1]];
        all.into_iter().filter(|&[row, column]| board[row][column] == '.')
    }
    fn apply(&self, board: &Self::State, &[row, column]: &[usize; 2]) -> Self::State {
        let mut board = *board;
        board[row][column] = 'X';
        board
    }
    fn is_goal(&self, board: &Self::State) -> bool {
        board[0] == ['X'; 2]
    }
    fn label(&self, board: &Self::State) -> String {
        board.map(|[left, right]| format!("{left}{}{right}\n", self.0)).concat()
    }
}

impl TwoPlayer for Squares {
    fn payoff(&self, _: &Self::State, to_move: Player) -> f64 {
        to_move.loses()
    }
}

/// Players take two or three from ten.
struct TwoOrThree;

impl Game for TwoOrThree {
    type State = u32;
    type Move = u32;

    fn start(&self) -> u32 {
        10
    }
    fn moves(&self, &left: &u32) -> impl Iterator<Item = u32> {
        2..=left.min(3)
    }
    fn apply(&self, left: &u32, taken: &u32) -> u32 {
        left - taken
    }
    fn is_goal(&self, &left: &u32) -> bool {
        left < 2
    }
}

impl TwoPlayer for TwoOrThree {
    fn payoff(&self, _: &u32, to_move: Player) -> f64 {
        to_move.loses()
    }
}

fn traced(searcher: &dyn AnySearcher<Squares>, format: Format) -> String {
    let mut out = Vec::new();
    trace(searcher, Run::new(&Squares("")), format, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn played<G: TwoPlayer>(game: &G, has_hints: bool, typed: &str) -> String {
    let mut session = Session::new(game, [Seat::human("A"), Seat::human("B")], 0);
    if has_hints {
        session = session.hints(Box::new(Perfect::new(Budget::default())));
    }
    let mut out = Vec::new();
    session.play(&mut typed.as_bytes(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_picture_draws_each_square_in_its_place() {
    for gap in ["", " | "] {
        let picture = SearchPicture::of(&Bfs::new(), Run::new(&Squares(gap)), 2).unwrap();
        let svg = picture.figure().svg();
        assert_eq!((svg.matches(">.<").count(), svg.matches(">X<").count()), (7, 1), "{svg}");
    }
}

#[test]
fn tables_draw_boards_in_every_format() {
    for searcher in [&Bfs::new() as &dyn AnySearcher<_>, &Ucs::new(), &Ids::new(), &Minimax::new()]
    {
        for format in [Format::Text, Format::Markdown, Format::Html, Format::Csv] {
            assert!(!traced(searcher, format).contains("\\n"));
        }
    }
    let text = traced(&Bfs::new(), Format::Text);
    assert!(text.contains("X.   .X   ..   ..") && text.contains("..   ..   X.   .X"), "{text}");
    assert!(text.contains("..   X.   XX\n.. → .. → ..\n"), "{text}");
    assert!(text.contains("../.. → X./.. → XX/.."), "{text}");
    assert!(traced(&Bfs::new(), Format::Markdown).contains("<code>X.<br>..</code>"));
    assert!(traced(&Bfs::new(), Format::Html).contains("<pre>X.\n..</pre>"));
    assert!(traced(&Bfs::new(), Format::Csv).contains("\"X.\n..\""));
    assert!(traced(&Bfs::new(), Format::Latex).contains(r"\makebox[0.6em]{X}"));
}

#[test]
fn moves_are_numbered_and_hints_are_offered_only_if_there_are_any() {
    let text = played(&Squares(""), false, "9\n1\n[0,1]\n");
    assert!(text.contains("1) [0, 0]   2) [0, 1]   3) [1, 0]   4) [1, 1]"), "{text}");
    assert!(text.contains("\"9\" is not a move") && text.contains("\nX.\n..\n\nMoves"), "{text}");
    assert!(text.ends_with("B wins!\n") && !text.contains("hint"), "{text}");
    assert!(played(&Squares(""), true, "").contains("type hint"));
}

#[test]
fn moves_that_are_numbers_keep_their_own() {
    let text = played(&TwoOrThree, false, "2\n");
    assert!(text.contains("Moves:\n  2   3\nA> \n8\n"), "{text}");
}

#[test]
fn a_move_is_read_however_it_is_spaced_and_never_guessed() {
    let game = Squares("");
    let read = |text| Labels.read(&game, &[], &game.start(), text);
    for text in ["[1, 0]", "[1,0]", " 1 0 ", "1,0", "(1, 0)", "[ 1 , 0 ]"] {
        assert_eq!(read(text), Ok([1, 0]), "{text}");
    }
    for text in ["10", "-1 0", "1.0", "[1], [0]", ""] {
        assert!(read(text).is_err(), "{text}");
    }
    let mut graph = Graph::new();
    graph.add_edge("S", "ab", 1.0).unwrap().add_edge("S", "AB", 1.0).unwrap();
    let route = graph.between("S", "AB").unwrap();
    let read = |text| Labels.read(&route, &[], &route.start(), text).map(|mv| route.label(&mv.to));
    assert_eq!(read("AB").unwrap(), "AB");
    assert!(read("Ab").unwrap_err().contains("could mean"));
}

#[test]
fn petgraph_graphs_go_in_with_names_and_come_out_as_trees() {
    struct Town(&'static str);
    let mut towns = DiGraph::new();
    let [a, b, c] = ["A", "B", "C"].map(|name| towns.add_node(Town(name)));
    for (from, to, cost) in [(a, b, 1), (a, c, 5), (b, c, 2)] {
        towns.add_edge(from, to, cost);
    }
    let route = Route::from_petgraph_named(&towns, a, c, |town| town.0.into()).unwrap();
    let tree = search_tree(&Ucs::new(), Run::new(&route)).unwrap();
    assert_eq!(tree.node_weights().map(|town| route.label(town)).collect::<String>(), "ABCC");
    let edges = tree.raw_edges().iter();
    let edges: Vec<_> = edges.map(|e| (e.source().index(), e.target().index(), e.weight)).collect();
    assert_eq!(edges, [(0, 1, 1.0), (0, 2, 5.0), (1, 3, 2.0)]);

    let forest = search_tree(&Ids::new(), Run::new(&route)).unwrap();
    assert_eq!(forest.node_count() - forest.edge_count(), 2);
    assert!(search_tree(&Ucs::new(), Run::new(&route).budget(Budget::default().nodes(2))).is_err());
}
