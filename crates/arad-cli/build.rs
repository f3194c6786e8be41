//! Builds the library's source into the command, for `arad new` to copy into a course. Whoever has
//! only the command or the wheel has nowhere else to get it, and a path would hold only on this machine.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LIBRARY: [&str; 8] = [
    "Cargo.toml",
    "Cargo.lock",
    "LICENSE",
    "crates/arad/src",
    "crates/core",
    "crates/games",
    "crates/searchers",
    "crates/teaching",
];
/// The library's documentation begins with the guide, whose programs would solve some of the exercises.
const IN_PLACE_OF_THE_GUIDE: &str =
    r#"("docs/guide.md", "AI search for teaching. Begin with [`Game`] and [`TwoPlayer`]."),"#;
/// Each crate's `LICENSE` is only a link to the one at the top.
const LEFT_OUT: [&str; 5] = ["tests", "tests.rs", "target", "node_modules", "LICENSE"];
const SOURCE_ENDINGS: [&str; 9] = ["rs", "toml", "js", "css", "html", "md", "in", "sh", ""];

fn main() -> io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).unwrap_or_default());
    let package = folder("CARGO_MANIFEST_DIR");
    let root = package.join("../..");
    let registry = package.parent().and_then(Path::file_name).unwrap_or_default();
    let library = if root.join("crates/arad/src/lib.rs").is_file() {
        let mut entries = vec![IN_PLACE_OF_THE_GUIDE.into()];
        LIBRARY.iter().try_for_each(|name| list(&root, name, &mut entries))?;
        entries.sort();
        format!("Library::Files(&[{}])", entries.concat())
    } else if registry.to_string_lossy().starts_with("index.crates.io-") {
        "Library::InTheRegistry".into()
    } else {
        "Library::Unknown".into()
    };
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(folder("OUT_DIR").join("library.rs"), library)
}

/// Adds the code for the file `name`, or for each one in that folder.
fn list(root: &Path, name: &str, entries: &mut Vec<String>) -> io::Result<()> {
    let path = root.join(name);
    if path.is_file() {
        // A new file needs no watching, since an old one must change to name it.
        println!("cargo::rerun-if-changed={}", path.display());
        entries.push(format!("({name:?}, include_str!({:?})),\n", path.to_string_lossy()));
        return Ok(());
    }
    for entry in fs::read_dir(path)? {
        let path = entry?.path();
        let own_name = path.file_name().unwrap_or_default().to_string_lossy();
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        if SOURCE_ENDINGS.contains(&&*ending)
            && !LEFT_OUT.contains(&&*own_name)
            && !own_name.starts_with('.')
        {
            list(root, &format!("{name}/{own_name}"), entries)?;
        }
    }
    Ok(())
}
