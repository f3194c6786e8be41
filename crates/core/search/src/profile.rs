use crate::{Addition, Algorithm, Choices, Convention, Pseudocode};

/// What a searcher says about itself. The `name` and the `settings` are words for people. Code reads
/// the other fields.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Profile {
    /// Its short name, such as `bfs`.
    pub name: String,
    /// The preset it follows, if it follows one.
    pub convention: Option<Convention>,
    /// The choices and options in force, in words.
    pub settings: Vec<String>,
    /// Its row of the lecture's summary table, under those choices.
    pub properties: Option<Properties>,
    /// Its algorithm, in which each step of a trace has a line.
    pub pseudocode: Pseudocode,
    /// Its algorithm, if that is one of ours.
    pub algorithm: Option<Algorithm>,
    /// What has been added to that.
    pub additions: Vec<Addition>,
    /// The name of its heuristic or its evaluation, unless that is the game's own.
    pub guide: Option<String>,
    /// The choices in force, if it follows a convention.
    pub choices: Option<Choices>,
    /// Its depth limit.
    pub limit: Option<usize>,
    /// What A* multiplies h by.
    pub weight: f64,
    /// How many nodes a beam keeps.
    pub width: Option<usize>,
    /// Whether it is a plain function, which is seen only through its calls on the game.
    pub is_function: bool,
}

impl Profile {
    /// A profile that holds only a name.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            convention: None,
            settings: Vec::new(),
            properties: None,
            pseudocode: Pseudocode::default(),
            algorithm: None,
            additions: Vec::new(),
            guide: None,
            choices: None,
            limit: None,
            weight: 1.0,
            width: None,
            is_function: false,
        }
    }

    /// The profile of a plain `algorithm`.
    pub fn of(algorithm: Algorithm) -> Self {
        Self { algorithm: Some(algorithm), ..Self::new(algorithm.name()) }
    }

    /// Adds to the algorithm, and to its name, as in `alphabeta+table`.
    pub fn adding(mut self, additions: impl IntoIterator<Item = Addition>) -> Self {
        for addition in additions {
            self.name = format!("{}+{}", self.name, addition.name());
            self.additions.push(addition);
        }
        self
    }

    /// Adds the depth limit, if there is one.
    pub fn limited_to(self, limit: Option<usize>) -> Self {
        Self { limit, ..self.setting_if(limit.map(|limit| format!("limit {limit}"))) }
    }

    /// Adds the weight on h, unless that is 1.
    pub fn weighted(self, weight: f64) -> Self {
        let setting = (weight != 1.0).then(|| format!("weight {}", arad_text::number(weight)));
        Self { weight, ..self.setting_if(setting) }
    }

    /// Adds the width of a beam.
    pub fn of_width(self, width: usize) -> Self {
        Self { width: Some(width), ..self.setting(format!("width {width}")) }
    }

    /// Whether it is this `algorithm`, whatever has been added.
    pub fn is(&self, algorithm: Algorithm) -> bool {
        self.algorithm == Some(algorithm)
    }

    /// Whether it has this `addition`.
    pub fn has(&self, addition: impl Into<Addition>) -> bool {
        self.additions.contains(&addition.into())
    }

    /// The profile of a plain function, given its path or the source of a call to it.
    #[doc(hidden)]
    pub fn of_function(call: &str) -> Self {
        let path = call.split(['(', '<']).next().unwrap_or(call).trim_end_matches([':', ' ']);
        let name = path.rsplit([':', ' ', '{']).next().filter(|name| !name.is_empty());
        Self { is_function: true, ..Self::new(name.unwrap_or("function")) }
    }

    /// A profile named after the type `T`.
    pub(crate) fn of_type<T: ?Sized>() -> Self {
        let path = std::any::type_name::<T>().split('<').next().unwrap_or_default();
        Self::new(path.rsplit("::").next().unwrap_or(path))
    }

    /// Adds the name of a heuristic to the searcher's, as in `astar:manhattan`.
    pub fn guided_by(mut self, heuristic: Option<String>) -> Self {
        self.name.extend(heuristic.as_ref().map(|name| format!(":{name}")));
        Self { guide: heuristic, ..self }
    }

    /// Adds the convention and the choices in force.
    pub fn choices(mut self, choices: &Choices) -> Self {
        self.convention = Some(choices.convention);
        self.choices = Some(*choices);
        self.settings.extend(choices.describe());
        self
    }

    /// Adds the searcher's pseudocode.
    pub fn pseudocode(self, pseudocode: Pseudocode) -> Self {
        Self { pseudocode, ..self }
    }

    /// Adds an option, in words.
    pub fn setting(mut self, setting: impl Into<String>) -> Self {
        self.settings.push(setting.into());
        self
    }

    /// Adds an option, if there is one.
    pub fn setting_if(mut self, setting: Option<impl Into<String>>) -> Self {
        self.settings.extend(setting.map(Into::into));
        self
    }

    /// Adds the textbook properties, each with its conditions.
    pub fn properties(mut self, complete: &str, optimal: &str, time: &str, space: &str) -> Self {
        let [complete, optimal, time, space] = [complete, optimal, time, space].map(String::from);
        self.properties = Some(Properties { complete, optimal, time, space });
        self
    }

    /// Adds the depth limit and the properties of a game-tree searcher, which without a limit is
    /// `optimal`.
    pub fn game_tree(self, limit: Option<usize>, optimal: &str, time: &str, space: &str) -> Self {
        let Some(limit) = limit else {
            return self.properties("if the tree is finite", optimal, time, space);
        };
        let [time, space] = [time, space]
            .map(|bound| bound.replace("^m", "^l").replace("(m/", "(l/").replace("·m", "·l"));
        self.limited_to(Some(limit)).properties("yes", "as far as it can see", &time, &space)
    }

    /// The convention and the settings on one line: `standard: repeats reached, …`.
    pub fn rules(&self) -> String {
        let settings = self.settings.join(", ");
        match self.convention {
            Some(convention) => format!("{convention} convention: {settings}"),
            None => settings,
        }
    }
}

impl std::fmt::Display for Profile {
    /// The name, then the rules.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rules = self.rules();
        write!(f, "{}{}{rules}", self.name, if rules.is_empty() { "" } else { ", " })
    }
}

/// A searcher's textbook properties. b is the branching factor, d the depth of the shallowest
/// goal, m the greatest depth, l the limit, C* the optimal cost and ε the least cost of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Properties {
    /// Does it find a solution whenever there is one?
    pub complete: String,
    /// Is that solution a cheapest one?
    pub optimal: String,
    /// Nodes generated in the worst case.
    pub time: String,
    /// Nodes stored in the worst case.
    pub space: String,
}
