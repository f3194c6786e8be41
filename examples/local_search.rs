//! The textbook's figures for hill climbing on 8 queens, and then a landscape of your own.

use arad::prelude::*;
use arad::teach::Runs;

/// Share these weights between two bags as evenly as possible.
struct Bags(Vec<i64>);

impl Landscape for Bags {
    /// For each weight, whether it is in the left bag.
    type State = Vec<bool>;

    fn random_state(&self, dice: &mut Dice) -> Vec<bool> {
        self.0.iter().map(|_| dice.below(2) == 0).collect()
    }
    fn neighbours(&self, is_left: &Vec<bool>) -> impl Iterator<Item = Vec<bool>> {
        (0..is_left.len()).map(|moved| {
            let mut neighbour = is_left.clone();
            neighbour[moved] = !neighbour[moved];
            neighbour
        })
    }
    fn value(&self, is_left: &Vec<bool>) -> f64 {
        let signed = |(weight, &is_left): (&i64, &bool)| if is_left { *weight } else { -weight };
        self.0.iter().zip(is_left).map(signed).sum::<i64>().abs() as f64
    }
    fn lower_is_better(&self) -> bool {
        true
    }
    fn is_solution(&self, _: &Vec<bool>, difference: f64) -> bool {
        difference == 0.0
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let budget = Budget::default();
    let queens = QueensBoard::new(8)?;
    for climber in [HillClimbing::new(), HillClimbing::new().sideways(100)] {
        println!("{}\n", Runs::of(&climber, &queens, 1000, 1, &budget)?);
    }

    let bags = Bags(vec![31, 10, 20, 19, 4, 3, 6, 47, 28, 12]);
    println!("{}\n", Runs::of(&HillClimbing::new(), &bags, 100, 1, &budget)?);
    println!("{}", Runs::of(&Annealing::new(), &bags, 100, 1, &budget)?);
    Ok(())
}
