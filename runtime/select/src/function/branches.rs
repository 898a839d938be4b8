//! Selects conditional branches, and the forms that start and end hardware loops.

use super::{Aim, Need, Selection, Step};
use crate::{Node, SetId};
use index_vec::IndexVec;
use mdl_core::plan::{BankId, Catalog, Pattern, Root, Source};
use mdl_core::{Description, FileId, Op, OperandKind, Width};
use mdl_ir::bits::Bits;
use mdl_ir::{Block, BlockData, Function, Inst, Kind, Operand};
use smallvec::SmallVec;

/// What a jump in place of a fall-through is taken to cost.
const EXTRA_JUMP: u32 = 12;

pub(super) fn estimate_offsets(function: &Function, machine: &Description) -> IndexVec<Block, u32> {
    let mut end = 0;
    let starts = function.blocks.iter().map(|block| {
        let start = end;
        end += block.insts.len() as u32 * u32::from(machine.assembly.nop_bytes) * 3 / 2;
        start
    });
    let mut offsets: IndexVec<Block, u32> = starts.collect();
    offsets.push(end);
    offsets
}

/// Whether the compared value is made after the block's last store, so that it is likely to be its last work.
fn ends_with_tested_value(block: &BlockData) -> bool {
    let tested = block.terminator().args[0].value();
    let Some(test) = block.insts.iter().rev().find(|inst| inst.results.first().copied() == tested) else {
        return false;
    };
    let mut tail = block
        .insts
        .iter()
        .rev()
        .skip(1)
        .take_while(|inst| !inst.results.is_empty() && !matches!(inst.kind, Kind::Call(_)));
    tail.any(|inst| test.args.contains(&inst.results[0].into()))
}

impl Selection<'_> {
    pub(super) fn branch(&mut self, block: Block, inst: &Inst) -> Option<Step> {
        let tested = self.set(inst.args[0], Width::W32);
        self.branch_on(block, tested).or_else(|| {
            // A test of a constant folds away, and with it the comparison that the machine's branches have.
            let opaque = self.cover.disguise(tested, Bits::unknown(Width::W32));
            self.branch_on(block, opaque)
        })
    }

    /// Tests whichever way is cheaper, counting the jump that a missed fall-through needs.
    fn branch_on(&mut self, block: Block, tested: SetId) -> Option<Step> {
        let data = &self.source.blocks[block];
        let probabilities = self.flow.probabilities(self.source, block);
        let falls_to = data.edges.iter().position(|edge| edge.to == block + 1);
        let second = falls_to.unwrap_or(usize::from(probabilities[1] <= probabilities[0]));
        let is_fresh = ends_with_tested_value(data);
        let (machine, catalog) = (self.selector.machine, &self.selector.abilities.catalog);
        // A comparison of its own can move up, and costs no cycle if its flag is forwarded.
        let prefers_flags = self.cover.aim == Aim::Speed && self.selector.abilities.forwards_flags();
        let mut option = |is_preferred: bool, as_flag: bool| {
            let swaps_edges = is_preferred == (second == 0);
            let truth = if as_flag { self.condition(tested, false) } else { tested };
            let node = Node::new(Op::BranchIf.w32(), &[self.condition(truth, swaps_edges)]);
            let target = data.edges[usize::from(swaps_edges)].to;
            let displacement = self.offsets[target].wrapping_sub(self.offsets[block + 1]);
            // A form that can take an integer from its own bundle pays for that in reach and in bundle rules.
            let is_apt = |pattern: &Pattern| {
                let reaches =
                    |kind: OperandKind| !matches!(kind, OperandKind::Label(range) if !range.contains(displacement));
                let compares = pattern.sources.contains(&Source::Value(Catalog::INTEGERS));
                let is_wanted = if catalog.forwarding(pattern.form).is_empty() {
                    !compares || !prefers_flags
                } else {
                    !compares || is_fresh
                };
                pattern.root == Root::Effect
                    && is_wanted
                    && machine.forms[pattern.form].operands.iter().all(|operand| reaches(operand.kind))
            };
            let apt = self.cover.best_where(node, &[tested], is_apt);
            let (cost, found) = apt.or_else(|| self.cover.best_at(node, &[tested], Root::Effect))?;
            Some((cost + if is_preferred { 0 } else { EXTRA_JUMP }, found, swaps_edges))
        };
        let mut best = |as_flag| [true, false].into_iter().filter_map(|way| option(way, as_flag)).min_by_key(|it| it.0);
        // A machine that jumps only on a false flag has no branch for a word until that is compared.
        let (_, found, swaps_edges) = best(false).or_else(|| best(true))?;
        self.needed.extend(self.cover.needs(&found));
        Some(Step::Branch { found, swaps_edges })
    }

    fn loop_banks(&self, level: u8) -> Option<[BankId; 2]> {
        let catalog = &self.selector.abilities.catalog;
        let [start, counter] = catalog.loops.get(usize::from(level))?.files.map(|file| catalog.bank(file, Width::W32));
        Some([start?, counter?])
    }

    /// Puts the parameter that carries each hardware loop's counter, and its next value, in the counter's bank.
    pub(super) fn define_counters(&mut self) {
        for end in self.source.blocks.iter().map(BlockData::terminator) {
            if let Kind::LoopEnd(level) = end.kind
                && let Some([_, bank]) = self.loop_banks(level)
            {
                end.args[1]
                    .value()
                    .into_iter()
                    .chain(end.results.iter().copied())
                    .for_each(|value| self.give(value, bank));
            }
        }
    }

    /// Which of a loop's start and counter an operand of one of its forms holds.
    fn part(&self, form: &mdl_core::Form, operand: u8, files: [FileId; 2]) -> usize {
        usize::from(form.class_of(operand).is_some_and(|class| self.selector.machine.classes[class].file == files[1]))
    }

    pub(super) fn loop_start(&mut self, level: u8, inst: &Inst) -> Option<Step> {
        let (machine, banks) = (self.selector.machine, self.loop_banks(level)?);
        let hardware = &self.selector.abilities.catalog.loops[usize::from(level)];
        let suits = |&&(id, count): &&(mdl_core::FormId, u8)| match machine.forms[id].operands[count as usize].kind {
            OperandKind::Immediate(range) => inst.args[0].constant().is_some_and(|trips| range.contains(trips as u32)),
            _ => true,
        };
        let rank = |&&(id, count): &&(mdl_core::FormId, u8)| {
            (machine.forms[id].bytes, machine.forms[id].class_of(count).is_some())
        };
        let &(id, count) = hardware.starts.iter().filter(suits).min_by_key(rank)?;
        let form = &machine.forms[id];
        inst.results.iter().zip(banks).for_each(|(&result, bank)| self.give(result, bank));
        let args: SmallVec<[Operand; 2]> =
            form.inputs.iter().map(|&input| if input == count { inst.args[0] } else { Operand::Const(0) }).collect();
        let results: SmallVec<[_; 2]> =
            form.outputs.iter().map(|&output| inst.results[self.part(form, output, hardware.files)]).collect();
        let need = |&input: &u8| form.class_of(input).map(|_| self.need(inst.args[0], Catalog::INTEGERS));
        let needs: SmallVec<[Need; 2]> = form.inputs.iter().map(need).collect();
        Some(Step::Keep(Some(Box::new(Inst::new(Kind::Form(id), &args, &results, inst.location))), needs))
    }

    pub(super) fn loop_end(&mut self, level: u8, inst: &Inst) -> Option<Step> {
        let hardware = self.selector.abilities.catalog.loops.get(usize::from(level))?;
        let form = &self.selector.machine.forms[hardware.end];
        let args: SmallVec<[Operand; 2]> =
            form.inputs.iter().map(|&input| inst.args[self.part(form, input, hardware.files)]).collect();
        Some(Step::Keep(
            Some(Box::new(Inst::new(Kind::Form(hardware.end), &args, &inst.results, inst.location))),
            SmallVec::new(),
        ))
    }
}
