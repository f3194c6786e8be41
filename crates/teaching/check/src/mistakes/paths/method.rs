//! How a student carries out a path search, rightly or not.

use arad_search::{Choices, Family, Profile, Rules};

#[derive(Clone, Copy, PartialEq)]
pub enum Algorithm {
    Bfs,
    Dfs,
    Dls(usize),
    Ids,
    Ucs,
    Greedy,
    AStar,
    IdaStar,
    /// One whose working we cannot vary, so that only its listing can be wrong.
    Other,
}

/// What a node's priority is taken to be.
#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    Right,
    HAlone,
    GAlone,
    /// g is the cost of the last edge.
    LastEdge,
    /// f is the parent's f, plus the edge, plus h.
    SummedEstimates,
    /// The highest is taken first.
    Reversed,
    /// Only the children of the node just expanded are compared.
    AmongChildren,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Arrows {
    Followed,
    /// The edges that arrive at a node are tried after those that leave it.
    Ignored,
}

/// Which of a node's children are left out, beside those that the rule for repeats drops.
#[derive(Clone, Copy, PartialEq)]
pub enum LeftOut {
    None,
    AllButTheFirst,
    /// Those met before in this pass, on any branch.
    Visited,
    /// Those whose state has been expanded by then.
    Expanded,
}

/// What is written down as the order.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Expanded,
    Generated,
    Path,
    /// Each pass lists only the nodes that no earlier pass had.
    NewInEachPass,
    LastPass,
}

#[derive(Clone, Copy)]
pub struct Method {
    pub algorithm: Algorithm,
    pub rules: Rules,
    pub priority: Priority,
    pub arrows: Arrows,
    pub left_out: LeftOut,
    pub listing: Listing,
    pub lists_the_start: bool,
}

impl Method {
    /// That of the searcher with this `profile`.
    pub fn of(profile: &Profile) -> Self {
        use arad_search::Algorithm as Ours;
        let algorithm = match (profile.algorithm, profile.limit) {
            (Some(Ours::Bfs), _) => Algorithm::Bfs,
            (Some(Ours::Dfs), _) => Algorithm::Dfs,
            (Some(Ours::Dls), Some(limit)) => Algorithm::Dls(limit),
            (Some(Ours::Ids), None) => Algorithm::Ids,
            (Some(Ours::Ucs), _) => Algorithm::Ucs,
            (Some(Ours::Greedy), _) => Algorithm::Greedy,
            (Some(Ours::AStar), _) => Algorithm::AStar,
            (Some(Ours::IdaStar), _) => Algorithm::IdaStar,
            _ => Algorithm::Other,
        };
        Self {
            algorithm,
            rules: profile.choices.map(Rules::from).unwrap_or_default(),
            priority: Priority::Right,
            arrows: Arrows::Followed,
            left_out: LeftOut::None,
            listing: Listing::Expanded,
            lists_the_start: true,
        }
    }

    pub fn is(&self, algorithms: &[Algorithm]) -> bool {
        algorithms.contains(&self.algorithm)
    }

    pub fn keeps_a_frontier(&self) -> bool {
        use Algorithm::{AStar, Bfs, Dfs, Greedy, Ucs};
        self.is(&[Bfs, Dfs, Ucs, Greedy, AStar])
    }

    pub fn choices(&self) -> Choices {
        self.rules.choices(match self.algorithm {
            Algorithm::Bfs => Family::BreadthFirst,
            Algorithm::Dfs => Family::DepthFirst,
            Algorithm::Ucs | Algorithm::AStar => Family::BestFirst,
            Algorithm::Greedy => Family::Greedy,
            _ => Family::PathOnly,
        })
    }

    /// Whether it goes as `other` does on every problem.
    pub fn works_as(&self, other: &Self) -> bool {
        let habits = |one: &Self| {
            (
                one.algorithm,
                one.priority,
                one.arrows,
                one.left_out,
                one.listing,
                one.lists_the_start,
            )
        };
        habits(self) == habits(other) && self.choices().sentences() == other.choices().sentences()
    }

    /// The same, with one choice changed.
    pub fn with<C>(&self, set: fn(Rules, C) -> Rules, choice: C) -> Self {
        Self { rules: set(self.rules, choice), ..*self }
    }

    /// Another algorithm, as the same book has it.
    pub fn swapped_for(&self, algorithm: Algorithm) -> Self {
        let Choices { convention, children, .. } = self.choices();
        Self { algorithm, rules: Rules::from(convention).children(children), ..*self }
    }
}
