//! The arcs of a problem, and what each has been found to allow.

use crate::model::Model;

/// The tables of all arcs together hold no more rows than this.
const MOST_ROWS: usize = 1 << 22;

/// An arc: a variable, and a constraint that its values must find support in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArcId(pub(super) u32);

#[derive(Clone, Copy)]
pub(super) struct Arc {
    pub variable: usize,
    pub constraint: usize,
    /// The constraint's other variable, if it has just two.
    pub other: Option<usize>,
    pub form: Form,
}

impl Arc {
    /// Whether all the values that it allows fit in one word.
    #[inline(always)]
    pub fn has_rows(&self) -> bool {
        matches!(self.form, Form::Different | Form::Table(_))
    }
}

/// How the values that an arc allows are found.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// Every value but the one that the other variable has.
    Different,
    /// The same, where a domain has more than 64 values.
    WideDifferent,
    /// In a table with a row for each value of the other variable, which starts here.
    Table(usize),
    /// By calling the constraint each time: it is wide, or its domains are large.
    Calls,
}

pub(super) struct Arcs {
    pub all: Vec<Arc>,
    /// For each variable, the arcs that depend on it, in the order of their own variables.
    pub toward: Vec<Vec<ArcId>>,
    /// A row is worked out when it is first wanted.
    rows: Vec<Option<u64>>,
}

impl Arcs {
    pub fn new(model: &Model) -> Self {
        let size = |variable: usize| model.variables[variable].values.len();
        let mut arcs = Self {
            all: Vec::new(),
            toward: vec![Vec::new(); model.variables.len()],
            rows: Vec::new(),
        };
        for (variable, own) in model.variables.iter().enumerate() {
            for &constraint in &own.constraints {
                let scope = &model.constraints[constraint].scope;
                let others = scope.iter().copied().filter(|&other| other != variable);
                let other = others.clone().next().filter(|_| scope.len() == 2);
                let form = match other.filter(|&other| size(other).max(size(variable)) <= 64) {
                    Some(_) if model.constraints[constraint].test.is_none() => Form::Different,
                    Some(other) if arcs.rows.len() < MOST_ROWS => {
                        let start = arcs.rows.len();
                        arcs.rows.resize(start + size(other), None);
                        Form::Table(start)
                    }
                    None if other.is_some() && model.constraints[constraint].test.is_none() => {
                        Form::WideDifferent
                    }
                    _ => Form::Calls,
                };
                others.for_each(|other| arcs.toward[other].push(ArcId(arcs.all.len() as u32)));
                arcs.all.push(Arc { variable, constraint, other, form });
            }
        }
        arcs
    }

    #[inline(always)]
    pub fn get(&self, arc: ArcId) -> Arc {
        self.all[arc.0 as usize]
    }

    /// The values of the arc's variable that go with `value` of the other. Only if it
    /// [`has_rows`](Arc::has_rows).
    #[inline(always)]
    pub fn allowed_by(&mut self, model: &Model, arc: &Arc, value: usize) -> u64 {
        match arc.form {
            Form::Table(start) => {
                *self.rows[start + value].get_or_insert_with(|| row(model, arc, value))
            }
            _ => !(1 << value),
        }
    }
}

#[cold]
fn row(model: &Model, arc: &Arc, others_value: usize) -> u64 {
    let constraint = &model.constraints[arc.constraint];
    let is_first = constraint.scope[0] == arc.variable;
    let fits = |&value: &usize| {
        constraint.allows(&if is_first { [value, others_value] } else { [others_value, value] })
    };
    (0..model.variables[arc.variable].values.len())
        .filter(fits)
        .fold(0, |row, value| row | 1 << value)
}
