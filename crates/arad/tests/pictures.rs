use arad::draw::{Figure, Network, step_through};
use arad::heaps::Stones;
use arad::lessons::{map, play_page};
use arad::prelude::*;
use arad::teach::Recording;

use crate::support::route;

fn tree<G: Game>(game: &G, searcher: &dyn AnySearcher<G>) -> SearchPicture {
    SearchPicture::of(searcher, Run::new(game), 150).unwrap()
}

#[test]
fn no_labels_overlap() {
    let (romania, budget) = (romania().route().unwrap(), Budget::default());
    let mut figures: Vec<Figure> = [
        &Bfs::new() as &dyn AnySearcher<Route>,
        &Ucs::new(),
        &Ids::new(),
        &IdaStar::new(),
        &Rbfs::new(),
        &Bidirectional::new(),
    ]
    .map(|searcher| tree(&romania, searcher).figure().clone())
    .into();
    figures.push(
        SearchPicture::of_game(&AlphaBeta::new(), Run::new(&HeapGame::new([3, 2])), 150)
            .unwrap()
            .figure()
            .clone(),
    );
    figures.push(
        map(&romania)
            .explored(Recording::of(&Ucs::new(), Run::new(&romania), 150).unwrap())
            .figure()
            .clone(),
    );
    figures.push(Network::of_states(&romania, &budget).unwrap().figure());
    figures.push(Network::of_positions(&HeapGame::new([3, 2, 1]), &budget).unwrap().figure());
    figures.push(Overhead::uniform(10, 5, &budget).unwrap().plot().figure());
    for figure in figures {
        assert_eq!(figure.overlapping_texts(), []);
    }
}

#[test]
fn no_labels_overlap_on_random_graphs_with_loops_and_repeated_edges() {
    let mut dice = Dice::new(3);
    for has_places in [true, false].repeat(40) {
        let (mut network, count) = (Network::default(), 2 + dice.below(8));
        for node in 0..count {
            let place =
                ((3 * dice.below(4) + node % 3) as f64, (3 * dice.below(4) + node / 3) as f64);
            network.node(&format!("N{node}"), "h=10", has_places.then_some(place));
        }
        let costs: Vec<String> = (100..100 + 2 * count).map(|cost| cost.to_string()).collect();
        for cost in &costs {
            network.edge([dice.below(count), dice.below(count)], cost, false);
        }
        let (figure, svg) = (network.figure(), network.figure().svg());
        assert_eq!(figure.overlapping_texts(), []);
        assert!(costs.iter().all(|cost| svg.contains(&format!(">{cost}<"))));
    }
}

#[test]
fn a_map_shows_the_number_that_drives_the_search() {
    let romania = romania().route().unwrap();
    let drawn = |searcher: &dyn AnySearcher<Route>| {
        let recording = Recording::of(searcher, Run::new(&romania), 150).unwrap();
        map(&romania).explored(recording).figure().svg()
    };
    let [ucs, greedy, a_star] = [drawn(&Ucs::new()), drawn(&Greedy::new()), drawn(&AStar::new())];
    assert!(ucs.contains(">g=418<") && !ucs.contains(">h=") && !ucs.contains(">g=450<"));
    assert!(greedy.contains(">h=366<") && !greedy.contains(">g="));
    // Zerind still waits, and Neamt is never reached.
    assert!(a_star.contains(">75+374=449<") && a_star.contains(">h=234<"));
}

#[test]
fn the_heaps_game_makes_a_legible_lecture() {
    let heaps = HeapGame::new([3, 2, 1]);
    let picture = SearchPicture::of_game(&AlphaBeta::new(), Run::new(&heaps), 300).unwrap();
    let picture = picture.with_only_key_steps().unwrap();
    assert!(picture.smallest_text_on_slides().unwrap() >= 20.0);
    let slides = picture.svg_frames().unwrap();
    // The first step, and one for each of the 178 nodes that are expanded.
    assert_eq!(slides.len(), 179);
    assert!(slides[178].1.contains(">+116<"));
}

#[test]
fn a_picture_says_what_it_shows_and_leaves_out() {
    let svg = tree(&UniformTree::new(10, 3), &Ids::new()).figure().svg();
    assert!(["L = 0", "L = 3", "1,084 more are left out"].iter().all(|text| svg.contains(text)));
    let textbook: GameTree = "[[3,12,8],[2,4,6],[14,5,2]]".parse().unwrap();
    let dot = SearchPicture::of_game(&AlphaBeta::new(), Run::new(&textbook), 150)
        .unwrap()
        .figure()
        .dot()
        .unwrap();
    assert!(dot.contains("≤2") && dot.matches("filled,rounded,dashed").count() == 2, "{dot}");
    assert!(
        play_page(&HeapGame::new([40; 3]), &Stones::new([40; 3]), false)
            .unwrap_err()
            .to_string()
            .contains("300,000")
    );
}

#[test]
fn names_stay_text() {
    let picture = tree(&route(r#"S -> "</script>&\"%\\x"; "</script>&\"%\\x" -> G"#), &Bfs::new());
    assert!(picture.figure().svg().contains("&lt;/script&gt;&amp;&quot;"));
    assert!(picture.figure().tikz().contains(r"\%$\backslash$x"));
    assert!(picture.figure().dot().unwrap().contains(r#"&amp;\"%\\x"#));
    assert_eq!(step_through(&[&picture]).matches("</script>").count(), 3);
}
