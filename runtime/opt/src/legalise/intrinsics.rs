//! Operations that C calls by name. A call of `__mdl_NAME` becomes the operation itself.
//!
//! A control register is no parameter and no result: it keeps its value from one call to the next. The instruction
//! gets a volatile access to unknown memory, so every later stage keeps it, and keeps it in its place.

use crate::Target;
use crate::builder::{Builder, rewrite};
use mdl_core::plan::Catalog;
use mdl_core::{Description, Effect, Form, FormId, MAX_OPERANDS, Op, OperandKind, Register, Width};
use mdl_ir::{Access, Definition, Function, Inst, Kind, Module, Operand, SymbolId, Type};
use mdl_select::Abilities;
use rustc_hash::FxHashMap;

const PREFIX: &str = "__mdl_";

/// An operation as a C function. It takes what the operation reads, and returns its first result.
#[derive(Clone, Debug)]
pub struct Intrinsic {
    pub symbol: String,
    pub form: FormId,
    pub params: Vec<Parameter>,
    pub result: Option<Type>,
    /// A call does more than give a result, so it must not be removed, merged or moved.
    pub is_kept: bool,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
    /// It is an immediate, or the number of a control register.
    pub is_constant: bool,
    operand: u8,
}

/// One for each name of an operation that does not jump, from its first form with the fewest immediates.
pub fn intrinsics(machine: &Description, abilities: &Abilities) -> Vec<Intrinsic> {
    let mut found: Vec<Intrinsic> = Vec::new();
    for candidate in machine.forms.indices().filter_map(|id| describe(machine, abilities, id)) {
        let constants = |intrinsic: &Intrinsic| intrinsic.params.iter().filter(|param| param.is_constant).count();
        match found.iter_mut().find(|known| known.symbol == candidate.symbol) {
            Some(known) if constants(&candidate) < constants(known) && candidate.params.len() == known.params.len() => {
                *known = candidate
            }
            Some(_) => {}
            None => found.push(candidate),
        }
    }
    found
}

fn describe(machine: &Description, abilities: &Abilities, id: FormId) -> Option<Intrinsic> {
    let form = &machine.forms[id];
    if !is_callable(form) {
        return None;
    }
    // The high half of a pair has no parameter of its own.
    let is_whole = |operand: &u8| form.pairs.iter().all(|pair| pair[1] != *operand);
    let mut params = Vec::new();
    for operand in form.arguments().filter(is_whole) {
        if form.is_control(operand) && only_register(machine, form, operand).is_some() {
            continue;
        }
        params.push(Parameter {
            name: form.operands[usize::from(operand)].name.clone(),
            ty: type_in_c(machine, abilities, form, operand)?,
            is_constant: form.class_of(operand).is_none() || form.is_control(operand),
            operand,
        });
    }
    params.sort_by_key(|param| param.operand);
    let results = form.results().filter(is_whole).map(|operand| type_in_c(machine, abilities, form, operand));
    let results: Vec<Type> = results.collect::<Option<_>>()?;
    // A register that the compiler also computes in may still steer the hardware.
    let sets_named_register = form.outputs.iter().any(|&output| {
        let is_specified = form.write_of(output).is_some_and(Effect::is_dependable);
        is_specified && only_register(machine, form, output).is_some() && !form.inputs.contains(&output)
    });
    Some(Intrinsic {
        symbol: format!("{PREFIX}{}", form.name.replace('.', "_")),
        form: id,
        params,
        result: results.first().copied(),
        is_kept: form.loads() || form.acts_as_store() || sets_named_register,
    })
}

fn is_callable(form: &Form) -> bool {
    // An instruction's results stand for the first of its form's outputs.
    let has_results_first = form.outputs.is_sorted_by_key(|&output| form.is_control(output));
    form.jump().is_none()
        && form.marker.is_none()
        && has_results_first
        && form.operands.iter().all(|operand| operand.forwarded.is_none())
        && form.pairs.as_flattened().iter().all(|&half| !form.is_control(half))
}

fn type_in_c(machine: &Description, abilities: &Abilities, form: &Form, operand: u8) -> Option<Type> {
    match form.operands[usize::from(operand)].kind {
        _ if is_low_half(form, operand) => Some(Type::I64),
        _ if form.is_control(operand) => Some(Type::I32),
        OperandKind::Register(class) => {
            let bank = abilities.catalog.bank_of[class].filter(|&bank| abilities.is_usable(bank))?;
            let is_home = |ty: &Type| abilities.home(*ty) == Some(bank) && bank != Catalog::INTEGERS;
            let float = [Type::F32, Type::F64].into_iter().find(is_home);
            float.or((machine.classes[class].width == Width::W32).then_some(Type::I32))
        }
        OperandKind::Immediate(_) => Some(Type::I32),
        OperandKind::Label(_) => None,
    }
}

/// The register that an operand names, if it has no choice.
fn only_register(machine: &Description, form: &Form, operand: u8) -> Option<Register> {
    let registers = machine.classes[form.class_of(operand)?].registers;
    registers.first().filter(|_| registers.len() == 1)
}

pub(crate) fn declared(
    machine: &Description,
    abilities: &Abilities,
    module: &Module,
) -> FxHashMap<SymbolId, Intrinsic> {
    if !module.symbols.iter().any(|symbol| symbol.name.starts_with(PREFIX)) {
        return FxHashMap::default();
    }
    let named = intrinsics(machine, abilities)
        .into_iter()
        .filter_map(|intrinsic| Some((module.find(&intrinsic.symbol)?, intrinsic)));
    named.filter(|&(id, _)| module.symbols[id].definition == Definition::Undefined).collect()
}

fn is_low_half(form: &Form, operand: u8) -> bool {
    form.pairs.iter().any(|pair| pair[0] == operand)
}

/// A call whose types are not those of the header stays a call, of a function that nothing defines.
pub fn replace_calls(function: &mut Function, target: &Target) -> bool {
    !target.intrinsics.is_empty()
        && rewrite(function, |builder, inst| {
            let (Kind::Call(signature), Some(Operand::Address(callee))) = (&inst.kind, inst.args.first()) else {
                return false;
            };
            let mdl_ir::Target::Symbol(symbol) = callee.target else { return false };
            let Some(intrinsic) = target.intrinsics.get(&symbol) else { return false };
            let takes = signature.params.iter().map(|param| param.ty).eq(intrinsic.params.iter().map(|param| param.ty));
            if !takes || !signature.results.iter().map(|result| result.ty).eq(intrinsic.result) {
                return false;
            }
            replace_call(builder, inst, intrinsic, target.machine);
            true
        })
}

fn replace_call(builder: &mut Builder, call: &Inst, intrinsic: &Intrinsic, machine: &Description) {
    let form = &machine.forms[intrinsic.form];
    let args = arguments(builder, &call.args[1..], intrinsic, machine);
    let width = |operand: u8| form.class_of(operand).map_or(Width::W32, |class| machine.classes[class].width);
    let results: Vec<_> =
        form.results().map(width).map(|width| builder.value(Type::new(width, width == Width::W64))).collect();
    builder.push(Kind::Intrinsic(intrinsic.form), &args, &results);
    if let Some(made) = builder.insts.last_mut().filter(|_| intrinsic.is_kept) {
        made.access = Some(Box::new(Access { align: 1, volatile: true, ..Access::default() }));
    }
    match call.results.first() {
        Some(&whole) if is_low_half(form, form.outputs[0]) => {
            builder.define_pair(whole, [results[0].into(), results[1].into()])
        }
        Some(&whole) => builder.define(whole, results[0].into()),
        None => {}
    }
}

/// The instruction's arguments, from those that the call passes.
fn arguments(builder: &mut Builder, passed: &[Operand], intrinsic: &Intrinsic, machine: &Description) -> Vec<Operand> {
    let form = &machine.forms[intrinsic.form];
    let mut by_operand = [None; MAX_OPERANDS];
    for (&arg, param) in passed.iter().zip(&intrinsic.params) {
        let at = usize::from(param.operand);
        let file = form.class_of(param.operand).map(|class| &machine.files[machine.classes[class].file]);
        if param.ty == Type::I64 {
            [by_operand[at], by_operand[at + 1]] = builder.halves(arg).map(Some);
        } else if !param.is_constant && file.is_some_and(|file| file.bits == 1) {
            by_operand[at] = Some(builder.with_word(Op::Ne, arg, 0));
        } else {
            by_operand[at] = Some(arg);
        }
    }
    let number_of_named = |operand: u8| {
        let register = only_register(machine, form, operand).expect("every other operand has a parameter");
        Operand::Const(machine.files[machine.registers[register].file].number_of(register) as u64)
    };
    form.arguments()
        .map(|operand| by_operand[usize::from(operand)].unwrap_or_else(|| number_of_named(operand)))
        .collect()
}
