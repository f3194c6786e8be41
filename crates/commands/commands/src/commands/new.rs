use std::path::{self, Path, PathBuf};

use arad_course::{Dependency, VENDORED, chosen_steps, project};
use serde_json::json;

use super::shared::own;
use crate::command::Shown;
use crate::{Command, Reply, Subject};
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::option::{Opt, flags};
use arad_registry::{Library, budget};

const STEPS: Opt<Option<String>> = Opt::value(
    "steps",
    "STEPS",
    "Some of heaps, bfs, dfs, dls, ids, minimax, alphabeta and overhead, with commas between",
)
.usually("all of them");
const ARAD: Opt<Option<String>> =
    Opt::value("arad", "FOLDER|URL|VERSION", "Where the course gets the library")
        .usually("a copy inside the course");

pub const NEW: Command = Command {
    subject: Subject { name: "FOLDER", help: "Where to write it", is_required: true },
    ..Command::new(
        "new",
        "Write a course of exercises in Rust",
        || vec![own(&flags![STEPS, ARAD]), ("Budget", budget::TIME_AND_MEMORY.into())],
        run,
    )
};

fn run(context: &Context<'_>) -> Result<Reply> {
    let folder = Path::new(context.subject);
    let listed = context.options.get(&STEPS);
    let names = listed.iter().flat_map(|list| list.split([',', ' ']));
    let names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
    if listed.is_some() && names.is_empty() {
        refuse!("--steps names no step");
    }
    let steps = chosen_steps(&names)?;
    context.check_budget()?;
    let (arad, copied) = library(context)?;

    let own_files = project(&steps, &arad);
    let mut files: Vec<(PathBuf, &str)> =
        own_files.iter().map(|(path, text)| (folder.join(path), text.as_str())).collect();
    for &(path, text) in copied {
        // The versions that arad is tested with are the course's too.
        let home = if path == "Cargo.lock" { folder.into() } else { folder.join(VENDORED) };
        files.push((home.join(path), text));
    }
    files.retain(|(path, text)| !context.host.holds(path, text));
    if let Some((path, _)) = files.iter().find(|(path, _)| context.host.exists(path)) {
        refuse!("{} would be lost, so nothing was written; name a new folder", path.display());
    }
    for (path, text) in &files {
        context.check_budget()?;
        context.host.make_folder(path.parent().unwrap_or(folder))?;
        context.save(path, text)?;
    }
    context.check_budget()?;

    let steps: Vec<&str> = steps.iter().map(|step| step.name).collect();
    let json = json!({ "folder": context.subject, "steps": steps });
    Ok(Reply::of(Shown(Vec::new(), json))
        .note(format!("wrote a course to {}: {}", folder.display(), steps.join(", ")))
        .note("in that folder, `cargo run` says what to do next"))
}

/// Where the course gets arad, and any files of it to copy there.
fn library(context: &Context<'_>) -> Result<(Dependency, &'static [(&'static str, &'static str)])> {
    let Some(place) = context.options.get(&ARAD) else {
        return Ok(match context.host.library() {
            Library::Files(files) => (Dependency::Path(VENDORED.into()), files),
            Library::InTheRegistry => (Dependency::Version(env!("CARGO_PKG_VERSION").into()), &[]),
            Library::Unknown => refuse!(
                "this arad was built without the library's source; say where that is with --arad FOLDER, URL or VERSION"
            ),
        });
    };
    let is_a_version = place.split('.').all(|part| part.parse::<u32>().is_ok());
    let dependency = if context.host.exists(&Path::new(&place).join("crates/arad/src/lib.rs")) {
        // Cargo would read a relative path from the course's folder, and not from here.
        Dependency::Path(path::absolute(&place)?.display().to_string())
    } else if place.contains("://") {
        Dependency::Git(place)
    } else if is_a_version {
        Dependency::Version(place)
    } else {
        refuse!(
            "--arad {place} is not the top folder of arad's source, a git URL with :// in it, or a version"
        );
    };
    Ok((dependency, &[]))
}
