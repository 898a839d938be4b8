//! What has been proved so far: which instructions are right, and which values are equal.
//!
//! The base starts with the source, and `derive` adds to it. It holds four kinds of knowledge:
//!
//! - Classes of equal values, in a union-find structure. All comparisons of instructions are modulo these classes.
//! - *Pure facts*, such as `v3 = addi v1, 4`. Each is filed under the class of its first result.
//! - *Variants*: other ways to carry out an instruction that is not pure, such as a store with another addressing mode.
//! - What each edge of the source passes for each parameter, including the parameters that the witness adds.
//!
//! For example, given the fact above and that `v10` equals `v3`, the instruction `v10 = addi v1, 4` is a fact too, and
//! `v10 = addi v2, 4` is not.

use super::sections::SourceEdge;
use crate::rewriting::functions::FunctionPair;
use crate::rewriting::meaning::KnownValue;
use crate::rewriting::shape::width_of;
use crate::violation::{Checked, require};
use index_vec::IndexVec;
use mdl_ir::schedule::InstRef;
use mdl_ir::{Block, Inst, Operand, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The edges, in the order of execution, on which alone a variant does what its origin does. A load that has moved up
/// through a join has its origin's address only if control then takes the edge that it was copied for.
pub type Route = Vec<SourceEdge>;

/// Another way to carry out an instruction of the source that is not pure.
struct InstVariant<'a> {
    inst: &'a Inst,
    route: Route,
}

/// A value that is a parameter of one of the source's blocks, or has been made one.
struct BlockParameter {
    block: Block,
    value: Value,
}

/// What is known of some equal values.
#[derive(Default)]
struct ValueClass<'a> {
    /// The number of its members, or 0 for a value that has no meaning yet.
    size: u32,
    is_boolean: bool,
    /// The pure facts whose first result is a member.
    pure_facts: SmallVec<[&'a Inst; 1]>,
    /// The members that are parameters.
    parameters: SmallVec<[BlockParameter; 1]>,
}

pub struct FactBase<'a> {
    pair: FunctionPair<'a>,
    /// For each value, the next one towards the root of its class. A root is its own parent.
    parents: IndexVec<Value, Value>,
    /// Only those of roots are current.
    classes: IndexVec<Value, ValueClass<'a>>,
    /// By the block and the position of the source's instruction.
    variants: FxHashMap<(Block, u32), Vec<InstVariant<'a>>>,
    /// What an edge is known to pass for a parameter.
    edge_arguments: FxHashMap<(Value, SourceEdge), SmallVec<[Operand; 1]>>,
}

impl<'a> FactBase<'a> {
    /// `source_order` has the source's reachable blocks. The others are left out, because dominance does not hold in
    /// them, and their equations could be circular.
    pub fn of_source(pair: FunctionPair<'a>, source_order: &[Block]) -> FactBase<'a> {
        let singleton = |is_boolean| ValueClass { is_boolean, ..ValueClass::default() };
        let mut facts = FactBase {
            pair,
            parents: pair.result.values.indices().collect(),
            classes: pair.source_booleans().into_iter().map(singleton).collect(),
            variants: FxHashMap::default(),
            edge_arguments: FxHashMap::default(),
        };
        for &block in source_order {
            facts.add_source_block(block);
        }
        facts
    }

    fn add_source_block(&mut self, block: Block) {
        let source = self.pair.source;
        let data = &source.blocks[block];
        for value in data.definitions() {
            self.classes[value].size = 1;
        }
        for &param in &data.params {
            self.add_parameter(block, param);
        }
        for inst in &data.insts {
            if let Some(&first_result) = inst.results.first()
                && self.pair.is_pure(inst)
            {
                self.classes[first_result].pure_facts.push(inst);
            }
        }
        for (number, edge) in (0..).zip(&data.edges) {
            for (&param, &arg) in source.blocks[edge.to].params.iter().zip(&edge.args) {
                self.add_edge_argument(SourceEdge { from: block, number }, param, arg);
            }
        }
    }

    fn root(&self, mut value: Value) -> Value {
        while self.parents[value] != value {
            value = self.parents[value];
        }
        value
    }

    fn class(&self, value: Value) -> &ValueClass<'a> {
        &self.classes[self.root(value)]
    }

    fn class_mut(&mut self, value: Value) -> &mut ValueClass<'a> {
        let root = self.root(value);
        &mut self.classes[root]
    }

    pub fn knowledge_of(&self, value: Value) -> KnownValue {
        let representative = self.root(value);
        KnownValue { representative, is_boolean: self.classes[representative].is_boolean }
    }

    /// Requires an untrusted value to exist and to have a meaning.
    pub fn require_known(&self, value: Value) -> Checked {
        width_of(self.pair, value)?;
        require!(self.class(value).size != 0, Derivation, "nothing has defined v{}", value.index());
        Ok(())
    }

    /// Requires an untrusted value to exist and to have no meaning yet. The caller then gives it one.
    pub fn introduce(&mut self, value: Value) -> Checked {
        width_of(self.pair, value)?;
        let class = self.class_mut(value);
        require!(class.size == 0, Derivation, "v{} is not new", value.index());
        *class = ValueClass { size: 1, ..ValueClass::default() };
        Ok(())
    }

    /// Merges the classes of two values.
    pub fn equate(&mut self, first: Value, second: Value) {
        let mut root = self.root(first);
        let mut child = self.root(second);
        if root == child {
            return;
        }
        // The smaller class joins the larger, which keeps the paths to roots short.
        if self.classes[root].size < self.classes[child].size {
            std::mem::swap(&mut root, &mut child);
        }
        self.parents[child] = root;
        let merged = std::mem::take(&mut self.classes[child]);
        // Without repeats, a class stays quick to search however many computations it unifies.
        for fact in merged.pure_facts {
            if !self.is_pure_fact(fact) {
                self.classes[root].pure_facts.push(fact);
            }
        }
        let class = &mut self.classes[root];
        class.size += merged.size;
        class.is_boolean |= merged.is_boolean;
        class.parameters.extend(merged.parameters);
    }

    /// A constant differs from a constant register, since as the old value of a guarded write it means any value.
    pub fn are_equal(&self, first: Operand, second: Operand) -> bool {
        match (first, second) {
            (Operand::Value(first), Operand::Value(second)) => self.root(first) == self.root(second),
            _ => first == second,
        }
    }

    pub fn have_same_arguments(&self, first: &Inst, second: &Inst) -> bool {
        first.args.len() == second.args.len()
            && first.args.iter().zip(&second.args).all(|(&a, &b)| self.are_equal(a, b))
    }

    pub fn have_same_results(&self, first: &Inst, second: &Inst) -> bool {
        first.results.len() == second.results.len()
            && first.results.iter().zip(&second.results).all(|(&a, &b)| self.root(a) == self.root(b))
    }

    /// Whether two instructions differ only by equal values and by forms that compute the same.
    fn are_same(&self, first: &Inst, second: &Inst) -> bool {
        self.have_same_results(first, second)
            && self.have_same_arguments(first, second)
            && first.access == second.access
            && self.pair.are_like(first, second)
    }

    /// Whether a pure instruction is a fact. One without results claims nothing, so it always is.
    pub fn is_pure_fact(&self, inst: &Inst) -> bool {
        let Some(&first_result) = inst.results.first() else { return true };
        self.class(first_result).pure_facts.iter().any(|fact| self.are_same(fact, inst))
    }

    pub fn add_pure_fact(&mut self, inst: &'a Inst) {
        if let Some(form) = self.pair.form(inst) {
            for (&output, &result) in form.outputs.iter().zip(&inst.results) {
                if self.pair.gives_boolean(form, output) {
                    self.class_mut(result).is_boolean = true;
                }
            }
        }
        if !self.is_pure_fact(inst) {
            self.class_mut(inst.results[0]).pure_facts.push(inst);
        }
    }

    /// The route on which `inst` carries out `origin`, or `None` if it is no known way to do that.
    pub fn route(&self, inst: &Inst, origin: InstRef) -> Option<&[SourceEdge]> {
        if self.are_same(self.pair.source_inst(origin)?, inst) {
            return Some(&[]);
        }
        let variants = self.variants.get(&(origin.block, origin.index))?;
        let latest = variants.iter().rfind(|variant| self.are_same(variant.inst, inst))?;
        Some(&latest.route)
    }

    pub fn add_variant(&mut self, inst: &'a Inst, origin: InstRef, route: Route) {
        self.variants.entry((origin.block, origin.index)).or_default().push(InstVariant { inst, route });
    }

    pub fn add_parameter(&mut self, block: Block, value: Value) {
        self.class_mut(value).parameters.push(BlockParameter { block, value });
    }

    pub fn add_edge_argument(&mut self, edge: SourceEdge, parameter: Value, arg: Operand) {
        self.edge_arguments.entry((parameter, edge)).or_default().push(arg);
    }

    /// Whether `edge` passes `arg` for a parameter that equals `value`.
    pub fn edge_passes(&self, edge: SourceEdge, value: Value, arg: Operand) -> bool {
        let target = edge.data(self.pair.source).to;
        for parameter in &self.class(value).parameters {
            if parameter.block == target
                && let Some(arguments) = self.edge_arguments.get(&(parameter.value, edge))
                && arguments.iter().any(|&passed| self.are_equal(passed, arg))
            {
                return true;
            }
        }
        false
    }
}
