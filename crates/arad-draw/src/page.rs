use arad_teach::{Event, Step, Style};
use serde_json::{Value, json};

use crate::{SearchPicture, escape_html};

/// A page that needs no other file. `script` finds `data` as JSON in the element `#data`.
/// `body` is HTML, so any names in it must have been through [`escape_html`].
pub fn html_page(title: &str, body: &str, data: &Value, script: &str) -> String {
    // In a script element, only `<` could start something that ends it.
    let (title, data, style) = (
        escape_html(title),
        data.to_string().replace('<', "\\u003c"),
        include_str!("../web/page.css"),
    );
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{title}</title>\n<style>\n{style}</style>\n\
         </head>\n<body>\n<h1>{title}</h1>\n{body}<script type=\"application/json\" id=\"data\">{data}</script>\n\
         <script type=\"module\">\n{script}</script>\n</body>\n</html>\n"
    )
}

/// What a step did and why, in a sentence.
fn sentence(step: &Step) -> String {
    let children =
        step.events.iter().filter(|(_, event)| matches!(event, Event::Generated { .. })).count();
    let remarks = step.remarks.join("; ");
    let pass =
        step.limit.map(|limit| format!("Limit {}. ", arad_text::number(limit))).unwrap_or_default();
    match step.style {
        Style::Frontier if step.number == 0 => format!("Start with {} in the frontier.", step.node),
        Style::Frontier => {
            let why = if step.node.score.is_some() {
                "whose priority is the lowest"
            } else {
                "which is next in line"
            };
            let expansion = step
                .has(&Event::Expanded)
                .then(|| format!("expand it into {}", arad_text::counted(children, "node")));
            let deeds: Vec<String> =
                expansion.into_iter().chain(step.remarks.iter().cloned()).collect();
            format!("Take {}, {why}: {}.", step.node, deeds.join("; "))
        }
        _ => {
            let player = step
                .player
                .filter(|_| step.leaf().is_none())
                .map(|player| format!(" ({player})"))
                .unwrap_or_default();
            format!(
                "{pass}{} {}{player}: {remarks}.",
                if children > 0 { "Generate" } else { "Back at" },
                step.node
            )
            .replace(": .", ".")
        }
    }
}

fn frames(picture: &SearchPicture) -> Value {
    let (recording, mut generated, mut expanded) = (&picture.recording, 0, 0);
    let frame = |step: &Step| {
        generated += step
            .events
            .iter()
            .filter(|(_, event)| matches!(event, Event::Generated { .. }))
            .count();
        expanded += step.events.iter().filter(|(_, event)| *event == Event::Expanded).count();
        let list = if step.style == Style::Frontier { "Frontier" } else { "Path" };
        json!({
            "sentence": sentence(step),
            "frontier": format!("{list}: {}", if step.frontier_len == 0 { "empty".into() } else { step.frontier_text() }),
            "counters": format!("Generated {generated} · expanded {expanded} · {} {}", list.to_lowercase(), step.frontier_len),
        })
    };
    let ending =
        if recording.is_complete { "" } else { "The recording stops here; the search went on. " };
    json!({ "frames": recording.steps.iter().map(frame).collect::<Vec<_>>(), "verdict": format!("{ending}{}", recording.summary.verdict().join(" ")) })
}

/// A page that steps through these searches side by side. It only replays what was recorded.
pub fn step_through(pictures: &[&SearchPicture]) -> String {
    let names: Vec<&str> =
        pictures.iter().map(|picture| picture.recording.summary.profile.name.as_str()).collect();
    let panes = pictures.iter().zip(&names).map(|(picture, name)| {
        let (name, svg) = (escape_html(name), picture.figure.svg_of_all_steps());
        format!(
            "<section>\n<h2>{name}</h2>\n<p class=\"sentence\" aria-live=\"polite\"></p>\n<p class=\"frontier\"></p>\n<p class=\"counters\"></p>\n\
             <div class=\"picture\" tabindex=\"0\" role=\"group\" aria-label=\"Picture\">{svg}</div>\n<p class=\"verdict\"></p>\n</section>\n"
        )
    });
    let body = format!(
        "{}<main class=\"panes\">\n{}</main>\n",
        include_str!("../web/controls.html"),
        panes.collect::<String>()
    );
    let data: Value = pictures.iter().map(|picture| frames(picture)).collect();
    html_page(
        &format!("{}, step by step", names.join(" and ")),
        &body,
        &data,
        include_str!("../web/steps.js"),
    )
}
