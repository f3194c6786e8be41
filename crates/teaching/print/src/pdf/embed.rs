//! A font in a PDF, with only the glyphs that are used.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use resvg::usvg::fontdb::ID;
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, RawFace, Tag};

use super::deflate;
use crate::fonts::FONTS;
use crate::{PrintError, failed};

const SYSTEM: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct UsedFont {
    pub id: ID,
    pub units_per_em: f32,
    glyphs: GlyphRemapper,
    /// The letters that each code stands for, so that text can be searched and copied.
    letters: BTreeMap<u16, String>,
}

fn with_face<T>(
    id: ID,
    work: impl FnOnce(&Face<'_>, &[u8], u32) -> Result<T, PrintError>,
) -> Result<T, PrintError> {
    let parse = |data: &[u8], index| work(&Face::parse(data, index).map_err(failed)?, data, index);
    FONTS.with_face_data(id, parse).ok_or_else(|| failed("a font cannot be read"))?
}

impl UsedFont {
    pub fn new(id: ID) -> Result<Self, PrintError> {
        let units_per_em = with_face(id, |face, _, _| Ok(face.units_per_em().into()))?;
        Ok(Self { id, units_per_em, glyphs: GlyphRemapper::new(), letters: BTreeMap::new() })
    }

    /// What the PDF calls `glyph`.
    pub fn code_of(&mut self, glyph: u16, letters: &str) -> u16 {
        let code = self.glyphs.remap(glyph);
        if !letters.is_empty() {
            self.letters.entry(code).or_insert_with(|| letters.into());
        }
        code
    }

    /// Writes the font, and returns its object.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, PrintError> {
        let [font, glyphs, descriptor, letters, file] = [(); 5].map(|()| next.bump());
        // The name of a part of a font begins with six capitals of its own.
        let tag = (0..6).map(|digit| char::from(b'A' + (font.get() >> (4 * digit) & 15) as u8));
        let own = FONTS.face(self.id).map_or("Font", |face| &face.post_script_name);
        let name = format!("{}+{own}", tag.collect::<String>());
        let name = Name(name.as_bytes());
        let thousandths = |units: f32| 1000.0 * units / self.units_per_em;

        with_face(self.id, |face, data, index| {
            let part = subsetter::subset(data, index, &self.glyphs).map_err(failed)?;
            let cff = RawFace::parse(&part, 0).map_err(failed)?.table(Tag::from_bytes(b"CFF "));
            pdf.type0_font(font)
                .base_font(name)
                .encoding_predefined(Name(b"Identity-H"))
                .descendant_font(glyphs)
                .to_unicode(letters);

            let mut cid = pdf.cid_font(glyphs);
            cid.base_font(name).system_info(SYSTEM).font_descriptor(descriptor);
            match cff {
                Some(_) => cid.subtype(CidFontType::Type0),
                None => {
                    cid.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"))
                }
            };
            let width = |old| thousandths(face.glyph_hor_advance(GlyphId(old)).unwrap_or(0).into());
            cid.widths().consecutive(0, self.glyphs.remapped_gids().map(width));
            cid.finish();

            let bounds = face.global_bounding_box();
            let [left, bottom, right, top] =
                [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
                    .map(|side| thousandths(side.into()));
            pdf.font_descriptor(descriptor)
                .name(name)
                .flags(FontFlags::SYMBOLIC)
                .bbox(Rect::new(left, bottom, right, top))
                .italic_angle(face.italic_angle())
                .ascent(thousandths(face.ascender().into()))
                .descent(thousandths(face.descender().into()))
                .cap_height(thousandths(face.capital_height().unwrap_or(face.ascender()).into()))
                .stem_v(95.0)
                .pair(Name(if cff.is_some() { b"FontFile3" } else { b"FontFile2" }), file);

            let mut cmap = UnicodeCmap::new(Name(b"Custom"), SYSTEM);
            for (&code, text) in &self.letters {
                cmap.pair_with_multiple(code, text.chars());
            }
            pdf.cmap(letters, &cmap.finish());

            let packed = deflate(cff.unwrap_or(&part));
            let mut stream = pdf.stream(file, &packed);
            stream.filter(Filter::FlateDecode);
            if cff.is_some() {
                stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
            }
            Ok(font)
        })
    }
}
