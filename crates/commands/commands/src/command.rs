//! What a command is, what it is given, and what it gives back.

use std::collections::HashSet;
use std::io::{self, Write};

use arad_tables::{Format, Show, Table};
use serde_json::Value;

use arad_registry::budget::{self, Clock};
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::loan::{Given, Loan};
use arad_registry::options::Options;
use arad_registry::{Failure, Flag, Host, Status};

/// Options under a heading.
pub(crate) type Group = (&'static str, Vec<Flag>);

/// One thing that arad can be asked to do.
#[derive(Clone, Copy, Debug)]
pub struct Command {
    /// Its name.
    pub name: &'static str,
    /// Another name that it answers to.
    pub alias: Option<&'static str>,
    /// What it does, in a line.
    pub about: &'static str,
    /// What it works on.
    pub subject: Subject,
    pub(crate) groups: fn() -> Vec<Group>,
    pub(crate) clock: fn(&Options) -> Clock,
    pub(crate) work: fn(&Context<'_>) -> Result<Reply>,
}

/// What a [`Command`] works on: usually a problem.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Subject {
    /// What stands for it in the help.
    pub name: &'static str,
    /// What it may be.
    pub help: &'static str,
    /// Whether the command must be given it.
    pub is_required: bool,
}

impl Command {
    /// A command that works on one problem, all within one budget.
    pub(crate) const fn new(
        name: &'static str,
        about: &'static str,
        groups: fn() -> Vec<Group>,
        work: fn(&Context<'_>) -> Result<Reply>,
    ) -> Self {
        let help = "Such as heaps:3,2,1, romania or a file; `arad --help` lists them all";
        let subject = Subject { name: "PROBLEM", help, is_required: true };
        Self { name, alias: None, about, subject, groups, clock: |_| Clock::Shared, work }
    }

    /// Its options, under their headings.
    pub fn flags(&self) -> Vec<(&'static str, Vec<Flag>)> {
        // A command's own option hides a problem's of the same name.
        let mut names = HashSet::new();
        let mut groups = (self.groups)();
        for (_, flags) in &mut groups {
            flags.retain(|flag| names.insert(flag.name));
        }
        groups
    }

    /// What to tell a user whose command ended in [`Status::OutOfBudget`].
    pub fn advice_on_budget(&self) -> String {
        let offered = self.all_flags();
        let limits = budget::FOR_EACH_SEARCH.iter().map(|limit| limit.name);
        let limits = limits.filter(|&name| offered.iter().any(|flag| flag.name == name));
        format!("to go further, raise one of --{}", limits.collect::<Vec<_>>().join(", --"))
    }

    fn all_flags(&self) -> Vec<Flag> {
        self.flags().into_iter().flat_map(|(_, flags)| flags).collect()
    }

    /// Carries out `request`.
    pub fn run(&self, request: &Request, host: &dyn Host) -> std::result::Result<Reply, Failure> {
        self.run_by(request, host, self.work)
    }

    /// The same, by `work` that needs more than a host can lend.
    pub(crate) fn run_by(
        &self,
        request: &Request,
        host: &dyn Host,
        work: impl FnOnce(&Context<'_>) -> Result<Reply>,
    ) -> Result<Reply> {
        let options = Options::read(&request.options, &self.all_flags())?;
        if self.subject.is_required && request.subject.is_empty() {
            refuse!("{} needs its {}", self.name, self.subject.name.to_lowercase());
        }
        let budget = budget::read(&options, (self.clock)(&options), &host.cancel());
        let context = Context::new(
            host,
            &request.subject,
            &request.problems,
            options,
            request.format,
            budget,
        );
        let mut reply = work(&context)?;
        if context.is_cancelled() && reply.status == Status::Answered {
            reply.status = Status::OutOfBudget;
        }
        Ok(reply)
    }
}

/// What a [`Command`] is given.
#[derive(Clone, Debug)]
pub struct Request {
    subject: String,
    options: Vec<(String, Given)>,
    problems: Vec<Loan>,
    format: Format,
}

impl Request {
    /// A request about this [`Subject`], or about none if it is empty.
    pub fn new(subject: impl Into<String>) -> Self {
        Self {
            subject: subject.into(),
            options: Vec::new(),
            problems: Vec::new(),
            format: Format::Text,
        }
    }

    /// Gives the [`Flag`] of this name a value.
    pub fn option(mut self, name: &str, value: impl Into<String>) -> Self {
        self.options.push((name.into(), Given::Text(value.into())));
        self
    }

    /// Gives a [`Flag`] that takes no value.
    pub fn switch(mut self, name: &str) -> Self {
        self.options.push((name.into(), Given::Alone));
        self
    }

    /// Gives the [`Flag`] of this name some code as its value.
    pub fn lend(mut self, name: &str, loan: Loan) -> Self {
        self.options.push((name.into(), Given::Lent(loan)));
        self
    }

    /// Lends problems, which the subject or a list of problems can then name.
    pub fn problems(self, problems: Vec<Loan>) -> Self {
        Self { problems, ..self }
    }

    /// Says in which format the reply will be written, and so any trace or sheet.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }
}

/// What a [`Command`] gives back.
#[non_exhaustive]
pub struct Reply {
    /// How it ended.
    pub status: Status,
    /// What to show, the main result first. There is none if the work was a file or a stream.
    pub results: Vec<Box<dyn Show>>,
    /// Sentences to say after the results.
    pub notes: Vec<String>,
}

impl Reply {
    pub(crate) fn done() -> Self {
        Self { status: Status::Answered, results: Vec::new(), notes: Vec::new() }
    }

    pub(crate) fn of(result: impl Show + 'static) -> Self {
        Self::done().and(result)
    }

    pub(crate) fn and(mut self, result: impl Show + 'static) -> Self {
        self.results.push(Box::new(result));
        self
    }

    pub(crate) fn note(mut self, sentence: impl Into<String>) -> Self {
        self.notes.push(sentence.into());
        self
    }

    pub(crate) fn out_of_budget_if(self, ran_out: bool) -> Self {
        Self { status: if ran_out { Status::OutOfBudget } else { self.status }, ..self }
    }

    pub(crate) fn failed_unless(self, passes: bool) -> Self {
        Self { status: if passes { self.status } else { Status::CheckFailed }, ..self }
    }

    /// Writes the results; in JSON and CSV, which can hold only one, the first.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let most = if matches!(format, Format::Json | Format::Csv) { 1 } else { usize::MAX };
        for (place, result) in self.results.iter().take(most).enumerate() {
            if place > 0 {
                writeln!(out)?;
            }
            result.write(format, out)?;
        }
        Ok(())
    }
}

/// A result that is no more than its tables and its JSON.
pub(crate) struct Shown(pub Vec<Table>, pub Value);

impl Show for Shown {
    fn tables(&self) -> Vec<Table> {
        self.0.clone()
    }

    fn json(&self) -> Value {
        self.1.clone()
    }
}
