use std::fmt::Debug;

use petgraph::graph::NodeIndex;
use petgraph::visit::{
    EdgeRef, GraphProp, IntoEdgeReferences, IntoNodeReferences, NodeIndexable, NodeRef,
};

use crate::{Edge, Graph, GraphError, Route};

/// An edge weight that can serve as a cost: any number, or `()` for a cost of 1.
pub trait EdgeCost {
    /// The cost.
    fn cost(&self) -> f64;
}

impl EdgeCost for () {
    fn cost(&self) -> f64 {
        1.0
    }
}

macro_rules! numeric_costs {
    ($($number:ty),+) => {$(
        impl EdgeCost for $number {
            #[allow(clippy::cast_lossless)]
            fn cost(&self) -> f64 {
                *self as f64
            }
        }
    )+};
}

numeric_costs!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f32, f64);

impl Route {
    /// The problem of getting from `start` to `goal` in any petgraph graph.
    ///
    /// Nodes are named after their weights, or numbered where those repeat. A state is the
    /// node's own index, even if other nodes have been removed.
    ///
    /// ```
    /// # use arad_graphs::{Route, petgraph::graph::UnGraph};
    /// let graph = UnGraph::<(), u32>::from_edges([(0, 1, 7), (1, 2, 3)]);
    /// let route = Route::from_petgraph(&graph, 0.into(), 2.into())?;
    /// # Ok::<(), arad_graphs::GraphError>(())
    /// ```
    pub fn from_petgraph<P>(
        source: P,
        start: P::NodeId,
        goal: P::NodeId,
    ) -> Result<Self, GraphError>
    where
        P: IntoEdgeReferences + IntoNodeReferences + NodeIndexable + GraphProp,
        P::NodeWeight: Debug,
        P::EdgeWeight: EdgeCost,
    {
        Self::from_petgraph_named(source, start, goal, |weight| match format!("{weight:?}") {
            nothing if nothing == "()" => String::new(),
            name => name.trim_matches('"').into(),
        })
    }

    /// The same, with each node called what `name_of` makes of its weight, or by its index if that
    /// is empty.
    ///
    /// ```
    /// # use arad_graphs::{Route, petgraph::graph::UnGraph};
    /// let mut towns = UnGraph::<(&str, u32), u32>::default();
    /// let [arad, sibiu] = [("Arad", 145_000), ("Sibiu", 134_000)].map(|town| towns.add_node(town));
    /// towns.add_edge(arad, sibiu, 140);
    /// let route = Route::from_petgraph_named(&towns, arad, sibiu, |town| town.0.into())?;
    /// assert_eq!(route.graph().name(sibiu), "Sibiu");
    /// # Ok::<(), arad_graphs::GraphError>(())
    /// ```
    pub fn from_petgraph_named<P>(
        source: P,
        start: P::NodeId,
        goal: P::NodeId,
        name_of: impl Fn(&P::NodeWeight) -> String,
    ) -> Result<Self, GraphError>
    where
        P: IntoEdgeReferences + IntoNodeReferences + NodeIndexable + GraphProp,
        P::EdgeWeight: EdgeCost,
    {
        let (mut graph, mut nodes) = (Graph::new(), vec![None::<NodeIndex>; source.node_bound()]);
        let mut in_order: Vec<_> = source.node_references().collect();
        in_order.sort_by_key(|node| source.to_index(node.id()));
        for node in in_order {
            let (index, mut name) = (source.to_index(node.id()), name_of(node.weight()));
            if name.is_empty() {
                name = index.to_string();
            }
            while graph.names.contains_key(&*crate::graph::composed(&name)) {
                name = format!("{name} ({index})");
            }
            while graph.inner.node_count() < index {
                graph.vacant.insert(graph.inner.add_node(String::new()));
            }
            let added = graph.add_node(&name);
            nodes[index] = Some(added);
            graph.start = graph.start.or((node.id() == start).then_some(added));
            graph.goals.extend((node.id() == goal).then_some(added));
        }
        for edge in source.edge_references() {
            if let [Some(from), Some(to)] =
                [edge.source(), edge.target()].map(|end| nodes[source.to_index(end)])
            {
                graph.connect(
                    [from, to],
                    Edge { cost: edge.weight().cost(), two_way: !source.is_directed() },
                )?;
            }
        }
        graph.route()
    }
}
