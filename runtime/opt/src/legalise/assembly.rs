//! Inline assembly. Each operation of a template becomes the instruction that a call of it by name would.
//!
//! The operands `%0`, `%1` and so on, and the registers that the template names, are variables. Each write gives a new
//! value, so allocation chooses all the registers, and no clobber needs saving. With `x` as the argument for `%1`:
//!
//! ```text
//! shl r9, %1, 2       t = intrinsic shl x, 2
//! add %0, r9, %1      y = intrinsic add t, x
//! ```
//!
//! The operations of one bundle all read before any of them writes. Otherwise each sees the results of those before it,
//! whatever their latency. A named register holds nothing before or after the statement, unless it is a control register,
//! a constant or the stack pointer.

use super::intrinsics::{is_callable, is_kept, is_low_half};
use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use mdl_core::plan::BankId;
use mdl_core::{Form, Op, Register, Width};
use mdl_ir::{Access, Assembly, Error, Function, Inst, Kind, Operand, Type, Value, narrate};
use mdl_object::template::{TemplateOperand, TemplateOperation, TemplateReader, TemplateReading};
use rustc_hash::FxHashMap;

/// After an error, the statements that were refused are still there.
pub fn expand(function: &mut Function, target: &Target) -> Result<bool, Error> {
    if !function.insts().any(|inst| matches!(inst.kind, Kind::Assembly(_))) {
        return Ok(false);
    }
    let reader = TemplateReader::new(target.machine);
    let mut refusal = None;
    rewrite(function, |builder, inst| {
        let Kind::Assembly(assembly) = &inst.kind else { return false };
        let start = builder.insts.len();
        let Err(cause) = expand_statement(builder, inst, assembly, &reader, target) else { return true };
        builder.insts.truncate(start);
        refusal.get_or_insert(target.module.error(inst.location, format!("inline assembly: {cause}")));
        false
    });
    refusal.map_or(Ok(true), Err)
}

fn expand_statement(
    builder: &mut IrBuilder,
    inst: &Inst,
    assembly: &Assembly,
    reader: &TemplateReader,
    target: &Target,
) -> Result<(), String> {
    let bundles = reader.read(&assembly.template)?;
    narrate!(Legalise, "the assembly at line {} has {} bundles", inst.location.line, bundles.len());
    if bundles.is_empty() && inst.access.is_some() {
        builder.push(Kind::Barrier, &[], &[]);
    }
    let mut statement = Statement {
        builder,
        target,
        assembly,
        is_volatile: inst.access.is_some(),
        operands: inst.args.to_vec(),
        registers: FxHashMap::default(),
        needing_a_reader: Vec::new(),
    };
    bundles.iter().try_for_each(|bundle| statement.add_bundle(bundle))?;
    if let Some((text, _)) = statement.needing_a_reader.first() {
        return Err(format!(
            "`{text}` only writes a register that the statement never reads, and none keeps its value after it; \
             use an output operand"
        ));
    }
    for (&result, &value) in inst.results.iter().zip(&statement.operands) {
        statement.builder.define(result, value);
    }
    Ok(())
}

/// One statement on its way to being instructions.
struct Statement<'s, 'f> {
    builder: &'s mut IrBuilder<'f>,
    target: &'s Target<'s>,
    assembly: &'s Assembly,
    is_volatile: bool,
    /// What each operand and each named register holds now.
    operands: Vec<Operand>,
    registers: FxHashMap<Register, Value>,
    /// The text and the results of each operation that writes only named registers, until one of those is read.
    needing_a_reader: Vec<(&'s str, Vec<Value>)>,
}

impl<'s> Statement<'s, '_> {
    fn add_bundle(&mut self, bundle: &'s [TemplateOperation]) -> Result<(), String> {
        if bundle.is_empty() {
            self.builder.push(Kind::Barrier, &[], &[]);
        }
        let mut writes: Vec<(TemplateOperand, Operand)> = Vec::new();
        let mut has_stored = false;
        for operation in bundle {
            let in_operation = |cause: String| format!("`{}` {cause}", operation.text);
            let reading = self.choose(operation).map_err(in_operation)?;
            let form = &self.target.machine.forms[reading.form];
            // It would have to see memory as it was before the bundle.
            if has_stored && (form.loads() || form.is_barrier()) {
                return Err(in_operation("follows a store in its bundle; put it first, or in the next".to_owned()));
            }
            has_stored |= form.acts_as_store();
            for write in self.add_operation(&operation.text, reading).map_err(in_operation)? {
                // Two guarded writes would each have to keep the other's value.
                if writes.iter().any(|(place, _)| *place == write.0) {
                    return Err(in_operation("writes what another operation of its bundle does".to_owned()));
                }
                writes.push(write);
            }
        }
        for (place, value) in writes {
            match (place, value) {
                (TemplateOperand::Numbered(number), _) => self.operands[number] = value,
                (TemplateOperand::Register(register), Operand::Value(value)) => {
                    self.registers.insert(register, value);
                }
                _ => unreachable!("a result is a value, and goes to an operand or a register"),
            }
        }
        Ok(())
    }

    /// Of the forms that the text can mean, the first that moves the fewest operands between register files.
    fn choose(&self, operation: &'s TemplateOperation) -> Result<&'s TemplateReading, String> {
        let rated: Vec<_> = operation.readings.iter().map(|reading| (self.moves_for(reading), reading)).collect();
        let possible = rated.iter().filter_map(|(moves, reading)| Some((*moves.as_ref().ok()?, *reading)));
        match possible.min_by_key(|&(moves, _)| moves) {
            Some((_, reading)) => Ok(reading),
            None => Err(rated.into_iter().find_map(|(moves, _)| moves.err()).expect("an operation has a reading")),
        }
    }

    /// How many operands lie outside their type's own registers in this form, or why it will not do.
    fn moves_for(&self, reading: &TemplateReading) -> Result<usize, String> {
        let form = &self.target.machine.forms[reading.form];
        if form.jump().is_some() {
            return Err("jumps, which is not supported".to_owned());
        }
        if !is_callable(form) {
            return Err("depends on its place in the code, which is the scheduler's to choose".to_owned());
        }
        let mut moves = 0;
        for (operand, written) in (0..).zip(&reading.operands) {
            let is_register = form.class_of(operand).is_some();
            if is_register && !form.is_control(operand) && self.bank_of(form, operand).is_none() {
                return Err("uses registers in which the compiler cannot keep values".to_owned());
            }
            let number = match *written {
                TemplateOperand::Numbered(number) => number,
                TemplateOperand::Symbolic => return Err("names a symbol or a label; pass it as an operand".to_owned()),
                TemplateOperand::Register(_) | TemplateOperand::Word(_) => continue,
            };
            let Some(&ty) = self.assembly.operands.get(number) else {
                return Err(format!("names `%{number}`, which is no operand"));
            };
            if form.is_control(operand) {
                return Err(format!("has `%{number}` where it needs the name of a control register"));
            }
            let is_in_pair = form.pairs.as_flattened().contains(&operand);
            let width = if is_in_pair { Width::W64 } else { self.width_of(form, operand) };
            if width != ty.width() {
                return Err(format!("needs {} bits in `%{number}`, which has {}", width.bits(), ty.width().bits()));
            }
            if form.outputs.contains(&operand) && number >= self.assembly.outputs {
                return Err(format!("writes `%{number}`, which is an input"));
            }
            moves += usize::from(!is_in_pair && self.bank_of(form, operand) != self.target.abilities.home(ty));
        }
        Ok(moves)
    }

    fn bank_of(&self, form: &Form, operand: u8) -> Option<BankId> {
        let abilities = self.target.abilities;
        abilities.catalog.bank_of[form.class_of(operand)?].filter(|&bank| abilities.is_usable(bank))
    }

    fn width_of(&self, form: &Form, operand: u8) -> Width {
        form.class_of(operand).map_or(Width::W32, |class| self.target.machine.classes[class].width)
    }

    /// Writes the instruction, and returns what it gives to each operand and register.
    fn add_operation(
        &mut self,
        text: &'s str,
        reading: &TemplateReading,
    ) -> Result<Vec<(TemplateOperand, Operand)>, String> {
        let machine = self.target.machine;
        let form = &machine.forms[reading.form];
        let written = |operand: u8| reading.operands[usize::from(operand)];
        let args = form.arguments().map(|operand| self.read(form, operand, written(operand)));
        let args: Vec<Operand> = args.collect::<Result<_, _>>()?;
        let widths: Vec<Width> = form.results().map(|operand| self.width_of(form, operand)).collect();
        let results: Vec<Value> =
            widths.into_iter().map(|width| self.builder.value(Type::new(width, width == Width::W64))).collect();
        self.builder.push(Kind::Intrinsic(reading.form), &args, &results);
        if self.is_volatile || is_kept(machine, form) {
            self.builder.describe_access(Access { align: 1, volatile: true, ..Access::default() });
        }

        let mut writes = Vec::new();
        for (position, operand) in form.results().enumerate() {
            let result = results[position].into();
            match written(operand) {
                TemplateOperand::Register(register) if register == machine.abi.stack_pointer => {
                    return Err("writes the stack pointer, which is not supported".to_owned());
                }
                TemplateOperand::Register(register) if machine.registers[register].constant.is_some() => {}
                place @ TemplateOperand::Numbered(_) if is_low_half(form, operand) => {
                    writes.push((place, self.builder.apply(Op::Pair.w64(), &[result, results[position + 1].into()])));
                }
                TemplateOperand::Numbered(_) if form.pairs.as_flattened().contains(&operand) => {}
                place => writes.push((place, result)),
            }
        }
        let has_only_registers = writes.iter().all(|(place, _)| matches!(place, TemplateOperand::Register(_)));
        if !writes.is_empty() && has_only_registers && !form.loads() && !form.acts_as_store() {
            self.needing_a_reader.push((text, results));
        }
        Ok(writes)
    }

    /// The argument for one operand of a form.
    fn read(&mut self, form: &Form, operand: u8, written: TemplateOperand) -> Result<Operand, String> {
        let machine = self.target.machine;
        let value = match written {
            TemplateOperand::Word(word) => return Ok(Operand::Const(word.into())),
            TemplateOperand::Register(register) if form.is_control(operand) => {
                return Ok(Operand::Const(machine.registers[register].number.into()));
            }
            TemplateOperand::Register(register) => return self.read_register(register, form, operand),
            TemplateOperand::Numbered(number) => self.operands[number],
            TemplateOperand::Symbolic => unreachable!("a reading with a symbol is never chosen"),
        };
        if form.pairs.as_flattened().contains(&operand) {
            let half = if is_low_half(form, operand) { Op::Low } else { Op::High };
            return Ok(self.builder.apply(half.w64(), &[value]));
        }
        let is_flag = self.bank_of(form, operand).is_some_and(|bank| self.target.abilities.catalog.banks[bank].is_flag);
        Ok(if is_flag { self.builder.with_word(Op::Ne, value, 0) } else { value })
    }

    fn read_register(&mut self, register: Register, form: &Form, operand: u8) -> Result<Operand, String> {
        let machine = self.target.machine;
        let info = &machine.registers[register];
        if let Some(bits) = info.constant {
            return Ok(Operand::Const(machine.read_operand(form, operand, bits)));
        }
        if register == machine.abi.stack_pointer {
            return Ok(self.builder.make(Kind::StackSave, &[], Type::I32));
        }
        let Some(&value) = self.registers.get(&register) else {
            return Err(format!("reads `{}`, which the statement has not written; use an input operand", info.name));
        };
        if self.builder.types()[value].width() != self.width_of(form, operand) {
            return Err(format!("reads `{}` at another width than it was written", info.name));
        }
        self.needing_a_reader.retain(|(_, results)| !results.contains(&value));
        Ok(value.into())
    }
}
