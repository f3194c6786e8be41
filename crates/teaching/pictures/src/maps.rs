use arad_draw::Network;
use arad_game::Game;
use arad_graphs::Route;
use arad_text::number;

/// The graph of `route`, with its costs and estimates. Romania keeps its places on the map.
/// [`Network::explored`] marks a search on it.
pub fn map(route: &Route) -> Network {
    let (graph, inner, mut network) = (route.graph(), route.graph().petgraph(), Network::default());
    let nodes: Vec<_> = graph.nodes().collect();
    let place = |node| nodes.partition_point(|&other| other < node);
    for &node in &nodes {
        let estimate = if graph.has_estimates() {
            format!("h={}", number(route.heuristic(&node)))
        } else {
            String::new()
        };
        network.node(graph.name(node), &estimate, graph.place(node));
        if route.is_goal(&node) {
            network.landmark(place(node));
        }
    }
    network.start_at(place(route.start()));
    let has_costs = inner.edge_weights().any(|edge| edge.cost != 1.0);
    for edge in inner.raw_edges() {
        let cost = if has_costs { number(edge.weight.cost) } else { String::new() };
        network.edge([edge.source(), edge.target()].map(place), &cost, edge.weight.two_way);
    }
    network
}
