use arad_search::Algorithm::{AlphaBeta, Backtracking, Expectimax, Minimax};
use arad_tables::{Show, Table, display_as_text, json_number, row};
use arad_text::counted;
use serde_json::{Value, json};

use super::{Marking, Part, PartMark, Rule, Slip, Verdict};

/// A student who makes more slips than this is helped by none of the later ones.
const MOST_SLIPS_TOLD: usize = 5;

impl PartMark {
    /// What to say of an answer that only carries on an earlier slip.
    fn not_charged_again(&self) -> Option<String> {
        let name = |part: Part| match part {
            Part::Pruned => "list of what is pruned",
            Part::Values => "list of values",
            Part::Generated | Part::Expanded => "count",
            other => other.name(),
        };
        let (own, earlier) = (name(self.part), name(self.follows_from?));
        Some(format!("Your {own} follows rightly from your {earlier}, so it loses no credit."))
    }
}

impl Marking {
    fn books(&self) -> Vec<&str> {
        self.fits.iter().map(|book| book.name()).collect()
    }

    /// The conventions that it fits, as the end of "It is right …".
    fn under_books(&self) -> Option<String> {
        let beside =
            if self.has_own_choices { ", each with the options that you gave" } else { "" };
        (!self.fits.is_empty()).then(|| format!("under: {}{beside}", self.books().join(", ")))
    }

    /// The judge of a path lets any order of ties pass. Only where it leaves our run shows one.
    fn seeks_a_path(&self) -> bool {
        !matches!(self.profile.algorithm, Some(AlphaBeta | Minimax | Expectimax | Backtracking))
    }

    fn under_other_rules(&self) -> String {
        let rules = self.other_rules.join(", and ");
        let has_parted =
            self.seeks_a_path() && self.mistake.as_ref().is_some_and(|one| one.part == Part::Order);
        let how = match (self.under_books(), &self.changes.join(" ")[..], &rules[..]) {
            (Some(books), _, "") => books,
            (Some(books), ..) => format!("{rules}. It is right {books}"),
            (_, "", "") => "with ties or children taken in another order".into(),
            (_, "", _) if has_parted && !self.has_only_other_figures => {
                format!("{rules}, and with ties and children in your order")
            }
            (_, "", _) => rules,
            _ if !rules.is_empty() && self.parts.iter().any(|one| one.part == Part::Working) => {
                rules
            }
            (_, changes, _) => format!("with {changes}"),
        };
        format!("This is a right run of the algorithm, under other rules. It is right {how}.")
    }

    /// What to tell the student of one of its [`parts`](Self::parts). Causes are told apart.
    pub fn feedback(&self, mark: &PartMark) -> Vec<String> {
        let Some(mistake) = &mark.mistake else { return Vec::new() };
        let slips: Vec<&Slip> = self.broken.iter().filter(|slip| slip.part == mark.part).collect();
        let mut sentences = Vec::new();
        if let Some(sentence) = mark.not_charged_again() {
            return vec![sentence];
        } else if mistake.is_unreadable {
            sentences.push(mistake.sentence());
        } else if slips.is_empty() {
            sentences.extend(self.broken.is_empty().then(|| self.under_other_rules()));
            let has_parted = mistake.given.is_some() || mistake.expected.is_some();
            let parting =
                format!("The rules asked for give another answer. {}", mistake.sentence());
            sentences.extend(has_parted.then_some(parting));
        } else {
            if self.seeks_a_path()
                && matches!(mark.part, Part::Order | Part::Working)
                && mistake.step < slips[0].step
            {
                let parting = mistake.sentence();
                sentences.push(format!(
                    "Up to step {} your working is right, but under other rules. {parting}",
                    slips[0].step - 1
                ));
            }
            sentences.extend(slips.iter().take(MOST_SLIPS_TOLD).map(|slip| slip.text.clone()));
            let more = slips.len().saturating_sub(MOST_SLIPS_TOLD);
            sentences.extend((more > 0).then(|| format!("And {} more.", counted(more, "slip"))));
        }
        // They tell of the run that was asked for at one step, which later slips would be taken for.
        let are_apt = matches!(
            slips[..],
            [] | [Slip { rule: Rule::Choice, .. } | Slip { part: Part::Domains, .. }]
        );
        sentences.extend(mistake.reasons.iter().filter(|_| are_apt).cloned());
        if self
            .parts
            .iter()
            .find(|one| one.mistake.is_some() && one.follows_from.is_none())
            .is_some_and(|first| first.part == mark.part)
        {
            sentences.extend(self.remarks.iter().cloned());
        }
        sentences
    }

    /// How a list was understood, if it was typed in some other notation than ours.
    #[doc(hidden)]
    pub fn as_read(&self, part: Part) -> Option<&str> {
        self.plainly.iter().find(|(own, _)| *own == part).map(|(_, plain)| plain.as_str())
    }

    /// What is said beside the slips and their causes.
    #[doc(hidden)]
    pub fn asides(&self) -> Vec<String> {
        let is_said_elsewhere = |sentence: &String| {
            self.broken.iter().any(|slip| slip.text == *sentence)
                || self.diagnosis.sentences().contains(sentence)
        };
        self.sentences().into_iter().filter(|sentence| !is_said_elsewhere(sentence)).collect()
    }

    fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if self.verdict == Some(Verdict::Right) {
            sentences.push("The trace is right.".into());
            sentences.extend(self.remarks.iter().cloned());
            let books = self.under_books().filter(|_| self.profile.convention.is_some());
            sentences.extend(books.map(|books| format!("It is right {books}.")));
        }
        sentences.extend(self.parts.iter().flat_map(|mark| self.feedback(mark)));
        if self.verdict == Some(Verdict::Wrong) && !self.other_rules.is_empty() {
            let rules = self.other_rules.join(", and ");
            sentences.push(format!("Your working was followed {rules}, as that fits it best."));
        }
        sentences.extend(self.diagnosis.sentences());
        sentences
    }
}

impl Show for Marking {
    fn tables(&self) -> Vec<Table> {
        vec![Table::prose([vec![self.profile.to_string()], self.sentences()].concat())]
    }

    fn csv(&self) -> Option<Table> {
        let mistake = self.mistake.as_ref();
        let row = row![
            mistake.is_none().to_string(),
            mistake.map(|m| m.step),
            mistake.and_then(|m| m.expected.clone()),
            self.books().join(" ")
        ];
        Some(Table::new(["matches", "step", "expected", "fits"]).rows([row]))
    }

    fn json(&self) -> Value {
        let mistake = self.mistake.as_ref();
        let slip = |Slip { part, step, rule, text }: &Slip| json!({ "step": step, "rule": rule.name(), "text": text, "part": part.name() });
        let shown = self.diagnosis.causes().into_iter().filter(|cause| cause.is_shown);
        json!({
            "verdict": self.verdict.map(Verdict::name),
            "broken": self.broken.iter().map(slip).collect::<Value>(),
            "shown": shown.map(|cause| cause.mistake.name).collect::<Value>(),
            "matches": mistake.is_none(),
            "fits": self.books(),
            "step": mistake.map(|mistake| mistake.step),
            "expected": mistake.map(|mistake| mistake.leaf.map_or_else(|| json!(mistake.expected), json_number)),
            "given": mistake.map(|mistake| &mistake.given),
            "why": mistake.map(|mistake| &mistake.reasons),
            "part": mistake.map(|mistake| mistake.part.name()),
            "changes": self.changes,
            "credit": self.credit,
            "causes": self.diagnosis.names(),
            "explanations": self.diagnosis.causes().iter().map(|cause| &cause.explanation).collect::<Vec<_>>(),
        })
    }
}

display_as_text!(Marking);
