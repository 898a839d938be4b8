//! Loop distribution: one loop becomes several, each with some of its statements (section 4 of the paper).
//!
//! A cycle of dependences must stay in one loop, and so must statements that share a scalar. Each such cycle gets a loop
//! of its own, in an order that the other dependences allow. In the paper's example, the second statement comes first:
//!
//! ```text
//! for i: a[i] = b[i] + 1            for i: b[i+1] = b[i] * c[i]
//!        b[i+1] = b[i] * c[i]  =>   for i: a[i] = b[i] + 1
//! ```

use super::dependence::DistanceRange;
use super::editor::{Editor, NestObstacle};
use super::expr::{ExprId, Variables};
use super::tree::{self, NestLoop, Stmt};

/// A set of a loop's *members*, as bits. They are its statements, and then its carried scalars.
type MemberSet = u64;

fn contains(set: MemberSet, member: usize) -> bool {
    set >> member & 1 != 0
}

impl Editor<'_> {
    /// Returns the indices of the new loops.
    pub fn distribute(&mut self, list: &mut Vec<Stmt>, at: usize) -> Result<Vec<ExprId>, NestObstacle> {
        let whole = list[at].expect_loop();
        if whole.body.len() + whole.carried.len() > MemberSet::BITS as usize {
            return Err(NestObstacle::Size);
        }
        let mut reaches = self.scalar_ties(whole);
        let backward_dependence = self.add_memory_dependences(whole, &mut reaches);
        close_transitively(&mut reaches);
        let parts = partition(whole, &reaches);
        if parts.len() < 2 {
            return Err(backward_dependence.unwrap_or(NestObstacle::Scalar));
        }
        let loops: Vec<NestLoop> =
            parts.into_iter().map(|part| restricted(whole, part).renamed([], &mut self.exprs)).collect();
        self.note(whole.location, format_args!("the loop is distributed into {}", loops.len()));
        let indices = loops.iter().map(|part| part.index).collect();
        list.splice(at..=at, loops.into_iter().map(Stmt::Loop));
        Ok(indices)
    }

    /// For each member, those that must stay with it because they share a scalar.
    fn scalar_ties(&self, whole: &NestLoop) -> Vec<MemberSet> {
        let mut defined: Vec<Variables> = whole.body.chunks(1).map(tree::definitions).collect();
        defined.extend(whole.carried.iter().map(|scalar| Variables::from_iter([scalar.variable])));
        let reads = |member: usize, variables: &Variables| match whole.body.get(member) {
            Some(statement) => statement.mentions(variables, &self.exprs),
            None => self.exprs.mentions(whole.carried[member - whole.body.len()].next, variables),
        };
        let mut ties: Vec<MemberSet> = (0..defined.len()).map(|member| 1 << member).collect();
        for (definer, variables) in defined.iter().enumerate() {
            for reader in (0..defined.len()).filter(|&reader| reads(reader, variables)) {
                ties[definer] |= 1 << reader;
                ties[reader] |= 1 << definer;
            }
        }
        close_transitively(&mut ties);
        ties
    }

    /// Adds to each statement's set those that depend on it through memory. Returns the last dependence of a statement
    /// on a later one, since only those close cycles.
    fn add_memory_dependences(&mut self, whole: &NestLoop, reaches: &mut [MemberSet]) -> Option<NestObstacle> {
        let varying = whole.varying();
        let sites: Vec<_> = whole.body.chunks(1).map(|statement| self.sites_in(whole, statement, &varying)).collect();
        let ties = reaches.to_vec();
        let mut backward_dependence = None;
        for second in 0..sites.len() {
            for first in (0..second).filter(|&first| !contains(ties[first], second)) {
                if !self.attempt(|editor| {
                    editor.forbid(&sites[first], &sites[second], &[DistanceRange::NOT_BACKWARD]).is_ok()
                }) {
                    reaches[first] |= 1 << second;
                }
                if let Err(dependence) = self.forbid(&sites[second], &sites[first], &[DistanceRange::FORWARD]) {
                    reaches[second] |= 1 << first;
                    backward_dependence = Some(dependence);
                }
            }
        }
        backward_dependence
    }
}

fn close_transitively(reaches: &mut [MemberSet]) {
    for middle in 0..reaches.len() {
        let onward = reaches[middle];
        for set in reaches.iter_mut().filter(|set| contains(**set, middle)) {
            *set |= onward;
        }
    }
}

/// The members of each new loop, in order. Two members are on one cycle just if they reach the same.
fn partition(whole: &NestLoop, reaches: &[MemberSet]) -> Vec<MemberSet> {
    let members = 0..reaches.len();
    // A member has more predecessors than any that it must follow, so this is a topological order.
    let predecessors =
        |member: usize| reaches.iter().filter(|&&set| contains(set, member) && set != reaches[member]).count();
    let mut order: Vec<usize> = members.clone().collect();
    order.sort_by_key(|&member| predecessors(member));
    let has_loop = |part: MemberSet| {
        whole.body.iter().enumerate().any(|(at, statement)| contains(part, at) && statement.has_loop())
    };
    let mut parts: Vec<MemberSet> = Vec::new();
    for member in order {
        if parts.iter().any(|&part| contains(part, member)) {
            continue;
        }
        let cycle = members.clone().filter(|&other| reaches[other] == reaches[member]).map(|other| 1 << other).sum();
        match parts.last_mut() {
            // The point of distributing an outer loop is to set its inner loops apart, so the rest stays together.
            Some(last) if !whole.is_innermost() && !has_loop(*last | cycle) => *last |= cycle,
            _ => parts.push(cycle),
        }
    }
    parts
}

/// The loop with only these members.
fn restricted(whole: &NestLoop, part: MemberSet) -> NestLoop {
    let body = whole.body.iter().enumerate().filter(|&(at, _)| contains(part, at));
    let carried = whole.carried.iter().enumerate().filter(|&(at, _)| contains(part, whole.body.len() + at));
    NestLoop {
        body: body.map(|(_, statement)| statement.clone()).collect(),
        carried: carried.map(|(_, &scalar)| scalar).collect(),
        ..*whole
    }
}
