//! An autograder: it checks a student's game, heuristic and searcher, and writes the
//! `results.json` that Gradescope reads to the path that it is given, if any.

use arad::check::{Agreement, Autograder, check_game, check_heuristic, check_path_searcher};
use arad::prelude::*;

/// In a real autograder, this is the student's file: `#[path = "…/submission.rs"] mod submission;`.
mod submission {
    use arad::prelude::*;

    /// Get from 1 to 20 by adding one or doubling.
    pub fn game() -> impl Game<State = u32> {
        implicit(1, |&n: &u32| [n + 1, n * 2].into_iter().filter(|&next| next <= 20), |&n| n == 20)
    }

    /// This forgets that doubling is quicker, and so overestimates.
    pub fn heuristic(n: u32) -> f64 {
        f64::from(20 - n)
    }

    pub fn searcher() -> Ids {
        Ids::new()
    }
}

fn main() -> std::io::Result<()> {
    let mut grader = Autograder::new();
    grader.check("The game keeps the rules", 3.0, || check_game(&submission::game()));
    grader.check("The heuristic is admissible", 3.0, || {
        check_heuristic(&submission::game(), &|&n: &u32| submission::heuristic(n))
    });
    grader.check("The searcher finds a shortest path", 4.0, || {
        check_path_searcher(&submission::searcher(), &Bfs::new(), Agreement::Answers)
    });
    println!("{grader}");
    std::env::args().nth(1).map_or(Ok(()), |path| std::fs::write(path, grader.render(Format::Json)))
}
