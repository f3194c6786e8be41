//! The files of a student's project.

use serde_json::json;

use crate::Step;

/// The folder of a project that holds its copy of arad.
pub const VENDORED: &str = "vendor/arad";
const POINTS: &str = "10.0";

/// Where a project gets arad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dependency {
    /// A folder with its source.
    Path(String),
    /// A git repository.
    Git(String),
    /// A version in Cargo's default registry.
    Version(String),
}

impl Dependency {
    /// A string in JSON is one in TOML too.
    fn toml(&self) -> String {
        match self {
            Self::Path(folder) => format!("{{ path = {} }}", json!(folder)),
            Self::Git(url) => format!("{{ git = {} }}", json!(url)),
            Self::Version(version) => json!(version).to_string(),
        }
    }
}

/// The path and the text of each file of a course with these `steps`.
pub fn project(steps: &[&Step], arad: &Dependency) -> Vec<(String, String)> {
    let each = |line: fn(&Step) -> String| steps.iter().map(|step| line(step)).collect::<String>();
    let main = include_str!("../project/src/main.rs.in")
        .replace("{modules}", &each(|step| format!("mod {};\n", step.name)))
        .replace(
            "{steps}",
            &each(|step| format!("        .{}({POINTS}, {})\n", step.name, step.arguments)),
        );
    let readme = include_str!("../project/README.md")
        .replace("{steps}", &each(|step| format!("| {} | `{}` |\n", step.title, step.file())));
    let manifest = include_str!("../project/Cargo.toml.in").replace("{arad}", &arad.toml());
    let fixed = [
        (".gitignore", "/target\n"),
        ("setup.sh", include_str!("../project/gradescope/setup.sh")),
        ("run_autograder", include_str!("../project/gradescope/run_autograder")),
    ];
    [("Cargo.toml", manifest), ("README.md", readme), ("src/main.rs", main)]
        .into_iter()
        .chain(fixed.map(|(path, text)| (path, text.into())))
        .map(|(path, text)| (path.into(), text))
        .chain(steps.iter().map(|step| (step.file(), step.stub.into())))
        .collect()
}
