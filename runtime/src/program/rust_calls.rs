//! Holds the calls between Rust and C to one convention.
//!
//! rustc's bare RV32 targets pass a small struct as integers, and clang's `riscv32` passes its floats as floats. Each
//! side's IR is well formed, so only the two together show that they disagree.

use mdl_ir::{Definition, Error, Kind, Linkage, Module, Param, Signature, Type};
use std::collections::HashMap;

/// How one file defines or calls a function.
#[derive(Clone)]
struct View {
    is_rust: bool,
    /// The floats among the fixed parameters, and among the results.
    floats: [Vec<Type>; 2],
    file: String,
}

/// The views of each external function in the files that have been read.
#[derive(Clone, Default)]
pub(super) struct RustCalls {
    definitions: HashMap<String, Vec<View>>,
    calls: HashMap<String, Vec<View>>,
}

impl RustCalls {
    pub fn add(&mut self, file: &str, module: &Module, is_rust: bool) -> Result<(), Error> {
        let view_of = |signature: &Signature| {
            let floats = |params: &[Param]| params.iter().map(|param| param.ty).filter(|ty| ty.is_float()).collect();
            let fixed = &signature.params[..signature.fixed.unwrap_or(signature.params.len())];
            View { is_rust, floats: [floats(fixed), floats(&signature.results)], file: file.to_owned() }
        };
        for symbol in &module.symbols {
            let Definition::Function(function) = &symbol.definition else { continue };
            if symbol.linkage != Linkage::Local {
                record(&symbol.name, view_of(&function.signature), &mut self.definitions, &self.calls)?;
            }
            for inst in function.insts() {
                if let (Kind::Call(signature) | Kind::TailCall(signature), Some(callee)) = (&inst.kind, inst.callee())
                    && !module.symbols[callee].is_defined()
                {
                    record(&module.symbols[callee].name, view_of(signature), &mut self.calls, &self.definitions)?;
                }
            }
        }
        Ok(())
    }
}

fn record(
    name: &str,
    view: View,
    own: &mut HashMap<String, Vec<View>>,
    opposite: &HashMap<String, Vec<View>>,
) -> Result<(), Error> {
    let disagrees = |other: &&View| other.is_rust != view.is_rust && other.floats != view.floats;
    if let Some(other) = opposite.get(name).into_iter().flatten().find(disagrees) {
        let cause = format!(
            "Rust and C pass the floats of `{name}` in different ways, here and in {}; pass a struct that holds a float \
             by its address",
            other.file
        );
        return Err(Error::at(view.file, cause));
    }
    let known = own.entry(name.to_owned()).or_default();
    if !known.iter().any(|earlier| earlier.is_rust == view.is_rust && earlier.floats == view.floats) {
        known.push(view);
    }
    Ok(())
}
