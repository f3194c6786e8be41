//! What `arad new` writes. `.ci/check-course` builds it, and does the exercises.

use std::fs;
use std::path::Path;
use std::process::Command;

/// The exit status, and the notes or the error.
fn new(folder: &Path, words: &[&str]) -> (Option<i32>, String) {
    let mut arad = Command::new(env!("CARGO_BIN_EXE_arad"));
    let output = arad.arg("new").args(words).current_dir(folder).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_course_has_its_own_copy_of_the_library_and_no_solutions() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(new(folder.path(), &["."]).0, Some(0));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("Cargo.toml").contains(r#"arad = { path = "vendor/arad" }"#));
    assert!(read("vendor/arad/crates/arad/src/lib.rs").contains("pub mod course"));
    assert!(read("src/bfs.rs").contains("todo!()"));
    assert!(!folder.path().join("vendor/arad/crates/arad/tests").exists());
}

#[test]
fn a_students_work_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (bfs, dfs) = (folder.path().join("c/src/bfs.rs"), folder.path().join("c/src/dfs.rs"));
    new(folder.path(), &["c", "--arad", "0.1"]);
    fs::write(&bfs, "mine").unwrap();
    fs::remove_file(&dfs).unwrap();
    let (status, said) = new(folder.path(), &["c", "--arad", "0.1"]);
    assert!(status == Some(2) && said.contains("bfs.rs would be lost"), "{said}");
    assert_eq!((fs::read_to_string(bfs).unwrap().as_str(), dfs.exists()), ("mine", false));
}

#[test]
fn the_lecturer_chooses_the_steps() {
    let folder = tempfile::tempdir().unwrap();
    let (_, said) = new(folder.path(), &["c", "--steps", "overhead, BFS", "--arad", "0.1"]);
    assert!(said.contains("c: bfs, dls, ids, overhead\n"), "{said}");
    let main = fs::read_to_string(folder.path().join("c/src/main.rs")).unwrap();
    assert!(main.contains(".bfs(") && !main.contains("minimax"), "{main}");
    assert!(!folder.path().join("c/src/minimax.rs").exists());
    let (status, said) = new(folder.path(), &["d", "--steps", "minmax"]);
    assert!(status == Some(2) && said.contains("minimax"), "{said}");
    assert!(!folder.path().join("d").exists());
}

#[test]
fn the_library_may_come_from_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("my clone/crates/arad/src");
    fs::create_dir_all(&source).unwrap();
    fs::write(source.join("lib.rs"), "").unwrap();
    for (name, place, ending) in [
        ("a", "my clone", r#"my clone" }"#),
        ("b", "https://example.org/arad", r#"{ git = "https://example.org/arad" }"#),
        ("c", "0.1", r#"= "0.1""#),
    ] {
        new(folder.path(), &[name, "--arad", place]);
        let manifest = fs::read_to_string(folder.path().join(name).join("Cargo.toml")).unwrap();
        let line = manifest.lines().find(|line| line.starts_with("arad")).unwrap();
        assert!(line.ends_with(ending) && !line.contains("\"my clone"), "{line}");
        assert!(!folder.path().join(name).join("vendor").exists());
    }
    assert_eq!(new(folder.path(), &["d", "--arad", "nowhere"]).0, Some(2));
}
