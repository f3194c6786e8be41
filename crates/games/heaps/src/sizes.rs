//! How [`Heaps`](crate::Heaps) are stored.
//!
//! The solver makes, hashes and compares millions of positions a second. With few heaps, each of
//! those is done on a whole array, in registers and with no loop whose length must be guessed.

use std::hash::{Hash, Hasher};

use crate::HeapMove;

/// This many heaps need no allocation.
pub(crate) const FEW: usize = 4;

/// Beyond this, a rank could overflow.
const LARGEST_RANKED: u64 = 1 << 15;

/// Sizes, largest first, none zero.
#[derive(Clone, Debug, Eq)]
pub(crate) enum Sizes {
    /// Followed by zeros.
    Few([u64; FEW]),
    Many(Vec<u64>),
}

impl Sizes {
    pub fn new(sizes: impl IntoIterator<Item = u64>) -> Self {
        Self::from_sorted(sorted(sizes))
    }

    #[inline(always)]
    fn from_sorted(sizes: Vec<u64>) -> Self {
        if sizes.len() > FEW {
            Self::Many(sizes)
        } else {
            Self::Few(std::array::from_fn(|heap| sizes.get(heap).copied().unwrap_or(0)))
        }
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[u64] {
        match self {
            Self::Few(sizes) => &sizes[..sizes.iter().filter(|&&size| size > 0).count()],
            Self::Many(sizes) => sizes,
        }
    }

    /// The sizes, and perhaps zeros after them.
    #[inline(always)]
    pub fn padded(&self) -> &[u64] {
        match self {
            Self::Few(sizes) => sizes,
            Self::Many(sizes) => sizes,
        }
    }

    // The playground must stay small, so it has one copy.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn after(&self, mv: HeapMove) -> Self {
        match self {
            Self::Few(before) => {
                let mut sizes = std::array::from_fn(|heap| mv.size_after(heap, before[heap]));
                // A sorting network, which has no branches to mispredict.
                for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
                    (sizes[i], sizes[j]) = (sizes[i].max(sizes[j]), sizes[i].min(sizes[j]));
                }
                Self::Few(sizes)
            }
            Self::Many(before) => Self::from_sorted(many_after(before, mv)),
        }
    }

    /// The place of these sizes among all ways to fill `count` heaps, smallest first, by the
    /// combinatorial number system. None if they need more heaps, or are too many or too large.
    #[inline(always)]
    pub fn rank(&self, count: usize) -> Option<usize> {
        let &Self::Few([a @ ..=LARGEST_RANKED, b, c, d]) = self else { return None };
        // The ways to fill two, three and four heaps with fewer than n stones each.
        let pairs = |n: u64| n * (n + 1) / 2;
        let triples = |n: u64| n * (n + 1) * (n + 2) / 6;
        let quadruples = |n: u64| n * (n + 1) * (n + 2) * (n + 3) / 24;
        let rank = match count {
            1 if b == 0 => a,
            2 if c == 0 => pairs(a) + b,
            3 if d == 0 => triples(a) + pairs(b) + c,
            4 => quadruples(a) + triples(b) + pairs(c) + d,
            _ => return None,
        };
        rank.try_into().ok()
    }
}

fn sorted(sizes: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut sizes: Vec<u64> = sizes.into_iter().collect();
    sizes.retain(|&size| size > 0);
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes
}

/// It returns a list, since `Sizes` that a call may write to cannot stay in registers.
#[inline(never)]
fn many_after(before: &[u64], mv: HeapMove) -> Vec<u64> {
    sorted(before.iter().enumerate().map(|(heap, &size)| mv.size_after(heap, size)))
}

impl Default for Sizes {
    fn default() -> Self {
        Self::Few([0; FEW])
    }
}

impl PartialEq for Sizes {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Few(one), Self::Few(other)) => (0..FEW).all(|heap| one[heap] == other[heap]),
            (Self::Many(one), Self::Many(other)) => one == other,
            _ => false,
        }
    }
}

impl Hash for Sizes {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Few(sizes) => sizes.iter().for_each(|&size| hasher.write_u64(size)),
            Self::Many(sizes) => sizes.hash(hasher),
        }
    }
}
