//! Pure instructions, copies and parameters under code motion.

use super::{Case, Rule};

/// A sum and a load move above a join.
pub const JOIN: Case = Case(
    "(v0, v1, v2)
        bnez v0, 0 -> b1, b2(v2)
    b1:
        v3 = addi v1, 4
        jump b2(v3)
    b2(v4):
        v5 = addi v4, 8
        v6 = lw v5, 0
        return v6",
    "(v0, v1, v2)
        v3 = addi v1, 4
        v10 = addi v3, 8
        bnez v0, 0 -> b1, edge
    b1:
        v12 = lw v10, 0 // 2.1
        jump b2(v3, v12)
    edge:
        v11 = addi v2, 8
        v13 = lw v11, 0 // 2.1
        jump b2(v2, v13)
    b2(v4, v6):
        return v6
    ---
    isolate 2; v5 = addi v4, 8; 1.0: v10 = addi v3, 8; 0.1: v11 = addi v2, 8
    isolate 2; 2.1: v6 = lw v5, 0; 1.0: v12 = lw v10, 0; 0.1: v13 = lw v11, 0",
);

#[test]
fn a_wrong_translation_at_a_join() {
    JOIN.rejects(&[("v11 = addi v2", "v11 = addi v1")], Rule::Derivation, "is not what the edge passes");
    JOIN.rejects(&[("b2(v2, v13)", "b2(v2, v11)")], Rule::Value, "wrong value for v6");
    JOIN.rejects(&[("b2(v2, v13)", "b2(v1, v13)")], Rule::Value, "wrong value for v4");
}

#[test]
fn an_isolated_load_has_its_address_only_on_its_own_edge() {
    let hoisted = [("v12 = lw v10, 0 // 2.1", ""), ("bnez", "v12 = lw v10, 0 // 2.1\n bnez")];
    JOIN.rejects(&hoisted, Rule::Order, "where the source would not run it");
}

#[test]
fn an_edge_must_lead_where_it_did() {
    JOIN.rejects(&[("-> b1, edge", "-> edge, b1")], Rule::Control, "leads astray");
}

const LOOP: Case = Case(
    "(v0, v1)
        jump b1(v0)
    b1(v2):
        v3 = addi v1, 1
        v4 = addi v1, 1
        v5 = add v2, v3
        bne v5, v4, 0 -> b1(v5), b2
    b2:
        return v2",
    "(v0, v1)
        v3 = addi v1, 1
        v10 = add v3, $r0
        jump b1(v0, v0)
    b1(v2, v11):
        v5 = add v2, v3
        bne v5, v10, 0 -> b1(v5, v5), b2
    b2:
        return v11
    ---
    unify v3 = addi v1, 1; v4 = addi v1, 1
    rename v4; v10
    rename v2; v11",
);

#[test]
fn copies_and_unified_values_are_interchangeable() {
    LOOP.accepts(&[("add v3, $r0", "mov v3")]);
    LOOP.accepts(&[("add v3, $r0", "addi v1, 1")]);
    LOOP.rejects(&[("add v3, $r0", "addi v3, 1")], Rule::Value, "block 0, instruction 1 (`addi`)");
    LOOP.rejects(&[("add v3, $r0", "mov v1")], Rule::Value, "nor a copy");
    LOOP.rejects(&[("unify v3 = addi v1, 1; v4 = addi v1, 1", "")], Rule::Value, "nor a copy");
    LOOP.rejects(&[("; v4 = addi v1, 1", "; v5 = add v2, v3")], Rule::Derivation, "they differ");
    LOOP.rejects(&[("rename v4; v10", "rename v4; v5")], Rule::Derivation, "v5 is not new");
}

#[test]
fn a_twin_of_a_loops_parameter_changes_with_it() {
    LOOP.rejects(&[("b1(v5, v5)", "b1(v5, v11)")], Rule::Value, "wrong value for v11");
}

#[test]
fn nothing_is_isolated_at_a_loops_header() {
    let step = "isolate 1; v5 = add v2, v3; 0.0: v12 = add v0, v3";
    LOOP.rejects(&[("rename v2; v11", step)], Rule::Derivation, "a back edge");
}

#[test]
fn a_table_leads_to_the_new_block_on_its_edge() {
    let case = Case(
        "(v0)
            table t = [b1]
            jr v0 -> b1
        b1:
            return v0",
        "(v0)
            table t = [edge]
            jr v0 -> edge
        edge:
            jump b1
        b1:
            return v0",
    );
    case.rejects(&[("[edge]", "[b1]")], Rule::Control, "table 0");
}
