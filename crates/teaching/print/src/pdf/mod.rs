//! SVG pages as one PDF. Slides share most of their shapes, and setting text is slow, so each
//! element is converted once (`paint`), and each font is embedded once (`embed`).

mod embed;
mod paint;

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref};
use resvg::usvg::roxmltree::{self, Document};
use resvg::usvg::{Group, Node, Size};

use self::paint::Painter;
use crate::{PrintError, Printed, failed, fonts, read};

const POINTS_PER_PIXEL: f32 = 0.75;
/// Some readers refuse a page with a longer side than this, in points.
const LONGEST_PAGE: f32 = 14_400.0;
/// Begins the `id` of the group that holds an element while it is converted.
const PART: &str = "arad-part-";

/// A PDF with a page for each of `svgs`. Its text stays text, and it holds the fonts that it uses.
/// The pictures may have shapes and text in plain colours, and no element may refer to another.
pub fn pdf<'a>(svgs: impl Iterator<Item = &'a str>) -> Result<Printed, PrintError> {
    let (mut pdf, mut next_id) = (Pdf::new(), Ref::new(1));
    let (catalog, page_tree, resources) = (next_id.bump(), next_id.bump(), next_id.bump());
    let (mut pages, mut parts) = (Vec::new(), Parts::default());
    for svg in svgs {
        let (size, drawing) = parts.draw(svg)?;
        let scale = POINTS_PER_PIXEL.min(LONGEST_PAGE / size.width().max(size.height()));
        let (width, height) = (size.width() * scale, size.height() * scale);
        let mut upright = Content::new();
        upright.transform([scale, 0.0, 0.0, -scale, 0.0, height]);
        let content = [&upright.finish()[..], b"\n", &drawing].concat();

        let (page_id, content_id) = (next_id.bump(), next_id.bump());
        pdf.stream(content_id, &deflate(&content)).filter(Filter::FlateDecode);
        let mut page = pdf.page(page_id);
        page.parent(page_tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content_id);
        page.pair(Name(b"Resources"), resources);
        page.finish();
        pages.push(page_id);
    }
    parts.painter.write_resources(&mut pdf, resources, &mut next_id)?;
    pdf.catalog(catalog).pages(page_tree);
    pdf.pages(page_tree).count(pages.len() as i32).kids(pages);
    Ok(Printed { bytes: pdf.finish(), missing: parts.missing })
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 2)
}

/// The elements that have been converted.
#[derive(Default)]
struct Parts<'a> {
    /// The operators of each, by the opening tag of its picture and then by its own source.
    known: HashMap<&'a str, HashMap<&'a str, Vec<u8>>>,
    painter: Painter,
    missing: BTreeSet<char>,
}

impl<'a> Parts<'a> {
    /// The size of `svg`, and the operators that draw it.
    fn draw(&mut self, svg: &'a str) -> Result<(Size, Vec<u8>), PrintError> {
        let document = Document::parse(svg).map_err(failed)?;
        let elements = document.root_element().children().filter(roxmltree::Node::is_element);
        let ranges: Vec<_> = elements.map(|element| element.range()).collect();
        let (Some(first), Some(last)) = (ranges.first(), ranges.last()) else {
            return Ok((read(svg)?.size(), Vec::new()));
        };
        let (opening, closing) = (&svg[..first.start], &svg[last.end..]);
        let sources: Vec<&str> = ranges.iter().map(|range| &svg[range.clone()]).collect();

        let known = self.known.entry(opening).or_default();
        let mut news = String::from(opening);
        for (place, &source) in sources.iter().enumerate() {
            known.entry(source).or_insert_with(|| {
                let _ = write!(news, "<g id=\"{PART}{place}\">{source}</g>");
                Vec::new()
            });
        }
        let tree = read(&(news + closing))?;
        self.missing.extend(fonts::missing_letters(tree.root()));
        for (place, group) in parts_in(tree.root()) {
            known.insert(sources[place], self.painter.operators(group)?);
        }
        let drawing: Vec<&[u8]> = sources.iter().map(|source| &known[source][..]).collect();
        Ok((tree.size(), drawing.concat()))
    }
}

/// Each element's place and group. A view box puts one more group round them all.
fn parts_in(outer: &Group) -> Vec<(usize, &Group)> {
    let mut parts = Vec::new();
    for node in outer.children() {
        let Node::Group(group) = node else { continue };
        match group.id().strip_prefix(PART).and_then(|place| place.parse().ok()) {
            Some(place) => parts.push((place, &**group)),
            None => parts.extend(parts_in(group)),
        }
    }
    parts
}
