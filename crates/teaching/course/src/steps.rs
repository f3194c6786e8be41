//! What each step asks for.

use arad_text::UnknownName;

/// One exercise of the course.
#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    /// What it is called on the command line. Its module has the same name.
    pub name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) hint: &'static str,
    pub(crate) stub: &'static str,
    /// What follows the points where `main` adds it to the course.
    pub(crate) arguments: &'static str,
    /// The steps whose code it runs.
    needs: &'static [&'static str],
}

pub(crate) const HEAPS: Step = Step {
    name: "heaps",
    title: "The heaps game",
    hint: "For each heap, list the moves that take 1, 2, … up to all of it. Then, for each pair of heaps, \
           take 1, 2, … up to the smaller of the two. When no stone is left, the player to move did not take the last one.",
    stub: include_str!("../project/src/heaps.rs"),
    arguments: "heaps::MyHeaps::new",
    needs: &[],
};

pub(crate) const BFS: Step = Step {
    name: "bfs",
    title: "Breadth-first search",
    hint: "Keep paths in a VecDeque, with push_back and pop_front, so that the oldest comes out first. \
           A HashSet of the states reached stops it from going round a cycle. The start may be a goal.",
    stub: include_str!("../project/src/bfs.rs"),
    arguments: "|| searcher!(bfs::bfs)",
    needs: &[],
};

pub(crate) const DFS: Step = Step {
    name: "dfs",
    title: "Depth-first search",
    hint: "Keep paths in a Vec, with push and pop, so that the newest comes out first. \
           Mark a state as visited when you take it off the stack, and skip one that is marked already.",
    stub: include_str!("../project/src/dfs.rs"),
    arguments: "|| searcher!(dfs::dfs)",
    needs: &[],
};

pub(crate) const DLS: Step = Step {
    name: "dls",
    title: "Depth-limited search",
    hint: "Write a recursive helper that takes a state and the moves left. Test for the goal before you test \
           the limit. Keep no visited set: a state that was too deep on one branch may be in reach on another.",
    stub: include_str!("../project/src/dls.rs"),
    arguments: "|limit| searcher!(dls::dls, limit)",
    needs: &[],
};

pub(crate) const IDS: Step = Step {
    name: "ids",
    title: "Iterative deepening",
    hint: "Run a depth-limited search for each limit in 0..=max_depth, and return the first path found. \
           Each pass starts afresh, and remembers nothing of the last.",
    stub: include_str!("../project/src/ids.rs"),
    arguments: "|max_depth| searcher!(ids::ids, max_depth)",
    needs: &[],
};

pub(crate) const MINIMAX: Step = Step {
    name: "minimax",
    title: "Minimax",
    hint: "A finished game is worth its payoff. Otherwise, call minimax on each child for player.opponent(). \
           Every value is MAX's, so MAX keeps the highest and MIN the lowest. Begin with an infinite value, and not with 0.",
    stub: include_str!("../project/src/minimax.rs"),
    arguments: "|| game_searcher!(minimax::minimax)",
    needs: &[],
};

pub(crate) const ALPHABETA: Step = Step {
    name: "alphabeta",
    title: "Alpha-beta",
    hint: "Begin with minimax, and pass alpha and beta down. After each child, MAX raises alpha and MIN lowers beta. \
           Stop once alpha >= beta. Change the best move only for a value that is strictly better.",
    stub: include_str!("../project/src/alphabeta.rs"),
    arguments: "|| game_searcher!(alphabeta::alpha_beta, f64::NEG_INFINITY, f64::INFINITY)",
    needs: &[],
};

pub(crate) const OVERHEAD: Step = Step {
    name: "overhead",
    title: "N_DLS against N_IDS",
    hint: "Level k has b to the power k nodes, and the root is level 0. Depth-limited search generates each level once. \
           Iterative deepening generates level k in every pass whose limit is k or more.",
    stub: include_str!("../project/src/overhead.rs"),
    arguments: "overhead::predict, |d| (searcher!(dls::dls, d), searcher!(ids::ids, d))",
    needs: &[DLS.name, IDS.name],
};

/// Every step, in order.
pub const STEPS: [&Step; 8] = [&HEAPS, &BFS, &DFS, &DLS, &IDS, &MINIMAX, &ALPHABETA, &OVERHEAD];

/// The steps with these names and those that they need, in the course's order. No names means all.
pub fn chosen_steps(names: &[&str]) -> Result<Vec<&'static Step>, UnknownName> {
    let mut wanted = Vec::new();
    for name in names {
        let step = STEPS.iter().find(|step| step.name.eq_ignore_ascii_case(name));
        let known = STEPS.iter().map(|step| step.name);
        let step = step.ok_or_else(|| UnknownName::new("step", name, known))?;
        wanted.push(step.name);
        wanted.extend(step.needs);
    }
    Ok(STEPS.into_iter().filter(|step| names.is_empty() || wanted.contains(&step.name)).collect())
}

impl Step {
    /// The file that the student writes.
    pub(crate) fn file(&self) -> String {
        format!("src/{}.rs", self.name)
    }
}
