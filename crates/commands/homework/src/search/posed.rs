//! One student's problem to search, with its right answers.

use std::sync::Arc;

use arad_draw::SearchPicture;
use arad_graphs::Route;
use arad_pictures::map;
use arad_registry::failure::{Result, refuse};
use arad_registry::searcher::{Guidance, HEURISTIC};
use arad_search::Run;
use arad_tables::Table;

use super::asked::{Asked, Solution};
use super::loaded::{Loaded, Shape, Solved};
use super::statement::MOST_NODES;
use super::task::{Task, TitledSearcher};
use super::{guides, rules, wording};
use crate::handout::Handout;
use crate::question::{Blank, Mark, Posed, Right, Trap, mark_search};

/// Nobody lists more by hand.
const LONGEST_ORDER: usize = 200;

pub struct PosedSearch {
    task: Arc<Task>,
    loaded: Loaded,
    /// One for each searcher.
    searches: Vec<Solved>,
    /// One for each column.
    solutions: Vec<Solution>,
}

impl PosedSearch {
    pub fn new(task: &Arc<Task>, text: &str) -> Result<Self> {
        let loaded = task.load(text)?;
        let mut searches = Vec::new();
        for (place, TitledSearcher { title, spec }) in task.searchers.iter().enumerate() {
            let is_asked = |asked| task.columns.contains(&(place, asked));
            let solved = loaded.solve(spec, &task.parts(place))?;
            let length = solved.written.order.len();
            if [Asked::Order, Asked::Leaves, Asked::Working].into_iter().any(is_asked)
                && length > LONGEST_ORDER
            {
                refuse!(
                    "the order of {title} has {length} items, and at most {LONGEST_ORDER} can be asked for"
                );
            }
            searches.push(solved);
        }
        let informed =
            task.searchers.iter().map(|one| &one.spec).find(|one| one.kind.is_informed());
        let solve = |&(place, asked): &(usize, Asked)| {
            let search = task.searchers.get(place).map(|one| (&one.spec, &searches[place]));
            asked.solve(&loaded, search, informed)
        };
        let solutions = task.columns.iter().map(solve).collect::<Result<_>>()?;
        Ok(Self { task: task.clone(), loaded, searches, solutions })
    }

    fn draw(&self, page: &mut Handout) {
        if let Some(route) = self.graph_to_show() {
            // A page has more room across than down.
            return page.draw(map(&route).left_to_right().figure(), route.graph().to_text());
        }
        let text = self.loaded.statement.text();
        match wording::figure(&self.loaded) {
            Some(figure) => page.draw(figure, wording::in_place_of_figure(&self.loaded)),
            None => page.show(&Table::drawing(text.lines())),
        }
    }

    /// The heuristic that the question is about: that of its first informed searcher, if it has one.
    fn heuristic(&self) -> Option<Guidance> {
        let options = &self.loaded.statement.options;
        let informed = self.task.searchers.iter().find(|one| one.spec.kind.is_informed());
        informed.map_or_else(|| options.get(&HEURISTIC), |one| one.spec.heuristic(options))
    }

    fn graph_to_show(&self) -> Option<Route> {
        guides::graph_to_show(&self.loaded, self.heuristic().as_ref())
    }

    fn is_a_tree(&self) -> bool {
        matches!(self.loaded.shape(), Ok(Shape::Tree(_)))
    }
}

impl Posed for PosedSearch {
    fn state(&self, sheet: &mut Handout) -> Result<()> {
        self.draw(sheet);
        sheet.say(self.task.introduction);
        sheet.say(wording::about_the_problem(&self.loaded, &self.searches)?);
        if let Shape::Tree(tree) = self.loaded.shape()? {
            let asked: Vec<Asked> = self.task.columns.iter().map(|&(_, asked)| asked).collect();
            sheet.say(wording::about_naming_nodes(&tree, &asked));
        }
        let (loaded, options, shown) =
            (&self.loaded, &self.loaded.statement.options, self.graph_to_show());
        let about = |heuristic: Option<Guidance>| {
            guides::about_heuristic(loaded, heuristic.as_ref(), shown.as_ref())
        };
        for (TitledSearcher { title, spec }, solved) in
            self.task.searchers.iter().zip(&self.searches)
        {
            let mut rules = rules::of(&solved.profile, options);
            if spec.kind.is_informed() {
                rules.extend(about(spec.heuristic(options))?);
            }
            rules.extend(guides::about_evaluation(loaded, spec)?);
            sheet.say((!rules.is_empty()).then(|| format!("{title}: {}", rules.join(" "))));
        }
        if self
            .task
            .columns
            .iter()
            .any(|(_, asked)| matches!(asked, Asked::Admissible | Asked::Consistent))
        {
            sheet.say(about(self.heuristic())?.map(|rule| format!("The heuristic: {rule}")));
        }
        Ok(())
    }

    fn work(&self, key: &mut Handout) -> Result<()> {
        let searches = self.task.searchers.iter().zip(&self.searches);
        let short = searches.filter(|(one, solved)| {
            !one.spec.kind.is_local() && solved.written.order.len() <= LONGEST_ORDER
        });
        let short: Vec<_> =
            short.map(|(one, _)| self.loaded.search(&one.spec)).collect::<Result<_>>()?;
        match &short[..] {
            // The picture of a tree's search shows its cuts, which are most of the answer.
            [(game, searcher)] if self.is_a_tree() => {
                let picture =
                    SearchPicture::of_game(&**searcher, Run::new(&**game), MOST_NODES as usize)?;
                key.draw(picture.figure().clone(), format!("{}\n", self.loaded.statement.text()));
            }
            _ => self.draw(key),
        }
        key.say(self.solutions.iter().filter_map(Solution::reason));
        for (game, searcher) in short {
            key.trace(&*game, &*searcher);
        }
        Ok(())
    }

    fn answers(&self) -> Vec<Right> {
        self.solutions.iter().map(Solution::right).collect()
    }

    fn mark(&self, typed: &[Option<&str>]) -> Result<Vec<Mark>> {
        let alone = self.solutions.iter().zip(typed).map(|(solution, &typed)| solution.mark(typed));
        let mut marks: Vec<Mark> = alone.collect::<Result<_>>()?;
        for (searcher, TitledSearcher { spec, .. }) in self.task.searchers.iter().enumerate() {
            let own = self.task.judged(searcher).map(|(place, _, part)| (place, part));
            let (places, parts): (Vec<usize>, Vec<_>) = own
                .filter(|&(place, _)| matches!(self.solutions[place], Solution::OfSearch(_)))
                .unzip();
            let typed: Vec<_> = places.iter().map(|&place| typed[place]).collect();
            let judged = mark_search(&parts, &typed, |answers| self.loaded.mark(spec, answers))?;
            for (place, mark) in places.into_iter().zip(judged) {
                marks[place] = mark;
            }
        }
        Ok(marks)
    }

    fn traps(&self) -> Result<Vec<Trap>> {
        let mut traps = Vec::new();
        for (searcher, TitledSearcher { spec, .. }) in self.task.searchers.iter().enumerate() {
            self.loaded.each_answer(spec, &self.task.parts(searcher), |mistake, written| {
                let judged = self.task.judged(searcher);
                let trap =
                    judged.filter_map(|(place, asked, _)| Some((place, asked.among(&written)?)));
                traps.extend(mistake.map(|_| trap.collect()));
                true
            })?;
        }
        Ok(traps)
    }

    fn blanks(&self) -> Result<Vec<Blank>> {
        let blank = |&(place, asked): &(usize, Asked)| {
            let profile = self.searches.get(place).map(|solved| &solved.profile);
            super::blanks::blank(asked, &self.loaded, profile)
        };
        self.task.columns.iter().map(blank).collect()
    }

    fn blind_spots(&self) -> Result<Vec<String>> {
        Ok(self.task.merit(&self.loaded)?.hidden)
    }
}
