//! Describes one function: its totals, its rows and its remarks.

use crate::code::{FinalCode, RowId};
use crate::counts::{BundleCount, CountedCode};
use crate::data::{self, Cell, Role, SourceLine};
use crate::loops::LoopReader;
use crate::pressure;
use crate::sources;
use crate::survey::Survey;
use crate::units::Grant;
use index_vec::IndexVec;
use mdl_core::RegisterSet;
use mdl_engines::Topic;
use mdl_ir::flow::LoopId;
use mdl_ir::schedule::Operation;
use std::collections::BTreeMap;

pub fn describe(survey: &Survey, code: &FinalCode) -> data::Function {
    let counted = CountedCode { code, counts: survey.counts };
    let all_rows: Vec<RowId> = code.rows.indices().collect();
    let live = pressure::live_registers(code);
    let grants = survey.columns.assign(code);

    let widest = all_rows.iter().map(|&row| code.width(row)).max().unwrap_or(0);
    let mut widths = vec![0; widest + 1];
    let mut unit_cycles = vec![0; code.machine().units.len()];
    let mut rows = Vec::new();
    for &row in &all_rows {
        let issues = counted.at(row).issues;
        widths[code.width(row)] += issues;
        for grant in &grants[row] {
            unit_cycles[grant.unit.index()] += issues;
        }
        rows.push(describe_row(survey, counted, row, &live, &grants[row]));
    }

    let loops = LoopReader { survey, counted, live: &live };
    let lines_with_code = rows.iter().flat_map(|row| &row.cells).filter_map(|cell| cell.place);
    let place = match code.compiled {
        Some(compiled) => SourceLine::of(compiled.function.location),
        None => lines_with_code.clone().next(),
    };
    data::Function {
        name: code.name.clone(),
        engine: code.compiled.map(|compiled| compiled.engine),
        place,
        calls: all_rows.first().map_or(0, |&entry| counted.at(entry).entries),
        cycles: counted.cycles(&all_rows),
        misses: counted.misses(&all_rows),
        callee_cycles: all_rows.iter().map(|&row| counted.at(row).callee_cycles()).sum(),
        operations: counted.executed(&all_rows, |row| code.width(row)),
        widths,
        unit_cycles,
        pressure: pressure::peak(&live, &all_rows, &survey.banks),
        spills: counted.executed(&all_rows, |row| code.spills(row)),
        loops: code.flow.loops.indices().map(|id| loops.describe(id)).collect(),
        remarks: remarks(code),
        excerpts: sources::excerpts(lines_with_code.chain(place).collect()),
        rows,
    }
}

fn describe_row(
    survey: &Survey,
    counted: CountedCode,
    row: RowId,
    live: &IndexVec<RowId, RegisterSet>,
    grants: &[Grant],
) -> data::Row {
    let code = counted.code;
    let count = counted.at(row);
    let is_jumped_to = code.flow.predecessors[row].iter().any(|&(from, _)| from + 1 != row);
    data::Row {
        issues: count.issues,
        cycles: count.cycles(),
        live: pressure::peak(live, &[row], &survey.banks),
        cells: cells(survey, code, row, grants),
        stalls: stalls(count, code),
        within: code.flow.loop_of[row].map(LoopId::index),
        label: is_jumped_to.then(|| label(row)),
        is_delay_slot: code.rows[row].is_delay_slot,
    }
}

/// One for each operation, in the bundle's order, and then one for each other column that an operation holds.
fn cells(survey: &Survey, code: &FinalCode, row: RowId, grants: &[Grant]) -> Vec<Cell> {
    let mut unfilled: Vec<_> = grants.iter().filter_map(|grant| Some((grant.claim, grant.column?))).collect();
    let mut cells = Vec::new();
    for (position, operation) in code.bundle(row).iter().enumerate() {
        let column = match unfilled.iter().position(|(claim, _)| claim.position == Some(position)) {
            Some(index) => unfilled.remove(index).1,
            None => survey.columns.for_markers(),
        };
        let text = assembly(survey, code, operation);
        cells.push(Cell { column, role: code.role(operation), text, place: SourceLine::of(operation.location) });
    }
    for (claim, column) in unfilled {
        let text = code.form(claim.operation).name.clone();
        cells.push(Cell { column, role: Role::Held, text, place: SourceLine::of(claim.operation.location) });
    }
    cells
}

fn assembly(survey: &Survey, code: &FinalCode, operation: &Operation) -> String {
    let name_of = |address: u32| {
        // A recursive call names its function, and not the first row.
        if !code.is_call(operation)
            && let Some(row) = code.row_at(address)
        {
            return Some(label(row));
        }
        if let Some((_, name)) = survey.image.functions.iter().find(|(start, _)| *start == address) {
            return Some(name.clone());
        }
        let services = survey.image.all_services(&code.machine().memory);
        let (_, service) = services.into_iter().find(|&(own, _)| own == address)?;
        Some(service.symbol().to_owned())
    };
    mdl_object::operation_text(code.machine(), operation, &name_of)
}

fn label(row: RowId) -> String {
    format!("L{}", row.index())
}

/// Such as `12 waiting for r4, 3 from a taken jump`.
fn stalls(count: &BundleCount, code: &FinalCode) -> Option<String> {
    let mut causes = Vec::new();
    if let Some(awaited) = count.awaited {
        let cycles = count.interlock + count.varying;
        causes.push(format!("{cycles} waiting for {}", code.machine().registers[awaited].name));
    }
    let others = [
        (count.blocking, "from an operation's stall"),
        (count.taken, "from a taken jump"),
        (count.memory.fetch, "from its fetch"),
        (count.memory.data, "from its loads and stores"),
        (count.memory.banks, "from conflicts between banks"),
    ];
    causes.extend(others.iter().filter(|(cycles, _)| *cycles > 0).map(|(cycles, cause)| format!("{cycles} {cause}")));
    (!causes.is_empty()).then(|| causes.join(", "))
}

/// Unrolling repeats a line's decisions, so equal ones are counted. A kernel's remark is in its loop's explanation.
fn remarks(code: &FinalCode) -> Vec<data::Remark> {
    let mut counts = BTreeMap::<_, usize>::new();
    for remark in code.remarks().iter().filter(|remark| !matches!(remark.topic, Topic::Kernel(_))) {
        let is_mutation = remark.topic == Topic::Mutation;
        *counts.entry((SourceLine::of(remark.location), &remark.text, is_mutation)).or_default() += 1;
    }
    let mut remarks = Vec::new();
    for ((place, text, is_mutation), times) in counts {
        remarks.push(data::Remark { place, text: text.clone(), is_mutation, times });
    }
    remarks
}
