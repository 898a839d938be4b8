//! Loads several lanes at once, from a stream whose alignment may or may not be known.
//!
//! A stream is read in *chunks* of a word, a pair or a vector. If it is aligned, a chunk is one load. Otherwise a word or
//! a pair is made from the two aligned loads that hold its first and its last byte. Words at other offsets come from neighbouring chunks by shifts.
//! Every load holds a byte that the scalar code reads, and no aligned load is partly outside memory. So none can fault.

use crate::Target;
use crate::builder::IrBuilder;
use crate::legalise::memory::MemoryPiece;
use crate::meaning::terms::{Interval, Leaf, Pointer, StreamId, TermId, Terms};
use index_vec::IndexVec;
use mdl_core::{ByteOrder, Op, Width};
use mdl_ir::{Access, Operand, Type};
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alignment {
    /// The byte at this offset starts a chunk.
    At(i32),
    Unknown,
}

#[derive(Clone)]
pub(super) struct StreamLayout {
    /// Less than 4 if the stream moves by too odd an amount for any.
    pub chunk_bytes: u32,
    pub alignment: Alignment,
    /// The offset of each byte that the scalar code loads.
    pub loaded: BTreeSet<i32>,
}

pub(super) struct Memory<'a> {
    pub target: &'a Target<'a>,
    pub streams: IndexVec<StreamId, StreamLayout>,
    /// The streams move by whole chunks, so what follows from their alignment can be computed before the loop.
    pub is_loop: bool,
}

/// Whether one load or store moves a value of this width.
pub(super) fn has_access(width: Width, target: &Target) -> bool {
    let is_whole = width != Width::W64 || target.abilities.has_pairs();
    is_whole && [Op::Load, Op::Store].iter().all(|op| target.supports(op.at(width)))
        || !target.splits(Type::Held(width))
}

/// The most bytes that one access of the machine moves, for its vectors.
pub(super) fn widest_access(target: &Target) -> u32 {
    let widths = Width::ALL.into_iter().filter(|&width| has_access(width, target));
    widths.map(Width::bytes).filter(|&bytes| bytes <= target.repertoire().vector_bytes).max().unwrap_or(4)
}

/// The address that an [aligned](Pointer::AlignedBelow) pointer stands for.
pub(super) fn align_down(builder: &mut IrBuilder, base: Operand, offset: i32, chunk_bytes: u32) -> Operand {
    let address = builder.with_word(Op::Add, base, offset);
    builder.with_word(Op::And, address, -(chunk_bytes as i32))
}

impl Memory<'_> {
    /// Whether a load may take in bytes that the program does not read. On some machines it could meet a store to those
    /// that has not landed, or pass the end of a region.
    fn may_read_more(&self) -> bool {
        let is_whole =
            |region: &mdl_core::memory::Region| (region.base | region.size).is_multiple_of(widest_access(self.target));
        !self.target.has_slow_stores && self.target.machine.memory.data_regions().all(is_whole)
    }

    fn has_size(&self, width: Width) -> bool {
        width.bytes() <= widest_access(self.target) && has_access(width, self.target)
    }

    fn may_load(&self, stream: StreamId, bytes: Range<i32>) -> bool {
        self.streams[stream].loaded.range(bytes.clone()).count() == bytes.len()
    }

    /// Whether one store can write these bytes.
    pub fn can_store(&self, stream: StreamId, offset: i32, bytes: u32) -> bool {
        let layout = &self.streams[stream];
        let is_aligned = matches!(layout.alignment, Alignment::At(start) if (offset - start) % bytes as i32 == 0);
        self.has_size(Width::holding(8 * bytes))
            && (self.target.machine.memory.unaligned || is_aligned && bytes <= layout.chunk_bytes)
    }

    /// The word or the pair at `offset`, of which only the `needed` bytes must be right.
    pub fn fetch(
        &self,
        terms: &mut Terms,
        stream: StreamId,
        offset: i32,
        width: Width,
        needed: Range<i32>,
    ) -> Option<TermId> {
        let end = offset + width.bytes() as i32;
        if self.target.machine.memory.unaligned {
            let loaded = &self.streams[stream].loaded;
            let is_inside = loaded.first().is_some_and(|&first| first <= offset) && loaded.last() >= Some(&(end - 1));
            let is_safe = self.may_load(stream, offset..end) || is_inside && self.may_read_more();
            let is_possible = is_safe && self.has_size(width);
            return is_possible.then(|| load(terms, stream, Pointer::Own, offset, width.bytes()));
        }
        if !self.target.splits(Type::Held(width)) && self.has_size(width) {
            let layout = &self.streams[stream];
            let is_chunk =
                layout.chunk_bytes >= width.bytes() && (offset - self.origin(stream)) % width.bytes() as i32 == 0;
            return self
                .chunk(terms, stream, offset, width.bytes())
                .filter(|_| is_chunk && layout.alignment != Alignment::Unknown);
        }
        let mut words: Vec<TermId> = (offset..end)
            .step_by(4)
            .map(|at| self.word(terms, stream, at, needed.start.max(at)..needed.end.min(at + 4)))
            .collect::<Option<_>>()?;
        self.target.byte_order().arrange(&mut words);
        Some(terms.of_words(&words))
    }

    fn origin(&self, stream: StreamId) -> i32 {
        let layout = &self.streams[stream];
        match layout.alignment {
            Alignment::At(offset) => offset,
            Alignment::Unknown => *layout.loaded.first().expect("the stream is loaded"),
        }
    }

    /// The shifts that move bytes towards a word's start in memory, and towards its end.
    fn shifts(&self) -> [Op; 2] {
        if self.target.byte_order() == ByteOrder::Little { [Op::ShrU, Op::Shl] } else { [Op::Shl, Op::ShrU] }
    }

    fn word(&self, terms: &mut Terms, stream: StreamId, offset: i32, needed: Range<i32>) -> Option<TermId> {
        if needed.is_empty() {
            return None;
        }
        let skipped = (offset - self.origin(stream)).rem_euclid(4);
        let boundary = offset - skipped + 4;
        let [towards_start, towards_end] = self.shifts();
        let mut parts = Vec::new();
        if needed.start < boundary {
            let first = self.aligned_word(terms, stream, boundary - 4)?;
            parts.push(terms.with_constant(towards_start, first, (8 * skipped).into()));
        }
        if needed.end > boundary {
            let second = self.aligned_word(terms, stream, boundary)?;
            parts.push(terms.with_constant(towards_end, second, (32 - 8 * skipped).into()));
        }
        parts.into_iter().reduce(|first, second| terms.binary(Op::Or, first, second))
    }

    /// The word at a multiple of 4 bytes from the stream's origin.
    fn aligned_word(&self, terms: &mut Terms, stream: StreamId, offset: i32) -> Option<TermId> {
        let most = if self.target.abilities.has_pairs() && self.has_size(Width::W64) { 8 } else { 4 };
        let bytes = Some(self.streams[stream].chunk_bytes.min(most)).filter(|&bytes| bytes >= 4)?;
        let within = (offset - self.origin(stream)).rem_euclid(bytes as i32);
        let chunk = self.chunk(terms, stream, offset - within, bytes)?;
        let mut words = terms.words(chunk);
        self.target.byte_order().arrange(&mut words);
        Some(words[within as usize / 4])
    }

    fn chunk(&self, terms: &mut Terms, stream: StreamId, offset: i32, bytes: u32) -> Option<TermId> {
        let layout = &self.streams[stream];
        let end = offset + bytes as i32;
        if layout.alignment != Alignment::Unknown {
            let is_safe = self.may_read_more() || self.may_load(stream, offset..end);
            return is_safe.then(|| load(terms, stream, Pointer::Aligned, offset, bytes));
        }
        let [towards_start, towards_end] = self.shifts();
        let width = Width::holding(8 * bytes);
        if !self.may_read_more() || self.shifts().iter().any(|shift| !self.target.supports(shift.at(width))) {
            return None;
        }
        let origin = self.origin(stream);
        let last = (end - 1).min(*layout.loaded.last()?);
        let distance = offset - origin;
        let [first, second] =
            [origin, last - distance].map(|byte| load(terms, stream, Pointer::AlignedBelow(byte), distance, bytes));
        // If the address is aligned after all, the two loads are the same, and neither is shifted.
        let start = terms.leaf(Leaf::Start(stream), Width::W32, Interval::any(Width::W32), self.is_loop);
        let address = terms.with_constant(Op::Add, start, origin.into());
        let forwards = terms.with_constant(Op::Shl, address, 3);
        let zero = terms.word(0);
        let backwards = terms.binary(Op::Sub, zero, forwards);
        let [forwards, backwards] =
            [forwards, backwards].map(|by| terms.with_constant(Op::And, by, (8 * bytes - 1).into()));
        let parts = [terms.binary(towards_start, first, forwards), terms.binary(towards_end, second, backwards)];
        Some(terms.binary(Op::Or, parts[0], parts[1]))
    }
}

fn load(terms: &mut Terms, stream: StreamId, pointer: Pointer, offset: i32, bytes: u32) -> TermId {
    let width = Width::holding(8 * bytes);
    terms.leaf(Leaf::Loaded { stream, pointer, offset, bytes }, width, Interval::any(width), false)
}

/// What holds of all the accesses of one stream, and how the machine's own are written from that.
#[derive(Clone)]
pub(super) struct StreamFacts {
    pub common: Access,
    /// The least alignment of its accesses of each size.
    alignments: Vec<(u32, u32)>,
}

impl StreamFacts {
    /// From the size and the facts of each access, of which there must be one.
    pub fn of(accesses: impl Iterator<Item = (u32, Access)> + Clone) -> StreamFacts {
        let each = accesses.clone().map(|(_, access)| access);
        let first = each.clone().next().expect("a stream has an access");
        StreamFacts {
            common: each.fold(first, |all, next| crate::merging::common_facts(&all, &next)),
            alignments: accesses.map(|(bytes, access)| (bytes, access.align.min(bytes))).collect(),
        }
    }

    /// `is_aligned` says that the address is a multiple of the size.
    pub fn access(&self, bytes: u32, is_aligned: bool) -> Access {
        let own = self.alignments.iter().filter(|&&(size, _)| size == bytes).map(|&(_, align)| align).min();
        Access { align: if is_aligned { bytes } else { own.unwrap_or(1) }, ..self.common }
    }
}

pub(super) fn piece(offset: i32, bytes: u32) -> MemoryPiece {
    MemoryPiece { offset: offset as u32, bytes }
}
