pub fn predict(b: u64, d: u32) -> (u64, u64) {
    let down_to = |limit| (0..=limit).map(|level| b.pow(level)).sum::<u64>();
    (down_to(d), (0..=d).map(down_to).sum())
}
