//! One page for the whole class, on which a student finds their questions by their ID.
//!
//! Each student's are stored under a salted hash of that ID, with no name and no answer.

use arad_draw::{Figure, import_map};
use arad_registry::failure::Result;
use arad_tables::{Format, escape_html};
use arad_text::number;
use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::handout::Handout;
use crate::hash::secret_hash;
use crate::question::{Ask, Blank, Question, RULE_OF_CREDIT};
use crate::student::Student;

const COMPRESSION_LEVEL: u8 = 6;

/// The page's text comes in three parts, so that it can be written one student at a time.
pub struct ClassPage {
    /// It is public, so it must not give the secret away.
    salt: String,
}

impl ClassPage {
    pub const END: &str = "</body>\n</html>\n";

    pub(crate) fn new(secret: &str) -> Self {
        Self { salt: format!("{:016x}", secret_hash(secret, "THE CLASS PAGE")) }
    }

    /// All that comes before the students.
    pub fn beginning<'a>(&self, title: &str, class: impl Iterator<Item = &'a Student>) -> String {
        let mut details: Vec<&str> = class.map(detail_asked_for).collect();
        details.sort_unstable();
        details.dedup();
        let modules = import_map([
            ("arad-draw/dom.js", arad_draw::DOM_SCRIPT),
            ("arad-homework/blanks.js", include_str!("../web/blanks.js")),
            ("arad-homework/class-page.js", include_str!("../web/class-page.js")),
            ("arad-homework/working-table.js", include_str!("../web/working-table.js")),
            ("arad-homework/working-tree.js", include_str!("../web/working-tree.js")),
        ]);
        format!(
            include_str!("../web/class-page.html.in"),
            title = escape_html(title),
            styles = [
                include_str!("../web/sheet.css"),
                include_str!("../web/answer-form.css"),
                include_str!("../web/class-page.css")
            ]
            .concat(),
            modules = modules,
            salt = self.salt,
            detail = details.join(" or "),
            credit = escape_html(RULE_OF_CREDIT),
        )
    }

    /// The part that holds one student's questions.
    pub(crate) fn part(&self, student: &Student, questions: &[Question]) -> Result<String> {
        let written = questions.iter().zip(1..).map(|(question, place)| json_of(question, place));
        let text = written.collect::<Result<Value>>()?.to_string();
        let packed =
            BASE64_STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), COMPRESSION_LEVEL));
        let key =
            BASE64_STANDARD.encode(Sha256::digest(format!("{}{}", self.salt, student.identity())));
        Ok(format!("<script type=\"text/plain\" id=\"{key}\">{packed}</script>\n"))
    }
}

/// What [`Student::identity`] is made from.
fn detail_asked_for(student: &Student) -> &'static str {
    match (student.id.is_empty(), student.email.is_empty()) {
        (false, _) => "student ID",
        (true, false) => "email address",
        (true, true) => "name, as the class list has it",
    }
}

fn json_of(question: &Question, place: usize) -> Result<Value> {
    let mut statement = Handout::untitled();
    statement.heading(format!("{place}. {}", question.title));
    question.state(&mut statement)?;
    let blanks = question.posed.blanks()?;
    let ask = |(at, ask): (usize, &Ask)| {
        let blank = blanks.get(at).cloned().unwrap_or_default();
        // The sheet's own prompt says how to type a table, which is not needed here.
        let prompt = match blank {
            Blank::Table(_) => &format!("Fill in the {}, a row for each step.", ask.heading),
            Blank::Tree(..) => &format!("Write the {} on this tree.", ask.heading),
            _ => &ask.prompt,
        };
        json!({ "tag": Ask::tag(place, at), "prompt": prompt, "points": number(ask.points), "blank": blank.json() })
    };
    let asks: Value = question.asks.iter().enumerate().map(ask).collect();
    Ok(json!({ "html": statement.body(Format::Html, Figure::svg), "asks": asks }))
}
