//! Runs the commands that the manual shows, and compares what they print, times apart, and how they
//! exit.
//!
//! Each page has an empty folder. There, `$ cat FILE` makes the file that it shows, unless a command
//! has. A `…` stands for output that is left out. With `UPDATE_MANUAL=1`, the pages are rewritten
//! with what is printed now.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// The exit status that goes with this output. Each check and audit in the manual finds a fault.
fn expected_status(line: &str, printed: &str) -> &'static str {
    let says = |start: &str| printed.lines().any(|line| line.starts_with(start));
    if says("error: ") {
        "2"
    } else if says("Stopped, ") {
        "3"
    } else if line.contains("arad check ") || line.contains("arad audit ") {
        "1"
    } else {
        "0"
    }
}

fn run(line: &str, shown: &str, folder: &Path) -> String {
    if let Some(file) = line.strip_prefix("cat ").map(|name| folder.join(name))
        && !file.exists()
    {
        fs::write(file, shown).unwrap();
    }
    // The status goes by way of a file, since the command may be in a pipeline.
    let arad =
        r#"arad() { "$ARAD" "$@" >"$KEPT/out" 2>&1; echo $? >"$KEPT/status"; cat "$KEPT/out"; }"#;
    let kept = tempfile::tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{arad}\n{line}")]).current_dir(folder).env("LC_ALL", "C");
    shell.env("ARAD", env!("CARGO_BIN_EXE_arad")).env("KEPT", kept.path());
    let output = shell.output().unwrap();
    assert!(output.status.success(), "{line}\n{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    if let Ok(status) = fs::read_to_string(kept.path().join("status")) {
        assert_eq!(status.trim(), expected_status(line, &printed), "{line}\n{printed}");
    }
    printed
}

/// The words of each line, less a table's last column where that is a time.
fn without_times(output: &str) -> Vec<Vec<&str>> {
    let mut has_times = false;
    let mut lines: Vec<Vec<&str>> =
        output.lines().map(|line| line.split_whitespace().collect()).collect();
    for words in lines.iter_mut().filter(|words| **words != ["…"]) {
        has_times = words.last().is_some_and(|last| has_times || ["ms", "seconds"].contains(last));
        words.truncate(words.len() - usize::from(has_times));
    }
    lines
}

/// Whether `shown` is what was `printed`, but for the parts that it leaves out.
fn is_shown_as(printed: &str, shown: &str) -> bool {
    let [printed, shown] = [printed, shown].map(|output| {
        without_times(output).iter().map(|words| words.join(" ")).collect::<Vec<_>>().join("\n")
    });
    let Some((first, rest)) = shown.split_once('…') else { return printed == shown };
    let (middle, last) = rest.rsplit_once('…').unwrap_or(("", rest));
    let between = printed.strip_prefix(first.trim_end()).and_then(|rest| rest.strip_suffix(last));
    let after = |text: &str, piece: &str| Some(text.split_once(piece.trim())?.1.to_owned());
    between.is_some_and(|text| {
        middle.split('…').try_fold(text.to_owned(), |text, piece| after(&text, piece)).is_some()
    })
}

/// A `console` block, with any output that has changed brought up to date.
fn updated(block: &str, folder: &Path) -> String {
    let update = |entry: &str| {
        let (line, shown) = entry.split_once('\n').unwrap_or((entry, ""));
        let shown = if shown.is_empty() { String::new() } else { format!("{shown}\n") };
        let printed = run(line, &shown, folder);
        format!("$ {line}\n{}", if is_shown_as(&printed, &shown) { shown } else { printed })
    };
    format!("\n{}", block.trim_end_matches('\n')).split("\n$ ").skip(1).map(update).collect()
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|page| page.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|ending| ending == "md"));
    for page in pages.chain([root.join("README.md")]) {
        let folder = tempfile::tempdir().unwrap();
        let mut text = fs::read_to_string(&page).unwrap();
        for part in text.clone().split("```console\n").skip(1) {
            let (block, _) = part.split_once("```\n").unwrap();
            let new = updated(block, folder.path());
            if env::var_os("UPDATE_MANUAL").is_some() {
                text = text.replacen(
                    &format!("console\n{block}```"),
                    &format!("console\n{new}```"),
                    1,
                );
                fs::write(&page, &text).unwrap();
            } else {
                assert!(new == block, "{} shows\n{block}\nbut it is now\n{new}", page.display());
            }
        }
    }
}

#[test]
fn the_examples_for_contributors_are_in_the_source() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let page = fs::read_to_string(root.join("docs/contributing.md")).unwrap();
    let examples: Vec<_> = page.split("```rust\n// ").skip(1).collect();
    assert_eq!(examples.len(), 5);
    for example in examples {
        let (file, code) = example.split("```").next().unwrap().split_once('\n').unwrap();
        let source = fs::read_to_string(root.join(file)).unwrap();
        assert!(words(&source).contains(&words(code)), "{file} no longer has\n{code}");
    }
}
