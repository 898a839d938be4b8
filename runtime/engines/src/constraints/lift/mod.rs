//! Reads the heuristic's code back into linear SSA form.
//!
//! Starting from allocated code means that the frame, the calling convention and the splitting of edges are settled,
//! and that one solution is known. Its moves, spills and reloads become optional copies, and its registers only guide
//! the search.
//!
//! | Module | Finds |
//! | --- | --- |
//! | `storage` | The places that the solver may use |
//! | `transfers` | The instructions that copy between them |
//! | `crossings` | What is live, fixed or in flight at each edge |
//! | `block` | One run's operations and temporaries |
//! | `copies` | Which values get further optional copies |
//! | `guards` | The order of accesses, and which operations exclude each other |
//! | `early_saves` | The saves that may share the bundle that makes the frame |
//!
//! This module then joins the blocks by congruences, and weighs them.

mod block;
mod copies;
mod crossings;
mod early_saves;
mod guards;
mod storage;
mod transfers;

pub(super) use storage::Storage;

use super::problem::{CongruenceId, FunctionProblem, TempSource};
use crate::bundle::BundledRuns;
use crate::tuning::cp::{EDGE_CHANCE, MAX_WEIGHT, WEIGHT_OF_ENTRY};
use crossings::Crossings;
use index_vec::{IndexVec, index_vec};
use mdl_code::Selected;
use mdl_code::registers::{FrameState, RegisterCode, RunExit};
use mdl_ir::schedule::Label;
use petgraph::unionfind::UnionFind;

pub(super) fn lift(
    selected: &Selected,
    code: &RegisterCode,
    bundled: &BundledRuns,
    storage: &Storage,
) -> FunctionProblem {
    let crossings = Crossings::of(code, bundled, storage);
    let weights = weights(selected, code);
    let mut problem = FunctionProblem {
        blocks: IndexVec::new(),
        congruences: IndexVec::new(),
        slots: storage.slots.clone(),
        files: storage.files.clone(),
    };
    let frameless = storage.without_slots();
    for ((label, run), frame) in code.runs.iter_enumerated().zip(code.frame_states()) {
        let places = if frame == FrameState::Absent { &frameless } else { storage };
        let mut block = block::lift(label, run, &bundled[label], frame, &crossings, places, &mut problem.congruences);
        if frame == FrameState::Made {
            early_saves::allow(&mut block, run, code.frame_bytes, storage);
        }
        block.weight = weights[label];
        problem.blocks.push(block);
    }
    let sets = meeting_congruences(&problem, code, storage);
    merge_congruences(&mut problem, &sets);
    problem
}

/// How often each run is expected to run in one call, in units of 1 / [`WEIGHT_OF_ENTRY`].
pub(super) fn weights(selected: &Selected, code: &RegisterCode) -> IndexVec<Label, u64> {
    let block_frequency = |label: Label| code.runs[label].source.map(|block| selected.frequencies[block]);
    let mut entering = index_vec![0.0; code.runs.len()];
    for (label, run) in code.runs.iter_enumerated() {
        for &next in &run.successors {
            entering[next] += block_frequency(label).unwrap_or(1.0) * EDGE_CHANCE;
        }
    }
    // A run on an edge has no frequency of its own. It runs no more often than the block that it leads to.
    let edge_frequency = |label: Label| {
        code.runs[label].successors.iter().filter_map(|&next| block_frequency(next)).fold(entering[label], f32::min)
    };
    let weight = |label: Label| {
        let frequency = block_frequency(label).unwrap_or_else(|| edge_frequency(label));
        ((frequency * WEIGHT_OF_ENTRY as f32).round() as u64).clamp(1, MAX_WEIGHT)
    };
    code.runs.indices().map(weight).collect()
}

/// Each entry and exit starts with a congruence of its own. Those that meet on an edge belong together, and so do the
/// two ends of a value that passes through a block without a copy.
fn meeting_congruences(problem: &FunctionProblem, code: &RegisterCode, storage: &Storage) -> UnionFind<usize> {
    let mut sets = UnionFind::new(problem.congruences.len());
    for (block, run) in problem.blocks.iter().zip(&code.runs) {
        for exit in &block.exits {
            if let TempSource::Entry(entry) = block.temps[exit.used.guide].source
                && block.values[exit.used.value].len() == 1
            {
                sets.union(entry.congruence.index(), exit.congruence.index());
            }
            let place = problem.congruences[exit.congruence].place;
            // An argument is not the result that comes back in its register.
            if run.exit == RunExit::Call && !storage.survivors(run).contains(place) {
                continue;
            }
            for (_, entry) in run.successors.iter().flat_map(|&next| problem.blocks[next].entries()) {
                if problem.congruences[entry.congruence].place == place {
                    sets.union(entry.congruence.index(), exit.congruence.index());
                }
            }
        }
    }
    sets
}

/// The leader of each set stands for it from now on, with the places that all of its members allow.
fn merge_congruences(problem: &mut FunctionProblem, sets: &UnionFind<usize>) {
    let FunctionProblem { blocks, congruences, .. } = problem;
    let leader = |id: CongruenceId| CongruenceId::new(sets.find(id.index()));
    for id in congruences.indices() {
        congruences[leader(id)].allowed = congruences[leader(id)].allowed & congruences[id].allowed;
    }
    for (label, block) in blocks.iter_mut_enumerated() {
        for exit in &mut block.exits {
            exit.congruence = leader(exit.congruence);
        }
        for temp in &mut block.temps {
            if let TempSource::Entry(entry) = &mut temp.source {
                entry.congruence = leader(entry.congruence);
            }
        }
        if block.operations.is_empty() {
            continue;
        }
        for id in block.congruences() {
            if congruences[id].blocks.last() != Some(&label) {
                congruences[id].blocks.push(label);
            }
        }
    }
}
