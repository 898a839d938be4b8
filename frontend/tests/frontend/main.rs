//! The importer, judged by what the interpreter makes of its output. Nothing here needs clang.

mod accesses;
mod big_endian;
mod errors;
mod fixed_point;
mod floats;
mod integers;
mod lifetimes;
mod postponed;
mod programs;
mod targets;
mod words;

use mdl_core::ClangTarget;
use mdl_ir::{Definition, Error, Function, Module, SymbolId};

const TARGET: ClangTarget = ClangTarget::Riscv32;

/// It takes every definition as reached, so a refusal in any is its error.
fn read(text: &str) -> Result<Module, Error> {
    read_for(text, TARGET)
}

fn read_for(text: &str, target: ClangTarget) -> Result<Module, Error> {
    let module = mdl_frontend::read_llvm("test.ll", text, target)?;
    let refusal = module.symbols.iter().find_map(|symbol| match &symbol.definition {
        Definition::Refused { error, .. } => Some(error.clone()),
        _ => None,
    });
    refusal.map_or(Ok(module), Err)
}

/// Reads `text`, and adds what it needs from the library.
fn program(text: &str) -> Module {
    let mut module = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let mut next = SymbolId::new(0);
    while let Some(symbol) = module.symbols.get(next) {
        if symbol.definition == Definition::Undefined
            && let Some((_, library)) = mdl_frontend::library_module(&symbol.name, TARGET)
        {
            module.link_library(library);
        }
        next += 1;
    }
    module
}

fn run(module: &Module, entry: &str, args: &[u64]) -> Vec<u64> {
    mdl_ir::interpret::run(module, None, entry, args, 10_000_000).unwrap_or_else(|error| panic!("{error}")).results
}

fn function<'a>(module: &'a Module, name: &str) -> &'a Function {
    match &module.symbols[module.find(name).unwrap()].definition {
        Definition::Function(function) => function,
        _ => panic!("`{name}` is not a function"),
    }
}
