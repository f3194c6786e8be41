//! The answers files of a download, sorted by student.

use std::collections::BTreeSet;
use std::path::Path;

use arad_graphs::files::Source;
use arad_registry::failure::{Result, refuse};
use arad_text::quoted;

use crate::answers::{AnswerRow, HandedIn, Stray, could_be};
use crate::answers_file::AnswersFile;
use crate::folder::Homework;
use crate::plan::Column;
use crate::register::Register;
use crate::site::{Download, HandIn, HandedFile, SiteNames, Whose};

const LARGEST_ANSWERS_FILE: u64 = 64 << 10;

/// One file: whose its `id:` says it is, and the rest.
struct Script {
    who: String,
    time: Option<i64>,
    row: AnswerRow,
}

/// A script that is given to a student.
struct Claim {
    script: Script,
    /// Whether the course site names that student too.
    is_vouched_for: bool,
}

struct Class<'a> {
    register: Register<'a>,
    leavers: Register<'a>,
    names: SiteNames<'a>,
}

/// Reads the folder or the zip at `path`. `check_memory` is told how many bytes are held.
pub fn read_download(
    path: &Path,
    homework: &Homework,
    takes_latest: bool,
    check_memory: &dyn Fn(usize) -> Result<()>,
) -> Result<HandedIn> {
    let students = || homework.entries.iter().map(|entry| &entry.student);
    let class = Class {
        register: Register::of(students()),
        leavers: Register::of(homework.left.iter().map(|entry| &entry.student)),
        names: SiteNames::of(students()),
    };
    let columns = homework.plan.columns();
    let (mut download, hand_ins) = Download::open(path)?;
    if hand_ins.is_empty() {
        refuse!("{} has no files in it", path.display());
    }
    let mut claims: Vec<Vec<Claim>> = students().map(|_| Vec::new()).collect();
    let (mut strays, mut bytes) = (Vec::new(), 0);
    for HandIn { files, .. } in &hand_ins {
        let mut scripts = Vec::new();
        for file in files {
            let script = Script::read(file, &mut download, &columns);
            bytes += script.row.bytes();
            check_memory(bytes)?;
            scripts.push(script);
        }
        for mut script in to_be_marked(scripts) {
            match class.place(&mut script) {
                Ok((at, is_vouched_for)) => claims[at].push(Claim { script, is_vouched_for }),
                Err(cause) => strays.push(stray(script.row, &cause)),
            }
        }
    }
    let settle = |(claims, place)| class.settle(claims, place, takes_latest, &mut strays);
    let scripts = claims.into_iter().zip(0..).map(settle).collect();
    Ok(HandedIn { scripts, strays })
}

fn stray(row: AnswerRow, cause: &str) -> Stray {
    Stray { row, cause: format!("{cause}, so the file is not marked") }
}

impl Script {
    fn read(file: &HandedFile, download: &mut Download, columns: &[Column]) -> Self {
        let read = download.read(file, LARGEST_ANSWERS_FILE).and_then(|bytes| {
            let source = Source::from_bytes(&file.path, &bytes)
                .map_err(|_| "is not plain text in a known encoding".to_owned())?;
            AnswersFile::read(source.text(), columns)
        });
        let (who, answers, fault) = match read {
            Ok(AnswersFile { who, answers }) => (who, answers, None),
            Err(fault) => (String::new(), vec![String::new(); columns.len()], Some(fault)),
        };
        let (path, sender) = (Some(file.path.clone()), file.sender.clone());
        let row = AnswerRow { answers, path, sender, fault, ..AnswerRow::default() };
        Self { who, time: file.time, row }
    }

    fn is_blank(&self) -> bool {
        self.row.fault.is_none() && self.row.answers.iter().all(String::is_empty)
    }
}

/// Of one sender's files, those with answers, or only the last where Canvas numbers them.
fn to_be_marked(mut scripts: Vec<Script>) -> Vec<Script> {
    scripts.retain(|script| !script.is_blank());
    let (mut readable, mut others): (Vec<_>, Vec<_>) =
        scripts.into_iter().partition(|script| script.row.fault.is_none());
    let is_numbered = readable.last().is_some_and(|last| last.row.upload().is_some());
    if readable.is_empty() {
        readable.extend(others.pop());
    } else if is_numbered {
        others.extend(readable.drain(..readable.len() - 1));
    }
    if let Some(last) = readable.last_mut() {
        last.row.passed_over = others.into_iter().filter_map(|other| other.row.path).collect();
    }
    readable
}

fn find(who: &str, register: &Register<'_>) -> BTreeSet<usize> {
    let by_id = register.with_id(who);
    if by_id.is_empty() { register.called(who).cloned().unwrap_or_default() } else { by_id }
}

impl Class<'_> {
    /// Whose script it is, and whether the site says so; or why it is nobody's.
    fn place(&self, script: &mut Script) -> std::result::Result<(usize, bool), String> {
        let Script { who, row, .. } = script;
        let mut named = find(who, &self.register);
        match row.sender.as_ref().map_or(Whose::Unknown, |sender| self.names.whose(sender)) {
            Whose::One(place) => {
                if !who.is_empty() && !named.contains(&place) {
                    row.doubt(format!("its id: {} is not theirs", quoted(who)));
                }
                return Ok((place, true));
            }
            Whose::Namesakes(all) => {
                named.retain(|place| all.contains(place));
                return match named.first() {
                    Some(&place) if named.len() == 1 => Ok((place, false)),
                    _ => Err(format!("its sender {}", could_be(&all, &self.register))),
                };
            }
            Whose::Unknown => {}
        }
        let cause = match (named.first(), &row.fault) {
            (Some(&place), _) if named.len() == 1 => {
                let stranger = row.sender.take_if(|sender| !self.names.may_be(sender, place));
                if let Some(stranger) = stranger {
                    row.doubt(format!("the course site has it from {}", quoted(&stranger.name)));
                }
                return Ok((place, false));
            }
            (Some(_), _) => could_be(&named, &self.register),
            (None, Some(fault)) => return Err(format!("it {fault}")),
            _ if who.is_empty() => return Err("it has no line such as \"id: 1001\"".into()),
            _ if find(who, &self.leavers).is_empty() => "is not in the class".into(),
            _ => "has left the class list".into(),
        };
        Err(format!("{} {cause}", quoted(who)))
    }

    /// The rows of the student in this `place`. Another's file never displaces their own.
    fn settle(
        &self,
        mut claims: Vec<Claim>,
        place: usize,
        takes_latest: bool,
        strays: &mut Vec<Stray>,
    ) -> Vec<AnswerRow> {
        let standing = |claim: &Claim| (!claim.script.row.is_in_doubt, claim.is_vouched_for);
        let best = claims.iter().map(standing).max();
        let who = self.register.student(place).description();
        for Claim { script, .. } in claims.extract_if(.., |claim| Some(standing(claim)) < best) {
            let cause = format!("it may not be {who}'s, who has another");
            strays.push(stray(script.row, &cause));
        }
        let mut scripts: Vec<Script> = claims.into_iter().map(|claim| claim.script).collect();
        let senders = scripts.iter().filter_map(|script| script.row.sender.as_ref());
        let accounts: BTreeSet<_> = senders.map(|sender| (sender.site, &sender.account)).collect();
        if accounts.len() > 1 {
            for Script { row, .. } in &mut scripts {
                row.doubt("several people have handed in under that id".into());
                row.sender = None;
            }
        }
        scripts.sort_by_key(|script| script.time);
        // A file's time is often only that of the download, and so is not kept.
        let is_tied = matches!(&scripts[..], [.., one, other] if one.time == other.time);
        let times = if is_tied && takes_latest { vec![None] } else { Vec::new() };
        scripts.into_iter().map(|script| AnswerRow { times: times.clone(), ..script.row }).collect()
    }
}
