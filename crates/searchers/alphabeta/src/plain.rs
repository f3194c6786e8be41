//! The textbook's alpha-beta, which runs when no [`Improvement`](crate::Improvement) is on.

use arad_game::{Evaluation, Player, TwoPlayer};
use arad_search::{Best, Cuts, Node, Observer, Run, Stop, Value, pseudocode};

use crate::settings::AlphaBeta;

pseudocode! {
    pub const ALPHA_BETA = [
        "VALUE(node, α, β):",
        "    if the game is over, or node is at the limit: return its payoff or evaluation" => Leaf | Visit,
        "    for each child of node:" => Expand,
        "        v ← the mover's best VALUE(child, α, β) so far" => Child | Return,
        "        if MAX moves:" => ForMax,
        "            if v ≥ β: return v" => BetaCut | ForMax if OnTie,
        "            if v > β: return v" => BetaCut | ForMax if Strict,
        "            α ← max(α, v)" => RaiseAlpha | ForMax,
        "        if MIN moves:" => ForMin,
        "            if v ≤ α: return v" => AlphaCut | ForMin if OnTie,
        "            if v < α: return v" => AlphaCut | ForMin if Strict,
        "            β ← min(β, v)" => LowerBeta | ForMin,
        "    return v" => BackUp,
    ];
}

#[inline(always)]
pub(crate) fn value<G: TwoPlayer, O: Observer<G>>(
    settings: &AlphaBeta<impl Evaluation<G>>,
    run: &mut Run<'_, G, O>,
    node: &Node<'_, G>,
    player: Player,
    alpha: f64,
    beta: f64,
) -> Result<Value, Stop> {
    run.events().window(node.id(), alpha, beta);
    if let Some(v) = run.leaf_value_by(&settings.evaluation, node, player, settings.limit)? {
        return Ok(Value::exact(v));
    }
    run.descend(move |run| best_child(settings, run, node, player, alpha, beta))
}

/// The book's MAX-VALUE and MIN-VALUE in one, since a player may move twice in a row.
fn best_child<G: TwoPlayer, O: Observer<G>>(
    settings: &AlphaBeta<impl Evaluation<G>>,
    run: &mut Run<'_, G, O>,
    node: &Node<'_, G>,
    player: Player,
    mut alpha: f64,
    mut beta: f64,
) -> Result<Value, Stop> {
    run.refuse_chance(node, player)?;
    let ties_cut = settings.choices.cuts == Cuts::OnTie;
    let mut best = Best::at(run, node, player);
    let mut moves = run.expand_by(settings.choices, node)?;
    while let Some(mv) = moves.next() {
        let child = run.child(node, &mv)?;
        let next = run.game().next_player(node.state(), &mv, player);
        let reply = value(settings, run, &child, next, alpha, beta)?;
        let v = best.consider(run, mv, reply);
        if player == Player::Max {
            if v > beta || (v == beta && ties_cut) {
                return best.cut(run, moves);
            } else if v > alpha {
                alpha = v;
                run.events().window(node.id(), alpha, beta);
            }
        } else if v < alpha || (v == alpha && ties_cut) {
            return best.cut(run, moves);
        } else if v < beta {
            beta = v;
            run.events().window(node.id(), alpha, beta);
        }
    }
    best.back_up(run)
}
