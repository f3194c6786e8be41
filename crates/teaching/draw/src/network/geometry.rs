//! Points, lines and boxes.

use crate::Point;
use crate::figure::meet;

pub fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// Where the line from a box's centre to `toward` leaves the box.
pub fn leave(centre: Point, half: Point, toward: Point) -> Point {
    between(
        centre,
        toward,
        ((half.0 + 1.0) / (toward.0 - centre.0).abs())
            .min((half.1 + 1.0) / (toward.1 - centre.1).abs())
            .min(1.0),
    )
}

/// The line through `points`, with its corners cut.
pub fn rounded(points: &[Point]) -> Vec<Point> {
    (0..2).fold(points.to_vec(), |points, _| {
        let inner = points
            .windows(3)
            .flat_map(|bend| [between(bend[1], bend[0], 0.25), between(bend[1], bend[2], 0.25)]);
        [points[0]].into_iter().chain(inner).chain([points[points.len() - 1]]).collect()
    })
}

pub fn corners((x, y): Point, half: Point) -> [Point; 2] {
    [(x - half.0, y - half.1), (x + half.0, y + half.1)]
}

pub fn distance(from: Point, to: Point) -> f64 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

/// The point that is this `share` of the way along `line`, and then so far to one `side` of it.
pub fn along(line: &[Point], share: f64, side: f64) -> Point {
    let length = |piece: &[Point]| distance(piece[0], piece[1]);
    let mut left = share * line.windows(2).map(length).sum::<f64>();
    for piece in line.windows(2).filter(|piece| length(piece) > 0.0) {
        if left <= length(piece) {
            let ((x, y), out) =
                (between(piece[0], piece[1], left / length(piece)), side / length(piece));
            return (x - out * (piece[1].1 - piece[0].1), y + out * (piece[1].0 - piece[0].0));
        }
        left -= length(piece);
    }
    line[line.len() - 1]
}

/// Whether `line` runs through the box with this centre and half size.
pub fn crosses(line: &[Point], centre: Point, half: Point) -> bool {
    line.windows(2).any(|piece| {
        let (way, middle) =
            ((piece[1].0 - piece[0].0, piece[1].1 - piece[0].1), between(piece[0], piece[1], 0.5));
        // They are apart if they are so along either axis, or across the line.
        let across = way.0 * (centre.1 - middle.1) - way.1 * (centre.0 - middle.0);
        meet(corners(middle, (way.0.abs() / 2.0, way.1.abs() / 2.0)), corners(centre, half))
            && across.abs() < half.0 * way.1.abs() + half.1 * way.0.abs()
    })
}
