//! `cargo playground`: builds `arad-web`, and packs it with its page into `target/playground.html`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use arad_draw::import_map;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A crate's name, and its folder in `crates`.
type Crate = (&'static str, &'static str);

const DRAW: Crate = ("arad-draw", "teaching/draw");
const HOMEWORK: Crate = ("arad-homework", "commands/homework");
const PICTURES: Crate = ("arad-pictures", "teaching/pictures");
const WEB: Crate = ("arad-web", "arad-web");

const TARGET: &str = "wasm32-unknown-unknown";
const MOST_BYTES: usize = 4_000_000;

fn main() -> ExitCode {
    match bundle() {
        Ok(message) => println!("{message}"),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn bundle() -> Result<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).ok_or("no workspace")?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    let build = target.join("playground");
    let mut cargo = Command::new("cargo");
    cargo.args([
        "build",
        "--locked",
        "--package",
        "arad-web",
        "--profile",
        "web",
        "--target",
        TARGET,
    ]);
    if !cargo.arg("--target-dir").arg(&build).status()?.success() {
        return Err(
            format!("the playground did not build; it needs `rustup target add {TARGET}`").into()
        );
    }
    let built = build.join(TARGET).join("web/arad_web.wasm");
    let mut bound = Bindgen::new()
        .input_path(built)
        .remove_name_section(true)
        .no_modules(true)?
        .generate_output()?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&bound.wasm_mut().emit_wasm())?;

    let web = root.join("crates/arad-web/web");
    let read = |name: &str| fs::read_to_string(web.join(name));
    let page = read("index.html")?
        .replace("/* styles */", &styles(&root.join("crates"))?)
        .replace("/* worker */", &(bound.js().to_owned() + &read("worker.js")?))
        .replace("<!-- modules -->", &modules(&root.join("crates"))?)
        .replace("/* notices */", &read("../NOTICES.txt")?)
        .replace("/* wasm */", &BASE64_STANDARD.encode(packed.finish()?));
    if page.len() > MOST_BYTES {
        return Err(format!("the page has {} bytes, and may have {MOST_BYTES}", page.len()).into());
    }
    let path = root.join("target/playground.html");
    fs::create_dir_all(root.join("target"))?;
    fs::write(&path, &page)?;
    Ok(format!("Wrote {} ({:.1} MB)", path.display(), page.len() as f64 / 1e6))
}

/// The text of each file with this `ending` in the `web` folder of a crate, by its name.
fn sources(
    crates: &Path,
    (owner, folder): Crate,
    ending: &str,
) -> Result<BTreeMap<String, String>> {
    let mut sources = BTreeMap::new();
    for file in fs::read_dir(crates.join(folder).join("web"))? {
        let file = file?;
        if file.path().extension().is_some_and(|own| own == ending) {
            let name = format!("{owner}/{}", file.file_name().display());
            sources.insert(name, fs::read_to_string(file.path())?);
        }
    }
    Ok(sources)
}

/// The step view's style sheets, and then the playground's, which may override them.
fn styles(crates: &Path) -> Result<String> {
    let mut forms = sources(crates, HOMEWORK, "css")?;
    forms.retain(|name, _| name.ends_with("answer-form.css"));
    let sheets = [sources(crates, DRAW, "css")?, forms, sources(crates, WEB, "css")?];
    Ok(sheets.into_iter().flat_map(BTreeMap::into_values).collect())
}

/// An import map of the crates' scripts, in which `draw/web/dom.js` is `arad-draw/dom.js`.
fn modules(crates: &Path) -> Result<String> {
    let mut scripts = BTreeMap::new();
    for owner in [DRAW, HOMEWORK, PICTURES, WEB] {
        scripts.extend(sources(crates, owner, "js")?);
    }
    Ok(import_map(scripts.iter().map(|(name, source)| (name.as_str(), source.as_str()))))
}
