//! The sections that lie between an access and its origin. A walk costs no more than the access has moved.

use super::sections::{Link, Moment, Section, Sections, SourceEdge};
use crate::violation::{Checked, reject, require};
use rustc_hash::FxHashSet;

const SPECULATED: &str = "it runs on a path where the source would not run it";

/// Requires every path from `from` to take the edges of `route` and, unless it is past `origin`, to reach that.
pub fn require_certain(sections: &Sections, from: Section, route: &[SourceEdge], origin: Moment) -> Checked {
    let mut reached = from;
    for &edge in route {
        let Some(link) = sections.link_of(edge) else { reject!(Order, "{SPECULATED}") };
        walk_down(sections, reached, link.to, |link| link.completes == Some(edge))?;
        reached = link.to;
    }
    let home = sections.moments[origin].section;
    if from < home && reached != home {
        down_to(sections, reached, home)?;
    }
    Ok(())
}

/// The sections after `from` and before `goal`, if every path from one reaches the other without a fence.
pub fn down_to(sections: &Sections, from: Section, goal: Section) -> Checked<Vec<Section>> {
    walk_down(sections, from, goal, |link| link.to == goal)
}

fn walk_down(
    sections: &Sections,
    from: Section,
    goal: Section,
    arrives: impl Fn(&Link) -> bool,
) -> Checked<Vec<Section>> {
    search(from, |section, visit| {
        let exits = &sections.all[section].exits;
        require!(!exits.is_empty(), Order, "{SPECULATED}");
        for link in exits {
            if let Some(fence) = link.fence {
                reject!(Order, "it has moved up past {}", fence.name());
            }
            if !arrives(link) {
                require!(link.to < goal, Order, "{SPECULATED}");
                visit(link.to);
            }
        }
        Ok(())
    })
}

/// The sections before `from` as far back as `goal`, if every path to one comes from the other without a fence.
pub fn up_to(sections: &Sections, from: Section, goal: Section) -> Checked<Vec<Section>> {
    search(from, |section, visit| {
        for link in sections.all[section].entries.iter().filter(|_| section != goal) {
            if let Some(fence) = link.fence {
                reject!(Order, "it has moved down past {}", fence.name());
            }
            require!(link.from >= goal, Order, "{SPECULATED}");
            visit(link.from);
        }
        Ok(())
    })
}

/// All that `expand` visits, starting from `first`, which is not among them.
fn search(first: Section, expand: impl Fn(Section, &mut dyn FnMut(Section)) -> Checked) -> Checked<Vec<Section>> {
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    let (mut next, mut expanded) = (Some(first), 0);
    while let Some(section) = next {
        expand(section, &mut |other| found.extend(seen.insert(other).then_some(other)))?;
        next = found.get(expanded).copied();
        expanded += 1;
    }
    Ok(found)
}
