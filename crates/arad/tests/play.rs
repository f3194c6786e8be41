use arad::Notation;
use arad::heaps::Stones;
use arad::prelude::*;
use arad::teach::{Ended, Perfect, Seat, Session};

fn play(sizes: [u64; 3], typed: &str) -> (Ended, String) {
    let (game, mut out) = (HeapGame::new(sizes), Vec::new());
    let session = Session::new(&game, [Seat::human("First"), Seat::human("Second")], 0)
        .notation(Stones::new(sizes))
        .hints(Box::new(Perfect::new(Budget::default())));
    let ended = session.play(&mut typed.as_bytes(), &mut out).unwrap();
    (ended, String::from_utf8(out).unwrap())
}

#[test]
fn heaps_keep_their_places_and_the_last_stone_loses() {
    let (ended, text) = play([1, 3, 2], "take 2 from 2\nall from heap 3\n1 from 1 and 2\n");
    assert!(text.contains("Heap 1: O\nHeap 2: O\nHeap 3: O O"), "{text}");
    assert!(text.ends_with("Second wins!\n") && ended == Ended::Won(1));
}

#[test]
fn mistakes_hints_and_undo() {
    let (ended, text) = play([1, 3, 2], "undo\n9 from 1\n1 from 7\nwhat\n1 from 1\nundo\nhint\n");
    for said in
        ["nothing to undo", "only 1 stone", "no heap 7", "not a move", "Hint: take 2 from heap 2"]
    {
        assert!(text.contains(said), "{said} in {text}");
    }
    assert_eq!(ended, Ended::Left);
}

#[test]
fn moves_are_read_as_typed_and_never_guessed() {
    let (game, stones) = (HeapGame::new([2, 5]), Stones::new([2, 5]));
    let after = |text| {
        stones
            .read(&game, &[], &game.start(), text)
            .map(|mv| game.apply(&game.start(), &mv).to_string())
    };
    for text in [
        "take 3 from heap 2",
        "Heap 2: 3",
        "three from 2",
        "3 2",
        "2 3",
        "remove 3 stones from pile 2.",
    ] {
        assert_eq!(after(text).as_deref(), Ok("[2,2]"), "{text}");
    }
    for text in ["2 from both", "take 2 from each", "2 from heaps 1 and 2", "2 from 1, 2 from 2"] {
        assert_eq!(after(text).as_deref(), Ok("[3]"), "{text}");
    }
    for (text, why) in [
        ("1 2", "could mean"),
        ("1 from 1 and 2 from 2", "same number"),
        ("-1 from 1", "negative"),
        ("1 from 1 and 1", "twice"),
    ] {
        assert!(after(text).unwrap_err().contains(why), "{text}");
    }
}
