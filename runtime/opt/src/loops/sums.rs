//! Writes the values of a loop as sums of the header's parameters and of invariants, for strength reduction.
//!
//! For example, `base + ((i * n + 1) << 2)` is the sum of the terms `base` and `4 * i * n` and the constant 4. All
//! arithmetic is modulo 2^32, as the program's own is.

use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::tuning::strength::{MAX_SUM_DEPTH, MAX_TERMS};
use mdl_core::{Op, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Address, Operand, Value};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

/// `atom * factor * coefficient`. The atom is a parameter of the header or invariant; the factor is invariant.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct AddressTerm {
    pub atom: Operand,
    pub factor: Option<Operand>,
    pub coefficient: i32,
}

#[derive(Clone, Default)]
pub(crate) struct AddressSum {
    /// In ascending order, and none is zero. So sums that differ only by a constant have equal terms.
    pub terms: SmallVec<[AddressTerm; 3]>,
    pub constant: i32,
}

impl AddressSum {
    pub fn of(atom: Operand) -> AddressSum {
        let only_term = |atom| smallvec![AddressTerm { atom, factor: None, coefficient: 1 }];
        match atom {
            Operand::Const(value) => AddressSum { terms: SmallVec::new(), constant: value as i32 },
            Operand::Address(whole) => AddressSum {
                terms: only_term(Operand::Address(Address { offset: 0, ..whole })),
                constant: whole.offset,
            },
            _ => AddressSum { terms: only_term(atom), constant: 0 },
        }
    }

    /// `self + times * other`, unless that has too many terms.
    pub fn plus(mut self, other: &AddressSum, times: i32) -> Option<AddressSum> {
        self.constant = self.constant.wrapping_add(other.constant.wrapping_mul(times));
        for term in &other.terms {
            let coefficient = term.coefficient.wrapping_mul(times);
            match self.terms.iter_mut().find(|alike| alike.atom == term.atom && alike.factor == term.factor) {
                Some(alike) => alike.coefficient = alike.coefficient.wrapping_add(coefficient),
                None => self.terms.push(AddressTerm { coefficient, ..*term }),
            }
        }
        self.terms.retain(|term| term.coefficient != 0);
        self.terms.sort_unstable();
        (self.terms.len() <= MAX_TERMS).then_some(self)
    }

    /// Writes the instructions that give the sum's value.
    pub fn compute(&self, builder: &mut IrBuilder) -> Operand {
        self.terms.iter().fold(Operand::word(self.constant), |total, &term| add_term(builder, total, term))
    }

    fn scaled(&self, times: i32) -> Option<AddressSum> {
        AddressSum::default().plus(self, times)
    }

    /// The product with an invariant, unless a term has a factor already.
    fn times(&self, factor: Operand) -> Option<AddressSum> {
        if self.terms.iter().any(|term| term.factor.is_some()) {
            return None;
        }
        let terms = self.terms.iter().map(|&term| AddressTerm { factor: Some(factor), ..term }).collect();
        AddressSum { terms, constant: 0 }.plus(&AddressSum::of(factor), self.constant)
    }
}

pub(crate) fn add_term(builder: &mut IrBuilder, sum: Operand, term: AddressTerm) -> Operand {
    let product = match term.factor {
        Some(factor) => builder.op(Op::Mul, term.atom, factor),
        None => term.atom,
    };
    let scaled = builder.with_word(Op::Mul, product, term.coefficient);
    builder.op(Op::Add, sum, scaled)
}

/// Finds the sums of one loop's values, and remembers them.
pub(crate) struct SumAnalysis<'a> {
    flow: &'a Flow,
    known: &'a KnownBits,
    definitions: &'a ValueDefinitions,
    id: LoopId,
    sums: FxHashMap<Value, Option<AddressSum>>,
}

impl<'a> SumAnalysis<'a> {
    /// `params` are those of the loop's header.
    pub fn new(
        flow: &'a Flow,
        known: &'a KnownBits,
        definitions: &'a ValueDefinitions,
        id: LoopId,
        params: &[Value],
    ) -> Self {
        let sums = params.iter().map(|&param| (param, Some(AddressSum::of(param.into())))).collect();
        SumAnalysis { flow, known, definitions, id, sums }
    }

    pub fn varies(&self, operand: Operand) -> bool {
        self.definitions.varies(operand, self.flow, self.id)
    }

    pub fn sum(&mut self, operand: Operand) -> Option<AddressSum> {
        self.sum_within(operand, MAX_SUM_DEPTH)
    }

    /// Looks through at most `depth` operations.
    fn sum_within(&mut self, operand: Operand, depth: u32) -> Option<AddressSum> {
        let value = match operand {
            Operand::Value(value) if self.varies(operand) => value,
            invariant => return Some(AddressSum::of(invariant)),
        };
        if let Some(remembered) = self.sums.get(&value) {
            return remembered.clone();
        }
        let sum = self.expand(value, depth.checked_sub(1)?);
        self.sums.insert(value, sum.clone());
        sum
    }

    fn expand(&mut self, value: Value, depth: u32) -> Option<AddressSum> {
        let (op, a, b) = self.definitions.binary(value.into())?;
        match (op, b) {
            (Op::Or, _) if !self.share_no_bit(a, b) => None,
            (Op::Add | Op::Or, _) => self.sum_within(a, depth)?.plus(&self.sum_within(b, depth)?, 1),
            (Op::Sub, _) => self.sum_within(a, depth)?.plus(&self.sum_within(b, depth)?, -1),
            (Op::Shl, Operand::Const(by)) => self.sum_within(a, depth)?.scaled(1i32.wrapping_shl(by as u32)),
            (Op::Mul, Operand::Const(times)) => self.sum_within(a, depth)?.scaled(times as i32),
            (Op::Mul, _) if !self.varies(b) => self.sum_within(a, depth)?.times(b),
            (Op::Mul, _) if !self.varies(a) => self.sum_within(b, depth)?.times(a),
            _ => None,
        }
    }

    /// If so, their `or` is their sum.
    fn share_no_bit(&self, a: Operand, b: Operand) -> bool {
        self.known.get(a, Width::W32).possible & self.known.get(b, Width::W32).possible == 0
    }
}
