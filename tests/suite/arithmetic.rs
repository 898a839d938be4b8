//! Integer operations at both widths, on the values where they tend to go wrong.

use crate::cases::{Case, assert_machines_match_interpreter};
use fastrand::Rng;
use mdl_core::{Op, Opcode, Width};

const WIDTHS: [Width; 2] = [Width::W32, Width::W64];

fn edge_values(width: Width) -> Vec<u64> {
    let minimum = 1 << (width.bits() - 1);
    let centres = [0u64, 32, 1 << (width.bits() / 2), minimum];
    let around = |centre: u64| [centre.wrapping_sub(1) & width.mask(), centre, centre + 1];
    centres.into_iter().flat_map(around).collect()
}

/// Of any magnitude and either sign.
fn random_value(rng: &mut Rng, width: Width) -> u64 {
    let magnitude = (rng.u64(..) & width.mask()) >> rng.u32(..width.bits());
    (if rng.bool() { magnitude } else { magnitude.wrapping_neg() }) & width.mask()
}

/// Applies `opcode` to the parameters, or with a constant as its second input.
fn body(opcode: Opcode, constant: Option<u64>) -> String {
    let input = |index: usize| match (constant.filter(|_| index == 1), opcode.input_width(index)) {
        (Some(bits), width) => format!("{:#x}", bits & width.mask()),
        (None, Width::W32) => ["x", "y"][index].to_owned(),
        (None, _) => ["a", "b"][index].to_owned(),
    };
    let inputs = crate::cases::list((0..opcode.op.arity()).map(input));
    let widen = if opcode.result_width() == Width::W32 { "zext" } else { "copy" };
    format!("x = low.64 a\ny = low.64 b\nr = {opcode} {inputs}\nwide = {widen}.64 r\nreturn wide")
}

fn divide_in_rust(Opcode { op, width }: Opcode, dividend: u64, divisor: u64) -> u64 {
    let result = match op {
        Op::DivU => dividend / divisor,
        Op::RemU => dividend % divisor,
        Op::DivS => width.signed(dividend).wrapping_div(width.signed(divisor)) as u64,
        _ => width.signed(dividend).wrapping_rem(width.signed(divisor)) as u64,
    };
    result & width.mask()
}

#[test]
fn division_by_constants() {
    let (mut rng, mut cases, mut expected) = (Rng::with_seed(2), Vec::new(), Vec::new());
    for width in WIDTHS {
        let small =
            [2, 3, 5, 6, 7, 10, 14, 25, 641, 1000, -2, -3, -7, -8].map(|value: i64| value as u64 & width.mask());
        let random: Vec<u64> = (0..16).map(|_| random_value(&mut rng, width)).collect();
        for divisor in [&edge_values(width)[..], &small, &random].concat().into_iter().filter(|&value| value != 0) {
            // A multiplier that is slightly off shows first beside the largest multiples.
            let magnitude = width.signed(divisor).unsigned_abs();
            let (top, signed_top) = (width.mask() / divisor * divisor, width.mask() / 2 / magnitude * magnitude);
            let multiples = [divisor, divisor.wrapping_neg(), top, signed_top, signed_top.wrapping_neg()];
            let mut dividends = edge_values(width);
            dividends.extend(multiples.iter().flat_map(|at| [-1, 0, 1].map(|by| at.wrapping_add_signed(by))));
            dividends.extend((0..8).map(|_| random_value(&mut rng, width)));
            let inputs: Vec<_> = dividends.iter().map(|dividend| [dividend & width.mask(), 0]).collect();
            for opcode in [Op::DivU, Op::RemU, Op::DivS, Op::RemS].map(|op| op.at(width)) {
                expected.extend(inputs.iter().map(|input| divide_in_rust(opcode, input[0], divisor)));
                cases.push(Case { body: body(opcode, Some(divisor)), inputs: inputs.clone() });
            }
        }
    }
    assert!(assert_machines_match_interpreter(&cases) == expected, "the interpreter disagrees with Rust");
}

#[test]
fn operations_on_variables_and_constants() {
    use Op::*;
    let groups: [&[Op]; 4] = [
        &[Add, Sub, Mul, MulHighS, MulHighU, DivS, DivU, RemS, RemU],
        &[And, Or, Xor, Shl, ShrU, ShrS, Rotl],
        &[Eq, Ne, LtS, LeS, LtU, LeU, MinS, MaxS, MinU, MaxU],
        &[Abs, Clz, Ctz, Popcount, Bswap],
    ];
    let (mut rng, mut cases) = (Rng::with_seed(3), Vec::new());
    for width in WIDTHS {
        let mut values = edge_values(width);
        values.extend((0..4).map(|_| random_value(&mut rng, width)));
        let seconds = |op: Op| {
            // C leaves division by zero undefined.
            values.iter().copied().filter(move |&value| value != 0 || ![DivS, DivU, RemS, RemU].contains(&op))
        };
        for op in groups.concat() {
            let pairs = values.iter().flat_map(|&first| seconds(op).map(move |second| [first, second]));
            cases.push(Case { body: body(op.at(width), None), inputs: pairs.collect() });
            cases.extend(seconds(op).filter(|_| op.arity() == 2).map(|constant| Case {
                body: body(op.at(width), Some(constant)),
                inputs: values.iter().map(|&value| [value, 0]).collect(),
            }));
        }
    }
    assert_machines_match_interpreter(&cases);
}
