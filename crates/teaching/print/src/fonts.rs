//! The machine's fonts, and what they lack.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, OnceLock};

use resvg::usvg::fontdb::{Database, FaceInfo, Source};
use resvg::usvg::{Group, Node};

/// For a machine that has none of the fonts that a picture names, the closest first.
const STAND_INS: [&str; 4] = ["Arimo", "Nimbus Sans", "FreeSans", "Noto Sans"];

/// Those that pictures name, and our own, which the machine may have too.
const USUAL: [&str; 7] = [
    "Helvetica",
    "Arial",
    "Liberation Sans",
    "DejaVu Sans Mono",
    "Menlo",
    "Consolas",
    "DejaVu Sans",
];

/// A font's file, read when it is first needed. The database would open it four times for each letter.
struct KeptFile(PathBuf, OnceLock<Vec<u8>>);

impl AsRef<[u8]> for KeptFile {
    fn as_ref(&self) -> &[u8] {
        self.1.get_or_init(|| std::fs::read(&self.0).unwrap_or_default())
    }
}

/// Only the likely fonts are kept, since the search for a rare letter goes through them all.
fn kept_if_likely(mut face: FaceInfo) -> FaceInfo {
    let is_likely = |name: &str| USUAL.contains(&name) || STAND_INS.contains(&name);
    if let Source::File(path) = &face.source
        && face.families.iter().any(|(name, _)| is_likely(name))
    {
        face.source = Source::Binary(Arc::new(KeptFile(path.clone(), OnceLock::new())));
    }
    face
}

/// The machine's fonts, and one of our own, so that text shows on a machine with none.
pub static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let (mut installed, mut fonts) = (Database::new(), Database::new());
    installed.load_system_fonts();
    for face in installed.faces() {
        fonts.push_face_info(kept_if_likely(face.clone()));
    }
    fonts.load_font_data(dejavu::sans::regular().into());
    let families: BTreeSet<&str> =
        fonts.faces().flat_map(|face| &face.families).map(|(name, _)| name.as_str()).collect();
    let closest = STAND_INS.into_iter().find(|name| families.contains(name));
    fonts.set_sans_serif_family(closest.unwrap_or("DejaVu Sans"));
    Arc::new(fonts)
});

/// The letters that were set as glyph 0, which is every font's sign for one that it lacks.
pub fn missing_letters(group: &Group) -> BTreeSet<char> {
    let mut missing = BTreeSet::new();
    for node in group.children() {
        match node {
            Node::Group(inner) => missing.extend(missing_letters(inner)),
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                let lacking = glyphs.filter(|glyph| glyph.id.0 == 0);
                missing.extend(lacking.flat_map(|glyph| glyph.text.chars()));
            }
            Node::Path(_) | Node::Image(_) => {}
        }
    }
    missing
}
