//! Finds the instructions whose operands cannot all have registers of their own.
//!
//! The smallest piece of a web holds its register for a whole instruction. So on a machine with one accumulator,
//! `acc = neg acc` could not be allocated if its input is still needed afterwards: the input and the result would both
//! hold `acc`. Such an instruction is *crowded*. It reads operand copies, whose live ranges end with the read, so that
//! a result can take their registers.

use super::webs::PlaceDemand;
use crate::forms::value_inputs;
use index_vec::{IndexSlice, IndexVec, index_vec};
use mdl_code::machine::outnumber_registers;
use mdl_core::plan::BankId;
use mdl_core::{ClassId, Form, RegisterSet};
use mdl_ir::{Inst, Value};
use mdl_select::Selector;
use smallvec::SmallVec;

/// How many registers of a class a value of this bank can have.
#[derive(Clone, Copy)]
struct ClassSize {
    bank: BankId,
    registers: usize,
}

pub(super) struct Crowding<'a> {
    selector: Selector<'a>,
    /// Every instruction counts as crowded.
    isolates_operands: bool,
    /// The last answer for each class. A class nearly always meets the same bank.
    sizes: IndexVec<ClassId, Option<ClassSize>>,
}

impl<'a> Crowding<'a> {
    pub fn new(isolates_operands: bool, selector: Selector<'a>) -> Self {
        Crowding { selector, isolates_operands, sizes: index_vec![None; selector.machine.classes.len()] }
    }

    pub fn is_crowded(&mut self, inst: &Inst, form: &Form, banks: &IndexSlice<Value, [BankId]>) -> bool {
        if self.isolates_operands {
            return true;
        }
        // A tied input shares its result's register.
        let untied_inputs = value_inputs(inst, form).filter(|(_, operand)| !form.outputs.contains(operand));
        let results = inst.results.iter().copied().zip(form.outputs.iter().copied());
        let mut demands: SmallVec<[(PlaceDemand, BankId); 8]> = SmallVec::new();
        for (value, operand) in untied_inputs.chain(results) {
            demands.push((PlaceDemand::of_operand(form, operand), banks[value]));
        }
        if demands.iter().all(|&(demand, bank)| self.count_allowed(demand, bank) >= demands.len()) {
            return false;
        }
        let choices: SmallVec<[RegisterSet; 4]> =
            demands.iter().map(|&(demand, bank)| demand.allowed(bank, self.selector)).collect();
        outnumber_registers(&choices)
    }

    fn count_allowed(&mut self, demand: PlaceDemand, bank: BankId) -> usize {
        let PlaceDemand::Class(class) = demand else { return demand.allowed(bank, self.selector).len() };
        if let Some(known) = self.sizes[class]
            && known.bank == bank
        {
            return known.registers;
        }
        let registers = demand.allowed(bank, self.selector).len();
        self.sizes[class] = Some(ClassSize { bank, registers });
        registers
    }
}
