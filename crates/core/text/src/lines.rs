//! Labels of several lines, such as a board.

/// The lines of `label`, without the empty ones at either end.
pub fn rows_of(label: &str) -> Vec<&str> {
    label.trim_matches(['\r', '\n']).lines().collect()
}

/// Whether `label` has several lines, and so is drawn and not written.
pub fn is_drawing(label: &str) -> bool {
    label.trim_matches(['\r', '\n']).contains('\n')
}

/// `text` with a slash between its rows, for a place that has room for only one.
pub fn one_line(text: &str) -> String {
    rows_of(text).join("/")
}
