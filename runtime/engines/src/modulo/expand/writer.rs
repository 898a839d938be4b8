//! Writes the blocks of one pipelined loop.

use super::Expansion;
use super::instances::{InstanceScope, InstanceWriter, ValueInstance};
use crate::context::Context;
use crate::modulo::countdown::Countdown;
use crate::modulo::folding::Folding;
use crate::tuning::{EARLY_EXIT_CHANCE, LEAST_KERNEL_SHARE};
use mdl_code::dependences::TaskId;
use mdl_ir::witness::Part;
use mdl_ir::{Block, BlockData, Edge, Inst, Kind, Operand};

pub(super) struct LoopWriter<'w, 'a> {
    instances: InstanceWriter<'w>,
    folding: &'w Folding,
    context: Context<'a>,
    countdown: Option<Countdown>,
    /// The instructions in the order of one pass, without the branch.
    order: Vec<TaskId>,
    /// The loop as it was, and which of its two edges was the back edge.
    original: BlockData,
    back_edge: usize,
    /// One block for each time that the kernel is written out.
    kernels: Vec<Block>,
    /// The kernel's epilogue.
    completion: Block,
    /// Where all epilogues meet.
    last_part: Block,
}

/// Where the prologue ends.
struct KernelEntry {
    scope: InstanceScope,
    /// The edge of the scope's block that leads to the kernel.
    edge: usize,
    /// The block ends in a test, whose other edge leads to the kernel's epilogue.
    is_tested: bool,
}

impl<'w, 'a> LoopWriter<'w, 'a> {
    pub fn new(
        expansion: &'w mut Expansion,
        folding: &'w Folding,
        preheader: Block,
        countdown: Option<Countdown>,
        context: Context<'a>,
    ) -> Self {
        let body = folding.body.block;
        let original = std::mem::take(expansion.block(body));
        expansion.parts[body] = Part::Loop { body, origins: Vec::new() };
        let frequencies = &mut expansion.selected.frequencies;
        let trips = frequencies[body] / frequencies[preheader];
        frequencies[body] = frequencies[preheader];

        let kernel_trips = (trips - folding.tests() as f32).max(trips * LEAST_KERNEL_SHARE);
        let kernels =
            (0..folding.passes).map(|_| expansion.add_part(body, kernel_trips / folding.passes as f32)).collect();
        let completion = expansion.add_part(body, 1.0);
        let last_part = expansion.add_part(body, 1.0);

        // Within a row, older iterations go first, which is their order in the source.
        let mut order: Vec<TaskId> = folding.times.indices().filter(|&task| task != folding.body.branch).collect();
        order.sort_by_key(|&task| (folding.row(task), -folding.stage(task), task));
        let mut writer = LoopWriter {
            instances: InstanceWriter { expansion, folding, entries: Vec::new(), replaced: Default::default() },
            back_edge: original.edges.iter().position(|edge| edge.to == body).expect("the block is a loop"),
            folding,
            context,
            countdown,
            order,
            original,
            kernels,
            completion,
            last_part,
        };
        writer.connect_preheader(preheader);
        writer
    }

    /// `None` if the machine cannot count for a hardware loop's prologue.
    pub fn write(mut self) -> Option<()> {
        self.write_last_part();
        let mut entry = self.write_prologue()?;
        for block in self.kernels.clone().into_iter().chain([self.completion, self.last_part]) {
            self.lay_out(block);
        }
        let mut kernel = self.write_kernel();

        // The epilogue is numbered for the first test that can lead to it, which may be the prologue's last.
        let shift = if entry.is_tested { 1 } else { 0 };
        let tested_pass = self.folding.stages() - 1 - shift;
        let mut epilogue = InstanceScope::at_join(self.completion, tested_pass);
        self.write_epilogue(&mut epilogue, tested_pass);
        for (pass, &block) in (0..).zip(&self.kernels) {
            self.instances.pass(&mut kernel, (block, 1 - self.back_edge), &epilogue.params, shift + pass);
        }
        let entry_block = entry.scope.block;
        if entry.is_tested {
            self.instances.pass(&mut entry.scope, (entry_block, 1 - entry.edge), &epilogue.params, 0);
        }

        // Passing one of the kernel's parameters its next value can call for another.
        let last_kernel = self.kernels[self.kernels.len() - 1];
        let mut connected = 0;
        while let Some(&param) = kernel.params.get(connected) {
            self.instances.pass(&mut kernel, (last_kernel, self.back_edge), &[param], self.folding.passes);
            self.instances.pass(&mut entry.scope, (entry_block, entry.edge), &[param], 0);
            connected += 1;
        }
        Some(())
    }

    fn expansion(&mut self) -> &mut Expansion {
        self.instances.expansion
    }

    fn lay_out(&mut self, block: Block) {
        let body = self.folding.body.block;
        self.expansion().following[body].push(block);
    }

    /// Gives the prologue's first block its parameters. A hardware loop's set-up and counter go, until it is set up again.
    fn connect_preheader(&mut self, preheader: Block) {
        let expansion = &mut *self.instances.expansion;
        let setup_results = self.countdown.as_ref().map_or(&[][..], |countdown| &countdown.setup.results);
        if !setup_results.is_empty() {
            expansion.block(preheader).insts.retain(|inst| inst.results[..] != *setup_results);
        }
        let args = std::mem::take(&mut expansion.block(preheader).edges[0].args);
        for (arg, &param) in args.into_iter().zip(&self.original.params) {
            let entry = match arg.value() {
                Some(counter) if setup_results.contains(&counter) => counter,
                _ => {
                    let entry = expansion.selected.add_value_like(param);
                    expansion.block(self.folding.body.block).params.push(entry);
                    expansion.block(preheader).edges[0].args.push(arg);
                    entry
                }
            };
            self.instances.entries.push(entry);
        }
    }

    /// The escaping values keep their names, so the code after the loop needs no change.
    fn write_last_part(&mut self) {
        let last_part = self.last_part;
        self.expansion().block(last_part).params =
            self.folding.body.escaping.iter().map(|escaping| escaping.value).collect();
        self.end_with_jump(last_part, self.original.edges[1 - self.back_edge].clone());
    }

    fn write_prologue(&mut self) -> Option<KernelEntry> {
        let body = &self.folding.body;
        let mut scope = InstanceScope::straight(body.block);
        let passes = self.folding.stages() - 1;
        // A constant count is known to last through the prologue.
        let needs_tests = self.countdown.as_ref().is_none_or(|countdown| countdown.count().value().is_some());
        let mut share = 1.0;
        for pass in 0..passes {
            self.write_pass(&mut scope, pass, pass);
            let tested_iteration = pass - self.folding.stage(body.branch);
            if tested_iteration < 0 || !needs_tests {
                continue;
            }
            if pass + 1 == passes {
                self.restart_hardware_loop(&mut scope)?;
                let edge = self.write_test(&mut scope, tested_iteration)?;
                self.add_test_edges(scope.block, edge, self.kernels[0], self.completion);
                return Some(KernelEntry { scope, edge, is_tested: true });
            }
            let onward_edge = self.write_test(&mut scope, tested_iteration)?;
            scope.block = self.write_early_exit(&scope, pass, onward_edge, share);
            share *= 1.0 - EARLY_EXIT_CHANCE;
        }
        self.restart_hardware_loop(&mut scope)?;
        self.end_with_jump(scope.block, Edge::new(self.kernels[0], &[]));
        Some(KernelEntry { scope, edge: 0, is_tested: false })
    }

    /// Writes the jump that tests one iteration in the prologue, and returns the edge that goes on.
    fn write_test(&mut self, scope: &mut InstanceScope, iteration: i32) -> Option<usize> {
        let Some(countdown) = &self.countdown else {
            self.instances.emit(scope, self.folding.body.branch, iteration);
            return Some(self.back_edge);
        };
        let test = countdown.test(iteration + 1, &mut self.instances.expansion.selected, self.context)?;
        for inst in test.insts {
            self.expansion().push(scope.block, inst, None);
        }
        Some(test.onward_edge)
    }

    /// Gives the test that ends the scope's block an epilogue of its own. Returns the block in which the prologue goes on.
    fn write_early_exit(&mut self, scope: &InstanceScope, pass: i32, onward_edge: usize, share: f32) -> Block {
        let body = self.folding.body.block;
        let exit = self.expansion().add_part(body, share * EARLY_EXIT_CHANCE);
        let next = self.expansion().add_part(body, share * (1.0 - EARLY_EXIT_CHANCE));
        self.add_test_edges(scope.block, onward_edge, next, exit);
        let mut exiting = scope.clone();
        exiting.block = exit;
        self.write_epilogue(&mut exiting, pass);
        // The second edge is the one that falls through.
        if onward_edge == 0 {
            self.lay_out(exit);
        } else {
            self.expansion().outlying.push(exit);
        }
        self.lay_out(next);
        next
    }

    /// Sets a hardware loop up for the iterations that the prologue does not test. Does nothing for a loop in software.
    fn restart_hardware_loop(&mut self, scope: &mut InstanceScope) -> Option<()> {
        let Some(countdown) = &self.countdown else { return Some(()) };
        let tests = self.folding.tests();
        let selected = &mut self.instances.expansion.selected;
        let insts = countdown.restart(tests, selected, self.context)?;
        let results = &insts.last().expect("the set-up is last").results;
        self.instances.replaced.extend(countdown.setup.results.iter().copied().zip(results.iter().copied()));

        // The kernel's first pass reads the counter as if the last tested iteration had left it.
        let counted = self.folding.body.insts[self.folding.body.branch].results[0];
        let counter = results.iter().find(|&&result| selected.banks[result] == selected.banks[counted]);
        scope.made.insert(
            ValueInstance { value: counted, iteration: tests - 1 },
            *counter.expect("the set-up gives the counter"),
        );
        for inst in insts {
            self.expansion().push(scope.block, inst, None);
        }
        Some(())
    }

    fn write_kernel(&mut self) -> InstanceScope {
        let folding = self.folding;
        let branch = folding.body.branch;
        let rows: Vec<u32> = self.order.iter().chain([&branch]).map(|&task| folding.row(task) as u32).collect();
        let mut scope = InstanceScope::at_join(self.kernels[0], i32::MAX);
        for (pass, block) in (0..).zip(self.kernels.clone()) {
            scope.block = block;
            self.write_pass(&mut scope, folding.stages() - 1 + pass, i32::MAX);
            self.instances.emit(&mut scope, branch, folding.tests() + pass);
            let next = self.kernels[(pass as usize + 1) % self.kernels.len()];
            self.add_test_edges(block, self.back_edge, next, self.completion);
            self.expansion().kernels[block].clone_from(&rows);
        }
        scope
    }

    /// Completes the iterations that are under way when the test in `pass` ends the loop.
    fn write_epilogue(&mut self, scope: &mut InstanceScope, pass: i32) {
        let folding = self.folding;
        let last_iteration = pass - folding.stage(folding.body.branch);
        for later in pass + 1..last_iteration + folding.stages() {
            self.write_pass(scope, later, last_iteration);
        }
        let escaping = folding.body.escaping.iter();
        let args: Vec<Operand> =
            escaping.map(|escaping| self.instances.look_up(scope, escaping.held_in, last_iteration).into()).collect();
        self.end_with_jump(scope.block, Edge::new(self.last_part, &args));
    }

    /// What pass number `pass` does for the iterations from 0 to `last_iteration`, apart from its test.
    fn write_pass(&mut self, scope: &mut InstanceScope, pass: i32, last_iteration: i32) {
        for &task in &self.order {
            let iteration = pass - self.folding.stage(task);
            let is_skipped_copy = self.folding.body.is_added_copy(task) && pass > scope.copied_until;
            if (0..=last_iteration).contains(&iteration) && !is_skipped_copy {
                self.instances.emit(scope, task, iteration);
            }
        }
    }

    fn end_with_jump(&mut self, block: Block, edge: Edge) {
        let jump = Inst::new(Kind::Jump, &[], &[], self.original.terminator().location);
        self.expansion().push(block, jump, None);
        self.expansion().block(block).edges.push(Edge { weight: None, ..edge });
    }

    /// The edges keep the weights of the loop's own.
    fn add_test_edges(&mut self, block: Block, onward_edge: usize, next: Block, exit: Block) {
        let edge = |to: Block, like: usize| Edge { weight: self.original.edges[like].weight, ..Edge::new(to, &[]) };
        let mut edges = vec![edge(next, self.back_edge), edge(exit, 1 - self.back_edge)];
        edges.swap(0, onward_edge);
        self.expansion().block(block).edges = edges;
    }
}
