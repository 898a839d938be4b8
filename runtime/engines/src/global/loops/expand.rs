//! Writes a folded loop as a prologue, a kernel and epilogues.
//!
//! Each pass of the prologue starts one iteration and tests one, as the kernel does, so no trip count is needed. Each
//! test has an epilogue that completes the iterations under way, and the last shares the kernel's.

use super::Folding;
use super::body::NodeId;
use super::countdown::Countdown;
use crate::global::Cycles;
use crate::{Context, Failure};
use index_vec::IndexVec;
use mdl_ir::witness::Part;
use mdl_ir::{Block, BlockData, Edge, Inst, Kind, Operand, Value};
use mdl_select::Selected;
use rustc_hash::FxHashMap;

/// How likely a test of the prologue is to end the loop.
const EARLY_EXIT: f32 = 0.15;

/// A function whose loops are being expanded, with what is known of each block.
pub(super) struct Draft {
    pub selected: Selected,
    pub parts: IndexVec<Block, Part>,
    pub kernels: Cycles,
    /// The new blocks to lay out after each of the source's, and at the function's end.
    pub following: FxHashMap<Block, Vec<Block>>,
    pub outlying: Vec<Block>,
}

/// The instances of the loop's values at one place. Iterations are numbered as control first gets there.
#[derive(Clone)]
struct Scope {
    /// The block that is being written, and the one that has the parameters.
    block: Block,
    join: Block,
    made: FxHashMap<(Value, i32), Value>,
    /// For a block that is a join, what its parameters stand for. It gains one for each value that it lacks.
    params: Option<Vec<(Value, i32)>>,
    /// The last pass whose copies have been made.
    copied_until: i32,
}

struct Expander<'d, 'a> {
    draft: &'d mut Draft,
    folding: &'d Folding,
    context: Context<'a>,
    /// The value of each of the loop's parameters on entry.
    entries: Vec<Value>,
    /// What stands for values from before the loop.
    replaced: FxHashMap<Value, Value>,
    /// The instructions in the order of one pass, without the branch.
    order: Vec<NodeId>,
    original: BlockData,
    back_edge: usize,
    last_part: Block,
    /// How often the loop is expected to run for each entry.
    trips: f32,
}

impl Draft {
    pub fn expand(&mut self, folding: &Folding, preheader: Block, context: Context) -> Result<(), Failure> {
        let (body, function) = (folding.body.block, &mut self.selected.function);
        let original = std::mem::take(&mut function.blocks[body]);
        let countdown = Countdown::find(&folding.body, function.blocks[preheader].insts.iter(), context);
        self.parts[body] = Part::Loop { body, origins: Vec::new() };
        let trips = self.selected.frequencies[body] / self.selected.frequencies[preheader];
        self.selected.frequencies[body] = self.selected.frequencies[preheader];
        let mut order: Vec<NodeId> = folding.times.indices().filter(|&node| node != folding.body.branch).collect();
        order.sort_by_key(|&node| (folding.times[node] % folding.interval, -folding.stage(node), node));
        let back_edge = usize::from(original.edges[0].to != body);
        let (entries, replaced) = Default::default();
        let mut expander = Expander {
            draft: self,
            folding,
            context,
            entries,
            replaced,
            order,
            original,
            back_edge,
            last_part: body,
            trips,
        };
        expander.enter(preheader, countdown.as_ref());
        expander.write(countdown.as_ref()).ok_or(Failure::Lacks("comparison with which to count a loop's iterations"))
    }
}

impl Expander<'_, '_> {
    fn new_value(&mut self, like: Value) -> Value {
        let selected = &mut self.draft.selected;
        selected.add_value(selected.function.values[like], selected.banks[like], selected.cluster(like))
    }

    fn data(&mut self, block: Block) -> &mut BlockData {
        &mut self.draft.selected.function.blocks[block]
    }

    /// `share` is how often it runs for each entry of the loop.
    fn new_block(&mut self, share: f32) -> Block {
        let (body, selected) = (self.folding.body.block, &mut self.draft.selected);
        selected.frequencies.push(selected.frequencies[body] * share);
        self.draft.parts.push(Part::Loop { body, origins: Vec::new() });
        self.draft.kernels.push(Vec::new());
        selected.function.add_block()
    }

    fn lay_out(&mut self, block: Block) {
        self.draft.following.entry(self.folding.body.block).or_default().push(block);
    }

    fn push(&mut self, block: Block, inst: Inst, node: Option<NodeId>) {
        if let Part::Loop { origins, .. } = &mut self.draft.parts[block] {
            origins.push(node.filter(|&node| node <= self.folding.body.branch).map(NodeId::raw));
        }
        self.data(block).insts.push(inst);
    }

    fn jump(&mut self, block: Block, edge: Edge) {
        self.push(block, Inst::new(Kind::Jump, &[], &[], self.original.terminator().location), None);
        self.data(block).edges.push(Edge { weight: None, ..edge });
    }

    /// Gives the first block its parameters. A hardware loop's set-up and counter go.
    fn enter(&mut self, preheader: Block, countdown: Option<&Countdown>) {
        let setup = countdown.map_or(&[][..], |countdown| &countdown.setup.results);
        self.data(preheader).insts.retain(|inst| setup.is_empty() || inst.results[..] != *setup);
        for (arg, param) in
            std::mem::take(&mut self.data(preheader).edges[0].args).into_iter().zip(self.original.params.clone())
        {
            let entry = arg.value().filter(|value| setup.contains(value)).unwrap_or_else(|| {
                let entry = self.new_value(param);
                self.data(self.folding.body.block).params.push(entry);
                self.data(preheader).edges[0].args.push(arg);
                entry
            });
            self.entries.push(entry);
        }
    }

    fn look_up(&mut self, scope: &mut Scope, value: Value, iteration: i32) -> Value {
        let (folding, body) = (self.folding, &self.folding.body);
        let copied = |&(node, _): &(NodeId, usize)| {
            let is_skipped = node > body.branch && iteration + folding.stage(node) > scope.copied_until;
            body.insts[node].uses().next().filter(|_| is_skipped)
        };
        match (body.carried.get(&value), body.producers.get(&value)) {
            (Some(carried), _) if iteration > 0 => return self.look_up(scope, carried.next, iteration - 1),
            (Some(carried), _) if scope.params.is_none() => {
                let entry = self.entries[carried.entry];
                return self.replaced.get(&entry).copied().unwrap_or(entry);
            }
            (None, None) => return self.replaced.get(&value).copied().unwrap_or(value),
            (None, Some(producer)) if let Some(source) = copied(producer) => {
                return self.look_up(scope, source, iteration);
            }
            _ => {}
        }
        *scope.made.entry((value, iteration)).or_insert_with(|| {
            scope.params.as_mut().expect("straight code has made all that it reads").push((value, iteration));
            let param = self.new_value(value);
            self.data(scope.join).params.push(param);
            param
        })
    }

    fn emit(&mut self, scope: &mut Scope, node: NodeId, iteration: i32) {
        let mut inst = self.folding.body.insts[node].clone();
        for arg in &mut inst.args {
            *arg = arg.value().map_or(*arg, |value| self.look_up(scope, value, iteration).into());
        }
        for result in &mut inst.results {
            let instance = self.new_value(*result);
            scope.made.insert((std::mem::replace(result, instance), iteration), instance);
        }
        inst.access.iter_mut().for_each(|access| **access = access.in_iteration(scope.block.raw() + 1, iteration));
        self.push(scope.block, inst, Some(node));
    }

    /// What pass number `pass` does for the iterations from 0 to `last`, apart from its test.
    fn emit_pass(&mut self, scope: &mut Scope, pass: i32, last: i32) {
        for node in self.order.clone() {
            let iteration = pass - self.folding.stage(node);
            if (0..=last).contains(&iteration) && (node < self.folding.body.branch || pass <= scope.copied_until) {
                self.emit(scope, node, iteration);
            }
        }
    }

    /// Completes the iterations that are under way when the test in `pass` ends the loop.
    fn emit_epilogue(&mut self, scope: &mut Scope, pass: i32) {
        let last = pass - self.folding.stage(self.folding.body.branch);
        (pass + 1..last + self.folding.stages()).for_each(|later| self.emit_pass(scope, later, last));
        let results: Vec<Operand> =
            self.folding.body.escaping.iter().map(|&(_, held)| self.look_up(scope, held, last).into()).collect();
        self.jump(scope.block, Edge::new(self.last_part, &results));
    }

    /// Ends a block with the edges of a test, and returns the number of the one that goes on.
    fn branch(&mut self, block: Block, onward: usize, [next, exit]: [Block; 2]) -> usize {
        let edge =
            |to: Block, original: usize| Edge { weight: self.original.edges[original].weight, ..Edge::new(to, &[]) };
        let mut edges = vec![edge(next, self.back_edge), edge(exit, 1 - self.back_edge)];
        edges.swap(0, onward);
        self.data(block).edges = edges;
        onward
    }

    /// Passes along an edge what the parameters of `to` stand for, which `from` numbers `shift` higher.
    fn pass(&mut self, from: &mut Scope, (block, edge): (Block, usize), to: &[(Value, i32)], shift: i32) {
        for &(value, iteration) in to {
            let arg = self.look_up(from, value, iteration + shift);
            self.data(block).edges[edge].args.push(arg.into());
        }
    }

    fn restart(&mut self, scope: &mut Scope, countdown: &Countdown) -> Option<()> {
        let (tests, branch) = (self.folding.tests(), &self.folding.body.insts[self.folding.body.branch]);
        let insts = countdown.restart(tests, &mut self.draft.selected, self.context)?;
        let results = &insts.last()?.results;
        self.replaced.extend(countdown.setup.results.iter().copied().zip(results.iter().copied()));
        let banks = &self.draft.selected.banks;
        let counter = results.iter().find(|&&result| banks[result] == banks[branch.results[0]])?;
        scope.made.insert((branch.results[0], tests - 1), *counter);
        insts.into_iter().for_each(|inst| self.push(scope.block, inst, None));
        Some(())
    }

    /// Returns the edge of its last block that leads to the kernel.
    fn write_prologue(
        &mut self,
        scope: &mut Scope,
        countdown: Option<&Countdown>,
        [kernel, epilogue]: [Block; 2],
    ) -> Option<usize> {
        let (branch, passes, mut share) = (self.folding.body.branch, self.folding.stages() - 1, 1.0);
        let is_tested = countdown.is_none_or(|countdown| countdown.count.value().is_some());
        for pass in 0..passes {
            self.emit_pass(scope, pass, pass);
            let (tested, is_last) = (pass - self.folding.stage(branch), pass + 1 == passes);
            if tested < 0 || !is_tested {
                continue;
            }
            let mut onward = self.back_edge;
            if let Some(countdown) = countdown {
                if is_last {
                    self.restart(scope, countdown)?;
                }
                let insts;
                (insts, onward) = countdown.test(tested + 1, &mut self.draft.selected, self.context)?;
                insts.into_iter().for_each(|inst| self.push(scope.block, inst, None));
            } else {
                self.emit(scope, branch, tested);
            }
            if is_last {
                return Some(self.branch(scope.block, onward, [kernel, epilogue]));
            }
            let (exit, next) = (self.new_block(share * EARLY_EXIT), self.new_block(share * (1.0 - EARLY_EXIT)));
            self.branch(scope.block, onward, [next, exit]);
            self.emit_epilogue(&mut Scope { block: exit, ..scope.clone() }, pass);
            // The second edge is the one that falls through.
            if onward == 0 {
                self.lay_out(exit)
            } else {
                self.draft.outlying.push(exit)
            }
            self.lay_out(next);
            (scope.block, share) = (next, share * (1.0 - EARLY_EXIT));
        }
        countdown.map_or(Some(()), |countdown| self.restart(scope, countdown))?;
        self.jump(scope.block, Edge::new(kernel, &[]));
        Some(0)
    }

    fn write(&mut self, countdown: Option<&Countdown>) -> Option<()> {
        let (folding, first_pass) = (self.folding, self.folding.stages() - 1);
        let scope = |block: Block, params, copied_until| Scope {
            block,
            join: block,
            made: FxHashMap::default(),
            params,
            copied_until,
        };
        let passes: Vec<Block> = (0..folding.passes)
            .map(|_| {
                self.new_block((self.trips - folding.tests() as f32).max(self.trips / 4.0) / folding.passes as f32)
            })
            .collect();
        let [completion, last_part] = [(); 2].map(|()| self.new_block(1.0));
        self.last_part = last_part;
        self.data(last_part).params = folding.body.escaping.iter().map(|&(value, _)| value).collect();
        self.jump(last_part, self.original.edges[1 - self.back_edge].clone());

        let mut prologue = scope(folding.body.block, None, -1);
        let onward = self.write_prologue(&mut prologue, countdown, [passes[0], completion])?;
        let entry = prologue.block;
        passes.iter().chain(&[completion, last_part]).for_each(|&block| self.lay_out(block));
        let mut kernel = scope(passes[0], Some(Vec::new()), i32::MAX);
        let rows = self
            .order
            .iter()
            .chain([&folding.body.branch])
            .map(|&node| (folding.times[node] % folding.interval) as u32);
        let rows: Vec<u32> = rows.collect();
        for (pass, &block) in (0..).zip(&passes) {
            kernel.block = block;
            self.emit_pass(&mut kernel, first_pass + pass, i32::MAX);
            self.emit(&mut kernel, folding.body.branch, folding.tests() + pass);
            self.branch(block, self.back_edge, [passes[(pass as usize + 1) % passes.len()], completion]);
            self.draft.kernels[block].clone_from(&rows);
        }

        let shift = i32::from(self.data(entry).edges.len() == 2);
        let mut epilogue = scope(completion, Some(Vec::new()), first_pass - shift);
        self.emit_epilogue(&mut epilogue, first_pass - shift);
        for (pass, &block) in (0..).zip(&passes) {
            self.pass(&mut kernel, (block, 1 - self.back_edge), epilogue.params.as_ref()?, shift + pass);
        }
        if shift == 1 {
            self.pass(&mut prologue, (entry, 1 - onward), epilogue.params.as_ref()?, 0);
        }
        // Passing one parameter its next value can call for another.
        for index in 0.. {
            let Some(&param) = kernel.params.as_ref()?.get(index) else { break };
            self.pass(&mut kernel, (passes[passes.len() - 1], self.back_edge), &[param], folding.passes);
            self.pass(&mut prologue, (entry, onward), &[param], 0);
        }
        Some(())
    }
}
