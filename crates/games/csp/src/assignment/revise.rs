//! Removing the values that have no support.

use arad_search::Revision;

use super::arcs::{Arc, Form};
use super::domains::bits;
use super::{ArcId, Assignment};

/// A constraint on three variables or more is revised only once its other variables have at most
/// this many combinations of values.
const MOST_COMBINATIONS: usize = 10_000;

impl Assignment<'_> {
    /// The textbook's REVISE: removes each value of the arc's variable that no values of the
    /// constraint's other variables support.
    #[inline]
    pub fn revise(&mut self, arc: ArcId) -> Revision {
        let arc = self.arcs.get(arc);
        let before = self.domains.size(arc.variable);
        match arc.other {
            Some(other) if arc.has_rows() => self.revise_by_rows(&arc, other, before),
            Some(other) if arc.form == Form::WideDifferent => self.revise_different(&arc, other),
            _ => self.revise_by_calls(&arc),
        }
        match self.domains.size(arc.variable) {
            0 => Revision::Emptied,
            size if size < before => Revision::Narrowed,
            _ => Revision::Unchanged,
        }
    }

    /// Tests all the variable's values at once, as bits, against each value of `other`. The textbook's
    /// loop would test only those that have no support yet, so those are the checks that are counted.
    #[inline(always)]
    fn revise_by_rows(&mut self, arc: &Arc, other: usize, size: usize) {
        let mut unsupported = self.domains.low(arc.variable);
        for (place, value) in bits(self.domains.low(other)).enumerate() {
            self.checks += if place == 0 { size as u64 } else { unsupported.count_ones().into() };
            unsupported &= !self.arcs.allowed_by(self.model, arc, value);
            if unsupported == 0 {
                return;
            }
        }
        self.domains.remove_low(arc.variable, unsupported);
    }

    /// The first value of `other` supports every value but itself, and a second supports that one.
    #[inline(never)]
    fn revise_different(&mut self, arc: &Arc, other: usize) {
        let Some(first) = self.domains.values(other).next() else {
            return self.revise_by_calls(arc);
        };
        self.checks += self.domains.size(arc.variable) as u64;
        if !self.domains.has(arc.variable, first) {
            return;
        }
        if self.domains.size(other) > 1 {
            self.checks += 1;
        } else {
            self.domains.remove(arc.variable, first);
        }
    }

    /// An arc that [`revise`](Self::revise) still leaves alone, as it would take too long.
    pub fn unrevised_arc(&self) -> Option<ArcId> {
        self.arcs().find(|&arc| self.has_too_many_combinations(&self.arcs.get(arc)))
    }

    fn has_too_many_combinations(&self, arc: &Arc) -> bool {
        let scope = &self.model.constraints[arc.constraint].scope;
        let others = scope.iter().filter(|&&one| one != arc.variable);
        let combinations =
            others.fold(1_usize, |count, &one| count.saturating_mul(self.domains.size(one)));
        arc.other.is_none() && combinations > MOST_COMBINATIONS
    }

    #[inline(never)]
    fn revise_by_calls(&mut self, arc: &Arc) {
        let constraint = &self.model.constraints[arc.constraint];
        if self.has_too_many_combinations(arc) {
            return;
        }
        let first_value = |&one: &usize| self.domain(one).next();
        let Some(mut values) = constraint.scope.iter().map(first_value).collect::<Option<Vec<_>>>()
        else {
            // A variable with no values supports nothing.
            for value in self.domain(arc.variable).collect::<Vec<_>>() {
                self.domains.remove(arc.variable, value);
            }
            return;
        };
        let own = constraint.scope.iter().position(|&one| one == arc.variable).unwrap_or(0);
        let mut wheels: Vec<Wheel> = (constraint.scope.iter().enumerate())
            .filter(|&(place, &one)| place != own && self.domains.size(one) > 1)
            .map(|(place, &one)| Wheel { place, domain: self.domain(one).collect(), showing: 0 })
            .collect();
        for value in self.domain(arc.variable).collect::<Vec<_>>() {
            values[own] = value;
            for wheel in &mut wheels {
                wheel.show(0, &mut values);
            }
            self.checks += 1;
            while !constraint.allows(&values) {
                if !next_combination(&mut wheels, &mut values) {
                    self.domains.remove(arc.variable, value);
                    break;
                }
                self.checks += 1;
            }
        }
    }

    /// Reasons about each all-different group that must use every one of its values: a value with
    /// one place left goes there. Adds the variables narrowed to `narrowed`, and is false if a
    /// value has no place. It makes no checks.
    pub fn place_lone_values(&mut self, narrowed: &mut Vec<usize>) -> bool {
        let model = self.model;
        model.permutations.iter().all(|group| {
            let mut words = 0..group.len().div_ceil(64);
            words.all(|word| self.place_lone_values_in(group, word, narrowed))
        })
    }

    /// The same for one group, and for the 64 values from 64 × `word` on.
    #[inline]
    fn place_lone_values_in(
        &mut self,
        group: &[usize],
        word: usize,
        narrowed: &mut Vec<usize>,
    ) -> bool {
        let mut once = 0;
        let mut twice = 0;
        for &variable in group {
            twice |= once & self.domains.word(variable, word);
            once |= self.domains.word(variable, word);
        }
        if once.count_ones() as usize != (group.len() - 64 * word).min(64) {
            return false;
        }
        for &variable in group {
            let lone = self.domains.word(variable, word) & !twice;
            if lone != 0 && self.domains.size(variable) > 1 {
                if !lone.is_power_of_two() {
                    return false;
                }
                self.domains.keep_only(variable, 64 * word + lone.trailing_zeros() as usize);
                narrowed.push(variable);
            }
        }
        true
    }
}

/// One of a constraint's variables, which turns through its values as a wheel of an odometer does.
struct Wheel {
    /// Its place among the constraint's variables.
    place: usize,
    domain: Vec<usize>,
    showing: usize,
}

impl Wheel {
    #[inline]
    fn show(&mut self, index: usize, values: &mut [usize]) {
        self.showing = index;
        values[self.place] = self.domain[index];
    }
}

/// Puts the next combination in `values`, the last wheel turning fastest. False if none is left.
#[inline]
fn next_combination(wheels: &mut [Wheel], values: &mut [usize]) -> bool {
    for wheel in wheels.iter_mut().rev() {
        if wheel.showing + 1 < wheel.domain.len() {
            wheel.show(wheel.showing + 1, values);
            return true;
        }
        wheel.show(0, values);
    }
    false
}
