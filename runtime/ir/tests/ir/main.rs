//! Tests of the tools around the IR, all of which start from its text.

mod flow;
mod interpret;
mod link;
mod machine;
mod processors;
mod text;

use mdl_ir::{Definition, Function, Module};

/// Parses `body` as lines 2 onwards of `test.ir`, and checks that the module survives printing.
fn module(body: &str) -> Module {
    module_for(body, None)
}

fn module_for(body: &str, machine: Option<&mdl_core::Description>) -> Module {
    let parse = |text: &str| mdl_ir::text::parse("test.ir", text, machine).unwrap_or_else(|e| panic!("{e}\n{text}"));
    let module = parse(&format!("mdl-ir 1\n{body}"));
    assert_eq!(parse(&mdl_ir::text::print(&module, machine)), module);
    module
}

fn function<'a>(module: &'a Module, name: &str) -> &'a Function {
    match &module.symbols[module.find(name).unwrap()].definition {
        Definition::Function(function) => function,
        other => panic!("{name} is {other:?}"),
    }
}
