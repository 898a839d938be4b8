//! Writes the vector loops of a plan, with the tests before them. The scalar loop stays, and does whatever they do not.
//!
//! ```text
//! preheader:  too few trips?         -> scalar
//!             arrays overlap?        -> scalar
//! peeled:     scalar iterations, until the lead is aligned
//!             misaligned for this version? -> the next version, or scalar
//! vector:     one group at a time
//! finish:     iterations left?       -> scalar, or the exit
//! ```
//!
//! The loop's *state* is the values of its parameters. Each block passes that on, and SSA form is repaired afterwards.

use super::memory::{StreamFacts, align_down, piece};
use super::plan::{LoopPlan, Version};
use super::shape::Carried;
use crate::Target;
use crate::builder::IrBuilder;
use crate::loops::body_copy::{CopyNaming, ValueMap, copy_body};
use crate::loops::trips::expected_trips;
use crate::meaning::emit::Emitter;
use crate::meaning::terms::{Leaf, Pointer, StreamId, Term, TermId};
use crate::tuning::vectorise::{LEAST_EXPECTED_GROUPS, TEST_ODDS};
use index_vec::IndexVec;
use mdl_core::Op;
use mdl_ir::{Access, Block, Edge, Function, Independence, Kind, Operand, Type, Value};

type State = Vec<Operand>;

/// `is_long` is the test of the trips, if that has been made already.
pub(super) fn write(function: &mut Function, plan: &LoopPlan, is_long: Option<Operand>, target: &Target) {
    let counted = &plan.shape.counted;
    let mut state: State = function.blocks[counted.preheader].edges[0].args.to_vec();
    function.blocks[counted.preheader].insts.pop();
    let builder = IrBuilder::new(function, plan.shape.body.terminator().location);
    let mut writer = VersionWriter { builder, block: counted.preheader, plan, target };

    let mut trips = counted.exact_trips(&mut writer.builder);
    let is_long = is_long.unwrap_or_else(|| plan.write_test_of_trips(&mut writer.builder, trips));
    writer.require(is_long, writer.to_scalar_loop(&state));
    writer.test_overlap_and_ranges(&state, trips);
    if plan.lead.is_some() || plan.shape.warm_up() > 0 {
        let peeled = writer.peeled_count(&state);
        state = writer.peel(&state, peeled);
        trips = writer.builder.op(Op::Sub, trips, peeled);
    }
    let available = writer.builder.with_word(Op::Sub, trips, plan.shape.keeps_last.into());
    let groups = writer.builder.with_word(Op::ShrU, available, plan.group.iterations.ilog2() as i32);
    let (finish, last_state) = writer.block_with_state();
    for (number, version) in plan.versions.iter().enumerate() {
        let next = (number + 1 < plan.versions.len()).then(|| writer.builder.function.add_block());
        writer.test_alignment(version, &state, next);
        let after = writer.vector_loop(version, &state, groups);
        writer.end(Kind::Jump, &[], vec![Edge::new(finish, &after)]);
        writer.block = next.unwrap_or(finish);
    }
    writer.finish(&last_state, trips);
    if plan.always_serves() {
        function.blocks[counted.latch]
            .weigh_as_latch(counted.back_edge, plan.group.iterations.max(2) as f64 / 2.0 + 0.5);
    }
}

struct VersionWriter<'a> {
    builder: IrBuilder<'a>,
    /// The one that is being written.
    block: Block,
    plan: &'a LoopPlan,
    target: &'a Target<'a>,
}

/// A parameter of a vector loop.
struct Carrier {
    leaf: CarriedLeaf,
    value: Value,
    first: Operand,
    /// `None` for a partial result.
    step: Option<i32>,
}

#[derive(Clone, Copy, PartialEq)]
enum CarriedLeaf {
    Address(StreamId, Option<i32>),
    Other(Leaf),
    Groups,
}

impl VersionWriter<'_> {
    fn end(&mut self, kind: Kind, args: &[Operand], edges: Vec<Edge>) {
        self.builder.terminate(self.block, kind, args, edges);
    }

    fn to_scalar_loop(&self, state: &[Operand]) -> Edge {
        Edge::new(self.plan.shape.counted.latch, state)
    }

    /// Goes on in a new block if `test` holds.
    fn require(&mut self, test: Operand, otherwise: Edge) {
        let passed = self.builder.function.add_block();
        self.end(Kind::Branch, &[test], vec![Edge::new(passed, &[]), otherwise]);
        self.builder.function.blocks[self.block].weigh(&[TEST_ODDS, 1.0]);
        self.block = passed;
    }

    fn block_with_state(&mut self) -> (Block, State) {
        let types: Vec<Type> = self.plan.shape.body.params.iter().map(|&param| self.builder.types()[param]).collect();
        let params: Vec<Value> = types.into_iter().map(|ty| self.builder.value(ty)).collect();
        let block = self.builder.function.add_block();
        self.builder.function.blocks[block].params = params.clone();
        (block, params.into_iter().map(Operand::from).collect())
    }

    fn test_overlap_and_ranges(&mut self, state: &[Operand], trips: Operand) {
        let shape = &self.plan.shape;
        let mut tests: Vec<Operand> =
            shape.overlap_tests.iter().map(|test| test.write(&mut self.builder, shape, state, trips)).collect();
        tests.extend(self.plan.assumptions.iter().map(|assumption| assumption.write(&mut self.builder)));
        if let Some(all) = tests.into_iter().reduce(|all, next| self.builder.op(Op::And, all, next)) {
            self.require(all, self.to_scalar_loop(state));
        }
    }

    fn anchor_at(&mut self, stream: StreamId, state: &[Operand]) -> Operand {
        let address = self.plan.shape.address_at(stream, state).compute(&mut self.builder);
        self.builder.with_word(Op::Add, address, self.plan.chunks[stream].anchor)
    }

    /// The fewest iterations that align the lead, and that are as many as the loop hands values on for.
    fn peeled_count(&mut self, state: &[Operand]) -> Operand {
        let delay = self.plan.shape.warm_up() as i32;
        let Some(lead) = self.plan.lead else { return Operand::word(delay) };
        let stride = self.plan.shape.streams[lead].stride;
        let anchor = self.anchor_at(lead, state);
        let later = self.builder.with_word(Op::Add, anchor, stride * delay);
        let ahead = if stride > 0 { self.builder.op(Op::Sub, Operand::Const(0), later) } else { later };
        let bytes = self.builder.with_word(Op::And, ahead, self.plan.chunks[lead].bytes as i32 - 1);
        let iterations = self.builder.with_word(Op::ShrU, bytes, stride.unsigned_abs().ilog2() as i32);
        self.builder.with_word(Op::Add, iterations, delay)
    }

    /// Runs so many iterations in a copy of the scalar loop.
    fn peel(&mut self, state: &[Operand], count: Operand) -> State {
        let counted = &self.plan.shape.counted;
        let (copy, inputs) = self.block_with_state();
        let (done, after) = self.block_with_state();
        let left = self.builder.value(Type::I32);
        self.builder.function.blocks[copy].params.push(left);
        let has_some = self.builder.with_word(Op::Ne, count, 0);
        self.end(Kind::Branch, &[has_some], vec![Edge::new(copy, &[state, &[count]].concat()), Edge::new(done, state)]);
        self.builder.function.blocks[self.block].weigh(&[1.0, 2.0]);

        self.block = copy;
        let naming = CopyNaming::Fresh { iteration: 0, inputs: &inputs, values: &mut ValueMap::default() };
        let mut body = copy_body(self.builder.function, &[counted.latch], naming).remove(0);
        body.insts.pop();
        // The marks are about the iterations of one loop.
        body.insts.iter_mut().filter_map(|inst| inst.access.as_mut()).for_each(|access| access.independence = None);
        self.builder.insts.append(&mut body.insts);
        let next = &body.edges[counted.back_edge].args;
        let fewer = self.builder.with_word(Op::Sub, left.into(), 1);
        let goes_on =
            if count == Operand::Const(1) { Operand::Const(0) } else { self.builder.with_word(Op::Ne, fewer, 0) };
        self.end(
            Kind::Branch,
            &[goes_on],
            vec![Edge::new(copy, &[&next[..], &[fewer]].concat()), Edge::new(done, next)],
        );
        self.builder.function.blocks[copy].weigh_as_latch(0, 1.5);
        self.block = done;
        after
    }

    fn test_alignment(&mut self, version: &Version, state: &[Operand], next_version: Option<Block>) {
        let mut stray = Operand::Const(0);
        for &stream in &version.tested {
            let anchor = self.anchor_at(stream, state);
            let low_bits = self.builder.with_word(Op::And, anchor, self.plan.chunks[stream].bytes as i32 - 1);
            stray = self.builder.op(Op::Or, stray, low_bits);
        }
        let is_aligned = self.builder.with_word(Op::Eq, stray, 0);
        let before = self.block;
        self.require(is_aligned, next_version.map_or_else(|| self.to_scalar_loop(state), |next| Edge::new(next, &[])));
        if next_version.is_some() {
            self.builder.function.blocks[before].weigh(&[2.0, 1.0]);
        }
    }

    /// The parameters of a version's loop, with their first values.
    fn carriers(
        &mut self,
        version: &Version,
        starts: &IndexVec<StreamId, Operand>,
        state: &[Operand],
        groups: Operand,
    ) -> Vec<Carrier> {
        let LoopPlan { shape, terms, group, .. } = self.plan;
        let iterations = group.iterations as i32;
        let mut list = vec![(CarriedLeaf::Groups, groups, Some(-1))];
        let step_of = |stream: StreamId| Some(shape.streams[stream].stride * iterations);
        list.extend(
            shape.streams.indices().map(|stream| (CarriedLeaf::Address(stream, None), starts[stream], step_of(stream))),
        );
        for id in terms.cone(&version.roots(), usize::MAX, |_| true) {
            if let Term::Leaf(Leaf::Loaded { stream, pointer: Pointer::AlignedBelow(byte), bytes, .. }) = terms[id].term
                && list.iter().all(|(known, ..)| *known != CarriedLeaf::Address(stream, Some(byte)))
            {
                let first = align_down(&mut self.builder, starts[stream], byte, bytes);
                list.push((CarriedLeaf::Address(stream, Some(byte)), first, step_of(stream)));
            }
        }
        for (position, carried) in shape.carried.iter().enumerate() {
            if let Carried::Counter(step) = *carried {
                list.push((
                    CarriedLeaf::Other(Leaf::Param(position)),
                    state[position],
                    Some(step.wrapping_mul(iterations)),
                ));
            }
        }
        for (reduction, partials) in version.partials.iter().enumerate() {
            let word = |(word, &first): (usize, &u32)| {
                (CarriedLeaf::Other(Leaf::PartialWord { reduction, word }), Operand::Const(first.into()), None)
            };
            list.extend(partials.first.iter().enumerate().map(word));
        }
        list.into_iter()
            .map(|(leaf, first, step)| Carrier { leaf, value: self.builder.value(Type::I32), first, step })
            .collect()
    }

    /// Returns the state after it.
    fn vector_loop(&mut self, version: &Version, state: &[Operand], groups: Operand) -> State {
        let LoopPlan { shape, terms, group, .. } = self.plan;
        let starts =
            shape.streams.indices().map(|stream| shape.address_at(stream, state).compute(&mut self.builder)).collect();
        let carriers = self.carriers(version, &starts, state, groups);
        let body = self.builder.function.add_block();
        let facts_of = |stream| StreamFacts::of(shape.sites_of(stream).map(|site| (site.bytes, site.access)));
        let mut leaves = LoopLeaves {
            plan: self.plan,
            facts: shape.streams.indices().map(facts_of).collect(),
            values: carriers.iter().map(|carrier| (carrier.leaf, carrier.first)).collect(),
            marked_loop: None,
        };

        let mut emitter = Emitter::new(terms, self.target);
        let roots = version.roots();
        for id in terms
            .cone(&roots, usize::MAX, |id| !terms[id].is_invariant)
            .into_iter()
            .filter(|&id| terms[id].is_invariant)
        {
            leaves.emit(&mut emitter, &mut self.builder, id);
        }
        let firsts: State = carriers.iter().map(|carrier| carrier.first).collect();
        self.end(Kind::Jump, &[], vec![Edge::new(body, &firsts)]);

        self.block = body;
        self.builder.function.blocks[body].params = carriers.iter().map(|carrier| carrier.value).collect();
        leaves.values = carriers.iter().map(|carrier| (carrier.leaf, carrier.value.into())).collect();
        leaves.marked_loop = Some(body);
        let values: State = roots.iter().map(|&root| leaves.emit(&mut emitter, &mut self.builder, root)).collect();
        let (stored, partials) = values.split_at(version.stores.len());
        for (store, &value) in version.stores.iter().zip(stored) {
            let is_aligned = store.is_joined(&group.stores) && !self.target.machine.memory.unaligned;
            let (base, access) =
                (leaves.address(store.stream, None), leaves.access(store.stream, store.bytes, is_aligned));
            piece(store.offset, store.bytes).store(&mut self.builder, base, value, access);
        }
        let mut partials = partials.iter().copied();
        let next = |carrier: &Carrier| match carrier.step {
            Some(step) => self.builder.with_word(Op::Add, carrier.value.into(), step),
            None => partials.next().expect("each word has a next value"),
        };
        let nexts: State = carriers.iter().map(next).collect();
        let after = self.builder.function.add_block();
        let goes_on = match self.constant_groups() {
            Some(1) => Operand::Const(0),
            _ => self.builder.with_word(Op::Ne, nexts[0], 0),
        };
        self.end(Kind::Branch, &[goes_on], vec![Edge::new(body, &nexts), Edge::new(after, &[])]);
        let expected = self.expected_groups();
        self.builder.function.blocks[body].weigh_as_latch(0, expected);

        self.block = after;
        let ends = carriers.iter().zip(&nexts).map(|(carrier, &next)| (carrier, next));
        self.state_after(version, state, groups, ends, leaves)
    }

    fn constant_groups(&self) -> Option<u64> {
        let LoopPlan { shape, group, lead, .. } = self.plan;
        let in_vectors = shape.counted.trips? - (shape.warm_up() + usize::from(shape.keeps_last)) as u64;
        lead.is_none().then_some(in_vectors / group.iterations as u64)
    }

    fn expected_groups(&self) -> f64 {
        let LoopPlan { shape, group, .. } = self.plan;
        match shape.counted.trips {
            Some(trips) => trips as f64 / group.iterations as f64,
            None => (expected_trips(&shape.body, &shape.counted) / group.iterations as f64).max(LEAST_EXPECTED_GROUPS),
        }
    }

    /// Counters and addresses are computed from the number of groups, so that the loop need keep only those that it uses.
    fn state_after<'c>(
        &mut self,
        version: &Version,
        before: &[Operand],
        groups: Operand,
        ends: impl Iterator<Item = (&'c Carrier, Operand)>,
        mut leaves: LoopLeaves,
    ) -> State {
        let LoopPlan { shape, terms, group, .. } = self.plan;
        let earlier_groups = self.builder.with_word(Op::Sub, groups, 1);
        // The delayed values are in terms of the last group.
        let in_last_group = |(carrier, next): (&Carrier, Operand)| {
            let Some(step) = carrier.step else { return (carrier.leaf, next) };
            let travel = self.builder.with_word(Op::Mul, earlier_groups, step);
            (carrier.leaf, self.builder.op(Op::Add, carrier.first, travel))
        };
        leaves.values = ends.map(in_last_group).collect();
        leaves.marked_loop = None;
        let mut emitter = Emitter::new(terms, self.target);
        let mut state = before.to_vec();
        for (position, carried) in shape.carried.iter().enumerate() {
            if let Carried::Counter(step) = *carried {
                let travel = self.builder.with_word(Op::Mul, groups, step.wrapping_mul(group.iterations as i32));
                state[position] = self.builder.op(Op::Add, before[position], travel);
            }
        }
        for &(position, term) in &group.handed_on {
            state[position] = leaves.emit(&mut emitter, &mut self.builder, term);
        }
        for (reduction, partials) in shape.reductions.iter().zip(&version.partials) {
            let total = leaves.emit(&mut emitter, &mut self.builder, partials.total);
            state[reduction.position] = reduction.write_step(&mut self.builder, before[reduction.position], total);
        }
        state
    }

    /// `trips` are those that were left when the vector loop started.
    fn finish(&mut self, state: &[Operand], trips: Operand) {
        let LoopPlan { shape, group, .. } = self.plan;
        if shape.keeps_last {
            return self.end(Kind::Jump, &[], vec![self.to_scalar_loop(state)]);
        }
        let remainder = self.builder.with_word(Op::And, trips, group.iterations as i32 - 1);
        let is_done = self.builder.with_word(Op::Eq, remainder, 0);
        let leaving = self.builder.function.add_block();
        self.end(Kind::Branch, &[is_done], vec![Edge::new(leaving, &[]), self.to_scalar_loop(state)]);
        self.builder.function.blocks[self.block].weigh(&[1.0, 1.0]);

        self.block = leaving;
        let nexts = shape.nexts();
        for (position, &next) in nexts.iter().enumerate().filter(|&(position, next)| !nexts[..position].contains(next))
        {
            if let Some(value) = next.value().filter(|&value| shape.body.definitions().any(|own| own == value)) {
                self.builder.define(value, state[position]);
            }
        }
        let exit = Edge { weight: None, ..shape.body.edges[shape.counted.exit_edge()].clone() };
        self.end(Kind::Jump, &[], vec![exit]);
    }
}

/// Gives the leaves of a plan's terms their values, at one place.
struct LoopLeaves<'a> {
    plan: &'a LoopPlan,
    facts: IndexVec<StreamId, StreamFacts>,
    values: Vec<(CarriedLeaf, Operand)>,
    /// The vector loop, while that is the place.
    marked_loop: Option<Block>,
}

impl LoopLeaves<'_> {
    fn value(&self, leaf: CarriedLeaf) -> Operand {
        self.values.iter().find(|(own, _)| *own == leaf).expect("the loop carries each leaf that varies").1
    }

    fn address(&self, stream: StreamId, aligned_below: Option<i32>) -> Operand {
        self.value(CarriedLeaf::Address(stream, aligned_below))
    }

    /// The tests have shown that no two streams meet in different iterations, and the schedulers need to know.
    fn access(&self, stream: StreamId, bytes: u32, is_aligned: bool) -> Access {
        let member = u8::try_from(stream.index()).ok().filter(|&member| u32::from(member) < u64::BITS);
        let mark = |(body, member): (Block, u8)| Independence {
            // The groups of nests count up from 0.
            group: u32::MAX - body.raw(),
            member,
            across: !(1 << member),
            pending_depth: self.plan.shape.depth,
            ..Independence::default()
        };
        Access { independence: self.marked_loop.zip(member).map(mark), ..self.facts[stream].access(bytes, is_aligned) }
    }

    fn emit(&self, emitter: &mut Emitter, builder: &mut IrBuilder, term: TermId) -> Operand {
        emitter.emit(builder, term, &mut |builder, leaf| match leaf {
            Leaf::Outer(operand) => operand,
            Leaf::Start(stream) => self.address(stream, None),
            Leaf::Loaded { stream, pointer, offset, bytes } => {
                let below = if let Pointer::AlignedBelow(byte) = pointer { Some(byte) } else { None };
                piece(offset, bytes).load(
                    builder,
                    self.address(stream, below),
                    self.access(stream, bytes, pointer != Pointer::Own),
                )
            }
            Leaf::Param(_) | Leaf::Partial { .. } | Leaf::PartialWord { .. } => self.value(CarriedLeaf::Other(leaf)),
        })
    }
}
