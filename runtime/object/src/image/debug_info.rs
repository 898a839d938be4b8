//! Gathers what call stacks and the debugger need, once everything has an address.

use super::layout::{Layout, PlacedFunction};
use crate::Program;
use mdl_ir::debug_info::{CodeLine, DebugInfo, ObjectExtent};
use mdl_ir::image::Image;
use mdl_ir::{InlinedId, Location};

/// `image` has all its code, in order.
pub(super) fn gather(program: &Program, layout: &Layout, image: &Image) -> DebugInfo {
    let module = program.module;
    let calls = module.inlined.all().iter().map(|call| (call.callee.clone(), code_line(call.site)));
    let inlined = image.code.iter().flat_map(|(address, bundle)| {
        let operations = (0..).zip(bundle);
        operations.filter_map(|(position, operation)| Some(((*address, position), operation.location.inlined?.raw())))
    });
    let objects = program.data().filter_map(|(id, data)| {
        Some(ObjectExtent { address: layout.addresses[id]?, size: data.size, align: data.align })
    });
    let mut info = DebugInfo {
        files: module.sources.raw.clone(),
        calls: calls.collect(),
        inlined: inlined.collect(),
        dead_ends: layout.functions.iter().flat_map(dead_ends).collect(),
        compiled: layout.functions.iter().filter_map(|function| function.bundles.first().copied()).collect(),
        objects: objects.collect(),
    };
    info.dead_ends.sort_by_key(|&(address, _)| address);
    info.compiled.sort_unstable();
    info.objects.sort_by_key(|object| object.address);
    info
}

fn code_line(location: Location) -> CodeLine {
    CodeLine { file: location.source.raw(), line: location.line, call: location.inlined.map(InlinedId::raw) }
}

/// A segment that has joined a superblock is empty, and ends where the one before it does.
fn dead_ends(function: &PlacedFunction) -> Vec<(u32, CodeLine)> {
    let mut bundles = 0;
    let mut found = Vec::new();
    for (label, segment) in function.schedule.segments.iter_enumerated() {
        bundles += segment.bundles.len();
        let marked = &function.schedule.dead_ends;
        if let Ok(index) = marked.binary_search_by_key(&label, |&(label, _)| label) {
            found.push((function.bundles[bundles - 1], code_line(marked[index].1)));
        }
    }
    found
}
