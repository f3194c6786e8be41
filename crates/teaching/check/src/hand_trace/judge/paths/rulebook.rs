//! The rules by which a path search is followed, and the others that would be as sound.

use arad_search::{Algorithm, GoalTest, Outdated, Profile, Repeats};

/// Which nodes of the frontier may be taken next. Among equals, any may.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Next {
    /// A child of the earliest expansion that has any left.
    Oldest,
    /// A child of the latest one.
    Newest,
    /// One with the lowest priority.
    Lowest,
    /// One of this level, of which only so many are kept.
    InBeam(usize),
}

/// What keeps a depth-first search from going on down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Limit {
    None,
    Depth(usize),
    /// A depth that grows by one in each pass.
    Deepening {
        first: usize,
        last: usize,
    },
    /// A bound on f, which grows to the least f that was cut off.
    Bound,
}

/// Which nodes a search that has a [`Limit`] lists. All are right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Listing {
    Visited,
    Expanded,
    /// Also those that are dropped as repeats.
    Generated,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rulebook {
    pub next: Next,
    /// A node's priority is g and h, times these.
    pub weights: [f64; 2],
    pub limit: Limit,
    pub listing: Listing,
    pub repeats: Repeats,
    pub goal_test: GoalTest,
    pub outdated: Outdated,
}

impl Rulebook {
    /// None for a searcher that the judge cannot follow.
    pub fn of(profile: &Profile) -> Option<Self> {
        let last = profile.limit.unwrap_or(usize::MAX);
        let (next, weights, limit) = match profile.algorithm? {
            Algorithm::Bfs => (Next::Oldest, [0.0, 0.0], Limit::None),
            Algorithm::Dfs => (Next::Newest, [0.0, 0.0], Limit::None),
            Algorithm::Dls => (Next::Newest, [0.0, 0.0], Limit::Depth(last)),
            Algorithm::Ids => (Next::Newest, [0.0, 0.0], Limit::Deepening { first: 0, last }),
            Algorithm::IdaStar => (Next::Newest, [1.0, 1.0], Limit::Bound),
            Algorithm::Ucs => (Next::Lowest, [1.0, 0.0], Limit::None),
            Algorithm::Greedy => (Next::Lowest, [0.0, 1.0], Limit::None),
            Algorithm::AStar => (Next::Lowest, [1.0, 1.0], Limit::None),
            Algorithm::WeightedAStar => (Next::Lowest, [1.0, profile.weight], Limit::None),
            Algorithm::PathBeam => (Next::InBeam(profile.width?), [0.0, 1.0], Limit::None),
            _ => return None,
        };
        let choices = profile.choices.filter(|_| profile.additions.is_empty())?;
        let goal_test = if limit == Limit::None { choices.goal_test } else { GoalTest::Removal };
        let (listing, repeats, outdated) = (Listing::Visited, choices.repeats, choices.outdated);
        Some(Self { next, weights, limit, listing, repeats, goal_test, outdated })
    }

    /// Rules under which a node has a g, an h and an f, for a searcher that has no rulebook.
    pub fn with_g_and_h() -> Self {
        Self {
            next: Next::Lowest,
            weights: [1.0, 1.0],
            limit: Limit::None,
            listing: Listing::Visited,
            repeats: Repeats::None,
            goal_test: GoalTest::Removal,
            outdated: Outdated::Skip,
        }
    }

    pub fn counts_costs(&self) -> bool {
        self.weights[0] > 0.0
    }

    pub fn has_passes(&self) -> bool {
        matches!(self.limit, Limit::Deepening { .. } | Limit::Bound)
    }

    /// These rules, and then each other set under which this is still the same algorithm. A search
    /// that counts costs must test for the goal late, and must not drop a cheaper path to a waiting state.
    pub fn variants(self) -> Vec<Self> {
        use Repeats::{Cheaper, Expanded, Parent, Path, Reached, Replace};
        let repeats: &[Repeats] = match self.limit {
            Limit::None if self.counts_costs() => {
                &[Replace, Cheaper, Expanded, Path, Parent, Repeats::None]
            }
            Limit::None => &[Reached, Expanded, Path, Parent, Repeats::None],
            _ => &[Path, Parent, Repeats::None],
        };
        let may_test_early = self.limit == Limit::None && !self.counts_costs();
        let mut all = vec![self];
        let mut vary = |changes: &dyn Fn(Self) -> Vec<Self>| {
            for changed in all.clone().into_iter().flat_map(changes) {
                if !all.contains(&changed) {
                    all.push(changed);
                }
            }
        };
        if self.limit != Limit::None {
            let listings = [Listing::Expanded, Listing::Generated];
            vary(&|rules| listings.map(|listing| Self { listing, ..rules }).into());
        }
        if let Limit::Deepening { last, .. } = self.limit {
            vary(&|rules| vec![Self { limit: Limit::Deepening { first: 1, last }, ..rules }]);
        }
        vary(&|rules| vec![Self { goal_test: GoalTest::Removal, ..rules }]);
        if may_test_early {
            vary(&|rules| vec![Self { goal_test: GoalTest::Generation, ..rules }]);
        }
        vary(&|rules| repeats.iter().map(|&repeats| Self { repeats, ..rules }).collect());
        vary(&|rules| {
            let fates = Outdated::ALL.iter().filter(|_| rules.repeats == Cheaper);
            fates.map(|&outdated| Self { outdated, ..rules }).collect()
        });
        all.sort_by_key(|rules| rules.differences(&self).len());
        all
    }

    /// How these rules differ from those `asked` for, each to end "It is right …".
    pub fn differences(&self, asked: &Self) -> Vec<String> {
        let goal_test = match self.goal_test {
            GoalTest::Generation => "with the goal tested as it is generated",
            _ => "with the goal tested as it is taken",
        };
        let repeats = match self.repeats {
            Repeats::None => "with no check for repeated states",
            Repeats::Parent => "with only the move straight back left out",
            Repeats::Path => "with a child left out only if it is on its own path",
            Repeats::Expanded => "with every child queued, and a state skipped once it is expanded",
            Repeats::Reached => "with a child left out if its state was generated before",
            Repeats::Replace => "with a closed set, so that no state is expanded twice",
            _ => "with a state queued again when it is reached more cheaply",
        };
        let outdated = match self.outdated {
            Outdated::Skip => "with outdated entries skipped",
            _ => "with outdated entries expanded",
        };
        let differences = [
            (self.goal_test != asked.goal_test, goal_test),
            (self.repeats != asked.repeats, repeats),
            (self.outdated != asked.outdated, outdated),
        ];
        differences.iter().filter(|(differs, _)| *differs).map(|&(_, how)| how.into()).collect()
    }
}
