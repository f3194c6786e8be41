//! AI search for teaching.
