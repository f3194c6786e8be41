//! A game with dice. In Pig you roll a die as often as you dare, and bank the total. A 1 loses the
//! total and the turn.

use arad::prelude::*;

const TARGET: u32 = 20;

struct Pig;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Table {
    banked: [u32; 2],
    at_risk: u32,
    player: Player,
    is_rolling: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Action {
    Roll,
    Hold,
    Die(u32),
}

impl Game for Pig {
    type State = Table;
    type Move = Action;

    fn start(&self) -> Table {
        Table { banked: [0, 0], at_risk: 0, player: Player::Max, is_rolling: false }
    }
    fn moves(&self, table: &Table) -> impl Iterator<Item = Action> {
        let faces = (1..=6).map(Action::Die).collect();
        if table.is_rolling { faces } else { vec![Action::Roll, Action::Hold] }.into_iter()
    }
    fn apply(&self, table: &Table, action: &Action) -> Table {
        let mut next = Table { is_rolling: *action == Action::Roll, ..*table };
        match action {
            Action::Roll => return next,
            Action::Die(1) => {}
            Action::Die(face) => return Table { at_risk: table.at_risk + face, ..next },
            Action::Hold => next.banked[table.player.seat()] += table.at_risk,
        }
        Table { at_risk: 0, player: table.player.opponent(), ..next }
    }
    fn is_goal(&self, table: &Table) -> bool {
        table.banked.iter().any(|&score| score >= TARGET)
    }
}

impl TwoPlayer for Pig {
    fn payoff(&self, table: &Table, _: Player) -> f64 {
        if table.banked[0] >= TARGET { 1.0 } else { -1.0 }
    }
    fn whose_turn(&self, table: &Table) -> Option<Player> {
        Some(if table.is_rolling { Player::Chance } else { table.player })
    }
    fn evaluate(&self, table: &Table, _: Player) -> f64 {
        let lead = f64::from(table.banked[0]) - f64::from(table.banked[1]);
        (lead + table.player.wins() * f64::from(table.at_risk)) / 100.0
    }
    // A loaded die, which shows 6 twice as often as each other face.
    fn chance_weight(&self, _: &Table, action: &Action) -> f64 {
        if *action == Action::Die(6) { 2.0 } else { 1.0 }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    arad::check::check_game(&Pig)?;
    let table = Table { at_risk: TARGET, player: Player::Min, ..Pig.start() };
    let report = Expectimax::new().limit(5).search_with(Run::new(&Pig).starting_at(table))?;
    let best = report.into_answer()?.line.remove(0);
    println!("With {TARGET} at risk, the best move is {best:?}.");
    assert_eq!(best, Action::Hold);

    // Pig can go on for ever, so without a limit the error says to set one.
    let small = Run::new(&Pig).budget(Budget::default().memory(10_000_000));
    assert!(Expectimax::new().search_with(small).unwrap_err().to_string().contains("depth limit"));
    Ok(())
}
