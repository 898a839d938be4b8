//! One iteration of a loop as the oracle sees it: the operations that selection is expected to make of its
//! expressions and references, and the values and pointers that it keeps in registers.
//!
//! What does not vary in the loop is computed outside it, and an affine address becomes a pointer that steps. So neither
//! costs an operation here.

use super::expr::{ExprId, ExprNode, Exprs, Variables};
use super::polynomial::IndexPolynomial;
use super::tree::Reference;
use crate::Target;
use crate::legalise::routines::needs_call;
use crate::loops::iteration::IterationGraph;
use crate::tuning::oracle::{CALL_CYCLES, SMALL_CONSTANT};
use mdl_code::bounds::LoopResources;
use mdl_code::dependences::TaskId;
use mdl_core::plan::Root;
use mdl_core::{Expr, Op, Opcode, UnitId, Width};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// What the oracle asks of the machine beyond each primitive's units.
pub(super) struct OracleMachine<'a> {
    pub target: &'a Target<'a>,
    pub resources: LoopResources,
    /// One operation multiplies two whole words.
    multiplies_words: bool,
    /// One operation adds a product.
    accumulates: bool,
    /// The cycles that a recurrence saves on each operation, through hot-spots.
    pub shortcut: i32,
    /// The most operations in a bundle.
    pub issue_width: f64,
}

impl<'a> OracleMachine<'a> {
    pub fn of(target: &'a Target<'a>) -> Self {
        let is_product = |expr: &Expr| matches!(expr, Expr::Apply(opcode, args) if *opcode == Op::Mul.w32() && matches!(args[..], [Expr::Operand(_), Expr::Operand(_)]));
        let adds_product = |expr: &Expr| matches!(expr, Expr::Apply(opcode, args) if opcode.op == Op::Add && args.iter().any(is_product));
        let patterns =
            target.abilities.catalog.patterns.iter().filter(|pattern| matches!(pattern.root, Root::Value(_)));
        let mut computed = patterns.map(|pattern| &pattern.expr);
        let distances = target.machine.hot_spots.iter().map(|hot_spot| u32::from(hot_spot.distance));
        let soonest = distances.filter(|&distance| distance > 0).min();
        OracleMachine {
            target,
            resources: target.loop_resources(),
            multiplies_words: computed.clone().any(is_product),
            accumulates: computed.any(adds_product),
            shortcut: soonest.map_or(0, |soonest| target.usage(Op::Add).latency.saturating_sub(soonest)) as i32,
            issue_width: issue_width(target),
        }
    }
}

/// The units that a load and an addition compete for are issue slots. Without any, each unit issues by itself.
fn issue_width(target: &Target) -> f64 {
    let units_of = |op: Op| -> Vec<UnitId> {
        let Some(form) = target.usage(op).form else { return Vec::new() };
        target.machine.forms[form].reservations.iter().flat_map(|held| &held.units).copied().collect()
    };
    let of_addition = units_of(Op::Add);
    if units_of(Op::Load).iter().any(|unit| of_addition.contains(unit)) {
        return target.usage(Op::Add).width as f64;
    }
    target.machine.units.iter().map(|unit| f64::from(unit.count)).sum::<f64>().max(1.0)
}

/// The register that some addresses share, which differ only by constants.
pub(super) struct SteppingPointer {
    address: IndexPolynomial,
    pub has_constant_stride: bool,
}

pub(super) struct ExpectedBody<'a> {
    machine: &'a OracleMachine<'a>,
    pub graph: IterationGraph<'a>,
    /// How many of the operations are on the adders, which also step pointers and counters.
    pub additions: usize,
    /// The task of each reference, in order.
    pub references: Vec<TaskId>,
    /// The values that it reads from outside, and must keep in registers.
    pub invariants: Vec<ExprId>,
    pub pointers: Vec<SteppingPointer>,
    pub call_cycles: f64,
    pub varying: Variables,
    /// The task that gives each expression so far, or `None` if it is ready when the iteration starts.
    tasks: FxHashMap<ExprId, Option<TaskId>>,
    /// The variables that have at most 16 bits.
    narrow: &'a Variables,
}

impl<'a> ExpectedBody<'a> {
    pub fn new(machine: &'a OracleMachine<'a>, varying: Variables, narrow: &'a Variables) -> Self {
        ExpectedBody {
            machine,
            graph: IterationGraph::new(machine.target),
            additions: 0,
            references: Vec::new(),
            invariants: Vec::new(),
            pointers: Vec::new(),
            call_cycles: 0.0,
            varying,
            tasks: FxHashMap::default(),
            narrow,
        }
    }

    pub fn define(&mut self, variable: ExprId, task: TaskId) {
        self.tasks.insert(variable, Some(task));
    }

    pub fn add(&mut self, op: Op, inputs: &[Option<TaskId>]) -> TaskId {
        let operations_before = self.graph.operations;
        let task = self.graph.add(op, inputs.iter().flatten().copied());
        let usage = self.machine.target.usage(op);
        let addition = self.machine.target.usage(Op::Add);
        if usage.unit == addition.unit && usage.width == addition.width {
            self.additions += self.graph.operations - operations_before;
        }
        task
    }

    /// The task that gives the value, unless it is ready when the iteration starts.
    pub fn value(&mut self, expr: ExprId, exprs: &Exprs) -> Option<TaskId> {
        if let Some(&task) = self.tasks.get(&expr) {
            return task;
        }
        let mut task = None;
        if !exprs.mentions(expr, &self.varying) {
            let is_immediate = exprs.constant(expr).is_some_and(|bits| (bits as i32).unsigned_abs() < SMALL_CONSTANT);
            if !is_immediate {
                self.invariants.push(expr);
            }
        } else if let ExprNode::Apply(opcode, args) = exprs.node(expr) {
            task = Some(self.apply(*opcode, args, exprs));
        }
        self.tasks.insert(expr, task);
        task
    }

    fn apply(&mut self, opcode: Opcode, args: &[ExprId], exprs: &Exprs) -> TaskId {
        if let Some(operands) = self.as_multiply_add(opcode, args, exprs) {
            let inputs = operands.map(|operand| self.value(operand, exprs));
            return self.add(Op::Mul, &inputs);
        }
        let inputs: SmallVec<[_; 3]> = args.iter().map(|&arg| self.value(arg, exprs)).collect();
        if needs_call(opcode, self.machine.target) {
            self.call_cycles += CALL_CYCLES;
            return self.add(Op::Add, &inputs);
        }
        match opcode.op {
            // A narrow store drops the upper bits itself.
            Op::And if exprs.constant(args[1]) == Some(0xffff) => self.add(Op::Copy, &inputs),
            Op::Mul if self.needs_two_products(opcode, args, exprs) => {
                let halves = [(); 2].map(|()| Some(self.add(Op::Mul, &inputs)));
                self.add(Op::Add, &halves)
            }
            op => self.add(op, &inputs),
        }
    }

    /// The two factors and the addend, if one operation can add a product that nothing else has needed yet.
    fn as_multiply_add(&self, opcode: Opcode, args: &[ExprId], exprs: &Exprs) -> Option<[ExprId; 3]> {
        if opcode != Op::Add.w32() || !self.machine.accumulates {
            return None;
        }
        [(args[0], args[1]), (args[1], args[0])].into_iter().find_map(|(product, addend)| {
            let (inner, a, b) = exprs.binary(product)?;
            let is_new = !self.tasks.contains_key(&product) && exprs.mentions(product, &self.varying);
            (inner == Op::Mul.w32() && is_new).then_some([a, b, addend])
        })
    }

    fn needs_two_products(&self, opcode: Opcode, factors: &[ExprId], exprs: &Exprs) -> bool {
        let is_narrow = |&factor: &ExprId| {
            self.narrow.contains(&factor)
                || exprs.constant(factor).is_some()
                || matches!(exprs.node(factor), ExprNode::Apply(Opcode { op: Op::Sext8 | Op::Sext16, .. }, _))
        };
        opcode.width == Width::W64 || !self.machine.multiplies_words && !factors.iter().any(is_narrow)
    }

    /// `stride` is that of an address which is affine in the loop.
    pub fn reference(&mut self, reference: &Reference, stride: Option<&IndexPolynomial>, exprs: &mut Exprs) {
        let mut address_task = None;
        if let Some(stride) = stride {
            let address = exprs.polynomial(reference.address);
            if !self.pointers.iter().any(|pointer| pointer.address.terms() == address.symbolic()) {
                self.pointers.push(SteppingPointer {
                    address: address.without_constant(),
                    has_constant_stride: stride.as_number().is_some(),
                });
            }
        } else {
            address_task = self.value(reference.address, exprs);
        }
        let stored_task = if reference.is_store() { self.value(reference.value, exprs) } else { None };
        let task = self.add(reference.opcode.op, &[address_task, stored_task]);
        self.references.push(task);
        if !reference.is_store() {
            self.define(reference.value, task);
        }
    }
}
