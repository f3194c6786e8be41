//! A folder or a zip of what a class handed in: who, when, and which files.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use arad_registry::failure::{Failure, Result, refuse};
use arad_text::quoted;
use chrono::NaiveDate;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::sender::{Sender, is_clutter};

const LARGEST_ZIP: u64 = 1 << 30;
const MOST_ENTRIES: usize = 50_000;
/// Of folders within folders. A zip within a zip is a file like any other, and is not opened.
const DEEPEST: usize = 16;

type Archive = ZipArchive<BufReader<File>>;

/// What one account handed in, or one file that has no course site's name.
pub struct HandIn {
    /// The sender of its latest file.
    pub sender: Option<Sender>,
    /// In the order of their upload, where that is known.
    pub files: Vec<HandedFile>,
}

pub struct HandedFile {
    /// Its path within the download, with `/` between the parts.
    pub path: String,
    /// The student's own name for it, with any folders. No part of it is `..`.
    pub own_name: String,
    pub sender: Option<Sender>,
    /// When it was last changed, in seconds. It compares only with others of this download.
    pub time: Option<i64>,
    stored: Stored,
}

enum Stored {
    OnDisk(PathBuf),
    InTheZip(usize),
}

/// Reads the files of a download, one at a time. Nothing is unpacked onto the disk.
pub struct Download {
    zip: Option<Archive>,
}

impl Download {
    /// Opens the folder or the zip at `path`, and lists what is in it.
    pub fn open(path: &Path) -> Result<(Self, Vec<HandIn>)> {
        if path.is_dir() {
            return Ok((Self { zip: None }, by_sender(list_folder(path)?)));
        }
        let file = File::open(path).map_err(|error| unreadable(path, error))?;
        if file.metadata().is_ok_and(|data| data.len() > LARGEST_ZIP) {
            refuse!("{} is larger than the limit of 1 GiB for a zip; unpack it", path.display());
        }
        let mut zip = ZipArchive::new(BufReader::new(file))
            .map_err(|_| unreadable(path, "it is damaged, or is no zip; download it again"))?;
        let files = list_zip(&mut zip, path)?;
        Ok((Self { zip: Some(zip) }, by_sender(files)))
    }

    /// The bytes of a `file`, or why they cannot be had. A zip's own account of sizes is not trusted.
    pub fn read(&mut self, file: &HandedFile, most: u64) -> std::result::Result<Vec<u8>, String> {
        let failed = |error: &dyn Display| format!("cannot be read ({error})");
        let reader: Box<dyn Read + '_> = match (&file.stored, &mut self.zip) {
            (Stored::OnDisk(path), _) => Box::new(File::open(path).map_err(|why| failed(&why))?),
            (&Stored::InTheZip(at), Some(zip)) => {
                Box::new(zip.by_index(at).map_err(|why| failed(&why))?)
            }
            (Stored::InTheZip(_), None) => return Err("is of another download".into()),
        };
        let mut bytes = Vec::new();
        reader.take(most + 1).read_to_end(&mut bytes).map_err(|why| failed(&why))?;
        if bytes.len() as u64 > most {
            return Err(format!("is larger than the limit of {} KiB", most >> 10));
        }
        Ok(bytes)
    }
}

fn unreadable(path: &Path, cause: impl Display) -> Failure {
    Failure::new(format!("{} cannot be read: {cause}", path.display()))
}

fn check_entries(count: usize, download: &Path) -> Result<()> {
    if count > MOST_ENTRIES {
        refuse!("{} has more than the limit of 50,000 files and folders", download.display());
    }
    Ok(())
}

fn list_folder(folder: &Path) -> Result<Vec<HandedFile>> {
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    let entries = entries.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
    let mut files = Vec::new();
    for (entry, count) in entries.zip(1..) {
        check_entries(count, folder)?;
        let entry = entry.map_err(|error| unreadable(folder, error))?;
        // A link could lead out of the download, so it is not followed.
        if entry.file_type().is_file() {
            let changed = entry.metadata().ok().and_then(|data| data.modified().ok());
            let age = changed.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
            let time = age.and_then(|age| age.as_secs().try_into().ok());
            let inside = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            let stored = Stored::OnDisk(entry.path().into());
            files.extend(HandedFile::at(&inside.to_string_lossy(), time, stored, folder)?);
        }
    }
    Ok(files)
}

fn list_zip(zip: &mut Archive, path: &Path) -> Result<Vec<HandedFile>> {
    check_entries(zip.len(), path)?;
    let mut files = Vec::new();
    for at in 0..zip.len() {
        let entry = zip.by_index_raw(at).map_err(|error| unreadable(path, error))?;
        if entry.encrypted() {
            refuse!("{} has a password; unpack it, and give the folder", path.display());
        }
        if entry.is_file() {
            let name = entry.name().map_err(|error| unreadable(path, error))?;
            let time = entry.last_modified().and_then(seconds);
            files.extend(HandedFile::at(&name, time, Stored::InTheZip(at), path)?);
        }
    }
    Ok(files)
}

fn seconds(time: zip::DateTime) -> Option<i64> {
    let day = NaiveDate::from_ymd_opt(time.year().into(), time.month().into(), time.day().into())?;
    let moment = day.and_hms_opt(time.hour().into(), time.minute().into(), time.second().into())?;
    Some(moment.and_utc().timestamp())
}

impl HandedFile {
    /// None for clutter.
    fn at(path: &str, time: Option<i64>, stored: Stored, download: &Path) -> Result<Option<Self>> {
        let path = path.replace(char::is_control, " ");
        let parts: Vec<&str> =
            path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part)).collect();
        if parts.is_empty() || parts.iter().any(|part| is_clutter(part)) {
            return Ok(None);
        } else if parts.len() > DEEPEST + 1 {
            refuse!(
                "{}: {} is deeper than the limit of 16 folders",
                download.display(),
                quoted(&path)
            );
        }
        // The outermost such name is the site's. Any within it is of the student's own making.
        let named = parts.iter().enumerate().find_map(|(at, part)| {
            let (sender, own) = Sender::read(part)?;
            let is_a_file = at + 1 == parts.len();
            (is_a_file || sender.site == super::Site::Moodle).then_some((at, sender, own))
        });
        let (sender, mut own_parts) = match named {
            Some((at, sender, own)) => (Some(sender), [&[own], &parts[at + 1..]].concat()),
            None => (None, parts.clone()),
        };
        own_parts.retain(|part| !["", ".."].contains(part));
        let own_name = own_parts.join("/");
        Ok(Some(Self { path: parts.join("/"), own_name, sender, time, stored }))
    }

    pub fn upload(&self) -> Option<u64> {
        self.sender.as_ref()?.upload
    }
}

fn by_sender(mut files: Vec<HandedFile>) -> Vec<HandIn> {
    files.sort_by(|one, other| (one.upload(), &one.path).cmp(&(other.upload(), &other.path)));
    let mut hand_ins = BTreeMap::<_, Vec<HandedFile>>::new();
    for file in files {
        let key = match &file.sender {
            Some(sender) => (Some(sender.site), sender.account.clone()),
            None => (None, file.path.clone()),
        };
        hand_ins.entry(key).or_default().push(file);
    }
    let hand_in = |files: Vec<HandedFile>| HandIn {
        sender: files.last().and_then(|file| file.sender.clone()),
        files,
    };
    hand_ins.into_values().map(hand_in).collect()
}
