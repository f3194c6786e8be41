//! Questions on AC-3: what a revision leaves, and which arcs go back in the queue.

use std::collections::BTreeSet;

use arad_search::NamedArc;

use super::constraints::ConstraintSteps;
use super::question::StepQuestion;

/// A longer list would not fit on a button.
const MOST_ARCS: usize = 8;

impl ConstraintSteps<'_> {
    /// None where the variable has one value and keeps it, which nobody would get wrong.
    pub(super) fn ask_revision(&self, time: usize, arc: (usize, usize)) -> Option<StepQuestion> {
        let (variable, constraint) = arc;
        let before = self.snapshots[time - 1];
        let (had, keeps) = (before.domains[variable], self.snapshots[time].domains[variable]);
        if had == keeps && had.is_power_of_two() {
            return None;
        }
        let name = self.csp.name(variable);
        let named = self.steps[time].note()?.arc()?;
        // The picture still shows the last arc, which must not be taken for this one.
        let last = self.steps[time - 1].note().and_then(|note| note.arc());
        let lead = last.map_or("Next".into(), |last| format!("After {last}"));
        let prompt = format!("{lead}, the arc {named} is revised. Which values does {name} keep?");
        let others = self.others(arc.0, constraint);
        let has = |&one: &usize| {
            format!(" {} has {}.", self.csp.name(one), self.set(one, before.domains[one]))
        };
        let outcome = if had == keeps {
            format!("Each value of {name} has one that fits, so none goes.")
        } else {
            format!("Nothing fits {}, which goes.", self.set(variable, had & !keeps))
        };
        let reason = format!(
            "A value of {name} stays if some value at the other end fits it.{} {outcome}",
            others.iter().map(has).collect::<String>()
        );
        let mut question =
            StepQuestion { reason, ..self.ask_domain(time, prompt, variable, [had, keeps]) };

        // Each of these mistakes passes over some arcs, and so leaves the domain as it was.
        let unchanged = self.set(variable, had);
        if self.snapshots[..time].iter().any(|earlier| earlier.arc == Some(arc)) {
            question.set_plain_trap("no-requeue", 0, &unchanged);
        }
        if others.iter().any(|&one| before.assigned[one].is_none()) {
            question.set_plain_trap("stops-at-forward-checking", 0, &unchanged);
        }
        if let [other] = others[..] {
            question.set_plain_trap("one-way-arcs", usize::from(variable < other), &unchanged);
        }
        Some(question)
    }

    /// None unless the revision has narrowed a domain, and left something in it.
    pub(super) fn ask_requeue(&self, time: usize, arc: (usize, usize)) -> Option<StepQuestion> {
        let (variable, constraint) = arc;
        let after = self.snapshots[time];
        let keeps = after.domains[variable];
        if keeps == 0 || keeps == self.snapshots[time - 1].domains[variable] {
            return None;
        }
        let (mut towards, mut back, mut away) = (Vec::new(), Vec::new(), Vec::new());
        for (place, _) in self.csp.scopes().enumerate().filter(|(_, it)| it.contains(&variable)) {
            let open = self.others(variable, place).into_iter();
            let arcs = open.filter(|&one| after.assigned[one].is_none()).map(|one| (one, place));
            if place == constraint {
                back.extend(arcs);
            } else {
                towards.extend(arcs);
                away.push((variable, place));
            }
        }
        let answer = self.list(&towards);
        let with_back = self.list(&[&towards[..], &back].concat());
        let choices = BTreeSet::from([answer.clone(), with_back, self.list(&away), self.list(&[])]);
        if towards.len().max(away.len()) > MOST_ARCS || choices.len() == 1 {
            return None;
        }
        let (name, revised) = (self.csp.name(variable), self.name_of(arc));
        let prompt = format!(
            "{revised} has narrowed {name}. Which arcs go back in the queue, if they are not in it already?"
        );
        let reason = format!(
            "A neighbour's value may have fitted only one that {name} has lost, so each arc that points to {name} goes back. \
             The constraint that was just revised is left out, as what {name} has lost fitted nothing there."
        );
        let mut question = StepQuestion {
            choices: choices.into_iter().collect(),
            recap: format!("queue {answer}"),
            reason,
            ..StepQuestion::new(time, prompt, answer)
        };
        question.set_plain_trap("no-requeue", 0, &self.list(&[]));
        Some(question)
    }

    /// The variables of `constraint`, but for `variable`.
    fn others(&self, variable: usize, constraint: usize) -> Vec<usize> {
        let scope = self.csp.scopes().nth(constraint).into_iter().flatten();
        scope.copied().filter(|&one| one != variable).collect()
    }

    fn name_of(&self, (variable, constraint): (usize, usize)) -> String {
        let name = |one| self.csp.name(one).to_string();
        let others = self.others(variable, constraint).into_iter().map(name).collect();
        NamedArc { variable: name(variable), others }.to_string()
    }

    fn list(&self, arcs: &[(usize, usize)]) -> String {
        let names: BTreeSet<String> = arcs.iter().map(|&arc| self.name_of(arc)).collect();
        if names.is_empty() { "none".into() } else { Vec::from_iter(names).join(", ") }
    }
}
