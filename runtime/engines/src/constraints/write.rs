//! Turns the solution for a block into bundles, and makes it the guide of later searches.

use super::gaps::named_hot_spot;
use super::lift::RANKS_OF_STEP;
use super::model::BlockSolution;
use super::problem::{Block, OpId, Placed, Port, Presence, Source, TempId};
use crate::bundle::drop_waits;
use crate::context::Context;
use mdl_core::Register;
use mdl_ir::schedule::{Bundle, Field, Operation, bundle_bytes};
use std::ops::Range;

struct Writer<'a> {
    block: &'a Block,
    solution: &'a BlockSolution,
    slots: &'a [u32],
    context: Context<'a>,
    /// The active operations of each cycle, in their order.
    cycles: Vec<Vec<OpId>>,
}

/// `None` if a hardware loop's set-up may be too far from its loop.
pub(super) fn adopt(block: &Block, solution: &BlockSolution, slots: &[u32], context: Context) -> Option<Block> {
    let mut writer = Writer { block, solution, slots, context, cycles: vec![Vec::new(); solution.length as usize] };
    let mut active: Vec<_> =
        solution.ops.iter_enumerated().filter_map(|(id, op)| Some((id, op.as_ref()?.cycle))).collect();
    active.sort_by_key(|&(id, _)| writer.position(id));
    active.into_iter().for_each(|(id, cycle)| writer.cycles[cycle as usize].push(id));
    let ranks = writer.cycles.iter().flatten().map(|&id| block.ops[id].rank);
    let pieces_after = ranks.map(|rank| (rank.next_multiple_of(RANKS_OF_STEP) - rank).saturating_sub(1)).collect();
    let best = Placed { bundles: writer.bundles()?, length: solution.length, is_own: true, pieces_after };
    let mut adopted = Block { best, ..block.clone() };
    for (op, issue) in adopted.ops.iter_mut().zip(&solution.ops) {
        op.guide = issue.as_ref().map(|issue| issue.cycle);
        let picks = op.uses.iter_mut().zip(issue.iter().flat_map(|issue| &issue.picks));
        picks.for_each(|(used, pick)| used.guide = pick.unwrap_or(used.guide));
        if !op.is_copy {
            op.presence = if issue.is_some() { Presence::Required } else { Presence::Absent };
        }
    }
    adopted.precedences.retain(|order| solution.ops[order.from].is_some() && solution.ops[order.to].is_some());
    adopted.temps.iter_mut().zip(&solution.places).for_each(|(temp, place)| temp.guide = place.unwrap_or(temp.guide));
    adopted
        .exits
        .iter_mut()
        .zip(&solution.exits)
        .for_each(|(exit, pick)| exit.used.guide = pick.unwrap_or(exit.used.guide));
    Some(adopted)
}

impl Writer<'_> {
    /// In a bundle, what forwards comes before its reader, and a reload before a spill to its slot.
    fn position(&self, id: OpId) -> (u32, usize) {
        let (op, Some(issue)) = (&self.block.ops[id], &self.solution.ops[id]) else { return (0, 0) };
        if !op.is_copy {
            return (op.rank, 0);
        }
        let is_reload = self.context.selector.machine.forms[op.instructions[issue.instruction].form()].loads();
        let source = issue.picks[0].filter(|_| !is_reload).map(|temp| self.block.definer(temp));
        source.map_or((0, 0), |definer| (definer.map_or(0, |definer| self.position(definer).0), 1 + id.index()))
    }

    fn field(&self, temp: TempId) -> Option<Field> {
        let place: Register = self.solution.places[temp]?;
        let slot = place.index().checked_sub(self.context.selector.machine.registers.len());
        Some(slot.map_or(Field::Register(place), |slot| Field::Word(self.slots[slot])))
    }

    /// The hot-spot that an operand reads, and the cycle of its producer.
    fn hot_read(&self, reader: OpId, temp: TempId, port: Port) -> Option<(Field, u32)> {
        let Source::Op(writer, def) = self.block.temps[temp].source else { return None };
        let chosen = |id: OpId| {
            self.solution.ops[id]
                .as_ref()
                .map(|issue| (&self.block.ops[id].instructions[issue.instruction], issue.cycle))
        };
        let ((from, made), (to, read)) = (chosen(writer)?, chosen(reader)?);
        let (spot, _) = named_hot_spot((from, from.writes[def]), (to, port), self.context)
            .filter(|hot| made + u32::from(hot.1) == read)?;
        let machine = self.context.selector.machine;
        let ahead =
            self.cycles[made as usize].iter().take_while(|&&other| other != writer).filter_map(|&other| chosen(other));
        let instance =
            ahead.filter(|(other, _)| machine.forms[other.form()].issues_on(machine.hot_spots[spot].unit)).count();
        Some((Field::HotSpot(spot, instance as u8), made))
    }

    /// Adds to `latches` the cycles for which each hot-spot that it reads is under way.
    fn operation(&self, id: OpId, latches: &mut Vec<Range<u32>>) -> Option<Operation> {
        let (op, issue) = (&self.block.ops[id], self.solution.ops[id].as_ref()?);
        let instruction = &op.instructions[issue.instruction];
        let mut operation = instruction.operation.clone();

        for (port, temp) in instruction.reads.iter().zip(&issue.picks).filter_map(|(port, temp)| port.zip(*temp)) {
            let hot = self.hot_read(id, temp, port);
            latches.extend(hot.map(|(_, made)| made..issue.cycle));
            let field = hot.map(|hot| hot.0).or(self.field(temp))?;
            let named = (0..)
                .zip(&mut operation.fields)
                .filter(|(operand, _)| *operand == port.operand || port.repeats >> operand & 1 != 0);
            named.for_each(|(_, own)| *own = field);
        }
        for (port, &temp) in instruction.writes.iter().zip(&op.defs) {
            operation.fields[port.operand as usize] = self.field(temp)?;
        }
        Some(operation)
    }

    fn bundles(&self) -> Option<Vec<Bundle>> {
        let (machine, timing) = (self.context.selector.machine, self.context.model.timing);
        let mut latches = Vec::new();
        let bundles = self.cycles.iter().map(|ops| ops.iter().map(|&id| self.operation(id, &mut latches)).collect());
        let mut bundles: Vec<Bundle> = bundles.collect::<Option<_>>()?;
        let arriving = self.block.entries().map(|(_, entry)| 0..entry.exposed);
        drop_waits(&mut bundles, arriving.chain(latches), timing);
        let mut ahead = 0;
        let reaches = bundles.iter().rev().all(|bundle| {
            ahead += bundle_bytes(bundle, machine);
            bundle
                .iter()
                .filter_map(|operation| timing.forms[operation.form].label_reach)
                .all(|reach| ahead <= reach / 4 * 3)
        });
        reaches.then_some(bundles)
    }
}
