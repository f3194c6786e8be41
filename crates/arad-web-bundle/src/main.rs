//! `cargo playground`: builds `arad-web`, and packs it with its page into `target/playground.html`.

mod toolchain;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::TARGET;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).ok_or("no workspace")?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    let build = target.join("playground");
    let mut cargo = toolchain::cargo(&target.join("wasm-rust"))?;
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
        return Err("the playground did not build".into());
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
        .replace(
            "/* styles */",
            &(read("../../arad-draw/web/page.css")? + &read("playground.css")?),
        )
        .replace("/* worker */", &(bound.js().to_owned() + &read("worker.js")?))
        .replace("/* script */", &with_imports(&web.join("main.js"), &mut Vec::new())?)
        .replace("/* wasm */", &BASE64_STANDARD.encode(packed.finish()?));
    if page.len() > MOST_BYTES {
        return Err(format!("the page has {} bytes, and may have {MOST_BYTES}", page.len()).into());
    }
    let path = root.join("target/playground.html");
    fs::create_dir_all(root.join("target"))?;
    fs::write(&path, &page)?;
    Ok(format!("Wrote {} ({:.1} MB)", path.display(), page.len() as f64 / 1e6))
}

/// The module at `path`, with each import replaced by the module itself if that is not `included`.
fn with_imports(path: &Path, included: &mut Vec<PathBuf>) -> Result<String> {
    let path = path.canonicalize()?;
    let mut script = String::new();
    if !included.contains(&path) {
        included.push(path.clone());
        for line in fs::read_to_string(&path)?.split_inclusive('\n') {
            match line.split('"').nth(1).filter(|_| line.starts_with("import ")) {
                Some(module) => script += &with_imports(&path.with_file_name(module), included)?,
                None => script += line,
            }
        }
    }
    Ok(script)
}
