//! The fixed-point intrinsics, against exact arithmetic.

use crate::{program, run};

#[test]
fn products_and_quotients_round_down() {
    let mut rng = fastrand::Rng::with_seed(4);
    for (bits, scale) in [(8, 7), (16, 8), (16, 15), (32, 15), (32, 31), (33, 16), (63, 31)] {
        for name in ["smul.fix", "umul.fix", "sdiv.fix", "udiv.fix"] {
            for suffix in ["", ".sat"] {
                let (ty, intrinsic) = (format!("i{bits}"), format!("@llvm.{name}{suffix}.i{bits}"));
                let module = program(&format!(
                    "declare {ty} {intrinsic}({ty}, {ty}, i32)
                    define {ty} @f({ty} %a, {ty} %b) {{
                        %result = call {ty} {intrinsic}({ty} %a, {ty} %b, i32 {scale})
                        ret {ty} %result
                    }}"
                ));
                let least: i128 = if name.starts_with('s') { -1 << (bits - 1) } else { 0 };
                let largest = least + (1 << bits) - 1;
                let mut random = || match rng.u32(..6) {
                    0 => least,
                    1 => largest,
                    _ => rng.i128(least..=largest) >> rng.u32(..bits),
                };
                let pattern = |number: i128| number as u64 & u64::MAX >> (64 - bits);
                for (a, b) in (0..30).map(|_| (random(), random())).filter(|&(_, b)| b != 0) {
                    let exact = if name.contains("mul") {
                        (a * b) >> scale
                    } else {
                        ((a << scale) * b.signum()).div_euclid(b.abs())
                    };
                    let expected = if suffix.is_empty() { exact } else { exact.clamp(least, largest) };
                    assert_eq!(
                        run(&module, "f", &[pattern(a), pattern(b)]),
                        [pattern(expected)],
                        "{intrinsic} {a} {b}"
                    );
                }
            }
        }
    }
}
