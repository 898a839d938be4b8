//! Spills and reloads in the part of the frame that a motion adds.

use super::{Case, Rule};

pub const SPILLS: Case = Case(
    "(v0, v1)
        frame outgoing 0 near 8 far 0 base $r1
        bnez v0, 0 -> b1, b2
    b1:
        jump b2
    b2:
        v2 = add v0, v1
        return v2",
    "(v0, v1)
        frame outgoing 0 near 16 far 0 base $r1
        sw v0, $r1, 8 [spill 8]
        sw v1, $r1, 12 [spill 12]
        bnez v0, 0 -> b1, b2
    b1:
        jump b2
    b2:
        v10 = lw $r1, 8 [spill 8]
        v2 = add v10, v1
        return v2
    ---
    rename v0; v10",
);

#[test]
fn a_reload_of_the_wrong_slot() {
    SPILLS.rejects(&[("lw $r1, 8 [spill 8]", "lw $r1, 12 [spill 12]")], Rule::Value, "holds v1, not v10");
    SPILLS.rejects(&[("lw $r1, 8", "lw $r1, 12")], Rule::Frame, "its address is not that of its slot");
}

#[test]
fn a_spill_has_its_own_bytes_in_the_new_part_of_the_frame() {
    SPILLS.rejects(&[("12 [spill 12]", "4 [spill 4]")], Rule::Frame, "outside the new part");
    SPILLS.rejects(&[("12 [spill 12]", "16 [spill 16]")], Rule::Frame, "outside the new part");
    SPILLS.rejects(&[("12 [spill 12]", "8 [spill 8]")], Rule::Frame, "another spill");
    SPILLS.rejects(&[("sw v0", "sb v0")], Rule::Frame, "the whole of a value");
    SPILLS.rejects(&[("[spill 12]", "[spill 12, extent 1 0 4]")], Rule::Frame, "claims more");
}

#[test]
fn a_spill_dominates_its_reloads() {
    let sunk = [("sw v0, $r1, 8 [spill 8]", ""), ("jump b2", "sw v0, $r1, 8 [spill 8]\n jump b2")];
    SPILLS.rejects(&sunk, Rule::Frame, "not written on every path");
}

#[test]
fn a_stale_value_stays_stale_in_its_slot() {
    let case = Case(
        "(v0, v1)
            frame outgoing 0 near 0 far 0 base $r1
            jump b1
        b1:
            sw v0, v0, 0 [global @a]
            jump b2
        b2:
            v2 = lw v1, 0 [global @b]
            return v2",
        "(v0, v1)
            frame outgoing 0 near 8 far 0 base $r1
            v2 = lw v1, 0 // 2.0
            sw v2, $r1, 0 [spill 0]
            jump b1
        b1:
            sw v0, v0, 0 // 1.0
            v10 = lw $r1, 0 [spill 0]
            jump b2
        b2:
            return v10
        ---
        rename v2; v10",
    );
    case.rejects_with_source(&[("@b", "@a")], Rule::Order, "stale after `sw`");
}
