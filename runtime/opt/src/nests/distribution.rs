//! Loop distribution: each cycle of dependences gets a loop of its own, in an order that the others allow.

use super::dependence::Distance;
use super::editor::{Editor, Obstacle};
use super::expr::{Expr, Variables};
use super::tree::{self, Loop, Statement};

/// The statements of a body, then its carried values, as bits.
type Members = u64;

impl Editor<'_> {
    /// Returns the indices of the new loops.
    pub fn distribute(&mut self, list: &mut Vec<Statement>, at: usize) -> Result<Vec<Expr>, Obstacle> {
        let found = list[at].as_loop().ok_or(Obstacle::NotTight)?;
        let (statements, count) = (found.body.len(), found.body.len() + found.carried.len());
        if count > Members::BITS as usize {
            return Err(Obstacle::Size);
        }
        let mut reaches = self.scalar_ties(found);
        let mut obstacle = Obstacle::Scalar;
        let varying = found.varying();
        let sites: Vec<_> = found.body.chunks(1).map(|own| self.sites_in(found, own, &varying)).collect();
        let is_tied = reaches.clone();
        for (first, second) in (0..statements).flat_map(|second| (0..second).map(move |first| (first, second))) {
            if is_tied[first] >> second & 1 != 0 {
                continue;
            }
            if !self.attempt(|editor| editor.forbid(&sites[first], &sites[second], &[Distance::NOT_BACKWARD]).is_ok()) {
                reaches[first] |= 1 << second;
            }
            if let Err(backward) = self.forbid(&sites[second], &sites[first], &[Distance::FORWARD]) {
                reaches[second] |= 1 << first;
                obstacle = backward;
            }
        }
        close(&mut reaches);

        // A cycle reaches more than any that must follow it.
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by_key(|&member| {
            (reaches.iter().filter(|&&from| from >> member & 1 != 0 && from != reaches[member]).count(), member)
        });
        let has_loop = |part: Members| (0..statements).any(|own| part >> own & 1 != 0 && found.body[own].has_loop());
        let mut parts: Vec<Members> = Vec::new();
        for member in order {
            let cycle = (0..count).filter(|&other| reaches[other] == reaches[member]).map(|other| 1 << other).sum();
            let is_placed = parts.iter().any(|part| part & cycle != 0);
            match parts.last_mut() {
                _ if is_placed => {}
                // The point of distributing an outer loop is to set its inner loops apart.
                Some(last) if !found.is_innermost() && !has_loop(*last | cycle) => *last |= cycle,
                _ => parts.push(cycle),
            }
        }
        if parts.len() < 2 {
            return Err(obstacle);
        }
        let part = |members: Members| {
            let body = found.body.iter().enumerate().filter(|(own, _)| members >> own & 1 != 0);
            let carried = found.carried.iter().enumerate().filter(|(own, _)| members >> (statements + own) & 1 != 0);
            let (body, carried) = (body.map(|(_, own)| own.clone()).collect(), carried.map(|(_, own)| *own).collect());
            Loop { body, carried, ..*found }.renamed([], &mut self.exprs)
        };
        let loops: Vec<Loop> = parts.into_iter().map(part).collect();
        self.note(found.location, format_args!("the loop is distributed into {}", loops.len()));
        let indices = loops.iter().map(|own| own.index).collect();
        list.splice(at..=at, loops.into_iter().map(Statement::Loop));
        Ok(indices)
    }

    /// For each member, those that must stay with it because they share a scalar.
    fn scalar_ties(&self, found: &Loop) -> Vec<Members> {
        let of_statements = found.body.chunks(1).map(tree::definitions);
        let defined: Vec<Variables> =
            of_statements.chain(found.carried.iter().map(|own| [own.variable].into_iter().collect())).collect();
        let mut ties: Vec<Members> = (0..defined.len()).map(|member| 1 << member).collect();
        for (definer, variables) in defined.iter().enumerate() {
            let statements = found.body.iter().map(|own| own.mentions(variables, &self.exprs));
            let readers = statements.chain(found.carried.iter().map(|own| self.exprs.mentions(own.next, variables)));
            for (reader, _) in readers.enumerate().filter(|(_, reads)| *reads) {
                ties[definer] |= 1 << reader;
                ties[reader] |= 1 << definer;
            }
        }
        close(&mut ties);
        ties
    }
}

/// The transitive closure.
fn close(reaches: &mut [Members]) {
    for middle in 0..reaches.len() {
        let onward = reaches[middle];
        reaches.iter_mut().filter(|own| **own >> middle & 1 != 0).for_each(|own| *own |= onward);
    }
}
