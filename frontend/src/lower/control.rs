//! Phis and terminators.

use super::function::Lowering;
use crate::fault::{Result, malformed};
use crate::llvm::syntax::{BasicBlock, Body, Exit, Instruction, Phi, Placed, Typed, Value};
use crate::llvm::types::TypeId;
use index_vec::IndexVec;
use mdl_core::Op;
use mdl_ir::{Block, Edge, Kind};
use rustc_hash::{FxHashMap, FxHashSet};

impl Lowering<'_, '_> {
    /// Makes a phi into parameters of the current block.
    pub fn add_phi(&mut self, phi: &Instruction<Phi>, blocks: &IndexVec<Block, BasicBlock>) -> Result<()> {
        let block = self.block;
        let sources = phi.action.incoming.chunk_by(|a, b| a.0 == b.0);
        if sources.into_iter().any(|entries| !blocks[entries[0].0].successors.contains(&block)) {
            return malformed("the phi names a block that is not a predecessor");
        }
        let parts = self.part_types(phi.action.ty)?.into_iter().map(|ty| self.code.add_param(block, ty)).collect();
        self.bind(phi.result, (phi.action.ty, parts))
    }

    /// The current block's edges, with the arguments that their targets' phis ask for.
    pub fn edges(&mut self, body: &Body) -> Result<Vec<Edge>, Placed> {
        let source = &body.blocks[self.block];
        let mut edges: Vec<Edge> = Vec::with_capacity(source.successors.len());
        let mut first_edge_to = FxHashMap::default();
        for &to in &source.successors {
            if source.successors.len() > 2
                && let Some(edge) = edges.get(*first_edge_to.entry(to).or_insert(edges.len()))
            {
                edges.push(edge.clone());
                continue;
            }
            let mut edge = Edge::new(to, &[]);
            for Instruction { action: phi, notes, .. } in &body.blocks[to].phis {
                let parts = match phi.incoming.binary_search_by_key(&self.block, |&(from, _)| from) {
                    Ok(index) => self.value(phi.ty, &phi.incoming[index].1),
                    Err(_) => malformed("the phi has no value for one of its block's predecessors"),
                };
                edge.args.extend(parts.map_err(|fault| (fault, *notes))?);
            }
            edges.push(edge);
        }
        let weights = source.exit.notes.profile.and_then(|node| self.unit.metadata.branch_weights(node));
        if let Some(weights) = weights.filter(|weights| weights.len() == edges.len()) {
            edges.iter_mut().zip(weights).for_each(|(edge, weight)| edge.weight = Some(weight));
        }
        Ok(edges)
    }

    pub fn exit(&mut self, body: &Body, exit: &Instruction<Exit>, edges: Vec<Edge>) -> Result<()> {
        match &exit.action {
            Exit::Jump => self.code.end_block(Kind::Jump, &[], edges),
            Exit::Unreachable => self.code.end_block(Kind::Unreachable, &[], edges),
            Exit::Branch(condition) => {
                let condition = self.scalar_of(TypeId::BOOLEAN, condition)?;
                self.code.end_block(Kind::Branch, &[condition], edges);
            }
            Exit::Switch(selector, cases) => self.switch(selector, cases, edges)?,
            Exit::Return(value) => {
                self.types().expect(body.result, value.as_ref().map_or(TypeId::VOID, |value| value.ty))?;
                let parts = value.as_ref().map(|value| self.pass(value, body.result_attributes.passing)).transpose()?;
                self.code.end_block(Kind::Return, &parts.unwrap_or_default(), edges);
            }
        }
        Ok(())
    }

    fn switch(&mut self, selector: &Typed, cases: &[Typed], mut edges: Vec<Edge>) -> Result<()> {
        let (ty, selector) = (selector.ty, self.integer_or_pointer(selector)?);
        let (mut seen, mut numbers) = (FxHashSet::default(), Vec::with_capacity(cases.len()));
        for case in cases {
            self.types().expect(ty, case.ty)?;
            let number = self.integer_or_pointer(case)?;
            let is_literal = matches!(case.value, Value::Bits(_) | Value::Limbs(_) | Value::Zero);
            // A computed goto may list a label twice.
            if is_literal && seen.insert(number.limbs.clone()) {
                numbers.push(number);
            } else if is_literal && ty == TypeId::POINTER {
                edges.remove(numbers.len() + 1);
            } else {
                return malformed("the cases of a switch must be distinct numbers");
            }
        }
        if numbers.is_empty() {
            self.code.end_block(Kind::Jump, &[], edges);
        } else if selector.bits <= 32 {
            let words = numbers.iter().filter_map(|number| number.top().constant()).map(|word| word as u32);
            self.code.end_block(Kind::Switch(words.collect()), &selector.limbs, edges);
        } else {
            let mut later: Option<u64> = edges.iter().map(|edge| edge.weight.map(u64::from)).sum();
            let default = edges.remove(0);
            for (number, edge) in numbers.iter().zip(edges) {
                let (equal, next) = (self.code.compare(Op::Eq, &selector, number), self.code.function.add_block());
                later = later.zip(edge.weight).map(|(later, own)| later - u64::from(own));
                let weight = later.map(|later| later.try_into().unwrap_or(u32::MAX));
                self.code.end_block(Kind::Branch, &[equal], vec![edge, Edge { weight, ..Edge::new(next, &[]) }]);
                self.code.block = next;
            }
            self.code.end_block(Kind::Jump, &[], vec![Edge { weight: None, ..default }]);
        }
        Ok(())
    }
}
