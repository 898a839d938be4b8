//! Malformed results and witnesses give violations, never panics, and large functions are quick.

use super::{
    Case, Rule, accesses, assert_fault, check, hardware_loops, mutations, notation, pipelines, spills, values,
};
use fastrand::Rng;
use mdl_core::{FormId, Register, RuleId};
use mdl_ir::schedule::InstRef;
use mdl_ir::witness::{Derivation, Part, Witness};
use mdl_ir::{Block, Function, Inst, Kind, Operand, Value};
use std::fmt::Write;

const CASES: [Case; 7] = [
    values::JOIN,
    accesses::SHUFFLE,
    accesses::RELOADED,
    mutations::SHIFT,
    spills::SPILLS,
    pipelines::TWO_STAGES,
    hardware_loops::COUNTED,
];

fn pick<'a, T>(rng: &mut Rng, items: &'a mut [T]) -> Option<&'a mut T> {
    items.get_mut(rng.usize(..items.len().max(1)))
}

fn any_value(rng: &mut Rng) -> Value {
    Value::new(if rng.u8(..10) == 0 { 1000 } else { rng.usize(..33) })
}

fn any_block(rng: &mut Rng) -> Block {
    Block::new(rng.usize(..7))
}

fn damage_inst(rng: &mut Rng, inst: &mut Inst) -> Option<()> {
    match rng.u8(..8) {
        0 => inst.kind = Kind::Form(FormId::new(rng.usize(..25))),
        1 => {
            inst.kind = rng.choice([Kind::Jump, Kind::Return, Kind::StackSave, Kind::EntryAddress(0), Kind::Branch])?
        }
        2 => _ = inst.args.pop(),
        3 => *pick(rng, &mut inst.results)? = any_value(rng),
        4 => *pick(rng, &mut inst.args)? = any_value(rng).into(),
        5 => *pick(rng, &mut inst.args)? = Operand::word(rng.i32(-3..3)),
        6 => *pick(rng, &mut inst.args)? = Operand::Register(Register::new(rng.usize(..30))),
        _ => inst.access = inst.access.take().xor(Some(Box::default())),
    }
    Some(())
}

fn damage_result(rng: &mut Rng, result: &mut Function) -> Option<()> {
    let block = pick(rng, &mut result.blocks.raw)?;
    match rng.u8(..8) {
        0 => pick(rng, &mut block.edges)?.to = any_block(rng),
        1 => *pick(rng, &mut block.edges).and_then(|edge| pick(rng, &mut edge.args))? = any_value(rng).into(),
        2 => *pick(rng, &mut block.params)? = any_value(rng),
        3 => rng.shuffle(&mut block.insts),
        4 => block.edges.reverse(),
        _ => pick(rng, &mut block.insts).and_then(|inst| damage_inst(rng, inst))?,
    }
    Some(())
}

fn damage_step(rng: &mut Rng, step: &mut Derivation) -> Option<()> {
    match (step, rng.u8(..4)) {
        (Derivation::Rename { new, .. }, 0 | 1) => *new = any_value(rng),
        (Derivation::Rename { old, .. }, _) => *old = any_value(rng),
        (Derivation::Mutate { old: fact, .. } | Derivation::Isolate { fact, .. }, 0) => {
            damage_inst(rng, &mut fact.inst)?
        }
        (Derivation::Mutate { rewrites, .. }, 1) => pick(rng, rewrites)?.rule = RuleId::new(rng.usize(..300)),
        (Derivation::Mutate { opened, .. }, 2) => pick(rng, opened).and_then(|inst| damage_inst(rng, inst))?,
        (Derivation::Mutate { new: inst, .. } | Derivation::Define(inst) | Derivation::Unify([inst, _]), _) => {
            damage_inst(rng, inst)?;
        }
        (Derivation::Isolate { block, .. }, 1) => *block = any_block(rng),
        (Derivation::Isolate { copies, .. }, 2) => pick(rng, copies)?.edge = (any_block(rng), rng.u32(..3)),
        (Derivation::Isolate { copies, .. }, _) => {
            pick(rng, copies).and_then(|copy| damage_inst(rng, &mut copy.inst))?
        }
    }
    Some(())
}

fn damage_witness(rng: &mut Rng, witness: &mut Witness) -> Option<()> {
    let (block, index, is_some) = (any_block(rng), rng.u32(..5), rng.bool());
    match (witness, rng.u8(..4)) {
        (Witness::Motion(motion), 0) => *pick(rng, &mut motion.blocks.raw)? = is_some.then_some(block),
        (Witness::Motion(motion), 1) => {
            let origins = pick(rng, &mut motion.origins.raw)?;
            *pick(rng, origins)? = is_some.then_some(InstRef { block, index });
        }
        (Witness::Motion(motion), _) => pick(rng, &mut motion.steps).and_then(|step| damage_step(rng, step))?,
        (Witness::Pipelining(pipelining), kind) => match (pick(rng, &mut pipelining.blocks.raw)?, kind) {
            (part, 0) => *part = Part::Kept(block),
            (Part::Loop { body, .. }, 1) => *body = block,
            (Part::Loop { origins, .. }, _) => *pick(rng, origins)? = is_some.then_some(index),
            (part, _) => *part = Part::Loop { body: block, origins: vec![None; index as usize] },
        },
    }
    Some(())
}

#[test]
fn random_damage_never_panics() {
    let mut rng = Rng::with_seed(1);
    for case in CASES {
        let source = notation::function(case.0);
        let right = notation::rewriting(&source, case.1);
        for _ in 0..10_000 {
            let (mut result, mut witness) = right.clone();
            for _ in 0..rng.u8(1..4) {
                _ = if rng.bool() {
                    damage_result(&mut rng, &mut result)
                } else {
                    damage_witness(&mut rng, &mut witness)
                };
            }
            _ = check(&source, &result, &witness, false);
        }
    }
}

#[test]
fn the_result_is_in_ssa_form() {
    let source = notation::function(values::JOIN.0);
    let rejects = |damage: fn(&mut Function), words: &str| {
        let (mut result, witness) = notation::rewriting(&source, values::JOIN.1);
        damage(&mut result);
        assert_fault(check(&source, &result, &witness, false), Rule::Structure, words);
    };
    rejects(|result| result.blocks[0].insts.swap(0, 1), "v3 is not defined on every path");
    rejects(|result| result.blocks[2].edges[0].args[1] = Value::new(12).into(), "v12 is not defined on every path");
    rejects(|result| result.blocks[1].params.push(Value::new(3)), "v3 is defined twice");
    rejects(|result| result.blocks[1].edges[0].args.clear(), "it passes 0 arguments");
    rejects(|result| result.values[10] = mdl_ir::Type::I64, "v10 has 64 bits");
}

/// A trace with side exits, in which every load and the sum that takes it have moved up one block.
#[test]
fn a_long_trace() {
    const BLOCKS: usize = 4000;
    let [mut source, mut result] = ["(v0, v1)\n"; 2].map(String::from);
    let work = |block: usize| {
        let (sum, loaded) = (2 * block + 1, 2 * block);
        format!("v{loaded} = lwd v0, 0 [read_only] // {block}.0\nv{sum} = add v{}, v{loaded}\n", sum - 2)
    };
    for block in 0..BLOCKS {
        let (next, sum) = (block + 1, 2 * block + 1);
        let end = format!("bnez v{sum}, 0 -> b{next}, b{BLOCKS}\nb{next}:\n");
        let (own, store) = if block == 0 { (String::new(), 0) } else { (work(block), 2) };
        let hoisted = if next == BLOCKS { String::new() } else { work(next) };
        write!(source, "{own}sw v{sum}, v0, 0\n{end}").unwrap();
        write!(result, "{hoisted}sw v{sum}, v0, 0 // {block}.{store}\n{end}").unwrap();
    }
    Case(&(source + "return v0"), &(result + "return v0")).accepts(&[]);
}
