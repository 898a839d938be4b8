//! A graph of expressions in which equal ones are one term.
//!
//! Each term knows its range, and its values on a fixed set of samples of the leaves. Two terms that differ on a sample
//! are not equal, which spares the prover nearly all wrong guesses. Making a term removes what its inputs' ranges make
//! needless, so `max(x, 0)` of a byte is that byte.

pub(crate) use super::intervals::Interval;
use index_vec::IndexVec;
use mdl_core::{Expr, FormId, Op, Opcode, Width, eval};
use mdl_ir::Operand;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

mdl_core::index!(pub TermId: u32);
// The accesses of a loop or a block whose addresses differ only by constants.
mdl_core::index!(pub StreamId: u32);

pub(crate) const SAMPLES: usize = 32;

/// Which address of a stream a load starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pointer {
    /// The stream's own.
    Own,
    /// The same, for a load that counts on the stream's alignment.
    Aligned,
    /// The aligned address at or below the byte that lies at this offset from that.
    AlignedBelow(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Leaf {
    /// A value of the function that is computed elsewhere.
    Outer(Operand),
    /// Bytes of memory, extended with zeros.
    Loaded { stream: StreamId, pointer: Pointer, offset: i32, bytes: u32 },
    /// A stream's address when the vector loop starts.
    Start(StreamId),
    /// What the loop's parameter at this position holds in the first of a group of iterations.
    Param(usize),
    /// One lane of a reduction's partial results.
    Partial { reduction: usize, lane: usize, bits: u32 },
    /// One word of those.
    PartialWord { reduction: usize, word: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Term {
    Const(u64, Width),
    Leaf(Leaf),
    Apply(Opcode, SmallVec<[TermId; 3]>),
    /// An operation of the machine. A pair is two of its arguments.
    Operation(FormId, SmallVec<[TermId; 6]>),
    /// One of an operation's results.
    Result(TermId, usize),
}

pub(crate) struct TermFacts {
    pub term: Term,
    pub width: Width,
    pub range: Interval,
    /// They mean nothing for a term that has an operation of the machine in it.
    pub samples: [u64; SAMPLES],
    /// A bit for each leaf that it depends on. Leaves share bits once there are many.
    pub support: u64,
    /// It is the same in each iteration of the loop.
    pub is_invariant: bool,
}

pub(crate) struct Terms {
    facts: IndexVec<TermId, TermFacts>,
    ids: FxHashMap<Term, TermId>,
    leaves: u32,
    random: fastrand::Rng,
}

impl std::ops::Index<TermId> for Terms {
    type Output = TermFacts;

    fn index(&self, id: TermId) -> &TermFacts {
        &self.facts[id]
    }
}

pub(crate) fn low_mask(bits: u32) -> u64 {
    u64::MAX >> (64 - bits)
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { facts: IndexVec::new(), ids: FxHashMap::default(), leaves: 0, random: fastrand::Rng::with_seed(1) }
    }
}

impl Terms {
    fn add(&mut self, facts: TermFacts) -> TermId {
        let term = facts.term.clone();
        let id = self.facts.push(facts);
        self.ids.insert(term, id);
        id
    }

    pub fn constant(&mut self, bits: u64, width: Width) -> TermId {
        let bits = bits & width.mask();
        let term = Term::Const(bits, width);
        let range = Interval::point(width.signed(bits));
        self.ids.get(&term).copied().unwrap_or_else(|| {
            self.add(TermFacts { term, width, range, samples: [bits; SAMPLES], support: 0, is_invariant: true })
        })
    }

    pub fn word(&mut self, value: i32) -> TermId {
        self.constant(value as u64, Width::W32)
    }

    pub fn leaf(&mut self, leaf: Leaf, width: Width, range: Interval, is_invariant: bool) -> TermId {
        let term = Term::Leaf(leaf);
        if let Some(&known) = self.ids.get(&term) {
            return known;
        }
        let samples = std::array::from_fn(|sample| self.draw(range, sample) as u64 & width.mask());
        self.leaves += 1;
        self.add(TermFacts { term, width, range, samples, support: 1 << (self.leaves % 64), is_invariant })
    }

    /// The first samples are plain random numbers, which tell most terms apart at once. The rest look for limits, but
    /// for the last two, in which all leaves are equal.
    fn draw(&mut self, Interval { least, most }: Interval, sample: usize) -> i128 {
        let any = self.random.i128(least..=most);
        let middle = (least + most + 1) >> 1;
        let drawn = match if sample < 4 { 0 } else { self.random.u32(0..6) } {
            _ if sample >= SAMPLES - 2 => (SAMPLES - sample) as i128,
            0 => any,
            1 | 2 => any >> self.random.u32(0..=(most - least).max(1).ilog2()),
            3 => least + self.random.i128(0..2),
            4 => most - self.random.i128(0..2),
            _ => middle - self.random.i128(0..2),
        };
        drawn.clamp(least, most)
    }

    pub fn apply(&mut self, opcode: Opcode, inputs: &[TermId]) -> TermId {
        let mut inputs: SmallVec<[TermId; 3]> = inputs.into();
        if opcode.op.is_commutative() {
            inputs.sort_by_key(|&input| (self.as_constant(input).is_some(), self[input].is_invariant, input));
        }
        if let Some(simpler) = self.simplified(opcode, &inputs) {
            return simpler;
        }
        let term = Term::Apply(opcode, inputs.clone());
        if let Some(&known) = self.ids.get(&term) {
            return known;
        }
        let [a, b, c] = [0, 1, 2].map(|index| &self[inputs[index.min(inputs.len() - 1)]]);
        if opcode.width.is_vector() {
            return self.opaque(term, opcode.result_width(), a.is_invariant && b.is_invariant);
        }
        let mut range = Interval::of_result(opcode, [a.range, b.range, c.range]);
        let is_exact_square = opcode.op == Op::Mul && inputs[0] == inputs[1] && range != Interval::any(opcode.width);
        if is_exact_square {
            range.least = range.least.max(0);
        }
        self.add(TermFacts {
            term,
            width: opcode.result_width(),
            range,
            samples: std::array::from_fn(|at| eval::apply_to(opcode, [a.samples[at], b.samples[at], c.samples[at]])),
            support: a.support | b.support | c.support,
            is_invariant: a.is_invariant && b.is_invariant && c.is_invariant,
        })
    }

    /// A term of which nothing is known, and which is never matched.
    fn opaque(&mut self, term: Term, width: Width, is_invariant: bool) -> TermId {
        let range = Interval::any(width);
        let known = self.ids.get(&term).copied();
        known.unwrap_or_else(|| {
            self.add(TermFacts { term, width, range, samples: [0; SAMPLES], support: 0, is_invariant })
        })
    }

    /// `op` at the width of `a`.
    pub fn binary(&mut self, op: Op, a: TermId, b: TermId) -> TermId {
        self.apply(op.at(self[a].width), &[a, b])
    }

    pub fn with_constant(&mut self, op: Op, a: TermId, number: i64) -> TermId {
        let number = self.constant(number as u64, op.at(self[a].width).input_width(1));
        self.binary(op, a, number)
    }

    pub fn halves(&mut self, whole: TermId) -> [TermId; 2] {
        [Op::Low, Op::High].map(|half| self.apply(half.at(self[whole].width), &[whole]))
    }

    /// Its lowest bits.
    pub fn narrowed(&mut self, whole: TermId, width: Width) -> TermId {
        if self[whole].width <= width {
            return whole;
        }
        let [low, _] = self.halves(whole);
        self.narrowed(low, width)
    }

    /// The words of a term, the lowest first.
    pub fn words(&mut self, whole: TermId) -> Vec<TermId> {
        if self[whole].width == Width::W32 {
            return vec![whole];
        }
        self.halves(whole).into_iter().flat_map(|half| self.words(half)).collect()
    }

    pub fn of_words(&mut self, words: &[TermId]) -> TermId {
        if let [only] = *words {
            return only;
        }
        let (low, high) = words.split_at(words.len() / 2);
        let halves = [low, high].map(|half| self.of_words(half));
        self.apply(Op::Pair.at(Width::holding(32 * words.len() as u32)), &halves)
    }

    fn simplified(&mut self, opcode: Opcode, inputs: &[TermId]) -> Option<TermId> {
        if inputs.iter().all(|&input| self.as_constant(input).is_some()) {
            let values = [0, 1, 2].map(|index| inputs.get(index).map_or(0, |&input| self[input].samples[0]));
            return eval::fold(opcode, values).map(|bits| self.constant(bits, opcode.result_width()));
        }
        let (a, b) = (inputs[0], inputs[inputs.len() - 1]);
        let (first, second) = (self[a].range, self[b].range);
        let number = self.as_constant(b);
        match (opcode.op, number, self.as_apply(a)) {
            (Op::Copy, ..) | (Op::Shl | Op::ShrU | Op::ShrS, Some(0), _) => Some(a),
            (Op::MinS, ..) if first.most <= second.least => Some(a),
            (Op::MaxS, ..) if first.least >= second.most => Some(a),
            (Op::Sext8, ..) if first.lies_in(Interval::signed(8)) => Some(a),
            (Op::Sext16, ..) if first.lies_in(Interval::signed(16)) => Some(a),
            (Op::Sext8, ..) => self.applied_to_stripped(opcode, inputs, 8),
            (Op::Sext16, ..) => self.applied_to_stripped(opcode, inputs, 16),
            (Op::And, Some(mask @ 1..), _) if mask == low_mask(mask.count_ones()) => {
                let changes_nothing =
                    mask == opcode.width.mask() || first.lies_in(Interval::unsigned(mask.count_ones()));
                if changes_nothing { Some(a) } else { self.applied_to_stripped(opcode, inputs, mask.count_ones()) }
            }
            (Op::ShrS, Some(by @ (16 | 24)), Some((Op::Shl, &[inner, back])))
                if opcode.width == Width::W32 && back == b =>
            {
                Some(self.apply(if by == 16 { Op::Sext16 } else { Op::Sext8 }.w32(), &[inner]))
            }
            (Op::Zext, ..) if first.least >= 0 => Some(self.apply(Op::Sext.w64(), &[a])),
            // The prover could not show that a long product equals a short one.
            (Op::Mul, _, Some((Op::Sext, &[left])))
                if let Some((Op::Sext, &[right])) = self.as_apply(b)
                    && Interval::of_result(opcode, [first, second, second]).lies_in(Interval::any(Width::W32)) =>
            {
                let product = self.binary(Op::Mul, left, right);
                Some(self.apply(Op::Sext.w64(), &[product]))
            }
            (Op::Low, _, Some((Op::Sext | Op::Zext | Op::Pair, words))) => Some(words[0]),
            (Op::High, _, Some((Op::Pair, words))) => Some(words[1]),
            (Op::Pair, _, Some((Op::Low, &[whole]))) if self.as_apply(b) == Some((Op::High, &[whole])) => Some(whole),
            _ => None,
        }
    }

    fn applied_to_stripped(&mut self, opcode: Opcode, inputs: &[TermId], bits: u32) -> Option<TermId> {
        let stripped = self.stripped(inputs[0], bits);
        (stripped != inputs[0]).then(|| self.apply(opcode, &[&[stripped], &inputs[1..]].concat()))
    }

    /// The term without the masks and extensions round it that leave its low `bits` alone.
    pub fn stripped(&self, id: TermId, bits: u32) -> TermId {
        let keeps = |mask: TermId| self.as_constant(mask).is_some_and(|mask| !mask & low_mask(bits) == 0);
        match self.as_apply(id) {
            Some((Op::Sext8, &[inner])) if bits <= 8 => self.stripped(inner, bits),
            Some((Op::Sext16, &[inner])) if bits <= 16 => self.stripped(inner, bits),
            Some((Op::And, &[inner, mask])) if keeps(mask) => self.stripped(inner, bits),
            _ => id,
        }
    }

    /// The results of an operation of the machine, which have these widths.
    pub fn operation(&mut self, form: FormId, arguments: &[TermId], results: &[Width]) -> SmallVec<[TermId; 2]> {
        let is_invariant = arguments.iter().all(|&argument| self[argument].is_invariant);
        let operation = self.opaque(Term::Operation(form, arguments.into()), Width::W32, is_invariant);
        results
            .iter()
            .enumerate()
            .map(|(index, &width)| self.opaque(Term::Result(operation, index), width, is_invariant))
            .collect()
    }

    /// The term for a formula whose operands are `inputs`.
    pub fn instantiate(&mut self, formula: &Expr, width: Width, inputs: &[TermId]) -> TermId {
        match formula {
            Expr::Operand(input) => inputs[usize::from(*input)],
            Expr::Const(bits) => self.constant(*bits, width),
            Expr::Apply(opcode, parts) => {
                let part = |(index, part)| self.instantiate(part, opcode.input_width(index), inputs);
                let parts: SmallVec<[TermId; 3]> = parts.iter().enumerate().map(part).collect();
                self.apply(*opcode, &parts)
            }
            Expr::Next | Expr::Pc | Expr::Relocate(..) => unreachable!("a formula reads only its operands"),
        }
    }

    pub fn agree_on_samples(&self, [first, second]: [TermId; 2], bits: u32) -> bool {
        self[first].samples.iter().zip(&self[second].samples).all(|(a, b)| (a ^ b) & low_mask(bits) == 0)
    }

    pub fn as_constant(&self, id: TermId) -> Option<u64> {
        if let Term::Const(bits, _) = self[id].term { Some(bits) } else { None }
    }

    pub fn as_apply(&self, id: TermId) -> Option<(Op, &[TermId])> {
        if let Term::Apply(opcode, inputs) = &self[id].term { Some((opcode.op, inputs)) } else { None }
    }

    pub fn inputs(&self, id: TermId) -> &[TermId] {
        match &self[id].term {
            Term::Const(..) | Term::Leaf(_) => &[],
            Term::Apply(_, inputs) => inputs,
            Term::Operation(_, arguments) => arguments,
            Term::Result(operation, _) => std::slice::from_ref(operation),
        }
    }

    /// `roots` and what they are made from, nearest first, and at most `limit` of them. It looks into only those
    /// terms that `opens` accepts.
    pub fn cone(&self, roots: &[TermId], limit: usize, opens: impl Fn(TermId) -> bool) -> Vec<TermId> {
        let mut seen = FxHashSet::default();
        let mut found: Vec<TermId> = roots.iter().copied().filter(|&root| seen.insert(root)).collect();
        let mut next = 0;
        while next < found.len() && found.len() < limit {
            if opens(found[next]) {
                found.extend(self.inputs(found[next]).iter().filter(|&&input| seen.insert(input)));
            }
            next += 1;
        }
        found.truncate(limit);
        found
    }
}
