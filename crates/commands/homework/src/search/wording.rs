//! How a sheet states a problem, and what it calls a searcher.

use arad_boards::GameTree;
use arad_draw::Figure;
use arad_game::{Game, Player, TwoPlayer};
use arad_graphs::Route;
use arad_registry::erased::AnyGame;
use arad_registry::failure::Result;
use arad_registry::families::constraints::COLOURS;
use arad_registry::from_file::CUT_CORNERS;
use arad_registry::problem::{FROM, Picture};
use arad_registry::views::{View, still, usual_view};
use arad_search::{Algorithm, ChildOrder};

use super::asked::Asked;
use super::loaded::{Loaded, Shape, Solved};
use super::variants::is_alphabetical;

const MOST_LISTED: usize = 30;

/// What a sheet calls the searcher that `--using` calls `name`.
pub fn title_of(name: &str) -> String {
    let (kind, rest) = name.split_at(name.find([':', '+']).unwrap_or(name.len()));
    match kind {
        "astar" => format!("A*{rest}"),
        "idastar" => format!("IDA*{rest}"),
        "alphabeta" => format!("alpha-beta{rest}"),
        "hill-climbing" => format!("hill climbing{rest}"),
        "ac3" => format!("AC-3{rest}"),
        "bfs" | "dfs" | "dls" | "ids" | "ucs" | "rbfs" => kind.to_uppercase() + rest,
        "backtracking" if !rest.is_empty() => {
            let words = rest.split('+').skip(1).map(|word| match word {
                "forward" => "forward checking".into(),
                "mac" | "mrv" | "lcv" => word.to_uppercase(),
                _ => word.into(),
            });
            format!("backtracking with {}", words.collect::<Vec<String>>().join(" and "))
        }
        _ => name.into(),
    }
}

/// The problem's picture, if it has one that gives nothing away.
pub fn figure(loaded: &Loaded) -> Option<Figure> {
    match usual_view(&loaded.problem, &[], "svg") {
        // The states give the answer away, and a network does not show what its constraints are.
        View::States | View::Network => None,
        view => still(view, &loaded.problem, &[], &loaded.context()).ok(),
    }
}

/// The problem as a sheet in plain text has it, with what its notation means.
pub fn in_place_of_figure(loaded: &Loaded) -> String {
    let text = loaded.statement.text().trim_end();
    match loaded.shape() {
        Ok(Shape::Tree(tree)) if tree.has_chance() => format!(
            "{text}\n\n{} In 0.5 @ [16,9], chance leads with probability 0.5 to the node whose children are 16 and 9.\n",
            about_turns(&tree)
        ),
        // The cost of an edge means nothing on a border.
        _ if loaded.statement.options.has(&COLOURS) => {
            let border = |line| {
                if str::contains(line, " -- ") {
                    str::strip_suffix(line, " 1").unwrap_or(line)
                } else {
                    line
                }
            };
            text.lines().map(border).collect::<Vec<&str>>().join("\n") + "\n"
        }
        _ => format!("{text}\n"),
    }
}

/// Who moves at each level, where that is the same all along it.
fn about_turns(tree: &GameTree) -> String {
    let (mut level, mut turns) = (vec![(tree.start(), tree.first_player())], Vec::new());
    loop {
        level.retain(|(node, _)| tree.moves(node).next().is_some());
        let Some(&(_, player)) = level.first() else {
            return format!("From the root down, the turns are: {}.", turns.join(", "));
        };
        let is_even = level.iter().all(|&(_, other)| other == player);
        turns.push(if is_even { player.to_string() } else { "mixed".into() });
        let children = |(node, player): &(_, Player)| {
            let with_turn = |mv| (tree.apply(node, &mv), tree.next_player(node, &mv, *player));
            tree.moves(node).map(with_turn).collect::<Vec<_>>()
        };
        level = level.iter().flat_map(children).collect();
    }
}

/// How to name a tree's nodes in the answers that are `asked`.
pub fn about_naming_nodes(tree: &GameTree, asked: &[Asked]) -> Vec<&'static str> {
    let is_named = |child| tree.label(&child).parse::<usize>().is_err();
    let has_names = tree.successors(&tree.start()).any(is_named);
    let sentence = |asked: &Asked| match (asked, has_names) {
        (Asked::Move, true) => {
            Some("Give a move by the name of its node, or by its number from the left.")
        }
        (Asked::Move, false) => Some("Give a move by its number from the left, counting from 1."),
        (Asked::Pruned, true) => {
            Some("Among the pruned, the name of a node stands for all the leaves below it.")
        }
        (Asked::Values | Asked::Working, false) => Some(
            "Call the top node root, its children 1, 2 and so on, and the first child of 2 then 2.1.",
        ),
        _ => None,
    };
    let mut sentences: Vec<_> = asked.iter().filter_map(sentence).collect();
    sentences.sort_unstable();
    sentences.dedup();
    sentences
}

/// What the figure does not show: where the search starts, and the order in which things are tried.
pub fn about_the_problem(loaded: &Loaded, searches: &[Solved]) -> Result<Vec<String>> {
    let shown = match loaded.shape()? {
        Shape::Graph(route) => about_graph(route, searches),
        Shape::Tree(_) => vec!["Search from left to right. Values are MAX's.".into()],
        Shape::Constraints => about_constraints(loaded, searches)?,
        Shape::Other => about_the_start(loaded.problem.game()?),
    };
    let rules = loaded.problem.rules().iter().cloned();
    Ok(rules.chain(about_corners(loaded).map(String::from)).chain(shown).collect())
}

fn about_corners(loaded: &Loaded) -> Option<&'static str> {
    let Picture::Grid(route) = loaded.problem.picture() else { return None };
    route.grid().has_diagonals().then_some(if loaded.statement.options.has(&CUT_CORNERS) {
        "A diagonal move may pass blocked cells."
    } else {
        "A diagonal move needs both cells beside it to be free."
    })
}

fn about_graph(route: &Route, searches: &[Solved]) -> Vec<String> {
    let nodes = || route.graph().petgraph().node_indices();
    let goals: Vec<String> =
        nodes().filter(|node| route.is_goal(node)).map(|goal| route.label(&goal)).collect();
    let children = |node| {
        let children: Vec<String> =
            route.successors(&node).map(|child| route.label(&child)).collect();
        (children.len() > 1).then(|| format!("{}: {}", route.label(&node), children.join(", ")))
    };
    let is_by_name = |one: &Solved| {
        one.profile.choices.is_some_and(|choices| choices.children == ChildOrder::Name)
    };
    let order = if is_alphabetical(route) || !searches.is_empty() && searches.iter().all(is_by_name)
    {
        "A node's children are listed alphabetically.".into()
    } else {
        format!(
            "Children are listed in this order. {}.",
            nodes().filter_map(children).collect::<Vec<_>>().join("; ")
        )
    };
    if route.is_traversal() {
        let start = route.label(&route.start());
        return vec![format!(
            "Search from {start}. There is no goal, so go on for as long as the search can. {order}"
        )];
    }
    vec![format!(
        "Search from {} to {}. In a list of expansions, the goal may come last or be left off. {order}",
        route.label(&route.start()),
        goals.join(" or ")
    )]
}

fn about_the_start(game: &AnyGame) -> Vec<String> {
    let start = game.start();
    let children = game.successors(&start).take(MOST_LISTED).map(|child| game.label(&child));
    let children = children.collect::<Vec<_>>().join("; ");
    let turn = game
        .has_two_players()
        .then(|| format!("{} moves first. Values are MAX's.", game.first_player()));
    let start = game.label(&start);
    let start = format!("The start is {start}. Its children show the order of moves: {children}.");
    [start].into_iter().chain(turn).collect()
}

fn about_constraints(loaded: &Loaded, searches: &[Solved]) -> Result<Vec<String>> {
    let csp = loaded.problem.constraints("")?;
    let variables: Vec<usize> = (0..csp.variable_count()).collect();
    let alike = variables.chunk_by(|&one, &other| csp.value_names(one) == csp.value_names(other));
    let group = |group: &[usize]| {
        let names: Vec<&str> = group.iter().map(|&one| csp.name(one)).collect();
        format!("{} in {{{}}}", names.join(", "), csp.value_names(group[0]).join(", "))
    };
    let only_infers = searches.iter().all(|one| one.profile.algorithm == Some(Algorithm::Ac3));
    let groups = alike.map(group).collect::<Vec<_>>().join("; ");
    let order = if only_infers {
        format!("The domains begin as: {groups}.")
    } else {
        format!("Where no heuristic decides, variables and values come in this order: {groups}.")
    };
    let given = loaded
        .statement
        .options
        .get(&FROM)
        .map(|values| format!("These are already assigned: {values}."));
    Ok([order].into_iter().chain(given).collect())
}
