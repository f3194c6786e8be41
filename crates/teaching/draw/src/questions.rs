//! What those who set questions on a search need of its picture.

use std::collections::HashSet;

use arad_record::Event;

use crate::figure::Shape;
use crate::{Figure, Point, SearchPicture};

impl SearchPicture {
    /// Whether the cut at this step came after the last move, and so skipped nothing.
    #[doc(hidden)]
    pub fn cuts_nothing(&self, time: usize) -> bool {
        self.idle_cuts.contains(&time)
    }

    /// The corners of the ring round this step's node.
    #[doc(hidden)]
    pub fn ring_at(&self, time: usize) -> Option<[Point; 2]> {
        self.figure.stage.rings.get(&time).copied()
    }

    /// The picture with `2+3` for each `2+3=5`, which would give away the node that comes next.
    #[doc(hidden)]
    pub fn with_sums_left_open(self) -> Self {
        Self { hides_sums: true, ..self }
    }

    pub(crate) fn open_the_sums(&self, figure: &mut Figure) {
        let events = || self.recording.steps.iter().flat_map(|step| &step.events);
        if !events().any(|(_, event)| matches!(event, Event::Scored(_))) {
            return;
        }
        let names: HashSet<&String> = events()
            .filter_map(|(_, event)| match event {
                Event::Generated { label, .. } => Some(label),
                _ => None,
            })
            .collect();
        for (shape, _) in &mut figure.shapes {
            if let Shape::Text(_, text, ..) = shape
                && !names.contains(text)
                && let Some((sum, _)) = text.split_once('=').filter(|(sum, _)| sum.contains('+'))
            {
                *text = sum.trim_end().into();
            }
        }
    }
}
