//! Selects the forms that start and end hardware loops.
//!
//! The optimiser has chosen the loops, and the catalog has recognised the forms, so no cover is needed. A loop's start
//! address and its counter are ordinary values, each in a bank of one register:
//!
//! ```text
//! v1, v2 = loop_start 100           v1, v2 = repeat LABEL, 100
//! v4 = loop_end v1, v3              v4 = again v3, v1
//! ```
//!
//! The instructions have the start first and the counter second. A form may have them in either order.

use super::plan::{ArgumentNeeds, FunctionPlanner, InstPlan};
use mdl_core::plan::{BankId, Catalog, HardwareLoop};
use mdl_core::{Form, OperandKind, Width};
use mdl_ir::{Inst, Kind, Operand};

/// The positions of a loop's start and its counter, among the results of a start and the arguments of an end.
const START: usize = 0;
const COUNTER: usize = 1;

impl<'a> FunctionPlanner<'a> {
    fn hardware_loop(&self, level: u8) -> Option<&'a HardwareLoop> {
        self.catalog().loops.get(usize::from(level))
    }

    /// The banks of a loop's start and its counter.
    fn loop_banks(&self, level: u8) -> Option<[BankId; 2]> {
        let [start, counter] = self.hardware_loop(level)?.files.map(|file| self.catalog().bank(file, Width::W32));
        Some([start?, counter?])
    }

    /// Whether an operand of one of a loop's forms holds its [`START`] or its [`COUNTER`].
    fn held_by(&self, form: &Form, operand: u8, hardware: &HardwareLoop) -> usize {
        let file = form.class_of(operand).map(|class| self.selector.machine.classes[class].file);
        if file == Some(hardware.files[COUNTER]) { COUNTER } else { START }
    }

    /// Puts the parameter that carries each hardware loop's counter, and its next value, in the counter's bank.
    pub(super) fn define_loop_counters(&mut self) {
        for block in &self.source.blocks {
            let end = block.terminator();
            let Kind::LoopEnd(level) = end.kind else { continue };
            let Some(banks) = self.loop_banks(level) else { continue };
            if let Some(counter) = end.args[COUNTER].value() {
                self.give(counter, banks[COUNTER]);
            }
            for &next_counter in &end.results {
                self.give(next_counter, banks[COUNTER]);
            }
        }
    }

    /// Takes the smallest form that can hold the count, with an immediate where that fits.
    pub(super) fn plan_loop_start(&mut self, level: u8, inst: &Inst) -> Option<InstPlan> {
        let forms = &self.selector.machine.forms;
        let hardware = self.hardware_loop(level)?;
        let banks = self.loop_banks(level)?;
        let count = inst.args[0];
        let takes_count = |form: &Form, operand: u8| match form.operands[operand as usize].kind {
            OperandKind::Immediate(range) => count.constant().is_some_and(|trips| range.contains(trips as u32)),
            _ => true,
        };
        let candidates = hardware.starts.iter().copied().filter(|&(id, operand)| takes_count(&forms[id], operand));
        let (id, count_operand) = candidates.min_by_key(|&(id, operand)| {
            let needs_register = forms[id].class_of(operand).is_some();
            (forms[id].bytes, needs_register)
        })?;
        let form = &forms[id];

        for (&result, bank) in inst.results.iter().zip(banks) {
            self.give(result, bank);
        }
        let mut start = Inst::new(Kind::Form(id), &[], &[], inst.location);
        let mut needs = ArgumentNeeds::new();
        for &input in &form.inputs {
            // The other input is the label, for which an instruction has a placeholder.
            start.args.push(if input == count_operand { count } else { Operand::Const(0) });
            let is_register = form.class_of(input).is_some();
            needs.push(if is_register { Some(self.need(count, Catalog::INTEGERS)) } else { None });
        }
        for &output in &form.outputs {
            start.results.push(inst.results[self.held_by(form, output, hardware)]);
        }
        Some(InstPlan::Replace(Box::new(start), needs))
    }

    pub(super) fn plan_loop_end(&mut self, level: u8, inst: &Inst) -> Option<InstPlan> {
        let hardware = self.hardware_loop(level)?;
        let form = &self.selector.machine.forms[hardware.end];
        let mut end = Inst::new(Kind::Form(hardware.end), &[], &inst.results, inst.location);
        for &input in &form.inputs {
            end.args.push(inst.args[self.held_by(form, input, hardware)]);
        }
        // Both arguments are given values in their own banks already.
        Some(InstPlan::Replace(Box::new(end), ArgumentNeeds::new()))
    }
}
