//! Integer primitives in SMT-LIB's theory of bit vectors.

use mdl_core::{Op, Opcode, Width};

pub fn sort(width: Width) -> String {
    format!("(_ BitVec {})", width.bits())
}

pub fn literal(bits: u64, width: Width) -> String {
    format!("#x{bits:0digits$x}", digits = width.bits() as usize / 4)
}

pub fn flag(condition: &str) -> String {
    format!("(ite {condition} #x00000001 #x00000000)")
}

pub fn is_set(word: &str) -> String {
    format!("(distinct {word} #x00000000)")
}

fn extract(high: u32, low: u32, word: &str) -> String {
    format!("((_ extract {high} {low}) {word})")
}

/// The primitive over inputs that are names or literals. It reads no floats, though it may change a sign bit.
pub fn apply(opcode: Opcode, inputs: &[String]) -> String {
    let (width, bits) = (opcode.width, opcode.width.bits());
    let (a, b) = (&inputs[0], &inputs[inputs.len().min(2) - 1]);
    let (zero, ones, sign) = (literal(0, width), literal(width.mask(), width), 1 << (bits - 1));
    let binary = |name: &str| format!("({name} {a} {b})");
    // SMT-LIB shifts everything out, where we take the amount modulo the width.
    let amount = format!("((_ zero_extend {}) {})", bits - bits.ilog2(), extract(bits.ilog2() - 1, 0, b));
    let high_product = |extend: &str| {
        extract(2 * bits - 1, bits, &format!("(bvmul ((_ {extend} {bits}) {a}) ((_ {extend} {bits}) {b}))"))
    };
    let count_zeros = |place: &dyn Fn(u32) -> u32| {
        (0..bits).rev().fold(literal(bits.into(), Width::W32), |later, count| {
            let (bit, count) = (extract(place(count), place(count), a), literal(count.into(), Width::W32));
            format!("(ite (= {bit} #b1) {count} {later})")
        })
    };
    let saturated = |name: &str| {
        let limit = format!("(ite (bvslt {a} {zero}) {} {})", literal(sign, width), literal(sign - 1, width));
        let exact = format!("({name} ((_ sign_extend 1) {a}) ((_ sign_extend 1) {b}))");
        format!("(ite (= {exact} ((_ sign_extend 1) {0})) {0} {limit})", binary(name))
    };
    match opcode.op {
        Op::Copy => a.clone(),
        Op::Add => binary("bvadd"),
        Op::Sub => binary("bvsub"),
        Op::Mul => binary("bvmul"),
        Op::MulHighS => high_product("sign_extend"),
        Op::MulHighU => high_product("zero_extend"),
        // SMT-LIB gives 1 for a negative number over zero. Its other results by zero are ours.
        Op::DivS => format!("(ite (= {b} {zero}) {ones} {})", binary("bvsdiv")),
        Op::DivU => binary("bvudiv"),
        Op::RemS => binary("bvsrem"),
        Op::RemU => binary("bvurem"),
        Op::And => binary("bvand"),
        Op::Or => binary("bvor"),
        Op::Xor => binary("bvxor"),
        Op::Shl => format!("(bvshl {a} {amount})"),
        Op::ShrU => format!("(bvlshr {a} {amount})"),
        Op::ShrS => format!("(bvashr {a} {amount})"),
        Op::Rotl => {
            format!("(bvor (bvshl {a} {amount}) (bvlshr {a} (bvsub {} {amount})))", literal(bits.into(), width))
        }
        Op::MinS => format!("(ite {} {a} {b})", binary("bvslt")),
        Op::MaxS => format!("(ite {} {b} {a})", binary("bvslt")),
        Op::MinU => format!("(ite {} {a} {b})", binary("bvult")),
        Op::MaxU => format!("(ite {} {b} {a})", binary("bvult")),
        Op::Abs => format!("(ite (bvslt {a} {zero}) (bvneg {a}) {a})"),
        Op::AddSatS => saturated("bvadd"),
        Op::SubSatS => saturated("bvsub"),
        Op::AddSatU => format!("(ite (bvult {0} {a}) {ones} {0})", binary("bvadd")),
        Op::Clz => count_zeros(&|count| bits - 1 - count),
        Op::Ctz => count_zeros(&|count| count),
        Op::Popcount => format!("((_ zero_extend {}) {})", 31 - bits.ilog2(), count_ones(a, 0, bits)),
        Op::Bswap => (1..bits / 8)
            .fold(extract(7, 0, a), |high, byte| format!("(concat {high} {})", extract(8 * byte + 7, 8 * byte, a))),
        Op::Sext8 => format!("((_ sign_extend 24) {})", extract(7, 0, a)),
        Op::Sext16 => format!("((_ sign_extend 16) {})", extract(15, 0, a)),
        Op::Eq => flag(&binary("=")),
        Op::Ne => flag(&binary("distinct")),
        Op::LtS => flag(&binary("bvslt")),
        Op::LeS => flag(&binary("bvsle")),
        Op::LtU => flag(&binary("bvult")),
        Op::LeU => flag(&binary("bvule")),
        Op::Select => format!("(ite {} {b} {})", is_set(a), inputs[2]),
        Op::Sext => format!("((_ sign_extend 32) {a})"),
        Op::Zext => format!("((_ zero_extend 32) {a})"),
        Op::Low => extract(31, 0, a),
        Op::High => extract(63, 32, a),
        Op::Pair => format!("(concat {b} {a})"),
        Op::FNeg => format!("(bvxor {a} {})", literal(sign, width)),
        Op::FAbs => format!("(bvand {a} {})", literal(sign - 1, width)),
        _ => unreachable!("`{opcode}` is not a pure primitive on bits"),
    }
}

/// A tree of additions over `count` bits from `first`, each as narrow as it can be.
fn count_ones(word: &str, first: u32, count: u32) -> String {
    if count == 1 {
        return extract(first, first, word);
    }
    let [low, high] = [first, first + count / 2].map(|first| count_ones(word, first, count / 2));
    format!("(bvadd (concat #b0 {low}) (concat #b0 {high}))")
}
