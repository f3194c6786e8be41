//! Homework for a whole class, as `arad assign`, `arad mark` and `arad bank` set and mark it.
//!
//! To set it, a `Plan` draws each `Student` their own questions, and a `Setter` makes the sheets, the
//! keys and the `Homework` that a folder stores. To mark it, `read_answers` sorts the rows that were handed in,
//! each student's become a `Paper`, and `Marks` sums them up. Only a `Download` opens files, and nothing writes any.
//!
//! Every question goes one way: an `Outline` has a `Template`, which draws the text of a problem and
//! poses that text as a `Question`. The templates are in `kinds` and, for searches, in `search`.

// Nothing here is offered to users, so an item has a comment only where its name is not enough.
#![allow(missing_docs)]
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod answers;
#[cfg(not(target_family = "wasm"))]
mod answers_file;
mod causes;
mod class_list;
mod class_page;
mod cloze;
#[cfg(not(target_family = "wasm"))]
mod code;
mod copies;
#[cfg(not(target_family = "wasm"))]
mod downloaded;
mod earlier;
mod excel;
mod file;
mod folder;
mod gradebook;
mod handout;
mod handout_pages;
mod hash;
mod headings;
mod in_words;
pub mod judge;
mod kinds;
mod marks;
mod markup;
mod moodle;
mod outline;
mod overrides;
mod paper;
mod plan;
mod question;
mod receipt;
mod register;
mod respondents;
mod roll;
mod search;
mod sheets;
mod site;
#[cfg(not(target_family = "wasm"))]
mod spreadsheet;
mod student;
mod success;
mod times;

pub use self::{
    answers::{HandedIn, read_answers},
    class_list::read_class_list,
    class_page::ClassPage,
    earlier::Earlier,
    excel::for_excel,
    file::{FileQuestion, HomeworkFile},
    folder::Homework,
    gradebook::{Grade, Gradebook},
    handout::Handout,
    kinds::{draw_constraints, draw_graph, draw_map, draw_tree},
    marks::Marks,
    moodle::{BankQuestion, bank_questions, moodle_xml},
    outline::Outline,
    overrides::{KeptOverride, KeptOverrides, Override, Overrides, read_overrides},
    paper::Paper,
    plan::{MOST_QUESTIONS, Plan},
    question::Question,
    receipt::Receipt,
    roll::Roll,
    search::with_its_files,
    sheets::{Assignment, Setter, Sheet},
    site::{Sender, Site, SiteNames, Whose, is_clutter, names_before_resubmission},
    student::{Student, distinct_students},
};
#[cfg(not(target_family = "wasm"))]
pub use self::{
    code::{Author, CodeMarks, Finding, authors},
    downloaded::read_download,
    site::{Download, FeedbackPack, HandIn, HandedFile},
    spreadsheet::read_spreadsheet,
};
