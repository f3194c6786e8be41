//! The files of a download, sorted by who wrote them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use arad_registry::failure::Result;

use crate::hash::hash;
use crate::register::Register;
use crate::site::{
    Download, HandIn, HandedFile, Sender, Site, SiteNames, Whose, names_before_resubmission,
};
use crate::student::{Student, distinct_students};

/// A notebook holds its pictures too.
const LARGEST_FILE: u64 = 16 << 20;
const MOST_FILES: usize = 200;

/// One student, with their code.
pub struct Author {
    pub student: Student,
    pub(super) sender: Option<Sender>,
    /// Whether they are on the class list and handed nothing in.
    pub is_missing: bool,
    files: Vec<HandedFile>,
}

fn is_code(file: &HandedFile) -> bool {
    let ending = Path::new(&file.own_name).extension().unwrap_or_default();
    ["py", "ipynb"].iter().any(|known| ending.eq_ignore_ascii_case(known))
}

impl Author {
    fn new(name: &str, sender: Option<Sender>, mut files: Vec<HandedFile>) -> Self {
        files.retain(is_code);
        let email = if name.contains('@') { name.into() } else { String::new() };
        let student = Student { name: name.into(), id: name.into(), email };
        Self { student, sender, is_missing: false, files }
    }

    /// Copies their code into the folder `home`, and gives a fingerprint of it, or says why not.
    pub fn copy(&self, download: &mut Download, home: &Path) -> std::result::Result<u64, String> {
        if self.files.is_empty() {
            return Err("No file that ends in .py or .ipynb was handed in.".into());
        } else if self.files.len() > MOST_FILES {
            return Err(format!("There are more than the limit of {MOST_FILES} files of code."));
        }
        let mut fingerprint = 0;
        for file in &self.files {
            let name = &file.own_name;
            let bytes =
                download.read(file, LARGEST_FILE).map_err(|why| format!("{name} {why}."))?;
            fingerprint = hash(&format!("{fingerprint} {}", String::from_utf8_lossy(&bytes)));
            // On Windows a colon would name another drive.
            let copy = home.join(name.replace(':', " "));
            fs::create_dir_all(copy.parent().unwrap_or(home))
                .and_then(|()| fs::write(&copy, bytes))
                .map_err(|error| format!("{name} cannot be copied: {error}."))?;
        }
        Ok(fingerprint)
    }
}

/// Everyone who handed in, and the rest of the `class`, which may be empty. A file that no course
/// site named belongs to whoever its folder, or else the file itself, is named after.
pub fn authors(
    hand_ins: Vec<HandIn>,
    download: &Path,
    class: &[Student],
    note: &dyn Fn(String),
) -> Result<Vec<Author>> {
    let (mut authors, mut loose) = (Vec::new(), Vec::new());
    for HandIn { sender, files } in hand_ins {
        match sender {
            Some(sender) => authors.push(sent_by(sender, files)),
            None => loose.extend(files),
        }
    }
    if !download.is_dir() {
        leave_the_common_folder(&mut loose);
    }
    let mut by_name = BTreeMap::<String, Vec<HandedFile>>::new();
    for mut file in loose {
        let path = file.own_name.clone();
        if let Some((folder, inside)) = path.split_once('/') {
            file.own_name = inside.into();
            by_name.entry(folder.into()).or_default().push(file);
        } else if let Some((stem, _)) = path.rsplit_once('.').filter(|_| is_code(&file)) {
            by_name.entry(stem.into()).or_default().push(file);
        } else {
            note(format!("{} is no .py or .ipynb file, and is left out", file.path));
        }
    }
    authors.extend(by_name.into_iter().map(|(name, files)| Author::new(&name, None, files)));
    tell_namesakes_apart(&mut authors);
    if !class.is_empty() {
        call_the_roll(&mut authors, class, note);
    }
    authors.sort_by_key(|author| author.student.name.to_lowercase());
    let students = authors.iter().map(|author| author.student.clone()).collect();
    distinct_students(students, &download.display().to_string())?;
    Ok(authors)
}

fn sent_by(sender: Sender, mut files: Vec<HandedFile>) -> Author {
    if sender.site == Site::Canvas {
        let uploads: Vec<&str> = files.iter().map(|file| &*file.own_name).collect();
        let names = names_before_resubmission(&uploads);
        let renamed = |(mut file, name): (HandedFile, Option<String>)| {
            file.own_name = name?;
            Some(file)
        };
        files = files.into_iter().zip(names).filter_map(renamed).collect();
    }
    let name = if sender.name.is_empty() { "anon".into() } else { sender.name.clone() };
    Author::new(&name, Some(sender), files)
}

/// A zip that is made of a folder has everything inside that folder.
fn leave_the_common_folder(files: &mut [HandedFile]) {
    let top = files.first().and_then(|file| file.own_name.split_once('/'));
    let Some(top) = top.map(|(top, _)| format!("{top}/")) else { return };
    if files.iter().all(|file| file.own_name.starts_with(&top)) {
        for file in files {
            file.own_name.drain(..top.len());
        }
    }
}

fn tell_namesakes_apart(authors: &mut [Author]) {
    let mut bearers = BTreeMap::<String, usize>::new();
    for author in &*authors {
        *bearers.entry(author.student.identity()).or_default() += 1;
    }
    for Author { student, sender, .. } in authors {
        if let Some(sender) = sender.as_ref().filter(|_| bearers[&student.identity()] > 1) {
            student.name = format!("{} {}", student.name, sender.account);
            student.id.clone_from(&student.name);
        }
    }
}

/// Gives each author their details from the `class`, where exactly one fits.
fn call_the_roll(authors: &mut Vec<Author>, class: &[Student], note: &dyn Fn(String)) {
    let (names, register) = (SiteNames::of(class.iter()), Register::of(class.iter()));
    let place_of = |Author { student, sender, .. }: &Author| match sender {
        Some(sender) => match names.whose(sender) {
            Whose::One(place) => Some(place),
            _ => None,
        },
        None => register.find(&student.name, [&*student.name].into_iter()).ok(),
    };
    let places: Vec<Option<usize>> = authors.iter().map(place_of).collect();
    let claims = |place| places.iter().filter(|&&other| other == Some(place)).count();
    for (author, place) in authors.iter_mut().zip(&places) {
        match place.filter(|&place| claims(place) == 1) {
            Some(place) => author.student = class[place].clone(),
            None => note(format!(
                "no student of the class list could be told for {}, who is graded under that name",
                author.student.name
            )),
        }
    }
    let missing = class.iter().enumerate().filter(|&(place, _)| claims(place) == 0);
    authors.extend(missing.map(|(_, student)| Author {
        student: student.clone(),
        sender: None,
        is_missing: true,
        files: Vec::new(),
    }));
}
