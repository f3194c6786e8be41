use std::cell::OnceCell;
use std::rc::Rc;

use crate::GraphError;
use crate::files::numbers::{Decimals, is_number};

/// An attribute's value. A default is shared by all that take it, and so is read only once.
pub struct Value {
    pub text: Box<str>,
    pub is_number: bool,
    pub hides_cost: bool,
    number: OnceCell<f64>,
}

impl Value {
    fn new(text: &str) -> Rc<Self> {
        // petgraph writes labels as Rust debugs them: a string in quotes, and nothing as `()`.
        let text = text.trim();
        let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let text = inside.filter(|inside| !inside.contains('"')).unwrap_or(if text == "()" {
            ""
        } else {
            text
        });
        Rc::new(Self {
            text: text.into(),
            is_number: is_number(text),
            hides_cost: hides_cost(text),
            number: OnceCell::new(),
        })
    }

    pub fn read(&self, decimals: Decimals, what: &str) -> Result<f64, GraphError> {
        if let Some(&number) = self.number.get() {
            return Ok(number);
        }
        let number = decimals.read(&self.text, what)?;
        Ok(*self.number.get_or_init(|| number))
    }
}

/// Whether a label is such as `4 km` or `cost=4`.
fn hides_cost(label: &str) -> bool {
    let mut words = label.split(|letter: char| !letter.is_alphanumeric());
    words.any(|word| word.starts_with(|letter: char| letter.is_ascii_digit()))
}

/// The ends of an edge at which Graphviz draws an arrowhead.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrows {
    Forward,
    Back,
    /// Both, or neither.
    TwoWay,
}

/// The attributes that matter, of a node or an edge.
#[derive(Clone, Default)]
pub struct Attributes {
    /// Where the last of them was given.
    pub line: usize,
    pub weight: Option<Rc<Value>>,
    pub label: Option<Rc<Value>>,
    pub xlabel: Option<Rc<Value>>,
    pub len: Option<Rc<Value>>,
    pub estimate: Option<Rc<Value>>,
    pub key: Option<Rc<Value>>,
    pub place: Option<(f64, f64)>,
    pub arrows: Option<Arrows>,
}

impl Attributes {
    pub fn set(&mut self, name: &str, value: &str) {
        match name {
            "weight" | "cost" => self.weight = Some(Value::new(value)),
            "label" => self.label = Some(Value::new(value)),
            "xlabel" => self.xlabel = Some(Value::new(value)),
            "len" => self.len = Some(Value::new(value)),
            "h" => self.estimate = Some(Value::new(value)),
            "key" => self.key = Some(Value::new(value)),
            "pos" => self.place = read_place(value),
            "dir" => {
                self.arrows = match value {
                    "forward" => Some(Arrows::Forward),
                    "back" => Some(Arrows::Back),
                    "both" | "none" => Some(Arrows::TwoWay),
                    _ => None,
                }
            }
            _ => {}
        }
    }

    /// These, with those of `newer` in their place.
    pub fn under(&self, newer: &Self) -> Self {
        let pick = |new: &Option<Rc<Value>>, old: &Option<Rc<Value>>| {
            new.as_ref().or(old.as_ref()).cloned()
        };
        Self {
            line: newer.line,
            weight: pick(&newer.weight, &self.weight),
            label: pick(&newer.label, &self.label),
            xlabel: pick(&newer.xlabel, &self.xlabel),
            len: pick(&newer.len, &self.len),
            estimate: pick(&newer.estimate, &self.estimate),
            key: pick(&newer.key, &self.key),
            place: newer.place.or(self.place),
            arrows: newer.arrows.or(self.arrows),
        }
    }

    /// The numbers that could be an edge's cost, with their names. The first one is.
    pub fn costs(&self) -> impl Iterator<Item = (&'static str, &Rc<Value>)> {
        let all = [
            ("weight", &self.weight),
            ("label", &self.label),
            ("xlabel", &self.xlabel),
            ("len", &self.len),
        ];
        all.into_iter().filter_map(|(name, value)| {
            Some((name, value.as_ref().filter(|value| value.is_number)?))
        })
    }
}

fn read_place(text: &str) -> Option<(f64, f64)> {
    let (x, y) = text.trim_end_matches('!').split_once(',')?;
    let read = |text: &str| text.trim().parse().ok().filter(|value: &f64| value.abs() < 1e12);
    Some((read(x)?, read(y)?))
}
