//! Shapes and text as a PDF's operators.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Ref, Str};
use resvg::tiny_skia::{self, PathSegment, Point, Transform};
use resvg::usvg::fontdb::ID;
use resvg::usvg::{Fill, FillRule, Group, LineCap, LineJoin, Node, Paint, PaintOrder, Path, Text};

use super::embed::UsedFont;
use crate::{PrintError, failed};

/// Remembers the fonts and the opacities that its operators name.
#[derive(Default)]
pub(super) struct Painter {
    fonts: Vec<UsedFont>,
    percentages: BTreeSet<u8>,
}

fn matrix(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> [f32; 6] {
    [sx, ky, kx, sy, tx, ty]
}

fn rgb(paint: &Paint) -> Result<[f32; 3], PrintError> {
    let Paint::Color(colour) = paint else { return Err(failed("it has a gradient or a pattern")) };
    Ok([colour.red, colour.green, colour.blue].map(|part| f32::from(part) / 255.0))
}

impl Painter {
    pub fn operators(&mut self, group: &Group) -> Result<Vec<u8>, PrintError> {
        let mut content = Content::new();
        content.save_state().transform(matrix(group.abs_transform()));
        self.group(&mut content, group, 1.0)?;
        content.restore_state();
        Ok([&content.finish()[..], b"\n"].concat())
    }

    fn group(&mut self, out: &mut Content, group: &Group, opacity: f32) -> Result<(), PrintError> {
        if group.mask().is_some() || !group.filters().is_empty() {
            return Err(failed("it has a mask or a filter"));
        }
        // A picture inside another is clipped to its frame.
        if let Some(clip) = group.clip_path() {
            let [Node::Path(frame)] = clip.root().children() else {
                return Err(failed("it has a clip that is not one shape"));
            };
            if let Some(frame) = frame.data().clone().transform(clip.transform()) {
                outline(out, &frame);
                out.clip_nonzero().end_path();
            }
        }
        let opacity = opacity * group.opacity().get();
        for node in group.children() {
            out.save_state();
            match node {
                Node::Group(inner) => {
                    self.group(out.transform(matrix(inner.transform())), inner, opacity)?;
                }
                Node::Path(path) => self.path(out, path, opacity)?,
                Node::Text(text) => self.text(out, text, opacity)?,
                Node::Image(_) => return Err(failed("it has an image")),
            }
            out.restore_state();
        }
        Ok(())
    }

    fn set_opacity(&mut self, out: &mut Content, opacity: f32) {
        let percentage = (100.0 * opacity).round() as u8;
        if percentage < 100 {
            self.percentages.insert(percentage);
            out.set_parameters(Name(format!("A{percentage}").as_bytes()));
        }
    }

    fn set_fill(&mut self, out: &mut Content, fill: &Fill, opacity: f32) -> Result<(), PrintError> {
        let [red, green, blue] = rgb(fill.paint())?;
        self.set_opacity(out, opacity * fill.opacity().get());
        out.set_fill_rgb(red, green, blue);
        Ok(())
    }

    fn path(&mut self, out: &mut Content, path: &Path, opacity: f32) -> Result<(), PrintError> {
        if !path.is_visible() {
            return Ok(());
        }
        let fills_first = path.paint_order() == PaintOrder::FillAndStroke;
        for is_fill in [fills_first, !fills_first] {
            if let Some(fill) = path.fill().filter(|_| is_fill) {
                self.set_fill(out.save_state(), fill, opacity)?;
                outline(out, path.data());
                match fill.rule() {
                    FillRule::NonZero => out.fill_nonzero().restore_state(),
                    FillRule::EvenOdd => out.fill_even_odd().restore_state(),
                };
            } else if let Some(stroke) = path.stroke().filter(|_| !is_fill) {
                let [red, green, blue] = rgb(stroke.paint())?;
                self.set_opacity(out.save_state(), opacity * stroke.opacity().get());
                out.set_stroke_rgb(red, green, blue).set_line_width(stroke.width().get());
                out.set_line_join(match stroke.linejoin() {
                    LineJoin::Round => LineJoinStyle::RoundJoin,
                    LineJoin::Bevel => LineJoinStyle::BevelJoin,
                    LineJoin::Miter | LineJoin::MiterClip => LineJoinStyle::MiterJoin,
                });
                out.set_line_cap(match stroke.linecap() {
                    LineCap::Butt => LineCapStyle::ButtCap,
                    LineCap::Round => LineCapStyle::RoundCap,
                    LineCap::Square => LineCapStyle::ProjectingSquareCap,
                });
                if let Some(dashes) = stroke.dasharray() {
                    out.set_dash_pattern(dashes.iter().copied(), stroke.dashoffset());
                }
                outline(out, path.data());
                out.stroke().restore_state();
            }
        }
        Ok(())
    }

    fn text(&mut self, out: &mut Content, text: &Text, opacity: f32) -> Result<(), PrintError> {
        // An outline, such as a halo, goes behind the letters.
        if text.layouted().iter().any(|span| span.stroke.is_some()) {
            for node in text.flattened().children() {
                if let Node::Path(path) = node {
                    self.path(out, path, opacity)?;
                }
            }
        }
        for span in text.layouted().iter().filter(|span| span.visible) {
            let Some(fill) = &span.fill else { continue };
            self.set_fill(out.save_state(), fill, opacity)?;
            out.begin_text();
            let (size, mut font_in_use) = (span.font_size.get(), None);
            for glyph in &span.positioned_glyphs {
                let place = self.place_of(glyph.font)?;
                if font_in_use.replace(place) != Some(place) {
                    out.set_font(Name(format!("F{place}").as_bytes()), size);
                }
                let font = &mut self.fonts[place];
                let scale = font.units_per_em / size;
                out.set_text_matrix(matrix(glyph.outline_transform().pre_scale(scale, scale)));
                out.show(Str(&font.code_of(glyph.id.0, &glyph.text).to_be_bytes()));
            }
            out.end_text().restore_state();
        }
        Ok(())
    }

    fn place_of(&mut self, id: ID) -> Result<usize, PrintError> {
        if let Some(place) = self.fonts.iter().position(|font| font.id == id) {
            return Ok(place);
        }
        self.fonts.push(UsedFont::new(id)?);
        Ok(self.fonts.len() - 1)
    }

    /// Writes, as the object `id`, what the names in the operators stand for.
    pub fn write_resources(
        &self,
        pdf: &mut Pdf,
        id: Ref,
        next: &mut Ref,
    ) -> Result<(), PrintError> {
        let embedded: Result<Vec<Ref>, _> =
            self.fonts.iter().map(|font| font.embed(pdf, next)).collect();
        let mut resources = pdf.indirect(id).dict();
        let mut fonts = resources.insert(Name(b"Font")).dict();
        for (place, font) in embedded?.into_iter().enumerate() {
            fonts.pair(Name(format!("F{place}").as_bytes()), font);
        }
        fonts.finish();
        let mut states = resources.insert(Name(b"ExtGState")).dict();
        for &percentage in &self.percentages {
            let opacity = f32::from(percentage) / 100.0;
            let mut state = states.insert(Name(format!("A{percentage}").as_bytes())).dict();
            state.pair(Name(b"ca"), opacity).pair(Name(b"CA"), opacity);
        }
        Ok(())
    }
}

fn outline(out: &mut Content, path: &tiny_skia::Path) {
    let mut at = Point::zero();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => (_, at) = (out.move_to(to.x, to.y), to),
            PathSegment::LineTo(to) => (_, at) = (out.line_to(to.x, to.y), to),
            // A PDF has only cubic curves.
            PathSegment::QuadTo(by, to) => {
                let [(x1, y1), (x2, y2)] =
                    [at, to].map(|end| ((end.x + 2.0 * by.x) / 3.0, (end.y + 2.0 * by.y) / 3.0));
                (_, at) = (out.cubic_to(x1, y1, x2, y2, to.x, to.y), to);
            }
            PathSegment::CubicTo(one, two, to) => {
                (_, at) = (out.cubic_to(one.x, one.y, two.x, two.y, to.x, to.y), to);
            }
            PathSegment::Close => _ = out.close_path(),
        }
    }
}
