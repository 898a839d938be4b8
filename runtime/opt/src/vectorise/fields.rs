//! Lanes that a program itself keeps in a word or a pair, and takes out and puts back with shifts.
//!
//! That is how a GNU vector is passed and returned, and how C often treats pixels.

use super::packs::{Pack, Packer};
use super::straight::StraightCode;
use crate::meaning::terms::{Leaf, Term, TermId};
use mdl_core::{Op, Width};
use mdl_ir::Operand;

/// The lanes that one instruction ends the joining of, from the lowest on.
pub(super) struct JoinedLanes {
    pub bits: u32,
    pub lanes: Vec<Operand>,
}

/// A word that is shifted into a join. Its bits from `end` on are lost.
struct Part {
    word: Operand,
    low: u32,
    end: u32,
}

/// A pair has no more lanes.
const MAX_PARTS: usize = 8;

impl StraightCode<'_> {
    /// `None` unless the instruction joins narrow lanes that are all computed by one primitive.
    pub fn joined_at(&self, position: usize) -> Option<JoinedLanes> {
        let inst = &self.insts[position];
        let opcode =
            inst.opcode().filter(|opcode| matches!(opcode.op, Op::Or | Op::Pair) && !opcode.width.is_vector())?;
        let mut parts = Vec::new();
        self.add_parts(
            Part { word: inst.results[0].into(), low: 0, end: opcode.width.bits() },
            opcode.width,
            &mut parts,
        )?;
        parts.sort_by_key(|part| part.low);
        let bits = Some(opcode.width.bits() / parts.len() as u32).filter(|bits| matches!(bits, 8 | 16))?;
        let is_in_place = |(lane, part): (u32, &Part)| {
            let is_narrow = part.end == part.low + bits || self.known.get(part.word, Width::W32).possible >> bits == 0;
            part.low == lane * bits && part.end >= part.low + bits && is_narrow
        };
        let is_whole = bits * parts.len() as u32 == opcode.width.bits() && (0..).zip(&parts).all(is_in_place);
        let first = self.computing_op(parts[0].word)?;
        let is_alike = parts.iter().all(|part| self.computing_op(part.word) == Some(first));
        (is_whole && is_alike).then(|| JoinedLanes { bits, lanes: parts.iter().map(|part| part.word).collect() })
    }

    fn add_parts(&self, part: Part, width: Width, parts: &mut Vec<Part>) -> Option<()> {
        let Part { low, end, .. } = part;
        let word_at = |word: Operand, low: u32| Part { word, low, end: end.min(low + 32) };
        match self.primitive_for(part.word) {
            _ if parts.len() >= MAX_PARTS || low >= end => None,
            Some((Op::Or, &[a, b])) if self.is_disjoint(a, b, width) => {
                [a, b].into_iter().try_for_each(|word| self.add_parts(Part { word, low, end }, width, parts))
            }
            Some((Op::Shl, &[word, Operand::Const(by)])) if by % 8 == 0 && by < width.bits().into() => {
                self.add_parts(Part { word, low: low + by as u32, end }, width, parts)
            }
            Some((Op::Zext, &[word])) => self.add_parts(word_at(word, low), Width::W32, parts),
            Some((Op::Pair, &[first, second])) => [word_at(first, low), word_at(second, low + 32)]
                .into_iter()
                .try_for_each(|half| self.add_parts(half, Width::W32, parts)),
            _ => (width == Width::W32).then(|| parts.push(part)),
        }
    }

    fn is_disjoint(&self, a: Operand, b: Operand, width: Width) -> bool {
        self.known.get(a, width).possible & self.known.get(b, width).possible == 0
    }

    /// The primitive under a lane's mask, unless that only fetches the lane.
    fn computing_op(&self, lane: Operand) -> Option<Op> {
        let unmasked =
            if let Some((Op::And, &[inner, Operand::Const(_)])) = self.primitive_for(lane) { inner } else { lane };
        self.primitive_for(unmasked).map(|(op, _)| op).filter(|op| op.is_pure() && !matches!(op, Op::Low | Op::High))
    }
}

impl Packer<'_> {
    /// The whole word or pair that a term is taken from, and its lowest bit there. That bit starts a lane of `bits`.
    pub fn field_of(&self, term: TermId, bits: u32) -> Option<(TermId, u32)> {
        let mut whole = self.terms.stripped(term, bits);
        let mut low = 0;
        while let Some((op, inputs)) = self.terms.as_apply(whole) {
            low += match op {
                Op::Low => 0,
                Op::High => 32,
                Op::ShrU | Op::ShrS => u32::try_from(self.terms.as_constant(inputs[1])?).ok().filter(|&by| by < 64)?,
                _ => return None,
            };
            whole = inputs[0];
            if low + bits > self.terms[whole].width.bits() {
                return None;
            }
        }
        let is_whole = matches!(self.terms[whole].term, Term::Leaf(Leaf::Outer(_) | Leaf::Loaded { bytes: 4.., .. }));
        (is_whole && low.is_multiple_of(bits)).then_some((whole, low))
    }

    /// The pack, if each of its words is one that the program has.
    pub fn kept_by_program(&mut self, pack: &Pack) -> Option<TermId> {
        if pack.bits >= 32 {
            return None;
        }
        let mut words = Vec::new();
        for word in pack.words() {
            let start_by = |(lane, term): (usize, TermId)| {
                let (whole, low) = self.field_of(term, pack.bits)?;
                Some((whole, low.checked_sub(lane as u32 * pack.bits).filter(|start| start % 32 == 0)?))
            };
            let start = word.wanted().next().map(start_by);
            if word.wanted().any(|wanted| start_by(wanted).is_none() || Some(start_by(wanted)) != start) {
                return None;
            }
            words.push(match start.flatten() {
                Some((whole, start)) => self.terms.words(whole)[start as usize / 32],
                None => self.terms.word(0),
            });
        }
        Some(self.terms.of_words(&words))
    }
}
