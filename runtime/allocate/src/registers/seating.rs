//! An exhaustive search for the registers of one instruction's operands.
//!
//! Taking the first free register can go wrong where classes and pairs overlap: a pair takes `r5:4` though `r7:6`
//! would do, and an operand that must be `r4` or `r5` is left with nothing.

use super::pieces::Lane;
use index_vec::IndexSlice;
use mdl_core::{Register, RegisterSet};

/// A piece that lies within the instruction.
pub(super) struct Guest<'a> {
    pub lanes: &'a [Lane],
    /// For its first lane.
    pub allowed: RegisterSet,
}

/// For the low register of each pair, the high one.
pub(super) type HighHalves = IndexSlice<Register, [Option<Register>]>;

/// The register of each guest's first lane. The search is quick if those with the least choice come first.
pub(super) fn seat(guests: &[Guest], high_of: &HighHalves) -> Option<Vec<Register>> {
    let mut seats = Vec::new();
    extend(&mut seats, guests, high_of).then_some(seats)
}

fn extend(seats: &mut Vec<Register>, guests: &[Guest], high_of: &HighHalves) -> bool {
    let Some(guest) = guests.get(seats.len()) else { return true };
    for first in guest.allowed.iter() {
        let mut seated = guests.iter().zip(seats.iter()).flat_map(|(other, &seat)| occupied(other, seat, high_of));
        let is_taken = seated.any(|(register, other)| {
            occupied(guest, first, high_of).any(|(own, lane)| own == register && lane.overlaps(other))
        });
        drop(seated);
        if is_taken {
            continue;
        }
        seats.push(first);
        if extend(seats, guests, high_of) {
            return true;
        }
        seats.pop();
    }
    false
}

fn occupied<'a>(
    guest: &Guest<'a>,
    first: Register,
    high_of: &HighHalves,
) -> impl Iterator<Item = (Register, &'a Lane)> + use<'a> {
    [first].into_iter().chain(high_of[first]).zip(guest.lanes)
}
