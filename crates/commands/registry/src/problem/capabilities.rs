use std::sync::Arc;

use arad_analysis::{Analyse, Tabulate};
use arad_search::Landscape;

use super::picture::Picture;
use super::play::Play;
use super::space::Space;
use crate::erased::{AnyGame, AnyLandscape};
use crate::failure::{Failure, Result};
use crate::searcher::{AnyCsp, Needs};

/// A longer name is some whole tree or board, which would bury a refusal.
const LONGEST_NAME: usize = 40;

type Lazy<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// A problem of any kind. It supplies the capabilities that it has, and a command asks for the one
/// that it needs. If that is missing, the refusal names it and a problem that has it.
///
/// | Capability | Supplied with | Serves |
/// |---|---|---|
/// | A [`Space`] of states and moves | [`of`](Self::of) | Path and game-tree searchers, `count`, `audit` |
/// | Variables and constraints | [`with_constraints`](Self::with_constraints) | Backtracking, AC-3, local search |
/// | A landscape of its own | [`with_landscape`](Self::with_landscape) | Local search |
/// | A [`Theory`] | [`with_theory`](Self::with_theory) | `analyse`, `table` |
/// | A way to [`Play`] | [`with_play`](Self::with_play) | `play`, `replay` |
/// | A [`Picture`] | [`with_picture`](Self::with_picture) | `draw` |
#[derive(Clone)]
pub struct Problem {
    name: String,
    /// What `compare` runs unless told otherwise, as it would be typed.
    usual: Vec<&'static str>,
    /// Its states and moves, or else a sentence that says why it has none.
    space: std::result::Result<Space, String>,
    constraints: Option<Lazy<Result<Arc<AnyCsp>>>>,
    landscape: Option<Lazy<AnyLandscape<'static>>>,
    theory: Option<Theory>,
    play: Play,
    picture: Picture,
    /// What a solver must be told that its picture does not show.
    rules: Vec<String>,
    /// How each heuristic or evaluation is worked out by hand, after its name.
    guides: Vec<(&'static str, &'static str)>,
    /// What its own heuristic measures, as a lecture would name it.
    measure: Option<&'static str>,
    /// The same problem with the estimates that older books print, and what to call those.
    older_edition: Option<(Arc<Self>, &'static str)>,
}

/// How to tell who wins a game, and why.
#[derive(Clone)]
pub struct Theory {
    analysis: Arc<dyn Analyse + Send + Sync>,
    table: Option<Arc<dyn Tabulate + Send + Sync>>,
}

impl Theory {
    pub fn of(game: &Arc<impl Analyse + Send + Sync + 'static>) -> Self {
        Self { analysis: game.clone(), table: None }
    }

    /// For a game that can also list every smaller position.
    pub fn of_heaps(game: &Arc<impl Analyse + Tabulate + Send + Sync + 'static>) -> Self {
        Self { table: Some(game.clone()), ..Self::of(game) }
    }
}

/// What a problem supplies.
impl Problem {
    pub fn of(space: impl Into<Space>) -> Self {
        Self { space: Ok(space.into()), ..Self::without_moves("") }
    }

    /// A problem that has no states and moves to search, for this reason.
    pub fn without_moves(why: impl Into<String>) -> Self {
        Self {
            name: "this problem".into(),
            usual: Vec::new(),
            space: Err(why.into()),
            constraints: None,
            landscape: None,
            theory: None,
            play: Play::default(),
            picture: Picture::States,
            rules: Vec::new(),
            guides: Vec::new(),
            measure: None,
            older_edition: None,
        }
    }

    /// What refusals call it.
    pub fn called(self, name: &str) -> Self {
        let is_a_name = name != "-" && name.len() <= LONGEST_NAME;
        if is_a_name { Self { name: name.into(), ..self } } else { self }
    }

    /// Adds to the searchers that `compare` runs unless told otherwise.
    pub fn comparing(mut self, searchers: &[&'static str]) -> Self {
        self.usual.extend(searchers);
        self
    }

    /// They are made only when wanted, since they may be large.
    pub fn with_constraints(
        self,
        make: impl Fn() -> Result<Arc<AnyCsp>> + Send + Sync + 'static,
    ) -> Self {
        Self { constraints: Some(Arc::new(make)), ..self }
    }

    /// If it has constraints, the same problem from these `assignments`. Every searcher then works on the constraints.
    pub fn starting_from(self, assignments: &str) -> Result<Self> {
        let Some(make) = &self.constraints else { return Ok(self) };
        let csp = Arc::new(Arc::unwrap_or_clone(make()?).starting_from(assignments)?);
        let space = self.space.map(|_| Space::of(&csp).into());
        Ok(Self { space, landscape: None, ..self }.with_constraints(move || Ok(csp.clone())))
    }

    pub fn with_landscape(
        self,
        landscape: Arc<impl Landscape<State: 'static> + Send + Sync + 'static>,
    ) -> Self {
        Self { landscape: Some(Arc::new(move || AnyLandscape::new(landscape.clone()))), ..self }
    }

    pub fn with_theory(self, theory: Theory) -> Self {
        Self { theory: Some(theory), ..self }
    }

    pub fn with_older_edition(self, older: Self, called: &'static str) -> Self {
        Self { older_edition: Some((Arc::new(older), called)), ..self }
    }

    /// Adds to its rules, as a sheet states them.
    pub fn stating(mut self, rules: impl Into<String>) -> Self {
        self.rules.push(rules.into());
        self
    }

    /// Says how its heuristics or evaluations are worked out, each after its name. Its own is first.
    pub fn explaining(self, guides: &[(&'static str, &'static str)]) -> Self {
        Self { guides: guides.into(), ..self }
    }

    /// Names what its own heuristic measures, for pages and slides.
    pub fn measuring(self, measure: &'static str) -> Self {
        Self { measure: Some(measure), ..self }
    }

    pub fn with_play(self, play: Play) -> Self {
        Self { play, ..self }
    }

    pub fn with_picture(self, picture: impl Into<Picture>) -> Self {
        Self { picture: picture.into(), ..self }
    }
}

/// What a command asks for. `who` is the command or the searcher that needs it.
impl Problem {
    pub fn usual(&self) -> &[&'static str] {
        &self.usual
    }

    pub fn space(&self) -> Result<&Space> {
        self.space.as_ref().map_err(Failure::new)
    }

    pub fn game(&self) -> Result<&AnyGame> {
        Ok(self.space()?.game())
    }

    pub fn two_player_game(&self, who: &str) -> Result<&AnyGame> {
        self.require(Needs::TwoPlayers, who).and(self.game())
    }

    pub fn constraints(&self, who: &str) -> Result<Arc<AnyCsp>> {
        self.constraints.as_ref().ok_or_else(|| self.lacks(Needs::Constraints, who))?()
    }

    /// Its own landscape, or else that of its constraints. With neither, a heuristic must serve.
    pub fn landscape(&self) -> Option<Result<AnyLandscape<'static>>> {
        let own = self.landscape.as_ref().map(|make| Ok(make()));
        own.or_else(|| Some(self.constraints.as_ref()?().map(AnyLandscape::new)))
    }

    pub fn analysis(&self, who: &str) -> Result<&dyn Analyse> {
        let theory = self.theory.as_ref().ok_or_else(|| self.lacks(Needs::Players, who))?;
        Ok(&*theory.analysis)
    }

    pub fn table(&self, who: &str) -> Result<&dyn Tabulate> {
        let table = self.theory.as_ref().and_then(|theory| theory.table.as_ref());
        Ok(&**table.ok_or_else(|| self.lacks(Needs::Heaps, who))?)
    }

    pub fn older_edition(&self) -> Option<(&Self, &'static str)> {
        self.older_edition.as_ref().map(|(older, called)| (&**older, *called))
    }

    pub fn rules(&self) -> &[String] {
        &self.rules
    }

    pub fn measure(&self) -> Option<&'static str> {
        self.measure
    }

    pub fn has_guides(&self) -> bool {
        !self.guides.is_empty()
    }

    /// How to work out the heuristic or the evaluation with this `name`, or else its own.
    pub fn guide_in_words(&self, name: Option<&str>) -> Option<&'static str> {
        let is_meant = |own: &str| name.is_none_or(|name| name.eq_ignore_ascii_case(own));
        let words = self.guides.iter().find(|(own, _)| is_meant(own)).map(|&(_, words)| words);
        words.filter(|words| !words.is_empty())
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    pub fn require(&self, needs: Needs, who: &str) -> Result<()> {
        let has_it = match needs {
            Needs::Nothing => true,
            Needs::Reversible => self.game()?.is_reversible(),
            Needs::TwoPlayers => self.game()?.has_two_players(),
            Needs::ManyPlayers => self.game()?.has_many_players(),
            Needs::Players => self.game()?.has_two_players() || self.game()?.has_many_players(),
            Needs::Heaps => self.table(who).is_ok(),
            Needs::Constraints => self.constraints.is_some(),
        };
        if has_it { Ok(()) } else { Err(self.lacks(needs, who)) }
    }

    fn lacks(&self, needs: Needs, who: &str) -> Failure {
        let (what, example) = needs.in_words();
        Failure::new(format!("{who} needs {what}, which {} is not; try {example}", self.name))
    }
}
