//! The instructions that are known to be right, and the values that are known to be equal.

use super::sections::SourceEdge;
use crate::rewriting::change::{Change, Role};
use crate::rewriting::meaning::Leaf;
use crate::rewriting::shape::width_of;
use crate::violation::{Checked, require};
use index_vec::IndexVec;
use mdl_ir::schedule::InstRef;
use mdl_ir::{Block, Inst, Operand, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The edges, in the order of execution, on which alone an isolated load has its origin's address.
pub type Route = Vec<SourceEdge>;

/// What is known of equal values.
#[derive(Default)]
struct Class<'a> {
    /// 0 for a value that has no meaning yet.
    size: u32,
    is_boolean: bool,
    /// The pure facts whose first result is in the class.
    facts: SmallVec<[&'a Inst; 1]>,
    /// The members that are parameters, each with the source's block.
    parameters: SmallVec<[(Block, Value); 1]>,
}

pub struct Facts<'a> {
    change: Change<'a>,
    parents: IndexVec<Value, Value>,
    /// Only those of roots are current.
    classes: IndexVec<Value, Class<'a>>,
    /// Other ways to carry out the source's instructions that are not pure.
    variants: FxHashMap<(Block, u32), Vec<(&'a Inst, Route)>>,
    passed: FxHashMap<(Value, SourceEdge), SmallVec<[Operand; 1]>>,
}

impl<'a> Facts<'a> {
    /// `order` has the source's reachable blocks. The equations of the others could be circular.
    pub fn of_source(change: Change<'a>, order: &[Block]) -> Facts<'a> {
        let class = |is_boolean| Class { is_boolean, ..Class::default() };
        let mut facts = Facts {
            change,
            parents: change.result.values.indices().collect(),
            classes: change.source_booleans().into_iter().map(class).collect(),
            variants: FxHashMap::default(),
            passed: FxHashMap::default(),
        };
        for &block in order {
            let data = &change.source.blocks[block];
            data.definitions().for_each(|value| facts.classes[value].size = 1);
            data.params.iter().for_each(|&param| facts.add_parameter(block, param));
            for inst in data.insts.iter().filter(|inst| change.role(inst) == Role::Pure) {
                if let Some(&first) = inst.results.first() {
                    facts.classes[first].facts.push(inst);
                }
            }
            for (number, edge) in data.edges.iter().enumerate() {
                for (&param, &arg) in change.source.blocks[edge.to].params.iter().zip(&edge.args) {
                    facts.pass(param, (block, number as u32), arg);
                }
            }
        }
        facts
    }

    fn root(&self, mut value: Value) -> Value {
        while self.parents[value] != value {
            value = self.parents[value];
        }
        value
    }

    fn class_mut(&mut self, value: Value) -> &mut Class<'a> {
        let root = self.root(value);
        &mut self.classes[root]
    }

    pub fn leaf(&self, value: Value) -> Leaf {
        let name = self.root(value);
        Leaf { name, is_boolean: self.classes[name].is_boolean }
    }

    pub fn require_known(&self, value: Value) -> Checked {
        width_of(self.change, value)?;
        require!(self.classes[self.root(value)].size != 0, Derivation, "nothing has defined v{}", value.index());
        Ok(())
    }

    pub fn introduce(&mut self, value: Value) -> Checked {
        width_of(self.change, value)?;
        let class = self.class_mut(value);
        require!(class.size == 0, Derivation, "v{} is not new", value.index());
        *class = Class { size: 1, ..Class::default() };
        Ok(())
    }

    pub fn equate(&mut self, a: Value, b: Value) {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return;
        }
        let (root, child) = if self.classes[a].size >= self.classes[b].size { (a, b) } else { (b, a) };
        self.parents[child] = root;
        let merged = std::mem::take(&mut self.classes[child]);
        // Without repeats, a class stays quick to search however many computations it unifies.
        for fact in merged.facts {
            if !self.is_pure_fact(fact) {
                self.classes[root].facts.push(fact);
            }
        }
        let class = &mut self.classes[root];
        class.size += merged.size;
        class.is_boolean |= merged.is_boolean;
        class.parameters.extend(merged.parameters);
    }

    /// A constant differs from a constant register, since as the old value of a guarded write it means any.
    pub fn are_equal(&self, a: Operand, b: Operand) -> bool {
        match (a, b) {
            (Operand::Value(a), Operand::Value(b)) => self.root(a) == self.root(b),
            _ => a == b,
        }
    }

    pub fn have_same_arguments(&self, a: &Inst, b: &Inst) -> bool {
        a.args.len() == b.args.len() && a.args.iter().zip(&b.args).all(|(&a, &b)| self.are_equal(a, b))
    }

    pub fn have_same_results(&self, a: &Inst, b: &Inst) -> bool {
        a.results.len() == b.results.len()
            && a.results.iter().zip(&b.results).all(|(&a, &b)| self.root(a) == self.root(b))
    }

    fn are_same(&self, a: &Inst, b: &Inst) -> bool {
        self.have_same_results(a, b)
            && self.have_same_arguments(a, b)
            && a.access == b.access
            && self.change.are_like(a, b)
    }

    pub fn is_pure_fact(&self, inst: &Inst) -> bool {
        let has_it = |&first: &Value| self.classes[self.root(first)].facts.iter().any(|fact| self.are_same(fact, inst));
        inst.results.first().is_none_or(has_it)
    }

    pub fn add_pure(&mut self, inst: &'a Inst) {
        for value in self.change.boolean_results(inst) {
            self.class_mut(value).is_boolean = true;
        }
        if !self.is_pure_fact(inst) {
            self.class_mut(inst.results[0]).facts.push(inst);
        }
    }

    /// `None` unless `inst` is a way to carry out `origin`.
    pub fn route(&self, inst: &Inst, origin: InstRef) -> Option<&[SourceEdge]> {
        if self.are_same(self.change.source_inst(origin)?, inst) {
            return Some(&[]);
        }
        let variants = self.variants.get(&(origin.block, origin.index))?;
        variants.iter().rev().find(|(variant, _)| self.are_same(variant, inst)).map(|(_, route)| &route[..])
    }

    pub fn add_variant(&mut self, inst: &'a Inst, origin: InstRef, route: Route) {
        self.variants.entry((origin.block, origin.index)).or_default().push((inst, route));
    }

    pub fn add_parameter(&mut self, block: Block, value: Value) {
        self.class_mut(value).parameters.push((block, value));
    }

    pub fn pass(&mut self, parameter: Value, edge: SourceEdge, arg: Operand) {
        self.passed.entry((parameter, edge)).or_default().push(arg);
    }

    /// Whether `edge` passes `arg` for a parameter that equals `value`.
    pub fn passes(&self, edge: SourceEdge, value: Value, arg: Operand) -> bool {
        let block = self.change.source.blocks[edge.0].edges[edge.1 as usize].to;
        let parameters = self.classes[self.root(value)].parameters.iter().filter(|(home, _)| *home == block);
        parameters
            .filter_map(|&(_, member)| self.passed.get(&(member, edge)))
            .flatten()
            .any(|&passed| self.are_equal(passed, arg))
    }
}
