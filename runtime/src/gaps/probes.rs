//! Small functions that go through the whole pipeline, checker included, to find what no single operation shows.
//!
//! A machine can have every operation and still lack a way to save its link, a free register for the address of a
//! far spill, or a jump across a long function. Each probe is the worst case of one such need.

use crate::pipeline::Compiler;
use crate::{Backend, Engine, Level, Options, long_jump};
use mdl_core::MemoryMap;
use mdl_core::memory::Content;
use mdl_core::plan::Catalog;
use mdl_ir::{Definition, Module, SymbolId};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::fmt::Write;

/// The functions of `probes.mir`, and what each stands for.
const WRITTEN: [(&str, &str); 10] = [
    ("direct_call", "a call from one function to another"),
    ("indirect_call", "a call through a pointer"),
    ("many_arguments", "a call with many arguments"),
    ("structs", "structs as arguments and results"),
    ("several_results", "a function with several results"),
    ("variadic", "variadic functions"),
    ("variable_array", "variable-length arrays"),
    ("narrow_accesses", "narrow and misaligned accesses"),
    ("switches", "`switch`"),
    (LOOP, "a counted loop"),
];
/// Only this probe is worth the time of the default engine.
const LOOP: &str = "counted_loop";

/// Each is beyond a common range of immediates. The last has no run of zeros that would make it cheap to build.
const FRAME_BYTES: [u32; 4] = [200, 3000, 40_000, 0x1234_5678];
/// A struct of this size among the outgoing arguments puts each spill slot out of an immediate's reach.
const FAR_SPILLS: u32 = 0x12_3458;
/// With fewer argument registers than `memcpy` takes, each word of the struct has a load and a store of its own.
const FAR_SPILLS_WORD_BY_WORD: u32 = 264;
const MEMCPY_ARGUMENTS: usize = 3;
/// Labels that reach further are not probed, since the probe must be longer than that.
const LONGEST_PROBED_JUMP: u32 = 4 << 10;

const WORD_OPERATIONS: &str = "add sub mul mulhs mulhu divs remu and or xor shl shru shrs rotl mins maxu addsats";
const WIDE_OPERATIONS: &str = "add sub mul divu and or xor";
const FLOAT_OPERATIONS: &str = "fadd fsub fmul fdiv";

/// The text of a module, and the name and the meaning of each function in it.
struct Probes {
    text: String,
    meanings: Vec<(String, &'static str)>,
}

/// What the machine cannot compile. Of several probes that fail for one cause, the first speaks for all.
pub(super) fn gaps(backend: &Backend) -> Vec<String> {
    let probes = Probes::for_machine(backend);
    let module = with_routines(Module::of_routines("<mdlc>/probes", &probes.text, backend.machine.layout));
    let failure = |(name, meaning): &(String, &'static str)| {
        let id = module.find(name).expect("each probe is defined");
        let options = if name == LOOP { Options::default() } else { quick_options() };
        Some((*meaning, compile(backend, &module, id, &options).err()?))
    };
    let mut failures: Vec<(&str, String)> = probes.meanings.par_iter().filter_map(failure).collect();
    if let Err(cause) = compile_setjmp(backend) {
        failures.push(("`setjmp`", cause));
    }
    let mut causes = BTreeSet::new();
    failures.retain(|(_, cause)| causes.insert(cause.clone()));
    failures.into_iter().map(|(meaning, cause)| format!("{meaning}: {cause}")).collect()
}

/// The bytes of code that a machine should take. A hosted one has as much room for code as for data.
fn longest_program(memory: &MemoryMap) -> u32 {
    if memory.is_hosted() {
        return memory.largest_data_region();
    }
    let together = u64::from(memory.home(Content::Code).size) * u64::from(memory.code_unit);
    u32::try_from(crate::unit::span_with_reset(memory).unwrap_or(together)).unwrap_or(u32::MAX)
}

fn quick_options() -> Options {
    Options { level: Level::Quick, ..Options::with_engine(Engine::List) }
}

fn with_routines(mut module: Module) -> Module {
    for (name, _) in mdl_opt::ROUTINES {
        module.declare_external(name);
    }
    module
}

fn compile(backend: &Backend, module: &Module, id: SymbolId, options: &Options) -> Result<(), String> {
    let Definition::Function(function) = &module.symbols[id].definition else { unreachable!("a probe is a function") };
    Compiler::new(backend, module, options, &|_, _, _| {}).probe(id, (**function).clone())
}

fn compile_setjmp(backend: &Backend) -> Result<(), String> {
    let module = with_routines(long_jump::routine(&backend.machine)?);
    let id = module.find(mdl_ir::image::Image::CONTEXT).expect("the module defines the routine");
    compile(backend, &module, id, &quick_options())
}

/// `x0, x1, x2`, for the prefix `x` and the numbers 0 to 2.
fn names(prefix: &str, numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| format!("{prefix}{number}")).collect::<Vec<_>>().join(", ")
}

/// One line for each item.
fn lines<T>(items: impl IntoIterator<Item = T>, line: impl Fn(T) -> String) -> String {
    items.into_iter().map(|item| line(item) + "\n").collect()
}

impl Probes {
    fn for_machine(backend: &Backend) -> Probes {
        let machine = &backend.machine;
        let catalog = &backend.abilities().catalog;
        let meanings = WRITTEN.iter().map(|&(name, meaning)| (name.to_owned(), meaning)).collect();
        let mut probes = Probes { text: include_str!("probes.mir").to_owned(), meanings };
        probes.add("arithmetic on words", arithmetic("i32", WORD_OPERATIONS, &["eq", "lts", "leu"]));
        probes.add("64-bit arithmetic", arithmetic("i64", WIDE_OPERATIONS, &["eq", "lts", "leu"]));
        probes.add("arithmetic on `float`", arithmetic("f32", FLOAT_OPERATIONS, &["feq", "flt", "fle"]));
        probes.add("arithmetic on `double`", arithmetic("f64", FLOAT_OPERATIONS, &["feq", "flt", "fle"]));
        probes.add("shifts and conversions of 64 bits", conversions());

        let arguments = machine.abi.arguments.len();
        for bytes in FRAME_BYTES {
            probes.add("a large frame", large_frame(bytes, arguments));
        }
        let longest_program = longest_program(&machine.memory);
        let has_short_label =
            [catalog.call, catalog.jump].into_iter().flatten().any(|to| backend.reach(to) < longest_program);
        if has_short_label && catalog.jump_register.is_some() {
            for bytes in FRAME_BYTES {
                probes
                    .add("a tail call in a program that is longer than its labels reach", tail_call(bytes, arguments));
            }
        }
        let preserved = machine.abi.preserved & catalog.banks[Catalog::INTEGERS].allocatable;
        let words = (preserved.len() + 4).clamp(12, 40);
        probes.add("spills", pressure(words, "", ""));
        let struct_bytes = if arguments >= MEMCPY_ARGUMENTS { FAR_SPILLS } else { FAR_SPILLS_WORD_BY_WORD };
        let far = format!(", p by_value size {struct_bytes} align 4");
        probes.add("spills in a large frame", pressure(words, "", &far));
        let array = "array = alloca callee align 8\nstore.32 p, array [volatile]";
        probes.add("spills beside a variable-length array", pressure(words, array, &far));

        if let Some(reach) = catalog.jump.map(|jump| backend.reach(jump)).filter(|&reach| reach <= LONGEST_PROBED_JUMP)
        {
            let store_bytes = machine.forms.iter().filter(|form| form.store().is_some()).map(|form| form.bytes).min();
            let stores = reach / u32::from(store_bytes.unwrap_or(1).max(1)) + 1;
            probes.add("a function that is longer than its jumps reach", long_function(stores));
        }
        probes
    }

    /// `definition` is all that follows the function's name.
    fn add(&mut self, meaning: &'static str, definition: String) {
        let name = format!("probe{}", self.meanings.len());
        writeln!(self.text, "function @{name}{definition}").expect("a string takes any text");
        self.meanings.push((name, meaning));
    }
}

/// Each operation on two values that stay live, so that its result needs a third place.
fn arithmetic(ty: &str, operations: &str, comparisons: &[&str]) -> String {
    let bits = &ty[1..];
    let computed =
        lines(operations.split(' '), |op| format!("of_{op} = {op}.{bits} a, b\nstore.{bits} p, of_{op} [volatile]"));
    let compared = lines(comparisons, |op| {
        format!(
            "is_{op} = {op}.{bits} a, b\nstore.32 p, is_{op} [volatile]
            by_{op}: {ty} = select.{bits} is_{op}, a, b\nstore.{bits} p, by_{op} [volatile]"
        )
    });
    format!("(p, a: {ty}) -> {ty} {{\nb: {ty} = load.{bits} p [volatile]\n{computed}{compared}return a\n}}")
}

fn conversions() -> String {
    let shifts = lines(["shl", "shru", "shrs"], |op| format!("by_{op} = {op}.64 a, n\nstore.64 p, by_{op} [volatile]"));
    format!(
        "(p, a: i64, n) -> i32 {{
            {shifts}
            low = low.64 a
            left = sext.64 low
            right = sext.64 n
            product = mul.64 left, right
            store.64 p, product [volatile]
            single = stof.32 n
            double = fextend.64 single
            store.64 p, double [volatile]
            other = utof.64 low
            narrow = fnarrow.64 other
            store.32 p, narrow [volatile]
            whole = ftos.64 other
            return whole
        }}"
    )
}

/// The prologue finds each argument register in use, and the epilogue the result registers.
fn large_frame(bytes: u32, arguments: usize) -> String {
    let words = names("x", 0..arguments);
    format!(
        "({words}) -> i32, i32, i32, i32 {{
            slot array size {bytes} align 8
            start = slot_address array
            a, b, c, d = call @elsewhere(start, {words})
            return x0, c, b, a
        }}"
    )
}

/// The epilogue finds each argument register in use, and one more that holds the callee.
fn tail_call(bytes: u32, arguments: usize) -> String {
    let words = names("x", 0..arguments);
    format!(
        "({words}) {{
            slot array size {bytes} align 8
            start = slot_address array
            callee = call @elsewhere(start)
            call callee({words}) tail
            return
        }}"
    )
}

/// A loop whose values of each type change places across a call, so that the moves on its edge form cycles through
/// spill slots. `opening` starts the function, and `more_arguments` end the call.
fn pressure(words: usize, opening: &str, more_arguments: &str) -> String {
    const FLAGS: usize = 6;
    let loads = lines(0..words, |word| format!("w{word} = load.32 p [volatile]"));
    let tests = lines(0..FLAGS, |flag| format!("c{flag} = ltu.32 x{flag}, x{}", flag + 1));
    let choices =
        lines(0..FLAGS, |flag| format!("y{flag} = select.32 c{flag}, x{flag}, more\nstore.32 p, y{flag} [volatile]"));
    let first = names("w", 0..words);
    let current = names("x", 0..words);
    let rotated = names("x", (1..words).chain([0]));
    format!(
        "(p, callee, wide: i64, single: f32, double: f64) -> i64 {{
            {opening}
            {loads}
            jump body({first}, wide, 1, single, 1.5, double, 2.5)
        body({current}, q0: i64, q1: i64, s0: f32, s1: f32, d0: f64, d1: f64):
            {tests}
            more = call callee({current}, q0, s0, d0{more_arguments})
            {choices}
            sum = add.64 q0, q1
            branch more -> body({rotated}, sum, q0, s1, s0, d1, d0), done
        done:
            return sum
        }}"
    )
}

/// Jumps forwards and backwards over so many stores.
fn long_function(stores: u32) -> String {
    let filling = lines(0..stores, |_| "store.32 p, left [volatile]".to_owned());
    format!(
        "(p, count) -> i32 {{
            branch count -> body(count), done(0)
        body(left):
            {filling}
            rest = load.32 p [volatile]
            branch rest -> body(rest), done(left)
        done(result):
            return result
        }}"
    )
}
