//! Pipelined loops that the hardware counts.

use super::{Case, Rule, edited};

pub const COUNTED: Case = Case(
    "(v0, v1)
        v2, v3 = repeat 0, v1
        jump b1(v0, v3)
    b1(v4, v5):
        v6 = lw v4, 0 [extent 1 0 4, stride 4]
        v7 = addi v4, 4
        sw v6, v4, 64 [extent 1 64 4, stride 4]
        v8 = again v5, v2 -> b1(v7, v8), b2
    b2:
        return v0",
    "(v0, v1)
        jump prologue(v0)
    prologue(v10):
        v11 = lw v10, 0 // 0
        v12 = addi v10, 4 // 1
        v13 = ltui v1, 2
        bnez v13, 0 -> pepilogue(v10, v11), pstart
    pstart:
        v14 = addi v1, -1
        v15, v16 = repeat 0, v14
        jump pkernel(v10, v11, v12, v16)
    pkernel(v20, v21, v22, v23):
        v24 = lw v22, 0 // 0 copy 1
        v25 = addi v22, 4 // 1
        sw v21, v20, 64 // 2
        v26 = again v23, v15 -> pkernel(v22, v24, v25, v26), pepilogue(v22, v24) // 3
    pepilogue(v30, v31):
        sw v31, v30, 64 // 2
        jump b2
    b2:
        return v0",
);

#[test]
fn a_wrong_hardware_count() {
    COUNTED.rejects(&[("addi v1, -1", "addi v1, 0")], Rule::Order, "may not reach");
    COUNTED.rejects(&[("addi v1, -1", "addi v1, -2")], Rule::Value, "its count is not what remains");
    COUNTED.rejects(&[("addi v1, -1", "addi v0, -1")], Rule::Value, "its count does not follow");
    COUNTED.rejects(&[("v25, v26)", "v25, v23)")], Rule::Value, "its count is not what remains");
}

#[test]
fn the_prologue_tests_the_count_in_any_exact_way() {
    COUNTED.accepts(&[("bnez v13", "v17 = xori v13, 1\n beqz v17")]);
    COUNTED.rejects(&[("ltui v1, 2", "ltui v1, 3")], Rule::Control, "the source may go on");
    COUNTED.rejects(&[("ltui v1, 2", "lti v1, 2")], Rule::Control, "the source may go on");
    COUNTED.rejects(&[("v13 = ltui v1, 2", "v17 = li 1\n v13 = eq v1, v17")], Rule::Order, "may not reach");
    COUNTED.rejects(&[("ltui v1, 2", "ltui v0, 2")], Rule::Control, "compare a hardware loop's count");
}

#[test]
fn a_constant_count_needs_no_test() {
    let source = edited(COUNTED.0, &[("v2, v3 = repeat 0, v1", "v9 = li 100\n v2, v3 = repeat 0, v9")]);
    let edits = [
        ("jump prologue", "v9 = li 100\n jump prologue"),
        ("bnez v13, 0 -> pepilogue(v10, v11), pstart", "jump pstart"),
        ("addi v1, -1", "li 99"),
    ];
    let result = edited(COUNTED.1, &edits);
    let case = Case(&source, &result);
    case.accepts(&[("li 99", "addi v9, -1")]);
    case.rejects(&[("li 99", "li 100")], Rule::Order, "may not reach");
    case.rejects(&[("li 99", "li 98")], Rule::Order, "has run");
}
