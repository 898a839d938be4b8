//! Reads the heuristic's code back into linear SSA form. Its moves, spills and reloads become optional copies, and
//! its registers only guide the search.

mod block;
mod copies;
mod edges;
mod storage;

pub(super) use block::RANKS_OF_STEP;
pub(super) use storage::Storage;

use super::problem::{Congruence, CongruenceId, Exit, Placed, Places, Problem, Source, WEIGHT_OF_ENTRY, only};
use crate::bundle::BundledRun;
use edges::Edges;
use index_vec::{IndexVec, index_vec};
use mdl_code::Selected;
use mdl_code::registers::RegisterCode;
use mdl_ir::schedule::Label;
use petgraph::unionfind::UnionFind;

/// Keeps sums of weighted lengths far from overflow.
const MAX_WEIGHT: u64 = 1 << 32;

pub(super) fn lift(
    selected: &Selected,
    code: &RegisterCode,
    bundled: &IndexVec<Label, BundledRun>,
    storage: &Storage,
) -> Problem {
    let edges = Edges::of(&selected.function, code, bundled, storage);
    let mut problem = Problem {
        blocks: IndexVec::new(),
        congruences: IndexVec::new(),
        slots: storage.slots.clone(),
        files: storage.files.clone(),
    };
    let weights = weights(selected, code);
    for (label, run) in code.runs.iter_enumerated() {
        let mut block = block::lift(label, run, &bundled[label], &edges, storage, &mut problem.congruences);
        block.weight = weights[label];
        block.best =
            Placed { bundles: bundled[label].bundles.clone(), length: bundled[label].length, ..Placed::default() };
        problem.blocks.push(block);
    }
    join(&mut problem, code, storage);
    problem
}

pub(super) fn weights(selected: &Selected, code: &RegisterCode) -> IndexVec<Label, u64> {
    let frequency = |label: Label| code.runs[label].source.map(|block| selected.frequencies[block]);
    let mut entering = index_vec![0.0; code.runs.len()];
    for (label, run) in code.runs.iter_enumerated() {
        run.successors.iter().for_each(|&next| entering[next] += frequency(label).unwrap_or(1.0) / 2.0);
    }
    let on_edge = |label: Label| {
        code.runs[label].successors.iter().filter_map(|&next| frequency(next)).fold(entering[label], f32::min)
    };
    let weight = |label| frequency(label).unwrap_or_else(|| on_edge(label)) * WEIGHT_OF_ENTRY as f32;
    code.runs.indices().map(|label| (weight(label).round() as u64).clamp(1, MAX_WEIGHT)).collect()
}

/// Each entry and exit starts with a congruence of its own. Those that meet on an edge become one, and so do the two
/// ends of a value that only passes through a block.
fn join(problem: &mut Problem, code: &RegisterCode, storage: &Storage) {
    let Problem { blocks, congruences, .. } = problem;
    let mut sets = UnionFind::<usize>::new(congruences.len());
    for (label, block) in blocks.iter_enumerated() {
        let run = &code.runs[label];
        for &Exit { used, congruence, .. } in &block.exits {
            let place = congruences[congruence].place;
            if let Source::Entry(entry) = block.temps[used.guide].source
                && block.values[used.value].len() == 1
            {
                sets.union(entry.congruence.index(), congruence.index());
            }
            if run.exit != mdl_code::registers::RunExit::Call || storage.survivors.contains(place) {
                let entries = run.successors.iter().flat_map(|&next| blocks[next].entries());
                for (_, entry) in entries.filter(|(_, entry)| congruences[entry.congruence].place == place) {
                    sets.union(entry.congruence.index(), congruence.index());
                }
            }
        }
    }
    let leader = |id: CongruenceId| CongruenceId::new(sets.find(id.index()));
    for id in congruences.indices() {
        congruences[leader(id)].allowed = congruences[leader(id)].allowed & congruences[id].allowed;
    }
    for (label, block) in blocks.iter_mut_enumerated() {
        block.exits.iter_mut().for_each(|exit| exit.congruence = leader(exit.congruence));
        for temp in &mut block.temps {
            if let Source::Entry(entry) = &mut temp.source {
                entry.congruence = leader(entry.congruence);
            }
        }
        for id in block.congruences().filter(|_| !block.ops.is_empty()) {
            if congruences[id].blocks.last() != Some(&label) {
                congruences[id].blocks.push(label);
            }
        }
    }
}

fn new_congruence(
    all: &mut IndexVec<CongruenceId, Congruence>,
    place: mdl_core::Register,
    allowed: Places,
) -> CongruenceId {
    all.push(Congruence { allowed: allowed | only(place), place, blocks: Vec::new() })
}
