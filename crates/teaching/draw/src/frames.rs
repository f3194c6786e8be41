//! A search's steps as pages and slides show them: a sentence, a line of pseudocode and what waits.

use arad_record::words::{Agenda, is_numbering, tell};
use arad_record::{Conclusion, Event, Nodes, Step};
use arad_search::{Note, Source};
use arad_text::{counted, grouped, short, tuple};

use crate::SearchPicture;

pub(crate) struct Frame {
    /// The step's number in the trace.
    pub number: usize,
    pub sentence: String,
    /// An index into the lines of the pseudocode.
    pub line: Option<usize>,
    /// Every line that it runs, in order.
    pub lines: Vec<usize>,
    pub agenda: Agenda,
    pub counters: String,
    /// Whether it cuts, or backs a value up.
    pub is_key: bool,
    /// The value that has come up from the last step's node.
    pub returned: Option<String>,
}

impl SearchPicture {
    pub(crate) fn frames(&self) -> Vec<Frame> {
        let mut generated = 0;
        let mut expanded = 0;
        let (mut frames, mut nodes, mut before) = (Vec::new(), Nodes::default(), None);
        for (step, (sentence, agenda)) in
            self.recording.steps.iter().zip(tell(&self.recording.steps, &self.background))
        {
            for (id, event) in &step.events {
                nodes.hear(*id, event);
                generated += usize::from(matches!(event, Event::Generated { .. }));
                expanded += usize::from(*event == Event::Expanded);
            }
            let counters = if revises(step) {
                format!("Arcs revised {}", grouped(step.number))
            } else if step.standing().is_some() {
                format!("Steps taken {}", grouped(step.number))
            } else {
                format!("Generated {} · expanded {}", grouped(generated), grouped(expanded))
            };
            let limit =
                step.limit.or(self.recording.summary.profile.limit.map(|limit| limit as f64));
            let name =
                if step.node.score.is_some() && step.limit.is_some() { "Bound" } else { "Limit" };
            let limit =
                limit.map(|limit| format!("{name} {} · ", short(limit))).unwrap_or_default();
            let child = before.replace(step).filter(|child| is_child_of(&nodes, child, step));
            let value = child.and_then(|child| {
                nodes.get(child.node.id).filter(|node| !node.is_blind)?.valuation
            });
            frames.push(Frame {
                // A local search counts no step for a fresh start, which has a frame all the same.
                number: self.recording.steps[0].number + frames.len(),
                sentence,
                line: step.line,
                lines: step.lines.clone(),
                agenda,
                counters: limit + &counters,
                is_key: step.events.iter().any(|(_, event)| cuts_or_backs_up(event)),
                returned: value.map(|valuation| short(valuation.value)),
            });
        }
        // The last step may have lost some of its nodes, so it cannot be told truly.
        if let Some(last) = frames.last_mut().filter(|_| !self.recording.is_complete) {
            let only_revises = self.recording.steps.first().is_some_and(revises);
            let extent = match self.recording.steps[0].standing() {
                Some(_) => counted(last.number, "step"),
                None if only_revises => counted(last.number, "arc"),
                None => counted(generated, "node"),
            };
            last.sentence = format!("The picture stops here, at {extent}. The search went on.");
            (last.line, last.lines) = (None, Vec::new());
            last.agenda.entries.clear();
            last.agenda.more = "Not recorded".into();
            last.agenda.left_out = None;
            last.counters = self.recording.summary.totals();
        }
        frames
    }

    /// How the search ends.
    pub(crate) fn verdict(&self) -> String {
        let first = self.recording.steps.first();
        let is_on_a_blackboard = first.is_some_and(|step| is_numbering(&step.node.label));
        // Monte Carlo's value is a mean of samples, and its conclusion says that it is an estimate.
        let is_sampled = matches!(first.and_then(Step::note), Some(Note::MonteCarlo(_)));
        match self.recording.summary.conclusion() {
            Conclusion::Decision(decision) if decision.known_value().is_none() => {
                "The root has no value, as the nodes at the limit have no evaluation.".into()
            }
            Conclusion::Decision(decision) if is_on_a_blackboard && !is_sampled => {
                let has_payoffs = decision.payoffs.len() > 1;
                let value =
                    if has_payoffs { tuple(&decision.payoffs) } else { short(decision.value) };
                format!("The root's value is {value}. The best move is in bold.")
            }
            conclusion => conclusion.at_a_glance(!self.boards.is_empty()),
        }
    }
}

fn is_child_of(nodes: &Nodes, child: &Step, parent: &Step) -> bool {
    nodes.get(child.node.id).is_some_and(|child| child.parent == Some(parent.node.id))
}

fn cuts_or_backs_up(event: &Event) -> bool {
    matches!(event, Event::Pruned(_) | Event::Valued(_, _, Source::Children))
}

fn revises(step: &Step) -> bool {
    matches!(step.note(), Some(Note::Revised { .. }))
}
