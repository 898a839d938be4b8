//! Operations that C calls by name. A call of `__mdl_NAME` becomes the operation itself.

use crate::Target;
use crate::builder::rewrite;
use mdl_core::plan::Catalog;
use mdl_core::{Description, Form, FormId, OperandKind, Width};
use mdl_ir::{Access, Definition, Function, Kind, Module, Operand, SymbolId, Type};
use mdl_select::Abilities;
use rustc_hash::FxHashMap;

const PREFIX: &str = "__mdl_";

/// An operation as a C function. It takes what the operation reads, and returns its first result.
#[derive(Clone, Debug)]
pub struct Intrinsic {
    pub symbol: String,
    pub form: FormId,
    /// Each parameter's name and type, and whether it must be a constant.
    pub params: Vec<(String, Type, bool)>,
    pub result: Option<Type>,
    pub touches_memory: bool,
}

/// One for each name of an operation that does not jump, from its first form with the fewest immediates.
pub fn intrinsics(machine: &Description, abilities: &Abilities) -> Vec<Intrinsic> {
    let mut found: Vec<Intrinsic> = Vec::new();
    for candidate in machine.forms.indices().filter_map(|id| describe(machine, abilities, id)) {
        let constants = |intrinsic: &Intrinsic| intrinsic.params.iter().filter(|param| param.2).count();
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
    // The high half of a pair has no parameter of its own.
    let is_whole = |operand: &&u8| form.pairs.iter().all(|pair| pair[1] != **operand);
    let type_of = |operand: u8| match form.operands[operand as usize].kind {
        _ if form.pairs.iter().any(|pair| pair[0] == operand) => Some(Type::I64),
        OperandKind::Register(class) => {
            let bank = abilities.catalog.bank_of[class].filter(|&bank| abilities.is_usable(bank))?;
            let is_home = |ty: &Type| abilities.home(*ty) == Some(bank) && bank != Catalog::INTEGERS;
            [Type::F32, Type::F64]
                .into_iter()
                .find(is_home)
                .or((machine.classes[class].width == Width::W32).then_some(Type::I32))
        }
        OperandKind::Immediate(_) => Some(Type::I32),
        OperandKind::Label(_) => None,
    };
    let param = |&operand: &u8| {
        Some((form.operands[operand as usize].name.clone(), type_of(operand)?, form.class_of(operand).is_none()))
    };
    let results: Vec<Type> =
        form.outputs.iter().filter(is_whole).map(|&operand| type_of(operand)).collect::<Option<_>>()?;
    (form.jump().is_none()
        && !form.effects.is_empty()
        && form.operands.iter().all(|operand| operand.forwarded.is_none()))
    .then_some(Intrinsic {
        symbol: format!("{PREFIX}{}", form.name.replace('.', "_")),
        form: id,
        params: form.inputs.iter().filter(is_whole).map(param).collect::<Option<_>>()?,
        result: results.first().copied(),
        touches_memory: form.loads() || form.store().is_some(),
    })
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
            let takes = signature.params.iter().map(|param| param.ty).eq(intrinsic.params.iter().map(|param| param.1));
            if !takes || !signature.results.iter().map(|result| result.ty).eq(intrinsic.result) {
                return false;
            }
            let form = &target.machine.forms[intrinsic.form];
            let mut args = Vec::new();
            for (&arg, param) in inst.args[1..].iter().zip(&intrinsic.params) {
                let operand = form.inputs[args.len()];
                let is_flag = form
                    .class_of(operand)
                    .is_some_and(|class| target.machine.files[target.machine.classes[class].file].bits == 1);
                match param.1 {
                    Type::I64 => args.extend(builder.halves(arg)),
                    _ if is_flag => args.push(builder.with_word(mdl_core::Op::Ne, arg, 0)),
                    _ => args.push(arg),
                }
            }
            let width =
                |&operand: &u8| form.class_of(operand).map_or(Width::W32, |class| target.machine.classes[class].width);
            let results: Vec<_> = form
                .outputs
                .iter()
                .map(width)
                .map(|width| builder.value(Type::new(width, width == Width::W64)))
                .collect();
            builder.push(Kind::Intrinsic(intrinsic.form), &args, &results);
            if let Some(made) = builder.insts.last_mut().filter(|_| intrinsic.touches_memory) {
                made.access = Some(Box::new(Access { align: 1, volatile: true, ..Access::default() }));
            }
            match inst.results.first() {
                Some(&whole) if is_low_half(form, form.outputs[0]) => {
                    builder.define_pair(whole, [results[0].into(), results[1].into()])
                }
                Some(&whole) => builder.define(whole, results[0].into()),
                None => {}
            }
            true
        })
}
