//! Vectorised loops, against the interpreter.

mod generator;

use generator::ARENA_BYTES;
use mdl_runtime::internal::description;
use mdl_runtime::{Backend, Options, Program};
use mdl_tests::{MAX_CYCLES, run_with, seeds};
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering};

/// A shipped machine, edited, on which the arena is all of the last memory. A read past either end of it faults.
fn with_arena(name: &str, edits: &[(&str, &str)], settings: &[(String, i64)]) -> Backend {
    let mut text = mdl_machines::find(name).unwrap().description().to_owned();
    for (old, new) in edits {
        assert!(text.contains(old), "{name} has no `{old}`");
        text = text.replace(old, new);
    }
    text += &format!(
        "region ram {{ base 0x1000; size 1 << 20; holds code, data; }}
        region arena {{ base 0x8000_0000 - {ARENA_BYTES}; size {ARENA_BYTES}; holds \".arena\"; }}
        device output at 0xf000_0004;
        device exit at 0xf000_0000;"
    );
    Backend::load_text(&format!("{name}.mdl"), &text, settings).unwrap()
}

#[test]
fn random_loops_run_right_at_every_alignment_and_length() {
    let machines = [
        ("hexagon", with_arena("hexagon", &[], &[])),
        ("simd4", with_arena("simd4", &[], &[])),
        (
            "simd4 with 256 bits, big-endian",
            with_arena("simd4", &[("issue slot;", "issue slot; endian big;")], &[("VECTOR_BITS".to_owned(), 256)]),
        ),
        ("simd4 with aligned memory", with_arena("simd4", &[("memory { unaligned; }", "")], &[])),
    ];
    let seeds = seeds("MDLC_VECTOR_SEEDS", 0..40);
    let mut options = Options::default();
    options.remarks = true;
    for (name, backend) in &machines {
        let order = description(backend).layout.byte_order;
        let vectorised = AtomicU64::new(0);
        seeds.clone().into_par_iter().for_each(|seed| {
            let (text, calls) = generator::program(seed);
            let text = format!("mdl-ir 3\nlayout {} pointer 32\n{text}", order.name());
            let module = mdl_ir::text::parse("loop.mir", &text, None).unwrap();
            let expected = mdl_ir::interpret::run(&module, None, "main", &[], MAX_CYCLES).unwrap().output;
            let (program, what) =
                (Program::from_ir("loop.mir", &text, backend).unwrap(), format!("seed {seed} on {name}"));
            let found = run_with(&what, &program, backend, &options).1;
            assert_eq!((found.len(), expected.len()), (4 * calls.len(), 4 * calls.len()), "{what}");
            for ((found, expected), call) in found.chunks(4).zip(expected.chunks(4)).zip(calls) {
                assert_eq!(found, expected, "{what}, with {call:?}");
            }
            let object = backend.compile(&program, &options).unwrap();
            let is_vectorised = object
                .statistics()
                .remarks
                .iter()
                .any(|it| it.function == "kernel" && it.text.contains("is vectorised"));
            vectorised.fetch_add(is_vectorised.into(), Ordering::Relaxed);
        });
        let (vectorised, all) = (vectorised.into_inner(), seeds.end - seeds.start);
        println!("{name}: {vectorised} of {all} loops are vectorised");
        assert!(5 * vectorised >= all, "on {name}, only {vectorised} of {all} loops are vectorised");
    }
}
