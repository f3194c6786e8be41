//! The class's mistakes by cause: what the lecturer should teach again.

use crate::handout::Handout;
use arad_check::{Cause, ClassicMistake};
use arad_draw::{Align, Colour, Figure, Pen};
use arad_tables::{Format, Table, row};
use arad_text::{counted, grouped};
use serde_json::{Value, json};

use crate::paper::Paper;
use crate::plan::Column;
use crate::success;

/// What the page is called, in the folder of marks.
pub const PAGE: &str = "causes.html";
const MOST_BARS: usize = 15;
const HOW_COUNTED: &str = "A mistake is \"shown\" where a student's own working shows it, and \"guessed\" where it is only the likeliest that would give the same answer. It is a \"perhaps\" where another is likelier. A student counts once for each.";

/// One student's answer that a mistake accounts for.
struct Example {
    heading: String,
    typed: String,
    right: String,
    explanation: String,
    is_shown: bool,
    /// How many mistakes the diagnosis names. The fewer, the plainer the example.
    mistakes_named: usize,
}

/// One mistake, over the whole class.
struct Tally {
    mistake: ClassicMistake,
    /// The students for whom it is the likeliest cause of an answer.
    students: usize,
    /// Those of them whose working shows it. For the rest it is a guess.
    shown: usize,
    /// The other students who have an answer that the mistake fits.
    perhaps: usize,
    example: Example,
}

/// The mistakes that account for a class's answers, the commonest first.
pub struct Ranking {
    tallies: Vec<Tally>,
    marked: usize,
    /// The students with a wrong answer that no classic mistake gives.
    unexplained: usize,
    pub rates: Table,
    pub rules: Option<Table>,
}

impl Ranking {
    pub fn of(papers: &[Paper], columns: &[Column]) -> Self {
        let tally = |mistake| Tally::of(mistake, papers, columns);
        let mut tallies: Vec<Tally> = ClassicMistake::all().into_iter().filter_map(tally).collect();
        tallies
            .sort_by_key(|tally| std::cmp::Reverse((tally.students, tally.shown, tally.perhaps)));
        let is_unexplained =
            |paper: &&Paper| paper.marks().iter().any(|(.., mark)| mark.is_unexplained());
        Self {
            tallies,
            marked: papers.iter().filter(|paper| !paper.marks().is_empty()).count(),
            unexplained: papers.iter().filter(is_unexplained).count(),
            rates: success::rates(papers, columns),
            rules: success::rules(papers),
        }
    }

    /// None if no mistake has been named.
    pub fn table(&self) -> Option<Table> {
        let rows =
            self.tallies.iter().map(|Tally { mistake, students, shown, perhaps, .. }| {
                row![*shown, students - shown, *perhaps, mistake.name, mistake.habit]
            });
        let table = Table::new(["shown", "guessed", "perhaps", "cause", "someone who"]).rows(rows);
        (!self.tallies.is_empty()).then(|| table.notes([HOW_COUNTED]))
    }

    pub fn json(&self) -> Value {
        let entry = |Tally { mistake, students, shown, perhaps, example }: &Tally| {
            json!({
                "cause": mistake.name, "students": students, "shown": shown, "perhaps": perhaps,
                "example": {
                    "answer": example.heading, "given": example.typed, "expected": example.right,
                    "explanation": example.explanation,
                },
            })
        };
        self.tallies.iter().map(entry).collect()
    }

    /// A web page that names no student, so that it can be shown to the class.
    pub fn page(&self) -> String {
        let summary = format!(
            "Of {} whose answers were read, {} gave a wrong answer that no classic mistake accounts for.",
            counted(self.marked, "student"),
            grouped(self.unexplained)
        );
        let mut page = Handout::new("What to teach again", &summary);
        page.heading("How each answer went".into());
        page.show(&self.rates);
        if let Some(rules) = &self.rules {
            page.heading("The rules most often broken".into());
            page.show(rules);
        }
        page.heading("Classic mistakes".into());
        if self.tallies.is_empty() {
            page.say(["No classic mistake was found."]);
        } else {
            page.draw(self.chart(), String::new());
            page.say([
                "Each bar has the shown in blue, and then the guessed in grey.",
                HOW_COUNTED,
            ]);
        }
        for (Tally { mistake, students, shown, perhaps, example }, rank) in
            self.tallies.iter().zip(1..)
        {
            let others = (*perhaps > 0).then(|| format!(", and perhaps {perhaps} more"));
            page.heading(format!(
                "{rank}. {}: shown by {}, guessed for {}{}",
                mistake.name,
                counted(*shown, "student"),
                grouped(students - shown),
                others.unwrap_or_default()
            ));
            let Example { heading, typed, right, explanation, .. } = example;
            page.say([
                format!("This is the mistake of someone who {}.", mistake.habit),
                format!("For {heading}, one wrote “{typed}”, where the answer is “{right}”."),
                format!("They were told: “{explanation}”"),
                format!("To avoid it: {}", mistake.advice),
            ]);
        }
        page.render(Format::Html)
    }

    /// A bar for each of the commonest mistakes. It is narrow enough to be read on a phone.
    fn chart(&self) -> Figure {
        const LONGEST_BAR: f64 = 170.0;
        const ROW: f64 = 22.0;
        const TEXT: f64 = 13.0;
        let mut chart = Figure::new(
            "For each mistake, the students whose working shows it, and those for whom it is a guess",
        );
        let most = self.tallies.first().map_or(1, |tally| tally.students) as f64;
        for (tally, place) in self.tallies.iter().take(MOST_BARS).zip(0_u8..) {
            let (y, bar) = (ROW * f64::from(place), LONGEST_BAR * tally.students as f64 / most);
            chart.text((-8.0, y), tally.mistake.name, TEXT, Align::End, Colour::INK);
            let shown = LONGEST_BAR * tally.shown as f64 / most;
            for (length, colour) in [(bar, Colour::GREY), (shown, Colour::BLUE)] {
                chart.rectangle((length / 2.0, y), (length / 2.0, 7.0), 0.0, Pen::solid(colour));
            }
            let counts =
                format!("{} + {}", grouped(tally.shown), grouped(tally.students - tally.shown));
            chart.text((bar + 6.0, y), counts, TEXT, Align::Start, Colour::INK);
        }
        chart
    }
}

impl Tally {
    /// None unless `mistake` is the likeliest cause of someone's answer.
    fn of(mistake: ClassicMistake, papers: &[Paper], columns: &[Column]) -> Option<Self> {
        let is_it = |cause: &&Cause| cause.mistake == mistake;
        let (mut examples, mut perhaps) = (Vec::new(), 0);
        for paper in papers {
            let answers = columns.iter().zip(paper.marks());
            let own = answers.filter_map(|(column, (typed, right, mark))| {
                let cause = mark.diagnosis.likeliest().iter().find(is_it)?;
                Some(Example {
                    heading: column.heading(),
                    typed: typed.clone(),
                    right: right.clone(),
                    explanation: cause.explanation.clone(),
                    is_shown: cause.is_shown,
                    mistakes_named: mark.diagnosis.causes().len(),
                })
            });
            match plainest(own) {
                Some(example) => examples.push(example),
                None => perhaps += usize::from(paper.causes().contains(&mistake.name)),
            }
        }
        let shown = examples.iter().filter(|example| example.is_shown).count();
        Some(Self {
            mistake,
            students: examples.len(),
            shown,
            perhaps,
            example: plainest(examples)?,
        })
    }
}

fn plainest(examples: impl IntoIterator<Item = Example>) -> Option<Example> {
    examples.into_iter().min_by_key(|example| (!example.is_shown, example.mistakes_named))
}
