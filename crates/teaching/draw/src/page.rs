use std::path::Path;

use arad_record::{Style, words};
use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Value, json};

use crate::{DrawError, SearchPicture, ending, write_file};
use arad_tables::escape_html;

/// The module `arad-draw/dom.js`, for the pages of other crates.
pub const DOM_SCRIPT: &str = include_str!("../web/dom.js");
const PAGE_STYLE: &str = include_str!("../web/page.css");
/// Steps that take no more than this stay as text that can be read and searched.
const MOST_PLAIN_BYTES: usize = 500_000;
const COMPRESSION_LEVEL: u8 = 6;

/// A page that needs no other file. `script` finds `data` as JSON in the element `#data`.
/// `body` is HTML, so any names in it must have been through [`escape_html`].
pub fn html_page(title: &str, body: &str, data: &Value, script: &str) -> String {
    styled_page(title, PAGE_STYLE, body, data, script)
}

fn styled_page(title: &str, style: &str, body: &str, data: &Value, script: &str) -> String {
    let title = escape_html(title);
    // In a script element, only `<` could start something that ends it.
    let data = data.to_string().replace('<', "\\u003c");
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{title}</title>\n<style>\n{style}</style>\n\
         </head>\n<body>\n<h1>{title}</h1>\n{body}<script type=\"application/json\" id=\"data\">{data}</script>\n\
         <script type=\"module\">\n{script}</script>\n</body>\n</html>\n"
    )
}

/// An import map that holds these JavaScript modules, each given as its name and its source. The
/// page's scripts can then import them by name, though the page loads no other file.
pub fn import_map<'a>(modules: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    /// What a URL would drop or misread, and `<`, which could end the script element.
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'<');
    let address = |source| format!("data:text/javascript,{}", utf8_percent_encode(source, ESCAPED));
    let imports: Value =
        modules.into_iter().map(|(name, source)| (name, address(source))).collect();
    format!("<script type=\"importmap\">{}</script>\n", json!({ "imports": imports }))
}

impl SearchPicture {
    /// Saves it as `.svg`, `.tex`, `.dot`, or as a step-through `.html` page.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), DrawError> {
        match ending(path.as_ref(), &["svg", "tex", "dot", "html"])? {
            "html" => write_file(path, &step_through(&[self])),
            _ => self.figure.save(path),
        }
    }
}

/// Names the searchers and the problem.
pub(crate) fn title(pictures: &[&SearchPicture]) -> String {
    let name = |picture: &&SearchPicture| words::title(&picture.recording.summary.profile);
    let names: Vec<String> = pictures.iter().map(name).collect();
    let problem = pictures.first().and_then(|picture| {
        // A constraint problem's start has no name of its own.
        let first = picture.recording.steps.first().filter(|step| step.style != Style::Notes);
        let first = first.filter(|step| picture.background.is_a_name(&step.node.label, step.style));
        let start = first.map(|step| format!(" from {}", step.node.label));
        picture.problem.as_ref().map(|name| format!(" on {name}")).or(start)
    });
    names.join(" and ") + &problem.unwrap_or_default()
}

/// A page that steps through these searches side by side. It only replays what was recorded.
pub fn step_through(pictures: &[&SearchPicture]) -> String {
    let modules = import_map([
        ("arad-draw/agenda.js", include_str!("../web/agenda.js")),
        ("arad-draw/camera.js", include_str!("../web/camera.js")),
        ("arad-draw/dom.js", DOM_SCRIPT),
        ("arad-draw/lecture.js", include_str!("../web/lecture.js")),
        ("arad-draw/pane.js", include_str!("../web/pane.js")),
        ("arad-draw/picture.js", include_str!("../web/picture.js")),
        ("arad-draw/pseudocode.js", include_str!("../web/pseudocode.js")),
        ("arad-draw/steps.js", include_str!("../web/steps.js")),
    ]);
    let body = format!("<main id=\"steps\"></main>\n{modules}");
    let panes = pictures.iter().map(|picture| picture.pane()).collect();
    let styles = [PAGE_STYLE, include_str!("../web/steps.css")].concat();
    let script = include_str!("../web/page.js");
    styled_page(&title(pictures), &styles, &body, &packed(panes), script)
}

/// The steps of a long search say much the same again and again, so they are deflated, and go in
/// as a string in base 64.
fn packed(panes: Value) -> Value {
    let text = panes.to_string();
    if text.len() <= MOST_PLAIN_BYTES {
        return panes;
    }
    BASE64_STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), COMPRESSION_LEVEL)).into()
}
