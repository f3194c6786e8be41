//! Canvas calls a file `agent-1.py` if the student has uploaded an `agent.py` before.

use std::collections::HashSet;

/// The student's own name for each of these Canvas `uploads`, which are in order, so that their
/// imports work. It is None for a file that a later one replaces. `lab-1.py` may be other work than
/// `lab-2.py`, so an earlier file with a number stays as it is.
pub fn names_before_resubmission(uploads: &[&str]) -> Vec<Option<String>> {
    let mut taken = HashSet::new();
    let free_name = |name: &&str| {
        [without_number(name), (*name).into()].into_iter().find(|name| taken.insert(name.clone()))
    };
    let mut names: Vec<_> = uploads.iter().rev().map(free_name).collect();
    names.reverse();
    names
}

fn without_number(name: &str) -> String {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    match stem.rsplit_once('-') {
        Some((own, number)) if !own.is_empty() && number.parse::<u8>().is_ok() => {
            format!("{own}{ending}")
        }
        _ => name.into(),
    }
}

#[test]
fn the_last_upload_has_the_plain_name() {
    let uploads = ["agent.py", "agent-1.py", "util-1.py", "agent-2.py", "a-star.py", "hw-2027.py"];
    let names = names_before_resubmission(&uploads);
    let names: Vec<_> = names.iter().map(|name| name.as_deref().unwrap_or("gone")).collect();
    assert_eq!(names, ["gone", "agent-1.py", "util.py", "agent.py", "a-star.py", "hw-2027.py"]);
}
