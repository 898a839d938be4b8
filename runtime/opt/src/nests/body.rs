//! One iteration of a loop as the oracle sees it: operations with their units, and what each waits for.

use super::expr::{ExprId, ExprNode, Exprs, Variables};
use super::polynomial::{IndexPolynomial, IndexTerm};
use super::tree::Reference;
use crate::Target;
use crate::legalise::routines::needs_call;
use crate::target::Usage;
use index_vec::IndexVec;
use mdl_core::plan::Root;
use mdl_core::{Op, Opcode, Width};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

mdl_core::index!(pub(super) OperationId: u32);

/// What a support routine is taken to cost.
const CALL_CYCLES: f64 = 40.0;
/// A constant below this needs no register.
const SMALL_CONSTANT: u32 = 256;

/// What the oracle asks of the machine beyond each primitive's units.
pub(super) struct OracleMachine<'a> {
    pub target: &'a Target<'a>,
    /// One operation multiplies two whole words, and one adds a product.
    multiplies_words: bool,
    accumulates: bool,
    /// The cycles that a recurrence saves on each operation, through hot-spots.
    pub shortcut: u32,
    /// The most operations in a bundle.
    pub issue_width: f64,
}

impl<'a> OracleMachine<'a> {
    pub fn of(target: &'a Target<'a>) -> Self {
        use mdl_core::Expr::{Apply, Operand};
        let is_product = |expr: &mdl_core::Expr| match expr {
            Apply(opcode, args) => *opcode == Op::Mul.w32() && matches!(args[..], [Operand(_), Operand(_)]),
            _ => false,
        };
        let patterns = target.abilities.catalog.patterns.iter().filter(|own| matches!(own.root, Root::Value(_)));
        let mut values = patterns.map(|pattern| &pattern.expr);
        let soonest = target.machine.hot_spots.iter().map(|own| u32::from(own.distance)).filter(|&own| own > 0).min();
        // The units that a load and an addition compete for are issue slots. Without any, each unit issues alone.
        let machine = target.machine;
        let units = |op: Op| {
            let roots = target
                .abilities
                .catalog
                .patterns
                .iter()
                .filter(move |own| matches!(&own.expr, Apply(opcode, _) if opcode.op == op));
            let cheapest = roots.min_by_key(|own| own.cost).into_iter();
            cheapest
                .flat_map(|own| &machine.forms[own.form].reservations)
                .flat_map(|held| &held.units)
                .collect::<Vec<_>>()
        };
        let adders = units(Op::Add);
        let issue_width = match units(Op::Load).iter().any(|unit| adders.contains(unit)) {
            true => target.usage(Op::Add).width as f64,
            false => machine.units.iter().map(|unit| f64::from(unit.count)).sum::<f64>().max(1.0),
        };
        OracleMachine {
            target,
            issue_width,
            multiplies_words: values.clone().any(is_product),
            accumulates: values
                .any(|own| matches!(own, Apply(opcode, args) if opcode.op == Op::Add && args.iter().any(is_product))),
            shortcut: soonest.map_or(0, |soonest| target.usage(Op::Add).latency.saturating_sub(soonest)),
        }
    }
}

pub(super) struct Operation {
    pub usage: Usage,
    /// The operations that it waits for, each with how many iterations before that is.
    pub inputs: SmallVec<[(OperationId, usize); 3]>,
    /// It only hands on a value.
    pub is_free: bool,
}

#[derive(Default)]
pub(super) struct Body {
    pub operations: IndexVec<OperationId, Operation>,
    /// The operation of each reference, in order.
    pub references: Vec<OperationId>,
    /// The values that it reads from outside, and must keep in registers.
    pub outside: Vec<ExprId>,
    /// The addresses that need a pointer each, and whether that moves by a constant.
    pub pointers: Vec<(IndexPolynomial, bool)>,
    pub call_cycles: f64,
    pub varying: Variables,
    pub made: FxHashMap<ExprId, Option<OperationId>>,
    /// The variables that narrow loads define.
    narrow: Variables,
}

impl Body {
    pub fn new(varying: Variables, narrow: Variables) -> Body {
        Body { varying, narrow, ..Body::default() }
    }

    pub fn add(&mut self, usage: Usage, inputs: impl IntoIterator<Item = Option<OperationId>>) -> OperationId {
        let inputs = inputs.into_iter().flatten().map(|input| (input, 0)).collect();
        self.operations.push(Operation { usage, inputs, is_free: false })
    }

    pub fn add_free(&mut self, inputs: impl IntoIterator<Item = Option<OperationId>>) -> OperationId {
        let id = self.add(Usage { units: 0, width: 1, latency: 0 }, inputs);
        self.operations[id].is_free = true;
        id
    }

    pub fn count(&self) -> f64 {
        self.operations.iter().filter(|own| !own.is_free).count() as f64
    }

    /// The operations on the adders, which also step pointers and counters.
    pub fn additions(&self, machine: &OracleMachine) -> f64 {
        let Usage { units, width, .. } = machine.target.usage(Op::Add);
        self.operations
            .iter()
            .filter(|own| !own.is_free && (own.usage.units, own.usage.width) == (units, width))
            .count() as f64
    }

    /// The operation that gives the value, unless it is ready when the iteration starts.
    pub fn value(&mut self, expr: ExprId, exprs: &Exprs, machine: &OracleMachine) -> Option<OperationId> {
        if let Some(&made) = self.made.get(&expr) {
            return made;
        }
        let made = match exprs.node(expr) {
            _ if !exprs.mentions(expr, &self.varying) => {
                let is_small = exprs.constant(expr).is_some_and(|bits| (bits as i32).unsigned_abs() < SMALL_CONSTANT);
                self.outside.extend((!is_small).then_some(expr));
                None
            }
            ExprNode::Apply(opcode, args) => Some(self.apply(*opcode, args, exprs, machine)),
            _ => None,
        };
        self.made.insert(expr, made);
        made
    }

    fn apply(&mut self, opcode: Opcode, args: &[ExprId], exprs: &Exprs, machine: &OracleMachine) -> OperationId {
        let usage = |op: Op| machine.target.usage(op);
        if opcode == Op::Add.w32() && machine.accumulates {
            let is_fresh = |arg: ExprId| !self.made.contains_key(&arg) && exprs.mentions(arg, &self.varying);
            let product =
                |side: usize| exprs.binary(args[side]).filter(|own| own.0 == Op::Mul.w32() && is_fresh(args[side]));
            if let Some(((_, a, b), other)) = (0..2).find_map(|side| Some((product(side)?, args[1 - side]))) {
                let inputs = [a, b, other].map(|arg| self.value(arg, exprs, machine));
                return self.add(usage(Op::Mul), inputs);
            }
        }
        let inputs: SmallVec<[_; 3]> = args.iter().map(|&arg| self.value(arg, exprs, machine)).collect();
        let is_narrow = |&arg: &ExprId| {
            self.narrow.contains(&arg)
                || exprs.constant(arg).is_some()
                || matches!(exprs.node(arg), ExprNode::Apply(Opcode { op: Op::Sext8 | Op::Sext16, .. }, _))
        };
        match opcode.op {
            _ if needs_call(opcode, machine.target) => {
                self.call_cycles += CALL_CYCLES;
                self.add(usage(Op::Add), inputs)
            }
            Op::Low | Op::High | Op::Pair | Op::Copy => self.add_free(inputs),
            // A narrow store drops the upper bits itself.
            Op::And if matches!(exprs.constant(args[1]), Some(0xffff)) => self.add_free(inputs),
            Op::Mul if opcode.width == Width::W64 || !machine.multiplies_words && !args.iter().any(is_narrow) => {
                let halves = [(); 2].map(|()| Some(self.add(usage(Op::Mul), inputs.clone())));
                self.add(usage(Op::Add), halves)
            }
            op => self.add(usage(op), inputs),
        }
    }

    /// `stride` is that of an address which is affine in the loop.
    pub fn reference(
        &mut self,
        reference: &Reference,
        stride: Option<&IndexPolynomial>,
        exprs: &mut Exprs,
        machine: &OracleMachine,
    ) {
        let address = match stride {
            Some(stride) => {
                let polynomial = exprs.polynomial(reference.address);
                let is_same = |(known, _): &(IndexPolynomial, bool)| known.terms() == polynomial.symbolic();
                if !self.pointers.iter().any(is_same) {
                    let terms: &[IndexTerm] = polynomial.symbolic();
                    self.pointers.push((terms.iter().cloned().collect(), stride.as_number().is_some()));
                }
                None
            }
            None => self.value(reference.address, exprs, machine),
        };
        let stored = reference.is_store().then(|| self.value(reference.value, exprs, machine)).flatten();
        let id = self.add(machine.target.usage(reference.opcode.op), [address, stored]);
        self.references.push(id);
        if !reference.is_store() {
            self.made.insert(reference.value, Some(id));
        }
    }

    /// The cycles of its busiest units.
    pub fn load(&self) -> f64 {
        let mut loads: SmallVec<[(u32, f64); 8]> = SmallVec::new();
        for Operation { usage, .. } in self.operations.iter().filter(|own| !own.is_free) {
            match loads.iter_mut().find(|(units, _)| *units == usage.units) {
                Some((_, load)) => *load += 1.0 / usage.width as f64,
                None => loads.push((usage.units, 1.0 / usage.width as f64)),
            }
        }
        loads.iter().map(|&(_, load)| load).fold(0.0, f64::max)
    }

    /// The cycles of one iteration's longest path, and those by which recurrences hold back each further one.
    pub fn length_and_recurrence(&self, shortcut: u32) -> (f64, f64) {
        const ITERATIONS: usize = 8;
        let count = self.operations.len();
        let latest = |iterations: usize, shortcut: u32| {
            let mut ends = vec![0; iterations * count];
            for iteration in 0..iterations {
                for (id, operation) in self.operations.iter_enumerated() {
                    let inputs = operation.inputs.iter().filter(|(_, before)| *before <= iteration);
                    let start = inputs.map(|&(input, before)| ends[(iteration - before) * count + input.index()]).max();
                    let latency = operation.usage.latency.saturating_sub(shortcut).max((!operation.is_free).into());
                    ends[iteration * count + id.index()] = start.unwrap_or(0) + latency;
                }
            }
            ends
        };
        let ends = latest(ITERATIONS, shortcut);
        let growth = (0..count).map(|id| ends[(ITERATIONS - 1) * count + id] - ends[(ITERATIONS / 2 - 1) * count + id]);
        let length = latest(1, 0).into_iter().max().unwrap_or(0);
        (length.into(), f64::from(growth.max().unwrap_or(0)) / (ITERATIONS / 2) as f64)
    }
}
