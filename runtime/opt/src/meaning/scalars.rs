//! The pass `meaning`: puts an operation of the machine wherever the program computes the same value in more steps.
//!
//! ```text
//! p = sext16(a) * sext16(b)
//! x = p == 0x40000000 ? 0x7fffffff : p << 1      =>      x = intrinsic smpy a, b
//! ```
//!
//! It takes the operations that selection is likely to miss: those that clamp or choose, that compute in 64 bits, or
//! that have two results. Code that is spelt as the description spells the operation is left to selection, which can
//! weigh it against others.

use super::emit::Emitter;
use super::matching::{Inputs, candidates};
use super::partners::are_twins;
use super::repertoire::{Formula, Input, Repertoire, View, applies, primitives_in};
use super::terms::{Interval, Leaf, TermId, Terms};
use crate::Target;
use crate::builder::IrBuilder;
use crate::simplify::demanded::demanded_of_values;
use crate::tuning::meaning::MAX_CANDIDATES;
use index_vec::IndexVec;
use mdl_core::{Action, Expr, Op, Opcode, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Access, Block, Function, Inst, Operand, Value, narrate};
use rustc_hash::FxHashMap;

/// A program has many ways to spell what is done with these.
fn has_many_spellings(opcode: Opcode) -> bool {
    use Op::*;
    matches!(opcode.op, Select | MinS | MaxS | MinU | MaxU | Abs | AddSatS | SubSatS | AddSatU | Clz)
        || opcode == Mul.w64()
}

/// What can stand for some instructions.
#[derive(Clone, Copy)]
enum Substitute<'a> {
    Operation(&'a View),
    /// A minimum and a maximum, which a machine without a saturating operation may still have.
    Clamp(&'a Formula),
}

impl<'a> Substitute<'a> {
    fn formula(self) -> &'a Formula {
        match self {
            Substitute::Operation(view) => &view.formula,
            Substitute::Clamp(formula) => formula,
        }
    }

    fn operations(self) -> usize {
        match self {
            Substitute::Operation(_) => 1,
            Substitute::Clamp(formula) => primitives_in(&formula.value),
        }
    }
}

/// Codecs clamp to a byte or a half word with a sign mask, which is right only in the bits that they keep.
fn clamps(target: &Target) -> Vec<Formula> {
    let clamp = |bits: u32| {
        let raised = Expr::Apply(Op::MaxS.w32(), vec![Expr::Operand(0), Expr::Const(0)]);
        let value = Expr::Apply(Op::MinS.w32(), vec![raised, Expr::Const((1 << bits) - 1)]);
        Formula { value, bits: 32, inputs: vec![Input { bits: 32, immediate: None }] }
    };
    if target.has_form(Op::MinS) && target.has_form(Op::MaxS) { vec![clamp(8), clamp(16)] } else { Vec::new() }
}

fn is_worth_seeking(view: &View, target: &Target) -> bool {
    let value = &view.formula.value;
    let is_spelt_variously = value.any(|part| matches!(part, Expr::Apply(opcode, _) if has_many_spellings(*opcode)));
    match view.computation.results.iter().map(|result| result.width).collect::<Vec<_>>()[..] {
        [Width::W32] => is_spelt_variously && (primitives_in(value) > 1 || !applies(value, |op| op == Op::Select)),
        // Otherwise its parts stay whole until selection.
        [Width::W64] => matches!(value, Expr::Apply(root, _) if is_spelt_variously && !target.supports(*root)),
        _ => false,
    }
}

pub(crate) fn select(function: &mut Function, target: &Target) -> bool {
    let repertoire = target.repertoire();
    let clamps = clamps(target);
    let views = repertoire.scalars.iter().filter(|view| is_worth_seeking(view, target));
    let substitutes: Vec<Substitute> =
        views.map(Substitute::Operation).chain(clamps.iter().map(Substitute::Clamp)).collect();
    let twins: Vec<&[View]> = repertoire.scalars.windows(2).filter(|pair| are_twins(pair)).collect();
    let has_work = |block: &mdl_ir::BlockData| {
        !twins.is_empty()
            || !repertoire.steps.is_empty()
            || !substitutes.is_empty() && block.insts.iter().filter_map(Inst::opcode).any(has_many_spellings)
    };
    let blocks: Vec<Block> = function.blocks.indices().filter(|&block| has_work(&function.blocks[block])).collect();
    if blocks.is_empty() {
        return false;
    }
    let known = KnownBits::of(function, &reverse_post_order(function));
    let demanded = demanded_of_values(function);
    let mut uses = function.use_counts();
    let mut changed = false;
    for block in blocks {
        let mut reading = BlockReading::of(function, block, &known, &demanded, &mut uses, target);
        for position in (0..reading.insts.len()).rev() {
            if reading.is_live(position)
                && !reading.try_steps(position)
                && !twins.iter().any(|pair| reading.try_twins(position, pair))
            {
                reading.try_substitutes(position, &substitutes);
            }
        }
        changed |= reading.rewrite(function, block);
    }
    changed
}

/// New terms for the results of some instructions. They are computed where the first of those stands.
pub(super) struct Replacement {
    pub results: Vec<(usize, TermId)>,
    pub inputs: Inputs,
    /// That of a load or a store which the operation makes too. The operation then stands there.
    pub access: Option<usize>,
}

/// One block as terms, and what is to be replaced in it.
pub(super) struct BlockReading<'a> {
    target: &'a Target<'a>,
    pub repertoire: &'a Repertoire,
    pub insts: Vec<Inst>,
    pub terms: Terms,
    /// The position of each value that a pure primitive of the block gives, and its term.
    computed: FxHashMap<Value, (usize, TermId)>,
    /// The first operand that has each term's value, and the position from which it does.
    pub holders: FxHashMap<TermId, (Operand, usize)>,
    /// The bits of each value that the function reads. A replacement may change the others.
    demanded: &'a IndexVec<Value, u32>,
    /// As they will be after the replacements so far.
    uses: &'a mut IndexVec<Value, u32>,
    pub replacements: Vec<Replacement>,
}

impl<'a> BlockReading<'a> {
    fn of(
        function: &Function,
        block: Block,
        known: &KnownBits,
        demanded: &'a IndexVec<Value, u32>,
        uses: &'a mut IndexVec<Value, u32>,
        target: &'a Target<'a>,
    ) -> Self {
        let repertoire = target.repertoire();
        let insts = function.blocks[block].insts.clone();
        let mut terms = Terms::default();
        let mut computed: FxHashMap<Value, (usize, TermId)> = FxHashMap::default();
        let mut holders = FxHashMap::default();
        for (position, inst) in insts.iter().enumerate() {
            let Some(opcode) = inst.opcode().filter(|opcode| opcode.op.is_pure() && !opcode.width.is_vector()) else {
                continue;
            };
            let mut inputs = Inputs::new();
            for (index, &arg) in inst.args.iter().enumerate() {
                let width = opcode.input_width(index);
                let term = match arg {
                    Operand::Const(bits) => terms.constant(bits, width),
                    Operand::Value(value) if let Some(&(_, term)) = computed.get(&value) => term,
                    _ => terms.leaf(Leaf::Outer(arg), width, Interval::of_bits(known.get(arg, width), width), false),
                };
                holders.entry(term).or_insert((arg, position));
                inputs.push(term);
            }
            let term = terms.apply(opcode, &inputs);
            computed.insert(inst.results[0], (position, term));
            holders.entry(term).or_insert((inst.results[0].into(), position + 1));
        }
        BlockReading { target, repertoire, insts, terms, computed, holders, demanded, uses, replacements: Vec::new() }
    }

    pub fn term_at(&self, position: usize) -> Option<TermId> {
        Some(self.computed.get(self.insts[position].results.first()?)?.1)
    }

    /// Whether a pure primitive stands there, which is still needed and has not been replaced.
    pub fn is_live(&self, position: usize) -> bool {
        self.term_at(position).is_some() && self.uses[self.insts[position].results[0]] > 0
    }

    /// Those that are known at `position`.
    pub fn candidates_at(&mut self, position: usize, term: TermId) -> Vec<TermId> {
        let mut found = candidates(&mut self.terms, term, |_, _| true);
        found.retain(|&candidate| self.is_known_at(candidate, position));
        found
    }

    pub fn is_known_at(&self, term: TermId, position: usize) -> bool {
        self.terms.as_constant(term).is_some() || self.holders.get(&term).is_some_and(|&(_, from)| from <= position)
    }

    /// The positions of the instructions that only the one at `root` needs, itself among them, if `kept` are still read.
    pub fn private_to(&self, root: usize, kept: &[TermId]) -> Vec<usize> {
        let mut lost: FxHashMap<Value, u32> = FxHashMap::default();
        let mut found = vec![root];
        let mut next = 0;
        while next < found.len().min(MAX_CANDIDATES) {
            for value in self.insts[found[next]].uses() {
                *lost.entry(value).or_default() += 1;
                let is_kept = kept.iter().any(|term| self.holders.get(term).is_some_and(|held| held.0 == value.into()));
                if lost[&value] == self.uses[value] && !is_kept {
                    found.extend(self.computed.get(&value).map(|&(position, _)| position));
                }
            }
            next += 1;
        }
        found
    }

    /// About how many operations these instructions take. An extension can mostly join a load.
    pub fn operations_at(&self, positions: &[usize]) -> usize {
        let operations = |opcode: Opcode| match opcode.op {
            Op::Copy | Op::Low | Op::High | Op::Pair | Op::Sext8 | Op::Sext16 => 0,
            _ if opcode.width == Width::W64 && !self.target.supports(opcode) => 2,
            _ => 1,
        };
        positions.iter().filter_map(|&position| self.insts[position].opcode()).map(operations).sum()
    }

    fn try_substitutes(&mut self, position: usize, substitutes: &[Substitute]) {
        let private = self.private_to(position, &[]);
        let is_spelt_variously = private.iter().filter_map(|&at| self.insts[at].opcode()).any(has_many_spellings);
        if !is_spelt_variously || self.operations_at(&private) < 2 {
            return;
        }
        let term = self.term_at(position).expect("the instruction is pure");
        let candidates = self.candidates_at(position, term);
        let needed_bits =
            (32 - self.demanded[self.insts[position].results[0]].leading_zeros()).next_power_of_two().max(8);
        let mut best: Option<(usize, Substitute, Inputs)> = None;
        for &substitute in substitutes {
            let mut formula = std::borrow::Cow::Borrowed(substitute.formula());
            if formula.bits == 32 && needed_bits < 32 {
                formula.to_mut().bits = needed_bits;
            }
            for inputs in formula.plausible(&self.terms, term, &candidates) {
                let saved =
                    self.operations_at(&self.private_to(position, &inputs)).saturating_sub(substitute.operations());
                let is_known = inputs.iter().all(|&input| self.is_known_at(input, position));
                let is_better = is_known && saved > best.as_ref().map_or(0, |(most, ..)| *most);
                if is_better
                    && formula.gives(&mut self.terms, &self.repertoire.proofs, term, &inputs)
                    && self.reads_only_demanded(&formula, &inputs, position)
                {
                    best = Some((saved, substitute, inputs));
                }
            }
        }
        let Some((_, substitute, inputs)) = best else { return };
        let new = match substitute {
            Substitute::Operation(view) if self.is_spelt_as(view, position) => return,
            Substitute::Operation(view) => self.apply(view, &inputs, position)[0],
            Substitute::Clamp(formula) => self.terms.instantiate(&formula.value, Width::W32, &inputs),
        };
        self.replace(Replacement { results: vec![(position, new)], inputs, access: None });
    }

    /// Whether the bits that are demanded at `position` follow from those that are demanded of the inputs. The other
    /// bits of an input may be changed by its own replacement, whatever its range says now.
    pub fn reads_only_demanded(&self, formula: &Formula, inputs: &[TermId], position: usize) -> bool {
        let mask_of = |value: Option<Value>, width: Width| match value {
            Some(value) if width == Width::W32 => self.demanded[value] as i32,
            _ => -1,
        };
        let holder = |input: &TermId| self.holders.get(input).and_then(|(holder, _)| holder.value());
        let masks: Vec<i32> = inputs.iter().map(|input| mask_of(holder(input), self.terms[*input].width)).collect();
        if masks.iter().all(|&mask| mask == -1) {
            return true;
        }
        let mut terms = Terms::default();
        let free = |(number, &input): (usize, &TermId)| {
            let width = self.terms[input].width;
            match self.terms.as_constant(input) {
                Some(bits) => terms.constant(bits, width),
                None => terms.leaf(Leaf::Param(number), width, Interval::any(width), false),
            }
        };
        let whole: Inputs = inputs.iter().enumerate().map(free).collect();
        let masked = |(&input, &mask): (&TermId, &i32)| terms.with_constant(Op::And, input, mask.into());
        let demanded: Inputs = whole.iter().zip(&masks).map(masked).collect();
        let wanted = mask_of(Some(self.insts[position].results[0]), formula.width());
        let sides = [whole, demanded].map(|inputs| {
            let value = terms.instantiate(&formula.value, formula.width(), &inputs);
            terms.with_constant(Op::And, value, wanted.into())
        });
        self.repertoire.proofs.agree(&terms, sides, formula.bits, &[])
    }

    /// The terms for the results of a view's operation.
    pub fn apply(&mut self, view: &View, inputs: &[TermId], position: usize) -> Inputs {
        let ports = self.ports_of(view, inputs, position);
        view.computation.apply(&mut self.terms, &ports).into_iter().collect()
    }

    pub fn ports_of(&mut self, view: &View, inputs: &[TermId], position: usize) -> Vec<TermId> {
        let name = &self.target.machine.forms[view.computation.form].name;
        narrate!(Meaning, "`{name}` computes the value at line {}", self.insts[position].location.line);
        let ports = view.computation.ports.iter();
        let mut ports: Vec<TermId> = ports.map(|port| self.terms.constant(0, port.width)).collect();
        for (source, &input) in view.uses[0].iter().zip(inputs) {
            ports[source.port] = input;
        }
        ports
    }

    /// Whether selection will find the operation at `position` by its shape.
    fn is_spelt_as(&self, view: &View, position: usize) -> bool {
        let effects = &self.target.machine.forms[view.computation.form].effects[..];
        let [mdl_core::Effect { action: Action::Write { value, .. }, .. }] = effects else { return false };
        self.has_shape(self.insts[position].results[0].into(), value)
    }

    fn has_shape(&self, operand: Operand, shape: &Expr) -> bool {
        let Expr::Apply(opcode, parts) = shape else {
            return !matches!(shape, Expr::Const(bits) if operand != Operand::Const(*bits));
        };
        let Some(&(position, _)) = operand.value().and_then(|value| self.computed.get(&value)) else { return false };
        let inst = &self.insts[position];
        let fit =
            |args: &mut dyn Iterator<Item = &Operand>| args.zip(parts).all(|(&arg, part)| self.has_shape(arg, part));
        let survives = opcode.width == Width::W32 || self.target.abilities.has_pairs() && self.target.supports(*opcode);
        inst.opcode() == Some(*opcode)
            && survives
            && (fit(&mut inst.args.iter()) || opcode.op.is_commutative() && fit(&mut inst.args.iter().rev()))
    }

    pub fn replace(&mut self, replacement: Replacement) {
        for value in replacement.inputs.iter().filter_map(|input| self.holders.get(input)?.0.value()) {
            self.uses[value] += 1;
        }
        for &(root, _) in replacement.results.iter().rev() {
            for position in self.private_to(root, &[]) {
                self.insts[position].uses().for_each(|value| self.uses[value] = self.uses[value].saturating_sub(1));
            }
            self.computed.remove(&self.insts[root].results[0]);
        }
        self.replacements.push(replacement);
    }

    /// What has become dead is left for `simplify`.
    fn rewrite(self, function: &mut Function, block: Block) -> bool {
        if self.replacements.is_empty() {
            return false;
        }
        let mut places: Vec<Vec<Inst>> = self.insts.iter().map(|inst| vec![inst.clone()]).collect();
        for Replacement { results, inputs, access } in &self.replacements {
            let mut builder = IrBuilder::new(function, self.insts[results[0].0].location);
            let mut emitter = Emitter::new(&self.terms, self.target);
            for (&input, &(holder, _)) in inputs.iter().filter_map(|input| self.holders.get_key_value(input)) {
                emitter.give(input, holder);
            }
            let mut emit = |builder: &mut IrBuilder, term: TermId| {
                emitter.emit(builder, term, &mut |_, leaf| match leaf {
                    Leaf::Outer(operand) => operand,
                    _ => unreachable!("a block's terms have no other leaves"),
                })
            };
            if let Some(position) = *access {
                emit(&mut builder, results[0].1);
                let facts = **self.insts[position].access.as_ref().expect("a load or a store has an access");
                builder.describe_access(Access { independence: None, ..facts });
                places[position] = std::mem::take(&mut builder.insts);
            }
            for &(position, term) in results {
                let value = emit(&mut builder, term);
                builder.define(self.insts[position].results[0], value);
                if *access != Some(position) {
                    places[position].clear();
                }
                places[position].append(&mut builder.insts);
            }
        }
        function.blocks[block].insts = places.concat();
        true
    }
}
