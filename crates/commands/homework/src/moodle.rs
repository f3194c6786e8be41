//! A question bank in Moodle's XML. Each question is of the Cloze type, with a box for each answer.

use std::cell::RefCell;
use std::collections::HashSet;

use crate::handout::Handout;
use arad_registry::failure::{Result, refuse};
use arad_tables::{Format, escape_html};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::cloze::{Wrong, answer_box};
use crate::question::Question;

/// For each answer, what each common mistake gives for it, marked as a sheet would be.
fn wrong_answers(question: &Question) -> Result<Vec<Vec<Wrong>>> {
    let mut all: Vec<Vec<Wrong>> = question.asks.iter().map(|_| Vec::new()).collect();
    for trap in question.posed.traps()? {
        let mut typed = vec![String::new(); all.len()];
        for (place, answer) in &trap {
            typed[*place] = answer.written();
        }
        let marks = question.mark(&typed)?;
        for (place, answer) in
            trap.into_iter().filter(|&(place, _)| !marks[place].diagnosis.is_empty())
        {
            // Each box is marked alone, so nothing follows from an earlier one.
            let mut alone = vec![String::new(); all.len()];
            alone[place] = answer.written();
            let credit = if alone == typed {
                marks[place].credit
            } else {
                question.mark(&alone)?[place].credit
            };
            all[place].push(Wrong(answer, credit, marks[place].diagnosis.sentences().join(" ")));
        }
    }
    Ok(all)
}

fn as_xml(question: &Question, name: &str) -> Result<String> {
    let mut statement = Handout::untitled();
    question.state(&mut statement)?;
    let file = RefCell::new(String::new());
    let mut text = statement.body(Format::Html, |figure| {
        let svg = BASE64_STANDARD.encode(figure.svg());
        file.replace(format!("<file name=\"figure.svg\" path=\"/\" encoding=\"base64\">{svg}</file>\n"));
        let in_words = escape_html(&question.problem.replace('\n', "; "));
        format!("<p><img src=\"@@PLUGINFILE@@/figure.svg\" alt=\"{in_words}\" style=\"max-width:100%\"></p>")
    })
    // A brace in a name or in the lecturer's words would open a box.
    .replace('{', "&#123;");
    let heaps = question.problem.strip_prefix("heaps:").map_or(0, |heaps| heaps.split(',').count());
    // Moodle's weights are whole numbers.
    let are_whole = question.asks.iter().all(|ask| ask.points.fract() == 0.0 && ask.points > 0.0);
    for ((ask, right), wrong) in
        question.asks.iter().zip(question.posed.answers()).zip(wrong_answers(question)?)
    {
        let weight = if are_whole { ask.points as u32 } else { ask.weight.into() };
        let prompt = escape_html(&ask.prompt).replace('{', "&#123;");
        text.extend(
            answer_box(weight, &right, &wrong, heaps)
                .map(|answers| format!("<p>{prompt} {answers}</p>\n")),
        );
    }
    let [text, name] = [&text, name].map(escape_html);
    Ok(format!(
        "<question type=\"cloze\">\n<name><text>{name}</text></name>\n<questiontext format=\"html\">\n<text>{text}</text>\n{}</questiontext>\n\
         <generalfeedback format=\"html\"><text></text></generalfeedback>\n<penalty>0.3333333</penalty>\n<hidden>0</hidden>\n</question>\n",
        file.take()
    ))
}

/// Whether Moodle can mark any of its answers.
fn has_a_box(question: &Question) -> bool {
    question.posed.answers().iter().any(|right| answer_box(1, right, &[], 0).is_some())
}

/// A question, and its place in a bank.
pub struct BankQuestion<'q> {
    question: &'q Question,
    category: String,
    /// From 1, within its category.
    number: usize,
}

impl BankQuestion<'_> {
    /// Its part of the bank. The first of a category also opens that, under `title`.
    pub fn xml(&self, title: &str) -> Result<String> {
        let xml = as_xml(self.question, &format!("{} {}", self.category, self.number))?;
        if self.number > 1 {
            return Ok(xml);
        }
        // A single slash would begin a category of its own.
        let [title, category] = [title, &self.category].map(|name| name.replace('/', "//"));
        let path = escape_html(&format!("$course$/top/{title}/{category}"));
        Ok(format!(
            "<question type=\"category\">\n<category><text>{path}</text></category>\n</question>\n{xml}"
        ))
    }
}

/// The file that holds these `parts`.
pub fn moodle_xml(parts: &[String]) -> String {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n{}</quiz>\n", parts.concat())
}

/// All the `variants` of a homework's questions that Moodle can mark. Each question of a homework
/// file has a category; otherwise neighbours of one kind share one.
pub fn bank_questions<'q>(
    variants: &'q [Vec<Question>],
    is_from_a_file: bool,
    note: &dyn Fn(String),
) -> Result<Vec<BankQuestion<'q>>> {
    let mut questions: Vec<(String, &Question)> = Vec::new();
    for (place, first) in variants.iter().take(1).flatten().enumerate() {
        let category = if is_from_a_file {
            format!("{}. {}", place + 1, first.title)
        } else {
            first.title.clone()
        };
        let mut seen = HashSet::new();
        let own = variants
            .iter()
            .map(|variant| &variant[place])
            .filter(|one| !is_from_a_file || seen.insert(&one.problem));
        questions.extend(own.filter(|one| has_a_box(one)).map(|one| (category.clone(), one)));
        let answers = first.asks.iter().zip(first.posed.answers());
        for (ask, _) in answers.filter(|(_, right)| answer_box(1, right, &[], 0).is_none()) {
            note(format!(
                "question {}: Moodle cannot mark the {}, so that is left out",
                place + 1,
                ask.heading
            ));
        }
    }
    if questions.is_empty() {
        refuse!(
            "Moodle can mark none of these answers, so there is no bank to write; assign and mark can"
        );
    }
    let categories = questions.chunk_by(|one, other| one.0 == other.0);
    let numbered = categories.flat_map(|category| category.iter().cloned().zip(1..));
    Ok(numbered
        .map(|((category, question), number)| BankQuestion { question, category, number })
        .collect())
}
