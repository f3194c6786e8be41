mod typed;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use arad_game::Notation;
use arad_search::Dice;
use arad_text::counted;

use self::typed::{Request, read_requests};
use crate::{HeapFamily, HeapMove, Heaps, HeapsError};

/// A larger heap is shown as a number.
const MOST_STONES_DRAWN: u64 = 40;

/// Heaps as they lie on the table. They keep their places, though a state sorts them.
///
/// As a [`Notation`], it shows `Heap 1: O O O` and reads moves such as `take 2 from 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones(Vec<u64>);

impl Stones {
    /// Heaps in these places. The game must start from the same sizes.
    pub fn new(sizes: impl Into<Vec<u64>>) -> Self {
        Self(sizes.into())
    }

    /// A random number of heaps, each of a random size. `2..=5` and `1..=8` make a good game.
    pub fn random(
        seed: u64,
        heaps: RangeInclusive<u64>,
        sizes: RangeInclusive<u64>,
    ) -> Result<Self, HeapsError> {
        let fits = |range: &RangeInclusive<u64>, most| {
            !range.is_empty() && *range.start() > 0 && *range.end() <= most
        };
        if !fits(&heaps, Heaps::MOST as u64) || !fits(&sizes, Heaps::LARGEST) {
            return Err(HeapsError::new(
                "a random start needs 1 to 1,000 heaps of 1 to 10^18 stones".into(),
            ));
        }
        let mut dice = Dice::new(seed);
        let count = dice.roll(heaps);
        Ok(Self((0..count).map(|_| dice.roll(sizes.clone())).collect()))
    }

    /// The size in each place.
    pub fn sizes(&self) -> &[u64] {
        &self.0
    }

    /// The place of each heap of the sorted state.
    fn places(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.0.len()).collect();
        places.sort_by_key(|&place| Reverse(self.0[place]));
        places
    }

    /// The table after `played`.
    pub fn after(&self, played: &[HeapMove]) -> Self {
        let mut table = self.clone();
        for mv in played {
            let places = table.places();
            for (heap, change) in mv.changes().filter(|&(heap, _)| heap < places.len()) {
                table.0[places[heap]] = (i128::from(table.0[places[heap]]) + change) as u64;
            }
        }
        table
    }

    /// The same, or the sorted `heaps` if the two disagree.
    fn replay(&self, played: &[HeapMove], heaps: &Heaps) -> Self {
        let table = self.after(played);
        if Heaps::new(table.0.iter().copied()) == *heaps { table } else { Self(heaps.to_vec()) }
    }

    /// The move that `request` asks for, if it fits the heaps.
    fn resolve(&self, request: &Request) -> Result<HeapMove, String> {
        let mut parts = Vec::new();
        for &(number, amount) in &request.parts {
            let place = (number as usize).wrapping_sub(1);
            let Some(heap) = self.places().iter().position(|&other| other == place) else {
                return Err(format!(
                    "there is no heap {number}: they go from 1 to {}",
                    self.0.len()
                ));
            };
            let (size, stones) = (self.0[place], amount.unwrap_or(self.0[place]));
            if size == 0 {
                return Err(format!("heap {number} is empty"));
            } else if stones == 0 {
                return Err("a move needs at least one stone".into());
            } else if stones > size && !request.adds {
                return Err(format!("heap {number} has only {}", counted(size, "stone")));
            }
            parts.push((heap, stones));
        }
        parts.sort_unstable();
        match (request.adds, &parts[..]) {
            (true, &[(heap, stones)]) => Ok(HeapMove::Add { heap, stones }),
            (false, &[(heap, stones)]) => Ok(HeapMove::Take { heap, stones }),
            (false, &[(i, k), (j, l)]) if i != j => {
                Ok(HeapMove::TakeTwo { heaps: [i as u32, j as u32], stones: [k, l] })
            }
            (false, [_, _]) => Err("that names one heap twice".into()),
            _ => Err("that is too many heaps for one move".into()),
        }
    }
}

impl<G: HeapFamily> Notation<G> for Stones {
    fn show(&self, game: &G, played: &[HeapMove], state: &G::State) -> String {
        let row = |(&size, number): (&u64, usize)| match size {
            0..=MOST_STONES_DRAWN => format!("Heap {number}:{}", " O".repeat(size as usize)),
            _ => format!("Heap {number}: {}", counted(size, "stone")),
        };
        let table = self.replay(played, game.heaps(state));
        let status = game.status(state).filter(|_| !game.is_goal(state));
        table.0.iter().zip(1..).map(row).chain(status).collect::<Vec<_>>().join("\n")
    }

    fn help(&self, game: &G, state: &G::State) -> String {
        let allowed = |mv| game.objection(state, mv).is_none();
        let examples = [
            Some("\"take 2 from 1\" takes two stones from heap 1"),
            allowed(HeapMove::TakeTwo { heaps: [0, 1], stones: [1, 1] })
                .then_some("\"take 2 from 1 and 2\" takes two from each"),
            allowed(HeapMove::Add { heap: 0, stones: 1 }).then_some("\"add 2 to 1\" adds two"),
        ];
        format!(
            "{}\n{}.",
            game.rules(),
            examples.into_iter().flatten().collect::<Vec<_>>().join("; ")
        )
    }

    fn describe(&self, game: &G, played: &[HeapMove], state: &G::State, mv: &HeapMove) -> String {
        let places = self.replay(played, game.heaps(state)).places();
        mv.describe(|heap| format!("heap {}", places[heap] + 1))
    }

    fn read(
        &self,
        game: &G,
        played: &[HeapMove],
        state: &G::State,
        text: &str,
    ) -> Result<HeapMove, String> {
        let table = self.replay(played, game.heaps(state));
        let occupied: Vec<u64> =
            table.0.iter().zip(1..).filter(|&(&size, _)| size > 0).map(|(_, n)| n).collect();
        let judge = |request: &Request| {
            if request.parts.len() > 2 {
                let rule =
                    game.objection(state, HeapMove::TakeTwo { heaps: [0, 1], stones: [1, 1] });
                return Err(rule.unwrap_or("a move takes from one heap or two, never more".into()));
            }
            let mv = table.resolve(request)?;
            game.objection(state, mv).map_or(Ok(mv), Err)
        };
        let readings: Vec<_> = read_requests(text, &occupied)?.iter().map(judge).collect();
        match &readings[..] {
            [Ok(one), Ok(other)] if one != other => {
                let [one, other] = [one, other].map(|mv| self.describe(game, played, state, mv));
                Err(format!("that could mean \"{one}\" or \"{other}\"; please type which"))
            }
            _ => readings.iter().find(|reading| reading.is_ok()).unwrap_or(&readings[0]).clone(),
        }
    }
}
