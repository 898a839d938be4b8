//! Runs many small functions on many inputs, on every machine, against the interpreter.

use fastrand::Rng;
use mdl_core::ByteOrder;
use mdl_runtime::internal::description;
use mdl_runtime::{Backend, Options, Program};
use mdl_tests::{MAX_CYCLES, every_machine, run_with};
use rayon::prelude::*;
use std::fmt::Write;
use std::sync::LazyLock;

pub struct Case {
    /// IR text for a function of `a: i64` and `b: i64` that returns an `i64`. It may use `@words` and `@opaque`.
    pub body: String,
    pub inputs: Vec<[u64; 2]>,
}

/// `@drive` calls a case on each of its inputs, and writes the results to standard output.
const DRIVER: &str = "
data @result size 8 { }

function @opaque(x) -> i32 {
    y = xor.32 x, 0x55
    return y
}

function @drive(case, start, end) {
    jump loop(start)
loop(p):
    a = load.64 p
    q = add.32 p, 8
    b = load.64 q
    r: i64 = call case(a, b)
    store.64 @result, r
    call @__mdlc_write(1, @result, 8)
    next = add.32 p, 16
    more = ltu.32 next, end
    branch more -> loop(next), done
done:
    return
}
";

/// The length of `@words`, which holds random numbers.
pub const WORDS: usize = 1024;

pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Case `n` is the function `case{n}`.
pub fn module_text(cases: &[Case]) -> String {
    let mut rng = Rng::with_seed(1);
    let words = list((0..WORDS).map(|_| rng.i32(..)));
    let (mut text, mut calls) = (format!("mdl-ir 1\ndata @words {{ i32 {words} }}\n{DRIVER}"), String::new());
    for (index, Case { body, inputs }) in cases.iter().enumerate() {
        assert!(!inputs.is_empty(), "no input for:\n{body}");
        let numbers = list(inputs.as_flattened().iter().map(|&bits| bits as i64));
        writeln!(text, "data @inputs{index} read_only {{ i64 {numbers} }}").unwrap();
        writeln!(text, "function @case{index}(a: i64, b: i64) -> i64 {{\n{body}\n}}").unwrap();
        writeln!(calls, "call @drive(@case{index}, @inputs{index}, @inputs{index}+{})", 16 * inputs.len()).unwrap();
    }
    format!("{text}function @main() -> i32 {{\n{calls}return 0\n}}\n")
}

pub fn program(cases: &[Case], backend: &Backend) -> Program {
    Program::from_ir("cases.mir", &module_text(cases), backend).unwrap()
}

fn results(output: &[u8], order: ByteOrder) -> Vec<u64> {
    output.chunks_exact(8).map(|bytes| order.read(bytes)).collect()
}

fn interpret(cases: &[Case], order: ByteOrder) -> Vec<u64> {
    let header = format!("mdl-ir 3\nlayout {} pointer 32", order.name());
    let module = mdl_ir::text::parse("cases.mir", &module_text(cases).replacen("mdl-ir 1", &header, 1), None).unwrap();
    results(&mdl_ir::interpret::run(&module, None, "main", &[], MAX_CYCLES).unwrap().output, order)
}

/// Returns the results on which the interpreter and all little-endian machines agree.
pub fn assert_machines_match_interpreter(cases: &[Case]) -> Vec<u64> {
    assert_match_interpreter(cases, &every_machine(), &[Options::default()])
}

pub fn assert_match_interpreter(cases: &[Case], machines: &[&Backend], methods: &[Options]) -> Vec<u64> {
    let little = interpret(cases, ByteOrder::Little);
    let big = LazyLock::new(|| interpret(cases, ByteOrder::Big));
    let calls: Vec<_> = cases.iter().flat_map(|case| case.inputs.iter().map(move |input| (case, input))).collect();
    assert_eq!(little.len(), calls.len());
    machines.par_iter().flat_map(|backend| methods.par_iter().map(move |options| (backend, options))).for_each(
        |(backend, options)| {
            let order = description(backend).layout.byte_order;
            let expected = if order == ByteOrder::Little { &little } else { &*big };
            let found = results(&run_with("the cases", &program(cases, backend), backend, options).1, order);
            let context = format!("on {} with {}", backend.name(), options.engine);
            assert_eq!(found.len(), expected.len(), "{context}");
            for ((found, expected), (case, input)) in found.iter().zip(expected).zip(&calls) {
                assert_eq!(found, expected, "{context}, for {input:#x?}:\n{}", case.body);
            }
        },
    );
    little
}

/// What the engine says of the cases, each as `function: text`.
pub fn remarks(cases: &[Case], backend: &Backend, options: &Options) -> Vec<String> {
    let mut options = options.clone();
    options.remarks = true;
    let object = backend.compile(&program(cases, backend), &options).unwrap();
    object.statistics().remarks.iter().map(|remark| format!("{}: {}", remark.function, remark.text)).collect()
}

pub fn cycles(cases: &[Case], backend: &Backend, options: &Options) -> u64 {
    run_with("the cases", &program(cases, backend), backend, options).0.cycles
}

pub fn shipped(name: &str) -> &'static Backend {
    mdl_machines::find(name).unwrap().backend()
}
