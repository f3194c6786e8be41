use arad_commands::Status;

use crate::support::Memory;

fn size(svg: &str) -> [f64; 2] {
    let document = roxmltree::Document::parse(svg).unwrap();
    ["width", "height"]
        .map(|side| document.root_element().attribute(side).unwrap().parse().unwrap())
}

fn drawn(line: &str, file: &str) -> String {
    let host = Memory::default();
    let ended = host.run(&format!("{line} --output {file}"));
    host.file(file).expect(&ended.text)
}

#[test]
fn frames_are_numbered_as_the_trace_and_share_one_layout() {
    let host = Memory::default();
    host.run("draw romania --using astar --slides --output a.svg");
    let frames: Vec<String> =
        (0..).map_while(|step| host.file(format!("a-{step:03}.svg"))).collect();
    assert_eq!(
        frames.len(),
        host.run("search romania --using astar").json["expanded"].as_u64().unwrap() as usize + 2
    );
    assert!(frames.iter().all(|frame| size(frame) == [1920.0, 1080.0]));
    assert!(frames.iter().all(|frame| frame.contains(">Step ") && frame.contains(">Frontier: ")));
    let tells_the_ending =
        |frame: &&String| frame.contains("solution") || frame.contains("Found a path");
    assert_eq!(frames.iter().filter(tells_the_ending).count(), 1);
}

#[test]
fn beamer_has_an_overlay_for_each_step() {
    let tex = drawn("draw romania --using astar --slides", "a.tex");
    assert!(tex.contains("\\only<7-7>{") && tex.contains("{Step 6. ") && !tex.contains("<8"));
}

#[test]
fn slides_say_when_their_text_is_too_small_for_a_hall() {
    for (search, is_too_small) in [
        ("romania --using astar", false),
        ("tree:[[3,12,8],[2,4,6],[14,5,2]] --using alphabeta", false),
        ("australia --using backtracking+forward", false),
        ("uniform:4,3 --using bfs", false),
        ("othello:8 --using alphabeta:3", false),
        (
            "tree:[[1,2,3,4,5,6,7],[1,2,3,4,5,6,7],[1,2,3,4,5,6,7],[1,2,3,4,5,6,7]] --using alphabeta",
            true,
        ),
    ] {
        let ended = Memory::default().run(&format!("draw {search} --slides --output a.tex"));
        assert_eq!(ended.status, Status::Answered);
        assert_eq!(ended.text.contains("the smallest text"), is_too_small, "{search}");
    }
}

#[test]
fn a_host_with_no_machine_refuses_pdf_and_png() {
    for file in ["a.pdf", "a.png"] {
        let host = Memory::default();
        let ended = host.run(&format!("draw romania --output {file}"));
        assert!(ended.text.contains("need the arad command") && host.file(file).is_none());
    }
}

#[test]
fn too_many_slides_are_refused() {
    let host = Memory::default();
    let ended = host.run("draw uniform:2,9 --using dls:9 --max-drawn 2000 --slides --output a.svg");
    assert_eq!(ended.status, Status::BadInput);
    assert!(ended.text.contains("at most 600") && host.file("a-001.svg").is_none());
}

#[test]
fn a_chain_is_laid_out_from_left_to_right() {
    let [width, height] = size(&drawn("draw uniform:1,6 --view states --left-to-right", "a.svg"));
    assert!(width > 3.0 * height);
}

#[test]
fn a_sweep_plots_the_counts_themselves() {
    let svg = drawn("overhead --branching 2,10 --depth 1-4 --plot-nodes", "a.svg");
    assert!(svg.contains("N_DLS, b = 2") && svg.contains("N_IDS, b = 10"));
}
