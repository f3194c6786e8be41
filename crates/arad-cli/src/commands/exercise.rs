use std::io::Write;
use std::path::{Path, PathBuf};

use arad::Convention;
use arad::lessons::{Exercise, ExerciseKind};
use arad::teach::Format;
use arad_text::{counted, quoted};
use serde_json::json;

use crate::console::{Console, note};
use crate::failure::{Failure, Result, Status, refuse};
use crate::files;

const MOST_STUDENTS: usize = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// graph, alphabeta, heaps or count
    kind: ExerciseKind,
    /// The same seed gives the same exercise
    #[arg(long, default_value = "1")]
    seed: u64,
    /// Whose rules to follow: standard, aima2, aima3, aima4, cs188 or poole
    #[arg(long, default_value = "standard", value_name = "BOOK")]
    convention: Convention,
    /// Print the answer key, not the sheet
    #[arg(long, conflicts_with = "output")]
    key: bool,
    /// Write the sheets into this folder and the keys into its folder "keys", as Markdown or, with
    /// --format latex, LaTeX
    #[arg(long, short, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// One exercise for each student: how many, or a file with a name on each line
    #[arg(long, value_name = "N|FILE", requires = "output")]
    students: Option<String>,
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status> {
    let exercise = |seed| Exercise::new(args.kind, seed, args.convention);
    match (&args.output, console.format) {
        (None, Format::Json) => {
            let Exercise { problem, sheet, key, .. } = exercise(args.seed)?;
            let [sheet, key] = [sheet, key].map(|handout| handout.render(Format::Text));
            let (kind, version) = (args.kind.name(), Exercise::GENERATOR_VERSION);
            writeln!(
                console.out,
                "{}",
                json!({ "kind": kind, "seed": args.seed, "version": version, "problem": problem, "sheet": sheet, "key": key })
            )?;
        }
        (_, Format::Json | Format::Csv) => {
            refuse!("sheets are written as text, markdown or latex, not {}", console.format)
        }
        (None, format) => {
            let Exercise { sheet, key, .. } = exercise(args.seed)?;
            write!(console.out, "{}", if args.key { key } else { sheet }.render(format))?;
        }
        (Some(file), _) if files::promised_kind(file).is_some() && !file.is_dir() => {
            refuse!(
                "-o names a folder for the sheets and keys, but {} looks like a file",
                file.display()
            )
        }
        (Some(folder), format) => {
            let class = args.students.as_deref().map(students).transpose()?;
            let keys = folder.join("keys");
            std::fs::create_dir_all(&keys).map_err(|error| {
                Failure::new(format!("{} cannot be made: {error}", keys.display()))
            })?;
            let save = |exercise: Exercise, stem: String| {
                let file = Path::new(&format!("{}-{stem}", args.kind))
                    .with_extension(if format == Format::Latex { "tex" } else { "md" });
                exercise
                    .sheet
                    .save(folder.join(&file))
                    .and_then(|()| exercise.key.save(keys.join(&file)))
            };
            for ((name, seed), number) in
                class.iter().flatten().zip(Exercise::seeds(args.seed)).zip(1..)
            {
                let plain: String = name
                    .chars()
                    .take(40)
                    .map(|c| if c.is_alphanumeric() { c } else { '-' })
                    .collect();
                save(exercise(seed)?.for_student(name), format!("{number:03}-{plain}"))?;
            }
            if class.is_none() {
                save(exercise(args.seed)?, args.seed.to_string())?;
            }
            note(format!(
                "wrote {} to {}, and the answers to {}",
                counted(class.map_or(1, |names| names.len()), "sheet"),
                folder.display(),
                keys.display()
            ));
        }
    }
    Ok(Status::Answered)
}

fn is_heading(line: &str) -> bool {
    let first = line.split([',', ';', '\t']).next().unwrap_or(line).trim_matches([' ', '"']);
    [
        "name",
        "names",
        "first name",
        "last name",
        "surname",
        "student",
        "students",
        "student id",
        "id",
    ]
    .iter()
    .any(|heading| first.eq_ignore_ascii_case(heading))
}

fn students(text: &str) -> Result<Vec<String>> {
    let names: Vec<String> = if let Ok(count) = text.parse::<usize>() {
        (1..=count.min(MOST_STUDENTS + 1)).map(|number| format!("student {number}")).collect()
    } else {
        let source = files::open(text)?;
        let mut lines =
            source.text().lines().map(str::trim).filter(|name| !name.is_empty()).peekable();
        if let Some(heading) = lines.next_if(|line| is_heading(line)) {
            note(format!("{} was taken for a heading, and gets no sheet", quoted(heading)));
        }
        lines.map(String::from).collect()
    };
    if !(1..=MOST_STUDENTS).contains(&names.len()) {
        refuse!("--students {text} should come to between 1 and 10,000 students");
    }
    Ok(names)
}
