//! Register files, clusters, the ABI and the memory map.

use crate::choices::Choices;

const CONVENTIONS: [&str; 5] =
    ["aligned_pairs", "variadic_on_stack", "home_area", "leading_floats", "returns_result_address"];

pub(super) struct Registers {
    pub count: u32,
    /// Registers of one bit, in the file `p`.
    pub flags: u32,
    /// The width of the file `f`, if there is one.
    pub float_bits: Option<u32>,
    pub has_clusters: bool,
    pub has_pairs: bool,
}

impl Registers {
    pub fn declare(choices: &mut Choices, text: &mut String) -> Registers {
        let (least, most) = choices.weighted(&[(2, (32, 32)), (4, (7, 12)), (4, (12, 24)), (2, (24, 80))]);
        let count = choices.within(least..=most);
        let has_zero = choices.percent(40);
        let (stack, link) = if choices.percent(50) { (2, 1) } else { (1, 2) };
        let zero = if has_zero { " zero r0;" } else { "" };
        *text += &format!("regfile r: {count} x i32 {{{zero} alias sp = r{stack}; alias ra = r{link}; }}\n");

        let flags = choices.weighted(&[(12, 0), (1, 1), (2, 2), (3, 4), (2, 8)]);
        if flags > 0 {
            *text += &format!("regfile p: {flags} x i1;\n");
        }
        let has_clusters = choices.percent(20) && count >= 12;
        if has_clusters {
            let split = count / 2 + choices.within(0..=1);
            let last = count - 1;
            for (name, first, last) in [("left", 0, split - 1), ("right", split, last)] {
                *text +=
                    &format!("cluster r{first}..r{last};  class {name} = r{first}..r{last};  unit to_{name}: 1;\n");
            }
        }
        let has_pairs = choices.percent(20) && !has_clusters && count >= 12;
        if has_pairs {
            *text += &format!("pairs wide of r4..r{} \"r{{high}}:{{low}}\";\n", (count & !1) - 1);
        }

        let free = count - 3;
        let arguments = choices.within(1..=(free / 2).min(8));
        let results = choices.within(2..=(free / 2).clamp(2, 4));
        let first = 3 + choices.within(0..=u32::from(free > 6));
        let passing = first + arguments.max(results);
        let preserved = choices.within(1..=(count - passing).saturating_sub(1).max(1)).min(count - passing);
        let mut abi = format!(
            "    clang {};\n    stack sp align {};\n    link ra;\n    arguments r{first}..r{};\n    results r{first}..r{};\n",
            choices.one_of(&["riscv32", "hexagon", "mipsel"]),
            choices.one_of(&[16, 8, 8, 64]),
            first + arguments - 1,
            first + results - 1,
        );
        if passing < count - preserved && choices.percent(20) {
            abi += &format!("    callee r{};\n", choices.within(passing..=count - preserved - 1));
        }
        let mut kept = format!("r{}..r{}", count - preserved, count - 1);
        let float_bits = choices.weighted(&[(8, None), (1, Some(32)), (1, Some(64))]);
        if let Some(bits) = float_bits {
            let floats = choices.one_of(&[16, 4, 6, 8]);
            let fill = if bits == 64 { choices.one_of(&["zeros", "ones", "unspecified"]) } else { "" };
            let entries = if fill.is_empty() { ";".to_owned() } else { format!(" {{ fill {fill}; }}") };
            *text += &format!("regfile f: {floats} x f{bits}{entries}\n");
            if bits == 64 {
                let boxed = if fill == "ones" && choices.percent(50) { " boxed" } else { "" };
                *text += &format!("class single = f as f32{boxed};\n");
            }
            if choices.percent(70) {
                abi += "    float arguments f0, f1;\n    float results f0, f1;\n";
            }
            if choices.percent(60) {
                kept += &format!(", f{}..f{}", floats - floats / 3, floats - 1);
            }
        }
        abi += &format!("    preserved {kept};\n");
        let conventions: Vec<&str> = CONVENTIONS.into_iter().filter(|_| choices.percent(15)).collect();
        if !conventions.is_empty() {
            abi += &format!("    convention {};\n", conventions.join(", "));
        }
        let unaligned = if choices.percent(20) { " unaligned;" } else { "" };
        let ordered = if choices.percent(30) { " ordered;" } else { "" };
        *text += &format!("abi {{\n{abi}}}\nmemory {{ size 2 << 20; stack 1 << 20;{unaligned}{ordered} }}\n\n");
        Registers { count, flags, float_bits, has_clusters, has_pairs }
    }
}
