//! The names that Canvas and Moodle give to the files of a download.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Site {
    Canvas,
    Moodle,
}

impl Site {
    /// What its pack of feedback is called.
    pub fn pack_name(self) -> &'static str {
        match self {
            Self::Canvas => "feedback-canvas.zip",
            Self::Moodle => "feedback-moodle.zip",
        }
    }
}

/// Who the course site says handed a file in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sender {
    pub site: Site,
    /// Canvas runs its words together, the surname first. It is empty where Canvas hides it.
    pub name: String,
    /// The site's own number for them.
    pub account: String,
    /// Only Canvas says so.
    pub is_late: bool,
    /// Canvas's number for the file. A later upload has a higher one.
    pub upload: Option<u64>,
}

impl Sender {
    /// Reads the name of a file or a folder. The student's own name for it is returned too.
    pub fn read(entry: &str) -> Option<(Self, &str)> {
        Self::of_moodle(entry).or_else(|| Self::of_canvas(entry))
    }

    /// `Student One_12_assignsubmission_file`, perhaps with `_` and a file's name after it.
    fn of_moodle(entry: &str) -> Option<(Self, &str)> {
        let (who, rest) = entry.split_once("_assignsubmission_")?;
        let (name, account) = who.rsplit_once('_')?;
        let (site, name, account) = (Site::Moodle, name.into(), account.into());
        let own_name = rest.split_once('_').map_or("", |(_plugin, own_name)| own_name);
        Some((Self { site, name, account, is_late: false, upload: None }, own_name))
    }

    /// `onestudent_LATE_12_503_answers.txt`, or `onestudent_12_text.html` for what was typed in.
    fn of_canvas(entry: &str) -> Option<(Self, &str)> {
        let parts: Vec<&str> = entry.split('_').collect();
        let is_hidden = matches!(parts[..], ["anon", ..] | ["LATE", "anon", ..]);
        let at = (1..parts.len()).find(|&at| {
            if is_hidden { parts[at - 1] == "anon" } else { parts[at].parse::<u64>().is_ok() }
        })?;
        let (upload, own_parts) = match parts[at + 1..] {
            ["text.html" | "link.html"] => (None, at + 1),
            [upload, _, ..] => (Some(upload.parse().ok()?), at + 2),
            _ => return None,
        };
        let words = &parts[..at];
        let name = words.strip_suffix(&["LATE"]).unwrap_or(words).join("_");
        let sender = Self {
            site: Site::Canvas,
            name: if is_hidden { String::new() } else { name },
            account: parts[at].into(),
            is_late: words.contains(&"LATE"),
            upload,
        };
        Some((sender, entry.splitn(own_parts + 1, '_').last()?))
    }

    /// Whether the site hides who they are.
    pub fn is_hidden(&self) -> bool {
        self.name.is_empty() || self.name == "Participant"
    }

    /// Where the site looks for their feedback in a zip. Canvas takes it only for an uploaded file.
    pub fn feedback_path(&self) -> Option<String> {
        let name = self.name.replace(['_', '/', '\\'], " ");
        let account = self.account.replace(['/', '\\'], " ");
        Some(match self.site {
            Site::Moodle => format!("{name}_{account}_assignsubmission_file_/feedback.txt"),
            Site::Canvas => {
                let name = if name.is_empty() { "anon" } else { &name };
                format!("{name}_{account}_{}_feedback.txt", self.upload?)
            }
        })
    }
}

/// Whether a file or a folder is something that operating systems and tools leave lying about.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
}

#[test]
fn each_sites_names_are_read_and_answered() {
    let moodle = Some("Student One_12_assignsubmission_file_/feedback.txt");
    for (entry, own_name, is_late, feedback) in [
        ("one_12_503_a_1.txt", "a_1.txt", false, Some("one_12_503_feedback.txt")),
        ("o_ne_LATE_12_503_a.txt", "a.txt", true, Some("o ne_12_503_feedback.txt")),
        ("LATE_anon_x7Yq2_503_a.txt", "a.txt", true, Some("anon_x7Yq2_503_feedback.txt")),
        ("one_12_text.html", "text.html", false, None),
        ("Student One_12_assignsubmission_file", "", false, moodle),
        ("Student One_12_assignsubmission_file_", "", false, moodle),
        ("Student One_12_assignsubmission_file_a_1.txt", "a_1.txt", false, moodle),
    ] {
        let (sender, own) = Sender::read(entry).unwrap();
        let path = sender.feedback_path();
        assert_eq!((own, sender.is_late, path.as_deref()), (own_name, is_late, feedback));
    }
    assert_eq!(Sender::read("week_3_answers.txt"), None);
}
