/// What a heuristic or an evaluation may return: any primitive integer or float.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a number",
    note = "return an integer or a float, such as `u32`, `usize` or `f64`"
)]
pub trait Number {
    /// The nearest `f64`, which is what searchers reckon in.
    fn into_f64(self) -> f64;
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Number for $number {
            #[inline(always)]
            #[allow(clippy::cast_lossless)]
            fn into_f64(self) -> f64 {
                self as f64
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64);
