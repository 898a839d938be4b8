//! Replaces a parameter by the constant that every call passes for it, and stops passing that.
//!
//! ```text
//! function scale(x, by) { ... div x, by ... }     =>     function scale(x) { ... div x, 10 ... }
//! call scale(a, 10);  call scale(b, 10)                  call scale(a);  call scale(b)
//! ```

use super::{Functions, count_mentions, fits, symbol_in};
use crate::Target;
use mdl_ir::{Block, BlockData, Definition, Function, Kind, Operand, Role, SymbolId, narrate};
use rustc_hash::{FxHashMap, FxHashSet};

/// Where a call stands.
#[derive(Clone, Copy)]
struct CallPlace {
    caller: SymbolId,
    block: Block,
    index: usize,
}

/// `groups` has the callees first. It is taken backwards, so that a constant can pass down through several calls.
pub(super) fn propagate(
    functions: &mut Functions,
    groups: &[Vec<SymbolId>],
    pinned: &FxHashSet<SymbolId>,
    target: &Target,
) {
    let mentions = count_mentions(functions);
    let calls = fitting_calls(functions);
    for &id in groups.iter().rev().flatten() {
        let Some(places) = calls.get(&id) else { continue };
        let knows_all_calls = !pinned.contains(&id) && places.len() == mentions[&id];
        if !knows_all_calls || !functions[&id].is_inlinable {
            continue;
        }
        for position in (0..functions[&id].signature.params.len()).rev() {
            if let Some(constant) = common_constant(functions, id, position, places).filter(|c| can_fold(c, target)) {
                narrate!(Calls, "parameter {position} of `{}` is a constant", target.module.symbols[id].name);
                remove_parameter(functions, id, position, constant, places);
            }
        }
    }
}

fn fitting_calls(functions: &Functions) -> FxHashMap<SymbolId, Vec<CallPlace>> {
    let mut calls: FxHashMap<SymbolId, Vec<CallPlace>> = FxHashMap::default();
    for (&caller, function) in functions {
        for (block, data) in function.blocks.iter_enumerated() {
            for (index, inst) in data.insts.iter().enumerate() {
                if let Some(id) = inst.callee()
                    && functions.get(&id).is_some_and(|callee| fits(inst, &callee.signature))
                {
                    calls.entry(id).or_default().push(CallPlace { caller, block, index });
                }
            }
        }
    }
    calls
}

fn common_constant(functions: &Functions, id: SymbolId, position: usize, places: &[CallPlace]) -> Option<Operand> {
    let callee = &functions[&id];
    // A call that must be a tail call needs its caller's signature as it is.
    let demands_tail_call = |kind: &Kind| matches!(kind, Kind::Call(call) if call.manner == mdl_ir::Manner::Tail);
    if callee.signature.params[position].role != Role::Plain || callee.insts().any(|inst| demands_tail_call(&inst.kind))
    {
        return None;
    }
    let own = Operand::Value(callee.blocks[Function::ENTRY].params[position]);
    let argument =
        |place: &CallPlace| functions[&place.caller].blocks[place.block].insts[place.index].args[position + 1];
    // A function that hands its own parameter to itself adds no other value.
    let mut arguments = places.iter().filter(|place| place.caller != id || argument(place) != own).map(argument);
    let first = arguments.next()?;
    (first.value().is_none() && arguments.all(|other| other == first)).then_some(first)
}

/// The address of a variable decides nothing, and is cheaper to keep in the register that it arrives in.
fn can_fold(constant: &Operand, target: &Target) -> bool {
    match symbol_in(constant).map(|symbol| &target.module.symbols[symbol].definition) {
        None | Some(Definition::Function(_)) => true,
        Some(Definition::Data(data)) => data.read_only,
        Some(_) => false,
    }
}

fn remove_parameter(functions: &mut Functions, id: SymbolId, position: usize, constant: Operand, places: &[CallPlace]) {
    for place in places {
        let caller = functions.get_mut(&place.caller).expect("the call was found in it");
        let call = &mut caller.blocks[place.block].insts[place.index];
        let Kind::Call(signature) = &mut call.kind else { unreachable!("a place is that of a call") };
        signature.params.remove(position);
        call.args.remove(position + 1);
    }
    let callee = functions.get_mut(&id).expect("the callee is among the functions");
    callee.signature.params.remove(position);
    let param = Operand::Value(callee.blocks[Function::ENTRY].params.remove(position));
    for operand in callee.blocks.iter_mut().flat_map(BlockData::operands_mut).filter(|operand| **operand == param) {
        *operand = constant;
    }
}
