//! Finds the symbols that an expression of a form's semantics is known to equal.
//!
//! This is how the checker follows operations that an engine added, without knowing any mnemonic. It folds constants,
//! adds constants to stack addresses, and knows the identities by which machines copy a value. All else gives the
//! empty set, so an operation that is not understood destroys what its destination held.
//!
//! With r4 = {v1}, and r0 always zero:
//!
//! ```text
//! r3 = add r0, r4       r3 = {v1}
//! r3 = addi r4, 1       r3 = {}
//! b0 = cmpne r4, r0     b0 = {v1} if v1 is known to be 0 or 1, and {} otherwise
//! ```
//!
//! Evaluation is monotone: knowing more of the inputs never gives less. The dataflow analysis needs that.

use super::symbols::{Samples, SymbolSet, Symbolic, SymbolicId, SymbolicTable};
use mdl_core::{Expr, MAX_OPERANDS, Op, Opcode, Width, eval};

/// What the leaves of a form's expressions hold.
#[derive(Default)]
pub struct LeafSymbols {
    pub operands: [SymbolSet; MAX_OPERANDS],
    /// What the form's load finds at its address.
    pub loaded: SymbolSet,
    /// What a load of 64 bits finds in the word after that.
    pub loaded_high: SymbolSet,
    /// What [`Expr::Next`] is.
    pub return_address: SymbolSet,
}

/// One of the two words of 64 bits.
#[derive(Clone, Copy)]
pub enum WhichWord {
    Low,
    High,
}

/// One of the two inputs of a binary primitive.
#[derive(Clone, Copy, PartialEq, Eq)]
enum InputSide {
    Left,
    Right,
}

pub fn evaluate(symbols: &mut SymbolicTable, leaves: &LeafSymbols, expression: &Expr, width: Width) -> SymbolSet {
    match expression {
        Expr::Operand(operand) => symbols.truncated(&leaves.operands[*operand as usize], width),
        Expr::Const(bits) => SymbolSet::from_elem(symbols.intern(Symbolic::Const(*bits, width)), 1),
        Expr::Next => leaves.return_address.clone(),
        Expr::Relocate(..) | Expr::Pc => SymbolSet::new(),
        Expr::Apply(opcode, parts) => match opcode.op {
            Op::Load => symbols.truncated(&leaves.loaded, opcode.width),
            Op::Low if is_two_words(&parts[0]) => evaluate_word(symbols, leaves, &parts[0], WhichWord::Low),
            Op::High if is_two_words(&parts[0]) => evaluate_word(symbols, leaves, &parts[0], WhichWord::High),
            Op::Select => evaluate_choice(symbols, leaves, &parts[0], &parts[1], &parts[2], opcode.width),
            op if op.is_pure() => {
                let mut inputs: [SymbolSet; 3] = Default::default();
                for (position, part) in parts.iter().enumerate() {
                    inputs[position] = evaluate(symbols, leaves, part, opcode.input_width(position));
                }
                apply(symbols, *opcode, &inputs)
            }
            _ => SymbolSet::new(),
        },
    }
}

/// Evaluates `condition ? if_true : if_false`, which is also what a guarded write leaves in its register.
pub fn evaluate_choice(
    symbols: &mut SymbolicTable,
    leaves: &LeafSymbols,
    condition: &Expr,
    if_true: &Expr,
    if_false: &Expr,
    width: Width,
) -> SymbolSet {
    // `x == 0 ? a : b` is `x ? b : a`, and more may be known of `x` than of the comparison.
    if let Expr::Apply(opcode, compared) = condition
        && *opcode == Op::Eq.w32()
        && compared[1] == Expr::Const(0)
    {
        return evaluate_choice(symbols, leaves, &compared[0], if_false, if_true, width);
    }
    let inputs = [
        evaluate(symbols, leaves, condition, Width::W32),
        evaluate(symbols, leaves, if_true, width),
        evaluate(symbols, leaves, if_false, width),
    ];
    apply(symbols, Op::Select.at(width), &inputs)
}

/// Whether each word of a 64-bit expression is followed on its own, as when a pair is copied, spilled or reloaded.
pub fn is_two_words(expression: &Expr) -> bool {
    matches!(expression, Expr::Apply(opcode, _) if opcode.width == Width::W64 && matches!(opcode.op, Op::Pair | Op::Load))
}

/// Evaluates one word of an expression that [`is_two_words`].
pub fn evaluate_word(symbols: &mut SymbolicTable, leaves: &LeafSymbols, whole: &Expr, word: WhichWord) -> SymbolSet {
    debug_assert!(is_two_words(whole));
    if let Expr::Apply(Opcode { op: Op::Pair, .. }, halves) = whole {
        let half = match word {
            WhichWord::Low => &halves[0],
            WhichWord::High => &halves[1],
        };
        return evaluate(symbols, leaves, half, Width::W32);
    }
    let loaded = match word {
        WhichWord::Low => &leaves.loaded,
        WhichWord::High => &leaves.loaded_high,
    };
    symbols.truncated(loaded, Width::W32)
}

/// Applies a pure primitive. Every identity that holds adds its symbols, which keeps evaluation monotone.
fn apply(symbols: &mut SymbolicTable, opcode: Opcode, inputs: &[SymbolSet; 3]) -> SymbolSet {
    let arity = opcode.op.arity();
    // Folding ignores the inputs past the arity.
    let mut constants = [Some(0); 3];
    for position in 0..arity {
        constants[position] = symbols.constant(&inputs[position], opcode.input_width(position));
    }
    let [first, second, third] = inputs;

    let mut result = SymbolSet::new();
    if let [Some(a), Some(b), Some(c)] = constants
        && let Some(bits) = eval::fold(opcode, [a, b, c])
    {
        result.push(symbols.intern(Symbolic::Const(bits, opcode.result_width())));
    }
    result.extend(apply_to_samples(symbols, opcode, inputs, constants));
    if arity == 2 {
        if let Some(constant) = constants[1] {
            apply_with_constant(symbols, opcode, first, constant, InputSide::Right, &mut result);
        }
        if let Some(constant) = constants[0] {
            apply_with_constant(symbols, opcode, second, constant, InputSide::Left, &mut result);
        }
    }
    match opcode.op {
        Op::Copy => result.extend_from_slice(first),
        // These keep the low word, which is all that holding a 32-bit symbol speaks of.
        Op::Low | Op::Zext | Op::Sext => result.extend(symbols.truncated(first, Width::W32)),
        Op::And | Op::Or => add_common(first, second, &mut result),
        Op::Select => {
            add_common(second, third, &mut result);
            if let Some(condition) = constants[0] {
                result.extend_from_slice(if condition != 0 { second } else { third });
            }
            // `flag ? 1 : 0` copies a flag.
            if constants[1..] == [Some(1), Some(0)] && symbols.fits_in_bits(first, 1) {
                result.extend_from_slice(first);
            }
        }
        _ => {}
    }
    result.sort_unstable();
    result.dedup();
    result
}

/// Follows one step in building a return address, whose other inputs must be constants.
fn apply_to_samples(
    symbols: &mut SymbolicTable,
    opcode: Opcode,
    inputs: &[SymbolSet; 3],
    constants: [Option<u64>; 3],
) -> Option<SymbolicId> {
    let of_inputs = inputs.each_ref().map(|input| symbols.return_samples(input));
    if opcode.width != Width::W32 || of_inputs == [None; 3] {
        return None;
    }
    let mut samples = Samples::default();
    for (number, sample) in samples.iter_mut().enumerate() {
        let input = |position: usize| of_inputs[position].map(|own| own[number].into()).or(constants[position]);
        *sample = eval::fold(opcode, [input(0)?, input(1)?, input(2)?])? as u32;
    }
    Some(symbols.intern(Symbolic::OfReturnAddress(samples)))
}

fn add_common(first: &SymbolSet, second: &SymbolSet, result: &mut SymbolSet) {
    result.extend(first.iter().copied().filter(|symbol| second.contains(symbol)));
}

/// Adds to `result` what a binary primitive gives for `other` and a constant, which stands on `side`.
fn apply_with_constant(
    symbols: &mut SymbolicTable,
    opcode: Opcode,
    other: &SymbolSet,
    constant: u64,
    side: InputSide,
    result: &mut SymbolSet,
) {
    let keeps_other = is_neutral(opcode, constant, side)
        || neutral_up_to_bits(opcode, constant, side).is_some_and(|bits| symbols.fits_in_bits(other, bits));
    if keeps_other {
        result.extend_from_slice(other);
    } else if let Some(offset) = symbols.stack_offset(other) {
        let moved = match opcode.op {
            Op::Add => offset.wrapping_add(constant as i32),
            Op::Sub if side == InputSide::Right => offset.wrapping_sub(constant as i32),
            _ => return,
        };
        result.push(symbols.intern(Symbolic::StackAddress(moved)));
    }
}

/// Whether `constant`, on this side, leaves any other input as it is.
fn is_neutral(opcode: Opcode, constant: u64, side: InputSide) -> bool {
    match opcode.op {
        Op::Add | Op::Or | Op::Xor => constant == 0,
        Op::Sub | Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl => constant == 0 && side == InputSide::Right,
        Op::Mul => constant == 1,
        Op::And => constant == opcode.width.mask(),
        _ => false,
    }
}

/// The most significant bits that a word may have if `constant`, on this side, is to leave it as it is. That is 8 for
/// `x & 0xff`, and 1 for `x != 0`.
fn neutral_up_to_bits(opcode: Opcode, constant: u64, side: InputSide) -> Option<u8> {
    match (opcode.op, constant) {
        (Op::And, mask) if mask.trailing_ones() > 0 => Some(mask.trailing_ones() as u8),
        _ if opcode.width != Width::W32 => None,
        (Op::Ne, 0) | (Op::Eq, 1) => Some(1),
        (Op::LtU | Op::LtS, 0) | (Op::LeU | Op::LeS, 1) if side == InputSide::Left => Some(1),
        _ => None,
    }
}
