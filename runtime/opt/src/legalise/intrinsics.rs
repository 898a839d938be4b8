//! Operations that C calls by name. A call of `__mdl_NAME` becomes the operation itself.
//!
//! A control register is no parameter and no result: it keeps its value from one call to the next. The instruction
//! gets a volatile access to unknown memory, so every later stage keeps it, and keeps it in its place.

use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use mdl_core::plan::Catalog;
use mdl_core::{Description, Effect, Form, FormId, MAX_OPERANDS, Op, OperandKind, Register, Width};
use mdl_ir::{Access, Definition, Function, Inst, Kind, Module, Object, Operand, SymbolId, Type, Value, narrate};
use mdl_select::Abilities;
use rustc_hash::FxHashMap;

const PREFIX: &str = "__mdl_";

/// An operation as C sees it. It takes what the operation reads.
#[derive(Clone, Debug)]
pub struct Intrinsic {
    pub symbol: String,
    pub form: FormId,
    pub params: Vec<IntrinsicParam>,
    /// Each with the name of its operand.
    pub results: Vec<(String, Type)>,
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

/// One of the functions through which C reaches an operation. Each takes a vector as its words, the lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// It returns the first result, which is no vector.
    First,
    /// It returns this result, or this word of it if that is a vector. Equal operations are merged later.
    Part { result: usize, word: usize },
    /// For an operation that must run just once: it stores each result through one of its first arguments.
    Storing,
}

impl Intrinsic {
    /// Whether a plain function can be the whole of it.
    pub fn is_plain(&self) -> bool {
        self.results.len() <= 1 && !self.has_vector()
    }

    pub fn has_vector(&self) -> bool {
        let types = self.params.iter().map(|param| param.ty).chain(self.results.iter().map(|&(_, ty)| ty));
        types.map(Type::width).any(Width::is_vector)
    }

    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::from_iter((!self.has_vector()).then_some(Entry::First));
        if !self.is_plain() && self.is_kept {
            entries.push(Entry::Storing);
        } else if !self.is_plain() {
            let parts = |(result, &(_, ty)): (usize, &(String, Type))| {
                (0..in_c(ty).len()).map(move |word| Entry::Part { result, word })
            };
            entries.extend(self.results.iter().enumerate().flat_map(parts));
        }
        entries
    }

    pub fn symbol_of(&self, entry: Entry) -> String {
        match entry {
            Entry::First => self.symbol.clone(),
            Entry::Part { result, word } => format!("{}__{result}_{word}", self.symbol),
            Entry::Storing => format!("{}__storing", self.symbol),
        }
    }

    /// The types of its parameters, and of its result.
    pub fn signature_of(&self, entry: Entry) -> (Vec<Type>, Option<Type>) {
        let own = self.params.iter().flat_map(|param| in_c(param.ty));
        match entry {
            Entry::First => (own.collect(), self.results.first().map(|&(_, ty)| ty)),
            Entry::Part { result, word } => (own.collect(), Some(in_c(self.results[result].1)[word])),
            Entry::Storing => (self.results.iter().map(|_| Type::I32).chain(own).collect(), None),
        }
    }
}

fn in_c(ty: Type) -> Vec<Type> {
    if ty.width().is_vector() { vec![Type::I32; ty.width().words()] } else { vec![ty] }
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
    let named = |operand: u8| {
        Some((form.operands[usize::from(operand)].name.clone(), type_in_c(machine, abilities, form, operand)?))
    };
    Some(Intrinsic {
        symbol: format!("{PREFIX}{}", form.name.replace('.', "_")),
        form: id,
        params,
        results: form.results().filter(is_whole).map(named).collect::<Option<_>>()?,
        is_kept: is_kept(machine, form),
    })
}

/// Whether the operation does more than give a result.
pub(super) fn is_kept(machine: &Description, form: &Form) -> bool {
    form.loads() || form.acts_as_store() || sets_named_register(machine, form)
}

/// A register that the compiler also computes in may still steer the hardware.
pub(crate) fn sets_named_register(machine: &Description, form: &Form) -> bool {
    form.outputs.iter().any(|&output| {
        let is_specified = form.write_of(output).is_some_and(Effect::is_dependable);
        is_specified && only_register(machine, form, output).is_some() && !form.inputs.contains(&output)
    })
}

pub(crate) fn is_callable(form: &Form) -> bool {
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
            if let Some(held) = abilities.held_type(class) {
                return Some(Type::new(held.width(), false));
            }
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
) -> FxHashMap<SymbolId, (Intrinsic, Entry)> {
    if !module.symbols.iter().any(|symbol| symbol.name.starts_with(PREFIX)) {
        return FxHashMap::default();
    }
    let mut found = FxHashMap::default();
    for intrinsic in intrinsics(machine, abilities) {
        for entry in intrinsic.entries() {
            let symbol = module
                .find(&intrinsic.symbol_of(entry))
                .filter(|&id| module.symbols[id].definition == Definition::Undefined);
            found.extend(symbol.map(|id| (id, (intrinsic.clone(), entry))));
        }
    }
    found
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
        let Some((intrinsic, entry)) = target.intrinsics.get(&symbol) else { return false };
        let (params, result) = intrinsic.signature_of(*entry);
        let params_agree = signature.params.iter().map(|param| param.ty).eq(params);
        if !params_agree || !signature.results.iter().map(|result| result.ty).eq(result) {
            narrate!(Legalise, "`{}` at line {} stays a call: its types differ", intrinsic.symbol, inst.location.line);
            return false;
        }
        replace_call(builder, inst, intrinsic, *entry, target);
        true
    })
}

/// A new value for each result of the form.
pub(crate) fn results_for(builder: &mut IrBuilder, form: FormId, target: &Target) -> Vec<Value> {
    let form = &target.machine.forms[form];
    let type_of = |operand: u8| {
        let width = target.machine.operand_width(form, operand);
        form.class_of(operand)
            .and_then(|class| target.abilities.held_type(class))
            .unwrap_or(Type::new(width, width == Width::W64))
    };
    form.results().map(|operand| builder.value(type_of(operand))).collect()
}

fn replace_call(builder: &mut IrBuilder, call: &Inst, intrinsic: &Intrinsic, entry: Entry, target: &Target) {
    let form = &target.machine.forms[intrinsic.form];
    let (places, passed) = call.args[1..].split_at(if entry == Entry::Storing { intrinsic.results.len() } else { 0 });
    let args = arguments(builder, passed, intrinsic, target.machine);
    let values = results_for(builder, intrinsic.form, target);
    builder.push(Kind::Intrinsic(intrinsic.form), &args, &values);
    if intrinsic.is_kept {
        builder.describe_access(Access { align: 1, volatile: true, ..Access::default() });
    }
    let mut values = form.results().zip(values);
    let mut results = Vec::new();
    while let Some((operand, value)) = values.next() {
        let high = is_low_half(form, operand).then(|| values.next()).flatten();
        results
            .push(high.map_or(value.into(), |(_, high)| builder.apply(Op::Pair.w64(), &[value.into(), high.into()])));
    }
    match (entry, call.results.first()) {
        (Entry::Part { result, word }, Some(&given)) if intrinsic.results[result].1.width().is_vector() => {
            let word = builder.word_of(results[result], word);
            builder.define(given, word);
        }
        (Entry::Part { result, .. }, Some(&given)) => builder.define(given, results[result]),
        (_, Some(&given)) => builder.define(given, results[0]),
        (_, None) => {}
    }
    for ((&place, result), (_, ty)) in places.iter().zip(results).zip(&intrinsic.results) {
        builder.store(Op::Store.at(ty.width()), (place, 0), result, Access::to(Object::Unknown, ty.width().bytes()));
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
    let mut passed = passed;
    for param in &intrinsic.params {
        let arg = builder.join(passed.split_off(..in_c(param.ty).len()).expect("the call has the header's types"));
        let at = usize::from(param.operand);
        let file = form.class_of(param.operand).map(|class| &machine.files[machine.classes[class].file]);
        if is_low_half(form, param.operand) {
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
