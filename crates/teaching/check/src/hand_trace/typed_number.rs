//! A number, as a student types it.

pub(super) const DASHES: [char; 4] = ['-', '–', '—', '−'];
const FRACTIONS: [(char, u8, u8); 18] = [
    ('½', 1, 2),
    ('⅓', 1, 3),
    ('⅔', 2, 3),
    ('¼', 1, 4),
    ('¾', 3, 4),
    ('⅕', 1, 5),
    ('⅖', 2, 5),
    ('⅗', 3, 5),
    ('⅘', 4, 5),
    ('⅙', 1, 6),
    ('⅚', 5, 6),
    ('⅐', 1, 7),
    ('⅛', 1, 8),
    ('⅜', 3, 8),
    ('⅝', 5, 8),
    ('⅞', 7, 8),
    ('⅑', 1, 9),
    ('⅒', 1, 10),
];

/// A number as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TypedNumber {
    pub value: f64,
    decimals: usize,
}

impl TypedNumber {
    /// Whether it is `right`, or that rounded to two decimals or more.
    pub fn is(self, right: f64) -> bool {
        let rounding = if self.decimals >= 2 {
            0.500_001 * 0.1_f64.powi(self.decimals.min(12) as i32)
        } else {
            0.0
        };
        self.value == right
            || (right.is_finite()
                && (self.value - right).abs() <= rounding.max(1e-12 * right.abs()))
    }

    pub fn value(self) -> f64 {
        self.value
    }

    /// Whether they are one number, written in two ways.
    pub fn agrees_with(self, other: Self) -> bool {
        self.is(other.value) || other.is(self.value)
    }
}

/// The number that `text` begins with, such as `-3`, `1.5`, `1/3`, `1½` or `∞`, and the rest.
pub(super) fn strip_number(text: &str, has_decimal_commas: bool) -> Option<(TypedNumber, &str)> {
    let sign = if text.starts_with(DASHES) { -1.0 } else { 1.0 };
    let text = text.strip_prefix(DASHES).or(text.strip_prefix('+')).unwrap_or(text);
    let is_start =
        |word: &&str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    if let Some(word) = ["infinity", "inf", "∞"].into_iter().find(is_start) {
        return Some((
            TypedNumber { value: sign * f64::INFINITY, decimals: 0 },
            &text[word.len()..],
        ));
    }
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let part = |text: &str, signs: &[char]| {
        text.strip_prefix(signs).map(digits).filter(|&count| count > 0)
    };
    let whole = digits(text);
    for (fraction, above, below) in FRACTIONS {
        if let Some(rest) = text[whole..].strip_prefix(fraction) {
            let value = text[..whole].parse().unwrap_or(0.0) + f64::from(above) / f64::from(below);
            return Some((TypedNumber { value: sign * value, decimals: 0 }, rest));
        }
    }
    let decimals = part(&text[whole..], if has_decimal_commas { &['.', ','] } else { &['.'] });
    let mut end = whole + decimals.map_or(0, |count| count + 1);
    if text[end..].starts_with(['e', 'E']) {
        end += part(&text[end + 1..], &['-', '+'])
            .map(|count| count + 2)
            .or(part(&text[end..], &['e', 'E']).map(|count| count + 1))
            .unwrap_or(0);
    }
    let (number, mut rest) = text.split_at(end);
    let mut value: f64 = number.replace(',', ".").parse().ok()?;
    if let Some(count) = part(rest, &['/']) {
        value /= rest[1..=count].parse::<f64>().ok()?;
        rest = &rest[count + 1..];
    }
    Some((TypedNumber { value: sign * value, decimals: decimals.unwrap_or(0) }, rest))
}

/// Every number in `text`, without its sign if that joins it to something before.
pub(super) fn numbers_in(mut text: &str) -> Vec<TypedNumber> {
    let mut numbers = Vec::new();
    while let Some(letter) = text.chars().next() {
        text = match strip_number(text, false).filter(|_| !letter.is_alphabetic()) {
            Some((number, rest)) => {
                numbers.push(number);
                rest.strip_prefix(DASHES).unwrap_or(rest)
            }
            None => &text[letter.len_utf8()..],
        };
    }
    numbers
}
