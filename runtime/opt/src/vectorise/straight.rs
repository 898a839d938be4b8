//! Vectorises within one block: long sums, stores to neighbouring bytes, and lanes that are joined in a register.
//!
//! That serves loops which clang has written out, rows of images, and GNU C's vector types. Nothing is tested at run
//! time. So loads of unknown alignment are aligned by shifts, and stores are joined only where their alignment is known.

use super::seed::Seed;
use crate::Target;
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::merging::base_and_offset;
use crate::tuning::vectorise::{LEAST_STRAIGHT_LANES, MAX_STRAIGHT_SPAN};
use index_vec::IndexVec;
use mdl_core::Op;
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Access, BlockData, Function, Inst, Operand, Value, narrate};
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) fn vectorise(function: &mut Function, target: &Target) -> bool {
    let is_narrow = |inst: &&Inst| {
        inst.addressing().and_then(|(opcode, _)| opcode.access_bytes()).is_some_and(|bytes| is_lane(bytes, target))
    };
    let has_lanes = |block: &BlockData| {
        block.insts.iter().filter(is_narrow).count() >= LEAST_STRAIGHT_LANES || block.insts.iter().any(places_lane)
    };
    let blocks: Vec<_> = function.blocks.indices().filter(|&block| has_lanes(&function.blocks[block])).collect();
    if blocks.is_empty() {
        return false;
    }
    let known = KnownBits::of(function, &reverse_post_order(function));
    let definitions = ValueDefinitions::of(function);
    let uses = function.use_counts();
    let mut changed = false;
    for block in blocks {
        let insts = function.blocks[block].insts.clone();
        let positions =
            (0..).zip(&insts).filter_map(|(position, inst)| Some((*inst.results.first()?, position))).collect();
        let code =
            StraightCode { insts: &insts, positions, known: &known, definitions: &definitions, uses: &uses, target };
        let mut places: Vec<Vec<Inst>> = insts.iter().map(|inst| vec![inst.clone()]).collect();
        let mut taken = FxHashSet::default();
        let joins = (0..insts.len())
            .rev()
            .filter(|&position| code.joined_at(position).is_some())
            .map(|position| vec![position]);
        for roots in code.runs_of_stores().into_iter().chain(code.sums()).chain(joins) {
            let place = *roots.last().expect("there is a root");
            let mut builder = IrBuilder::new(function, insts[place].location);
            if !taken.contains(&place)
                && let Some(freed) = Seed::new(&code, &roots).rewrite(&mut builder)
            {
                narrate!(
                    Vectorise,
                    "{} instructions round line {} are vectorised",
                    freed.len(),
                    insts[place].location.line
                );
                roots.iter().for_each(|&root| places[root].clear());
                places[place] = builder.insts;
                taken.extend(freed);
                changed = true;
            }
        }
        function.blocks[block].insts = places.concat();
    }
    changed
}

/// Each join of lanes has such a shift.
fn places_lane(inst: &Inst) -> bool {
    inst.is(Op::Shl) && inst.args[1] == Operand::Const(16)
}

/// Words count only where a vector holds several more than a pair does.
pub(super) fn is_lane(bytes: u32, target: &Target) -> bool {
    bytes < 4 || bytes == 4 && target.repertoire().vector_bytes > 8
}

pub(super) struct StraightCode<'a> {
    pub insts: &'a [Inst],
    pub positions: FxHashMap<Value, usize>,
    pub known: &'a KnownBits,
    definitions: &'a ValueDefinitions,
    pub uses: &'a IndexVec<Value, u32>,
    pub target: &'a Target<'a>,
}

/// A load or a store that is not volatile.
#[derive(Clone, Copy)]
pub(super) struct PlainAccess {
    pub base: Operand,
    pub offset: i32,
    pub bytes: u32,
    pub is_store: bool,
    pub access: Access,
}

impl StraightCode<'_> {
    pub fn primitive_for(&self, operand: Operand) -> Option<(Op, &[Operand])> {
        let inst = &self.insts[*self.positions.get(&operand.value()?)?];
        Some((inst.opcode()?.op, &inst.args))
    }

    pub fn access_at(&self, position: usize) -> Option<PlainAccess> {
        let inst = &self.insts[position];
        let opcode = inst.opcode().filter(|opcode| !opcode.width.is_vector())?;
        let bytes = opcode.access_bytes()?;
        let access = *inst.access.as_deref().filter(|access| !access.volatile)?;
        let (base, offset) = base_and_offset(inst.args[0], self.definitions);
        (offset.unsigned_abs() < 1 << 20).then_some(PlainAccess {
            base,
            offset,
            bytes,
            is_store: opcode.op.is_store(),
            access,
        })
    }

    /// Whether the access at `from` may be made at `to`, which is later. The instructions at `ignored` move with it.
    pub fn may_sink(&self, from: usize, to: usize, ignored: &[usize]) -> bool {
        let Some(moved) = self.access_at(from).filter(|_| to - from <= MAX_STRAIGHT_SPAN) else { return false };
        (from + 1..=to).filter(|at| !self.insts[*at].is_pure() && !ignored.contains(at)).all(|at| {
            self.access_at(at).is_some_and(|other| !(moved.is_store || other.is_store) || !self.may_meet(moved, other))
        })
    }

    fn may_meet(&self, first: PlainAccess, second: PlainAccess) -> bool {
        if first.base != second.base {
            return first.access.may_alias(&second.access, &self.target.module.tags);
        }
        first.offset < second.offset + second.bytes as i32 && second.offset < first.offset + first.bytes as i32
    }

    /// The positions of narrow stores from one base, which can all be made where the last is.
    fn runs_of_stores(&self) -> Vec<Vec<usize>> {
        let mut runs: Vec<Vec<usize>> = Vec::new();
        for position in 0..self.insts.len() {
            let Some(store) = self.access_at(position).filter(|it| it.is_store && is_lane(it.bytes, self.target))
            else {
                continue;
            };
            let joins = |run: &&mut Vec<usize>| {
                let is_alike = self.access_at(run[0]).is_some_and(|first| first.base == store.base);
                is_alike && run.iter().all(|&earlier| self.may_sink(earlier, position, &[]))
            };
            match runs.last_mut().filter(joins) {
                Some(run) => run.push(position),
                None => runs.push(vec![position]),
            }
        }
        let is_aligned = |&at: &usize| self.access_at(at).is_some_and(|store| store.access.align >= 4);
        runs.retain(|run| run.len() > 1 && (self.target.machine.memory.unaligned || run.iter().any(is_aligned)));
        runs
    }

    /// The position of each addition that ends a sum.
    fn sums(&self) -> Vec<Vec<usize>> {
        let additions = || (0..self.insts.len()).filter(|&position| self.insts[position].is(Op::Add));
        let added = additions().flat_map(|position| self.insts[position].uses());
        let inner: FxHashSet<Value> = added.filter(|&value| self.uses[value] == 1).collect();
        additions()
            .filter(|&position| !inner.contains(&self.insts[position].results[0]))
            .map(|position| vec![position])
            .collect()
    }
}
