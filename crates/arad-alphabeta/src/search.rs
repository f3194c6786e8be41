//! The algorithm. Read `value` and `best_of` for the textbook's; the rest is switched on by name.
//!
//! The large parts are not inlined in a debug build, where each copy would take stack of its own.

use arad_game::{Player, TwoPlayer};
use arad_search::{Bound, Cuts, Node, Observer, Run, Source, Stop};

use crate::moves::{Moves, hint_first};
use crate::table::{Knowledge, Numbered, Table};
use crate::{AlphaBeta, Improvement};

/// The values that still matter: MAX can already get α, and MIN can already get β.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub alpha: f64,
    pub beta: f64,
}

impl Window {
    pub const FULL: Self = Self { alpha: f64::NEG_INFINITY, beta: f64::INFINITY };
}

/// A value, and what it says about the true one.
pub(crate) type Valued = (f64, Bound);

/// Bounds on a value, and the move that was best last time.
type Recalled<M> = (Knowledge, Option<Numbered<M>>);

pub(crate) struct Search<G: TwoPlayer> {
    pub settings: AlphaBeta,
    /// The depth limit of the current pass.
    pub limit: Option<usize>,
    /// How often the limit has had a say. Where this does not rise, a value holds at any depth.
    pub guesses: u64,
    /// The best play from the node last valued, last move first, if that value mattered.
    pub line: Vec<G::Move>,
    table: Option<Table<G::State, G::Move>>,
}

impl<G: TwoPlayer> Search<G> {
    pub fn new<O: Observer<G>>(settings: AlphaBeta, run: &Run<'_, G, O>) -> Self {
        let table =
            settings.has(Improvement::Table).then(|| Table::new(settings.table_entries, run));
        Self { settings, limit: settings.limit, guesses: 0, line: Vec::new(), table }
    }

    #[inline(always)]
    pub fn value<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        window: Window,
    ) -> Result<Valued, Stop> {
        run.events().window(node.id(), window.alpha, window.beta);
        let cutoffs = run.counters().cutoffs;
        if let Some(value) = run.leaf_value(node, player, self.limit)? {
            self.guesses += run.counters().cutoffs - cutoffs;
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
            Ok(recalled) => recalled,
            Err((valued, source)) => {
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
        let (depth_left, used_guess) = (self.depth_left(node), self.guesses > guesses);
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
        let (is_max, first_window) = (player == Player::Max, window);
        let too_good = if is_max { Bound::AtLeast } else { Bound::AtMost };
        let (mut best, mut best_line) = (None::<(Valued, Numbered<G::Move>)>, Vec::new());
        while let Some((number, mv)) = moves.next() {
            let (child, next) =
                (run.child(node, &mv)?, run.game().next_player(node.state(), &mv, player));
            let (value, bound) = self.value(run, &child, next, window)?;

            // Of two equal values the first stays, unless it is only a bound.
            let improves = |&((best, best_bound), _): &(Valued, _)| {
                player.prefers(value, best)
                    || (value == best && best_bound != Bound::Exact && bound == Bound::Exact)
            };
            if bound == too_good || best.as_ref().is_none_or(improves) {
                best = Some(((value, bound), (number, mv.clone())));
                if node.depth() == 0 || (first_window.alpha < value && value < first_window.beta) {
                    std::mem::swap(&mut best_line, &mut self.line);
                    best_line.push(mv.clone());
                } else {
                    best_line.clear();
                }
            }
            self.line.clear();

            let (own, rivals) = if is_max {
                (&mut window.alpha, window.beta)
            } else {
                (&mut window.beta, window.alpha)
            };
            if bound == too_good || self.reaches(player, value, rivals) {
                run.prune(node, value);
                // A cut at the last child skips nothing, so the value may still be exact.
                if moves.may_have_more() {
                    best = Some(((value, too_good), (number, mv)));
                }
                break;
            }
            if player.prefers(value, *own) {
                *own = value;
                run.events().window(node.id(), window.alpha, window.beta);
            }
        }
        if !best_line.is_empty() {
            self.line = best_line;
        }
        best.ok_or_else(|| run.no_moves(node))
    }

    /// Whether `value` is so good for `player` that the rival, who can get `edge`, will avoid it.
    #[inline(always)]
    fn reaches(&self, player: Player, value: f64, edge: f64) -> bool {
        player.prefers(value, edge) || (value == edge && self.settings.choices.cuts == Cuts::OnTie)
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

    /// What the game's bounds and the table know of `node`; or as `Err`, the value if that is
    /// already enough. The root is always searched, because a move is wanted too.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn recall<O: Observer<G>>(
        &mut self,
        run: &Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        window: Window,
    ) -> Result<Recalled<G::Move>, (Valued, Source)> {
        let (mut known, is_root) = (Knowledge::default(), node.depth() == 0);
        if self.settings.has(Improvement::Bounds) && !is_root {
            (known.lower, known.upper) = run.game().bounds(node.state(), player);
            self.settled(known, window).map_or(Ok(()), |valued| Err((valued, Source::Bounds)))?;
        }
        let Some(table) = &self.table else { return Ok((known, None)) };
        let (stored, hint, used_guess) = table.find((node.state(), player), self.depth_left(node));
        if !is_root {
            known = known.and((stored.lower, Bound::AtLeast)).and((stored.upper, Bound::AtMost));
            self.guesses += u64::from(used_guess);
            self.settled(known, window).map_or(Ok(()), |valued| Err((valued, Source::Table)))?;
        }
        Ok((known, hint))
    }

    #[inline(always)]
    fn settled(&self, Knowledge { lower, upper }: Knowledge, window: Window) -> Option<Valued> {
        let or_exact = |bound| if lower == upper { Bound::Exact } else { bound };
        if self.reaches(Player::Max, lower, window.beta) {
            Some((lower, or_exact(Bound::AtLeast)))
        } else if self.reaches(Player::Min, upper, window.alpha) {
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
        if !self.settings.has(Improvement::Ordering) {
            let moves = run.expand_by(self.settings.choices, node)?.enumerate();
            return self.best_of(run, (node, player), window, moves);
        }
        let (game, state) = (run.game(), node.state());
        if self.settings.has(Improvement::Bounds) {
            let moves = run.expand_with(node, hint_first(hint, || game.candidate_moves(state)));
            self.best_of(run, (node, player), window, moves)
        } else {
            let moves = run.expand_with(node, hint_first(hint, || game.ordered_moves(state)));
            self.best_of(run, (node, player), window, moves)
        }
    }
}
