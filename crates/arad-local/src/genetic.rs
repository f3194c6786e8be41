use arad_search::{Dice, Landscape, LocalSearcher, Profile, Stop, Valued, Walk};
use arad_text::{counted, number};

use crate::{population, sort_best_first, unsupported};

/// A genetic algorithm: breed each generation from the fitter members of the last.
///
/// ```text
/// population ← random states
/// until one is a solution, or enough generations have passed:
///     for each member of the next population:
///         parents ← two of the population, chosen in proportion to fitness
///         child ← crossover(parents)
///         with a small probability: child ← a random neighbour of child
/// ```
///
/// A member's fitness is how much better it is than the worst, so that values may have any sign.
///
/// ```
/// # use {arad_local::Genetic, arad_puzzles::QueensBoard, arad_search::LocalSearcher};
/// assert!(Genetic::new().search(&QueensBoard::new(5)?)?.solution().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Genetic {
    population: usize,
    generations: u64,
    mutation: f64,
}

impl Default for Genetic {
    fn default() -> Self {
        Self { population: 100, generations: 1000, mutation: 0.3 }
    }
}

impl Genetic {
    /// A population of 100, for up to 1,000 generations, with three children in ten mutated.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many states each generation has.
    pub fn population(self, population: usize) -> Self {
        Self { population, ..self }
    }

    /// Gives up after this many generations.
    pub fn generations(self, generations: u64) -> Self {
        Self { generations, ..self }
    }

    /// The probability that a child is mutated.
    pub fn mutation(self, mutation: f64) -> Self {
        Self { mutation, ..self }
    }
}

/// A roulette wheel: the running total of fitness, member by member.
struct Wheel(Vec<f64>);

impl Wheel {
    fn of<S>(population: &[Valued<S>]) -> Self {
        let heights = population.iter().map(|member| member.height);
        let worst = heights.clone().filter(|height| height.is_finite()).fold(f64::MAX, f64::min);
        let add = |total: &mut f64, height: f64| {
            *total += (height - worst).max(0.0);
            Some(*total)
        };
        Self(heights.scan(0.0, add).collect())
    }

    fn spin(&self, dice: &mut Dice) -> usize {
        let last = self.0.len() - 1;
        if !self.0[last].is_normal() {
            return dice.below(self.0.len());
        }
        let stop = dice.fraction() * self.0[last];
        self.0.partition_point(|&total| total <= stop).min(last)
    }
}

impl<L: Landscape> LocalSearcher<L> for Genetic {
    fn climb(&self, walk: &mut Walk<'_, L>) -> Result<(), Stop> {
        if self.population < 2 || !(0.0..=1.0).contains(&self.mutation) {
            return Err(unsupported(
                "genetic needs a population of two or more, and a mutation rate from 0 to 1",
            ));
        }
        let landscape = walk.landscape();
        let mut population = population(walk, self.population)?;
        walk.stand(&population[0], || "start: the fittest".into());
        for _ in 0..self.generations {
            if population[0].is_solution {
                break;
            }
            let wheel = Wheel::of(&population);
            let mut children = Vec::new();
            for _ in 0..self.population {
                let parents = [(); 2].map(|()| &population[wheel.spin(walk.dice())].state);
                let Some(mut child) = landscape.crossover(parents, walk.dice()) else {
                    return Err(unsupported(
                        "genetic needs a problem with a crossover, such as queens or a tour",
                    ));
                };
                if walk.dice().fraction() < self.mutation {
                    child = landscape.random_neighbour(&child, walk.dice()).unwrap_or(child);
                }
                children.push(walk.generate(child)?);
            }
            population = children;
            sort_best_first(&mut population);
            walk.step(&population[0], || "the fittest".into());
        }
        Ok(())
    }

    fn profile(&self) -> Profile {
        Profile::new("genetic")
            .setting(format!("population {}", self.population))
            .setting(counted(self.generations, "generation"))
            .setting(format!("mutation {}", number(self.mutation)))
            .properties("no", "no", "O(k) a generation", "O(k)")
    }
}
