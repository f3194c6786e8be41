use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::str::FromStr;

use arad_text::{grouped, whole_numbers};
use smallvec::SmallVec;

use crate::HeapsError;

/// This many heaps need no allocation.
const FEW: usize = 4;

/// Heaps of stones, largest first, none empty. It prints as `[3,2,1]` and reads as a slice.
#[derive(Default, Eq, PartialOrd, Ord)]
pub struct Heaps(SmallVec<[u64; FEW]>);

/// A move in any heap game. Heaps are numbered from 0, largest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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

    #[inline(always)]
    fn apply_to(self, sizes: &mut [u64]) {
        match self {
            Self::Take { heap, stones } => sizes[heap] -= stones,
            Self::Add { heap, stones } => sizes[heap] += stones,
            Self::TakeTwo { heaps, stones } => {
                sizes[heaps[0] as usize] -= stones[0];
                sizes[heaps[1] as usize] -= stones[1];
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

impl Heaps {
    /// The largest heap that may be typed, and that the theory is exact for: 10^18.
    pub const LARGEST: u64 = 1_000_000_000_000_000_000;
    /// The most heaps that may be typed.
    pub const MOST: usize = 1000;

    /// Heaps of these sizes, in any order. Empty ones are left out.
    pub fn new(sizes: impl IntoIterator<Item = u64>) -> Self {
        Self(sizes.into_iter().collect()).tidied()
    }

    /// The stones in all heaps together.
    pub fn stones(&self) -> u128 {
        self.iter().map(|&size| u128::from(size)).sum()
    }

    /// The size of heap `heap`, or 0 if there are not that many.
    #[inline(always)]
    pub fn size(&self, heap: usize) -> u64 {
        self.get(heap).copied().unwrap_or(0)
    }

    /// The heaps after `mv`, which must be legal.
    #[inline(always)]
    pub(crate) fn after(&self, mv: HeapMove) -> Self {
        let Some(mut sizes) = self.padded() else {
            let mut next = self.clone();
            mv.apply_to(&mut next.0);
            return next.tidied();
        };
        mv.apply_to(&mut sizes[..self.len()]);
        // A sorting network, which has no branches to mispredict.
        for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (sizes[i], sizes[j]) = (sizes[i].max(sizes[j]), sizes[i].min(sizes[j]));
        }
        Self(SmallVec::from_buf_and_len(sizes, sizes.iter().filter(|&&size| size > 0).count()))
    }

    /// The sizes followed by zeros, if there are few.
    #[inline(always)]
    fn padded(&self) -> Option<[u64; FEW]> {
        (self.len() <= FEW).then(|| std::array::from_fn(|heap| self.size(heap)))
    }

    pub(crate) fn move_label(&self, mv: HeapMove) -> String {
        mv.describe(|heap| format!("the {}", grouped(self.size(heap))))
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + if self.len() > FEW { 16 + 8 * self.len() } else { 0 }
    }

    fn tidied(mut self) -> Self {
        self.0.sort_unstable_by(|a, b| b.cmp(a));
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
        self
    }
}

// Derived, these three would call out to routines made for long slices.
impl Clone for Heaps {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self(match self.padded() {
            Some(sizes) => SmallVec::from_buf_and_len(sizes, self.len()),
            None => SmallVec::from_slice(self),
        })
    }
}

impl PartialEq for Heaps {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().zip(other.iter()).all(|(one, other)| one == other)
    }
}

impl Hash for Heaps {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.iter().for_each(|&size| hasher.write_u64(size));
        hasher.write_usize(self.len());
    }
}

impl Deref for Heaps {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl<const N: usize> From<[u64; N]> for Heaps {
    fn from(sizes: [u64; N]) -> Self {
        Self::new(sizes)
    }
}

impl From<Vec<u64>> for Heaps {
    fn from(sizes: Vec<u64>) -> Self {
        Self::new(sizes)
    }
}

impl Heaps {
    /// Reads sizes as [`FromStr`] does, but keeps the order in which they were typed.
    pub fn read_sizes(text: &str) -> Result<Vec<u64>, HeapsError> {
        let sizes = whole_numbers(text, "heap").map_err(HeapsError::new)?;
        if let Some(size) = sizes.iter().find(|&&size| size > Self::LARGEST) {
            return Err(HeapsError::new(format!(
                "the heap {size} is too large: the limit is 10^18"
            )));
        }
        if sizes.len() > Self::MOST {
            let (count, most) = (grouped(sizes.len()), grouped(Self::MOST));
            return Err(HeapsError::new(format!(
                "{count} heaps are too many: the limit is {most}"
            )));
        }
        Ok(sizes)
    }
}

impl FromStr for Heaps {
    type Err = HeapsError;

    /// Reads `3,2,1`, `3 2 1` or `[3, 2, 1]`.
    fn from_str(text: &str) -> Result<Self, HeapsError> {
        Self::read_sizes(text).map(Self::new)
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes: Vec<String> = self.iter().map(u64::to_string).collect();
        f.pad(&format!("[{}]", sizes.join(",")))
    }
}

impl fmt::Debug for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
