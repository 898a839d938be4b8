//! Rules load as written, and those that ship are true.

use crate::support::{descriptions_in, load, show};
use mdl_core::{Description, Expr, Rule, Variable, VariableKind, Width, read};

fn own_rules(additions: &str) -> Vec<String> {
    let summary = |rule: &Rule| {
        let names: Vec<_> = rule.variables.iter().map(|variable| variable.name.as_str()).collect();
        let kinds: Vec<_> = rule.variables.iter().map(|each| format!("{:?}{}", each.kind, each.width.bits())).collect();
        let guard = rule.guard.as_ref().map_or(String::new(), |guard| format!(" if {}", show(guard, &names)));
        format!("{}: {} => {}{guard}", kinds.join(" "), show(&rule.left, &names), show(&rule.right, &names))
    };
    load(additions).rules.iter().take_while(|rule| !rule.from_prelude).map(summary).collect()
}

#[test]
fn variables_and_directions() {
    assert_eq!(
        own_rules(
            "param TWO = 2;
            rule double: x * TWO <=> x + x;
            rule scale: x * c => x << log2(c) if pow2(c);
            rule masked(y: i64, p: i1): y << (p & 63) => p ? y + y : y;"
        ),
        [
            "Value32: (mul x 0x2) => (add x x)",
            "Value32: (add x x) => (mul x 0x2)",
            "Value32 Constant32: (mul x c) => (shl x (sub 0x1f (clz c))) if (eq (popcount c) 0x1)",
            "Value64 Boolean32: (shl.64 y (and p 0x3f)) => (select.64 p (add.64 y y) y)",
        ]
    );
}

#[test]
fn markers() {
    let machine =
        load("lower sum(x: f32, y: f32, z: f32): x + y + z => x + (y + z) reassociating; rule r: -x => 0 - x;");
    let markers: Vec<_> = machine.rules.iter().take(2).map(|rule| (rule.lowering, rule.reassociates)).collect();
    assert_eq!(markers, [(true, true), (false, false)]);
}

#[test]
fn relocations() {
    let text = r#"reloc top(at): uimm16 = at >>> 16 syntax "%top({at})"; lower split: c => top(c) << 16 | c & 0xffff;"#;
    assert_eq!(own_rules(text), ["Constant32: c => (or (shl (reloc0 c) 0x10) (and c 0xffff))"]);
    let relocation = &load(text).relocations[0];
    assert_eq!((show(&relocation.value, &["at"]).as_str(), relocation.range.bits), ("(shru at 0x10)", 16));
    assert_eq!(relocation.syntax, ["%top(", ")"]);
}

#[test]
fn the_prelude_is_private() {
    let prelude = |text| load(text).rules.into_iter().filter(|rule| rule.from_prelude).collect::<Vec<_>>();
    assert_eq!(prelude("param x = 1; param c = 2; fn fold(a) = a; rule subtract: fold(a) + 0 => a;"), prelude(""));
}

/// Like `Expr::evaluate`, but through relocations too.
fn evaluate(machine: &Description, expression: &Expr, values: &[u64]) -> u64 {
    fn resolved(machine: &Description, expression: &Expr, values: &[u64]) -> Expr {
        match expression {
            Expr::Relocate(id, address) => {
                Expr::Const(evaluate(machine, &machine.relocations[*id].value, &[evaluate(machine, address, values)]))
            }
            Expr::Apply(opcode, inputs) => {
                Expr::Apply(*opcode, inputs.iter().map(|input| resolved(machine, input, values)).collect())
            }
            leaf => leaf.clone(),
        }
    }
    resolved(machine, expression, values).evaluate(&|index| Some(values[usize::from(index)])).unwrap()
}

/// Small numbers, powers of two with their neighbours and negations, and special floats.
fn edges(variable: &Variable) -> Vec<u64> {
    if variable.kind == VariableKind::Boolean {
        return vec![0, 1];
    }
    let near_powers =
        [1, 2, 5, 7, 8, 15, 16, 24, 31, 32, 63].into_iter().flat_map(|bit| [-1, 0, 1].map(|by| (1_i128 << bit) + by));
    let floats = match variable.width {
        Width::W32 => [1.0, -1.0, f32::INFINITY, f32::NEG_INFINITY, f32::NAN].map(|float| float.to_bits().into()),
        Width::W64 => [1.0, -1.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN].map(f64::to_bits),
    };
    let integers = near_powers.chain([0]).flat_map(|value| [value as u64, -value as u64]);
    integers.chain(floats).map(|bits| bits & variable.width.mask()).collect()
}

fn check_rule(machine: &Description, rule: &Rule) {
    let edges: Vec<_> = rule.variables.iter().map(edges).collect();
    let combinations = edges.iter().map(Vec::len).product::<usize>().min(20_000);
    let mut random = fastrand::Rng::with_seed(1);
    let mut applied = false;
    for mut case in 0..combinations + 2000 {
        let exhaustive = case < combinations;
        let choose = |(variable, edges): (&Variable, &Vec<u64>)| {
            let edge = edges[case % edges.len()];
            case /= edges.len();
            let keep_edge = exhaustive || variable.kind == VariableKind::Boolean;
            if keep_edge { edge } else { random.u64(..) >> random.u32(0..64) & variable.width.mask() }
        };
        let values: Vec<u64> = rule.variables.iter().zip(&edges).map(choose).collect();
        if rule.guard.as_ref().is_none_or(|guard| evaluate(machine, guard, &values) != 0) {
            let sides = [&rule.left, &rule.right].map(|side| evaluate(machine, side, &values));
            assert_eq!(sides[0], sides[1], "`{}` is false at {values:#x?}", rule.name);
            applied = true;
        }
    }
    assert!(applied, "the guard of `{}` never held", rule.name);
}

#[test]
fn every_rule_of_the_prelude_holds() {
    let machine = load("");
    machine.rules.iter().filter(|rule| !rule.reassociates).for_each(|rule| check_rule(&machine, rule));
}

#[test]
fn every_rule_of_a_shipped_machine_holds() {
    for path in descriptions_in("machines") {
        let machine = read::from_path(&path, &[]).unwrap().description;
        let own = machine.rules.iter().filter(|rule| !rule.from_prelude && !rule.reassociates);
        own.for_each(|rule| check_rule(&machine, rule));
    }
}
