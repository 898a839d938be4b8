//! Rules load as written, unless they fail on a sample.

use crate::support::{BASE, assert_refused, load, show};
use mdl_core::Rule;
use mdl_core::claim::{Claim, as_written};
use mdl_core::read::{self, RuleCheck};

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

#[test]
fn samples_meet_the_guards_of_the_prelude() {
    let machine = load("");
    for rule in as_written(&machine.rules) {
        let samples = Claim::of(rule, &machine.relocations).trial(20_000);
        assert!(samples.as_ref().is_ok_and(|&count| count >= 20), "`{}`: {samples:?}", rule[0].name);
    }
}

#[test]
fn a_rule_that_is_false_only_under_a_narrow_guard_is_refused() {
    for guard in
        ["pow2(c) && c >>> 20 != 0", "pow2(c + 1) && c > 255", "popcount(c) == 2", "c == 0x80000000", "c == 12345"]
    {
        assert_refused(&format!("rule narrow: x * c => x if {guard};"), "the rule `narrow` is false");
    }
}

#[test]
fn false_rules_can_be_kept_for_the_prover() {
    let text = format!("{BASE}rule wrong: x + 1 => x;");
    let machine = read::from_source("test.mdl".as_ref(), Some(&text), &[], RuleCheck::None).unwrap().description;
    assert_eq!((machine.rules[0].name.as_str(), machine.rules[0].place.as_str()), ("wrong", "test.mdl:8:6"));
}
