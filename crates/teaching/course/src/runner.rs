//! The commands of a student's project.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

use arad_tables::{Format, Show, Table, json_number, row};
use arad_text::{UnknownName, number};
use serde_json::{Value, json};

use crate::Course;
use crate::isolation::{self, Mark};

const USAGE: &str = "\
cargo run               Say which step is next, and why
cargo run STEP          Check one step, and show what your code prints
cargo run marks [FILE]  Check every step. FILE gets Gradescope's results";

type Passed = Result<bool, Box<dyn Error>>;

impl Course {
    /// Does what the command line asks. With nothing there, it says which step is next and why, and
    /// with a step's name it checks that one; the status is 1 if a step fails. `marks` checks them
    /// all, and `marks FILE` also writes Gradescope's results.
    ///
    /// Each check runs in a new copy of the program, so `main` should do nothing else.
    pub fn run(mut self) -> ExitCode {
        if let Some((place, notepad)) = isolation::assignment() {
            isolation::check_here(self.exercises.swap_remove(place), &notepad);
            return ExitCode::SUCCESS;
        }
        let words: Vec<_> = env::args_os().skip(1).collect();
        let out = &mut io::stdout();
        let passed = match &words[..] {
            [] => self.next_step(out),
            [marks] if marks == "marks" => self.marks(out).map(|_| true),
            [marks, file] if marks == "marks" => self.marks(out).and_then(|marks| {
                fs::write(file, marks.render(Format::Json))
                    .map_err(|error| format!("{} cannot be written: {error}", file.display()))?;
                Ok(true)
            }),
            [help] if help == "help" || help == "--help" => {
                writeln!(out, "{USAGE}").map(|()| true).map_err(Into::into)
            }
            [name] => self.one_step(&name.to_string_lossy(), out),
            _ => Err(format!("give one of these:\n{USAGE}").into()),
        };
        passed.map_or_else(
            |error| {
                writeln!(io::stderr(), "error: {error}").ok();
                ExitCode::from(2)
            },
            |passed| ExitCode::from(u8::from(!passed)),
        )
    }

    fn next_step(&self, out: &mut dyn Write) -> Passed {
        for place in 0..self.exercises.len() {
            if !self.check(place, false, out)? {
                return Ok(false);
            }
        }
        writeln!(out, "\nEvery step is done.")?;
        Ok(true)
    }

    fn one_step(&self, name: &str, out: &mut dyn Write) -> Passed {
        let names = self.exercises.iter().map(|exercise| exercise.step.name);
        let place = names.clone().position(|own| own == name);
        let place = place.ok_or_else(|| UnknownName::new("step", name, names.chain(["marks"])))?;
        self.check(place, true, out)
    }

    fn check(&self, place: usize, may_print: bool, out: &mut dyn Write) -> Passed {
        let Mark { step, has_passed, text, .. } =
            isolation::mark(place, &self.exercises[place], may_print)?;
        let which = format!("step {} of {}: {}", place + 1, self.exercises.len(), step.title);
        if has_passed {
            writeln!(out, "Done, {which}")?;
        } else {
            writeln!(out, "Next, {which}, in {}", step.file())?;
        }
        if !text.is_empty() {
            writeln!(out, "\n{}", text.trim_end())?;
        }
        Ok(has_passed)
    }

    fn marks(&self, out: &mut dyn Write) -> Result<Marks, Box<dyn Error>> {
        let mark = |(place, exercise)| isolation::mark(place, exercise, false);
        let marks = Marks(self.exercises.iter().enumerate().map(mark).collect::<Result<_, _>>()?);
        marks.write(Format::Text, out)?;
        Ok(marks)
    }
}

struct Marks(Vec<Mark>);

impl Mark {
    fn score(&self) -> f64 {
        if self.has_passed { self.points } else { 0.0 }
    }
}

impl Marks {
    fn total(&self, of: fn(&Mark) -> f64) -> f64 {
        self.0.iter().fold(0.0, |sum, mark| sum + of(mark))
    }
}

impl Show for Marks {
    fn tables(&self) -> Vec<Table> {
        let rows = self.0.iter().map(|mark| row![mark.step.name, mark.score(), mark.points]);
        let (score, most) = (self.total(Mark::score), self.total(|mark| mark.points));
        let total = format!("Total: {} out of {}.", number(score), number(most));
        vec![Table::new(["step", "score", "out of"]).rows(rows).notes([total])]
    }

    fn json(&self) -> Value {
        let test = |mark: &Mark| {
            let mut test = mark.test.clone();
            if !mark.text.is_empty() {
                test["output"] = json!(mark.text);
            }
            test
        };
        let tests: Value = self.0.iter().map(test).collect();
        json!({ "score": json_number(self.total(Mark::score)), "tests": tests })
    }
}
