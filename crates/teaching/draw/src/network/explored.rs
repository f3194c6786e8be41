//! A search, marked on a network.

use std::collections::HashMap;

use arad_record::words::score_writer;
use arad_record::{Event, Fate, Nodes, Recording};
use arad_search::{Answer, Score};
use arad_text::counted;

use super::{Link, Look, Network};
use crate::layouts::Source;
use crate::{SearchPicture, Status};

impl Network {
    /// Marks what a search explored, matching its states to the nodes by their labels. A node shows
    /// the number that the search orders it by. Its small print stays only if the search uses estimates.
    pub fn explored(mut self, recording: Recording) -> SearchPicture {
        let by_label: HashMap<String, usize> =
            self.vertices.iter().zip(0..).map(|(vertex, at)| (vertex.label.clone(), at)).collect();
        self.follow(&recording, &by_label);
        let (summary, end) = (&recording.summary, recording.steps.len().saturating_sub(1));
        let path =
            summary.report.found().and_then(Answer::path).map_or(&[][..], |path| &path.states);
        let path: Vec<Option<usize>> =
            path.iter().map(|label| by_label.get(label).copied()).collect();
        path.iter()
            .flatten()
            .for_each(|&at| self.vertices[at].looks.edit(end).status = Status::Solution);
        for pair in path.windows(2) {
            let joins = |link: &&mut Link| {
                link.ends.map(Some) == pair
                    || (link.two_way && link.ends.map(Some) == [pair[1], pair[0]])
            };
            let cost = |link: &Link| link.label.parse().unwrap_or(1.0_f64);
            if let Some(link) =
                self.links.iter_mut().filter(joins).min_by(|a, b| cost(a).total_cmp(&cost(b)))
            {
                link.bold_from = Some(end);
            }
        }
        self.caption("The numbers in black give the order of expansion.");
        self.caption(format!("{}. {}", summary.profile, summary.totals()));
        self.captions.extend((!recording.is_complete).then(|| {
            format!("Only the first {} are marked.", counted(recording.steps.len(), "step"))
        }));
        let picture = SearchPicture::new(recording, self.figure());
        SearchPicture { source: Source::Map(self), ..picture }
    }

    /// Gives each node its status and its number at every step.
    fn follow(&mut self, recording: &Recording, by_label: &HashMap<String, usize>) {
        let mut events = recording.steps.iter().flat_map(|step| &step.events);
        let uses_h =
            events.any(|(_, event)| matches!(event, Event::Scored(Score { h: Some(_), .. })));
        for vertex in self.vertices.iter_mut().filter(|_| !uses_h) {
            vertex.looks.edit(0).detail.clear();
        }
        let unreached: Vec<Look> =
            self.vertices.iter().map(|one| one.looks.last().clone()).collect();
        let (written, mut nodes) = (score_writer(&recording.steps), Nodes::default());
        // The priority that each node shows.
        let mut shown: HashMap<usize, f64> = HashMap::new();
        let (mut expansions, mut limit) = (0, None);
        for (time, step) in recording.steps.iter().enumerate() {
            if std::mem::replace(&mut limit, step.limit) != step.limit {
                expansions = 0;
                shown.clear();
                for (vertex, look) in self.vertices.iter_mut().zip(&unreached) {
                    vertex.looks.set(time, look.clone());
                }
            }
            self.subjects.push(by_label.get(&step.node.label).copied());
            for (id, event) in &step.events {
                nodes.hear(*id, event);
                expansions += usize::from(*event == Event::Expanded);
                let Some(node) = nodes.get(*id) else { continue };
                let Some(&at) = by_label.get(&node.label) else { continue };
                let mut look = self.vertices[at].looks.last().clone();
                match (event, look.status) {
                    (Event::Expanded, _) if look.number.is_none() => {
                        (look.status, look.number) = (Status::Expanded, Some(expansions));
                    }
                    (Event::Queued, Status::Plain) => look.status = Status::Frontier,
                    (Event::CutOff, Status::Plain) => look.status = Status::CutOff,
                    _ => {}
                }
                // A state can wait more than once, and then the entry that will leave first counts.
                let is_better = shown.get(&at).is_none_or(|&f| node.f() < f);
                let counts = match event {
                    Event::Queued | Event::CutOff => is_better,
                    Event::Scored(_) => is_better && node.fate == Fate::Queued,
                    _ => matches!(event, Event::Expanded | Event::Found),
                };
                if let Some(score) = node.score.filter(|_| counts) {
                    look.detail = written(score);
                    shown.insert(at, score.f);
                }
                self.vertices[at].looks.set(time, look);
            }
        }
    }
}
