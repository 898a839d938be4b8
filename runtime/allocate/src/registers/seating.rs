//! An exhaustive search for the registers of one instruction's operands.
//!
//! Taking the first free register can go wrong where classes and pairs overlap: a pair takes `r5:4` though `r7:6`
//! would do, and an operand that must be `r4` or `r5` is left with nothing. This search backtracks, so it fails only if
//! the operands cannot be placed at all. An instruction has few operands, so it needs no cap.

use super::pieces::{HighHalves, Lane};
use super::positions::overlap;
use mdl_core::{Register, RegisterSet};

/// A piece that lies within the instruction.
pub(super) struct OperandPiece<'a> {
    pub lanes: &'a [Lane],
    /// The registers that its first lane can have.
    pub allowed: RegisterSet,
}

/// The register of each piece's first lane. The search is quick if the pieces with the least choice come first.
pub(super) fn seat(pieces: &[OperandPiece], halves: &HighHalves) -> Option<Vec<Register>> {
    let mut seats = Vec::new();
    seat_the_rest(&mut seats, pieces, halves).then_some(seats)
}

/// `seats` has the registers of the first pieces. It is completed, or else left as it was.
fn seat_the_rest(seats: &mut Vec<Register>, pieces: &[OperandPiece], halves: &HighHalves) -> bool {
    let Some(next) = pieces.get(seats.len()) else { return true };
    for candidate in next.allowed.iter() {
        let clashes = |(other, &seat): (&OperandPiece, &Register)| clash(next, candidate, other, seat, halves);
        if pieces.iter().zip(seats.iter()).any(clashes) {
            continue;
        }
        seats.push(candidate);
        if seat_the_rest(seats, pieces, halves) {
            return true;
        }
        seats.pop();
    }
    false
}

/// Whether two pieces in these seats would need one register at the same time.
fn clash(a: &OperandPiece, a_seat: Register, b: &OperandPiece, b_seat: Register, halves: &HighHalves) -> bool {
    for (a_lane, a_register) in halves.place(a.lanes, a_seat) {
        for (b_lane, b_register) in halves.place(b.lanes, b_seat) {
            if a_register == b_register && overlap(&a_lane.spans, &b_lane.spans) {
                return true;
            }
        }
    }
    false
}
