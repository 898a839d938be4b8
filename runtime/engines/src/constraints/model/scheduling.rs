//! Precedences: between a temporary's definer and the readers that pick it, between accesses, and to the block's end.
//!
//! In Unison's words, if `o2` depends on `o1` and both are active, then `cycle(o2) >= cycle(o1) + latency(instr(o1))`.
//! Here the dependence holds only if the reader picks that temporary, and its [`Gap`] may depend on both instructions.

use super::variables::TempPick;
use super::{ConstraintPoster, EdgeTreatment};
use crate::constraints::formula::{FALSE, Lit, OrderInt, TRUE};
use crate::constraints::gaps::{Gap, PortOf, gaps, least_of};
use crate::constraints::problem::{BlockOperationId, FlightTolerance, TempId, TempSource, UseSite};
use crate::tuning::cp::SETUP_BYTES_OF_CYCLE;

/// How a temporary is written.
#[derive(Clone, Copy, PartialEq)]
struct WriteTiming {
    latency: i32,
    is_exposed: bool,
}

impl ConstraintPoster<'_, '_> {
    pub(super) fn post_scheduling(&mut self) {
        let block = self.part.block;
        for reader in self.possible() {
            self.end_within_block(reader);
            for read in 0..block.operations[reader].uses.len() {
                let site = UseSite { reader, read };
                for pick in self.variables.operations[reader].picks[read].clone() {
                    match block.definer(pick.temp) {
                        Some(writer) => self.follow_writer(writer, pick, site),
                        None => self.follow_entry(pick, site),
                    }
                }
            }
        }
        for order in &block.access_orders {
            let are_active = self.formula.all(&[order.from, order.to].map(|id| self.variables.operations[id].active));
            let early = (order.is_exclusive && order.latency > 0).then_some(0);
            self.keep_gap(are_active, order.from, Gap { early, safe: Some(order.latency) }, order.to);
        }
        // Where a use has a choice of temporaries, its precedence should propagate before that choice is made.
        for implied in &self.part.presolved.implied {
            let from = &self.variables.operations[implied.from];
            let to = &self.variables.operations[implied.to];
            if to.picks.iter().any(|picks| picks.len() > 1) {
                self.formula.precede(TRUE, &from.cycle, implied.latency as i32, &to.cycle);
            }
        }
        // Under relaxed edges a write may land in the next block, but never in another function.
        if self.edges == EdgeTreatment::Kept || block.leaves_function {
            for temp in block.temps.indices() {
                self.land_in_time(temp);
            }
        }
    }

    /// An operation's units lie within the block. A jump's delay slots end just with it, and a hardware loop's set-up
    /// is near enough to its end.
    fn end_within_block(&mut self, id: BlockOperationId) {
        let machine = self.machine;
        let cases = self.cases(id, |instruction| {
            let timing = machine.timing_of(instruction.form());
            (timing.busy, timing.jump, timing.label_reach)
        });
        let cycle = &self.variables.operations[id].cycle;
        let length = &self.variables.length;
        for ((busy, jump, label_reach), is_chosen) in cases {
            self.formula.precede(is_chosen, cycle, busy.max(jump).into(), length);
            let most_to_end = if jump > 0 {
                u32::from(jump)
            } else if let Some(reach) = label_reach
                && self.edges == EdgeTreatment::Kept
            {
                (reach / SETUP_BYTES_OF_CYCLE).max(busy.into())
            } else {
                continue;
            };
            self.formula.precede(is_chosen, length, -(most_to_end as i32), cycle);
        }
    }

    /// A reader waits for an entry that arrives in flight, and cannot have one forwarded.
    fn follow_entry(&mut self, pick: TempPick, site: UseSite) {
        let machine = self.machine;
        let readable = self.entry_timing(pick.temp).readable;
        let cases = self.cases(site.reader, |instruction| {
            let port = instruction.reads[site.read]?;
            Some((port.delay, PortOf { instruction, port }.forwarded_from(machine).is_some()))
        });
        let cycle = &self.variables.operations[site.reader].cycle;
        for (case, is_chosen) in cases {
            let Some((delay, is_forwarded)) = case else { continue };
            let is_in_time = if is_forwarded { FALSE } else { cycle.at_least(readable - i32::from(delay)) };
            self.formula.clause([!pick.is_picked, !is_chosen, is_in_time]);
        }
    }

    /// The weakest gap holds as soon as the temporary is picked. Each stronger one has a literal, which the
    /// instructions that need it imply.
    fn follow_writer(&mut self, writer: BlockOperationId, pick: TempPick, site: UseSite) {
        let gaps = gaps(self.part.block, pick.temp, site, self.machine);
        let Some(least) = least_of(&gaps) else { return self.formula.clause([!pick.is_picked]) };
        let weakest = Gap::at_least(least);
        self.keep_gap(pick.is_picked, writer, weakest, site.reader);

        let mut stronger: Vec<(Gap, Lit)> = Vec::new();
        for case in gaps.iter().filter(|case| case.gap != weakest) {
            let applies = if case.gap.least().is_none() {
                FALSE
            } else if let Some(&(_, known)) = stronger.iter().find(|(gap, _)| *gap == case.gap) {
                known
            } else {
                let new = self.formula.lit();
                stronger.push((case.gap, new));
                new
            };
            let operations = &self.variables.operations;
            let has_reading = operations[site.reader].instructions[case.reading];
            // The writer's instruction is left out where it makes no difference, so that this propagates sooner.
            let depends_on_writer = gaps.iter().any(|other| other.reading == case.reading && other.gap != case.gap);
            if depends_on_writer {
                self.formula.clause([
                    !pick.is_picked,
                    !operations[writer].instructions[case.writing],
                    !has_reading,
                    applies,
                ]);
            } else if case.writing == 0 {
                self.formula.clause([!pick.is_picked, !has_reading, applies]);
            }
        }
        for (gap, applies) in stronger {
            self.keep_gap(applies, writer, gap, site.reader);
        }
    }

    /// If `condition` holds, the distance between the two is one that the gap allows.
    fn keep_gap(&mut self, condition: Lit, from: BlockOperationId, gap: Gap, to: BlockOperationId) {
        if condition == FALSE {
            return;
        }
        let from = &self.variables.operations[from];
        let to = &self.variables.operations[to];
        let least = i32::from(gap.least().expect("the gap allows some distance"));
        self.formula.precede(condition, &from.cycle, least, &to.cycle);
        match gap.safe.map(i32::from) {
            None => self.formula.precede(condition, &to.cycle, -least, &from.cycle),
            // A reader that misses the early cycle waits for the safe one.
            Some(safe) if safe > least + 1 => {
                for now in from.cycle.range() {
                    let is_late = to.cycle.at_least(now + least + 1);
                    self.formula.clause([!condition, !from.issues_at(now), !is_late, to.cycle.at_least(now + safe)]);
                }
            }
            Some(_) => {}
        }
    }

    /// An exposed write lands by the block's end. If the temporary leaves by an exit, any write of it may instead be as
    /// late as the blocks that follow expect.
    fn land_in_time(&mut self, temp: TempId) {
        let block = self.part.block;
        let mut exits: Vec<(FlightTolerance, Lit)> = Vec::new();
        for (exit, picks) in block.exits.iter().zip(&self.variables.exits) {
            exits.extend(picks.iter().filter(|pick| pick.temp == temp).map(|pick| (exit.tolerance, pick.is_picked)));
        }
        let late_writes = self.late_writes(temp);
        let block_start = OrderInt::default();
        let cycle = block.definer(temp).map_or(&block_start, |writer| &self.variables.operations[writer].cycle);
        let length = &self.variables.length;
        for (write, is_chosen) in late_writes {
            if write.is_exposed {
                let conditions: Vec<Lit> = exits.iter().map(|&(_, is_picked)| !is_picked).chain([is_chosen]).collect();
                let stays_in_block = self.formula.all(&conditions);
                self.formula.precede(stays_in_block, cycle, write.latency, length);
            }
            for &(tolerance, is_picked) in &exits {
                let tolerated = if write.is_exposed { tolerance.exposed } else { tolerance.interlocked };
                let leaves_block = self.formula.all(&[is_chosen, is_picked]);
                self.formula.precede(leaves_block, cycle, write.latency - tolerated as i32, length);
            }
        }
    }

    /// The ways in which a temporary's write could land after the block's end, each with its condition.
    fn late_writes(&mut self, temp: TempId) -> Vec<(WriteTiming, Lit)> {
        match self.part.block.temps[temp].source {
            TempSource::Written { writer, def } => {
                let mut cases = self.cases(writer, |instruction| {
                    let port = instruction.writes[def];
                    WriteTiming { latency: port.delay.into(), is_exposed: port.is_exposed }
                });
                cases.retain(|(write, _)| write.latency > 1);
                cases
            }
            TempSource::Entry(_) => match self.entry_timing(temp).landed {
                0 => Vec::new(),
                latency => vec![(WriteTiming { latency, is_exposed: true }, TRUE)],
            },
        }
    }
}
