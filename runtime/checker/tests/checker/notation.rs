//! Terse text for functions and schedules. Each line is a block or a segment: `HEAD: BODY -> SUCCESSORS`.
//!
//! A block's head is its parameters, `;` separates its instructions, and `,` its edges, each a block's number and
//! arguments. A line `frame NEAR FAR BASE` or `table BLOCKS` may stand among them.
//!
//! A segment's head is its block's number, or `edge`. `;` separates bundles and `,` operations. The witness `#2` is
//! an instruction of that block, `#0.2` one of block 0, and `~0.2` that one recomputed. `L1` is a label, `@g` a
//! symbol, and `out0` or `new0` a hot-spot.

use mdl_core::{Description, FormId, Register};
use mdl_ir::schedule::{Field, InstRef, Label, Operation, Origin, Schedule, Segment};
use mdl_ir::*;
use std::sync::LazyLock;

pub static MACHINE: LazyLock<Description> = LazyLock::new(|| {
    let loaded = mdl_core::read::from_text("machine.mdl", include_str!("machine.mdl"), &[]);
    loaded.unwrap_or_else(|errors| panic!("{errors}")).description
});

fn form(name: &str) -> FormId {
    MACHINE.forms.position(|form| form.name == name).unwrap_or_else(|| panic!("no form `{name}`"))
}

fn number(word: &str) -> usize {
    word.parse().unwrap_or_else(|_| panic!("`{word}` is no number"))
}

fn register(word: &str) -> Option<Register> {
    MACHINE.registers.position(|register| register.name == word)
}

fn operand(word: &str) -> Operand {
    match (word.split_at(1), register(word)) {
        (_, Some(register)) => Operand::Register(register),
        (("v", rest), _) => Value::new(number(rest)).into(),
        (("@", rest), _) => Operand::symbol(SymbolId::new(rest.as_bytes()[0].into())),
        _ => Operand::word(word.parse().unwrap_or_else(|_| panic!("`{word}` is no operand"))),
    }
}

fn values(text: &str) -> Vec<Value> {
    text.split_whitespace().filter_map(|word| operand(word).value()).collect()
}

fn signature(params: usize, results: usize) -> Signature {
    let list = |registers: &[Register]| registers.iter().map(|&at| Param::in_register(Type::I32, at)).collect();
    Signature {
        params: list(&MACHINE.abi.arguments[..params]),
        results: list(&MACHINE.abi.results[..results]),
        ..Signature::default()
    }
}

fn parts(line: &str) -> (&str, &str, &str) {
    let (head, rest) = line.split_once(':').expect("a line has a head");
    let (body, successors) = rest.split_once("->").unwrap_or((rest, ""));
    (head.trim(), body, successors)
}

/// `RESULTS = NAME ARGUMENTS`, and for an access `/a` (the global `a`), `/volatile` or nothing.
fn inst(text: &str) -> Inst {
    let (results, text) = text.split_once('=').unwrap_or(("", text));
    let (text, object) = text.split_once('/').unwrap_or((text, ""));
    let words: Vec<_> = text.split_whitespace().collect();
    let (mut args, results): (Vec<_>, _) = (words[1..].iter().map(|word| operand(word)).collect(), values(results));
    let kind = match words[0] {
        "call" => Kind::Call(Box::new(signature(args.len() - 1, results.len()))),
        "entry" => Kind::EntryAddress(args.pop().and_then(Operand::constant).unwrap() as i32),
        "save" => Kind::StackSave,
        "restore" => Kind::StackRestore,
        "jump" => Kind::Jump,
        "return" => Kind::Return,
        "unreachable" => Kind::Unreachable,
        name => Kind::Form(form(name)),
    };
    let access = match object.trim() {
        "" => Access::default(),
        "volatile" => Access { volatile: true, ..Access::default() },
        name => Access::to(Object::Global(SymbolId::new(name.as_bytes()[0].into())), 4),
    };
    let accesses = matches!(kind, Kind::Form(id) if MACHINE.forms[id].loads() || MACHINE.forms[id].acts_as_store());
    Inst { access: accesses.then(|| Box::new(access)), ..Inst::new(kind, &args, &results, Location::default()) }
}

pub fn function(text: &str) -> Function {
    let frame = Frame { outgoing: 0, near: 0, far: 0, base: MACHINE.abi.stack_pointer };
    let mut function = Function { frame: Some(frame), ..Function::default() };
    for line in text.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["frame", near, far, base] => {
                let (near, far, base) = (number(near) as u32, number(far) as u32, register(base).unwrap());
                function.frame = Some(Frame { near, far, base, ..frame });
            }
            ["table", ref blocks @ ..] => {
                function.tables.push(Table::Blocks(blocks.iter().map(|word| Block::new(number(word))).collect()));
            }
            _ => {
                let (params, body, edges) = parts(line);
                let edges = edges.split(',').filter_map(|edge| {
                    let mut words = edge.split_whitespace();
                    Some(Edge::new(Block::new(number(words.next()?)), &words.map(operand).collect::<Vec<_>>()))
                });
                let insts = body.split(';').map(inst).collect();
                function.blocks.push(BlockData { params: values(params), insts, edges: edges.collect() });
            }
        }
    }
    let last = function.blocks.iter().flat_map(BlockData::definitions).max();
    function.values.resize(last.map_or(0, |value| value.index() + 1), Type::I32);
    let returned = function.blocks.iter().map(BlockData::terminator).find(|inst| inst.kind == Kind::Return);
    function.signature = signature(function.blocks[0].params.len(), returned.map_or(0, |inst| inst.args.len()));
    function
}

fn field(word: &str) -> Field {
    if let Some(id) = MACHINE.hot_spots.position(|spot| word.starts_with(&spot.name)) {
        return Field::HotSpot(id, number(&word[MACHINE.hot_spots[id].name.len()..]) as u8);
    }
    match word.strip_prefix('L').ok_or_else(|| operand(word)) {
        Ok(label) => Field::Label(Label::new(number(label))),
        Err(Operand::Register(register)) => Field::Register(register),
        Err(Operand::Address(address)) => Field::Address(address),
        Err(other) => Field::Word(other.constant().unwrap() as u32),
    }
}

fn operation(text: &str, block: &str) -> Option<Operation> {
    let (code, witness) = text.split_at(text.find(['#', '~']).unwrap_or(text.len()));
    let origin = witness.trim().get(1..).map_or(Origin::Glue, |place| {
        let (block, index) = place.split_once('.').unwrap_or((block, place));
        let at = InstRef { block: Block::new(number(block)), index: number(index) as u32 };
        if witness.starts_with('#') { Origin::Inst(at) } else { Origin::Recomputed(at) }
    });
    let mut words = code.split_whitespace();
    Some(Operation {
        form: form(words.next()?),
        fields: words.map(field).collect(),
        origin,
        location: Location::default(),
    })
}

pub fn schedule(text: &str) -> Schedule {
    let mut schedule = Schedule::default();
    let labels = |text: &str| text.split_whitespace().map(|word| Label::new(number(word))).collect();
    for line in text.lines() {
        if let Some(entries) = line.trim().strip_prefix("table") {
            schedule.tables.push(Table::Blocks(labels(entries)));
            continue;
        }
        let (head, body, successors) = parts(line);
        let bundles = body.split(';').filter(|_| !body.trim().is_empty());
        schedule.segments.push(Segment {
            bundles: bundles
                .map(|bundle| bundle.split(',').filter_map(|text| operation(text, head)).collect())
                .collect(),
            source: (head != "edge").then(|| Block::new(number(head))),
            successors: labels(successors),
        });
    }
    schedule
}
