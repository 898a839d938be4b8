//! Makes a call that a function ends with into a tail call, which frees the frame first and returns in its place.
//!
//! ```text
//! y = call f(x)        =>       tail call f(x)
//! return y
//! ```
//!
//! That saves the return, and often the whole frame. The callee runs when the frame is gone, so the function must have
//! nothing in it that the callee could point to, and all arguments must go in registers.
//!
//! This only marks the calls. [`super::apply`] then treats them as those that the source demands.

use super::places::{ArgumentPlace, PlaceAssigner, result_places};
use crate::Target;
use mdl_ir::{Block, Function, Inst, Kind, Manner, Operand, Role, Signature, narrate};

pub(crate) fn mark(function: &mut Function, target: &Target) -> bool {
    if !target.tuning.makes_tail_calls || !target.abilities.has_room_for_tail_calls() || exposes_frame(function) {
        return false;
    }
    let mut changed = false;
    for block in function.blocks.indices() {
        let Some(returned) = returned_after(function, block) else { continue };
        let [.., call, _] = &function.blocks[block].insts[..] else { continue };
        if !can_take_over(call, &returned, &function.signature, target) {
            continue;
        }
        let line = call.location.line;
        narrate!(TailCalls, "the call at line {line} returns in its caller's place");
        let data = &mut function.blocks[block];
        let [.., Inst { kind: Kind::Call(signature), .. }, end] = &mut data.insts[..] else {
            unreachable!("the block ends with a call and a terminator")
        };
        signature.manner = Manner::Tail;
        *end = Inst::new(Kind::Return, &returned, &[], end.location);
        data.edges.clear();
        changed = true;
    }
    changed
}

/// Whether the program can hold an address in the function's frame, or among its stack arguments.
fn exposes_frame(function: &Function) -> bool {
    let names_frame = |inst: &Inst| {
        matches!(
            inst.kind,
            Kind::SlotAddress(_)
                | Kind::Alloca(_)
                | Kind::StackSave
                | Kind::StackRestore
                | Kind::VariadicAddress
                | Kind::FrameAddress
                | Kind::EntryAddress(_)
        )
    };
    !is_plain(&function.signature) || function.blocks.iter().flat_map(|block| &block.insts).any(names_frame)
}

/// Whether it passes a fixed number of scalars.
fn is_plain(signature: &Signature) -> bool {
    signature.fixed.is_none() && signature.params.iter().all(|param| param.role == Role::Plain)
}

/// What the function returns, if it does nothing else once the block has ended.
fn returned_after(function: &Function, block: Block) -> Option<Vec<Operand>> {
    let data = &function.blocks[block];
    match data.terminator().kind {
        Kind::Return => Some(data.terminator().args.to_vec()),
        Kind::Jump => {
            let edge = &data.edges[0];
            let next = &function.blocks[edge.to];
            let [Inst { kind: Kind::Return, args, .. }] = &next.insts[..] else { return None };
            let passed = |&arg: &Operand| match next.params.iter().position(|&param| arg == param.into()) {
                Some(position) => edge.args[position],
                None => arg,
            };
            Some(args.iter().map(passed).collect())
        }
        _ => None,
    }
}

fn can_take_over(call: &Inst, returned: &[Operand], caller: &Signature, target: &Target) -> bool {
    let Kind::Call(callee) = &call.kind else { return false };
    let results = call.results.iter().map(|&result| Operand::Value(result));
    let returns_the_results = callee.results == caller.results && results.eq(returned.iter().copied());
    callee.manner == Manner::Ordinary
        && is_plain(callee)
        && (returned.is_empty() || returns_the_results)
        && result_places(callee, target).is_some()
        && passes_only_registers(callee, target)
}

fn passes_only_registers(signature: &Signature, target: &Target) -> bool {
    let mut assigner = PlaceAssigner::arguments(target, signature);
    let mut places = signature.params.iter().flat_map(|param| assigner.next(param.ty, false));
    places.all(|place| matches!(place, ArgumentPlace::Register(_)))
}
