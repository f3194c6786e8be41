//! Standard output in the chosen format, and notes and progress on standard error.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use arad::teach::{Format, Show};
use arad::{Counters, Game, Observer};
use arad_text::grouped;
use indicatif::{ProgressBar, ProgressStyle};

use crate::args::OutputArgs;

/// A quicker run shows no progress at all.
const QUIET_AT_FIRST: Duration = Duration::from_millis(400);

pub struct Console {
    pub format: Format,
    pub out: BufWriter<Stdout>,
}

impl Console {
    pub fn new(args: &OutputArgs) -> Self {
        let format = if args.json { Format::Json } else { args.format.unwrap_or(Format::Text) };
        Self { format, out: BufWriter::new(io::stdout()) }
    }

    pub fn show(&mut self, result: &dyn Show) -> io::Result<()> {
        result.write(self.format, &mut self.out)
    }

    /// Adds to a result, in the formats that can hold more than one.
    pub fn show_also(&mut self, result: &dyn Show) -> io::Result<()> {
        if self.is_for_people() {
            writeln!(self.out)?;
            self.show(result)?;
        }
        Ok(())
    }

    pub fn is_for_people(&self) -> bool {
        !matches!(self.format, Format::Json | Format::Csv)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Says something beside the result, once however often it comes up.
pub fn note(sentence: impl AsRef<str>) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().is_ok_and(|mut said| said.insert(sentence.as_ref().into())) {
        writeln!(io::stderr(), "note: {}", sentence.as_ref().replace(char::is_control, " ")).ok();
    }
}

/// A line on the terminal that says how a long run is going. It clears itself when dropped.
pub struct Progress {
    next_update: Option<Instant>,
    line: Option<ProgressBar>,
}

impl Progress {
    pub fn new() -> Self {
        let next_update = io::stderr().is_terminal().then(|| Instant::now() + QUIET_AT_FIRST);
        Self { next_update, line: None }
    }

    /// Shows a spinner while `work`, which cannot say how far it has got, takes its time.
    pub fn during<T>(what: &str, work: impl FnOnce() -> T) -> T {
        let (working, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let mut progress = Self::new();
                while finished.recv_timeout(Duration::from_millis(100))
                    == Err(mpsc::RecvTimeoutError::Timeout)
                {
                    progress.update("{spinner} {elapsed} {msg}", |line| {
                        line.set_message(what.to_owned())
                    });
                }
            });
            let result = work();
            drop(working);
            result
        })
    }

    /// Shows a bar with `done` of `total` filled.
    pub fn bar(&mut self, what: &str, done: u64, total: u64) {
        self.update("{msg} {wide_bar} {percent}% {elapsed}", |line| {
            line.set_message(what.to_owned());
            line.set_length(total);
            line.set_position(done);
        });
    }

    fn update(&mut self, template: &str, draw: impl FnOnce(&ProgressBar)) {
        if self.next_update.is_some_and(|due| Instant::now() >= due) {
            self.next_update = Some(Instant::now() + Duration::from_millis(100));
            let style = ProgressStyle::with_template(template);
            let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner());
            draw(self.line.get_or_insert_with(|| {
                ProgressBar::new_spinner().with_style(style).with_elapsed(QUIET_AT_FIRST)
            }));
        }
    }
}

impl<G: Game> Observer<G> for Progress {
    fn watches_nodes(&self) -> bool {
        false
    }

    fn progress(&mut self, counters: &Counters) {
        self.update("{spinner} {elapsed} {msg}", |line| {
            let (nodes, depth) = (grouped(counters.generated), grouped(counters.max_depth));
            line.set_message(format!("{nodes} nodes generated, depth {depth}"));
            line.tick();
        });
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.line.iter().for_each(ProgressBar::finish_and_clear);
    }
}
