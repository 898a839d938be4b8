//! Functions in the IR's text form, with their witnesses.
//!
//! The first line has the parameters, and each function returns a word. `form` and `#0` are left out. Block `b1`
//! stands for the source's block 1, a block `p..` is a part of the source's loop in block 1, and any other is new.
//!
//! A comment gives an origin: `1.0` is the first instruction of the source's block 1, and in a part `0` is the first
//! of the body. A kept block's terminator needs none. `copy K` numbers an access as `K` iterations after its block's
//! reference. An instruction takes its access from its origin.
//!
//! The steps of a motion follow `---`, one to a line, with `;` between their parts.

use mdl_core::{Description, Op, Width};
use mdl_ir::schedule::InstRef;
use mdl_ir::witness::{Derivation, EdgeCopy, Fact, Motion, Part, Pipelining, Rewrite, Term, Witness};
use mdl_ir::{Block, Definition, Function, Inst, Kind, Location, Operand, Type, Value};
use std::sync::LazyLock;

pub static MACHINE: LazyLock<Description> = LazyLock::new(|| {
    let loaded = mdl_core::read::from_text("machine.mdl", include_str!("machine.mdl"), &[]);
    loaded.unwrap_or_else(|errors| panic!("{errors}")).description
});

/// A rewriting may use the values below this.
const VALUES: usize = 100;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

pub fn function(text: &str) -> Function {
    let spell = |line: &str| {
        let (results, rest) = line.split_at(line.find(" = ").map_or(0, |at| at + 3));
        let (name, rest) = rest.split_once(' ').unwrap_or((rest, ""));
        let is_form = name != "call" && MACHINE.forms.iter().any(|form| form.name == name);
        if is_form { format!("{results}form {name}#0 {rest}\n") } else { format!("{line}\n") }
    };
    let mut lines = lines(text);
    let (params, body) = (lines.next().unwrap(), lines.map(spell).collect::<String>());
    let text = format!("mdl-ir 1\nfunction @f{params} -> i32 {{\n{body}}}\n");
    let module = mdl_ir::text::parse("test", &text, Some(&MACHINE)).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let function = module.symbols.into_iter().find_map(|symbol| match symbol.definition {
        Definition::Function(function) => Some(*function),
        _ => None,
    });
    function.unwrap()
}

pub fn rewriting(source: &Function, text: &str) -> (Function, Witness) {
    let (code, steps) = text.split_once("---").unwrap_or((text, ""));
    let mut result = function(code);
    result.values.resize(result.values.len().max(source.values.len()).max(VALUES), Type::I32);
    let mut blocks = vec![("b0", Vec::new())];
    for line in lines(code).skip(1).filter(|line| !line.starts_with("frame") && !line.starts_with("table")) {
        match line.strip_suffix(':') {
            Some(head) => blocks.push((head.split('(').next().unwrap(), Vec::new())),
            None => blocks.last_mut().unwrap().1.push(line.split_once("//").map(|(_, note)| note.trim())),
        }
    }
    let kept = |name: &str| name.strip_prefix('b').map(|number| Block::new(number.parse().unwrap()));
    if blocks.iter().any(|(name, _)| name.starts_with('p')) {
        let part = |(number, (name, notes)): (usize, &(&str, Vec<Option<&str>>))| match kept(name) {
            Some(block) => Part::Kept(block),
            None => part(source, &mut result.blocks[number].insts, number as u32, notes),
        };
        let blocks = blocks.iter().enumerate().map(part).collect();
        return (result, Witness::Pipelining(Pipelining { blocks }));
    }
    let mut motion = Motion { steps: lines(steps).map(|line| step(source, line)).collect(), ..Motion::default() };
    for (name, notes) in blocks {
        let mut origins: Vec<_> = notes.iter().map(|note| note.map(origin)).collect();
        let last = |block: Block| InstRef { block, index: source.blocks[block].insts.len() as u32 - 1 };
        *origins.last_mut().unwrap() = kept(name).map(last);
        let image = motion.blocks.push(kept(name));
        for (inst, at) in result.blocks[image].insts.iter_mut().zip(&origins) {
            if let Some(at) = at {
                inst.access = source.blocks[at.block].insts[at.index as usize].access.clone();
            }
        }
        motion.origins.push(origins);
    }
    (result, Witness::Motion(motion))
}

fn part(source: &Function, insts: &mut [Inst], number: u32, notes: &[Option<&str>]) -> Part {
    let body = Block::new(1);
    let origin = |(inst, note): (&mut Inst, &Option<&str>)| {
        let (position, distance) = (*note)?.split_once(" copy ").unwrap_or(((*note)?, "0"));
        let position: u32 = position.parse().unwrap();
        let original = source.blocks[body].insts[position as usize].access.as_ref();
        inst.access = original.map(|access| Box::new(access.in_iteration(number, distance.parse().unwrap())));
        Some(position)
    };
    Part::Loop { body, origins: insts.iter_mut().zip(notes).map(origin).collect() }
}

fn origin(text: &str) -> InstRef {
    let (block, index) = text.trim().split_once('.').unwrap();
    InstRef { block: Block::new(block.parse().unwrap()), index: index.parse().unwrap() }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',']).filter(|word| !word.is_empty())
}

fn value(word: &str) -> Value {
    Value::new(word.trim()[1..].parse().unwrap())
}

fn operand(word: &str) -> Operand {
    word.parse().map_or_else(|_| value(word).into(), Operand::word)
}

/// An instruction in a step, with the access of `origin`.
fn inst(source: &Function, text: &str, origin: Option<InstRef>) -> Inst {
    let (results, text) = text.split_once('=').unwrap_or(("", text));
    let mut words = words(text);
    let name = words.next().unwrap();
    let kind = Kind::Form(MACHINE.forms.position(|form| form.name == name).unwrap());
    let access = origin.and_then(|at| source.blocks[at.block].insts[at.index as usize].access.clone());
    let (args, results) = (words.map(operand).collect(), self::words(results).map(value).collect());
    Inst { kind, args, results, access, location: Location::default() }
}

/// `ORIGIN: INSTRUCTION`, or a pure instruction.
fn fact(source: &Function, text: &str) -> Fact {
    let (origin, text) = text.split_once(':').map_or((None, text), |(at, text)| (Some(origin(at)), text));
    Fact { inst: inst(source, text, origin), origin }
}

/// A rule's name, and what its variables stand for, as in `x=v1 y=v2+4`.
fn rewrite(text: &str) -> Rewrite {
    let name = words(text).next().unwrap();
    let rule = MACHINE.rules.position(|rule| rule.name == name).unwrap();
    let leaf = |word: &str| Term::Leaf(operand(word), Width::W32);
    let bound = MACHINE.rules[rule].variables.iter().map(|variable| {
        let term = words(text).find_map(|word| word.strip_prefix(&variable.name)?.strip_prefix('=')).unwrap();
        term.split_once('+').map_or_else(|| leaf(term), |(a, b)| Term::Apply(Op::Add.w32(), vec![leaf(a), leaf(b)]))
    });
    Rewrite { rule, bound: bound.collect() }
}

fn step(source: &Function, line: &str) -> Derivation {
    let (verb, rest) = line.split_once(' ').unwrap();
    let parts: Vec<&str> = rest.split(';').map(str::trim).collect();
    let pure = |text: &str| inst(source, text, None);
    let marked = |mark: &'static str| parts.iter().filter_map(move |part| part.strip_prefix(mark));
    match verb {
        "define" => Derivation::Define(pure(rest)),
        "rename" => Derivation::Rename { old: value(parts[0]), new: value(parts[1]) },
        "unify" => Derivation::Unify([pure(parts[0]), pure(parts[1])]),
        "mutate" => {
            let old = fact(source, parts[0]);
            let new = inst(source, parts[1], old.origin);
            let (opened, rewrites) = (marked("open ").map(pure).collect(), marked("by ").map(rewrite).collect());
            Derivation::Mutate { old, new, opened, rewrites }
        }
        "isolate" => {
            let fact = fact(source, parts[1]);
            let copy = |text: &&str| {
                let (edge, text) = text.split_once(':').unwrap();
                EdgeCopy { edge: (origin(edge).block, origin(edge).index), inst: inst(source, text, fact.origin) }
            };
            let copies = parts[2..].iter().map(copy).collect();
            Derivation::Isolate { fact, block: Block::new(parts[0].parse().unwrap()), copies }
        }
        _ => panic!("`{verb}` is no step"),
    }
}
