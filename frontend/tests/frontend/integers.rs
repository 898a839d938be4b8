//! Every integer operation at odd and wide widths, against num-bigint.

use crate::{program, run};
use fastrand::Rng;
use num_bigint::BigInt;

const WIDTHS: [u32; 17] = [1, 3, 8, 16, 24, 31, 32, 33, 48, 63, 64, 65, 96, 128, 129, 192, 320];
const SAMPLES: usize = 8;

/// The operands of one trial: `a` and `b` unsigned, `x` and `y` the same bits signed, and a valid shift amount.
struct Inputs {
    bits: u32,
    a: BigInt,
    b: BigInt,
    x: BigInt,
    y: BigInt,
    s: u32,
}

impl Inputs {
    fn range(&self, signed: bool) -> (BigInt, BigInt) {
        let limit = power(self.bits - u32::from(signed));
        (if signed { -&limit } else { BigInt::ZERO }, limit - 1)
    }

    fn clamp(&self, exact: BigInt, signed: bool) -> BigInt {
        let (low, high) = self.range(signed);
        exact.clamp(low, high)
    }

    fn overflows(&self, exact: BigInt, signed: bool) -> BigInt {
        (self.clamp(exact.clone(), signed) != exact).into()
    }

    fn funnel_amount(&self) -> u32 {
        (&self.b % self.bits).try_into().unwrap()
    }
}

fn power(bits: u32) -> BigInt {
    BigInt::from(1) << bits
}

fn wrap(number: BigInt, bits: u32) -> BigInt {
    number & (power(bits) - 1)
}

fn sample(rng: &mut Rng, bits: u32) -> BigInt {
    let random = (0..bits.div_ceil(64)).fold(BigInt::ZERO, |number, _| {
        let limbs = [0, u64::MAX, rng.u64(..), rng.u64(..)];
        number << 64 | BigInt::from(limbs[rng.usize(..4)])
    });
    let number = match rng.u32(..6) {
        0 => BigInt::from(rng.i32(-2..=2)),
        1 => power(bits - 1) - rng.u32(..2),
        2 => wrap(random, rng.u32(..=bits)),
        _ => random,
    };
    wrap(number, bits)
}

fn limbs(number: &BigInt, bits: u32) -> Vec<u64> {
    let mut limbs = number.to_u64_digits().1;
    limbs.resize(bits.div_ceil(64) as usize, 0);
    limbs
}

/// `code` defines `%r`, of `result_bits(bits)` bits, from `%a`, `%b` and `%s` of the type `T`. Each trial runs with
/// the operands as arguments, and one also with `%b` and `%s` as literals, which takes the paths that fold.
fn check(code: &str, result_bits: fn(u32) -> u32, expected: impl Fn(&Inputs) -> Option<BigInt>) {
    let mut rng = Rng::with_seed(code.bytes().map(u64::from).sum());
    for bits in WIDTHS {
        let result_bits = result_bits(bits);
        let callee = code.split_once('@').and_then(|(_, rest)| rest.split_once('('));
        let declaration = callee.map(|(name, _)| format!("declare void @{name}(...)")).unwrap_or_default();
        let build = |code: &str| {
            let text = format!("{declaration}\ndefine R @f(T %a, T %b, T %s) {{\n{code}\nret R %r\n}}");
            program(&text.replace('T', &format!("i{bits}")).replace('R', &format!("i{result_bits}")))
        };
        let module = build(code);
        for trial in 0..SAMPLES {
            let (a, b, s) = (sample(&mut rng, bits), sample(&mut rng, bits), rng.u32(..bits));
            let [x, y] = [&a, &b].map(|n| if n.bit((bits - 1).into()) { n - power(bits) } else { n.clone() });
            let args = [&a, &b, &s.into()].map(|number| limbs(number, bits)).concat();
            let inputs = Inputs { bits, a, b, x, y, s };
            let Some(expected) = expected(&inputs) else { continue };
            let expected = limbs(&wrap(expected, result_bits), result_bits);
            let literal =
                (trial == 0).then(|| build(&code.replace("%b", &inputs.y.to_string()).replace("%s", &s.to_string())));
            for module in std::iter::once(&module).chain(&literal) {
                assert_eq!(run(module, "f", &args), expected, "{code} at {bits} bits on {args:x?}");
            }
        }
    }
}

type Model = fn(&Inputs) -> BigInt;

fn check_all(template: &str, result_bits: fn(u32) -> u32, models: &[(&str, Model)]) {
    for (name, model) in models {
        check(&template.replace("OP", name), result_bits, |inputs| Some(model(inputs)));
    }
}

#[test]
fn arithmetic_and_logic() {
    check_all(
        "%r = OP T %a, %b",
        |bits| bits,
        &[
            ("add", |i| &i.a + &i.b),
            ("sub", |i| &i.a - &i.b),
            ("mul", |i| &i.a * &i.b),
            ("and", |i| &i.a & &i.b),
            ("or", |i| &i.a | &i.b),
            ("xor", |i| &i.a ^ &i.b),
        ],
    );
    check_all(
        "%r = OP T %a, %s",
        |bits| bits,
        &[("shl", |i| &i.a << i.s), ("lshr", |i| &i.a >> i.s), ("ashr", |i| &i.x >> i.s)],
    );
}

#[test]
fn division() {
    let models: [(&str, Model); 4] =
        [("udiv", |i| &i.a / &i.b), ("urem", |i| &i.a % &i.b), ("sdiv", |i| &i.x / &i.y), ("srem", |i| &i.x % &i.y)];
    for (name, model) in models {
        check(&format!("%r = {name} T %a, %b"), |bits| bits, |i| (i.b != BigInt::ZERO).then(|| model(i)));
    }
}

#[test]
fn comparisons() {
    check_all(
        "%r = icmp OP T %a, %b",
        |_| 1,
        &[
            ("eq", |i| (i.a == i.b).into()),
            ("ne", |i| (i.a != i.b).into()),
            ("ult", |i| (i.a < i.b).into()),
            ("uge", |i| (i.a >= i.b).into()),
            ("sgt", |i| (i.x > i.y).into()),
            ("sle", |i| (i.x <= i.y).into()),
        ],
    );
    check_all(
        "%r = call R @llvm.OP.R.T(T %a, T %b)",
        |_| 8,
        &[("scmp", |i| (i.x.cmp(&i.y) as i8).into()), ("ucmp", |i| (i.a.cmp(&i.b) as i8).into())],
    );
}

#[test]
fn casts_and_memory() {
    for wider in [|bits| bits + 1, |bits| bits + 32, |bits| bits + 130] as [fn(u32) -> u32; 3] {
        check_all("%r = OP T %a to R", wider, &[("zext", |i| i.a.clone()), ("sext", |i| i.x.clone())]);
    }
    check("%w = sext T %a to i400\n%r = trunc i400 %w to R", |bits| bits / 2 + 1, |i| Some(i.x.clone()));
    // The second store must leave its neighbour alone.
    let code = "%p = alloca [2 x T]\n%q = getelementptr T, ptr %p, i32 1\nstore T %a, ptr %q\nstore T %b, ptr %p
                %u = load T, ptr %q\n%v = load T, ptr %p\n%r = sub T %u, %v";
    check(code, |bits| bits, |i| Some(&i.a - &i.b));
}

#[test]
fn bit_intrinsics() {
    check_all(
        "%r = call T @llvm.OP.T(T %a, i1 false)",
        |bits| bits,
        &[
            ("abs", |i| i.x.magnitude().clone().into()),
            ("ctlz", |i| (u64::from(i.bits) - i.a.bits()).into()),
            ("cttz", |i| i.a.trailing_zeros().unwrap_or(i.bits.into()).into()),
        ],
    );
    check_all(
        "%r = call T @llvm.OP.T(T %a)",
        |bits| bits,
        &[
            ("ctpop", |i| i.a.magnitude().count_ones().into()),
            ("bitreverse", |i| {
                (0..i.bits).fold(BigInt::ZERO, |number, bit| 2 * number + u32::from(i.a.bit(bit.into())))
            }),
        ],
    );
    check(
        "%r = call T @llvm.bswap.T(T %a)",
        |bits| bits,
        |i| {
            let swapped = (0..i.bits / 8).fold(BigInt::ZERO, |number, byte| 256 * number + wrap(&i.a >> (8 * byte), 8));
            (i.bits % 16 == 0).then_some(swapped)
        },
    );
    check_all(
        "%r = call T @llvm.OP.T(T %a, T %b, T %b)",
        |bits| bits,
        &[
            ("fshl", |i| ((&i.a << i.bits) + &i.b) >> (i.bits - i.funnel_amount())),
            ("fshr", |i| ((&i.a << i.bits) + &i.b) >> i.funnel_amount()),
        ],
    );
    check_all(
        "%r = call T @llvm.OP.T(T %a, T %a, T %b)",
        |bits| bits,
        &[
            ("fshl", |i| ((&i.a << i.bits) + &i.a) >> (i.bits - i.funnel_amount())),
            ("fshr", |i| ((&i.a << i.bits) + &i.a) >> i.funnel_amount()),
        ],
    );
}

#[test]
fn limits_and_overflow() {
    check_all(
        "%r = call T @llvm.OP.T(T %a, T %b)",
        |bits| bits,
        &[
            ("smin", |i| (&i.x).min(&i.y).clone()),
            ("smax", |i| (&i.x).max(&i.y).clone()),
            ("umin", |i| (&i.a).min(&i.b).clone()),
            ("umax", |i| (&i.a).max(&i.b).clone()),
            ("sadd.sat", |i| i.clamp(&i.x + &i.y, true)),
            ("ssub.sat", |i| i.clamp(&i.x - &i.y, true)),
            ("uadd.sat", |i| i.clamp(&i.a + &i.b, false)),
            ("usub.sat", |i| i.clamp(&i.a - &i.b, false)),
        ],
    );
    check_all(
        "%r = call T @llvm.OP.sat.T(T %a, T %s)",
        |bits| bits,
        &[("sshl", |i| i.clamp(&i.x << i.s, true)), ("ushl", |i| i.clamp(&i.a << i.s, false))],
    );
    let code = "%p = call { T, i1 } @llvm.OP.with.overflow.T(T %a, T %b)\n%r = extractvalue { T, i1 } %p, 1";
    check_all(
        code,
        |_| 1,
        &[
            ("sadd", |i| i.overflows(&i.x + &i.y, true)),
            ("ssub", |i| i.overflows(&i.x - &i.y, true)),
            ("smul", |i| i.overflows(&i.x * &i.y, true)),
            ("uadd", |i| i.overflows(&i.a + &i.b, false)),
            ("usub", |i| i.overflows(&i.a - &i.b, false)),
            ("umul", |i| i.overflows(&i.a * &i.b, false)),
        ],
    );
}
