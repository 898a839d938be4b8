//! Inline assembly: its constraints, and all of a statement whose template is empty.
//!
//! The front end knows no machine. It writes the constants into the template and leaves the rest to the pass `assembly`,
//! as in `assembly "add %0, %1, 4"(0, x)`. A clobbered register needs nothing, since that pass renames them all.
//!
//! An empty template only hides its operands from the optimiser. A volatile store and load of a local do the same.

use super::builder::{Parts, ZERO};
use super::function::Lowering;
use crate::fault::{Fault, Result, malformed, refuse};
use crate::llvm::syntax::{Call, InlineAssembly, Passing, Typed};
use crate::llvm::types::TypeId;
use mdl_ir::{Access, Assembly, Kind, Object, Operand, Type, Value};

/// One operand of a statement. They are numbered with the outputs first.
struct AssemblyOperand<'c> {
    /// Without its modifiers, such as `r`, `imr` or `{x10}`.
    constraint: &'c str,
    role: Role<'c>,
}

enum Role<'c> {
    /// It is a part of the statement's result or, with an address, is stored there. `tied` is its value on entry.
    Output {
        ty: TypeId,
        address: Option<&'c Typed>,
        tied: Option<&'c Typed>,
    },
    Input(&'c Typed),
    /// An input that shares the register of this output.
    Tied(usize),
    Immediate(&'c Typed),
    Memory,
}

/// Whether each of the constraint's alternatives is one of these letters.
fn is_only(constraint: &str, letters: &str) -> bool {
    constraint.chars().all(|letter| letter == '|' || letters.contains(letter))
}

const MEMORY_LETTERS: &str = "moVAR<>";
const IMMEDIATE_LETTERS: &str = "insEFIJKLMNOP";

impl Lowering<'_, '_> {
    pub fn assembly(&mut self, assembly: &InlineAssembly, call: &Call, result: TypeId) -> Result<Parts> {
        let operands = self.assembly_operands(assembly, call, result)?;
        let has_memory = operands.iter().any(|operand| matches!(operand.role, Role::Memory));
        let touches_memory = has_memory || assembly.constraints.split(',').any(|clobber| clobber == "~{memory}");
        let outputs = if assembly.template.trim().is_empty() {
            let outputs = self.hide_operands(&operands)?;
            if touches_memory || assembly.is_volatile && operands.is_empty() {
                self.code.barrier();
            }
            outputs
        } else {
            self.emit_statement(assembly, &operands, touches_memory)?
        };
        let mut results = Parts::new();
        for (operand, parts) in operands.iter().zip(outputs) {
            match operand.role {
                Role::Output { address: None, .. } => results.extend(parts),
                Role::Output { ty, address: Some(address), .. } => {
                    let address = self.pointer(address)?;
                    self.store(ty, &parts, address, Access::to(Object::Unknown, 1))?;
                }
                _ => {}
            }
        }
        Ok(results)
    }

    fn assembly_operands<'c>(
        &self,
        assembly: &'c InlineAssembly,
        call: &'c Call,
        result: TypeId,
    ) -> Result<Vec<AssemblyOperand<'c>>> {
        let mismatch = || Fault::Malformed("the constraints of inline assembly do not fit its operands".to_owned());
        let constraints = assembly.constraints.split(',').filter(|text| !text.is_empty() && !text.starts_with('~'));
        let is_result = |text: &&str| text.starts_with('=') && !text.contains('*');
        let mut results = match constraints.clone().filter(is_result).count() as u64 {
            1 => vec![result],
            count => (0..count).map(|index| Ok(self.types().element(result, index)?.0)).collect::<Result<_>>()?,
        }
        .into_iter();
        let result_parts = results.clone().map(|ty| self.part_types(ty)).collect::<Result<Vec<_>>>()?.concat();
        if result_parts[..] != self.part_types(result)?[..] {
            return Err(mismatch());
        }
        let mut args = call.args.iter();
        let mut operands: Vec<AssemblyOperand> = Vec::new();
        for text in constraints {
            let constraint = text.trim_start_matches(['=', '*', '&', '%']);
            if text.starts_with('=') && operands.iter().any(|earlier| matches!(earlier.role, Role::Input(_))) {
                return Err(mismatch());
            }
            if is_result(&text) {
                let ty = results.next().expect("each has been counted");
                operands.push(AssemblyOperand { constraint, role: Role::Output { ty, address: None, tied: None } });
                continue;
            }
            let (arg, attributes) = args.next().ok_or_else(mismatch)?;
            let role = if text.starts_with('=') && !is_only(constraint, MEMORY_LETTERS) {
                Role::Output { ty: attributes.element.ok_or_else(mismatch)?, address: Some(arg), tied: None }
            } else if text.contains('*') {
                Role::Memory
            } else if let Some(Ok(number)) = constraint.split('|').next().map(str::parse::<usize>) {
                match operands.get_mut(number).map(|operand| &mut operand.role) {
                    Some(Role::Output { tied, .. }) => *tied = Some(arg),
                    _ => return Err(mismatch()),
                }
                Role::Tied(number)
            } else if is_only(constraint, IMMEDIATE_LETTERS) {
                Role::Immediate(arg)
            } else {
                Role::Input(arg)
            };
            operands.push(AssemblyOperand { constraint, role });
        }
        if args.next().is_some() { Err(mismatch()) } else { Ok(operands) }
    }

    /// What an output holds if nothing writes it.
    fn on_entry(&mut self, ty: TypeId, tied: Option<&Typed>) -> Result<Parts> {
        let Some(input) = tied else { return Ok(self.part_types(ty)?.iter().map(|_| ZERO).collect()) };
        match (self.integer_bits(input.ty), self.integer_bits(ty)) {
            (Ok(_), Ok(bits)) => {
                let int = self.integer(input)?;
                Ok(self.code.resize(&int, bits, false).limbs)
            }
            _ if self.types()[input.ty].size == self.types()[ty].size => self.cast_bits(input, ty),
            _ => refuse("an input of inline assembly that is tied to an output of another size"),
        }
    }

    /// Returns the value of each operand afterwards.
    fn hide_operands(&mut self, operands: &[AssemblyOperand]) -> Result<Vec<Parts>> {
        let mut values = Vec::new();
        for operand in operands {
            let (ty, parts) = match operand.role {
                Role::Output { ty, tied, .. } => (ty, self.on_entry(ty, tied)?),
                Role::Input(value) => (value.ty, self.parts(value)?),
                Role::Tied(_) | Role::Immediate(_) | Role::Memory => {
                    values.push(Parts::new());
                    continue;
                }
            };
            let bytes = self.types().sized(ty)?.size;
            let align = self.types()[ty].align.min(8);
            let (slot, address) = self.code.add_slot(bytes, align);
            let access = Access { volatile: true, ..Access::to(Object::Local(slot), align) };
            self.store(ty, &parts, address, access)?;
            let is_output = matches!(operand.role, Role::Output { .. });
            values.push(if is_output { self.load(ty, address, access)? } else { parts });
        }
        Ok(values)
    }

    /// Returns the value of each output afterwards.
    fn emit_statement(
        &mut self,
        assembly: &InlineAssembly,
        operands: &[AssemblyOperand],
        touches_memory: bool,
    ) -> Result<Vec<Parts>> {
        let template = self.template(&assembly.template, operands)?;
        let mut args = Vec::new();
        let mut types = Vec::new();
        for operand in operands {
            if operand.constraint.contains('{') {
                return refuse(format_args!("an operand of inline assembly in the register `{}`", operand.constraint));
            }
            let (ty, parts) = match operand.role {
                Role::Output { ty, tied, .. } => (ty, self.on_entry(ty, tied)?),
                Role::Input(value) => (value.ty, self.parts(value)?),
                Role::Tied(_) | Role::Immediate(_) | Role::Memory => (TypeId::WORD, Parts::from_slice(&[ZERO])),
            };
            let [part_type] = self.part_types(ty)?[..] else {
                return refuse("an operand of inline assembly that is not a number of up to 64 bits or a pointer");
            };
            args.push(parts[0]);
            types.push(part_type);
        }
        let is_output = |operand: &AssemblyOperand| matches!(operand.role, Role::Output { .. });
        let outputs = operands.iter().rposition(is_output).map_or(0, |last| last + 1);
        let results: Vec<Value> =
            types[..outputs].iter().map(|&ty: &Type| self.code.function.values.push(ty)).collect();
        if touches_memory {
            self.code.barrier();
        }
        let kind = Kind::Assembly(Box::new(Assembly { template, operands: types, outputs }));
        let access = assembly.is_volatile.then(|| Box::new(Access { align: 1, volatile: true, ..Access::default() }));
        self.code.emit(kind, &args, &results).access = access;
        if touches_memory {
            self.code.barrier();
        }
        let received = operands.iter().zip(results).map(|(operand, result)| match operand.role {
            Role::Output { ty, .. } => self.receive(ty, &[result.into()], Passing::Plain),
            _ => Ok(Parts::new()),
        });
        received.collect()
    }

    /// LLVM's `$1` or `${1:z}` becomes `%1`, or the number that it stands for.
    fn template(&mut self, mut rest: &str, operands: &[AssemblyOperand]) -> Result<String> {
        let mut template = String::new();
        while let Some((text, escape)) = rest.split_once('$') {
            template += text;
            // clang writes a brace or a bar of the template so, for targets that have dialects.
            if let Some(position) = escape.chars().next().and_then(|first| "$()|".find(first)) {
                template += &"${}|"[position..=position];
                rest = &escape[1..];
                continue;
            }
            let reference;
            (reference, rest) = match escape.strip_prefix('{').and_then(|inner| inner.split_once('}')) {
                Some(braced) => braced,
                None => escape.split_at(escape.find(|digit: char| !digit.is_ascii_digit()).unwrap_or(escape.len())),
            };
            let (number, modifier) = reference.split_once(':').unwrap_or((reference, ""));
            match modifier {
                "" | "c" | "z" => {}
                "uid" => return refuse("a label in inline assembly"),
                _ => return refuse(format_args!("the modifier `{modifier}` in inline assembly")),
            }
            let Some(number) = number.parse().ok().filter(|&number: &usize| number < operands.len()) else {
                return malformed("inline assembly names an operand that it does not have");
            };
            template += &self.spelling(number, &operands[number])?;
        }
        Ok(template + rest)
    }

    fn spelling(&mut self, number: usize, operand: &AssemblyOperand) -> Result<String> {
        match operand.role {
            Role::Output { .. } | Role::Input(_) => Ok(format!("%{number}")),
            Role::Tied(output) => Ok(format!("%{output}")),
            Role::Immediate(value) => {
                let int = self.integer_or_pointer(value)?;
                match self.code.resize(&int, 64, int.bits > 1).top() {
                    Operand::Const(bits) => Ok((bits as i64).to_string()),
                    _ => Err(Fault::Refused(format!(
                        "inline assembly: the immediate `%{number}` is not a number; pass it with the constraint \"r\""
                    ))),
                }
            }
            Role::Memory => Err(Fault::Refused(format!(
                "inline assembly: the memory operand `%{number}` has no spelling; pass its address with the constraint \"r\""
            ))),
        }
    }
}
