//! A tournament of a class's submissions: who can play, and what each student gets back.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use arad_homework::{Grade, Gradebook, Receipt, Student, for_excel};
use arad_play::{Entrant, GameRecord, Launch, Standings, Verdict};
use arad_tables::{Cell, Format, Show, Table, row};
use arad_text::counted;

use super::gradebook::{self, COLUMN};
use super::homework_options::{held, refuse_in_a_browser, save_all};
use super::shared::{in_parallel, words_of};
use crate::confinement::require_confinement;
use crate::submissions::{Submission, Submissions};
use arad_registry::agents::CLOCK;
use arad_registry::context::Context;
use arad_registry::erased::AnyGame;
use arad_registry::failure::{Result, refuse};
use arad_registry::option::Opt;

pub(super) const SUBMISSIONS: Opt<Option<PathBuf>> = Opt::value(
    "submissions",
    "FOLDER",
    "Enter each file or folder in this one as a student's program, confined to a copy of it",
);
pub(super) const RUN: Opt<Option<String>> =
    Opt::value("run", "COMMAND", "What starts each submission, in its folder")
        .free_text()
        .usually("by its program's ending");
pub(super) const TRUST: Opt<bool> = Opt::switch(
    "trust",
    "Run submissions with all of your rights, as on a system that cannot confine them",
);
pub(super) const REPORTS: Opt<Option<PathBuf>> =
    Opt::value("reports", "FOLDER", "Where to write each student's report")
        .usually("the submissions' folder, with -reports after its name");
pub(super) const POINTS: Opt<usize> =
    Opt::value("points", "N", "What winning every game is worth in the gradebook")
        .within(1, 1_000_000)
        .default(&100);
pub(super) const FORCE: Opt<bool> = Opt::switch(
    "force",
    "Replace reports that this tournament did not write, or that have been edited",
);

const STANDINGS: &str = "standings.csv";
/// About what a game takes in the reports of its two players.
const GAME_BYTES: usize = 600;

pub(super) struct Class {
    submissions: Submissions,
    folder: PathBuf,
    /// What tells it from another tournament: the game, and the name of the submissions' folder.
    name: String,
    gradebook: Option<Gradebook>,
    /// Each entrant's games, as rows of their report.
    games: HashMap<String, Vec<Vec<Cell>>>,
    pub bytes: usize,
}

impl Class {
    /// Gathers the submissions, if there are any, and asks each for a move to see that it starts.
    pub fn call(game: &AnyGame, context: &Context<'_>) -> Result<Option<Self>> {
        let options = &context.options;
        let Some(source) = options.get(&SUBMISSIONS) else {
            if options.has(&RUN)
                || options.has(&TRUST)
                || options.has(&REPORTS)
                || options.has(&POINTS)
                || options.has(&gradebook::GRADEBOOK)
                || options.has(&COLUMN)
                || options.has(&FORCE)
            {
                refuse!(
                    "--run, --trust, --reports, --points, --gradebook, --column and --force are for a folder of --submissions"
                );
            }
            return Ok(None);
        };
        refuse_in_a_browser()?;
        if !context.host.may_run_programs() {
            refuse!("programs cannot be run here");
        }
        let is_trusted = options.get(&TRUST);
        if !is_trusted {
            require_confinement()?;
        }
        let gradebook = gradebook::open(context)?;
        let command = options
            .get(&RUN)
            .map(|command| {
                words_of(&command, "--run should be a command, such as \"python3 agent.py\"")
            })
            .transpose()?;
        let submissions = Submissions::gather(&source, command.as_deref(), is_trusted, &|| {
            context.check_budget()
        })?;
        let whole = source.canonicalize().unwrap_or(source.clone());
        let beside = || {
            let mut name = whole.clone().into_os_string();
            name.push("-reports");
            name.into()
        };
        let folder: PathBuf = options.get(&REPORTS).unwrap_or_else(beside);
        if std::path::absolute(&folder)
            .ok()
            .zip(std::path::absolute(&source).ok())
            .is_some_and(|(folder, source)| folder.starts_with(source))
        {
            refuse!(
                "--reports is inside the submissions, and would be taken for one; give another folder"
            );
        }
        context.host.make_folder(&folder)?;
        let name =
            format!("{} {}", context.subject, whole.file_name().unwrap_or_default().display());
        let mut class =
            Self { submissions, folder, name, gradebook, games: HashMap::new(), bytes: 0 };
        // It is better to be refused now than after all the games.
        let reports = class.submissions.all.iter().map(|one| class.report_path(one));
        let tables =
            [STANDINGS].into_iter().chain(class.gradebook.as_ref().map(|_| gradebook::FILE));
        let paths = reports.chain(tables.map(|name| class.folder.join(name)));
        class.receipt(&paths.map(|path| (path, String::new())).collect::<Vec<_>>(), context)?;

        let clock = options.get(&CLOCK);
        let try_out = |one: &Submission| {
            Ok(one
                .launch
                .as_ref()
                .ok()
                .and_then(|launch| launch.try_out(game, clock, &context.budget).err()))
        };
        let faults = in_parallel(&class.submissions.all, "starting", context, try_out)?;
        context.check_budget()?;
        for (one, fault) in class.submissions.all.iter_mut().zip(faults) {
            one.fault = one.launch.as_ref().err().cloned().or(fault);
            context.notes(one.fault.iter().map(|why| format!("{} is left out: {why}", one.name)));
        }
        Ok(Some(class))
    }

    fn report_path(&self, one: &Submission) -> PathBuf {
        self.folder.join(Student::called(&one.name).stem() + ".txt")
    }

    /// The receipt for `files`, unless they would replace someone's work.
    fn receipt(&self, files: &[(PathBuf, String)], context: &Context<'_>) -> Result<Receipt> {
        let (held, is_forced) = (|path: &Path| held(path, context), context.options.get(&FORCE));
        Receipt::of_tournament(&self.name).for_files(&self.folder, files.to_vec(), &held, is_forced)
    }

    fn save(&self, files: &[(PathBuf, String)], context: &Context<'_>) -> Result<()> {
        context.save(&Receipt::path(&self.folder), &self.receipt(files, context)?.to_text())?;
        save_all(files, context)
    }

    pub fn entrants<'a>(&self, context: &Context<'_>) -> Vec<Entrant<'a, AnyGame>> {
        let entrant = |one: &Submission| {
            let launch = one.launch.clone().ok().filter(|_| one.fault.is_none())?;
            Some(
                context
                    .options
                    .get(&CLOCK)
                    .into_iter()
                    .fold(Entrant::launched(&one.name, launch), Entrant::clock),
            )
        };
        self.submissions.all.iter().filter_map(entrant).collect()
    }

    /// Each submission that is left out, and why.
    pub fn left_out(&self) -> impl Iterator<Item = (&str, &str)> {
        self.submissions.all.iter().filter_map(|one| Some((&*one.name, one.fault.as_deref()?)))
    }

    pub fn keep(&mut self, standings: &Standings, played: &GameRecord) {
        for side in [0, 1] {
            let [own, other] = [side, 1 - side].map(|side| standings.name_of(played.players[side]));
            // An opponent's own words are for their report alone.
            let forfeit = played.reason.as_deref().map(|why| {
                if played.results[side] == Verdict::Loss { why } else { "by your opponent" }
            });
            let row = row![
                played.number,
                other,
                ["first", "second"][side],
                played.results[side].name(),
                forfeit
            ];
            self.games.entry(own.into()).or_default().push(row);
        }
        self.bytes += GAME_BYTES;
    }

    /// The share of the points that `one` earned, and a sentence on it.
    fn result(one: &Submission, standings: &Standings) -> (Option<f64>, String) {
        let Some(own) = standings
            .results
            .iter()
            .find(|own| own.name == one.name)
            .filter(|_| one.fault.is_none())
        else {
            return (
                None,
                format!(
                    "Your program was left out, as {}.",
                    one.fault.as_deref().unwrap_or("it played no game")
                ),
            );
        };
        let sentence = format!(
            "Your rank is {} of {}, with {} won, {} drawn and {} lost, {} of them by forfeit.",
            own.rank,
            standings.results.len(),
            counted(own.wins, "game"),
            own.draws,
            own.losses,
            own.forfeits
        );
        (Some(own.score()), sentence)
    }

    fn report(&self, one: &Submission, standings: &Standings) -> String {
        let mut tables = vec![Table::prose([one.name.clone(), Self::result(one, standings).1])];
        for lines in one.launch.iter().flat_map(Launch::errors) {
            tables.push(Table::drawing(lines).title("The end of its error output, in one run:"));
        }
        tables.extend(self.games.get(&one.name).map(|games| {
            Table::new(["game", "opponent", "you moved", "result", "forfeit"])
                .rows(games.iter().cloned())
                .without_empty_columns()
        }));
        tables.iter().map(|table| table.render(Format::Text)).collect::<Vec<_>>().join("\n")
    }

    /// Writes the standings and the reports, and any gradebook. Returns a note that says so.
    pub fn write(&self, standings: &Standings, context: &Context<'_>) -> Result<String> {
        let all = &self.submissions.all;
        let report = |one: &Submission| (self.report_path(one), self.report(one, standings));
        let mut files: Vec<_> = all.iter().map(report).collect();
        files.push((self.folder.join(STANDINGS), for_excel(standings.render(Format::Csv))));
        let _lock = context.host.lock(&self.folder)?;
        // The reports are worth having even if the export turns out to be the wrong one.
        self.save(&files, context)?;
        if let Some(book) = &self.gradebook {
            let out_of = context.options.get(&POINTS) as f64;
            let grade = |one: &Submission| {
                let (share, feedback) = Self::result(one, standings);
                Grade {
                    student: one.student.clone(),
                    account: one.account.clone(),
                    score: share.map(|share| share * out_of),
                    feedback,
                }
            };
            let title = context.options.get(&COLUMN).unwrap_or("Tournament".into());
            let grades: Vec<Grade> = all.iter().map(grade).collect();
            let filled = book.filled(&title, out_of, &grades, &|note| context.note(note))?;
            self.save(&[(self.folder.join(gradebook::FILE), filled)], context)?;
        }
        let book = if self.gradebook.is_some() { ", gradebook.csv" } else { "" };
        Ok(format!(
            "wrote standings.csv{book} and each student's report to {}",
            self.folder.display()
        ))
    }
}
