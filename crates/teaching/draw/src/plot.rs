use arad_game::Game;
use arad_play::Training;
use arad_record::Levels;
use arad_search::{
    AnySearcher, Budget, Landscape, LocalSearcher, Run, SearchError, Searcher, Stride, Walk,
};

use crate::axis::{Axis, tick_label};
use crate::{Align, Colour, Figure, Pen, Point};

const SIZE: Point = (560.0, 320.0);
const COLOURS: [Colour; 6] =
    [Colour::BLUE, Colour::RED, Colour::GREEN, Colour::PURPLE, Colour::INK, Colour::ORANGE];
/// A longer series is thinned, and drawn without markers.
const MOST_POINTS: usize = 400;

#[derive(Clone, Debug)]
struct Series {
    name: String,
    points: Vec<Point>,
    /// How far each point's error bar reaches, up and down. Empty if there are none.
    errors: Vec<f64>,
}

/// A line plot. Its series differ in marker as well as in colour.
#[derive(Clone, Debug)]
pub struct Plot {
    title: String,
    axes: [Axis; 2],
    series: Vec<Series>,
}

impl Plot {
    /// An empty plot, with these names on its axes.
    pub fn new(title: &str, x: &str, y: &str) -> Self {
        Self {
            title: title.into(),
            axes: [x, y].map(|name| Axis { name: name.into(), is_log: false }),
            series: Vec::new(),
        }
    }

    /// Says which axes are logarithmic. Points at or below zero on such an axis are left out.
    pub fn log(mut self, x: bool, y: bool) -> Self {
        (self.axes[0].is_log, self.axes[1].is_log) = (x, y);
        self
    }

    /// Adds a line.
    pub fn series(mut self, name: &str, points: impl IntoIterator<Item = Point>) -> Self {
        let points = points.into_iter().collect();
        self.series.push(Series { name: name.into(), points, errors: Vec::new() });
        self
    }

    /// Adds a line whose points each have an error bar, which reaches so far up and down. A bar
    /// that would reach zero on a logarithmic axis runs off the bottom, with no end.
    pub fn series_with_errors(
        mut self,
        name: &str,
        points: impl IntoIterator<Item = (Point, f64)>,
    ) -> Self {
        let (points, errors) = points.into_iter().unzip();
        self.series.push(Series { name: name.into(), points, errors });
        self
    }

    fn holds(&self, (x, y): Point) -> bool {
        self.axes[0].holds(x) && self.axes[1].holds(y)
    }

    /// The lower and the upper end of each error bar.
    fn bars(&self, series: &Series) -> Vec<[Point; 2]> {
        let with_errors = series.points.iter().zip(&series.errors);
        with_errors
            .filter(|&(&(x, y), &error)| {
                error > 0.0 && self.holds((x, y)) && self.holds((x, y + error))
            })
            .map(|(&(x, y), error)| [(x, y - error), (x, y + error)])
            .collect()
    }

    /// Runs each searcher, and plots the nodes that it generates down to each depth.
    pub fn nodes_by_depth<G: Game>(
        game: &G,
        searchers: &[&dyn AnySearcher<G>],
        budget: &Budget,
    ) -> Result<Self, SearchError> {
        searchers
            .iter()
            .try_fold(Self::by_depth(), |plot, &searcher| plot.nodes_of(searcher, game, budget))
    }

    /// The axes for [`nodes_of`](Self::nodes_of).
    #[doc(hidden)]
    pub fn by_depth() -> Self {
        Self::new("Nodes generated down to each depth", "depth", "nodes").log(false, true)
    }

    /// Runs `searcher`, and adds a line of the nodes that it generates down to each depth.
    #[doc(hidden)]
    pub fn nodes_of<G: Game>(
        self,
        searcher: &dyn AnySearcher<G>,
        game: &G,
        budget: &Budget,
    ) -> Result<Self, SearchError> {
        let mut levels = Levels::default();
        let report =
            searcher.search_with(Run::new(game).budget(budget.clone()).observer(&mut levels))?;
        let stopped = if report.outcome.name() == "budget" { " (stopped)" } else { "" };
        Ok(self.series(&(searcher.profile().name + stopped), levels.running_totals()))
    }

    /// Carries out `walk`, and adds a line of the current state's value after each step.
    pub fn values_of<L: Landscape>(
        self,
        searcher: &dyn LocalSearcher<L>,
        walk: Walk<'_, L>,
    ) -> Result<Self, SearchError> {
        let mut points = Vec::new();
        // Whenever there are too many points, every other one goes, and the rest come half as often.
        let mut every = 1;
        let mut last = None;
        let mut watcher = |stride: &Stride<'_, L::State>| {
            last = Some((stride.step as f64, stride.at.value));
            points.extend(last.filter(|_| stride.step.is_multiple_of(every)));
            if points.len() > 2 * MOST_POINTS {
                points = points.iter().copied().step_by(2).collect();
                every *= 2;
            }
        };
        searcher.search_with(walk.watcher(&mut watcher))?;
        Ok(self.series(&searcher.profile().name, points.into_iter().chain(last)))
    }

    /// The learning curve.
    pub fn learning_curve(training: &Training) -> Self {
        let points =
            training.curve.iter().map(|&(episodes, share)| (episodes as f64, 100.0 * share));
        Self::new(
            "Winning positions in which the learner picks a winning move",
            "episodes of self-play",
            "%",
        )
        .log(true, false)
        .series("Q-learning", points)
    }

    /// The picture.
    pub fn figure(&self) -> Figure {
        let held = |one: &Series| one.points.iter().copied().filter(|&at| self.holds(at)).collect();
        let series: Vec<Vec<Point>> = self.series.iter().map(held).collect();
        let bars: Vec<_> = self.series.iter().map(|one| self.bars(one)).collect();
        let ends = bars.iter().flatten().flatten().filter(|&&end| self.holds(end));
        let all = series.iter().flatten().chain(ends);
        let (x_ticks, across) = self.axes[0].ticks(all.clone().map(|point| point.0));
        let (y_ticks, up) = self.axes[1].ticks(all.map(|point| point.1));
        let place = |(x, y): Point| (SIZE.0 * across(x), -SIZE.1 * up(y));
        let mut figure = Figure::new(&self.title);
        let skip = if x_ticks.len() > 7 && x_ticks.iter().any(|&tick| tick >= 1e5) { 2 } else { 1 };
        for &tick in x_ticks.iter().step_by(skip) {
            figure.path(
                [(SIZE.0 * across(tick), 0.0), (SIZE.0 * across(tick), 5.0)],
                Pen::line(Colour::INK, 1.0),
            );
            figure.text(
                (SIZE.0 * across(tick), 16.0),
                tick_label(tick),
                13.0,
                Align::Middle,
                Colour::INK,
            );
        }
        for tick in y_ticks {
            figure.path(
                [(0.0, -SIZE.1 * up(tick)), (SIZE.0, -SIZE.1 * up(tick))],
                Pen::line(Colour::MIST, 1.0),
            );
            figure.text(
                (-8.0, -SIZE.1 * up(tick)),
                tick_label(tick),
                13.0,
                Align::End,
                Colour::INK,
            );
        }
        figure.path([(0.0, -SIZE.1), (0.0, 0.0), (SIZE.0, 0.0)], Pen::line(Colour::INK, 1.2));
        let name =
            |axis: &Axis| format!("{}{}", axis.name, if axis.is_log { " (log scale)" } else { "" });
        let left = figure.extent()[0].0;
        figure.text((SIZE.0 / 2.0, 40.0), name(&self.axes[0]), 14.0, Align::Middle, Colour::INK);
        figure.text((left, -SIZE.1 - 22.0), name(&self.axes[1]), 14.0, Align::Start, Colour::INK);
        figure.text((left, -SIZE.1 - 50.0), &self.title, 17.0, Align::Start, Colour::INK);
        for (number, points) in series.iter().enumerate() {
            for &[low, high] in &bars[number] {
                let low = self.holds(low).then(|| place(low));
                draw_bar(&mut figure, number, low, place(high));
            }
            let kept = points
                .iter()
                .step_by(points.len().div_ceil(MOST_POINTS).max(1))
                .chain(points.last());
            let points: Vec<Point> = kept.copied().map(place).collect();
            draw_series(
                &mut figure,
                number,
                &points,
                &points[..if points.len() > 50 { 0 } else { points.len() }],
            );
        }
        let names = self.series.iter().map(|one| one.name.as_str());
        figure.keys(names, |figure, number, (x, y)| {
            draw_series(figure, number, &[(x - 13.0, y), (x + 13.0, y)], &[(x, y)])
        });
        figure
    }
}

fn draw_bar(figure: &mut Figure, number: usize, low: Option<Point>, high: Point) {
    let pen = Pen::line(COLOURS[number % COLOURS.len()], 1.0);
    figure.path([low.unwrap_or((high.0, 0.0)), high], pen);
    for (x, y) in low.into_iter().chain([high]) {
        figure.path([(x - 4.0, y), (x + 4.0, y)], pen);
    }
}

fn draw_series(figure: &mut Figure, number: usize, line: &[Point], markers: &[Point]) {
    let pen = Pen::line(COLOURS[number % COLOURS.len()], 2.0);
    figure.path(line, if number % 2 == 1 { pen.dashed() } else { pen });
    let marker =
        Pen::line(pen.line, 1.5).filled(if number % 8 < 4 { pen.line } else { Colour::WHITE });
    for &(x, y) in markers {
        match number % 4 {
            0 => figure.circle((x, y), 3.5, marker),
            1 => figure.rectangle((x, y), (3.0, 3.0), 0.5, marker),
            2 => figure.path([(x, y - 4.5), (x + 4.0, y + 3.0), (x - 4.0, y + 3.0)], marker),
            _ => figure.path([(x, y - 4.5), (x + 4.5, y), (x, y + 4.5), (x - 4.5, y)], marker),
        }
    }
}
