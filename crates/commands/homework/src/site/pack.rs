//! A class's feedback, as a course site takes it back in one upload.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Write};

use arad_registry::failure::{Failure, Result};
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::sender::{Sender, Site};

/// A zip for each site from which anybody handed in.
#[derive(Default)]
pub struct FeedbackPack {
    zips: BTreeMap<Site, ZipWriter<Cursor<Vec<u8>>>>,
}

fn failed(error: impl Display) -> Failure {
    Failure::new(format!("the feedback cannot be packed: {error}"))
}

impl FeedbackPack {
    /// Adds a sender's `text`, unless they have no [`Sender::feedback_path`].
    pub fn add(&mut self, sender: &Sender, text: &str) -> Result<()> {
        let Some(path) = sender.feedback_path() else { return Ok(()) };
        let zip = self.zips.entry(sender.site).or_insert_with(|| ZipWriter::new(Cursor::default()));
        // With no date, the same feedback gives the same bytes.
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
        zip.start_file(path, options).map_err(failed)?;
        // Without a mark, a browser may take the text for a local encoding.
        let mark = if text.is_ascii() { "" } else { "\u{feff}" };
        write!(zip, "{mark}{text}").map_err(failed)
    }

    /// The name and the bytes of each zip.
    pub fn finish(self) -> Result<Vec<(&'static str, Vec<u8>)>> {
        let finish = |(site, zip): (Site, ZipWriter<Cursor<Vec<u8>>>)| {
            Ok((site.pack_name(), zip.finish().map_err(failed)?.into_inner()))
        };
        self.zips.into_iter().map(finish).collect()
    }
}
