//! One figure inside another.

use crate::figure::ALWAYS;
use crate::{Figure, Point};

impl Figure {
    /// Draws the finished `other` with its top left corner `at` a place.
    #[doc(hidden)]
    pub fn inset(&mut self, other: &Self, at: Point) {
        let [(left, top), _] = other.extent();
        let during = self.during.clone().unwrap_or(ALWAYS);
        let moved = other.last_shapes().map(|shape| shape.moved((at.0 - left, at.1 - top)));
        self.shapes.extend(moved.map(|shape| (shape, during.clone())));
    }

    /// How many shapes it has.
    #[doc(hidden)]
    pub fn shape_count(&self) -> usize {
        self.shapes.len()
    }
}
