//! Counting for the prologue of a hardware loop.
//!
//! The hardware's counter can end only the kernel. So the prologue compares the trip count with the number of iterations
//! that it has started, and sets the hardware up with what remains. Those comparisons are not in the function yet, and no
//! engine knows a mnemonic: each is written as a tiny function of the count, which goes through selection.

use super::body::LoopBody;
use super::search::Freedom;
use crate::context::Context;
use crate::graph::{ProgramGraph, RunId};
use mdl_code::{Aim, MachineModel, Selected};
use mdl_core::Op;
use mdl_core::plan::HardwareLoop;
use mdl_ir::{Block, BlockData, Edge, Function, Inst, Kind, Location, Operand, Param, Type, Value};

/// In a tiny function: its parameter, which is the trip count, and the one value that it computes.
const COUNT: Value = Value::from_raw_unchecked(0);
const COMPUTED: Value = Value::from_raw_unchecked(1);
/// Where its branch leads if the comparison holds.
const TAKEN: Block = Block::from_raw_unchecked(1);

pub(super) struct Countdown {
    /// The set-up that the loop had.
    pub setup: Inst,
    /// The position of the trip count among its arguments.
    count_position: usize,
}

/// Instructions that end in a conditional jump.
pub(super) struct CountTest {
    pub insts: Vec<Inst>,
    /// The edge that is taken if more iterations are to run.
    pub onward_edge: usize,
}

fn hardware_loop<'a>(body: &LoopBody, model: MachineModel<'a>) -> Option<&'a HardwareLoop> {
    model.catalog.loops.iter().find(|hardware| hardware.end == body.forms[body.branch])
}

/// `None` if the loop cannot have a prologue.
pub(super) fn freedom(graph: &ProgramGraph, body: &LoopBody, preheader: RunId) -> Option<Freedom> {
    if hardware_loop(body, graph.model()).is_none() {
        // A branch that also counts, such as a decrement and jump, would do so in each of its copies.
        let only_tests = body.insts[body.branch].results.is_empty();
        return only_tests.then_some(Freedom { tests: i32::MAX, unrolls: true });
    }
    let insts = graph.runs[preheader].ops.iter().map(|&op| &graph.ops[op].inst);
    let tests = match Countdown::find(body, insts, graph.model())?.count() {
        // The kernel must run at least once.
        Operand::Const(count) => count.clamp(1, i32::MAX as u64) as i32 - 1,
        Operand::Value(_) => i32::MAX,
        Operand::Register(_) | Operand::Address(_) => return None,
    };
    Some(Freedom { tests, unrolls: false })
}

impl Countdown {
    /// Finds the set-up of a hardware loop among the instructions of its preheader. `None` for a loop in software.
    pub fn find<'i>(
        body: &LoopBody,
        mut preheader: impl Iterator<Item = &'i Inst>,
        model: MachineModel,
    ) -> Option<Countdown> {
        let hardware = hardware_loop(body, model)?;
        preheader.find_map(|inst| {
            let &(form, count) = hardware.starts.iter().find(|&&(form, _)| inst.kind == Kind::Form(form))?;
            let count_position = model.form(form).inputs.iter().position(|&input| input == count)?;
            let starts_this_loop = body.insts[body.branch].uses().any(|token| inst.results.contains(&token));
            starts_this_loop.then(|| Countdown { setup: inst.clone(), count_position })
        })
    }

    pub fn count(&self) -> Operand {
        self.setup.args[self.count_position]
    }

    /// Tests whether more than `started` iterations are to run. `None` if the machine cannot.
    pub fn test(&self, started: i32, selected: &mut Selected, context: Context) -> Option<CountTest> {
        let location = self.setup.location;
        let compare =
            Inst::new(Kind::Op(Op::LtU.w32()), &[Operand::word(started), COUNT.into()], &[COMPUTED], location);
        let branch = Inst::new(Kind::Branch, &[COMPUTED.into()], &[], location);
        let BlockData { insts, edges, .. } = self.select([compare, branch], selected, context)?;
        // Selection may have swapped the edges.
        Some(CountTest { insts, onward_edge: edges.iter().position(|edge| edge.to == TAKEN)? })
    }

    /// Instructions that set the loop up for all but `started` iterations. The last is the set-up, with new results.
    pub fn restart(&self, started: i32, selected: &mut Selected, context: Context) -> Option<Vec<Inst>> {
        let mut insts = Vec::new();
        let remaining = match self.count() {
            count if started == 0 => count,
            Operand::Const(count) => Operand::Const(count - started as u64),
            _ => {
                let location = self.setup.location;
                let sum =
                    Inst::new(Kind::Op(Op::Add.w32()), &[COUNT.into(), Operand::word(-started)], &[COMPUTED], location);
                let give = Inst::new(Kind::Return, &[COMPUTED.into()], &[], location);
                insts = self.select([sum, give], selected, context)?.insts;
                insts.pop().expect("the block ends in its return").args[0]
            }
        };
        let mut setup = self.setup.clone();
        setup.args[self.count_position] = remaining;
        for result in &mut setup.results {
            *result = selected.add_value(Type::I32, selected.banks[*result], None);
        }
        insts.push(setup);
        Some(insts)
    }

    /// Selects a tiny function whose first block has these instructions, and gives that block over values of `into`.
    fn select(&self, insts: [Inst; 2], into: &mut Selected, context: Context) -> Option<BlockData> {
        let function = tiny_function(insts, into, context.model)?;
        let mut tiny = mdl_select::select(function, context.selector, Aim::Speed).ok()?;
        let adopt = |value: Value| into.add_value(tiny.function.values[value], tiny.banks[value], tiny.cluster(value));
        let mut names: index_vec::IndexVec<Value, Value> = tiny.function.values.indices().map(adopt).collect();
        names[COUNT] = self.count().value().expect("a constant count needs no code");
        let mut block = std::mem::take(&mut tiny.function.blocks[Function::ENTRY]);
        for inst in &mut block.insts {
            for arg in &mut inst.args {
                if let Operand::Value(value) = arg {
                    *value = names[*value];
                }
            }
            for result in &mut inst.results {
                *result = names[*result];
            }
        }
        Some(block)
    }
}

fn tiny_function(insts: [Inst; 2], outer: &Selected, model: MachineModel) -> Option<Function> {
    let word = Param::in_register(Type::I32, *model.description.abi.arguments.first()?);
    let mut function =
        Function { values: [Type::I32; 2].into_iter().collect(), frame: outer.function.frame, ..Function::default() };
    function.signature.params = vec![word];
    function.signature.results = vec![word];
    let targets: &[Block] = if insts[1].kind == Kind::Branch { &[TAKEN, TAKEN + 1] } else { &[] };
    let edges = targets.iter().map(|&target| Edge::new(target, &[])).collect();
    function.blocks.push(BlockData { params: vec![COUNT], insts: insts.into(), edges });
    for _ in targets {
        let insts = vec![Inst::new(Kind::Unreachable, &[], &[], Location::default())];
        function.blocks.push(BlockData { insts, ..BlockData::default() });
    }
    Some(function)
}
