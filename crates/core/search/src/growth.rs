/// How much memory the whole process has taken since some moment, for work whose own cannot be counted.
pub struct Growth {
    first_bytes: usize,
}

fn resident_bytes() -> usize {
    memory_stats::memory_stats().map_or(0, |now| now.physical_mem)
}

impl Growth {
    /// Begins to measure.
    pub fn from_now() -> Self {
        Self { first_bytes: resident_bytes() }
    }

    /// It is 0 on a system that does not tell.
    pub fn bytes(&self) -> usize {
        resident_bytes().saturating_sub(self.first_bytes)
    }
}
