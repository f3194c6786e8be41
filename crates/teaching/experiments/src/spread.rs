use arad_tables::{Cell, row};

/// The middle and the spread of some counts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spread {
    /// Their mean.
    pub mean: f64,
    /// Their sample standard deviation, if there are two or more.
    pub deviation: Option<f64>,
    /// The least.
    pub least: u64,
    /// Their median.
    pub median: f64,
    /// The greatest.
    pub most: u64,
}

impl Spread {
    pub(crate) const HEADINGS: [&str; 5] = ["mean nodes", "sd", "least", "median", "most"];

    pub(crate) fn of(counts: impl Iterator<Item = u64>) -> Option<Self> {
        let mut counts: Vec<u64> = counts.collect();
        counts.sort_unstable();
        let size = counts.len();
        let mean = mean(counts.iter().map(|&count| count as f64))?;
        let squares: f64 = counts.iter().map(|&count| (count as f64 - mean).powi(2)).sum();
        Some(Self {
            mean,
            deviation: (size > 1).then(|| (squares / (size - 1) as f64).sqrt()),
            least: counts[0],
            median: f64::midpoint(counts[(size - 1) / 2] as f64, counts[size / 2] as f64),
            most: counts[size - 1],
        })
    }

    /// A cell for each of [`Self::HEADINGS`].
    pub(crate) fn cells(self) -> Vec<Cell> {
        let rounded = |value| Cell::rounded(value, 1);
        row![
            rounded(self.mean),
            self.deviation.map(rounded),
            self.least,
            rounded(self.median),
            self.most
        ]
    }
}

pub(crate) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, size) = values.fold((0.0, 0_usize), |(sum, size), value| (sum + value, size + 1));
    (size > 0).then(|| sum / size as f64)
}
