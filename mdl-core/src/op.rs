//! The primitive operations that semantics, rules and the IR are all written in.

use serde::{Deserialize, Serialize};

/// The size of a value. Values are plain bits; an operation decides whether they are a float.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Width {
    W32,
    W64,
    /// This and the wider ones are of vectors. Those are only moved, chosen between, halved and joined.
    W128,
    W256,
    W512,
}

impl Width {
    pub const ALL: [Width; 5] = [Width::W32, Width::W64, Width::W128, Width::W256, Width::W512];

    pub fn of_bits(bits: u32) -> Option<Width> {
        Width::ALL.into_iter().find(|width| width.bits() == bits)
    }

    /// The narrowest with so many bits, of which there must be one.
    pub fn holding(bits: u32) -> Width {
        Width::of_bits(bits.next_power_of_two().max(32)).expect("no value is wider than the widest vector")
    }

    pub const fn bits(self) -> u32 {
        32 << self as u32
    }

    pub const fn bytes(self) -> u32 {
        self.bits() / 8
    }

    pub const fn words(self) -> usize {
        1 << self as u32
    }

    /// See [`crate::pieces`].
    pub const fn pieces(self) -> usize {
        self.words().div_ceil(2)
    }

    pub const fn is_vector(self) -> bool {
        self.bits() > 64
    }

    /// A word has no halves, and gives itself.
    pub const fn half(self) -> Width {
        Width::ALL[(self as usize).saturating_sub(1)]
    }

    /// Of a vector, that of one piece.
    pub const fn mask(self) -> u64 {
        if matches!(self, Width::W32) { u32::MAX as u64 } else { u64::MAX }
    }

    pub const fn signed(self, bits: u64) -> i64 {
        if matches!(self, Width::W32) { bits as i32 as i64 } else { bits as i64 }
    }
}

/// How the width of an input or result follows from the operating width.
#[derive(Clone, Copy)]
enum Size {
    /// The operating width.
    Same,
    /// Always 32 bits.
    Word,
    /// Half the operating width.
    Half,
}

macro_rules! operations {
    ($($(#[$doc:meta])* $op:ident $name:literal ($($input:ident),*) $result:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Op { $($(#[$doc])* $op,)* }

        impl Op {
            pub const ALL: &[Op] = &[$(Op::$op),*];

            /// The spelling in IR text.
            pub const fn name(self) -> &'static str {
                match self { $(Op::$op => $name,)* }
            }

            const fn sizes(self) -> (&'static [Size], Size) {
                match self { $(Op::$op => (&[$(Size::$input),*], Size::$result),)* }
            }
        }
    };
}

operations! {
    Copy "copy" (Same) Same;
    Add "add" (Same, Same) Same;
    Sub "sub" (Same, Same) Same;
    Mul "mul" (Same, Same) Same;
    /// The upper half of the double-width product.
    MulHighS "mulhs" (Same, Same) Same;
    MulHighU "mulhu" (Same, Same) Same;
    /// Division never traps: by zero it gives all ones, and the remainder is the dividend.
    DivS "divs" (Same, Same) Same;
    DivU "divu" (Same, Same) Same;
    RemS "rems" (Same, Same) Same;
    RemU "remu" (Same, Same) Same;
    And "and" (Same, Same) Same;
    Or "or" (Same, Same) Same;
    Xor "xor" (Same, Same) Same;
    /// Shifts and rotations take their amount modulo the width.
    Shl "shl" (Same, Word) Same;
    ShrU "shru" (Same, Word) Same;
    ShrS "shrs" (Same, Word) Same;
    Rotl "rotl" (Same, Word) Same;
    MinS "mins" (Same, Same) Same;
    MaxS "maxs" (Same, Same) Same;
    MinU "minu" (Same, Same) Same;
    MaxU "maxu" (Same, Same) Same;
    Abs "abs" (Same) Same;
    /// Sums and differences that stop at the ends of the signed or the unsigned range.
    AddSatS "addsats" (Same, Same) Same;
    SubSatS "subsats" (Same, Same) Same;
    AddSatU "addsatu" (Same, Same) Same;
    /// Counts give the width for zero.
    Clz "clz" (Same) Word;
    Ctz "ctz" (Same) Word;
    Popcount "popcount" (Same) Word;
    Bswap "bswap" (Same) Same;
    /// Sign-extends the low byte of a 32-bit value.
    Sext8 "sext8" (Word) Word;
    Sext16 "sext16" (Word) Word;
    /// Comparisons give 0 or 1.
    Eq "eq" (Same, Same) Word;
    Ne "ne" (Same, Same) Word;
    LtS "lts" (Same, Same) Word;
    LeS "les" (Same, Same) Word;
    LtU "ltu" (Same, Same) Word;
    LeU "leu" (Same, Same) Word;
    /// The second input if the first is not zero, else the third.
    Select "select" (Word, Same, Same) Same;
    /// This and the next move from 32 to 64 bits; their operating width is 64.
    Sext "sext" (Word) Same;
    Zext "zext" (Word) Same;
    /// The operating width of this and the next two is that of the whole, which has 64 bits or is a vector.
    Low "low" (Same) Half;
    High "high" (Same) Half;
    /// Joins a low and a high half, in that order.
    Pair "pair" (Half, Half) Same;
    /// Float arithmetic rounds to nearest, and any NaN that it gives is the canonical one.
    FAdd "fadd" (Same, Same) Same;
    FSub "fsub" (Same, Same) Same;
    FMul "fmul" (Same, Same) Same;
    FDiv "fdiv" (Same, Same) Same;
    /// The product of the first two plus the third, rounded once. No rule has it.
    FMulAdd "fmuladd" (Same, Same, Same) Same;
    FSqrt "fsqrt" (Same) Same;
    FNeg "fneg" (Same) Same;
    FAbs "fabs" (Same) Same;
    /// Float comparisons are false if either input is a NaN.
    FEq "feq" (Same, Same) Word;
    FLt "flt" (Same, Same) Word;
    FLe "fle" (Same, Same) Word;
    /// Conversions between a 32-bit integer and a float of the operating width.
    SignedToFloat "stof" (Word) Same;
    UnsignedToFloat "utof" (Word) Same;
    /// Truncates and saturates; a NaN gives the largest integer.
    FloatToSigned "ftos" (Same) Word;
    FloatToUnsigned "ftou" (Same) Word;
    /// This and the next convert between the two floats; their operating width is 64.
    FExtend "fextend" (Word) Same;
    FNarrow "fnarrow" (Same) Word;
    /// Loads take an address. The narrow ones extend to 32 bits.
    Load "load" (Word) Same;
    Load8U "load8u" (Word) Word;
    Load8S "load8s" (Word) Word;
    Load16U "load16u" (Word) Word;
    Load16S "load16s" (Word) Word;
    /// Stores take an address and a value, and have no result.
    Store "store" (Word, Same) Word;
    Store8 "store8" (Word, Word) Word;
    Store16 "store16" (Word, Word) Word;
    /// The root of a conditional branch's pattern, over its condition. This and the next two are in no expression.
    BranchIf "branchif" (Word) Word;
    /// The root of a guarded access's pattern, over its condition and the access.
    Guard "guard" (Word, Word) Word;
    /// The root of the pattern of an access that steps its address, over the access and the step.
    Step "step" (Word, Word) Word;
}

impl Op {
    pub const fn at(self, width: Width) -> Opcode {
        Opcode { op: self, width }
    }

    pub const fn w32(self) -> Opcode {
        self.at(Width::W32)
    }

    pub const fn w64(self) -> Opcode {
        self.at(Width::W64)
    }

    pub const fn arity(self) -> usize {
        self.sizes().0.len()
    }

    pub const fn is_load(self) -> bool {
        matches!(self, Op::Load | Op::Load8U | Op::Load8S | Op::Load16U | Op::Load16S)
    }

    pub const fn is_store(self) -> bool {
        matches!(self, Op::Store | Op::Store8 | Op::Store16)
    }

    pub const fn is_pattern_root(self) -> bool {
        matches!(self, Op::BranchIf | Op::Guard | Op::Step)
    }

    /// Whether the result depends on the inputs alone, with no other effect.
    pub const fn is_pure(self) -> bool {
        !self.is_load() && !self.is_store() && !self.is_pattern_root()
    }

    /// Whether the prover knows it.
    pub const fn may_be_in_rules(self) -> bool {
        self.is_pure() && !matches!(self, Op::FMulAdd)
    }

    pub const fn is_comparison(self) -> bool {
        matches!(self, Op::Eq | Op::Ne | Op::LtS | Op::LeS | Op::LtU | Op::LeU | Op::FEq | Op::FLt | Op::FLe)
    }

    pub const fn is_commutative(self) -> bool {
        use Op::*;
        matches!(self, AddSatS | AddSatU)
            || matches!(
                self,
                Add | Mul
                    | MulHighS
                    | MulHighU
                    | And
                    | Or
                    | Xor
                    | MinS
                    | MaxS
                    | MinU
                    | MaxU
                    | Eq
                    | Ne
                    | FAdd
                    | FMul
                    | FEq
            )
    }

    /// Whether the inputs are read as floats.
    pub const fn takes_float(self) -> bool {
        use Op::*;
        matches!(self, FEq | FLt | FLe | FloatToSigned | FloatToUnsigned)
            || self.gives_float() && !matches!(self, SignedToFloat | UnsignedToFloat)
    }

    /// Whether it is float arithmetic that can give a NaN. Negation and `abs` only change a sign.
    pub const fn makes_nans(self) -> bool {
        matches!(self, Op::FAdd | Op::FSub | Op::FMul | Op::FDiv | Op::FMulAdd | Op::FSqrt | Op::FExtend | Op::FNarrow)
    }

    /// Whether it reads floats, and cannot tell one NaN from another.
    pub const fn treats_nans_alike(self) -> bool {
        self.takes_float() && !matches!(self, Op::FNeg | Op::FAbs)
    }

    pub const fn gives_float(self) -> bool {
        use Op::*;
        matches!(
            self,
            FAdd | FSub
                | FMul
                | FDiv
                | FMulAdd
                | FSqrt
                | FNeg
                | FAbs
                | SignedToFloat
                | UnsignedToFloat
                | FExtend
                | FNarrow
        )
    }
}

/// An operation at an operating width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Opcode {
    pub op: Op,
    pub width: Width,
}

impl Opcode {
    const fn resolve(self, size: Size) -> Width {
        match size {
            Size::Same => self.width,
            Size::Word => Width::W32,
            Size::Half => self.width.half(),
        }
    }

    /// Whether the primitive is defined at this width.
    pub const fn exists(self) -> bool {
        use Op::*;
        match self.width {
            Width::W32 => !matches!(self.op, Sext | Zext | Low | High | Pair | FExtend | FNarrow),
            Width::W64 => !matches!(
                self.op,
                Sext8 | Sext16 | AddSatS | SubSatS | AddSatU | Load8U | Load8S | Load16U | Load16S | Store8 | Store16
            ),
            Width::W128 | Width::W256 | Width::W512 => {
                matches!(self.op, Copy | Select | Low | High | Pair | Load | Store)
            }
        }
    }

    pub const fn input_width(self, index: usize) -> Width {
        self.resolve(self.op.sizes().0[index])
    }

    pub const fn result_width(self) -> Width {
        self.resolve(self.op.sizes().1)
    }

    /// How many bytes a load or store moves.
    pub const fn access_bytes(self) -> Option<u32> {
        match self.op {
            Op::Load | Op::Store => Some(self.width.bytes()),
            Op::Load8U | Op::Load8S | Op::Store8 => Some(1),
            Op::Load16U | Op::Load16S | Op::Store16 => Some(2),
            _ => None,
        }
    }
}

impl std::fmt::Display for Opcode {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}.{}", self.op.name(), self.width.bits())
    }
}
