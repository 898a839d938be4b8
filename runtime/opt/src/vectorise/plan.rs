//! Chooses how many iterations make a group, and which versions of the vector loop are worth their tests.
//!
//! On a machine that needs aligned accesses, scalar iterations are first *peeled* until one stream, the *lead*, is
//! aligned. The first version runs if the others then are too. The second aligns the loads of those others by shifts.

use super::Obstacle;
use super::assumptions::{self, RangeAssumption};
use super::cost::{Work, cycles, work_for, work_of};
use super::findings::Findings;
use super::group::{Group, GroupWriter, Store};
use super::memory::{Alignment, Memory, StreamLayout, widest_access};
use super::packs::Packer;
use super::shape::{Analyses, LoopShape, Site};
use super::sums::Partials;
use crate::Target;
use crate::builder::IrBuilder;
use crate::loops::sums::AddressSum;
use crate::meaning::terms::{Leaf, Pointer, StreamId, Term, TermId, Terms};
use crate::tuning::vectorise::*;
use index_vec::IndexVec;
use mdl_core::{Op, Width};
use mdl_ir::{Address, Definition, Operand, narrate};
use std::collections::BTreeSet;

/// One vector loop.
pub(super) struct Version {
    pub stores: Vec<Store>,
    pub partials: Vec<Partials>,
    /// The streams whose alignment must be tested before it.
    pub tested: BTreeSet<StreamId>,
    cycles: f64,
}

impl Version {
    pub fn roots(&self) -> Vec<TermId> {
        let stored = self.stores.iter().map(|store| store.value);
        stored.chain(self.partials.iter().flat_map(|partials| partials.next.iter().copied())).collect()
    }
}

/// Where a stream's chunks lie, if it is aligned.
#[derive(Clone, Copy)]
pub(super) struct Chunks {
    pub bytes: u32,
    /// The offset of a byte that starts one.
    pub anchor: i32,
}

pub(super) struct LoopPlan {
    pub shape: LoopShape,
    pub terms: Terms,
    pub group: Group,
    pub chunks: IndexVec<StreamId, Chunks>,
    /// The stream that peeling aligns, if it does.
    pub lead: Option<StreamId>,
    /// In the order in which they are tried.
    pub versions: Vec<Version>,
    /// With fewer trips, only the scalar loop runs.
    pub least_trips: u32,
    /// It runs too unless these hold.
    pub assumptions: Vec<RangeAssumption>,
}

/// All of a plan that depends on the size of its group.
struct Candidate {
    group: Group,
    chunks: IndexVec<StreamId, Chunks>,
    lead: Option<StreamId>,
    versions: Vec<Version>,
    scalar_cycles: f64,
}

impl Candidate {
    fn cycles_of_iteration(&self) -> f64 {
        self.versions[0].cycles / self.group.iterations as f64
    }
}

struct LoopPlanner<'a> {
    shape: &'a LoopShape,
    analyses: Analyses<'a>,
    terms: Terms,
    findings: Findings,
    assumptions: Vec<RangeAssumption>,
}

const NO_GAIN: Obstacle = "the machine's packed operations would not make it faster";

impl LoopPlan {
    pub fn choose(shape: LoopShape, analyses: Analyses) -> Result<LoopPlan, Obstacle> {
        let try_with = |assumptions| {
            let mut planner = LoopPlanner {
                shape: &shape,
                analyses,
                terms: Terms::default(),
                findings: Findings::default(),
                assumptions,
            };
            planner.best_candidate().map(|candidate| (planner, candidate))
        };
        let mut best = try_with(Vec::new());
        let guesses = assumptions::worth_trying(&shape, analyses);
        if !guesses.is_empty()
            && let Ok(bold) = try_with(guesses)
        {
            let is_nearly_as_good =
                |plain: &Candidate| ASSUMPTION_MARGIN * plain.cycles_of_iteration() <= bold.1.cycles_of_iteration();
            if !best.as_ref().is_ok_and(|(_, plain)| is_nearly_as_good(plain)) {
                best = Ok(bold);
            }
        }
        let (planner, candidate) = best?;
        let least_trips = planner.least_trips(&candidate, candidate.versions.last().expect("there is a version"));
        if shape.counted.trips.is_some_and(|trips| trips < least_trips.into()) {
            return Err("it has too few iterations to repay the set-up");
        }
        if shape.counted.trips.is_none() && !planner.repays_soon(&candidate) {
            return Err("it would gain little, and only if it is long");
        }
        let Candidate { group, chunks, lead, versions, .. } = candidate;
        let LoopPlanner { terms, assumptions, .. } = planner;
        Ok(LoopPlan { shape, terms, group, chunks, lead, versions, least_trips, assumptions })
    }

    /// That of one iteration of the scalar loop, on average over the versions.
    pub fn cycles(&self) -> f64 {
        self.versions.iter().map(|version| version.cycles).sum::<f64>()
            / (self.versions.len() * self.group.iterations) as f64
    }

    /// Writes a value that is 1 if there are enough trips for a vector loop.
    pub fn write_test_of_trips(&self, builder: &mut IrBuilder, trips: Operand) -> Operand {
        builder.op(Op::LeU, Operand::Const(self.least_trips.into()), trips)
    }

    /// Whether the scalar loop only ever runs a few iterations.
    pub fn always_serves(&self) -> bool {
        let last = self.versions.last().expect("there is a version");
        let is_surely_aligned = last.tested.iter().all(|&stream| self.lead == Some(stream));
        self.shape.overlap_tests.is_empty() && self.assumptions.is_empty() && is_surely_aligned
    }

    pub fn summary(&self, target: &Target) -> String {
        let cone = self.terms.cone(&self.versions[0].roots(), usize::MAX, |_| true);
        let name = |id: TermId| match self.terms[id].term {
            Term::Operation(form, _) => Some(format!("`{}`", target.machine.forms[form].name)),
            _ => None,
        };
        let names: BTreeSet<String> = cone.into_iter().filter_map(name).collect();
        let means = if names.is_empty() { "wider accesses".to_owned() } else { Vec::from_iter(names).join(", ") };
        format!("the loop is vectorised, {} of its iterations at a time, with {means}", self.group.iterations)
    }
}

impl LoopPlanner<'_> {
    fn target(&self) -> &Target<'_> {
        self.analyses.target
    }

    /// Whether it is worth its tests in a loop that may well be short.
    fn repays_soon(&self, candidate: &Candidate) -> bool {
        let first = &candidate.versions[0];
        let is_soon = |version| self.least_trips(candidate, version) <= MOST_TRIPS_FOR_A_MODEST_GAIN;
        if MODEST_SPEED_UP * first.cycles < candidate.scalar_cycles {
            true
        } else if self.computes_in_lanes(first) {
            // If its arrays might overlap, the scalar loop must also wait for each store.
            !self.shape.overlap_tests.is_empty() || is_soon(first)
        } else {
            candidate.versions.iter().all(is_soon)
        }
    }

    fn computes_in_lanes(&self, version: &Version) -> bool {
        let views = &self.target().repertoire().vectors;
        let is_packed = |form| views.iter().any(|view| view.computation.form == form && view.is_packed());
        let cone = self.terms.cone(&version.roots(), usize::MAX, |_| true);
        cone.into_iter().any(|id| matches!(self.terms[id].term, Term::Operation(form, _) if is_packed(form)))
    }

    fn best_candidate(&mut self) -> Result<Candidate, Obstacle> {
        let mut best: Result<Candidate, Obstacle> = Err("it has too few iterations, or moves too far in each");
        for iterations in self.group_sizes() {
            best = match (best, self.candidate(iterations)) {
                (Ok(smaller), Ok(larger))
                    if larger.cycles_of_iteration() < LARGER_GROUP_MARGIN * smaller.cycles_of_iteration() =>
                {
                    Ok(larger)
                }
                (Ok(smaller), _) => Ok(smaller),
                (Err(_), larger) => larger,
            };
        }
        best
    }

    /// The one that fills a vector with the stream that moves least, and those next to it.
    fn group_sizes(&self) -> Vec<usize> {
        let strides = self.shape.streams.iter().map(|stream| stream.stride.unsigned_abs()).filter(|&stride| stride > 0);
        let bytes = self.target().repertoire().vector_bytes;
        let filling =
            strides.map(|stride| (bytes >> stride.trailing_zeros().min(bytes.ilog2())) as usize).max().unwrap_or(1);
        let is_possible = |&size: &usize| {
            size <= MAX_GROUP
                && size * self.shape.body.insts.len() <= MAX_GROUP_INSTRUCTIONS
                && self.shape.counted.trips.is_none_or(|trips| trips >= size as u64)
        };
        // A sum may take its addends from two vectors at once.
        let doubled = (!self.shape.reductions.is_empty()).then_some(2 * filling);
        let halved = (filling > 1 && !is_possible(&filling)).then_some(filling / 2);
        halved.into_iter().chain([filling]).chain(doubled).filter(is_possible).collect()
    }

    fn candidate(&mut self, iterations: usize) -> Result<Candidate, Obstacle> {
        let Analyses { function, known, target, .. } = self.analyses;
        let shape = self.shape;
        let group = GroupWriter { terms: &mut self.terms, shape, function, known, assumptions: &self.assumptions }
            .write(iterations)?;
        let scalar_cycles = self.scalar_cycles(&group);
        let moving = || shape.sites.iter().filter(|site| shape.streams[site.stream].stride != 0);
        let first = *moving().find(|site| site.is_store).or(moving().next()).expect("some stream moves");
        let chunks: IndexVec<StreamId, Chunks> =
            shape.streams.indices().map(|id| self.chunks_of(id, &first, iterations)).collect();
        let lead = Some(first.stream).filter(|&stream| self.is_worth_peeling(stream, chunks[stream], iterations));
        let is_peeled = lead.is_some() || shape.warm_up() > 0;
        let sure: IndexVec<StreamId, bool> = shape
            .streams
            .indices()
            .map(|id| self.is_always_aligned(id, chunks[id]) || !is_peeled && self.starts_aligned(id, chunks[id]))
            .collect();

        let mut versions = Vec::new();
        for aligns_loads in [false, true] {
            let layout = |id: StreamId| {
                let is_aligned = !aligns_loads || sure[id] || lead == Some(id) || shape.is_stored(id);
                let alignment = if is_aligned { Alignment::At(chunks[id].anchor) } else { Alignment::Unknown };
                StreamLayout { chunk_bytes: chunks[id].bytes, alignment, loaded: group.loaded[id].clone() }
            };
            let memory = Memory { target, streams: shape.streams.indices().map(layout).collect(), is_loop: true };
            let mut version = self.version(&group, &memory);
            narrate!(
                Vectorise,
                "a group of {iterations} takes {:.1} cycles, and {scalar_cycles:.1} as it is",
                version.cycles
            );
            version.tested.retain(|&stream| !sure[stream]);
            if version.cycles > MOST_OF_SCALAR_COST * scalar_cycles {
                break;
            }
            let tests_loads = version.tested.iter().any(|&stream| lead != Some(stream) && !shape.is_stored(stream));
            versions.push(version);
            if !tests_loads {
                break;
            }
        }
        if versions.is_empty() {
            return Err(NO_GAIN);
        }
        let lead = lead.filter(|lead| versions[0].tested.contains(lead));
        Ok(Candidate { group, chunks, lead, versions, scalar_cycles })
    }

    fn scalar_cycles(&mut self, group: &Group) -> f64 {
        let roots: Vec<TermId> = group.stores.iter().map(|store| store.value).chain(group.folded.concat()).collect();
        let mut work = work_for(&self.terms, &roots, self.target());
        work.extend(group.stores.iter().map(|_| Work::Primitive(Op::Store)));
        for (reduction, folded) in self.shape.reductions.iter().zip(&group.folded) {
            work.extend(folded.iter().flat_map(|_| work_of(reduction.opcode, self.target())));
        }
        cycles(&work, self.target())
    }

    fn version(&mut self, group: &Group, memory: &Memory) -> Version {
        let target = self.analyses.target;
        let mut packer = Packer::new(&mut self.terms, memory, &mut self.findings);
        let stores = packer.stores(&group.stores);
        let reductions = self.shape.reductions.iter().zip(&group.folded).enumerate();
        let partials = reductions.map(|(number, (own, folded))| packer.reduce(number, own.opcode, folded)).collect();
        let mut version = Version { stores, partials, tested: BTreeSet::new(), cycles: 0.0 };

        let mut work = work_for(&self.terms, &version.roots(), target);
        work.extend(version.stores.iter().map(|_| Work::Primitive(Op::Store)));
        version.cycles = cycles(&work, target);
        for id in self.terms.cone(&version.roots(), usize::MAX, |_| true) {
            if let Term::Leaf(Leaf::Loaded { stream, pointer: Pointer::Aligned, .. }) = self.terms[id].term {
                version.tested.insert(stream);
            }
        }
        let is_joined = |store: &&Store| store.is_joined(&group.stores) && !target.machine.memory.unaligned;
        version.tested.extend(version.stores.iter().filter(is_joined).map(|store| store.stream));
        version
    }

    /// Arrays mostly start aligned, and are indexed alike. So each stream's anchor is the access that is most nearly in
    /// step with `first`.
    fn chunks_of(&self, id: StreamId, first: &Site, iterations: usize) -> Chunks {
        let shape = self.shape;
        let stride = shape.streams[id].stride;
        let widest = widest_access(self.target());
        let bytes = 1 << (stride * iterations as i32).trailing_zeros().min(widest.ilog2());
        // Going downwards, a group starts at the end of its first access.
        let edges = |stream: StreamId, is_store: bool| {
            let is_downwards = shape.streams[stream].stride < 0;
            let sites = shape.sites_of(stream).filter(move |site| site.is_store == is_store);
            sites.flat_map(move |site| {
                shape.offsets_of(site).map(move |offset| offset + i32::from(is_downwards) * site.bytes as i32)
            })
        };
        let first_stride = shape.streams[first.stream].stride;
        let first_edge = edges(first.stream, first.is_store)
            .min_by_key(|edge| edge * first_stride.signum())
            .expect("`first` is among them");
        let wanted = i64::from(first_edge) * i64::from(stride) / i64::from(first_stride);
        let anchor = if shape.is_stored(id) {
            edges(id, true).min_by_key(|edge| edge * stride.signum())
        } else {
            edges(id, false).min_by_key(|&edge| (i64::from(edge) - wanted).abs())
        };
        Chunks { bytes, anchor: anchor.expect("a stream has an access") }
    }

    fn is_worth_peeling(&self, stream: StreamId, chunks: Chunks, iterations: usize) -> bool {
        let stride = self.shape.streams[stream].stride.unsigned_abs();
        // Loads can be aligned by shifts instead.
        let least_groups =
            if self.shape.is_stored(stream) { LEAST_GROUPS_FOR_PEELING } else { LEAST_GROUPS_FOR_PEELING_LOADS };
        let is_short = self.shape.counted.trips.is_some_and(|trips| trips < least_groups * iterations as u64);
        let is_aligned =
            self.is_always_aligned(stream, chunks) || self.shape.warm_up() == 0 && self.starts_aligned(stream, chunks);
        !self.target().machine.memory.unaligned
            && stride.is_power_of_two()
            && stride < chunks.bytes
            && !is_short
            && !is_aligned
    }

    fn is_always_aligned(&self, stream: StreamId, chunks: Chunks) -> bool {
        let starts_chunk =
            |site: &Site| site.access.align >= chunks.bytes && (site.offset - chunks.anchor) % chunks.bytes as i32 == 0;
        self.shape.sites_of(stream).any(starts_chunk)
    }

    fn starts_aligned(&self, stream: StreamId, chunks: Chunks) -> bool {
        let Analyses { function, known, target, .. } = self.analyses;
        let entry = &function.blocks[self.shape.counted.preheader].edges[0].args;
        let mut offset = chunks.anchor;
        let mut possible_bits = 0_u32;
        for term in self.shape.address_at(stream, entry).terms {
            let atom =
                if term.factor.is_some() { AddressSum::of(Operand::Const(0)) } else { AddressSum::of(term.atom) };
            offset = offset.wrapping_add(atom.constant.wrapping_mul(term.coefficient));
            let alignment = match (term.factor, term.atom) {
                (Some(_), _) => 1,
                (None, Operand::Const(_)) => chunks.bytes,
                (None, Operand::Address(Address { target: mdl_ir::Target::Symbol(id), .. })) => {
                    let symbol = &target.module.symbols[id];
                    match &symbol.definition {
                        Definition::Data(data) if !symbol.linkage.is_replaceable() => data.align.max(1),
                        _ => 1,
                    }
                }
                (None, other) => 1 << known.get(other, Width::W32).possible.trailing_zeros().min(chunks.bytes.ilog2()),
            };
            possible_bits |= alignment.wrapping_mul(term.coefficient as u32);
        }
        (possible_bits | offset as u32).is_multiple_of(chunks.bytes)
    }

    /// Enough for one whole group, and to win back what is done before and after the vector loop.
    fn least_trips(&self, candidate: &Candidate, version: &Version) -> u32 {
        let shape = self.shape;
        let iterations = candidate.group.iterations;
        let for_alignment = candidate
            .lead
            .map_or(0, |lead| candidate.chunks[lead].bytes / shape.streams[lead].stride.unsigned_abs() - 1);
        let needed = (iterations + shape.warm_up() + usize::from(shape.keeps_last)) as u32 + for_alignment;

        let cone = self.terms.cone(&version.roots(), usize::MAX, |_| true);
        let is_hoisted =
            |id: &&TermId| self.terms[**id].is_invariant && matches!(self.terms[**id].term, Term::Apply(..));
        let operations = cone.iter().filter(is_hoisted).count() as f64
            + OPERATIONS_OF_AN_OVERLAP_TEST * shape.overlap_tests.len() as f64;
        let has_tests = shape.counted.trips.is_none() || !candidate.versions[0].tested.is_empty();
        let set_up = operations / self.target().usage(Op::Add).width as f64
            + if has_tests { SETUP_CYCLES } else { 0.0 }
            + if candidate.lead.is_some() { PEELING_CYCLES } else { 0.0 };
        let gain = (candidate.scalar_cycles - version.cycles) / iterations as f64;
        needed.max((set_up / gain).ceil() as u32)
    }
}
