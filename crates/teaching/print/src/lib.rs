//! Turns arad's SVG pictures into PDF and PNG, with the machine's fonts and no other program.
//!
//! It is a crate of its own so that neither the library nor the playground has to build it. It
//! serves the `arad` command and the Python package, and promises nothing to anyone else.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod fonts;
mod pdf;

use std::collections::BTreeSet;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

pub use self::pdf::pdf;

/// Each takes four bytes while it is drawn.
const MOST_PIXELS: f64 = 50_000_000.0;

/// A finished file.
pub struct Printed {
    /// What to write.
    pub bytes: Vec<u8>,
    /// The letters that no font on this machine has.
    pub missing: BTreeSet<char>,
}

/// Why there is no file.
#[derive(Debug, thiserror::Error)]
pub enum PrintError {
    /// The width and height that a PNG would need.
    #[error("it would be {0} by {1} pixels, and a PNG holds at most 50 million; write .pdf")]
    TooLarge(u32, u32),
    /// What a converter said.
    #[error("the picture cannot be converted: {0}")]
    Conversion(String),
}

fn failed(cause: impl std::fmt::Display) -> PrintError {
    PrintError::Conversion(format!("{cause}"))
}

fn read(svg: &str) -> Result<Tree, PrintError> {
    let options = Options { fontdb: fonts::FONTS.clone(), ..Options::default() };
    Tree::from_str(svg, &options).map_err(failed)
}

/// `svg` as a PNG, with `zoom` pixels for each of its own.
pub fn png(svg: &str, zoom: f32) -> Result<Printed, PrintError> {
    let tree = read(svg)?;
    let size = tree.size();
    let [width, height] = [size.width(), size.height()].map(|side| (side * zoom).ceil() as u32);
    let fits = f64::from(width) * f64::from(height) <= MOST_PIXELS;
    let pixels = fits.then(|| Pixmap::new(width, height)).flatten();
    let mut pixels = pixels.ok_or(PrintError::TooLarge(width, height))?;
    resvg::render(&tree, Transform::from_scale(zoom, zoom), &mut pixels.as_mut());
    let bytes = pixels.encode_png().map_err(failed)?;
    Ok(Printed { bytes, missing: fonts::missing_letters(tree.root()) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(side: u32, text: &str) -> String {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{side}' height='{side}' \
             font-family='Arial, sans-serif'><text y='20'>{text}</text></svg>"
        )
    }

    #[test]
    fn a_pdf_has_a_page_for_each_picture_and_keeps_its_text() {
        let printed = pdf([picture(80, "α β").as_str(), &picture(80, "→ ∞")].into_iter()).unwrap();
        let file = String::from_utf8_lossy(&printed.bytes);
        assert!(file.contains("/Count 2") && file.contains("/ToUnicode"));
        assert!(printed.missing.is_empty());
    }

    #[test]
    fn pages_share_their_font_and_a_repeated_element_is_on_each() {
        let (page, empty) = (picture(80, "again"), picture(80, ""));
        let printed = pdf([page.as_str(), &empty, &page].into_iter()).unwrap();
        assert_eq!(String::from_utf8_lossy(&printed.bytes).matches("/FontFile").count(), 1);
        let starts =
            printed.bytes.windows(8).enumerate().filter(|(_, bytes)| bytes == b"\nstream\n");
        let glyphs = starts.take(3).map(|(at, _)| {
            let content = miniz_oxide::inflate::decompress_to_vec_zlib(&printed.bytes[at + 8..]);
            String::from_utf8_lossy(&content.unwrap()).matches(" Tj").count()
        });
        assert_eq!(glyphs.collect::<Vec<_>>(), [5, 0, 5]);
    }

    #[test]
    fn a_picture_may_lie_inside_another_as_on_a_sheet_of_homework() {
        let sheet =
            picture(80, "").replace("</svg>", &format!("<g>{}</g></svg>", picture(40, "a")));
        let printed = pdf([sheet.as_str()].into_iter()).unwrap();
        assert!(String::from_utf8_lossy(&printed.bytes).contains("/FontFile"));
    }

    #[test]
    fn a_png_shows_its_text_and_names_the_letters_that_no_font_has() {
        let printed = png(&picture(40, "α\u{10FFFD}"), 2.0).unwrap();
        let pixels = Pixmap::decode_png(&printed.bytes).unwrap();
        assert_eq!((pixels.width(), pixels.height()), (80, 80));
        assert!(pixels.pixels().iter().any(|pixel| pixel.alpha() > 0));
        assert_eq!(printed.missing, BTreeSet::from(['\u{10FFFD}']));
    }

    #[test]
    fn too_many_pixels_are_refused() {
        assert!(matches!(png(&picture(4000, "a"), 2.0), Err(PrintError::TooLarge(8000, 8000))));
    }
}
