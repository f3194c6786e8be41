//! Alpha-beta with its [`Improvement`]s. Read `plain.rs` first: `best_of` here is the same loop.
//!
//! Around that loop, each node takes three more steps, all of which do nothing until switched on:
//!
//! 1. `recall` asks the game's bounds and the table (`table.rs`) what is known. That may settle
//!    the node at once, and otherwise narrows its window.
//! 2. `search_children` tries the most promising move first (`moves.rs`, `cutters.rs`), so cuts
//!    come sooner. `scout` may then prove with a null window that a later move is no better.
//! 3. `inner_value` stores what was learnt, for when play reaches this position another way.
//!
//! Around the whole search, `passes.rs` adds deepening, aspiration and null windows.
//!
//! The large parts are not inlined in a debug build, where each copy would take stack of its own.

mod cutters;
mod moves;
mod passes;
mod table;
mod window;

use arad_game::{Evaluation, Player, TwoPlayer};
use arad_search::{Bound, Cuts, Node, Observer, Run, Source, Stop, pseudocode};

use self::cutters::Cutters;
use self::moves::{Moves, hint_first};
use self::table::{Knowledge, Numbered, TranspositionTable};
use self::window::{Valued, Window, bound_after_cut, improves};
use crate::{AlphaBeta, Improvement};

pseudocode! {
    pub(crate) const IMPROVED = [
        "find VALUE(root, α, β): once, or for each deeper limit or null window" => NewPass,
        "VALUE(node, α, β):",
        "    if the game is over, or node is at the limit: return its payoff or evaluation" => Leaf | Visit,
        "    if a table or the game's bounds settle node: return that value" => Recall | Visit,
        "    for each child of node, the most promising first if they are ordered:" => Expand,
        "        v ← the mover's best VALUE(child, α, β) so far" => Child | Return,
        "        if MAX moves:" => ForMax,
        "            if v ≥ β: leave the loop" => BetaCut | ForMax if OnTie,
        "            if v > β: leave the loop" => BetaCut | ForMax if Strict,
        "            α ← max(α, v)" => RaiseAlpha | ForMax,
        "        if MIN moves:" => ForMin,
        "            if v ≤ α: leave the loop" => AlphaCut | ForMin if OnTie,
        "            if v < α: leave the loop" => AlphaCut | ForMin if Strict,
        "            β ← min(β, v)" => LowerBeta | ForMin,
        "    put v in the table if there is one, and return it" => BackUp | AfterCut,
    ];
}

/// What is known of a node before it is searched.
enum Recalled<M> {
    /// The node needs no search: this is its value, and where that came from.
    Settled(Valued, Source),
    /// Only bounds on its value, and perhaps the move that was best last time.
    Open(Knowledge, Option<Numbered<M>>),
}

pub(crate) struct Improved<'s, G: TwoPlayer, E> {
    settings: &'s AlphaBeta<E>,
    /// The depth limit of the current pass.
    limit: Option<usize>,
    /// How many evaluations at the limit have been relied on. A value whose search adds none
    /// holds at any depth.
    guesses: u64,
    /// The best play from the node last valued, last move first, if that value mattered.
    line: Vec<G::Move>,
    table: Option<TranspositionTable<G::State, G::Move>>,
    cutters: Option<Cutters>,
}

impl<'s, G: TwoPlayer, E: Evaluation<G>> Improved<'s, G, E> {
    pub fn new(settings: &'s AlphaBeta<E>) -> Self {
        let table = settings
            .has(Improvement::Table)
            .then(|| TranspositionTable::new(settings.table_entries));
        let cutters =
            Cutters::new(settings.has(Improvement::Killer), settings.has(Improvement::History));
        Self { settings, limit: settings.limit, guesses: 0, line: Vec::new(), table, cutters }
    }

    #[inline(always)]
    fn value<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        window: Window,
    ) -> Result<Valued, Stop> {
        run.events().window(node.id(), window.alpha, window.beta);
        let evaluation = &self.settings.evaluation;
        if let Some((value, source)) = run.leaf_and_source(evaluation, node, player, self.limit)? {
            self.guesses += u64::from(source.is_at_the_limit());
            return Ok(self.returned((value, Bound::Exact), window));
        }
        run.descend(move |run| self.inner_value(run, node, player, window))
    }

    #[inline(never)]
    fn inner_value<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        window: Window,
    ) -> Result<Valued, Stop> {
        run.refuse_chance(node, player)?;
        let guesses = self.guesses;
        let (known, hint) = match self.recall(run, node, player, window) {
            Recalled::Open(known, hint) => (known, hint),
            Recalled::Settled(valued, source) => {
                run.events().valued(node.id(), valued.0, valued.1, source);
                return Ok(self.returned(valued, window));
            }
        };
        let (mut valued, best_move) =
            self.search_children(run, (node, player), window, known, hint)?;
        let known = known.and(valued);
        if known.lower == known.upper {
            valued = (known.lower, Bound::Exact);
        }
        let depth_left = self.depth_left(node);
        let used_guess = self.guesses > guesses;
        if let Some(table) = &mut self.table {
            table.store(run, (node.state(), player), (known, best_move), depth_left, used_guess)?;
        }
        let (value, bound) = self.returned(valued, window);
        run.events().valued(node.id(), value, bound, Source::Children);
        Ok((value, bound))
    }

    /// The value of `node` from its children, and the best move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn best_of<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        (node, player): (&Node<'_, G>, Player),
        mut window: Window,
        mut moves: impl Moves<G::Move>,
    ) -> Result<(Valued, Numbered<G::Move>), Stop> {
        let first_window = window;
        let too_good = bound_after_cut(player);
        let mut best: Option<(Valued, Numbered<G::Move>)> = None;
        let mut best_line = Vec::new();
        while let Some((number, mv)) = moves.next() {
            let next = run.game().next_player(node.state(), &mv, player);
            let mut scouted = None;
            if best.is_some() && self.settings.has(Improvement::Pvs) {
                scouted = self.scout(run, (node, player), (&mv, next), window)?;
            }
            let (value, bound) = if let Some(valued) = scouted {
                valued
            } else {
                let child = run.child(node, &mv)?;
                self.value(run, &child, next, window)?
            };

            let beats = |&(best, _): &(Valued, _)| improves(player, (value, bound), best);
            if bound == too_good || best.as_ref().is_none_or(beats) {
                best = Some(((value, bound), (number, mv.clone())));
                if node.depth() == 0 || first_window.contains(value) || value.is_infinite() {
                    std::mem::swap(&mut best_line, &mut self.line);
                    best_line.push(mv.clone());
                } else {
                    best_line.clear();
                }
            }
            self.line.clear();

            // Under fail-hard, only the bound shows that a value lies beyond the window.
            if bound == too_good || window.cuts(player, value, self.settings.choices.cuts) {
                run.prune(node, value);
                let depth_left = self.depth_left(node);
                if let Some(cutters) = &mut self.cutters {
                    let key = run.game().move_key(node.state(), &mv);
                    cutters.note_cut(key, player, node.depth(), depth_left);
                }
                // A cut at the last child skips nothing, so the value may still be exact.
                if moves.may_have_more() {
                    best = Some(((value, too_good), (number, mv)));
                }
                break;
            }
            if window.narrow(player, value) {
                run.events().window(node.id(), window.alpha, window.beta);
            }
        }
        if !best_line.is_empty() {
            self.line = best_line;
        }
        best.ok_or_else(|| run.no_moves(node))
    }

    /// Searches `mv` with a null window, and gives its value if that is enough: it is no better
    /// than what the mover has, or so good that it brings a cut. Otherwise it must be searched again.
    fn scout<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        (node, player): (&Node<'_, G>, Player),
        (mv, next): (&G::Move, Player),
        window: Window,
    ) -> Result<Option<Valued>, Stop> {
        // A leaf costs the same whatever its window.
        let Some(null) = window.null_for(player).filter(|_| self.depth_left(node) > 1) else {
            return Ok(None);
        };
        let child = run.child(node, mv)?;
        let (value, bound) = self.value(run, &child, next, null)?;
        let is_no_better = !null.cuts(player, value, Cuts::OnTie);
        if is_no_better || window.cuts(player, value, self.settings.choices.cuts) {
            return Ok(Some((value, bound)));
        }
        self.line.clear();
        Ok(None)
    }

    /// What the parent is told: the value itself, or under fail-hard the nearest in the window.
    #[inline(always)]
    fn returned(&self, (value, bound): Valued, window: Window) -> Valued {
        match self.settings.has(Improvement::FailHard) {
            true if value > window.beta => (window.beta, Bound::AtLeast),
            true if value < window.alpha => (window.alpha, Bound::AtMost),
            _ => (value, bound),
        }
    }

    #[inline(always)]
    fn depth_left(&self, node: &Node<'_, G>) -> u32 {
        self.limit.map_or(u32::MAX, |limit| u32::try_from(limit - node.depth()).unwrap_or(u32::MAX))
    }

    /// What the game's bounds and the table know of `node`. The root is never settled, because a
    /// move is wanted too.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn recall<O: Observer<G>>(
        &mut self,
        run: &Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        window: Window,
    ) -> Recalled<G::Move> {
        let mut known = Knowledge::default();
        let is_root = node.depth() == 0;
        if self.settings.has(Improvement::Bounds) && !is_root {
            (known.lower, known.upper) = run.game().bounds(node.state(), player);
            if let Some(valued) = self.settled(known, window) {
                return Recalled::Settled(valued, Source::Bounds);
            }
        }
        let Some(table) = &self.table else { return Recalled::Open(known, None) };
        let (stored, hint, used_guess) = table.find((node.state(), player), self.depth_left(node));
        if !is_root {
            known = known.and((stored.lower, Bound::AtLeast)).and((stored.upper, Bound::AtMost));
            self.guesses += u64::from(used_guess);
            if let Some(valued) = self.settled(known, window) {
                return Recalled::Settled(valued, Source::Table);
            }
        }
        Recalled::Open(known, hint)
    }

    /// The value, if these bounds meet or lie wholly outside the window.
    #[inline(always)]
    fn settled(&self, Knowledge { lower, upper }: Knowledge, window: Window) -> Option<Valued> {
        let cuts = self.settings.choices.cuts;
        let or_exact = |bound| if lower == upper { Bound::Exact } else { bound };
        if window.cuts(Player::Max, lower, cuts) {
            Some((lower, or_exact(Bound::AtLeast)))
        } else if window.cuts(Player::Min, upper, cuts) {
            Some((upper, or_exact(Bound::AtMost)))
        } else {
            (lower == upper && !self.wants_whole_line()).then_some((lower, Bound::Exact))
        }
    }

    /// Deepening promises the principal variation, which a shortcut inside the window would end.
    #[inline(always)]
    fn wants_whole_line(&self) -> bool {
        self.settings.has(Improvement::Deepening)
    }

    #[inline(always)]
    fn search_children<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        (node, player): (&Node<'_, G>, Player),
        mut window: Window,
        known: Knowledge,
        hint: Option<Numbered<G::Move>>,
    ) -> Result<(Valued, Numbered<G::Move>), Stop> {
        if !self.wants_whole_line() && (known.lower > window.alpha || known.upper < window.beta) {
            window =
                Window { alpha: window.alpha.max(known.lower), beta: window.beta.min(known.upper) };
            run.events().window(node.id(), window.alpha, window.beta);
        }
        if let Some(cutters) = &self.cutters {
            let moves = cutters.expand(self.settings, run, (node, player), hint)?;
            return self.best_of(run, (node, player), window, moves);
        }
        if !self.settings.has(Improvement::Ordering) {
            let moves = run.expand_by(self.settings.choices, node)?.enumerate();
            return self.best_of(run, (node, player), window, moves);
        }
        let game = run.game();
        let state = node.state();
        if self.settings.has(Improvement::Bounds) {
            let moves = run.expand_with(node, hint_first(hint, || game.candidate_moves(state)));
            self.best_of(run, (node, player), window, moves)
        } else {
            let moves = run.expand_with(node, hint_first(hint, || game.ordered_moves(state)));
            self.best_of(run, (node, player), window, moves)
        }
    }
}
