//! The handlers of the primitives. A dispatch costs the host more than most of them do, so each pair of common ones
//! also has a handler.

use super::actions::{
    ANY, ANY_AND_SLOT, Branch, Compute, Ending, Load, Note, SLOT_AND_WORD, SLOTS, Shape, Step, Store,
};
use crate::{Cpu, Handler, MicroOp, Outputs, Rest, Slots, Stopped};
use mdl_core::{Op, Opcode, Width};

/// What a micro-op does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Compute(Opcode),
    Load(Opcode),
    GuardedLoad(Opcode),
    /// It is guarded too.
    DismissibleLoad(Opcode),
    Store(Opcode),
    GuardedStore(Opcode),
    Note,
    /// Its comparison is one of 32 bits, without a sign, or else `Copy`, which tests a guard.
    Branch {
        comparison: Op,
        leaves: bool,
    },
}

/// The position of a common primitive in the table of pairs.
#[derive(Clone, Copy)]
pub(crate) struct Common(u8);

fn alone<E: Ending>(ops: &[MicroOp], outputs: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    E::end(op, outputs, rest, slots, cpu)
}

fn pair<S: Step, E: Ending>(ops: &[MicroOp], outputs: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let ([first, second], rest) = Rest::split_two(ops)?;
    S::run(first, outputs, slots, cpu)?;
    E::end(second, outputs.second(), rest, slots, cpu)
}

macro_rules! common {
    (compute $($op:ident $shape:ident,)*; access $($kind:ident($access:ident) $needs:ident $type:ty,)*; branch $($test:ident)*) => {
        const COMMON: &[(Kind, Shape)] = &[
            $((Kind::Compute(Op::$op.w32()), $shape),)*
            $((Kind::$kind(Op::$access.w32()), $needs),)*
            $((Kind::Branch { comparison: Op::$test, leaves: true }, ANY),)*
        ];
        /// By the first and then the second. No branch is a first.
        static PAIRS: &[[Handler; COMMON.len()]] = &common!(
            rows [$(Compute<{ Op::$op as usize }, $shape>,)* $($type,)*]
            [$(Compute<{ Op::$op as usize }, $shape>,)* $($type,)* $(Branch<{ Op::$test as usize }>,)*]
        );
    };
    (rows [$($first:ty,)*] $seconds:tt) => { [$(common!(row $first, $seconds)),*] };
    (row $first:ty, [$($second:ty,)*]) => { [$(pair::<$first, $second>),*] };
}

common! {
    compute
        Copy ANY, Add SLOTS, Sub SLOTS, Mul SLOTS, And SLOTS, Or SLOTS, Xor SLOTS,
        Mul SLOT_AND_WORD, And SLOT_AND_WORD, Or SLOT_AND_WORD, Shl SLOT_AND_WORD, ShrU SLOT_AND_WORD, ShrS SLOT_AND_WORD,
        Eq ANY, Ne ANY, LtU ANY, LeU ANY, Select ANY,;
    access
        Load(Load8U) ANY Load<1, false>,
        Load(Load16S) ANY Load<2, true>,
        Load(Load16U) ANY Load<2, false>,
        Load(Load) ANY Load<4, false>,
        Store(Store8) ANY_AND_SLOT Store<1, ANY_AND_SLOT>,
        Store(Store16) ANY_AND_SLOT Store<2, ANY_AND_SLOT>,
        Store(Store) ANY_AND_SLOT Store<4, ANY_AND_SLOT>,;
    branch Copy Eq Ne LtU LeU
}

impl Common {
    /// The handler that carries out a micro-op of this kind, and then one of the kind `second`.
    pub(crate) fn then(self, second: Common) -> Option<Handler> {
        PAIRS.get(usize::from(self.0)).map(|row| row[usize::from(second.0)])
    }
}

impl Kind {
    pub(super) fn common(self, shape: Shape) -> Option<Common> {
        COMMON
            .iter()
            .position(|&(kind, read)| kind == self && shape & !read == 0)
            .map(|position| Common(position as u8))
    }

    pub(super) fn handler(self) -> Handler {
        match self {
            Kind::Compute(opcode) => computing(opcode),
            Kind::Load(opcode) => loading::<false, true>(opcode),
            Kind::GuardedLoad(opcode) => loading::<true, true>(opcode),
            Kind::DismissibleLoad(opcode) => loading::<true, false>(opcode),
            Kind::Store(opcode) => storing::<false>(opcode),
            Kind::GuardedStore(opcode) => storing::<true>(opcode),
            Kind::Note => alone::<Note>,
            Kind::Branch { comparison, leaves: false } => branching::<false>(comparison),
            Kind::Branch { comparison, leaves: true } => branching::<true>(comparison),
        }
    }
}

fn computing(opcode: Opcode) -> Handler {
    macro_rules! table {
        ($($eights:literal)*) => { [$(table!($eights: 0 1 2 3 4 5 6 7)),*] };
        ($eights:literal: $($rest:literal)*) => {
            [$([alone::<Compute<{ 8 * $eights + $rest }>>, alone::<Compute<{ 8 * $eights + $rest }, ANY, true>>]),*]
        };
    }
    const TABLE: &[[[Handler; 2]; 8]] = &table!(0 1 2 3 4 5 6 7 8 9 10 11);
    const { assert!(Op::ALL.len() <= 8 * TABLE.len()) };
    TABLE.as_flattened()[opcode.op as usize][usize::from(opcode.width == Width::W64)]
}

fn loading<const GUARDED: bool, const FAULTS: bool>(opcode: Opcode) -> Handler {
    match (opcode.op, opcode.access_bytes()) {
        (Op::Load8S, _) => alone::<Load<1, true, GUARDED, FAULTS>>,
        (Op::Load16S, _) => alone::<Load<2, true, GUARDED, FAULTS>>,
        (_, Some(1)) => alone::<Load<1, false, GUARDED, FAULTS>>,
        (_, Some(2)) => alone::<Load<2, false, GUARDED, FAULTS>>,
        (_, Some(4)) => alone::<Load<4, false, GUARDED, FAULTS>>,
        _ => alone::<Load<8, false, GUARDED, FAULTS>>,
    }
}

fn storing<const GUARDED: bool>(opcode: Opcode) -> Handler {
    match opcode.access_bytes() {
        Some(1) => alone::<Store<1, ANY, GUARDED>>,
        Some(2) => alone::<Store<2, ANY, GUARDED>>,
        Some(4) => alone::<Store<4, ANY, GUARDED>>,
        _ => alone::<Store<8, ANY, GUARDED>>,
    }
}

fn branching<const LEAVES: bool>(comparison: Op) -> Handler {
    match comparison {
        Op::Copy => alone::<Branch<{ Op::Copy as usize }, LEAVES>>,
        Op::Eq => alone::<Branch<{ Op::Eq as usize }, LEAVES>>,
        Op::Ne => alone::<Branch<{ Op::Ne as usize }, LEAVES>>,
        Op::LtU => alone::<Branch<{ Op::LtU as usize }, LEAVES>>,
        _ => alone::<Branch<{ Op::LeU as usize }, LEAVES>>,
    }
}
