/// A further guess is not worth adding to so many.
pub(super) const MOST_ACCOUNTS: usize = 2;

/// A mistake that many students make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassicMistake {
    /// Its name, such as `early-goal-test`.
    pub name: &'static str,
    /// What the student does.
    pub habit: &'static str,
    /// How to avoid it.
    pub advice: &'static str,
}

impl ClassicMistake {
    /// The mistake of this `name`.
    #[doc(hidden)]
    pub fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|mistake| mistake.name == name)
    }
}

/// A mistake that accounts for an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause {
    /// Which it is.
    pub mistake: ClassicMistake,
    /// What to tell the student.
    pub explanation: String,
    /// Whether the student's own working shows it. If not, it is a guess: it only gives the same answer.
    pub is_shown: bool,
}

impl Cause {
    /// `mistake`, as a guess.
    #[doc(hidden)]
    pub fn guess(mistake: ClassicMistake) -> Self {
        let ClassicMistake { habit, advice, .. } = mistake;
        let explanation = format!("The same answer comes from someone who {habit}. {advice}");
        Self { mistake, explanation, is_shown: false }
    }

    /// `evidence` is a sentence that quotes the working which shows the mistake of this `name`.
    pub(crate) fn shown(name: &str, evidence: &str) -> Option<Self> {
        let mistake = ClassicMistake::named(name)?;
        Some(Self {
            mistake,
            explanation: format!("{evidence} {}", mistake.advice),
            is_shown: true,
        })
    }
}

/// Why an answer is wrong. It is empty if the answer is right, or if no classic mistake gives it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    /// Each way to come to the answer, the likeliest first: one mistake, or two together.
    pub(super) accounts: Vec<Vec<Cause>>,
}

impl Diagnosis {
    /// The mistakes that account for the whole answer, the likeliest first.
    pub fn causes(&self) -> Vec<&Cause> {
        let mut causes: Vec<&Cause> = Vec::new();
        for cause in self.accounts.iter().flatten() {
            if causes.iter().all(|other| other.mistake != cause.mistake) {
                causes.push(cause);
            }
        }
        causes
    }

    /// Their names.
    pub fn names(&self) -> Vec<&'static str> {
        self.causes().iter().map(|cause| cause.mistake.name).collect()
    }

    /// Whether it blames nothing.
    pub fn is_empty(&self) -> bool {
        self.accounts.is_empty()
    }

    /// What to tell the student.
    pub fn sentences(&self) -> Vec<String> {
        let sentence = |(place, account): (usize, &Vec<Cause>)| match &account[..] {
            [Cause { mistake, explanation, is_shown: true }] => {
                format!("Why ({}): {explanation}", mistake.name)
            }
            causes => {
                let join = |of: fn(&ClassicMistake) -> &str, between| {
                    causes.iter().map(|cause| of(&cause.mistake)).collect::<Vec<_>>().join(between)
                };
                format!(
                    "{} ({}): The same answer comes from someone who {}. {}",
                    if place == 0 { "Perhaps" } else { "Or" },
                    join(|mistake| mistake.name, " with "),
                    join(|mistake| mistake.habit, ", and who "),
                    join(|mistake| mistake.advice, " ")
                )
            }
        };
        self.accounts.iter().enumerate().map(sentence).collect()
    }

    /// One that has each of these `causes` as an account of its own.
    pub(crate) fn of(causes: impl IntoIterator<Item = Cause>) -> Self {
        Self { accounts: causes.into_iter().map(|cause| vec![cause]).collect() }
    }

    /// Drops each account that blames a mistake of these `names`.
    pub(crate) fn without(mut self, names: &[&str]) -> Self {
        self.accounts
            .retain(|account| account.iter().all(|one| !names.contains(&one.mistake.name)));
        self
    }

    pub(crate) fn or_perhaps(mut self, cause: Option<Cause>) -> Self {
        let has_room = self.accounts.len() < MOST_ACCOUNTS;
        self.accounts.extend(cause.filter(|_| has_room).map(|cause| vec![cause]));
        self
    }

    /// Puts these `causes` first. Beside a mistake that is shown, there is no need to guess.
    pub(crate) fn led_by(mut self, causes: Vec<Cause>) -> Self {
        if causes.is_empty() {
            return self;
        }
        let is_shown = causes.iter().any(|cause| cause.is_shown);
        let is_new = |one: &Cause| causes.iter().all(|cause| cause.mistake != one.mistake);
        self.accounts.retain(|account| !is_shown && account.len() == 1 && is_new(&account[0]));
        self.accounts.truncate(MOST_ACCOUNTS.saturating_sub(causes.len()));
        self.accounts.splice(..0, Self::of(causes).accounts);
        self
    }

    /// For the way from one process to another.
    #[cfg(unix)]
    pub(crate) fn to_json(&self) -> serde_json::Value {
        let cause =
            |one: &Cause| serde_json::json!([one.mistake.name, one.explanation, one.is_shown]);
        self.accounts.iter().map(|all| all.iter().map(cause).collect::<Vec<_>>()).collect()
    }

    #[cfg(unix)]
    pub(crate) fn from_json(json: &serde_json::Value) -> Option<Self> {
        let accounts: Vec<Vec<(String, String, bool)>> =
            serde_json::from_value(json.clone()).ok()?;
        let cause = |(name, explanation, is_shown): (String, String, bool)| {
            Some(Cause { mistake: ClassicMistake::named(&name)?, explanation, is_shown })
        };
        let accounts = accounts.into_iter().map(|all| all.into_iter().map(cause).collect());
        Some(Self { accounts: accounts.collect::<Option<_>>()? })
    }

    /// The mistakes of its likeliest account: one, or two that were made together.
    #[doc(hidden)]
    pub fn likeliest(&self) -> &[Cause] {
        self.accounts.first().map_or(&[], Vec::as_slice)
    }
}
