//! A local search step by step: its state, beside a plot of its value that grows.

use arad_draw::{Align, Colour, Figure, Pen, Point, SearchPicture};
use arad_record::{Recording, Standing, Step};
use arad_text::{counted, short};

const PLOT: Point = (300.0, 260.0);
const TEXT: f64 = 16.0;
/// Room to the left of the plot, for its numbers.
const GAP: f64 = 90.0;

/// The steps of `recording`. `states` has a picture of each step's state, or else is empty.
pub fn climb_steps(recording: Recording, states: &[Figure]) -> SearchPicture {
    let heading = format!("{}. {}", recording.summary.profile, recording.summary.totals());
    let mut figure = Figure::new(&heading);
    let widths = states.iter().map(Figure::extent).map(|[low, high]| high.0 - low.0);
    let left = -GAP - widths.fold(0.0, f64::max);
    for (time, state) in states.iter().enumerate() {
        let end = if time + 1 == states.len() { usize::MAX } else { time + 1 };
        figure.show_during(Some(time..end));
        figure.inset(state, (left, -2.0 * TEXT));
    }
    figure.show_during(None);
    plot(&mut figure, &recording.steps);
    figure.caption(&heading);
    if !recording.is_complete {
        let steps = counted(recording.steps.last().map_or(0, |step| step.number), "step");
        figure.caption(&format!("This is how things stood after {steps}. The search went on."));
    }
    SearchPicture::new(recording, figure)
}

fn plot(figure: &mut Figure, steps: &[Step]) {
    let standings: Vec<(usize, &Standing)> =
        steps.iter().filter_map(|step| Some((step.number, step.standing()?))).collect();
    let finite = standings.iter().map(|(_, now)| now.value).filter(|value| value.is_finite());
    let low = finite.clone().reduce(f64::min).unwrap_or(0.0);
    let high = finite.fold(low, f64::max);
    let last = standings.last().map_or(0, |&(number, _)| number);
    let place = |number: usize, value: f64| {
        let share = if high > low { (high - value) / (high - low) } else { 0.5 };
        (12.0 + PLOT.0 * number as f64 / last.max(1) as f64, PLOT.1 * share.clamp(0.0, 1.0))
    };

    let floor = PLOT.1 + 12.0;
    figure.path([(0.0, -12.0), (0.0, floor), (PLOT.0 + 24.0, floor)], Pen::line(Colour::GREY, 1.2));
    let mut label = |at, text: String, align| figure.text(at, text, TEXT, align, Colour::SLATE);
    label((0.0, -1.6 * TEXT), "value".into(), Align::Middle);
    label((12.0 + PLOT.0 / 2.0, floor + TEXT), "step".into(), Align::Middle);
    for value in [low].into_iter().chain((high > low).then_some(high)) {
        label((-8.0, place(0, value).1), short(value), Align::End);
    }
    for number in [0].into_iter().chain((last > 0).then_some(last)) {
        label((place(number, low).0, floor + TEXT), number.to_string(), Align::Middle);
    }

    let mut before = None;
    for (time, &(number, now)) in standings.iter().enumerate() {
        let at = place(number, now.value);
        figure.show_during(Some(time..usize::MAX));
        // A restart is no move, so no line leads to it.
        if let Some(before) = before.replace(at).filter(|_| !now.is_a_start) {
            figure.path([before, at], Pen::line(Colour::BLUE, 2.0));
        }
        figure.circle(at, 3.0, Pen::solid(Colour::BLUE));
        figure.ring(time, at, (8.0, 8.0));
    }
    figure.show_during(None);
}
