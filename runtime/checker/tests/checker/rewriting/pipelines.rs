//! Loops whose iterations overlap, with a test for each.

use super::{Case, Rule, assert_fault, check, notation};

/// The load is one iteration ahead. The loop's last load and the one before it are read afterwards.
pub const TWO_STAGES: Case = Case(
    "(v0, v1)
        jump b1(v0, v1)
    b1(v2, v3):
        v4 = lw v2, 0 [extent 1 0 4, stride 4]
        v5 = addi v2, 4
        sw v4, v2, 64 [extent 1 64 4, stride 4]
        bne v5, v1, 0 -> b1(v5, v4), b2(v3)
    b2(v6):
        v7 = add v6, v4
        return v7",
    "(v0, v1)
        jump prologue(v0, v1)
    prologue(v10, v11):
        v12 = lw v10, 0 // 0
        v13 = addi v10, 4 // 1
        bne v13, v1, 0 -> pkernel(v10, v13, v12), pepilogue(v10, v12, v11) // 3
    pkernel(v20, v21, v22):
        v23 = lw v21, 0 // 0 copy 1
        v24 = addi v21, 4 // 1
        sw v22, v20, 64 // 2
        v25 = mov v22
        bne v24, v1, 0 -> pkernel(v21, v24, v23), pepilogue(v21, v23, v25) // 3
    pepilogue(v30, v31, v32):
        sw v31, v30, 64 // 2
        jump plast(v31)
    plast(v4):
        jump b2(v32)
    b2(v6):
        v7 = add v6, v4
        return v7",
);

#[test]
fn a_stale_carried_value_at_one_trip_count() {
    TWO_STAGES.rejects(&[("v12, v11)", "v12, v12)")], Rule::Value, "when the trip count is 1: exit argument 0");
    TWO_STAGES.rejects(&[("v23, v25)", "v23, v12)")], Rule::Value, "when the trip count is 3: exit argument 0");
    TWO_STAGES.rejects(&[("plast(v31)", "plast(v32)")], Rule::Value, "v4 after the loop");
}

#[test]
fn each_argument_belongs_to_its_iteration() {
    TWO_STAGES.rejects(&[("sw v22, v20", "sw v23, v20")], Rule::Value, "it is v4 of iteration 1, but must be v4 of");
    TWO_STAGES.rejects(&[("sw v22, v20", "sw v12, v20")], Rule::Value, "argument 0 in iteration 1");
    TWO_STAGES.rejects(&[("v21, v24, v23)", "v21, v24, v22)")], Rule::Value, "argument 0 in iteration 1");
}

#[test]
fn an_epilogue_completes_its_iterations() {
    TWO_STAGES.rejects(
        &[("sw v31, v30, 64 // 2", "")],
        Rule::Order,
        "`sw` (instruction 2 of the body) has run 0 times",
    );
}

#[test]
fn dependences_through_memory() {
    let reaches = |offset: &str, stride: &str| {
        TWO_STAGES.0.replace("extent 1 64", &format!("extent 1 {offset}")).replace("stride 4", stride)
    };
    for (offset, stride) in [("4", "stride 4"), ("-4", "stride -4"), ("0", "stride 0"), ("64", "align 4")] {
        let verdict = Case(&reaches(offset, stride), TWO_STAGES.1).verdict(false);
        assert_fault(verdict, Rule::Order, "it must precede `lw` (instruction 0 of the body) of iteration 1");
    }
    for (offset, stride) in [("-4", "stride 4"), ("4", "stride -4"), ("8", "stride 4")] {
        Case(&reaches(offset, stride), TWO_STAGES.1).accepts(&[]);
    }
}

#[test]
fn accesses_are_numbered_from_one_reference_in_each_block() {
    TWO_STAGES.accepts(&[("0 copy 1", "0"), ("v20, 64 // 2", "v20, 64 // 2 copy -1")]);
    TWO_STAGES.rejects(&[("0 copy 1", "0")], Rule::Order, "counted from one iteration");
    let source = notation::function(TWO_STAGES.0);
    let (mut result, witness) = notation::rewriting(&source, TWO_STAGES.1);
    result.blocks[3].insts[0].access.as_mut().unwrap().copy.0 = 1;
    assert_fault(check(&source, &result, &witness, false), Rule::Order, "both number their accesses 1");
}

#[test]
fn the_rest_of_the_function_is_unchanged() {
    TWO_STAGES.rejects(&[("add v6, v4", "add v6, v6")], Rule::Structure, "in a block that is kept");
    TWO_STAGES.rejects(&[("jump prologue(v0, v1)", "jump prologue(v0, v0)")], Rule::Value, "does not pass");
}

/// The load runs two iterations ahead of the tests, the back edge is the second, and the kernel holds two iterations.
const SPECULATIVE: Case = Case(
    "(v0, v1)
        jump b1(v0)
    b1(v2):
        v3 = lw v2, 0 [extent 1 0 4, stride 4]
        v4 = addi v2, 4
        sw v1, v4, 8 [extent 1 12 4, stride 4]
        beqz v3, 0 -> b2, b1(v4)
    b2:
        return v1",
    "(v0, v1)
        jump prologue(v0)
    prologue(v10):
        v11 = lw v10, 0 // 0
        v12 = addi v10, 4 // 1
        v13 = lwd v12, 0 // 0 copy 1
        v14 = addi v12, 4 // 1
        jump peven(v11, v12, v13, v14)
    peven(v20, v21, v22, v23):
        v24 = lwd v23, 0 // 0 copy 2
        v25 = addi v23, 4 // 1
        sw v1, v21, 8 // 2
        beqz v20, 0 -> plast, podd // 3
    podd:
        v26 = lwd v25, 0 // 0 copy 2
        v27 = addi v25, 4 // 1
        sw v1, v23, 8 // 2
        beqz v22, 0 -> plast, peven(v24, v25, v26, v27) // 3
    plast:
        jump b2
    b2:
        return v1",
);

#[test]
fn a_dependence_at_a_distance_of_two() {
    SPECULATIVE.rejects_with_source(&[("extent 1 12", "extent 1 8")], Rule::Order, "of the body) of iteration 2");
}

#[test]
fn only_what_cannot_fault_runs_before_its_test() {
    SPECULATIVE.rejects(&[("v13 = lwd", "v13 = lw")], Rule::Order, "iteration 1, which the source may not reach");
    let early = [("sw v1, v23, 8 // 2", ""), ("beqz v20", "sw v1, v23, 8 // 2 copy 1\n beqz v20")];
    SPECULATIVE.rejects(&early, Rule::Order, "iteration 1, which the source may not reach");
}

#[test]
fn each_test_keeps_its_sense() {
    SPECULATIVE.rejects(&[("plast, podd", "podd, plast")], Rule::Order, "which the source may not reach");
    SPECULATIVE.rejects(&[("beqz v20", "bnez v20")], Rule::Structure, "another form");
    SPECULATIVE.rejects(&[("plast, podd // 3", "plast, podd")], Rule::Control, "with no origin");
}
