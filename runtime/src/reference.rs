//! What a program should do, by the IR interpreter.

use crate::{Backend, Error, Program};
use mdl_ir::image::Image;
use mdl_ir::{Definition, Module};

/// The result of `main`, and the standard output.
pub fn interpret(backend: &Backend, program: &Program, max_steps: u64) -> Result<(u32, Vec<u8>), Error> {
    let outcome = mdl_ir::interpret::run(&whole(program, backend)?, Some(&backend.machine), "main", &[], max_steps);
    let outcome = outcome.map_err(Error::program)?;
    Ok((outcome.exit_status.or(outcome.results.first().map(|&bits| bits as u32)).unwrap_or(0), outcome.output))
}

/// The program as it was read, with the library's files and the operations that it calls by name. No other pass of
/// the compiler touches it.
fn whole(program: &Program, backend: &Backend) -> Result<Module, Error> {
    let mut module = program.copy_of_module()?;
    let target = backend.machine.abi.target;
    module.add_start_up().map_err(Error::program)?;
    loop {
        if module.find("atexit").is_some() {
            module.declare_external(Image::AT_EXIT);
        }
        let mut undefined = module.symbols.iter().filter(|symbol| symbol.definition == Definition::Undefined);
        let Some((_, file)) = undefined.find_map(|symbol| mdl_frontend::library_module(&symbol.name, target)) else {
            break;
        };
        module.link_library(file);
    }
    let declarations = module.clone();
    let target = mdl_opt::Target::new(&backend.machine, backend.abilities(), &declarations);
    for symbol in &mut module.symbols {
        if let Definition::Function(function) = &mut symbol.definition {
            mdl_opt::replace_intrinsic_calls(function, &target);
            // A statement that is refused stays as it is, and is a fault if it runs.
            _ = mdl_opt::expand_assembly(function, &target);
        }
    }
    Ok(module)
}
