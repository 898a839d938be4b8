//! The passes before the engines are outside the checker's reach, so the verifier and the interpreter judge them.

use crate::for_each_sample;
use mdl_ir::{Definition, Module, interpret, verify};
use mdl_runtime::internal::{description, inspect};
use mdl_runtime::{Backend, Engine};
use mdl_tests::{MAX_CYCLES, Sample, odd_machine, shipped_machines};
use std::sync::Mutex;

/// The last pass on primitives, and the one that replaces them with forms.
const INTERPRETED_STAGES: [&str; 2] = ["layout", "select"];

fn assert_interprets_right(module: &Module, sample: &Sample, backend: &Backend, stage: &str) {
    let context = format!("{} on {} at `{stage}`", sample.name, backend.name());
    let outcome = interpret::run(module, Some(description(backend)), "main", &[], MAX_CYCLES);
    let output = outcome.unwrap_or_else(|error| panic!("{context}: {error}")).output;
    assert_eq!(String::from_utf8_lossy(&output), sample.expected, "{context}");
}

/// The sample as read, with the files of the library that it needs.
fn imported(sample: &Sample, backend: &Backend) -> Module {
    let target = description(backend).abi.target;
    let mut module = mdl_frontend::read_llvm(&sample.name, &sample.llvm(backend), target).unwrap();
    loop {
        let mut undefined = module.symbols.iter().filter(|symbol| symbol.definition == Definition::Undefined);
        match undefined.find_map(|symbol| mdl_frontend::library_module(&symbol.name, target)) {
            Some((_, file)) => module.link_library(file),
            None => return module,
        }
    }
}

#[test]
fn importing_keeps_the_meaning() {
    let mut machines = shipped_machines();
    machines.sort_by_key(|backend| description(backend).abi.target as usize);
    machines.dedup_by_key(|backend| description(backend).abi.target);
    for_each_sample(&machines, |sample, backend| {
        assert_interprets_right(&imported(sample, backend), sample, backend, "import");
    });
}

#[test]
fn each_pass_keeps_the_meaning() {
    let odd = ["no_multiplier", "small_immediates", "two_address"].map(odd_machine);
    for_each_sample(&[&shipped_machines()[..], &odd].concat(), |sample, backend| {
        let kept = Mutex::new(Vec::new());
        let (mut module, schedules) = inspect(backend, &sample.program(backend), Engine::Seq, &|pass, id, function| {
            let verdict = verify(function, Some(description(backend)));
            assert_eq!(verdict, Ok(()), "{} on {} after `{pass}`", sample.name, backend.name());
            if let Some(stage) = INTERPRETED_STAGES.into_iter().find(|&stage| stage == pass) {
                kept.lock().unwrap().push((stage, id, function.clone()));
            }
        })
        .unwrap();
        let mut kept = kept.into_inner().unwrap();
        for stage in INTERPRETED_STAGES {
            let functions: Vec<_> = kept.extract_if(.., |(after, ..)| *after == stage).collect();
            assert_eq!(functions.len(), schedules.len(), "`{stage}` must show each function once");
            for (_, id, function) in functions {
                module.symbols[id].definition = Definition::Function(Box::new(function));
            }
            assert_interprets_right(&module, sample, backend, stage);
        }
    });
}
