//! How a command ends, and what is said when it fails.

use std::error::Error;
use std::io::{self, Write};

use arad::SearchError;
use arad::draw::DrawError;
use arad::lessons::LessonError;
use arad::teach::{PlayError, TraceError};
use clap::error::{ContextKind, ErrorKind};

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Answered = 0,
    CheckFailed = 1,
    BadInput = 2,
    OutOfBudget = 3,
}

impl Status {
    pub fn out_of_budget_if(ran_out: bool) -> Self {
        if ran_out { Self::OutOfBudget } else { Self::Answered }
    }
}

#[derive(Debug)]
pub struct Failure(Box<dyn Error + Send + Sync>);

pub type Result<T> = std::result::Result<T, Failure>;

/// Ends the command with a sentence about bad input.
macro_rules! refuse {
    ($($sentence:tt)+) => {
        return Err($crate::failure::Failure::new(format!($($sentence)+)))
    };
}
pub(crate) use refuse;

impl<E: Error + Send + Sync + 'static> From<E> for Failure {
    /// Unwraps the library's combined errors, whose causes decide the exit status.
    fn from(error: E) -> Self {
        let error: Box<dyn Error + Send + Sync> = Box::new(error);
        let search = match (error.downcast_ref(), error.downcast_ref(), error.downcast_ref()) {
            (Some(LessonError::Search(cause)), ..)
            | (_, Some(PlayError::Search(cause)), _)
            | (.., Some(TraceError::Search(cause))) => Some(cause),
            (_, Some(PlayError::Io(cause)), _) | (.., Some(TraceError::Output(cause))) => {
                return Self(Box::new(io::Error::new(cause.kind(), cause.to_string())));
            }
            _ => None,
        };
        let drawing = if let Some(DrawError::Search(cause)) = error.downcast_ref() {
            Some(cause)
        } else {
            None
        };
        Self(search.or(drawing).cloned().map_or(error, Into::into))
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Some(error) = self.0.downcast_ref::<clap::Error>() else {
            return write!(f, "{}", self.0);
        };
        f.write_str(&without_usage(&error.to_string()))?;
        let stray = error.get(ContextKind::InvalidArg).map(ToString::to_string);
        if error.kind() == ErrorKind::UnknownArgument
            && stray.is_some_and(|word| !word.starts_with('-'))
        {
            f.write_str(
                "; write a problem as heaps:3,2,1, and put quotes round whatever has spaces",
            )?;
        }
        Ok(())
    }
}

impl Failure {
    pub fn new(sentence: impl Into<String>) -> Self {
        Self(sentence.into().into())
    }

    /// Says what went wrong, and returns the exit status.
    pub fn report(self) -> Status {
        let is_help = |error: &&clap::Error| {
            !error.use_stderr()
                || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        };
        if let Some(help) = self.0.downcast_ref().filter(is_help) {
            help.print().ok();
            return if help.use_stderr() { Status::BadInput } else { Status::Answered };
        }
        if self.0.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::Answered;
        }
        writeln!(io::stderr(), "error: {self}").ok();
        match self.0.downcast_ref() {
            Some(SearchError::OutOfBudget(_)) => Status::OutOfBudget,
            _ => Status::BadInput,
        }
    }
}

/// clap's complaint and its tip, as one sentence.
fn without_usage(message: &str) -> String {
    let lines = message.trim_start_matches("error: ").lines().map(str::trim);
    let lines =
        lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let lines: Vec<&str> =
        lines.filter(|line| !line.is_empty() && !line.contains("'-- ")).collect();
    lines.join(" ").replace(" tip: ", "; ")
}
