//! Holds a student's heaps game to the rules of ours. Their moves may be of any type and in any
//! order, and their heaps may be sorted or not, with the empty ones kept or dropped.

use std::collections::BTreeSet;

use arad_check::{Fault, check_two_player};
use arad_game::{Game, Player, TwoPlayer};
use arad_heaps::{HeapGame, Heaps};
use arad_text::number;

use crate::isolation::Notepad;

/// The smallest first, so that a fault is shown on the least position that has it.
const STARTS: [&[u64]; 10] = [
    &[1],
    &[2],
    &[1, 1],
    &[2, 1],
    &[1, 2],
    &[2, 2],
    &[1, 1, 1],
    &[1, 2, 3],
    &[5, 4],
    &[2, 1, 3, 2],
];
/// No position above has nearly so many.
const MOST_MOVES: usize = 1000;

pub(crate) fn heaps<G>(new: fn(Vec<u64>) -> G, notepad: &Notepad) -> Result<(), Fault>
where
    G: TwoPlayer<State = Vec<u64>>,
{
    for sizes in STARTS {
        let game = notepad.call(&format!("new({sizes:?})"), || new(sizes.into()));
        let start = notepad.call(&format!("start(), in the game from {sizes:?}"), || game.start());
        if position(&start) != position(sizes) {
            return Err(Fault::new(format!(
                "In the game from {sizes:?}, start() gives {start:?}."
            )));
        }
        let (mut waiting, mut reached) = (vec![start], BTreeSet::new());
        while let Some(state) = waiting.pop() {
            let children = check_state(&game, &state, notepad)?;
            waiting.extend(children.into_iter().filter(|child| reached.insert(child.clone())));
        }
    }
    notepad.call("game from [3, 2, 1]", || check_two_player(&new(vec![3, 2, 1])))
}

/// The heaps that have stones, the largest first.
fn position(sizes: &[u64]) -> Vec<u64> {
    let mut sizes: Vec<u64> = sizes.iter().copied().filter(|&size| size > 0).collect();
    sizes.sort_unstable_by(|one, other| other.cmp(one));
    sizes
}

/// Returns the state's children.
fn check_state<G>(game: &G, state: &G::State, notepad: &Notepad) -> Result<Vec<G::State>, Fault>
where
    G: TwoPlayer<State = Vec<u64>>,
{
    let ours = HeapGame::new(position(state));
    let is_over = ours.is_goal(&ours.start());
    if notepad.call(&format!("is_goal({state:?})"), || game.is_goal(state)) != is_over {
        return Err(Fault::new(format!(
            "is_goal({state:?}) is {}, but the game is over just when no stone is left.",
            !is_over
        )));
    }
    if is_over {
        return check_payoffs(game, &ours, state, notepad).map(|()| Vec::new());
    }

    let moves: Vec<G::Move> =
        notepad.call(&format!("moves({state:?})"), || game.moves(state).take(MOST_MOVES).collect());
    if moves.len() == MOST_MOVES {
        return Err(Fault::new(format!("moves({state:?}) gives {MOST_MOVES} moves or more.")));
    }
    let apply = |mv| notepad.call(&format!("apply({state:?}, {mv:?})"), || game.apply(state, mv));
    let children: Vec<G::State> = moves.iter().map(apply).collect();
    let start = ours.start();
    let leads_to = |child: &[u64], right: &Heaps| position(child) == position(right);
    for (mv, child) in moves.iter().zip(&children) {
        if !ours.successors(&start).any(|right| leads_to(child, &right)) {
            return Err(Fault::new(format!(
                "Your move {mv:?} leads from {state:?} to {child:?}. But a move takes one or more stones from one heap, or the same number from each of two."
            )));
        }
    }
    for mv in ours.moves(&start) {
        let right = ours.apply(&start, &mv);
        if !children.iter().any(|child| leads_to(child, &right)) {
            return Err(Fault::new(format!(
                "From {state:?}, none of your moves leaves {:?}, in any order. This move does: {}.",
                position(&right),
                ours.move_label(&start, &mv)
            )));
        }
    }
    Ok(children)
}

fn check_payoffs<G: TwoPlayer>(
    game: &G,
    ours: &HeapGame,
    end: &G::State,
    notepad: &Notepad,
) -> Result<(), Fault> {
    for to_move in [Player::Max, Player::Min] {
        let call = format!("payoff({end:?}, Player::{to_move:?})");
        let given = notepad.call(&call, || game.payoff(end, to_move));
        let right = ours.payoff(&ours.start(), to_move);
        if given != right {
            return Err(Fault::new(format!(
                "{call} is {}, but it should be {}. {} took the last stone, and so has lost, and a payoff is always MAX's.",
                number(given),
                number(right),
                to_move.opponent()
            )));
        }
    }
    Ok(())
}
