//! Keeps the values of global variables across the calls that do not write them.
//!
//! ```text
//! a = load @gain                          a = load @gain
//! call clip(x)               =>           call clip(x)             `clip` and its callees never store to `gain`
//! b = load @gain                          b = a
//! ```
//!
//! Each function gets a summary of the globals that it may write, from the callees up. With those, a load at a fixed
//! address leaves a loop that never writes it, and reuses an earlier load or store on a path without joins.

use super::Functions;
use crate::tuning::calls::{MAX_HOISTED_LOADS, MAX_KNOWN_LOADS, MAX_WRITTEN_GLOBALS};
use crate::{Target, loops};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Opcode};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Definition, Function, Inst, Kind, Object, Operand, SymbolId, narrate};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The globals that some code may write.
#[derive(Clone)]
enum Written {
    Only(SmallVec<[SymbolId; 4]>),
    Any,
}

impl Written {
    fn none() -> Written {
        Written::Only(SmallVec::new())
    }

    fn contains(&self, global: SymbolId) -> bool {
        match self {
            Written::Only(globals) => globals.contains(&global),
            Written::Any => true,
        }
    }

    fn union(self, other: Written) -> Written {
        let (Written::Only(mut globals), Written::Only(more)) = (self, other) else { return Written::Any };
        for global in more {
            if !globals.contains(&global) {
                globals.push(global);
            }
        }
        if globals.len() > MAX_WRITTEN_GLOBALS { Written::Any } else { Written::Only(globals) }
    }
}

#[derive(Default)]
struct Summaries(FxHashMap<SymbolId, Written>);

impl Summaries {
    fn written_by(&self, inst: &Inst) -> Written {
        match (&inst.kind, &inst.access) {
            (Kind::Call(_), _) => inst.callee().and_then(|callee| self.0.get(&callee)).cloned().unwrap_or(Written::Any),
            (Kind::CopyMemory { .. } | Kind::FillMemory { .. } | Kind::Assembly(_) | Kind::Barrier, _) => Written::Any,
            // It may be how the program waits for another writer.
            (_, Some(access)) if access.volatile => Written::Any,
            (Kind::Op(opcode), Some(access)) if opcode.op.is_store() => match access.object {
                Object::Global(global) => Written::Only(smallvec::smallvec![global]),
                Object::Local(_) => Written::none(),
                _ => Written::Any,
            },
            _ => Written::none(),
        }
    }

    fn written_by_all<'a>(&self, insts: impl Iterator<Item = &'a Inst>) -> Written {
        insts.fold(Written::none(), |so_far, inst| so_far.union(self.written_by(inst)))
    }
}

/// `groups` has the callees first. A function without a summary, such as one on a cycle of calls, may write anything.
pub(super) fn keep_across_calls(functions: &mut Functions, groups: &[Vec<SymbolId>], target: &Target) {
    let mut summaries = Summaries::default();
    for id in groups.iter().flatten() {
        let Some(function) = functions.get_mut(id) else { continue };
        if function.insts().any(|inst| fixed_load(inst).is_some()) && !function.insts().any(super::returns_twice) {
            hoist(function, &summaries, target);
            reuse(function, &summaries);
        }
        if !target.module.symbols[*id].linkage.is_replaceable() {
            let written = summaries.written_by_all(function.insts());
            summaries.0.insert(*id, written);
        }
    }
}

/// A load or a store of some bytes of a global.
#[derive(Clone, Copy, PartialEq)]
struct FixedAccess {
    global: SymbolId,
    address: Operand,
    load: Opcode,
}

fn fixed_access(inst: &Inst, load: Opcode) -> Option<FixedAccess> {
    let access = inst.access.as_ref().filter(|access| !access.volatile)?;
    let Object::Global(global) = access.object else { return None };
    (super::symbol_in(&inst.args[0]) == Some(global)).then(|| FixedAccess { global, address: inst.args[0], load })
}

fn fixed_load(inst: &Inst) -> Option<FixedAccess> {
    fixed_access(inst, inst.opcode().filter(|opcode| opcode.op.is_load())?)
}

/// Whether the load is aligned and inside its variable, so that it may run where the program would not have run it.
fn cannot_fault(access: FixedAccess, target: &Target) -> bool {
    let symbol = &target.module.symbols[access.global];
    let (Definition::Data(data), Operand::Address(address)) = (&symbol.definition, access.address) else {
        return false;
    };
    let bytes = access.load.access_bytes().expect("a load has a size");
    let fits =
        |offset: u32| offset.is_multiple_of(bytes) && offset.checked_add(bytes).is_some_and(|end| end <= data.size);
    !symbol.linkage.is_replaceable() && data.align >= bytes && u32::try_from(address.offset).is_ok_and(fits)
}

/// Moves loads to the preheaders of innermost loops, if every iteration makes them.
fn hoist(function: &mut Function, summaries: &Summaries, target: &Target) {
    let flow = Flow::of(function);
    for (id, innermost) in flow.loops.iter_enumerated().filter(|(_, candidate)| candidate.is_innermost) {
        let (Some(preheader), Some((latch, _))) = (flow.preheader(function, id), loops::only_back_edge(&flow, id))
        else {
            continue;
        };
        let written =
            summaries.written_by_all(innermost.blocks.iter().flat_map(|&block| &function.blocks[block].insts));
        let mut room = MAX_HOISTED_LOADS;
        for &block in innermost.blocks.iter().filter(|&&block| flow.dominates(block, latch)) {
            let can_leave = |inst: &mut Inst| {
                let is_invariant = |load: FixedAccess| !written.contains(load.global) && cannot_fault(load, target);
                let leaves = room > 0 && fixed_load(inst).is_some_and(is_invariant);
                room -= usize::from(leaves);
                leaves
            };
            let hoisted: Vec<Inst> = function.blocks[block].insts.extract_if(.., can_leave).collect();
            for load in hoisted {
                narrate!(Calls, "the load at line {} leaves its loop, which never writes there", load.location.line);
                function.blocks[preheader].append(load);
            }
        }
    }
}

/// Turns each load whose value is known into a copy.
fn reuse(function: &mut Function, summaries: &Summaries) {
    let flow = Flow::of(function);
    let mut at_end: IndexVec<Block, Vec<(FixedAccess, Operand)>> = index_vec![Vec::new(); function.blocks.len()];
    for &block in &flow.order {
        let mut known = match flow.predecessors[block][..] {
            [(only, _)] => at_end[only].clone(),
            _ => Vec::new(),
        };
        for inst in &mut function.blocks[block].insts {
            if !known.is_empty() {
                let written = summaries.written_by(inst);
                known.retain(|(access, _)| !written.contains(access.global));
            }
            let learnt = if let Some(load) = fixed_load(inst) {
                let result = inst.results[0];
                // A copy would not move a value between the files of integers and of floats.
                let is_alike =
                    |held: Operand| held.value().is_none_or(|held| function.values[held] == function.values[result]);
                if let Some(&(_, held)) = known.iter().find(|&&(access, held)| access == load && is_alike(held)) {
                    narrate!(Calls, "the load at line {} finds a value that is known", inst.location.line);
                    *inst =
                        Inst::new(Kind::Op(Op::Copy.at(load.load.result_width())), &[held], &[result], inst.location);
                    continue;
                }
                Some((load, result.into()))
            } else if let Some(Opcode { op: Op::Store, width }) = inst.opcode() {
                fixed_access(inst, Op::Load.at(width)).map(|access| (access, inst.args[1]))
            } else {
                None
            };
            known.extend(learnt.filter(|_| known.len() < MAX_KNOWN_LOADS));
        }
        at_end[block] = known;
    }
}
