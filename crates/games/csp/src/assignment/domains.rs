//! The values that each variable has left, a bit for each, and the means to put them back.

use std::ops::Range;

use crate::model::Model;

pub(super) struct Domains {
    /// Each variable's first 64 values, at its own number; then the rest of the larger domains.
    words: Vec<u64>,
    more: Vec<Range<usize>>,
    sizes: Vec<usize>,
    /// Each change: the variable, the word, and what it lost.
    trail: Vec<(usize, usize, u64)>,
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

impl Domains {
    pub fn new(model: &Model) -> Self {
        let sizes: Vec<usize> =
            model.variables.iter().map(|variable| variable.values.len()).collect();
        let full = |count: usize| u64::MAX >> (64 - count.min(64));
        let mut words: Vec<u64> = sizes.iter().map(|&size| full(size)).collect();
        let mut more = Vec::new();
        for &size in &sizes {
            let start = words.len();
            words.extend((64..size).step_by(64).map(|first| full(size - first)));
            more.push(start..words.len());
        }
        Self { words, more, sizes, trail: Vec::new() }
    }

    #[inline(always)]
    pub fn size(&self, variable: usize) -> usize {
        self.sizes[variable]
    }

    /// The first 64 values, which for most variables is all.
    #[inline(always)]
    pub fn low(&self, variable: usize) -> u64 {
        self.words[variable]
    }

    /// The 64 values from 64 × `place` on.
    #[inline(always)]
    pub fn word(&self, variable: usize, place: usize) -> u64 {
        if place > self.more[variable].len() {
            return 0;
        }
        self.words[self.word_of(variable, 64 * place)]
    }

    #[inline]
    pub fn has(&self, variable: usize, value: usize) -> bool {
        self.word(variable, value / 64) >> (value % 64) & 1 == 1
    }

    pub fn values(&self, variable: usize) -> impl Iterator<Item = usize> {
        let words = [variable].into_iter().chain(self.more[variable].clone()).enumerate();
        words.flat_map(|(place, word)| bits(self.words[word]).map(move |bit| 64 * place + bit))
    }

    /// Removes `lost`, which are among the variable's first 64 values and still there.
    #[inline(always)]
    pub fn remove_low(&mut self, variable: usize, lost: u64) {
        self.take(variable, variable, lost);
    }

    pub fn remove(&mut self, variable: usize, value: usize) {
        self.take(variable, self.word_of(variable, value), 1 << (value % 64));
    }

    /// Removes every value but this one.
    #[inline]
    pub fn keep_only(&mut self, variable: usize, value: usize) {
        let own = self.word_of(variable, value);
        for word in [variable].into_iter().chain(self.more[variable].clone()) {
            let kept = if word == own { 1 << (value % 64) } else { 0 };
            self.take(variable, word, self.words[word] & !kept);
        }
    }

    /// A point to come back to.
    #[inline(always)]
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    #[inline(always)]
    pub fn trail_bytes(&self) -> usize {
        size_of_val(&self.trail[..])
    }

    pub fn changed_since(&self, mark: usize) -> impl Iterator<Item = usize> {
        self.trail[mark..].iter().map(|&(variable, ..)| variable)
    }

    #[inline]
    pub fn restore(&mut self, mark: usize) {
        for (variable, word, lost) in self.trail.drain(mark..) {
            self.words[word] |= lost;
            self.sizes[variable] += lost.count_ones() as usize;
        }
    }

    #[inline(always)]
    fn word_of(&self, variable: usize, value: usize) -> usize {
        if value < 64 { variable } else { self.more[variable].start + value / 64 - 1 }
    }

    #[inline(always)]
    fn take(&mut self, variable: usize, word: usize, lost: u64) {
        if lost != 0 {
            self.words[word] &= !lost;
            self.sizes[variable] -= lost.count_ones() as usize;
            self.trail.push((variable, word, lost));
        }
    }
}
