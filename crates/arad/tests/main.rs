//! Tests of the library through its facade, in one binary so that they link once.

mod budgets;
mod counts;
mod path_properties;
mod support;
