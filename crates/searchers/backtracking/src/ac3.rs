use arad_csp::{ArcId, Assignment, Csp, Revision};
use arad_search::{Observer, Run, Stop, pseudocode};

use crate::arc_queue::ArcQueue;

pseudocode! {
    pub const AC3 = [
        "queue ← every arc" => Start,
        "while the queue is not empty:" => Visit,
        "    (X, Y) ← the oldest arc in the queue" => Visit,
        "    if REVISE(X, Y) removes a value of X:" => Revise | Visit,
        "        if X has none left: return failure" => Fail | Visit,
        "        queue each arc (Z, X) but (Y, X), unless it is there already" => Requeue | Visit,
    ];
}

/// Revises the arcs in `queue` until there are none, and tells `revised` of each. Returns the
/// variable that is left with no value, if one is.
#[inline]
pub(crate) fn ac3<V, O: Observer<Csp<V>>>(
    run: &mut Run<'_, Csp<V>, O>,
    assignment: &mut Assignment<'_>,
    queue: &mut ArcQueue,
    mut revised: impl FnMut(&mut O, &Assignment<'_>, &ArcQueue, ArcId, Revision),
) -> Result<Option<usize>, Stop> {
    while let Some(arc) = queue.pop() {
        let x = assignment.variable_of(arc);
        let revision = assignment.revise(arc);
        if revision == Revision::Narrowed {
            queue.extend(assignment.arcs_toward(x, Some(arc)));
        }
        revised(run.events(), assignment, queue, arc, revision);
        run.spend_checks(assignment.take_checks())?;
        if revision == Revision::Emptied {
            queue.clear();
            return Ok(Some(x));
        }
    }
    Ok(None)
}
