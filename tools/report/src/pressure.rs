//! Register pressure: how many registers hold a value that the function will still read.
//!
//! This is liveness over the graph of rows, with two differences from what a scheduler needs:
//!
//! - A preserved register that the function only keeps for its caller is not counted. The function could have used it.
//! - Where a latency is exposed, a write takes its register only when it lands. Until then the register may hold another
//!   value, and pipelined loops rely on that.

use crate::code::{FinalCode, RegisterWrite, RowId};
use index_vec::{IndexVec, index_vec};
use mdl_code::registers::effects::{self, Handover};
use mdl_code::registers::liveness::{LiveEffect, Liveness};
use mdl_core::{Description, RegisterSet};
use mdl_ir::schedule::Operation;

/// Registers that values compete for: a file, or a cluster of one.
pub struct RegisterBank {
    pub name: String,
    pub registers: RegisterSet,
}

pub fn banks(machine: &Description) -> Vec<RegisterBank> {
    let constants = machine.registers.indices().filter(|&register| machine.registers[register].constant.is_some());
    let mut unusable = machine.abi.reserved | constants.collect();
    unusable.insert(machine.abi.stack_pointer);

    let mut banks = Vec::new();
    for (id, file) in machine.files.iter_enumerated() {
        if id != machine.integer_file() || machine.clusters.is_empty() {
            banks.push(RegisterBank { name: file.name.clone(), registers: file.registers - unusable });
            continue;
        }
        for &cluster in &machine.clusters {
            let ends = cluster.first().into_iter().chain(cluster.iter().last());
            let ends: Vec<&str> = ends.map(|end| machine.registers[end].name.as_str()).collect();
            banks.push(RegisterBank { name: ends.join(".."), registers: cluster - unusable });
        }
    }
    // A lone register, such as a loop's counter, is always either idle or full.
    banks.retain(|bank| bank.registers.len() > 1);
    banks
}

/// The registers that are live before each row.
pub fn live_registers(code: &FinalCode) -> IndexVec<RowId, RegisterSet> {
    let row_effects = row_effects(code);
    let live_before = |row: RowId, &after: &RegisterSet| {
        let after = match code.rows[row].handover {
            // The preserved registers are left out here, though the caller does read them.
            Some(Handover::Leave(handed_on)) => after | handed_on,
            Some(call) => call.live_before(after, code.machine()),
            None => after,
        };
        row_effects[row].live_before(after)
    };
    let order = (0..code.rows.len()).map(RowId::new);
    Liveness::solve(order, |row| &code.rows[row].successors[..], live_before).live_in
}

/// For each bank, the most registers that are live before any of `rows`.
pub fn peak(live: &IndexVec<RowId, RegisterSet>, rows: &[RowId], banks: &[RegisterBank]) -> Vec<usize> {
    let peak_in = |bank: &RegisterBank| rows.iter().map(|&row| (live[row] & bank.registers).len()).max().unwrap_or(0);
    banks.iter().map(peak_in).collect()
}

fn row_effects(code: &FinalCode) -> IndexVec<RowId, LiveEffect> {
    let mut row_effects = index_vec![LiveEffect::default(); code.rows.len()];
    for row in code.rows.indices() {
        for operation in code.bundle(row) {
            for operand in code.reads(operation) {
                // A forwarded operand reads a result of its own bundle.
                let is_forwarded = code.form(operation).operands[usize::from(operand)].forwarded.is_some();
                if !is_forwarded && let Some(register) = effects::register_in(operation, operand) {
                    row_effects[row].read.insert(register);
                }
            }
            for write in code.writes(operation).filter(|write| !write.is_partial) {
                for landing in landings(code, row, operation, write) {
                    row_effects[landing].killed.insert(write.register);
                }
            }
        }
    }
    row_effects
}

/// The rows after which a write has taken its register. There are several if it is in flight across a branch.
fn landings(code: &FinalCode, row: RowId, operation: &Operation, write: RegisterWrite) -> Vec<RowId> {
    let mut rows = vec![row];
    if !write.keeps_old_until_landed {
        return rows;
    }
    let timing = code.model.timing_of(operation.form);
    let latency = timing.write[usize::from(write.operand)].min(timing.soonest_bypass);
    for _ in 1..latency {
        let mut next_rows = Vec::new();
        for row in rows {
            // Every result lands by the end of a call's or a return's delay slots.
            match code.rows[row].handover {
                Some(_) => next_rows.push(row),
                None => next_rows.extend(&code.rows[row].successors),
            }
        }
        next_rows.sort_unstable();
        next_rows.dedup();
        rows = next_rows;
    }
    rows
}
