//! Verifies that an access which may not be speculated runs only where the source would run it.
//!
//! A store, a volatile load or a load that can fault may move up only if every path from its new place reaches its
//! old one without crossing a fence. In other words, its old section must post-dominate the new one. The check walks
//! the links from the new section. Sections are in topological order, so a link that goes past the goal can never
//! come back to it, and a walk costs no more than the access has moved.
//!
//! ```text
//!      0           From section 3 a store may move up to section 0, since both arms lead to 3.
//!     / \          From section 1 it may not, since the link from 0 to 2 goes past 1:
//!    1   2         "it runs on a path where the source would not run it".
//!     \ /
//!      3
//! ```
//!
//! The walks also give the sections that an access has passed, in which `order` and `stale` look for conflicts.

use super::sections::{Moment, SectionGraph, SectionId, SectionLink, SourceEdge};
use crate::violation::{Checked, reject, require};
use rustc_hash::FxHashSet;

const SPECULATED: &str = "it runs on a path where the source would not run it";

/// Requires every path from `from` to take the edges of `route` and, unless it is past `origin`, to reach that.
pub fn require_not_speculated(graph: &SectionGraph, from: SectionId, route: &[SourceEdge], origin: Moment) -> Checked {
    let mut reached = from;
    for &edge in route {
        let Some(last_link) = graph.last_link_of(edge) else { reject!(Order, "{SPECULATED}") };
        walk_down(graph, reached, last_link.to, |link| link.completes == Some(edge))?;
        reached = last_link.to;
    }
    let home = graph.moments[origin].home;
    // An access that has moved down is for `order`.
    if from < home && reached != home {
        sections_down_to(graph, reached, home)?;
    }
    Ok(())
}

/// The sections after `from` and before `goal`. Every path from `from` must reach `goal` without a fence.
pub fn sections_down_to(graph: &SectionGraph, from: SectionId, goal: SectionId) -> Checked<Vec<SectionId>> {
    walk_down(graph, from, goal, |link| link.to == goal)
}

/// Like [`sections_down_to`], where only a link that `arrives` counts as reaching the goal.
fn walk_down(
    graph: &SectionGraph,
    from: SectionId,
    goal: SectionId,
    arrives: impl Fn(&SectionLink) -> bool,
) -> Checked<Vec<SectionId>> {
    let mut walk = SectionWalk::starting_at(from);
    while let Some(section) = walk.next_section() {
        let exits = &graph.sections[section].exits;
        require!(!exits.is_empty(), Order, "{SPECULATED}");
        for link in exits {
            if let Some(fence) = link.fence {
                reject!(Order, "it has moved up past {}", fence.name());
            }
            if !arrives(link) {
                require!(link.to < goal, Order, "{SPECULATED}");
                walk.discover(link.to);
            }
        }
    }
    Ok(walk.discovered)
}

/// The sections before `from`, back to and including `goal`. Every path to `from` must come from `goal` without a
/// fence.
pub fn sections_up_to(graph: &SectionGraph, from: SectionId, goal: SectionId) -> Checked<Vec<SectionId>> {
    let mut walk = SectionWalk::starting_at(from);
    while let Some(section) = walk.next_section() {
        if section == goal {
            continue;
        }
        for link in &graph.sections[section].entries {
            if let Some(fence) = link.fence {
                reject!(Order, "it has moved down past {}", fence.name());
            }
            require!(link.from >= goal, Order, "{SPECULATED}");
            walk.discover(link.from);
        }
    }
    Ok(walk.discovered)
}

/// A breadth-first search. Most end at their first section, and then allocate nothing.
struct SectionWalk {
    /// The first section, until it has been visited. It is not among the discovered.
    start: Option<SectionId>,
    discovered: Vec<SectionId>,
    is_discovered: FxHashSet<SectionId>,
    /// How many of the discovered have been visited.
    visited: usize,
}

impl SectionWalk {
    fn starting_at(start: SectionId) -> SectionWalk {
        SectionWalk { start: Some(start), discovered: Vec::new(), is_discovered: FxHashSet::default(), visited: 0 }
    }

    fn next_section(&mut self) -> Option<SectionId> {
        if let Some(start) = self.start.take() {
            return Some(start);
        }
        let section = *self.discovered.get(self.visited)?;
        self.visited += 1;
        Some(section)
    }

    fn discover(&mut self, section: SectionId) {
        if self.is_discovered.insert(section) {
            self.discovered.push(section);
        }
    }
}
