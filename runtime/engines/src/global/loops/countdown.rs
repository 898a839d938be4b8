//! A hardware loop's counter serves only its kernel, so the prologue counts in software.

use super::body::Body;
use super::search::Freedom;
use crate::Context;
use crate::global::graph::{Graph, RunId};
use mdl_core::plan::HardwareLoop;
use mdl_core::{FormId, Op};
use mdl_ir::{BlockData, Edge, Function, Inst, Kind, Location, Operand, Param, Type, Value};
use mdl_select::{Aim, Selected};

pub(super) struct Countdown {
    /// The set-up that the loop had.
    pub setup: Inst,
    pub count: Operand,
    level: usize,
}

fn hardware_loop(body: &Body, context: Context) -> Option<usize> {
    context.selector.abilities.catalog.loops.iter().position(|hardware| hardware.end == body.forms[body.branch])
}

impl Countdown {
    /// Finds the set-up of a hardware loop among the instructions of its preheader.
    pub fn find<'i>(body: &Body, mut preheader: impl Iterator<Item = &'i Inst>, context: Context) -> Option<Countdown> {
        let level = hardware_loop(body, context)?;
        let HardwareLoop { starts, .. } = &context.selector.abilities.catalog.loops[level];
        preheader.find_map(|inst| {
            let &(form, count) = starts.iter().find(|start| inst.kind == Kind::Form(start.0))?;
            let position = context.selector.machine.forms[form].inputs.iter().position(|&input| input == count)?;
            let is_own = body.insts[body.branch].uses().any(|token| inst.results.contains(&token));
            is_own.then(|| Countdown { setup: inst.clone(), count: inst.args[position], level })
        })
    }

    /// Instructions that end in a jump, and which of its edges is taken if more than `done` iterations are to run.
    pub fn test(&self, done: i32, selected: &mut Selected, context: Context) -> Option<(Vec<Inst>, usize)> {
        let (count, goes_on) = (Value::new(0), Value::new(1));
        let compare =
            Inst::new(Kind::Op(Op::LtU.w32()), &[Operand::word(done), count.into()], &[goes_on], self.setup.location);
        let branch = Inst::new(Kind::Branch, &[goes_on.into()], &[], self.setup.location);
        let (insts, edges) = self.select([compare, branch], selected, context)?;
        Some((insts, edges.iter().position(|edge| edge.to.index() == 1)?))
    }

    /// Instructions that set the loop up for all but `done` iterations.
    pub fn restart(&self, done: i32, selected: &mut Selected, context: Context) -> Option<Vec<Inst>> {
        let (mut insts, left) = match self.count {
            _ if done == 0 => (Vec::new(), self.count),
            Operand::Const(count) => (Vec::new(), Operand::Const(count - done as u64)),
            _ => {
                let (count, left, location) = (Value::new(0), Value::new(1), self.setup.location);
                let sum = Inst::new(Kind::Op(Op::Add.w32()), &[count.into(), Operand::word(-done)], &[left], location);
                let (mut insts, _) =
                    self.select([sum, Inst::new(Kind::Return, &[left.into()], &[], location)], selected, context)?;
                let left = insts.pop()?.args[0];
                (insts, left)
            }
        };
        let Kind::Form(form) = self.setup.kind else { return None };
        let mut setup = self.setup.clone();
        setup.args[self.count_position(form, context)?] = left;
        for result in &mut setup.results {
            *result = selected.add_value(Type::I32, selected.banks[*result], None);
        }
        insts.push(setup);
        Some(insts)
    }

    fn count_position(&self, form: FormId, context: Context) -> Option<usize> {
        let start = context.selector.abilities.catalog.loops[self.level].starts.iter().find(|start| start.0 == form)?;
        context.selector.machine.forms[form].inputs.iter().position(|&input| input == start.1)
    }

    /// Selects a function of the count, whose first block has these instructions, and adopts that block.
    fn select(&self, insts: [Inst; 2], into: &mut Selected, context: Context) -> Option<(Vec<Inst>, Vec<Edge>)> {
        let word = Param::in_register(Type::I32, *context.selector.machine.abi.arguments.first()?);
        let mut function = Function {
            values: [Type::I32; 2].into_iter().collect(),
            frame: into.function.frame,
            ..Function::default()
        };
        (function.signature.params, function.signature.results) = (vec![word], vec![word]);
        let targets = if insts[1].kind == Kind::Branch { 1..3 } else { 0..0 };
        let edges = targets.clone().map(|block: usize| Edge::new(block.into(), &[])).collect();
        function.blocks.push(BlockData { params: vec![Value::new(0)], insts: insts.into(), edges });
        for _ in targets {
            let insts = vec![Inst::new(Kind::Unreachable, &[], &[], Location::default())];
            function.blocks.push(BlockData { insts, ..BlockData::default() });
        }
        let mut piece = mdl_select::select(function, context.selector, Aim::Speed).ok()?;
        let adopt =
            |value: Value| into.add_value(piece.function.values[value], piece.banks[value], piece.cluster(value));
        let mut names: Vec<Value> = piece.function.values.indices().map(adopt).collect();
        names[0] = self.count.value()?;
        let BlockData { mut insts, edges, .. } = std::mem::take(&mut piece.function.blocks[Function::ENTRY]);
        for inst in &mut insts {
            inst.args.iter_mut().for_each(|arg| *arg = arg.value().map_or(*arg, |value| names[value.index()].into()));
            inst.results.iter_mut().for_each(|result| *result = names[result.index()]);
        }
        Some((insts, edges))
    }
}

impl Graph<'_> {
    /// `None` if the loop cannot have a prologue.
    pub(super) fn freedom(&self, body: &Body, preheader: RunId) -> Option<Freedom> {
        if hardware_loop(body, self.context).is_none() {
            return body.insts[body.branch].results.is_empty().then_some(Freedom { tests: i32::MAX, unrolls: true });
        }
        let countdown =
            Countdown::find(body, self.runs[preheader].ops.iter().map(|&op| &self.ops[op].inst), self.context)?;
        let tests = match countdown.count {
            Operand::Const(count) => count.clamp(1, i32::MAX as u64) as i32 - 1,
            Operand::Value(_) => i32::MAX,
            Operand::Register(_) | Operand::Address(_) => return None,
        };
        Some(Freedom { tests, unrolls: false })
    }
}
