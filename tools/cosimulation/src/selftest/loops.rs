//! The cases for hardware loops, whose registers only their own operations can reach.

use super::WhyUntested;
use super::code::operation;
use super::harness::Harness;
use super::suite::Suite;
use crate::tuning::SLACK;
use mdl_core::plan::Catalog;
use mdl_core::{FormId, OperandKind};
use mdl_ir::schedule::{Field, Label, Operation};
use mdl_select::Request;

/// A count of 0 runs once too.
const COUNTS: [u32; 4] = [0, 1, 2, 5];

/// Counts the iterations of loops that `form` starts or ends. `None` if it does neither.
pub(super) fn check(suite: &mut Suite, form: FormId, title: &str) -> Option<Result<(), WhyUntested>> {
    let (start, end) = suite.repertoire.selector.abilities.catalog.loops.iter().find_map(|hardware| {
        let start = hardware.starts.iter().find(|(start, _)| *start == form || hardware.end == form)?;
        Some((*start, hardware.end))
    })?;
    let (start_form, count_operand) = start;
    let kind = suite.machine.forms[start_form].operands[usize::from(count_operand)].kind;
    let fits = |count: &u32| match kind {
        OperandKind::Immediate(range) => range.contains(*count),
        _ => true,
    };
    let mut counts = COUNTS.into_iter().filter(fits);
    Some(counts.try_for_each(|count| suite.try_code(title, |harness| harness.count_iterations(start, end, count))))
}

impl Harness<'_, '_> {
    fn count_iterations(&mut self, (start, operand): (FormId, u8), end: FormId, count: u32) -> Result<(), WhyUntested> {
        let first = self.code.label();
        let starting = self.with_first_registers(start, first, count)?;
        if let Field::Register(register) = starting.fields[usize::from(operand)] {
            self.busy.insert(register);
            self.set_word(register, count)?;
        }
        let total = self.borrow()?;
        let sum = self.borrow()?;
        self.set_word(total, 0)?;
        self.push(starting);
        self.code.place(first);
        self.code.idle(SLACK);
        self.request(Request::Offset { base: total, offset: 1 }, None, Some(sum))?;
        self.copy([Catalog::INTEGERS; 2], sum, total)?;
        self.push(self.with_first_registers(end, first, count)?);
        let iterations = count.max(1);
        self.expect(total, iterations, &format!("a count of {count} gives {iterations} as the number of iterations"))
    }

    /// An operation with `label` for its label, `word` for its immediate, and the first register of each class.
    fn with_first_registers(&self, form: FormId, label: Label, word: u32) -> Result<Operation, WhyUntested> {
        let fields = self.machine.forms[form].operands.iter().map(|operand| match operand.kind {
            OperandKind::Label(_) => Ok(Field::Label(label)),
            OperandKind::Immediate(_) => Ok(Field::Word(word)),
            OperandKind::Register(class) => {
                let free = self.machine.classes[class].registers & self.catalog.banks[self.bank(class)?].allocatable;
                free.first().map(Field::Register).ok_or_else(|| "its count has no ordinary register".into())
            }
        });
        Ok(operation(form, fields.collect::<Result<Vec<_>, WhyUntested>>()?))
    }
}
