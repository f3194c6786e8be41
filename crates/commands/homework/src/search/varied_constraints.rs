//! Variants of a constraint problem, whose variables come in another order.

use arad_graphs::{australia, romania};
use arad_registry::Host;
use arad_registry::failure::{Result, refuse};
use arad_registry::families::constraints::COLOURS;
use arad_registry::load::kind_called;
use arad_registry::problem::FROM;
use arad_search::Dice;

use super::loaded::Loaded;
use super::statement::Statement;

/// The text of a problem, with a line of its own for each variable.
pub struct Declared {
    variables: Vec<String>,
    constraints: String,
}

impl Declared {
    /// The `loaded` problem, and the statement under which its text is read.
    pub fn of(loaded: &Loaded) -> Result<(Self, Statement)> {
        let (original, csp) = (&loaded.statement, loaded.problem.constraints("vary")?);
        let names: Vec<&str> = (0..csp.variable_count()).map(|one| csp.name(one)).collect();
        let (mut statement, options) = (original.clone(), &original.options);
        statement.keep_only_options_of_searchers();
        if let Some(given) = options.get(&FROM) {
            statement.options = statement.options.with(&FROM, &given)?;
        }
        let map = match kind_called(&original.subject).map(|kind| kind.name) {
            Ok("australia") => Some(australia()),
            Ok("romania") => Some(romania()),
            _ if options.has(&COLOURS) => Some(original.open(original.subject.as_ref())?.graph()?),
            _ => None,
        };
        let declared = if let Some(map) = map {
            statement.keep_in_file("graph.txt");
            statement.options =
                statement.options.with(&COLOURS, &options.get(&COLOURS).to_string())?;
            let variables = names.iter().map(|name| format!("node: {name}\n")).collect();
            Self { variables, constraints: map.to_text() }
        } else {
            statement.keep_in_file("constraints.csp");
            Self::in_file(original.text(), &names)
        };
        if declared.variables.len() != names.len() {
            refuse!(
                "a constraint problem can be varied if it is a map, or a file that names each variable as in A, B in 1..3"
            );
        }
        Ok((declared, statement))
    }

    fn in_file(text: &str, names: &[&str]) -> Self {
        let mut declared = Self { variables: Vec::new(), constraints: String::new() };
        for line in text.lines() {
            let is_of_variables =
                |own: &str| own.split(',').all(|name| names.contains(&name.trim()));
            match line.split_once(" in ").filter(|(own, _)| is_of_variables(own)) {
                Some((own, domain)) => {
                    let each = own.split(',').map(|name| format!("{} in {domain}\n", name.trim()));
                    declared.variables.extend(each);
                }
                None => declared.constraints.extend([line, "\n"]),
            }
        }
        declared
    }

    pub fn text(&self) -> String {
        self.variables.concat() + &self.constraints
    }

    pub fn shuffled(&self, dice: &mut Dice) -> String {
        let mut variables = self.variables.clone();
        dice.shuffle(&mut variables);
        variables.concat() + &self.constraints
    }
}
