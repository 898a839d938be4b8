//! Searches for packed code from one place in [straight code](super::straight), and writes that.

use super::cost::{Work, weight};
use super::fields::JoinedLanes;
use super::findings::Findings;
use super::group::{Store, load_term};
use super::memory::{Alignment, Memory, StreamFacts, StreamLayout, align_down, piece, widest_access};
use super::packs::{Pack, Packer};
use super::straight::{PlainAccess, StraightCode, is_lane};
use crate::builder::IrBuilder;
use crate::legalise::routines::needs_call;
use crate::meaning::emit::Emitter;
use crate::meaning::terms::{Interval, Leaf, Pointer, StreamId, TermId, Terms};
use crate::tuning::vectorise::{LEAST_STRAIGHT_LANES, MAX_STRAIGHT_DEPTH, MAX_STRAIGHT_SPAN, MOST_OF_SCALAR_COST};
use index_vec::IndexVec;
use mdl_core::{Op, Width};
use mdl_ir::{Operand, Value};
use rustc_hash::FxHashMap;

struct BlockStream {
    base: Operand,
    accesses: Vec<PlainAccess>,
}

/// Some stores, a sum or a join, with what they are computed from.
pub(super) struct Seed<'a> {
    code: &'a StraightCode<'a>,
    roots: &'a [usize],
    terms: Terms,
    streams: IndexVec<StreamId, BlockStream>,
    /// By position, for each instruction that has been read.
    read: FxHashMap<usize, TermId>,
}

impl<'a> Seed<'a> {
    pub fn new(code: &'a StraightCode<'a>, roots: &'a [usize]) -> Self {
        Seed { code, roots, terms: Terms::default(), streams: IndexVec::new(), read: FxHashMap::default() }
    }

    fn stream_for(&mut self, access: PlainAccess) -> StreamId {
        let known = self.streams.position(|stream| stream.base == access.base);
        let id = known.unwrap_or_else(|| self.streams.push(BlockStream { base: access.base, accesses: Vec::new() }));
        self.streams[id].accesses.push(access);
        id
    }

    /// The additions of a sum do not count towards `depth`.
    fn term(&mut self, operand: Operand, width: Width, depth: usize) -> TermId {
        if let Operand::Const(bits) = operand {
            return self.terms.constant(bits, width);
        }
        let position = operand.value().and_then(|value| self.code.positions.get(&value).copied());
        if let Some(term) = position.and_then(|position| self.term_at(position, depth)) {
            return term;
        }
        self.terms.leaf(
            Leaf::Outer(operand),
            width,
            Interval::of_bits(self.code.known.get(operand, width), width),
            false,
        )
    }

    fn term_at(&mut self, position: usize, depth: usize) -> Option<TermId> {
        if let Some(&known) = self.read.get(&position) {
            return Some(known);
        }
        let code = self.code;
        let inst = &code.insts[position];
        let place = *self.roots.last()?;
        let opcode = inst.opcode().filter(|opcode| !opcode.width.is_vector() && !needs_call(*opcode, code.target))?;
        let term = if opcode.op.is_load() {
            // It is made before the seed's own stores, so it must not need any of those.
            let later_roots = &self.roots[self.roots.partition_point(|&root| root < position)..];
            let load = code.access_at(position).filter(|_| code.may_sink(position, place, later_roots))?;
            let stream = self.stream_for(load);
            load_term(&mut self.terms, opcode, stream, load.offset, false)
        } else if depth < MAX_STRAIGHT_DEPTH && place - position <= MAX_STRAIGHT_SPAN {
            let goes_on_adding =
                depth == 0 && opcode.op == Op::Add && (position == place || code.uses[inst.results[0]] == 1);
            let depth = if goes_on_adding { 0 } else { depth + 1 };
            let input = |(index, &arg)| self.term(arg, opcode.input_width(index), depth);
            let inputs: Vec<TermId> = inst.args.iter().enumerate().map(input).collect();
            self.terms.apply(opcode, &inputs)
        } else {
            return None;
        };
        self.read.insert(position, term);
        Some(term)
    }

    /// The positions of the instructions that only the roots need, and their own.
    fn private(&self) -> Vec<usize> {
        let mut lost: FxHashMap<Value, u32> = FxHashMap::default();
        let mut found = self.roots.to_vec();
        let mut next = 0;
        while let Some(&position) = found.get(next) {
            for value in self.code.insts[position].uses() {
                *lost.entry(value).or_default() += 1;
                let own = self.code.positions.get(&value).filter(|own| self.read.contains_key(own));
                found.extend(own.filter(|_| lost[&value] == self.code.uses[value]));
            }
            next += 1;
        }
        found
    }

    fn memory(&self) -> Memory<'a> {
        let target = self.code.target;
        let layout = |stream: &BlockStream| {
            let best = stream.accesses.iter().max_by_key(|access| access.access.align).expect("a stream has an access");
            let (chunk_bytes, alignment) = match best.access.align.min(widest_access(target)) {
                bytes @ 4.. => (bytes, Alignment::At(best.offset)),
                _ => (widest_access(target), Alignment::Unknown),
            };
            let loads = stream.accesses.iter().filter(|access| !access.is_store);
            StreamLayout {
                chunk_bytes,
                alignment,
                loaded: loads.flat_map(|load| load.offset..load.offset + load.bytes as i32).collect(),
            }
        };
        Memory { target, streams: self.streams.iter().map(layout).collect(), is_loop: false }
    }

    /// Writes what is to stand for the roots, if that is cheaper, and gives the instructions that it makes needless.
    pub fn rewrite(mut self, builder: &mut IrBuilder) -> Option<Vec<usize>> {
        let code = self.code;
        let mut stores = Vec::new();
        for &root in self.roots {
            let Some(store) = code.access_at(root) else { continue };
            let value = self.term(code.insts[root].args[1], Width::W32, 1);
            let value = self.terms.stripped(value, 8 * store.bytes);
            stores.push(Store { stream: self.stream_for(store), offset: store.offset, bytes: store.bytes, value });
        }
        let joined = code.joined_at(self.roots[0]).map(|JoinedLanes { bits, lanes }| {
            Pack::of(bits, lanes.into_iter().map(|lane| self.term(lane, Width::W32, 1)))
        });
        let result = if stores.is_empty() { Some(self.term_at(self.roots[0], 0)?) } else { None };
        let narrow =
            self.streams.iter().flat_map(|stream| &stream.accesses).filter(|access| is_lane(access.bytes, code.target));
        if joined.is_none() && narrow.count() < LEAST_STRAIGHT_LANES {
            return None;
        }
        let private = self.private();
        let memory = self.memory();
        let mut findings = Findings::default();
        let mut packer = Packer::new(&mut self.terms, &memory, &mut findings);
        let scalar_roots: Vec<TermId> = stores.iter().map(|store| store.value).chain(result).collect();
        let weight_of_stores = |count: usize| weight(&vec![Work::Primitive(Op::Store); count], code.target);
        // What others need too is computed in any case.
        let share = private.len() as f64 / (self.read.len() + stores.len()) as f64;
        let before = share * (packer.weight_of(&scalar_roots) + weight_of_stores(stores.len()));
        let planned = packer.stores(&stores);
        let result = match joined {
            Some(pack) => Some(Some(packer.make(pack)).filter(|made| made.is_packed)?.term),
            None => result.map(|sum| packer.scalar(sum)),
        };
        let roots: Vec<TermId> = planned.iter().map(|store| store.value).chain(result).collect();
        if packer.weight_of(&roots) + weight_of_stores(planned.len()) > MOST_OF_SCALAR_COST * before {
            return None;
        }
        self.emit(builder, &roots, &planned, &stores);
        Some(private)
    }

    fn emit(&self, builder: &mut IrBuilder, roots: &[TermId], planned: &[Store], original: &[Store]) {
        let facts_of =
            |stream: &BlockStream| StreamFacts::of(stream.accesses.iter().map(|access| (access.bytes, access.access)));
        let facts: IndexVec<StreamId, StreamFacts> = self.streams.iter().map(facts_of).collect();
        let mut emitter = Emitter::new(&self.terms, self.code.target);
        let leaf = &mut |builder: &mut IrBuilder, leaf| match leaf {
            Leaf::Outer(operand) => operand,
            Leaf::Start(stream) => self.streams[stream].base,
            Leaf::Loaded { stream, pointer, offset, bytes } => {
                let mut base = self.streams[stream].base;
                if let Pointer::AlignedBelow(byte) = pointer {
                    base = align_down(builder, base, byte, bytes);
                }
                piece(offset, bytes).load(builder, base, facts[stream].access(bytes, pointer != Pointer::Own))
            }
            _ => unreachable!("only a loop carries values"),
        };
        let values: Vec<Operand> = roots.iter().map(|&root| emitter.emit(builder, root, leaf)).collect();
        if planned.is_empty() {
            builder.define(self.code.insts[self.roots[0]].results[0], values[0]);
        }
        for (store, value) in planned.iter().zip(values) {
            let is_aligned = store.is_joined(original) && !self.code.target.machine.memory.unaligned;
            let access = facts[store.stream].access(store.bytes, is_aligned);
            piece(store.offset, store.bytes).store(builder, self.streams[store.stream].base, value, access);
        }
    }
}
