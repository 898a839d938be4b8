//! Operations that C calls by name. A call of `__mdl_NAME` becomes the operation itself.
//!
//! A control register is no parameter and no result: it keeps its value from one call to the next. The instruction
//! gets a volatile access to unknown memory, so every later stage keeps it, and keeps it in its place.

use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use mdl_core::plan::Catalog;
use mdl_core::{Description, Effect, Form, FormId, MAX_OPERANDS, Op, OperandKind, Register, Width};
use mdl_ir::{Access, Definition, Function, Inst, Kind, Module, Operand, SymbolId, Type, narrate};
use mdl_select::Abilities;
use rustc_hash::FxHashMap;

const PREFIX: &str = "__mdl_";

/// An operation as a C function. It takes what the operation reads, and returns its first result.
#[derive(Clone, Debug)]
pub struct Intrinsic {
    pub symbol: String,
    pub form: FormId,
    pub params: Vec<IntrinsicParam>,
    pub result: Option<Type>,
    /// A call does more than give a result, so it must not be removed, merged or moved.
    pub is_kept: bool,
}

#[derive(Clone, Debug)]
pub struct IntrinsicParam {
    pub name: String,
    pub ty: Type,
    /// It is an immediate, or the number of a control register.
    pub is_constant: bool,
    operand: u8,
}

/// One for each name of an operation that does not jump, from its first form with the fewest immediates.
pub fn intrinsics(machine: &Description, abilities: &Abilities) -> Vec<Intrinsic> {
    let constants = |intrinsic: &Intrinsic| intrinsic.params.iter().filter(|param| param.is_constant).count();
    let mut chosen: Vec<Intrinsic> = Vec::new();
    for candidate in machine.forms.indices().filter_map(|id| describe(machine, abilities, id)) {
        let Some(namesake) = chosen.iter_mut().find(|earlier| earlier.symbol == candidate.symbol) else {
            chosen.push(candidate);
            continue;
        };
        if candidate.params.len() == namesake.params.len() && constants(&candidate) < constants(namesake) {
            *namesake = candidate;
        }
    }
    chosen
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
        params.push(IntrinsicParam {
            name: form.operands[usize::from(operand)].name.clone(),
            ty: type_in_c(machine, abilities, form, operand)?,
            is_constant: form.class_of(operand).is_none() || form.is_control(operand),
            operand,
        });
    }
    params.sort_by_key(|param| param.operand);
    let results = form.results().filter(is_whole).map(|operand| type_in_c(machine, abilities, form, operand));
    let results: Vec<Type> = results.collect::<Option<_>>()?;
    Some(Intrinsic {
        symbol: format!("{PREFIX}{}", form.name.replace('.', "_")),
        form: id,
        params,
        result: results.first().copied(),
        is_kept: is_kept(machine, form),
    })
}

/// Whether the operation does more than give a result.
pub(super) fn is_kept(machine: &Description, form: &Form) -> bool {
    // A register that the compiler also computes in may still steer the hardware.
    let sets_named_register = form.outputs.iter().any(|&output| {
        let is_specified = form.write_of(output).is_some_and(Effect::is_dependable);
        is_specified && only_register(machine, form, output).is_some() && !form.inputs.contains(&output)
    });
    form.loads() || form.acts_as_store() || sets_named_register
}

pub(super) fn is_callable(form: &Form) -> bool {
    // An instruction's results stand for the first of its form's outputs.
    let has_results_first = form.outputs.is_sorted_by_key(|&output| form.is_control(output));
    form.jump().is_none()
        && form.marker.is_none()
        && !form.reads_pc()
        && has_results_first
        && form.operands.iter().all(|operand| operand.forwarded.is_none())
        && form.pairs.as_flattened().iter().all(|&half| !form.is_control(half))
}

/// `None` if C has no way to pass the operand.
fn type_in_c(machine: &Description, abilities: &Abilities, form: &Form, operand: u8) -> Option<Type> {
    if is_low_half(form, operand) {
        return Some(Type::I64);
    }
    if form.is_control(operand) {
        return Some(Type::I32);
    }
    match form.operands[usize::from(operand)].kind {
        OperandKind::Register(class) => {
            let bank = abilities.catalog.bank_of[class].filter(|&bank| abilities.is_usable(bank))?;
            let is_home = |ty: &Type| abilities.home(*ty) == Some(bank) && bank != Catalog::INTEGERS;
            if let Some(float) = [Type::F32, Type::F64].into_iter().find(is_home) {
                return Some(float);
            }
            (machine.classes[class].width == Width::W32).then_some(Type::I32)
        }
        OperandKind::Immediate(_) => Some(Type::I32),
        OperandKind::Label(_) => None,
    }
}

/// The register that an operand names, if it has no choice.
fn only_register(machine: &Description, form: &Form, operand: u8) -> Option<Register> {
    let registers = machine.classes[form.class_of(operand)?].registers;
    if registers.len() == 1 { registers.first() } else { None }
}

/// The intrinsics that the module declares and does not define.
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

pub(super) fn is_low_half(form: &Form, operand: u8) -> bool {
    form.pairs.iter().any(|pair| pair[0] == operand)
}

/// Replaces each call of an intrinsic by its operation. A call whose types are not those of the header stays a call, of
/// a function that nothing defines.
pub fn replace_calls(function: &mut Function, target: &Target) -> bool {
    if target.intrinsics.is_empty() {
        return false;
    }
    rewrite(function, |builder, inst| {
        let Kind::Call(signature) = &inst.kind else { return false };
        let Operand::Address(callee) = inst.args[0] else { return false };
        let mdl_ir::Target::Symbol(symbol) = callee.target else { return false };
        let Some(intrinsic) = target.intrinsics.get(&symbol) else { return false };
        let params_agree =
            signature.params.iter().map(|param| param.ty).eq(intrinsic.params.iter().map(|param| param.ty));
        let results_agree = signature.results.iter().map(|result| result.ty).eq(intrinsic.result);
        if !params_agree || !results_agree {
            narrate!(Legalise, "`{}` at line {} stays a call: its types differ", intrinsic.symbol, inst.location.line);
            return false;
        }
        replace_call(builder, inst, intrinsic, target.machine);
        true
    })
}

fn replace_call(builder: &mut IrBuilder, call: &Inst, intrinsic: &Intrinsic, machine: &Description) {
    let form = &machine.forms[intrinsic.form];
    let args = arguments(builder, &call.args[1..], intrinsic, machine);
    let width = |operand: u8| form.class_of(operand).map_or(Width::W32, |class| machine.classes[class].width);
    let results: Vec<_> =
        form.results().map(width).map(|width| builder.value(Type::new(width, width == Width::W64))).collect();
    builder.push(Kind::Intrinsic(intrinsic.form), &args, &results);
    if intrinsic.is_kept {
        builder.describe_access(Access { align: 1, volatile: true, ..Access::default() });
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
fn arguments(
    builder: &mut IrBuilder,
    passed: &[Operand],
    intrinsic: &Intrinsic,
    machine: &Description,
) -> Vec<Operand> {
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
        Operand::Const(machine.registers[register].number.into())
    };
    form.arguments()
        .map(|operand| by_operand[usize::from(operand)].unwrap_or_else(|| number_of_named(operand)))
        .collect()
}
