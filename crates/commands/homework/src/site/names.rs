//! Which student of a class the course site means.

use std::collections::{BTreeSet, HashMap};

use super::sender::Sender;
use crate::student::{Student, id_key, words_in};

/// A shorter word may be inside a stranger's name by chance.
const SHORTEST_TELLING_WORD: usize = 3;

/// A class, by the names that a course site could give its students.
pub struct SiteNames<'a> {
    class: Vec<&'a Student>,
    /// By a name's words run together, beginning at any of them.
    places: HashMap<String, BTreeSet<usize>>,
    /// How many students have each word in their name.
    bearers: HashMap<String, usize>,
}

/// The places in the class of those whom a sender's name fits.
#[derive(Debug, PartialEq)]
pub enum Whose {
    One(usize),
    Namesakes(BTreeSet<usize>),
    /// The class list has no names, or spells this one otherwise, or the site hides it.
    Unknown,
}

impl<'a> SiteNames<'a> {
    pub fn of(class: impl Iterator<Item = &'a Student>) -> Self {
        let class: Vec<_> = class.collect();
        let (mut places, mut bearers) = (HashMap::<_, BTreeSet<_>>::new(), HashMap::new());
        for (place, student) in class.iter().enumerate() {
            let mut words = words_in(&student.name);
            for _ in 0..words.len() {
                *bearers.entry(words[0].clone()).or_default() += 1;
                places.entry(words.concat()).or_default().insert(place);
                words.rotate_left(1);
            }
        }
        Self { class, places, bearers }
    }

    pub fn whose(&self, sender: &Sender) -> Whose {
        let Some(all) = self.places.get(&words_in(&sender.name).concat()) else {
            return Whose::Unknown;
        };
        // A class list from Canvas may have its numbers for IDs.
        let is_it = |&&place: &&usize| {
            all.len() == 1 || id_key(&self.class[place].id) == id_key(&sender.account)
        };
        all.iter().find(is_it).map_or_else(|| Whose::Namesakes(all.clone()), |&at| Whose::One(at))
    }

    /// Whether a sender who is [`Whose::Unknown`] may be the student in this `place`: nothing says
    /// otherwise, or they share two words of a name, or one that no classmate has.
    pub fn may_be(&self, sender: &Sender, place: usize) -> bool {
        let letters = words_in(&sender.name).concat();
        let mut shared = words_in(&self.class[place].name);
        shared.retain(|word| word.len() > 1 && letters.contains(word));
        let is_telling =
            |word: &String| word.len() >= SHORTEST_TELLING_WORD && self.bearers[word] == 1;
        sender.is_hidden()
            || !self.class[place].has_name()
            || shared.len() > 1
            || shared.iter().any(is_telling)
    }
}
