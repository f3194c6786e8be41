//! How the class did on each answer, and which rules it broke.

use std::cmp::Reverse;

use arad_check::Rule;
use arad_tables::{Table, row};

use crate::paper::Paper;
use crate::plan::Column;

/// For each answer, the shares of the students who were right, and of the points that were earned.
/// An answer that is held is left out.
pub fn rates(papers: &[Paper], columns: &[Column]) -> Table {
    let rate = |(at, column): (usize, &Column)| {
        let marks = papers.iter().filter_map(|paper| paper.marks().get(at));
        let marks: Vec<_> = marks.map(|(.., mark)| mark).filter(|mark| !mark.is_held()).collect();
        let credits: Vec<f64> = marks.iter().map(|mark| mark.credit).collect();
        let percent =
            |sum: f64| (!credits.is_empty()).then(|| (100.0 * sum / credits.len() as f64).round());
        // One that only carries on an earlier slip has full marks, but is not right.
        let right = marks
            .iter()
            .filter(|mark| mark.credit >= 1.0 && (mark.slip.is_none() || mark.is_overridden));
        let full = right.count();
        row![column.heading(), credits.len(), percent(full as f64), percent(credits.iter().sum())]
    };
    Table::new(["answer", "marked", "% right", "% of points"])
        .rows(columns.iter().enumerate().map(rate))
}

/// Each rule that was broken, with its number of students, the commonest first. None if none was.
pub fn rules(papers: &[Paper]) -> Option<Table> {
    let mut counts: Vec<(Rule, usize)> = Vec::new();
    for paper in papers {
        let mut broken: Vec<Rule> =
            paper.marks().iter().flat_map(|(.., mark)| mark.broken.iter().copied()).collect();
        broken.sort_by_key(|rule| rule.name());
        broken.dedup();
        for rule in broken {
            match counts.iter_mut().find(|(known, _)| *known == rule) {
                Some((_, count)) => *count += 1,
                None => counts.push((rule, 1)),
            }
        }
    }
    counts.sort_by_key(|&(rule, count)| (Reverse(count), rule.name()));
    let rows = counts.iter().map(|&(rule, count)| row![count, rule.name(), breach(rule)]);
    (!counts.is_empty()).then(|| Table::new(["students", "rule", "someone who"]).rows(rows))
}

fn breach(rule: Rule) -> &'static str {
    match rule {
        Rule::Choice => "takes a node that is not next",
        Rule::Repeat => "keeps a repeated state that the rules drop, or the reverse",
        Rule::Children => "leaves out a child, or puts in one that is none",
        Rule::Number => "has a wrong g, h, f, α, β or count",
        Rule::Stop => "stops too soon, or goes on",
        Rule::Path => "gives a path that is not the one found",
        Rule::Cut => "misses a cut, or makes a wrong one",
        _ => "backs up a wrong value",
    }
}
