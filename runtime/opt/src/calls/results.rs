//! Reads a call's result in place of the argument that its callee is known to give back.
//!
//! ```text
//! call put(c);  return c        =>        r = call put(c);  return r
//! ```
//!
//! clang rewrites the second into the first. That keeps `c` alive across the call, and hides that it is a tail call.

use super::{Functions, fits};
use crate::Target;
use mdl_ir::{Function, Kind, Operand, Signature, SymbolId, Type};
use rustc_hash::FxHashMap;

pub(super) fn prefer_to_arguments(functions: &mut Functions, target: &Target) {
    let is_final = |id: SymbolId| !target.module.symbols[id].linkage.is_replaceable();
    let echoes = functions
        .iter()
        .filter(|(id, _)| is_final(**id))
        .filter_map(|(&id, function)| Some((id, (returned_parameter(function)?, function.signature.clone()))));
    let echoes: FxHashMap<SymbolId, (usize, Signature)> = echoes.collect();
    if echoes.is_empty() {
        return;
    }
    for function in functions.values_mut() {
        for block in function.blocks.indices() {
            let data = &function.blocks[block];
            let [.., call, end] = &data.insts[..] else { continue };
            let Some((position, signature)) = call.callee().and_then(|callee| echoes.get(&callee)) else { continue };
            if !fits(call, signature) {
                continue;
            }
            let argument = call.args[position + 1];
            let result = call.results[0];
            // A constant has no type of its own, so that of its receiver must be the result's.
            let receivers: Vec<Type> = match end.kind {
                Kind::Return => function.signature.results.iter().map(|result| result.ty).collect(),
                Kind::Jump => {
                    function.blocks[data.edges[0].to].params.iter().map(|&param| function.values[param]).collect()
                }
                _ => continue,
            };
            if receivers != [function.values[result]] {
                continue;
            }
            let data = &mut function.blocks[block];
            let handed_on = match data.edges.first_mut() {
                Some(edge) => &mut edge.args[0],
                None => &mut data.insts.last_mut().expect("the block ends in a return").args[0],
            };
            if *handed_on == argument {
                *handed_on = result.into();
            }
        }
    }
}

/// The position of the parameter that is the function's only result at every return.
fn returned_parameter(function: &Function) -> Option<usize> {
    let mut returned = function.insts().filter(|inst| inst.kind == Kind::Return).map(|inst| &inst.args[..]);
    let first @ &[Operand::Value(value)] = returned.next()? else { return None };
    let position = function.blocks[Function::ENTRY].params.iter().position(|&param| param == value)?;
    returned.all(|other| other == first).then_some(position)
}
