use arad::graphs::GraphError;
use arad::graphs::files::Source;
use arad::prelude::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::seeded;

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Graph, GraphError> {
    Source::from_bytes(name, bytes.as_ref())?.graph()
}

#[test]
fn files_as_people_save_them() {
    let clean = "S -> Café Noir 1.5\nCafé Noir -> G 2\n";
    let utf16 = |mark: &[u8]| {
        [mark, &clean.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()].concat()
    };
    for (name, bytes) in [
        ("g.txt", "\u{FEFF}S→Café  Noir: 1,5 # hills\r\n\r\nCafe\u{301} Noir\t->\tG\t(2);\r".into()),
        ("g.txt", b"S -> Caf\xE9 Noir, 1.5\nG <- Caf\xE9 Noir 2".to_vec()),
        ("g.txt", utf16(b"\xFF\xFE")),
        ("g.csv", "Homework, part 2;;\n;;\nFROM;To;Cost (km)\nS;Café Noir;1,5\nCafé Noir;G;2\n;;\n".into()),
        ("g.csv", ",S,Café Noir,\"1,5\"\n,Café Noir,G,2\n".into()),
        ("g.csv", "cost,note,target,source\n1.5,steep,Café Noir,S\n2,,G,Café\u{A0} Noir".into()),
        ("g.csv", "Von\tNach\tKosten\nS\tCafé Noir\t1,5\nCafé Noir\tG\t2".into()),
        ("-", "from, to, minutes\nS, \"Café Noir\", 1.5\nCafé Noir, G, 2".into()),
        ("-", "// c\nSTRICT digraph { edge [weight=2] S -> x; S -> x:n [weight=1.5]; x -> {G} x [label=<<b>Café</b> Noir>] }".into()),
    ] {
        assert_eq!(read(name, &bytes).unwrap().to_text(), clean, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn an_older_encoding_is_guessed() {
    for (bytes, text, encoding) in [
        (&b"Troms\xF8 -> Bod\xF8"[..], "Tromsø -> Bodø 1\n", "windows-1252"),
        (
            b"\xB1\xB1\xBE\xA9 -> \xC4\xCF\xBE\xA9\n\xC4\xCF\xBE\xA9 -> \xC9\xCF\xBA\xA3",
            "北京 -> 南京 1\n南京 -> 上海 1\n",
            "GBK",
        ),
        (
            b"\xCC\xEE\xF1\xEA\xE2\xE0 -> \xCA\xE0\xE7\xE0\xED\xFC",
            "Москва -> Казань 1\n",
            "windows-1251",
        ),
    ] {
        let graph = read("g.txt", bytes).unwrap();
        assert_eq!(graph.to_text(), text);
        assert!(graph.notes()[0].contains(encoding));
    }
}

#[test]
fn a_route_needs_the_direction_where_it_matters() {
    let mut graph = read("g.txt", "York Leeds 24\nHull Leeds 61").unwrap();
    assert!(graph.clone().between("York", "Leeds").is_ok());
    assert!(graph.clone().between("York", "Hull").unwrap_err().cause.contains("make_undirected"));
    assert!(graph.make_directed().clone().between("York", "Hull").is_ok());
}

#[test]
fn estimates_may_share_a_line() {
    let [one, several] = ["h(S)=7, h(A)=5", "h(S) = 7\nh(A) = 5"]
        .map(|estimates| read("g.txt", format!("S -> A 2\n{estimates}\n")).unwrap().to_text());
    assert_eq!(one, several);
}

#[test]
fn a_number_can_be_part_of_a_name() {
    let graph =
        read("g.txt", "Homework 2\ngoal: Room 4\nS -> Room 4\nS -> Room 4 2\nS -> 7\nS -> (0,1) 3")
            .unwrap();
    assert_eq!(
        graph.to_text(),
        "goal: \"Room 4\"\nS -> \"Room 4\" 1\nS -> \"Room 4\" 2\nS -> 7 1\nS -> \"(0,1)\" 3\n"
    );
}

#[test]
fn what_is_wrong_gets_file_line_and_cause() {
    for (name, text, line, cause) in [
        ("g.txt", "S -> A\nA -> G -3", 2, "-3"),
        ("g.txt", "S -> A nan", 1, "finite"),
        ("g.txt", "S -> A\n\nA ->", 3, "missing"),
        ("g.txt", "S -> Arad\nstart: Arat", 2, "mean \"Arad\""),
        ("g.txt", "S -> A\nh(B) = 1", 2, "no node \"B\""),
        ("g.txt", "S -> A\nh(A) = 1\nh(A) = 2", 3, "two estimates"),
        ("g.txt", "strat: S\ngoal: A\nS -> A", 1, "start"),
        ("g.txt", "S -> A 1,500", 1, "1.5 or 1500"),
        ("g.txt", "S -> A 4km\nA -> G", 1, "unclear"),
        ("g.txt", "S -> A, B", 1, "one edge a line"),
        ("g.txt", "S -> A -> B", 1, "one edge a line"),
        ("g.txt", "S -> R 4\nR 4 -> G\nR -> G", 1, "unclear"),
        ("g.csv", "from,to,cost\n\n\nS,A,1,5", 4, "too many"),
        ("g.csv", "from,to\nS,\"A\nA,G\n", 2, "quote"),
        ("g.csv", "from,to,cost\nS,A,far", 2, "\"far\""),
        ("g.csv", "from,to,time,toll\nS,A,1,2", 1, "could be the cost"),
        ("g.dot", "graph {\n a -> b }", 2, "\"--\""),
        ("g.dot", "digraph {\n\n a -> b [weight=-1] }", 3, "-1"),
        ("g.dot", &format!("graph {}", "{".repeat(100_000)), 1, "nested"),
    ] {
        let error = read(name, text).unwrap_err();
        assert!(
            error.to_string().starts_with(&format!("{name}, line {line}: "))
                && error.cause.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn estimates_come_from_a_second_table() {
    for text in ["Node;h\nS;2,5\ng;0", "S,2.5\nG,0", "h(S) = 2.5\nh(G) = 0", "S 2.5\nG  0"] {
        let graph = Source::from_bytes("h.txt", text.as_bytes())
            .unwrap()
            .estimates_for(read("g.txt", "S -> G 3").unwrap());
        assert_eq!(graph.unwrap().to_text(), "S -> G 3\nh(S) = 2.5\nh(G) = 0\n");
    }
}

/// Each edge and estimate, by name.
fn facts(graph: &Graph) -> Vec<String> {
    let mut lines: Vec<String> = graph.to_text().lines().map(String::from).collect();
    let estimates = lines.iter().position(|line| line.starts_with("h(")).unwrap_or(lines.len());
    lines[estimates..].sort();
    lines.extend(graph.petgraph().raw_edges().iter().map(|edge| graph.name(edge.target()).into()));
    lines
}

const PIECES: &[&str] = &[
    "S",
    "é",
    " ",
    "\n",
    "\t",
    "->",
    "--",
    "→",
    ",",
    ";",
    ":",
    "=",
    "\"",
    "\\",
    "#",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "<",
    ">",
    "1",
    "-",
    ".",
    "h(",
    "start",
    "goal",
    "from",
    "to",
    "digraph",
    "graph {",
    "subgraph",
    "label",
    "/*",
    "width 2\n",
    "height 1\n",
    "map\n",
    "inf",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_input_panics_and_every_error_names_its_file(pieces in vec(select(PIECES), 0..24), noise in vec(any::<u8>(), 0..3)) {
        for name in ["f.txt", "f.csv", "f.dot", "f"] {
            let Ok(source) = Source::from_bytes(name, &[pieces.concat().as_bytes(), &noise].concat()) else { continue };
            let errors = [source.graph().err(), source.grid().err(), source.scenarios().err(), source.estimates_for(romania()).err()];
            prop_assert!(errors.iter().flatten().all(|error| error.to_string().starts_with(name)));
        }
    }

    #[test]
    fn writing_then_reading_gives_the_same_graph(
        names in vec(vec(select(PIECES), 1..4).prop_map(|pieces| pieces.concat()), 4),
        edges in vec((0..4_usize, 0..4_usize, 0..3000_u32, any::<bool>()), 1..6),
    ) {
        let mut graph = Graph::new();
        for &(from, to, cost, two_way) in &edges {
            let add = if two_way { Graph::add_two_way } else { Graph::add_edge };
            add(&mut graph, &names[from], &names[to], f64::from(cost) / 8.0)?;
        }
        graph.set_estimate(&names[edges[0].1], 1.125)?;
        if !names.concat().contains('\n') {
            prop_assert_eq!(facts(&read("g.dot", graph.to_dot())?), facts(&graph));
        }
        graph.set_start(&names[edges[0].0])?.set_goals(&[&names[edges[0].1]])?;
        prop_assert_eq!(facts(&read("g.txt", graph.to_text())?), facts(&graph));
    }
}
