//! The oracle: estimates a nest's cycles from the machine's units, latencies and registers, without scheduling it.

use super::body::{Body, OracleMachine};
use super::dependence::AccessSite;
use super::editor::Editor;
use super::expr::{ExprId, ExprNode, Variables};
use super::parallel::known_offset;
use super::tree::{self, If, Nest, NestLoop, Stmt};
use crate::loops::factor::{CONTROL_OPERATIONS, LEAST_UNROLLING_GAIN};
use mdl_core::Op;
use mdl_ir::Type;

/// The operations that test one assumption.
const TEST_OPERATIONS: f64 = 6.0;
/// The operations that start a pointer.
const POINTER_OPERATIONS: f64 = 2.0;
/// The most operations in an unrolled body.
const MAX_UNROLLED: f64 = 128.0;
/// Dependences over more iterations than this do not hold a loop back.
const MAX_DISTANCE: i64 = 4;
/// How much longer than its latency a value stays in a register.
const LIFETIME_FACTOR: f64 = 1.5;
/// Registers that counters and the like take.
const RESERVED_REGISTERS: f64 = 4.0;
/// With fewer than these left for an iteration's own values, a pipelined loop spills.
const WORKING_REGISTERS: f64 = 10.0;
/// A version's test counts this many times, since the nest may run far fewer trips than expected, or fail it.
const TEST_WEIGHT: f64 = 3.0;

#[derive(Clone, Copy, Default)]
pub(super) struct NestEstimate {
    pub cycles: f64,
    pub operations: f64,
}

struct Oracle<'a, 'b> {
    editor: &'a mut Editor<'b>,
    machine: &'a OracleMachine<'a>,
    narrow: Variables,
    width: f64,
    /// The cycles of a taken branch.
    branch: f64,
}

/// A loop's body, with the loops inside it.
struct Level {
    body: Body,
    inner: NestEstimate,
    /// It has a branch that if-conversion will leave.
    branches: bool,
}

pub(super) fn estimate(editor: &mut Editor, nest: &Nest, machine: &OracleMachine) -> NestEstimate {
    let loads = tree::references(&nest.body).into_iter().filter(|own| !own.is_store() && own.bytes() < 4);
    let mut narrow: Variables = loads.map(|own| own.value).collect();
    for nest_loop in tree::loops(&nest.body) {
        let carried: Vec<ExprId> =
            nest_loop.carried.iter().filter(|own| narrow.contains(&own.initial)).map(|own| own.variable).collect();
        narrow.extend(carried);
    }
    let width = machine.target.usage(Op::Add).width as f64;
    let mut oracle = Oracle { editor, machine, narrow, width, branch: machine.target.branch_cost as f64 / width };
    let mut level = oracle.level(tree::definitions(&nest.body));
    oracle.add_list(&mut level, &nest.body, None, 1.0);
    let tests = TEST_OPERATIONS * nest.assumptions.len() as f64;
    let testing = if tests > 0.0 { tests / width + oracle.branch + TEST_OPERATIONS } else { 0.0 };
    let own = oracle.straight(&level);
    NestEstimate { cycles: own.cycles + TEST_WEIGHT * testing, operations: own.operations + tests }
}

impl Oracle<'_, '_> {
    fn level(&self, varying: Variables) -> Level {
        Level { body: Body::new(varying, self.narrow.clone()), inner: NestEstimate::default(), branches: false }
    }

    /// `share` is how often the list runs in an iteration.
    fn add_list(&mut self, level: &mut Level, list: &[Stmt], around: Option<&NestLoop>, share: f64) {
        for statement in list {
            match statement {
                Stmt::Reference(reference) => {
                    let subscript = self.editor.subscript(reference.address, around.as_slice(), &level.body.varying);
                    let stride = subscript.as_ref().and_then(|subscript| subscript.strides.first());
                    level.body.reference(reference, stride, &mut self.editor.exprs, self.machine);
                }
                Stmt::If(branch) => self.add_conditional(level, branch, statement.has_loop(), around, share),
                Stmt::Loop(nest_loop) => {
                    let (estimate, inner) = self.of_loop(nest_loop);
                    for expr in nest_loop.carried.iter().map(|own| own.initial).chain(inner.outside) {
                        level.body.value(expr, &self.editor.exprs, self.machine);
                    }
                    let starts = POINTER_OPERATIONS * inner.pointers.len() as f64;
                    level.inner.cycles += share * (estimate.cycles + starts / self.width);
                    level.inner.operations += estimate.operations + starts;
                }
            }
        }
    }

    fn add_conditional(
        &mut self,
        level: &mut Level,
        branch: &If,
        has_loop: bool,
        around: Option<&NestLoop>,
        share: f64,
    ) {
        let (machine, target) = (self.machine, self.machine.target);
        let test = level.body.value(branch.condition, &self.editor.exprs, machine);
        for (arm, likelihood) in branch.arms.iter().zip([branch.likelihood, 1.0 - branch.likelihood]) {
            self.add_list(level, arm, around, share * likelihood);
        }
        let mut references = branch.arms.iter().flat_map(|arm| tree::references(arm));
        if has_loop || references.any(|own| !target.abilities.can_guard(own.opcode)) {
            level.branches = true;
            level.inner.cycles += share * self.branch;
        }
        for merge in &branch.merges {
            let [yes, no] = merge.values.map(|value| level.body.value(value, &self.editor.exprs, machine));
            let id = match has_loop {
                true => level.body.add_free([yes, no]),
                false => level.body.add(target.usage(Op::Select), [test, yes, no]),
            };
            level.body.made.insert(merge.variable, Some(id));
        }
    }

    /// One pass through a body that overlaps no other.
    fn straight(&self, level: &Level) -> NestEstimate {
        let (body, count) = (&level.body, level.body.count());
        let own = body.length_and_recurrence(0).0.max(body.load()).max(count / self.machine.issue_width);
        NestEstimate { cycles: own + body.call_cycles + level.inner.cycles, operations: count + level.inner.operations }
    }

    fn of_loop(&mut self, nest_loop: &NestLoop) -> (NestEstimate, Body) {
        let mut level = self.level(nest_loop.varying());
        let holders: Vec<_> = nest_loop.carried.iter().map(|_| level.body.add_free([])).collect();
        level
            .body
            .made
            .extend(nest_loop.carried.iter().zip(&holders).map(|(own, &holder)| (own.variable, Some(holder))));
        self.add_list(&mut level, &nest_loop.body, Some(nest_loop), 1.0);
        for (carried, &holder) in nest_loop.carried.iter().zip(&holders) {
            let next = level.body.value(carried.next, &self.editor.exprs, self.machine);
            level.body.operations[holder].inputs.extend(next.map(|next| (next, 1)));
        }
        if nest_loop.is_innermost() {
            self.add_memory_order(&mut level.body, nest_loop);
        }
        let estimate = if nest_loop.is_innermost() && !level.branches && level.body.call_cycles == 0.0 {
            self.pipelined(&level.body, nest_loop)
        } else {
            let NestEstimate { cycles, operations } = self.straight(&level);
            let upkeep = CONTROL_OPERATIONS + level.body.pointers.len() as f64;
            let spills = 2.0 * (self.held(&level.body, nest_loop) - self.registers(nest_loop) / 2.0).max(0.0);
            let spills = if level.body.call_cycles > 0.0 { spills } else { 0.0 };
            let each = cycles + self.branch.max(upkeep / self.width) + spills;
            NestEstimate { cycles: nest_loop.range.expected_trips * each, operations: operations + upkeep }
        };
        (estimate, level.body)
    }

    /// Orders the references as the engines will, who know only the marks and constant offsets.
    fn add_memory_order(&mut self, body: &mut Body, nest_loop: &NestLoop) {
        let sites = self.editor.sites_in(nest_loop, &nest_loop.body, &body.varying);
        for (second, b) in sites.iter().enumerate() {
            for (first, a) in sites.iter().enumerate().filter(|(_, a)| a.is_store || b.is_store) {
                if let Some(distance) = self.nearest_meeting(a, b, (second <= first).into()) {
                    let (earlier, later) = (body.references[first], body.references[second]);
                    // A store need not wait for the value of a load before it, only for what that waits for.
                    let inputs = match a.is_store {
                        true => smallvec::smallvec![(earlier, 0)],
                        false => body.operations[earlier]
                            .inputs
                            .iter()
                            .copied()
                            .filter(|own| own.1 == 0)
                            .collect::<smallvec::SmallVec<[_; 3]>>(),
                    };
                    body.operations[later]
                        .inputs
                        .extend(inputs.into_iter().map(|(input, _)| (input, distance as usize)));
                }
            }
        }
    }

    fn nearest_meeting(&self, a: &AccessSite, b: &AccessSite, least: i64) -> Option<i64> {
        if let Some(super::parallel::KnownOffset { offset, stride }) = known_offset(a, b) {
            return (least..=MAX_DISTANCE)
                .find(|distance| (1 - b.bytes..a.bytes).contains(&(offset + stride * distance)));
        }
        let marks = a.access.independence.zip(b.access.independence);
        let [always, across] = marks.map_or([0; 2], |(a, b)| [a.always >> b.member & 1, a.across >> b.member & 1]);
        (a.access.may_alias(&b.access, self.editor.tags) && always == 0 && (least == 0 || across == 0)).then_some(least)
    }

    /// The registers that are taken throughout the loop.
    fn held(&self, body: &Body, nest_loop: &NestLoop) -> f64 {
        (body.outside.len() + body.pointers.len() + nest_loop.carried.len()) as f64 + RESERVED_REGISTERS
    }

    fn registers(&self, nest_loop: &NestLoop) -> f64 {
        let (target, exprs) = (self.machine.target, &self.editor.exprs);
        let has_floats = tree::references(&nest_loop.body).iter().any(|own| exprs.ty(own.value).is_float());
        let floats = target
            .abilities
            .home(Type::F32)
            .filter(|&bank| has_floats && Some(bank) != target.abilities.home(Type::I32));
        (target.integer_registers() + floats.map_or(0, |bank| target.abilities.catalog.banks[bank].allocatable.len()))
            as f64
    }

    fn pipelined(&self, body: &Body, nest_loop: &NestLoop) -> NestEstimate {
        let (target, trips) = (self.machine.target, nest_loop.range.expected_trips);
        let (length, recurrence) = body.length_and_recurrence(self.machine.shortcut);
        let free = self.registers(nest_loop) - self.held(body, nest_loop);
        let spills = 2.0 * (WORKING_REGISTERS - free).max(0.0);
        // A value that is handed on unchanged, or straight from a load, takes a move.
        let is_handed_on = |own: &&tree::CarriedScalar| matches!(self.editor.exprs.node(own.next), ExprNode::Variable);
        let copies = nest_loop.carried.iter().filter(is_handed_on).count() as f64;
        let lifetimes: f64 = body.operations.iter().map(|own| LIFETIME_FACTOR * f64::from(own.usage.latency)).sum();
        let crowded = (lifetimes / free.max(RESERVED_REGISTERS)).min(length);
        let load = body.load() + spills / target.usage(Op::Load).width as f64;

        let constant = body.pointers.iter().filter(|(_, is_constant)| *is_constant).count() as f64;
        let each = body.count() + spills + body.pointers.len() as f64 - constant;
        let in_software = target.abilities.catalog.loops.is_empty();
        let upkeep = copies
            + if in_software { CONTROL_OPERATIONS } else { 0.0 }
            + if target.abilities.can_step(Op::Load) { 0.0 } else { constant };
        let interval = |factor: f64| {
            let issue = (factor * each + upkeep) / self.machine.issue_width;
            let adding = (factor * (body.additions(self.machine) + each - body.count()) + upkeep) / self.width;
            let busiest = issue.max(adding).max(factor * load.max(recurrence).max(crowded));
            (busiest - 1e-6).ceil().max(if in_software { self.branch } else { 1.0 })
        };
        let is_constant = self.editor.exprs.constant(nest_loop.range.trips).is_some();
        let unrolled = |factor: f64| {
            let left = if is_constant { trips % factor } else { ((factor - 1.0) / 2.0).min(trips) };
            let setup = if is_constant || factor == 1.0 { 0.0 } else { 2.0 * self.branch };
            let fill = (length - interval(1.0)).max(0.0) + self.branch;
            let cycles = (trips - left) / factor * interval(factor) + fill + left * length.max(interval(1.0)) + setup;
            NestEstimate { cycles, operations: (each + upkeep) * (factor + f64::from(u8::from(left > 0.0))) }
        };
        let factors = [1.0, 2.0, 4.0, 8.0].into_iter().filter(|&factor| factor == 1.0 || factor * each <= MAX_UNROLLED);
        let weighed = |factor: &f64| unrolled(*factor).cycles * (1.0 + LEAST_UNROLLING_GAIN * factor.log2());
        unrolled(factors.min_by(|a, b| weighed(a).total_cmp(&weighed(b))).unwrap_or(1.0))
    }
}
