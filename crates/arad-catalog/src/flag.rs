/// An option of a command, described so that any front end can offer it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Flag {
    /// Its name, without dashes in front.
    pub name: &'static str,
    /// What follows it.
    pub takes: Takes,
    /// What it does, and its default.
    pub help: &'static str,
    /// Its name in one letter, if it has one.
    pub short: Option<char>,
    /// Another name that it answers to.
    pub alias: Option<&'static str>,
    /// Whether the command must be given it.
    pub is_required: bool,
    /// Whether its value may well begin with a dash, as a state's name may.
    pub is_free_text: bool,
    /// Whether a command line gives its value alone, after the subject.
    pub is_bare: bool,
}

/// What follows a [`Flag`]. The text stands for the value in the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Takes {
    /// Nothing: it is a switch.
    Nothing,
    /// One value.
    Value(&'static str),
    /// Values with commas between. It may be given more than once.
    List(&'static str),
}

impl Flag {
    pub(crate) const fn switch(name: &'static str, help: &'static str) -> Self {
        let takes = Takes::Nothing;
        Self {
            name,
            takes,
            help,
            short: None,
            alias: None,
            is_required: false,
            is_free_text: false,
            is_bare: false,
        }
    }

    pub(crate) const fn value(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { takes: Takes::Value(value), ..Self::switch(name, help) }
    }

    pub(crate) const fn list(name: &'static str, values: &'static str, help: &'static str) -> Self {
        Self { takes: Takes::List(values), ..Self::switch(name, help) }
    }

    pub(crate) const fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    pub(crate) const fn alias(self, name: &'static str) -> Self {
        Self { alias: Some(name), ..self }
    }

    pub(crate) const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub(crate) const fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    pub(crate) const fn free_text(self) -> Self {
        Self { is_free_text: true, ..self }
    }
}

/// `flags`, with only the first of each name.
pub(crate) fn distinct(flags: impl IntoIterator<Item = Flag>) -> Vec<Flag> {
    let mut names = std::collections::HashSet::new();
    flags.into_iter().filter(|flag| names.insert(flag.name)).collect()
}
