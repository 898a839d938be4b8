//! Register files, clusters, the byte order and the ABI.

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
    /// The stack pointer lies in the file `ptr`, and not in `r`.
    pub has_pointer_file: bool,
    /// The link lies in the file `special`.
    pub has_link_file: bool,
    /// Those of `r1` and `r2` that are the stack pointer and the link, if these lie in `r`.
    pub stack: u32,
    pub link: u32,
    pub stack_alignment: u32,
}

impl Registers {
    pub fn declare(choices: &mut Choices, text: &mut String) -> Registers {
        let (least, most) = choices.weighted(&[(2, (32, 32)), (4, (7, 12)), (4, (12, 24)), (2, (24, 80))]);
        let count = choices.within(least..=most);
        let has_zero = choices.percent(40);
        let (stack, link) = if choices.percent(50) { (2, 1) } else { (1, 2) };
        let zero = if has_zero { " zero r0;" } else { "" };
        let has_clusters = choices.percent(20) && count >= 12;
        let pointers = if choices.percent(12) && !has_clusters { choices.one_of(&[8, 4, 6]) } else { 0 };
        let has_pointer_file = pointers > 0;
        let has_link_file = choices.percent(12);
        let mut aliases = String::new();
        if !has_pointer_file {
            aliases += &format!(" alias sp = r{stack};");
        }
        if !has_link_file {
            aliases += &format!(" alias ra = r{link};");
        }
        *text += &format!("regfile r: {count} x i32 {{{zero}{aliases} }}\n");
        if has_pointer_file {
            *text += &format!("regfile ptr: {pointers} x i32 {{ alias sp = ptr{stack}; }}\n");
        }
        if has_link_file {
            let others = choices.within(0..=2);
            *text += &format!("regfile special: {} x i32 {{ alias ra = special{others}; }}\n", others + 1);
        }
        let is_big_endian = choices.percent(20);
        if is_big_endian {
            *text += "endian big;\n";
        }

        let flags = choices.weighted(&[(12, 0), (1, 1), (2, 2), (3, 4), (2, 8)]);
        if flags > 0 {
            *text += &format!("regfile p: {flags} x i1;\n");
        }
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
        let stack_alignment = choices.one_of(&[16, 8, 8, 64]);
        let mut abi = format!(
            "    clang {};\n    stack sp align {stack_alignment};\n    link ra;\n    arguments r{first}..r{};\n    results r{first}..r{};\n",
            choices.one_of(if is_big_endian { &["mips"] } else { &["riscv32", "hexagon", "mipsel"] }),
            first + arguments - 1,
            first + results - 1,
        );
        if passing < count - preserved && choices.percent(20) {
            abi += &format!("    callee r{};\n", choices.within(passing..=count - preserved - 1));
        }
        let mut kept = format!("r{}..r{}", count - preserved, count - 1);
        if has_pointer_file && choices.percent(60) {
            kept += &format!(", ptr{}", pointers - 1);
        }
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
        *text += &format!("abi {{\n{abi}}}\n\n");
        Registers {
            count,
            flags,
            float_bits,
            has_clusters,
            has_pairs,
            has_pointer_file,
            has_link_file,
            stack,
            link,
            stack_alignment,
        }
    }
}
