//! Loads and stores that move between blocks.

use super::{Case, Rule};

const DIAMOND: &str = "(v0, v1, v2)
        sw v0, v1, 0 [global @a]
        bnez v0, 0 -> b1, b2
    b1:
        sw v0, v2, 0 [global @b]
        jump b3
    b2:
        v3 = lw v2, 4 [global @c]
        jump b3
    b3:
        v4 = lw v1, 8 [global @d]
        sw v4, v2, 12 [global @e]
        return v4";

/// The first store sinks into both arms, the last accesses rise above the diamond, and a dead load goes.
const MOVED: &str = "(v0, v1, v2)
        v4 = lw v1, 8 // 3.0
        sw v4, v2, 12 // 3.1
        bnez v0, 0 -> b1, b2
    b1:
        sw v0, v2, 0 // 1.0
        sw v0, v1, 0 // 0.0
        jump b3
    b2:
        sw v0, v1, 0  // 0.0
        jump b3
    b3:
        return v4";

pub const SHUFFLE: Case = Case(DIAMOND, MOVED);

#[test]
fn a_store_or_a_faulting_load_is_not_speculated() {
    let store = [("sw v0, v2, 0 // 1.0", ""), ("bnez", "sw v0, v2, 0 // 1.0\n bnez")];
    SHUFFLE.rejects(&store, Rule::Order, "(`sw`): it runs on a path where the source would not");
    SHUFFLE.rejects(&[("bnez", "v3 = lw v2, 4 // 2.0\n bnez")], Rule::Order, "(`lw`): it runs on a path where");
}

#[test]
fn a_missing_or_repeated_compensation_copy() {
    SHUFFLE.rejects(&[("sw v0, v1, 0  // 0.0", "")], Rule::Order, "missing or repeated on some of the paths");
    SHUFFLE.rejects(&[("return", "sw v0, v1, 0 // 0.0\n return")], Rule::Order, "runs twice");
    SHUFFLE.rejects(&[("sw v0, v2, 0 // 1.0", "")], Rule::Order, "`sw` (instruction 0 of the source's block 1)");
    SHUFFLE.rejects(&[("sw v4, v2, 12 // 3.1", "")], Rule::Order, "missing before the end of the function");
}

#[test]
fn accesses_in_conflict_keep_their_order() {
    SHUFFLE.rejects_with_source(
        &[("@b", "@d")],
        Rule::Order,
        "stale after `sw` (instruction 0 of the source's block 1)",
    );
    SHUFFLE.rejects_with_source(&[("@a", "@d")], Rule::Order, "(`lw`): it must follow");
    SHUFFLE.rejects_with_source(&[("@a", "@b")], Rule::Order, "(`sw`): it must follow");
    SHUFFLE.rejects_with_source(&[("@b", "@e")], Rule::Order, "(`sw`): it must precede");
    SHUFFLE.rejects_with_source(&[("global @a", "volatile"), ("@d", "@d, volatile")], Rule::Order, "it must follow");
}

/// The load is speculated, and done again on the side path, whose store makes the first value stale.
pub const RELOADED: Case = Case(
    "(v0, v1, v2)
        bnez v0, 0 -> b1, b2
    b1:
        sw v0, v2, 0
        bnez v2, 0 -> b2, b3
    b2:
        v3 = lw v1, 0
        v4 = addi v3, 1
        return v4
    b3:
        return v0",
    "(v0, v1, v2)
        v10 = lwd v1, 0 // 2.0
        v11 = addi v10, 1
        bnez v0, 0 -> b1, b2(v11)
    b1:
        sw v0, v2, 0 // 1.0
        v12 = lwd v1, 0 // 2.0
        v13 = addi v12, 1
        bnez v2, 0 -> b2(v13), b3
    b2(v4):
        return v4
    b3:
        return v0
    ---
    mutate 2.0: v3 = lw v1, 0; v3 = lwd v1, 0
    rename v3; v10
    rename v3; v12
    rename v4; v11
    rename v4; v13",
);

#[test]
fn a_speculated_value_is_stale_after_a_store_on_a_side_path() {
    RELOADED.rejects(&[("b2(v13)", "b2(v11)")], Rule::Order, "stale after `sw`");
    RELOADED.rejects(&[("addi v12", "addi v10")], Rule::Order, "stale after `sw`");
}

#[test]
fn only_the_form_that_is_used_counts_as_dismissible() {
    RELOADED.rejects(&[("v10 = lwd", "v10 = lw")], Rule::Order, "where the source would not run it");
    let plain = super::edited(RELOADED.1, &[("v10 = lwd", "v10 = lw")]);
    Case(&RELOADED.0.replace("lw v1, 0", "lw v1, 0 [cannot_fault]"), &plain).accepts(&[]);
    let back = [
        ("v3 = lw v1, 0; v3 = lwd v1, 0", "v3 = lwd v1, 0; v3 = lw v1, 0"),
        ("v3 = lw v1, 0\n        v4", "v3 = lwd v1, 0\n v4"),
    ];
    RELOADED.rejects_with_source(&back, Rule::Derivation, "only the new load can fault");
}

#[test]
fn a_sunk_load_passes_no_store_in_conflict() {
    let case = Case(
        "(v0, v1)
            v2 = lw v1, 0 [global @a]
            sw v0, v0, 0 [global @b]
            bnez v0, 0 -> b1, b2
        b1:
            return v2
        b2:
            return v0",
        "(v0, v1)
            sw v0, v0, 0 // 0.1
            bnez v0, 0 -> b1, b2
        b1:
            v2 = lw v1, 0 // 0.0
            return v2
        b2:
            return v0",
    );
    case.rejects_with_source(&[("@b", "@a")], Rule::Order, "it must precede");
}

const FENCES: Case = Case(
    "(v0, v1)
        call @g()
        v2 = lwd v1, 0
        jump b1
    b1:
        v3 = lwd v1, 4
        sw v2, v3, 0
        bnez v3, 0 -> b1, b2
    b2:
        return v2",
    "(v0, v1)
        call @g() // 0.0
        v2 = lwd v1, 0 // 0.1
        jump b1
    b1:
        v3 = lwd v1, 4 // 1.0
        sw v2, v3, 0 // 1.1
        bnez v3, 0 -> b1, b2
    b2:
        return v2",
);

#[test]
fn no_access_passes_a_call_or_a_back_edge() {
    let moved = |line: &str, before: &str, words: &str| {
        FENCES.rejects(&[(line, ""), (before, &format!("{line}\n{before}"))], Rule::Order, words);
    };
    moved("v2 = lwd v1, 0 // 0.1", "call", "stale after a call");
    moved("v3 = lwd v1, 4 // 1.0", "jump", "stale after a back edge");
    moved("v2 = lwd v1, 0 // 0.1", "v3 =", "moved down past a back edge");
    moved("sw v2, v3, 0 // 1.1", "return", "missing before a back edge");
    moved("call @g() // 0.0", "return", "keep their places");
}

#[test]
fn no_store_goes_round_a_cycle_with_two_entries() {
    let source = "(v0, v1)
            bnez v0, 0 -> b1, b2
        b1:
            sw v0, v1, 0 // 1.0
            jump b2
        b2:
            sw v1, v1, 0 // 2.0
            bnez v1, 0 -> b1, b3
        b3:
            return v0";
    let sunk = [("sw v0, v1, 0 // 1.0", ""), ("bnez v1", "sw v0, v1, 0 // 1.0\n bnez v1")];
    Case(source, source).rejects(&sunk, Rule::Order, "where the source would not run it");
}
