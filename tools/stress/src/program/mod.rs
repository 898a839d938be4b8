//! Random programs in LLVM IR. Each ends, has no undefined behaviour, and returns a checksum of all that it did.

mod body;
mod expressions;
mod lanes;
mod loops;
mod places;
mod statements;

use crate::choices::{Choices, Part};
use body::{Body, Variable};
use mdl_core::memory::DeviceKind;
use mdl_core::{Description, MemoryMap};
use places::{ARRAY_BYTES, ARRAYS};
use std::collections::BTreeSet;
use std::fmt;

/// `main` returns its checksum's difference from this word, so a saved program can return 0 when it runs right.
pub(crate) fn expectation(checksum: u32) -> String {
    format!("@expected = global i32 {}\n", checksum as i32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Type {
    Word,
    Wide,
    Single,
    Double,
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["i32", "i64", "float", "double"][*self as usize])
    }
}

/// Each program leaves out some of the language, so that the rest meets in denser ways.
#[derive(Clone, Copy)]
struct Features {
    wide: bool,
    single: bool,
    double: bool,
    division: bool,
    builtins: bool,
    /// Blocks of memory, variable-length arrays, variadic calls and `longjmp`.
    frames: bool,
    /// Weights of statements.
    branching: u32,
    looping: u32,
    lanes: u32,
}

struct Signature {
    /// A pointer into an array comes before these.
    parameters: Vec<Type>,
    result: Type,
    /// About how many statements a call runs.
    cost: u32,
}

/// What the functions share.
struct Module {
    features: Features,
    functions: Vec<Signature>,
    /// Lines of declarations, and helpers.
    needs: BTreeSet<String>,
    /// The largest local array that the machine has room for.
    frame_bytes: u32,
}

/// The program lacks its [`expectation`].
pub(crate) fn generate(choices: &mut Choices, machine: &Description) -> String {
    let memory = &machine.memory;
    // Only the packed operations of a random machine have such names.
    let has_lanes = machine.forms.iter().any(|form| form.name.starts_with('v') || form.name == "macsum");
    let features = Features {
        wide: choices.percent(30),
        single: choices.percent(15),
        double: choices.percent(7),
        division: choices.percent(25),
        builtins: choices.percent(40),
        frames: choices.percent(25),
        branching: choices.one_of(&[3, 0, 1, 8]),
        looping: choices.one_of(&[3, 1, 7]),
        lanes: if has_lanes { choices.one_of(&[12, 3, 30]) } else { 1 },
    };
    let frame_bytes = (memory.stack_bytes / 14).min(70_000);
    let mut module = Module { features, functions: Vec::new(), needs: BTreeSet::new(), frame_bytes };
    // The arguments and the data have one answer for all, so they stay as they are while the functions shrink.
    let mut text = String::new();
    let seed = choices.within(0..=u16::MAX.into()).into();
    loop {
        let start = choices.begin_part();
        let count = module.functions.len();
        if !choices.percent([100, 55, 35, 0][count]) || count == 3 {
            break;
        }
        text += &function(choices, &mut module);
        choices.end_part(Part::Item, start);
    }
    text += &main(&mut Choices::random(seed), &mut module, memory);
    let mut contents = fastrand::Rng::with_seed(seed);
    for name in ARRAYS {
        let bytes: String = (0..ARRAY_BYTES).map(|_| format!("\\{:02X}", contents.u8(..))).collect();
        text += &format!("@{name} = global [{ARRAY_BYTES} x i8] c\"{bytes}\", align 8\n");
    }
    module.needs.into_iter().fold(text, |text, need| text + &need + "\n")
}

fn function(choices: &mut Choices, module: &mut Module) -> String {
    let number = module.functions.len();
    let mut body = Body::new(choices, module);
    let mut parameters = Vec::new();
    let mean = body.choices.weighted(&[(4, 1), (4, 2), (3, 4), (1, 7), (1, 11)]);
    body.list(mean, |body| {
        let ty = body.any_type();
        body.variables.push(Variable { ty, value: format!("%x{}", parameters.len()) });
        parameters.push(ty);
    });
    let result = body.any_type();
    body.declare_locals();
    let mean = body.choices.weighted(&[(4, 1), (4, 3), (3, 6), (1, 12), (1, 24)]);
    body.list(mean, |body| {
        let ty = body.any_type();
        let value = body.expression(ty, 1);
        body.variables.push(Variable { ty, value });
    });
    body.writable = (0..body.variables.len()).collect();
    let mut end = body.join();
    end = body.with_exit(end, |body| body.statements(90));
    body.jump(&mut end);
    body.go_on_at(end);
    let checksum = body.checksum_of_variables();
    let returned = body.convert(&checksum, Type::Word, result);
    body.line(format!("ret {result} {returned}"));
    let list: String = parameters.iter().enumerate().map(|(at, ty)| format!(", {ty} %x{at}")).collect();
    let cost = body.cost;
    let text = format!("define {result} @f{number}(ptr %p{list}) {{\n{}}}\n\n", body.finish());
    module.functions.push(Signature { parameters, result, cost });
    text
}

fn main(choices: &mut Choices, module: &mut Module, memory: &MemoryMap) -> String {
    module.needs.insert(include_str!("checksum.ll").to_owned());
    let count = module.functions.len();
    let mut body = Body::new(choices, module);
    body.line("%p = getelementptr i8, ptr @a, i32 1024".to_owned());
    for callee in (0..count).flat_map(|callee| [callee; 2]) {
        let variable = body.call(callee, 0);
        body.variables.push(variable);
    }
    let mut checksum = body.checksum_of_variables();
    for name in ARRAYS {
        checksum = body.value(format!("call i32 @checksum(ptr @{name}, i32 {}, i32 {checksum})", ARRAY_BYTES / 4));
    }
    if !memory.is_hosted() || !memory.devices.is_empty() {
        checksum = use_devices(&mut body, checksum, memory);
    }
    let expected = body.value("load volatile i32, ptr @expected, align 4".to_owned());
    let difference = body.value(format!("xor i32 {checksum}, {expected}"));
    body.line(format!("ret i32 {difference}"));
    format!("define i32 @main() {{\n{}}}\n\n", body.finish())
}

/// Prints the checksum, since a narrow `exit` device drops some of the result. Returns it with any input mixed in.
fn use_devices(body: &mut Body, mut checksum: String, memory: &MemoryMap) -> String {
    if memory.device(DeviceKind::Input).is_some() {
        // There is no input, and a device of one byte gives 255 for its end.
        let end = body.call_external("i32", "getchar", &[]);
        let byte = body.value(format!("and i32 {end}, 255"));
        checksum = body.value(format!("add i32 {checksum}, {byte}"));
    }
    if memory.device(DeviceKind::Cycles).is_some() {
        body.call_external("i32", "clock", &[]);
    }
    body.line(format!("store i32 {checksum}, ptr @a, align 4"));
    body.call_external("void", "__mdlc_write", &[("i32", "1"), ("ptr", "@a"), ("i32", "4")]);
    checksum
}
