//! Mutations follow from the opened facts and the rules.

use super::{Case, Rule, assert_fault};

pub const SHIFT: Case = Case(
    "(v0, v1)
        v2 = li 8
        v3 = mul v0, v2
        v4 = addi v1, 4
        sw v3, v4, 8
        return v3",
    "(v0, v1)
        v3 = shli v0, 3
        sw v3, v1, 12 // 0.3
        return v3
    ---
    mutate v3 = mul v0, v2; v3 = shli v0, 3; open v2 = li 8; by scale x=v0 c=v2
    mutate 0.3: sw v3, v4, 8; sw v3, v1, 12; open v4 = addi v1, 4; by regroup_sum x=v1 y=4 z=8",
);

#[test]
fn a_mutation_must_follow_from_its_rule() {
    SHIFT.rejects(&[("shli v0, 3", "shli v0, 2")], Rule::Derivation, "do not show that the result is kept");
    SHIFT.rejects(&[("x=v0 c=v2", "x=v0+1 c=v2")], Rule::Derivation, "do not show that the result is kept");
    SHIFT.rejects(&[("v1, 12", "v1, 16")], Rule::Derivation, "do not show that the address is kept");
    SHIFT.rejects(&[("sw v3, v1", "sw v0, v1")], Rule::Derivation, "do not show that the stored value is kept");
    SHIFT.rejects(&[("sw v3, v1", "sb v3, v1")], Rule::Derivation, "do not load, store and jump alike");
    SHIFT.rejects(&[("open v2 = li 8", "open v2 = li 4")], Rule::Derivation, "no pure fact");
}

#[test]
fn a_rules_guard_and_kinds_must_hold() {
    SHIFT.accepts(&[("c=v2", "c=5+3")]);
    SHIFT.rejects_with_source(&[("li 8", "li 9")], Rule::Derivation, "the guard of rule `scale` does not hold");
    SHIFT.rejects(&[("open v2 = li 8;", "")], Rule::Derivation, "`c` of rule `scale` is not known to be a constant");
}

#[test]
fn only_a_known_boolean_is_flipped() {
    let case = Case(
        "(v0)
            v1 = ltui v0, 5
            v2 = xori v1, 1
            return v2",
        "(v0)
            v1 = ltui v0, 5
            v10 = li 0
            v2 = eq v10, v1
            return v2
        ---
        define v10 = li 0
        mutate v2 = xori v1, 1; v2 = eq v10, v1; open v10 = li 0; by flipped p=v1",
    );
    case.rejects_with_source(&[("ltui", "addi")], Rule::Derivation, "not known to be 0 or 1");
}

#[test]
fn reassociation_needs_leave() {
    let case = Case(
        "(v0, v1, v2)
            v3 = fadd v0, v1
            v4 = fadd v3, v2
            return v4",
        "(v0, v1, v2)
            v10 = fadd v1, v2
            v4 = fadd v0, v10
            return v4
        ---
        define v10 = fadd v1, v2
        mutate v4 = fadd v3, v2; v4 = fadd v0, v10; open v3 = fadd v0, v1; open v10 = fadd v1, v2; \
            by regroup_float_sum x=v0 y=v1 z=v2",
    );
    assert_eq!(case.verdict(true), Ok(()));
    assert_fault(case.verdict(false), Rule::Derivation, "it reassociates floats");
}

#[test]
fn a_test_keeps_its_sense() {
    let case = Case(
        "(v0, v1)
            v2 = li 0
            bne v0, v2, 0 -> b1, b2
        b1:
            return v0
        b2:
            return v1",
        "(v0, v1)
            bnez v0, 0 -> b1, b2
        b1:
            return v0
        b2:
            return v1
        ---
        mutate 0.1: bne v0, v2, 0; bnez v0, 0; open v2 = li 0",
    );
    case.rejects(&[("bnez", "beqz")], Rule::Derivation, "do not show that the test is kept");
    case.rejects(&[("bnez v0, 0 ->", "beqz v0, 0 ->")], Rule::Value, "nothing shows that it does what `bne`");
}
