//! The command line, built from what the registry says of its commands.

use arad_commands::{
    COMMANDS, Command, Failure, Flag, Format, GRADE, Request, Status, Takes, overview,
};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, value_parser};

const SUBJECT: &str = "subject";

pub struct Invocation {
    pub command: &'static Command,
    pub request: Request,
    pub format: Format,
}

pub enum Parsed {
    Run(Invocation),
    /// The help or the version has been printed.
    Helped(Status),
    Refused(Failure),
}

pub fn parse(words: &[std::ffi::OsString]) -> Parsed {
    let is_named = |command: &Command| {
        words
            .iter()
            .any(|word| word == command.name || command.alias.is_some_and(|alias| word == alias))
    };
    match program(is_named).try_get_matches_from(words) {
        Ok(matches) => invocation(&matches).map_or_else(Parsed::Refused, Parsed::Run),
        Err(help) if !help.use_stderr() => {
            help.print().ok();
            Parsed::Helped(Status::Answered)
        }
        Err(help) if help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            help.print().ok();
            Parsed::Helped(Status::BadInput)
        }
        Err(error) => Parsed::Refused(Failure::new(as_sentence(&error))),
    }
}

/// Only the commands that are `wanted` get their options. All of them would take longer to build
/// than a small search takes to run.
fn program(wanted: impl Fn(&Command) -> bool) -> clap::Command {
    let json = Arg::new("json")
        .long("json")
        .action(ArgAction::SetTrue)
        .conflicts_with("format")
        .help("Print one JSON object and nothing else");
    let format = Arg::new("format")
        .long("format")
        .value_name("FORMAT")
        .value_parser(value_parser!(Format))
        .help("text (default), markdown, latex, html, csv or json");
    clap::Command::new("arad")
        .about("Compare, trace, solve, play and draw AI searches")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(format!("{}\n\nTry: arad compare heaps:3,2,1", overview()))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .max_term_width(100)
        .subcommands(
            COMMANDS.iter().chain([&GRADE]).map(|command| subcommand(command, wanted(command))),
        )
        .args([json, format].map(|option| option.global(true).help_heading("Output")))
}

fn subcommand(command: &Command, is_wanted: bool) -> clap::Command {
    let subject = Arg::new(SUBJECT)
        .value_name(command.subject.name)
        .help(command.subject.help)
        .required(command.subject.is_required);
    let groups = if is_wanted { command.flags() } else { Vec::new() };
    let options = groups.into_iter().flat_map(|(heading, flags)| {
        // clap has a section of this name itself.
        let heading = Some(heading).filter(|&heading| heading != "Options");
        flags.into_iter().map(move |flag| option(&flag).help_heading(heading))
    });
    clap::Command::new(command.name)
        .about(command.about)
        .aliases(command.alias)
        .arg(subject)
        .args(options)
}

fn option(flag: &Flag) -> Arg {
    let option = Arg::new(flag.name)
        .long((!flag.is_bare).then_some(flag.name))
        .short(flag.short)
        .visible_aliases(flag.alias)
        .help(flag.full_help())
        .required(flag.is_required);
    let (action, value) = match flag.takes {
        Takes::Value(value) => (ArgAction::Set, value),
        Takes::List(values) => (ArgAction::Append, values),
        _ => return option.action(ArgAction::SetTrue),
    };
    option
        .action(action)
        .value_name(value)
        .allow_negative_numbers(true)
        .allow_hyphen_values(flag.is_free_text)
}

fn invocation(matches: &ArgMatches) -> Result<Invocation, Failure> {
    let (name, given) = matches.subcommand().unwrap_or(("", matches));
    let command = if name == GRADE.name { &GRADE } else { Command::called(name)? };
    let format = match given.get_one("format") {
        _ if given.get_flag("json") => Format::Json,
        format => format.copied().unwrap_or(Format::Text),
    };
    let subject = given.get_one::<String>(SUBJECT).cloned().unwrap_or_default();
    let mut request = Request::new(subject).format(format);
    for flag in command.flags().into_iter().flat_map(|(_, flags)| flags) {
        if flag.takes != Takes::Nothing {
            let values = given.get_many::<String>(flag.name).into_iter().flatten();
            request = values.fold(request, |request, value| request.option(flag.name, value));
        } else if given.get_flag(flag.name) {
            request = request.switch(flag.name);
        }
    }
    Ok(Invocation { command, request, format })
}

/// clap's complaint and its tip, without the usage.
fn as_sentence(error: &clap::Error) -> String {
    let message = error.to_string();
    let lines = message.trim_start_matches("error: ").lines().map(str::trim);
    let lines =
        lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let lines: Vec<&str> =
        lines.filter(|line| !line.is_empty() && !line.contains("'-- ")).collect();
    let mut sentence = lines.join(" ").replace(" tip: ", "; ");
    let stray = error.get(ContextKind::InvalidArg).map(ToString::to_string);
    if error.kind() == ErrorKind::UnknownArgument
        && stray.is_some_and(|word| !word.starts_with('-'))
    {
        sentence += "; write a problem as heaps:3,2,1, and put quotes round whatever has spaces";
    }
    sentence
}

#[test]
fn no_two_options_of_a_command_clash() {
    program(|_| true).debug_assert();
    assert_eq!(program(|_| false).get_subcommands().count(), COMMANDS.len() + 1);
}
