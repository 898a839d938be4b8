//! Precedences: between a temporary's definer and the readers that pick it, between accesses, and to the block's end.

use super::{Edges, Writer};
use crate::constraints::formula::{FALSE, Lit, TRUE};
use crate::constraints::gaps::{Gap, is_forwarded};
use crate::constraints::problem::{OpId, Source, TempId};

/// A hardware loop's set-up is taken to reach over one cycle for each of this many bytes.
const BYTES_OF_CYCLE: u32 = 32;

impl Writer<'_, '_> {
    pub fn schedule(&mut self) {
        let block = self.part.block;
        for id in block.ops.indices() {
            if self.variables.ops[id].active == FALSE {
                continue;
            }
            self.end_within_block(id);
            for read in 0..block.ops[id].uses.len() {
                for (temp, pick) in self.variables.ops[id].picks[read].clone() {
                    self.follow(temp, (id, read), pick);
                }
            }
        }
        for order in &block.precedences {
            let both = self.formula.all(&[order.from, order.to].map(|op| self.variables.ops[op].active));
            let early = (order.is_exclusive && order.latency > 0).then_some(0);
            self.keep_gap(both, order.from, Gap { early, safe: Some(order.latency) }, order.to);
        }
        // Where a use has a choice of temporaries, its precedence holds before that is made.
        for &(from, to, latency) in &self.part.presolved.implied {
            let ops = &self.variables.ops;
            if ops[to].picks.iter().any(|picks| picks.len() > 1) {
                self.formula.precede(TRUE, &ops[from].cycle, latency as i32, &ops[to].cycle);
            }
        }
        block.temps.indices().for_each(|temp| self.land(temp));
    }

    fn end_within_block(&mut self, id: OpId) {
        let timing = &self.context.model.timing.forms;
        let cases = self.cases(id, |instruction| {
            let timing = &timing[instruction.form()];
            (timing.busy, timing.jump, timing.label_reach)
        });
        let (cycle, length) = (&self.variables.ops[id].cycle, &self.variables.length);
        for ((busy, jump, reach), chosen) in cases {
            self.formula.precede(chosen, cycle, busy.max(jump).into(), length);
            let near =
                reach.filter(|_| self.edges == Edges::Kept).map(|reach| (reach / BYTES_OF_CYCLE).max(busy.into()));
            if let Some(most) = (jump > 0).then_some(jump.into()).or(near) {
                self.formula.precede(chosen, length, -(most as i32), cycle);
            }
        }
    }

    fn follow(&mut self, temp: TempId, (reader, read): (OpId, usize), pick: Lit) {
        let (block, context) = (self.part.block, self.context);
        let Some(writer) = block.definer(temp) else {
            let [arrival, _] = self.arrival(block.temps[temp].source);
            let needs = self.cases(reader, |found| {
                found.reads[read].map(|port| (port.delay, is_forwarded((found, port), context)))
            });
            for ((delay, is_forwarded), chosen) in needs.into_iter().filter_map(|(need, lit)| Some((need?, lit))) {
                let in_time = self.variables.ops[reader].cycle.at_least(arrival - i32::from(delay));
                self.formula.clause([!pick, !chosen, if is_forwarded { FALSE } else { in_time }]);
            }
            return;
        };
        let gaps = block.gaps(temp, (reader, read), context);
        let Some(least) = gaps.iter().filter_map(|found| found.2.least()).min() else {
            return self.formula.clause([!pick]);
        };
        let weakest = Gap { early: None, safe: Some(least) };
        self.keep_gap(pick, writer, weakest, reader);
        let mut stronger: Vec<(Gap, Lit)> = Vec::new();
        for &(first, second, gap) in gaps.iter().filter(|found| found.2 != weakest) {
            let applies = match stronger.iter().find(|known| known.0 == gap) {
                Some(known) => known.1,
                None if gap.least().is_none() => FALSE,
                None => {
                    stronger.push((gap, self.formula.lit()));
                    stronger[stronger.len() - 1].1
                }
            };
            // The writer's instruction is left out where it makes no difference, so that this propagates sooner.
            let is_general = gaps.iter().all(|other| other.1 != second || other.2 == gap);
            let ops = &self.variables.ops;
            if !is_general || first == 0 {
                let writes = if is_general { TRUE } else { ops[writer].instructions[first] };
                self.formula.clause([!pick, !writes, !ops[reader].instructions[second], applies]);
            }
        }
        stronger.into_iter().for_each(|(gap, applies)| self.keep_gap(applies, writer, gap, reader));
    }

    fn keep_gap(&mut self, condition: Lit, from: OpId, gap: Gap, to: OpId) {
        let (from, to) = (&self.variables.ops[from], &self.variables.ops[to]);
        let Some(least) = gap.least().map(i32::from).filter(|_| condition != FALSE) else { return };
        self.formula.precede(condition, &from.cycle, least, &to.cycle);
        let Some(safe) = gap.safe.map(i32::from) else {
            return self.formula.precede(condition, &to.cycle, -least, &from.cycle);
        };
        for now in from.cycle.range().filter(|_| safe > least + 1) {
            let is_late = to.cycle.at_least(now + least + 1);
            self.formula.clause([!condition, !from.issues_at(now), !is_late, to.cycle.at_least(now + safe)]);
        }
    }

    /// A write lands by the block's end, or as much later as the blocks that follow expect.
    fn land(&mut self, temp: TempId) {
        let block = self.part.block;
        if self.edges == Edges::Relaxed && !block.leaves_function {
            return;
        }
        let exits = block.exits.iter().zip(&self.variables.exits);
        let picks = exits
            .flat_map(|(exit, picks)| picks.iter().filter(|pick| pick.0 == temp).map(|pick| (exit.tolerance, pick.1)));
        let picks: Vec<([u32; 2], Lit)> = picks.collect();
        let (cases, definer) = match block.temps[temp].source {
            Source::Op(op, def) => {
                (self.cases(op, |found| (found.writes[def].delay.into(), found.writes[def].is_exposed)), Some(op))
            }
            entry => (vec![((self.arrival(entry)[1], true), TRUE)], None),
        };
        let start = Default::default();
        let cycle = definer.map_or(&start, |op| &self.variables.ops[op].cycle);
        for ((delay, is_exposed), chosen) in cases.into_iter().filter(|case| case.0.0 > i32::from(definer.is_some())) {
            let mut stays: Vec<Lit> = picks.iter().map(|pick| !pick.1).collect();
            stays.push(if is_exposed { chosen } else { FALSE });
            let stays = self.formula.all(&stays);
            self.formula.precede(stays, cycle, delay, &self.variables.length);
            for &(tolerance, pick) in &picks {
                let leaves = self.formula.all(&[chosen, pick]);
                self.formula.precede(
                    leaves,
                    cycle,
                    delay - tolerance[usize::from(is_exposed)] as i32,
                    &self.variables.length,
                );
            }
        }
    }
}
