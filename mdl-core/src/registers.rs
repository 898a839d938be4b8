//! Registers, numbered across all files, and sets of them.

use serde::{Deserialize, Serialize};
use std::ops::{BitAnd, BitOr, Sub};

crate::index!(pub Register: u16);

pub const MAX_REGISTERS: usize = 512;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RegisterSet([u64; MAX_REGISTERS / 64]);

impl RegisterSet {
    pub fn insert(&mut self, register: Register) {
        self.0[register.index() / 64] |= 1 << (register.index() % 64);
    }

    pub fn remove(&mut self, register: Register) {
        self.0[register.index() / 64] &= !(1 << (register.index() % 64));
    }

    pub fn contains(&self, register: Register) -> bool {
        self.0[register.index() / 64] >> (register.index() % 64) & 1 != 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn first(&self) -> Option<Register> {
        self.iter().next()
    }

    /// The members in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = Register> + use<> {
        let (mut words, mut at) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let bit = words[at].trailing_zeros() as usize;
            words[at] &= words[at] - 1;
            Some(Register::new(at * 64 + bit))
        })
    }

    fn combine(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        RegisterSet(std::array::from_fn(|at| word(self.0[at], other.0[at])))
    }
}

impl FromIterator<Register> for RegisterSet {
    fn from_iter<I: IntoIterator<Item = Register>>(registers: I) -> Self {
        let mut set = RegisterSet::default();
        registers.into_iter().for_each(|register| set.insert(register));
        set
    }
}

impl BitAnd for RegisterSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for RegisterSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for RegisterSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
