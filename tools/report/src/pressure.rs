//! How many registers hold a value that the function will still read.

use crate::code::{Code, Row, Transfer, register};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Description, RegisterSet};
use mdl_ir::Param;

/// Registers that values compete for: a file, or a cluster of one.
pub struct Bank {
    pub name: String,
    pub registers: RegisterSet,
}

pub fn banks(machine: &Description) -> Vec<Bank> {
    let fixed = machine.registers.iter_enumerated().filter(|(_, info)| info.constant.is_some()).map(|(id, _)| id);
    let unusable = machine.abi.reserved | fixed.chain([machine.abi.stack_pointer]).collect();
    let mut banks = Vec::new();
    for (id, file) in machine.files.iter_enumerated() {
        if id != machine.integer_file() || machine.clusters.is_empty() {
            banks.push(Bank { name: file.name.clone(), registers: file.registers - unusable });
            continue;
        }
        banks.extend(machine.clusters.iter().map(|&cluster| {
            let ends = cluster.first().into_iter().chain(cluster.iter().last());
            let ends: Vec<&str> = ends.map(|end| machine.registers[end].name.as_str()).collect();
            Bank { name: ends.join(".."), registers: cluster - unusable }
        }));
    }
    // A lone register, such as a loop's counter, is always either idle or full.
    banks.retain(|bank| bank.registers.len() > 1);
    banks
}

/// The registers that are live before each row. Those that the function only keeps for its caller are left out.
pub fn live(code: &Code) -> IndexVec<Row, RegisterSet> {
    let passed = |params: &[Param]| params.iter().filter_map(|param| param.register).collect::<RegisterSet>();
    let (overwritten, read) = (overwritten(code), read(code));
    let (mut live, mut has_changed) = (index_vec![RegisterSet::default(); code.nodes.len()], true);
    while std::mem::take(&mut has_changed) {
        for (row, node) in code.nodes.iter_enumerated().rev() {
            let after = node.successors.iter().fold(RegisterSet::default(), |after, &next| after | live[next]);
            let after = match node.transfer {
                Some(Transfer::Call(signature)) => (after & code.machine.abi.preserved) | passed(&signature.params),
                Some(Transfer::Leave(handed)) => after | passed(handed),
                None => after,
            };
            let before = (after - overwritten[row]) | read[row];
            has_changed |= std::mem::replace(&mut live[row], before) != before;
        }
    }
    live
}

/// For each bank, the most that are live before any of `rows`.
pub fn peak(live: &IndexVec<Row, RegisterSet>, rows: &[Row], banks: &[Bank]) -> Vec<usize> {
    banks.iter().map(|bank| rows.iter().map(|&row| (live[row] & bank.registers).len()).max().unwrap_or(0)).collect()
}

fn read(code: &Code) -> IndexVec<Row, RegisterSet> {
    let of_row = |row: Row| {
        let operands = code.bundle(row).iter().flat_map(|operation| {
            let is_plain = |&operand: &u8| code.form(operation).operands[usize::from(operand)].forwarded.is_none();
            code.reads(operation).filter(is_plain).filter_map(|operand| register(operation, operand))
        });
        operands.collect()
    };
    code.nodes.indices().map(of_row).collect()
}

/// The registers that get a new value after each row. An exact write takes its register only when it lands.
fn overwritten(code: &Code) -> IndexVec<Row, RegisterSet> {
    let mut overwritten = index_vec![RegisterSet::default(); code.nodes.len()];
    for row in code.nodes.indices() {
        for operation in code.bundle(row) {
            let bypasses = code.machine.bypasses.iter().filter(|bypass| bypass.producers.contains(operation.form));
            let soonest = bypasses.map(|bypass| bypass.latency).min().unwrap_or(u8::MAX);
            for write in code.writes(operation).filter(|write| !write.is_partial) {
                let mut landings = vec![row];
                for _ in 1..if write.keeps_old_until_landed { write.latency.min(soonest) } else { 1 } {
                    // Results land by the end of a call's or a return's delay slots.
                    let onward = |row: Row| {
                        if code.nodes[row].transfer.is_some() { vec![row] } else { code.nodes[row].successors.clone() }
                    };
                    landings = landings.into_iter().flat_map(onward).collect();
                    landings.sort_unstable();
                    landings.dedup();
                }
                landings.into_iter().for_each(|landing| overwritten[landing].insert(write.register));
            }
        }
    }
    overwritten
}
