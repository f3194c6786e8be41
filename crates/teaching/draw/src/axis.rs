//! A plot's axis, fitted to its data.

use arad_text::{grouped, number};

use crate::Point;

/// An axis has about this many steps at most.
const MOST_STEPS: f64 = 10.0;
/// Finer steps could not be told apart by their labels.
const FINEST_STEP: f64 = 1e-6;

#[derive(Clone, Debug)]
pub(crate) struct Axis {
    pub name: String,
    pub is_log: bool,
}

impl Axis {
    /// Whether `value` has a place on it.
    pub fn holds(&self, value: f64) -> bool {
        value.abs() < 1e300 && (value > 0.0 || !self.is_log)
    }

    /// Round values that span `values`, and a function that takes a value to between 0 and 1.
    pub fn ticks(&self, values: impl Iterator<Item = f64>) -> (Vec<f64>, impl Fn(f64) -> f64) {
        let warp = |value: f64| if self.is_log { value.log10() } else { value };
        let values: Vec<f64> = values.map(warp).collect();
        let spans = values.iter().map(|&value| (value, value));
        let (low, high): Point =
            spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 1.0));
        // Neither a count nor a power of ten has fractions.
        let is_whole =
            self.is_log || low == high || values.iter().all(|value| value.fract() == 0.0);
        let finest = if is_whole { 1.0 } else { FINEST_STEP };
        let step = round_step(((high - low) / MOST_STEPS).max(finest).max(high.abs() * 1e-9));
        let (mut first, mut last) = ((low / step).floor(), (high / step).ceil());
        if first == last {
            (first, last) = (first - f64::from(first != 0.0), last + 1.0);
        }
        let ticks = (first as i64..=last as i64)
            .map(|count| count as f64 * step)
            .map(|tick| if self.is_log { 10_f64.powf(tick) } else { tick });
        (ticks.collect(), move |value| (warp(value) / step - first) / (last - first))
    }
}

/// The least of 1, 2 and 5 times a power of ten that reaches `rough`.
fn round_step(rough: f64) -> f64 {
    let decade = 10_f64.powf(rough.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * decade);
    steps.find(|&step| step >= rough).unwrap_or(10.0 * decade)
}

pub(crate) fn tick_label(value: f64) -> String {
    if value.abs() >= 1e10 {
        // Only the digits that it needs, less the noise of multiplying floats.
        format!("{:e}", format!("{value:.9e}").parse().unwrap_or(value))
    } else if value >= 1000.0 && (value - value.round()).abs() < FINEST_STEP / 2.0 {
        grouped(value.round() as u64)
    } else {
        number(value)
    }
}

#[test]
fn an_axis_fits_its_data() {
    let labels = |is_log, values: &[f64]| {
        let axis = Axis { name: String::new(), is_log };
        let ticks = axis.ticks(values.iter().copied()).0;
        ticks.into_iter().map(tick_label).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(labels(false, &[5.0, 9.0]), "5 6 7 8 9");
    assert_eq!(labels(false, &[1.25, 1.58]), "1.25 1.3 1.35 1.4 1.45 1.5 1.55 1.6");
    assert_eq!(labels(false, &[-7.0, -5.0]), "-7 -6 -5");
    assert_eq!(labels(false, &[4.0]), "3 4 5");
    assert_eq!(labels(false, &[]), "0 1");
    assert_eq!(labels(true, &[120.0, 9000.0]), "100 1,000 10,000");
    assert_eq!(labels(true, &[1e11, 1e13]), "1e11 1e12 1e13");
}
