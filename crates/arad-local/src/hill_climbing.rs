use arad_search::{Landscape, LocalSearcher, Profile, Stop, Valued, Walk};
use arad_text::counted;

/// First-choice hill climbing is stuck once this many neighbours in a row are no good.
const PATIENCE: usize = 1000;

/// Hill climbing: move to the best neighbour, until none is better.
///
/// ```text
/// current ← a random state
/// while current is no solution:
///     neighbour ← a best neighbour of current, ties broken at random
///     if neighbour is no better than current: return stuck
///     current ← neighbour
/// ```
///
/// ```
/// # use {arad_local::HillClimbing, arad_puzzles::QueensBoard, arad_search::*};
/// let climb = HillClimbing::new().sideways(100).search(&QueensBoard::new(3)?)?;
/// assert_eq!((climb.end, climb.best.unwrap().value), (ClimbEnd::Stuck, 1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct HillClimbing {
    takes_first_choice: bool,
    sideways: u64,
    restarts: u64,
}

type Neighbour<L> = Result<Option<Valued<<L as Landscape>::State>>, Stop>;

impl HillClimbing {
    /// Steepest ascent, with no sideways moves and no restarts.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tries neighbours at random and takes the first that will do, giving up after 1,000.
    pub fn first_choice(self) -> Self {
        Self { takes_first_choice: true, ..self }
    }

    /// Allows this many moves in a row to a neighbour that is only as good.
    pub fn sideways(self, moves: u64) -> Self {
        Self { sideways: moves, ..self }
    }

    /// When stuck, starts again from a random state, up to this many times.
    pub fn restarts(self, restarts: u64) -> Self {
        Self { restarts, ..self }
    }

    /// Climbs from `current`, and says whether that ends at a solution.
    fn climb_from<L: Landscape>(
        &self,
        walk: &mut Walk<'_, L>,
        mut current: Valued<L::State>,
    ) -> Result<bool, Stop> {
        let mut sideways_moves = 0;
        while !current.is_solution {
            let will_do = |next: &Valued<L::State>| {
                next.is_solution
                    || next.height > current.height
                    || (next.height == current.height && sideways_moves < self.sideways)
            };
            let neighbour = if self.takes_first_choice {
                first_neighbour_that(walk, &current, will_do)?
            } else {
                best_neighbour(walk, &current)?.filter(will_do)
            };
            let Some(neighbour) = neighbour else { return Ok(false) };
            let is_sideways = neighbour.height == current.height;
            sideways_moves = if is_sideways { sideways_moves + 1 } else { 0 };
            current = neighbour;
            walk.step(&current, || if is_sideways { "sideways" } else { "better" }.into());
        }
        Ok(true)
    }
}

fn best_neighbour<L: Landscape>(
    walk: &mut Walk<'_, L>,
    current: &Valued<L::State>,
) -> Neighbour<L> {
    let mut best: Option<Valued<L::State>> = None;
    let mut ties = 0;
    for state in walk.expand(current) {
        let neighbour = walk.generate(state)?;
        let rank = |one: &Valued<L::State>| (one.is_solution, one.height);
        match best.as_ref().map(rank) {
            Some(best) if rank(&neighbour) < best => continue,
            Some(best) if rank(&neighbour) == best => ties += 1,
            _ => ties = 1,
        }
        // Keeping the kth of k ties with chance 1/k leaves each as likely as the next.
        if walk.dice().below(ties) == 0 {
            best = Some(neighbour);
        }
    }
    Ok(best)
}

fn first_neighbour_that<L: Landscape>(
    walk: &mut Walk<'_, L>,
    current: &Valued<L::State>,
    will_do: impl Fn(&Valued<L::State>) -> bool,
) -> Neighbour<L> {
    for _ in 0..PATIENCE {
        if let Some(neighbour) = walk.random_neighbour(current)?.filter(&will_do) {
            return Ok(Some(neighbour));
        }
    }
    Ok(None)
}

impl<L: Landscape> LocalSearcher<L> for HillClimbing {
    fn climb(&self, walk: &mut Walk<'_, L>) -> Result<(), Stop> {
        walk.hold(2)?;
        for attempt in 0..=self.restarts {
            let start = walk.start()?;
            walk.stand(&start, || if attempt == 0 { "start" } else { "stuck, so restart" }.into());
            if self.climb_from(walk, start)? {
                break;
            }
        }
        Ok(())
    }

    fn profile(&self) -> Profile {
        let complete = if self.restarts > 0 { "with enough restarts" } else { "no" };
        Profile::new("hill-climbing")
            .setting(if self.takes_first_choice { "first choice" } else { "steepest" })
            .setting_if((self.sideways > 0).then(|| counted(self.sideways, "sideways move")))
            .setting_if((self.restarts > 0).then(|| counted(self.restarts, "restart")))
            .properties(complete, "no", "O(b) a step", "O(1)")
    }
}
