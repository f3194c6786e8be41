use arad_text::grouped;

/// A move in any heap game. Heaps are numbered from 0, largest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
// With a whole word for the variant, the fields line up, and a move is quick to copy.
#[repr(u64)]
pub enum HeapMove {
    /// Take stones from one heap.
    Take {
        /// Which heap.
        heap: usize,
        /// How many.
        stones: u64,
    },
    /// Take stones from each of two heaps.
    TakeTwo {
        /// Which heaps, the lower number first.
        heaps: [u32; 2],
        /// How many from each.
        stones: [u64; 2],
    },
    /// Add stones to a heap, in Poker Nim.
    Add {
        /// Which heap.
        heap: usize,
        /// How many.
        stones: u64,
    },
}

impl HeapMove {
    /// Each heap that the move touches, and the change in its size.
    pub fn changes(self) -> impl Iterator<Item = (usize, i128)> {
        let taken = |heap, stones: u64| Some((heap, -i128::from(stones)));
        let changes = match self {
            Self::Take { heap, stones } => [taken(heap, stones), None],
            Self::TakeTwo { heaps, stones } => [0, 1].map(|i| taken(heaps[i] as usize, stones[i])),
            Self::Add { heap, stones } => [Some((heap, stones.into())), None],
        };
        changes.into_iter().flatten()
    }

    /// What the move leaves of the `size` stones in heap `number`.
    #[inline(always)]
    pub(crate) fn size_after(self, number: usize, size: u64) -> u64 {
        let if_here = |heap: usize, stones: u64| if heap == number { stones } else { 0 };
        match self {
            Self::Take { heap, stones } => size - if_here(heap, stones),
            Self::Add { heap, stones } => size + if_here(heap, stones),
            Self::TakeTwo { heaps: [one, other], stones: [k, l] } => {
                size - if_here(one as usize, k) - if_here(other as usize, l)
            }
        }
    }

    /// The move in words, with `name` naming each heap.
    pub(crate) fn describe(self, name: impl Fn(usize) -> String) -> String {
        match self {
            Self::Take { heap, stones } => format!("take {} from {}", grouped(stones), name(heap)),
            Self::Add { heap, stones } => format!("add {} to {}", grouped(stones), name(heap)),
            Self::TakeTwo { heaps, stones } => {
                let ([one, other], [k, l]) = (heaps.map(|h| name(h as usize)), stones.map(grouped));
                if k == l {
                    format!("take {k} from {one} and {other}")
                } else {
                    format!("take {k} from {one} and {l} from {other}")
                }
            }
        }
    }
}
