//! Finds out what a loop of one block does: how its addresses move, and what it carries from one iteration to the next.

use super::Obstacle;
use super::overlap::{self, OverlapTest};
use super::priming::{PrimingLoad, priming_loads};
use super::reductions::Reduction;
use crate::Target;
use crate::definitions::ValueDefinitions;
use crate::legalise::routines::needs_call;
use crate::loops::counted::CountedLoop;
use crate::loops::exact::CountProver;
use crate::loops::sums::{AddressSum, AddressTerm, SumAnalysis};
use crate::meaning::terms::StreamId;
use crate::merging::common_facts;
use crate::tuning::vectorise::{MAX_DELAY, MAX_GROUP_INSTRUCTIONS};
use index_vec::IndexVec;
use mdl_core::Op;
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Access, BlockData, Function, Inst, Operand, Type, Value};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub(super) struct Analyses<'a> {
    pub function: &'a Function,
    pub flow: &'a Flow,
    pub definitions: &'a ValueDefinitions,
    pub known: &'a KnownBits,
    pub uses: &'a IndexVec<Value, u32>,
    pub target: &'a Target<'a>,
}

/// What a parameter of the loop is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Carried {
    /// It moves by this much in each iteration.
    Counter(i32),
    Reduction,
    /// It does not depend on itself, but holds what an earlier iteration computed, as in a sliding window.
    Delayed,
}

pub(super) struct Stream {
    /// In terms of the loop's parameters.
    pub base: AddressSum,
    pub stride: i32,
}

/// A load or a store.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// That of its instruction in the block.
    pub position: usize,
    pub stream: StreamId,
    pub offset: i32,
    pub bytes: u32,
    pub is_store: bool,
    pub access: Access,
}

pub(super) struct LoopShape {
    pub counted: CountedLoop,
    pub body: BlockData,
    pub depth: u32,
    pub carried: Vec<Carried>,
    pub reductions: Vec<Reduction>,
    /// For how many iterations the delayed parameters hand a value on.
    pub delay: usize,
    /// Empty unless the window of those is primed.
    pub priming: Vec<PrimingLoad>,
    pub streams: IndexVec<StreamId, Stream>,
    /// In the order of the block.
    pub sites: Vec<Site>,
    pub overlap_tests: Vec<OverlapTest>,
    /// Later code reads a value that only the scalar loop computes, so that must run the last iteration.
    pub keeps_last: bool,
}

/// Offsets and strides below this cannot overflow in a group.
const MAX_DISTANCE: u32 = 1 << 20;

impl LoopShape {
    pub fn of(analyses: Analyses, id: LoopId) -> Result<LoopShape, Obstacle> {
        let Analyses { function, flow, definitions, known, target, .. } = analyses;
        let [block] = flow.loops[id].blocks[..] else {
            return Err("it has a second exit, or a branch that cannot become a choice of lanes");
        };
        let body = &function.blocks[block];
        body.insts[..body.insts.len() - 1].iter().try_for_each(|inst| admit(inst, function, target))?;
        if body.insts.len() > MAX_GROUP_INSTRUCTIONS {
            return Err("it is too long");
        }
        let counted = CountedLoop::recognise(function, flow, definitions, id)
            .filter(|counted| CountProver { function, flow, definitions, known }.has_exact_count(counted))
            .ok_or("its trips are not known when it starts")?;
        let mut shape = LoopShape {
            counted,
            body: body.clone(),
            depth: flow.loops[id].depth,
            carried: Vec::new(),
            reductions: Vec::new(),
            delay: 0,
            priming: Vec::new(),
            streams: IndexVec::new(),
            sites: Vec::new(),
            overlap_tests: Vec::new(),
            keeps_last: false,
        };
        let mut sums = SumAnalysis::new(flow, known, definitions, id, &body.params);
        shape.classify_params(&mut sums, analyses)?;
        shape.delay = shape.longest_delay().ok_or("each iteration needs a result of the one before it")?;
        shape.find_streams(&mut sums, definitions)?;
        if shape.delay > 0 {
            shape.prime(analyses);
        }
        shape.overlap_tests = overlap::tests_for(&shape, target)?;
        shape.keeps_last = shape.leaks_inner_value(analyses.uses);
        Ok(shape)
    }

    fn prime(&mut self, analyses: Analyses) {
        self.priming = priming_loads(self, analyses).unwrap_or_default();
        for load in &self.priming {
            let access = &mut self.sites[load.site].access;
            *access = common_facts(access, &load.access);
        }
    }

    /// How many iterations the scalar loop must run before a group can compute the delayed values again.
    pub fn warm_up(&self) -> usize {
        if self.priming.is_empty() { self.delay } else { 0 }
    }

    /// Whether the program makes this site's load in an iteration, which may lie before the first of a vector loop.
    pub fn loads_in(&self, site: &Site, iteration: i32) -> bool {
        let is_primed =
            |load: &PrimingLoad| (self.sites[load.site].position, load.iteration) == (site.position, iteration);
        iteration >= -(self.warm_up() as i32) || self.priming.iter().any(is_primed)
    }

    /// The offsets of a site in the first iteration of a group, and in those before it from which the group loads.
    pub fn offsets_of(&self, site: &Site) -> impl Iterator<Item = i32> + Clone {
        let earliest = if site.is_store { 0 } else { -(self.delay as i32) };
        let iterations = (earliest..=0).filter(move |&iteration| self.loads_in(site, iteration));
        iterations.map(move |iteration| site.offset + self.streams[site.stream].stride * iteration)
    }

    /// What the back edge passes to each parameter.
    pub fn nexts(&self) -> &[Operand] {
        &self.body.edges[self.counted.back_edge].args
    }

    pub fn sites_of(&self, stream: StreamId) -> impl Iterator<Item = &Site> + Clone {
        self.sites.iter().filter(move |site| site.stream == stream)
    }

    pub fn is_stored(&self, stream: StreamId) -> bool {
        self.sites_of(stream).any(|site| site.is_store)
    }

    pub fn position_of(&self, param: Operand) -> Option<usize> {
        self.body.params.iter().position(|&own| param == own.into())
    }

    fn classify_params(&mut self, sums: &mut SumAnalysis, analyses: Analyses) -> Result<(), Obstacle> {
        for (position, param) in self.body.params.clone().into_iter().enumerate() {
            let next = self.nexts()[position];
            let step = sums.sum(next).and_then(|next| next.plus(&AddressSum::of(param.into()), -1));
            let carried =
                match step.filter(|step| step.terms.is_empty() && analyses.function.values[param] == Type::I32) {
                    Some(step) => Carried::Counter(step.constant),
                    None => match Reduction::of(self, position, analyses)? {
                        Some(reduction) => {
                            self.reductions.push(reduction);
                            Carried::Reduction
                        }
                        None => Carried::Delayed,
                    },
                };
            self.carried.push(carried);
        }
        Ok(())
    }

    /// `None` if the delayed parameters feed each other for ever, or for too long.
    fn longest_delay(&self) -> Option<usize> {
        let delayed: Vec<usize> = (0..self.carried.len()).filter(|&at| self.carried[at] == Carried::Delayed).collect();
        let mut stale: Vec<Value> = delayed.iter().map(|&at| self.body.params[at]).collect();
        for delay in 0..=MAX_DELAY {
            if stale.is_empty() {
                return Some(delay);
            }
            for inst in &self.body.insts {
                if inst.uses().any(|value| stale.contains(&value)) {
                    stale.extend(&inst.results);
                }
            }
            let is_stale = |&&at: &&usize| self.nexts()[at].value().is_some_and(|next| stale.contains(&next));
            stale = delayed.iter().filter(is_stale).map(|&at| self.body.params[at]).collect();
        }
        None
    }

    fn find_streams(&mut self, sums: &mut SumAnalysis, definitions: &ValueDefinitions) -> Result<(), Obstacle> {
        const UNEVEN: Obstacle = "an address does not move by a constant";
        for (position, inst) in self.body.insts.iter().enumerate() {
            let (Some((opcode, _)), Some(&access)) = (inst.addressing(), inst.access.as_deref()) else { continue };
            let sum = sums.sum(inst.args[0]).and_then(|sum| with_constants_gathered(&sum, sums, definitions));
            let mut base = sum.ok_or(UNEVEN)?;
            let offset = std::mem::take(&mut base.constant);
            let stride = self.stride_of(&base.terms).ok_or(UNEVEN)?;
            if offset.unsigned_abs().max(stride.unsigned_abs()) >= MAX_DISTANCE {
                return Err("its accesses lie too far apart");
            }
            let known = self.streams.position(|stream| stream.base.terms == base.terms);
            let stream = known.unwrap_or_else(|| self.streams.push(Stream { base, stride }));
            let is_store = opcode.op.is_store();
            if is_store && stride == 0 {
                return Err("it stores to one place in every iteration");
            }
            let bytes = opcode.access_bytes().expect("an access has a size");
            self.sites.push(Site { position, stream, offset, bytes, is_store, access });
        }
        if self.streams.iter().all(|stream| stream.stride == 0) {
            return Err("it walks through no array");
        }
        Ok(())
    }

    fn stride_of(&self, terms: &[AddressTerm]) -> Option<i32> {
        terms.iter().try_fold(0_i32, |stride, term| match self.position_of(term.atom).map(|at| self.carried[at]) {
            None => Some(stride),
            Some(Carried::Counter(step)) if term.factor.is_none() => {
                Some(stride.wrapping_add(step.wrapping_mul(term.coefficient)))
            }
            Some(_) => None,
        })
    }

    fn leaks_inner_value(&self, uses: &IndexVec<Value, u32>) -> bool {
        let mut inner_uses: FxHashMap<Value, u32> = FxHashMap::default();
        let read =
            self.body.insts.iter().flat_map(Inst::uses).chain(self.nexts().iter().filter_map(|next| next.value()));
        read.for_each(|value| *inner_uses.entry(value).or_default() += 1);
        let is_read_later = |value: &Value| uses[*value] > inner_uses.get(value).copied().unwrap_or(0);
        self.body.definitions().filter(is_read_later).any(|value| !self.nexts().contains(&value.into()))
    }

    /// A stream's address when the parameters hold `state`.
    pub fn address_at(&self, stream: StreamId, state: &[Operand]) -> AddressSum {
        let mut sum = self.streams[stream].base.clone();
        for term in &mut sum.terms {
            term.atom = self.position_of(term.atom).map_or(term.atom, |position| state[position]);
        }
        sum
    }
}

fn admit(inst: &Inst, function: &Function, target: &Target) -> Result<(), Obstacle> {
    let Some(opcode) = inst.opcode() else { return Err("it has a call, or an operation that is called by name") };
    if inst.access.as_ref().is_some_and(|access| access.volatile) {
        return Err("it has a volatile access");
    }
    if opcode.width.is_vector() {
        return Err("it has vectors already");
    }
    if needs_call(opcode, target) {
        return Err("it needs a support routine");
    }
    if inst.uses().chain(inst.results.iter().copied()).any(|value| function.values[value] == Type::F64) {
        return Err("it computes with doubles");
    }
    Ok(())
}

/// clang takes `a + 2` out of a loop, but `a[i]` and `a[i + 1]` must be seen as one stream.
fn with_constants_gathered(sum: &AddressSum, sums: &SumAnalysis, definitions: &ValueDefinitions) -> Option<AddressSum> {
    sum.terms.iter().try_fold(AddressSum::of(Operand::word(sum.constant)), |whole, &term| {
        let mut own = AddressSum { terms: smallvec::smallvec![term], constant: 0 };
        if let Some((Op::Add, inner, Operand::Const(added))) = definitions.binary(term.atom)
            && term.factor.is_none()
            && !sums.varies(term.atom)
        {
            own.terms[0].atom = inner;
            own.constant = term.coefficient.wrapping_mul(added as i32);
        }
        whole.plus(&own, 1)
    })
}
