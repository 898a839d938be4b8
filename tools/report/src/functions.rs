//! Describes one function: its totals, its rows and its remarks.

use crate::code::{Code, Row};
use crate::counts::{Count, Counted};
use crate::data::{self, Cell, Place, Role};
use crate::loops::Loops;
use crate::pressure::{self, Bank};
use crate::sources;
use crate::units::{Columns, Grant};
use mdl_engines::Topic;
use mdl_ir::TagTree;
use mdl_ir::flow::LoopId;
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::Operation;
use std::collections::BTreeMap;

/// What all functions share.
pub struct Whole<'a> {
    pub image: &'a Image,
    pub tags: &'a TagTree,
    pub codes: &'a [Code<'a>],
    pub counts: &'a [Count],
    pub columns: &'a Columns,
    pub banks: &'a [Bank],
}

impl Whole<'_> {
    pub fn describe(&self, code: &Code) -> data::Function {
        let (counted, all) = (Counted { code, counts: self.counts }, code.nodes.indices().collect::<Vec<_>>());
        let (live, grants) = (pressure::live(code), self.columns.assign(code));
        let mut rows = Vec::new();
        let mut widths = vec![0; 1 + all.iter().map(|&row| code.width(row)).max().unwrap_or(0)];
        let mut unit_cycles = vec![0; code.machine.units.len()];
        for (row, node) in code.nodes.iter_enumerated() {
            let count = counted.at(row);
            widths[code.width(row)] += count.issues;
            grants[row].iter().for_each(|grant| unit_cycles[grant.unit.index()] += count.issues);
            let is_jumped_to = code.flow.predecessors[row].iter().any(|&(from, _)| from + 1 != row);
            rows.push(data::Row {
                issues: count.issues,
                cycles: count.cycles(),
                live: pressure::peak(&live, &[row], self.banks),
                cells: self.cells(code, row, &grants[row]),
                stalls: stalls(count, code),
                within: code.flow.loop_of[row].map(LoopId::index),
                label: is_jumped_to.then(|| label(row)),
                is_delay_slot: node.is_delay_slot,
            });
        }
        let loops = Loops { whole: self, counted, live: &live };
        let place = Place::of(code.compiled.function.location);
        let places = rows.iter().flat_map(|row| &row.cells).filter_map(|Cell(.., place)| *place);
        data::Function {
            name: code.compiled.name.to_owned(),
            engine: code.compiled.engine,
            place,
            calls: all.first().map_or(0, |&entry| counted.at(entry).entries),
            cycles: counted.cycles(&all),
            callee_cycles: all.iter().map(|&row| counted.at(row).callee_cycles()).sum(),
            operations: counted.executed(&all, |row| code.width(row)),
            widths,
            unit_cycles,
            pressure: pressure::peak(&live, &all, self.banks),
            spills: counted.executed(&all, |row| code.spills(row)),
            loops: code.flow.loops.indices().map(|id| loops.describe(id)).collect(),
            remarks: remarks(code),
            excerpts: sources::excerpts(places.chain(place).collect()),
            rows,
        }
    }

    /// One for each operation, in the bundle's order, and then one for each other column that is held.
    fn cells(&self, code: &Code, row: Row, grants: &[Grant]) -> Vec<Cell> {
        let mut shown: Vec<_> = grants.iter().filter_map(|grant| Some((grant.claim, grant.column?))).collect();
        let mut cells = Vec::new();
        for (position, operation) in code.bundle(row).iter().enumerate() {
            let own = shown.iter().position(|(claim, _)| claim.position == Some(position));
            let column = own.map_or(self.columns.for_markers(), |at| shown.remove(at).1);
            cells.push(Cell(column, code.role(operation), self.text(code, operation), Place::of(operation.location)));
        }
        cells.extend(shown.into_iter().map(|(claim, column)| {
            Cell(column, Role::Held, code.form(claim.operation).name.clone(), Place::of(claim.operation.location))
        }));
        cells
    }

    fn text(&self, code: &Code, operation: &Operation) -> String {
        let name = |address: u32| {
            let function =
                self.image.functions.iter().find(|(start, _)| *start == address).map(|(_, name)| name.clone());
            let service =
                || Service::ALL.into_iter().find(|it| it.address() == address).map(|it| it.symbol().to_owned());
            let own = code.row_at(address).filter(|_| !code.is_call(operation));
            own.map(label).or(function).or_else(service)
        };
        mdl_object::operation_text(code.machine, operation, &name)
    }
}

fn label(row: Row) -> String {
    format!("L{}", row.index())
}

fn stalls(count: &Count, code: &Code) -> Option<String> {
    let awaited = count.awaited.map_or("", |register| &code.machine.registers[register].name);
    let causes = [
        (count.interlock, &*format!("waiting for {awaited}")),
        (count.blocking, "from an operation's stall"),
        (count.taken, "from a taken jump"),
    ]
    .map(|(cycles, cause)| (cycles > 0).then(|| format!("{cycles} {cause}")));
    let causes: Vec<String> = causes.into_iter().flatten().collect();
    (!causes.is_empty()).then(|| causes.join(", "))
}

/// Unrolling repeats a line's decisions, so equal ones are counted. A kernel's is in its loop's explanation.
fn remarks(code: &Code) -> Vec<data::Remark> {
    let mut counts = BTreeMap::<_, usize>::new();
    for remark in code.compiled.remarks.iter().filter(|remark| !matches!(remark.topic, Topic::Kernel(_))) {
        *counts.entry((Place::of(remark.location), &remark.text, remark.topic == Topic::Mutation)).or_default() += 1;
    }
    let remarks = counts.into_iter();
    remarks
        .map(|((place, text, is_mutation), times)| data::Remark { place, text: text.clone(), is_mutation, times })
        .collect()
}
