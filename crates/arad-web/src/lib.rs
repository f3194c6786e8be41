//! The playground's worker. It carries out the registry's commands, with JSON in and out.

mod host;
mod options;

use arad_commands::{Failure, Format, INTERACTIVE, Request, Source, Status};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::host::Tab;

/// Carries out the `Job` of `web/engine.js`, and gives its `Reply`.
#[wasm_bindgen]
pub fn run(job: &str) -> String {
    let job: Value = serde_json::from_str(job).unwrap_or_default();
    let host = Tab::new(text(&job["source"]), job["version"] == "1");
    let mut reply = carry_out(&job, &host).unwrap_or_else(|failure| {
        json!({ "error": failure.to_string(), "ranOut": failure.status() == Status::OutOfBudget })
    });
    let (notes, written) = host.finish();
    reply["notes"] = notes.into();
    reply["written"] = written.into();
    reply.to_string()
}

/// The text of a dropped file, in whichever encoding arad would read it.
#[wasm_bindgen]
pub fn decode(name: &str, bytes: &[u8]) -> String {
    match Source::from_bytes(name, bytes) {
        Ok(source) => json!({ "written": source.text(), "notes": source.assumed().into_iter().collect::<Vec<_>>() }),
        Err(error) => json!({ "error": error.to_string() }),
    }
    .to_string()
}

/// The options that a link holds as they would be typed, such as `--limit 3`.
#[wasm_bindgen(js_name = readTyped)]
pub fn read_typed(line: &str) -> String {
    json!({ "data": options::read_typed(line) }).to_string()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn carry_out(job: &Value, host: &Tab) -> Result<Value, Failure> {
    use arad_commands::Host;

    let name = text(&job["command"]);
    let command = INTERACTIVE.iter().find(|command| command.name == name);
    let command = command.ok_or_else(|| Failure::new(format!("{name} is not a command")))?;
    let source = text(&job["source"]).trim();
    let is_file = !source.is_empty() && !is_a_name(source);
    let request = Request::new(if is_file { text(&job["name"]) } else { source });
    let reply = command.run(&options::add(request, command, &job["options"]), host)?;
    reply.notes.iter().for_each(|note| host.note(note));
    let tables = reply.results.iter().map(|result| result.render(Format::Html));
    Ok(json!({
        "data": reply.results.first().map(|result| result.json()),
        "html": tables.collect::<String>(),
        "ranOut": reply.status == Status::OutOfBudget,
    }))
}

/// Whether it is such as `romania` or `heaps:3,2,1`, and not the text of a file.
fn is_a_name(source: &str) -> bool {
    let name = source.split(':').next().unwrap_or_default();
    // A tree of one line may begin with the name of its root.
    let is_a_named_tree = name.contains(char::is_uppercase) && source.contains(['[', '(', '{']);
    !source.contains('\n')
        && !is_a_named_tree
        && name.contains(|letter: char| letter.is_ascii_lowercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
}
