//! Reads a nest out of the flow graph: counted loops that are left only from their latches, and branches that join.
//!
//! The [`Raiser`] follows control from the preheader, as an interpreter would, with an expression for each SSA value.
//! A load or store becomes a statement. At a branch it raises each arm up to their join, and at a loop's header it
//! raises one iteration and then works out the trips. Anything else is refused, with the reason for a remark.
//!
//! The function is not changed.

use super::assumptions::NestAssumption;
use super::expr::{ExprId, ExprNode, Exprs};
use super::survey::Survey;
use super::tree::{self, CarriedScalar, If, Merge, Nest, NestLoop, Reference, Stmt};
use super::trips::{self, BranchFact};
use crate::tuning::nests::{MAX_GAP, MAX_LOOKBACK, MAX_NEST_DEPTH, MAX_NEST_INSTRUCTIONS};
use mdl_core::{Op, Opcode, Width};
use mdl_ir::flow::LoopId;
use mdl_ir::{Access, Block, Edge, Inst, Kind, Operand, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// The place of a nest in its function.
pub(super) struct NestRegion {
    pub preheader: Block,
    pub blocks: Vec<Block>,
    pub exit: Block,
    /// The nest's results are these values, then the arguments of `exit`.
    pub escaping: Vec<Value>,
    /// How many loops are around it.
    pub depth: u32,
}

/// Why a loop is no nest.
pub(super) type Refusal = &'static str;
const IRREGULAR: Refusal = "it has several exits, or branches that do not join";

/// A block that control is about to enter, and its arguments.
struct BlockArrival {
    block: Block,
    args: Vec<ExprId>,
}

struct Raiser<'a> {
    survey: &'a Survey<'a>,
    exprs: Exprs,
    /// The expression of each SSA value that may be read here.
    values: FxHashMap<Value, ExprId>,
    /// Loads that only a sign extension reads, and that are raised as signed.
    extended: FxHashSet<Value>,
    visited: Vec<Block>,
    /// What the branches on the way here have shown.
    facts: Vec<BranchFact>,
    assumptions: Vec<NestAssumption>,
    /// The instructions and loops so far, and the loops around the current block.
    instructions: usize,
    loops: u32,
    depth: usize,
}

/// Raises a loop, and if `with_next` is set, the code up to and including the next loop.
pub(super) fn raise(survey: &Survey, id: LoopId, with_next: bool) -> Result<(Exprs, Nest, NestRegion), Refusal> {
    let Survey { function, flow, .. } = survey;
    let preheader = flow.preheader(function, id).ok_or(IRREGULAR)?;
    let mut raiser = Raiser::new(survey);
    raiser.find_facts(preheader);
    let mut body = Vec::new();
    let entry = raiser.follow(&function.blocks[preheader].edges[0])?;
    let mut exit = raiser.item(entry, &mut body)?;
    if with_next {
        let loops_in_first = raiser.loops;
        for _ in 0..MAX_GAP {
            if raiser.loops > loops_in_first || !flow.dominates(flow.loops[id].header, exit.block) {
                break;
            }
            exit = raiser.item(exit, &mut body)?;
        }
    }

    let mut blocks = raiser.visited;
    blocks.sort_unstable();
    blocks.dedup();
    let is_inside = |block: Block| blocks.binary_search(&block).is_ok();
    let mut predecessors = blocks.iter().flat_map(|&block| &flow.predecessors[block]);
    let has_side_entry = predecessors.any(|&(from, _)| from != preheader && !is_inside(from));
    if has_side_entry || is_inside(preheader) || is_inside(exit.block) {
        return Err(IRREGULAR);
    }
    let escaping = survey.escaping(&blocks);
    let mut results = Vec::new();
    for value in &escaping {
        results.push(*raiser.values.get(value).ok_or(IRREGULAR)?);
    }
    results.extend(exit.args);
    let source_loops = raiser.loops as usize;
    let nest = Nest { body, results, assumptions: raiser.assumptions, history: Vec::new(), source_loops };
    let region = NestRegion { preheader, blocks, exit: exit.block, escaping, depth: flow.loops[id].depth - 1 };
    Ok((raiser.exprs, nest, region))
}

impl<'a> Raiser<'a> {
    fn new(survey: &'a Survey<'a>) -> Self {
        Raiser {
            survey,
            exprs: Exprs::default(),
            values: FxHashMap::default(),
            extended: FxHashSet::default(),
            visited: Vec::new(),
            facts: Vec::new(),
            assumptions: Vec::new(),
            instructions: 0,
            loops: 0,
            depth: 0,
        }
    }

    /// Notes the conditions of the branches that guard the nest.
    fn find_facts(&mut self, preheader: Block) {
        let Survey { function, flow, .. } = self.survey;
        for block in std::iter::successors(Some(preheader), |&block| flow.dominator[block]).take(MAX_LOOKBACK) {
            if let [(from, edge)] = flow.predecessors[block][..]
                && let Inst { kind: Kind::Branch, args, .. } = function.blocks[from].terminator()
            {
                let condition = self.given(args[0], MAX_LOOKBACK);
                self.facts.push(BranchFact { condition, holds: edge == 0 });
            }
        }
    }

    /// An operand from before the nest, with the sums and comparisons that made it, to this `depth`.
    fn given(&mut self, operand: Operand, depth: usize) -> ExprId {
        let Some(value) = operand.value() else { return self.exprs.intern(ExprNode::Given(operand), Type::I32) };
        if let Some(&known) = self.values.get(&value) {
            return known;
        }
        let (block, inst) = self.survey.definitions[value];
        let ty = self.survey.function.values[value];
        // The inside of a nest that is to be rewritten must not be read: it may not run.
        let expr = if depth > 0
            && !self.survey.is_taken[block]
            && let Some(inst) = inst
            && let Some(opcode @ Opcode { op, width: Width::W32 }) = self.primitive(inst)
            && (op.is_comparison() || matches!(op, Op::Add | Op::Sub | Op::Mul | Op::Shl | Op::Xor))
        {
            let args = [0, 1].map(|index| self.given(inst.args[index], depth - 1));
            self.exprs.apply(opcode, &args, ty)
        } else {
            self.exprs.intern(ExprNode::Given(operand), ty)
        };
        self.exprs.existing.entry(expr).or_insert(operand);
        self.values.insert(value, expr);
        expr
    }

    /// The primitive of an instruction, where an `or` of disjoint bits is a sum.
    fn primitive(&self, inst: &Inst) -> Option<Opcode> {
        let opcode = inst.opcode()?;
        let possible = |index: usize| self.survey.known.get(inst.args[index], Width::W32).possible;
        let is_sum = opcode == Op::Or.w32() && possible(0) & possible(1) == 0;
        Some(if is_sum { Op::Add.w32() } else { opcode })
    }

    fn read(&mut self, operand: Operand) -> Result<ExprId, Refusal> {
        match operand.value() {
            Some(value) if self.visited.contains(&self.survey.definitions[value].0) => {
                self.values.get(&value).copied().ok_or(IRREGULAR)
            }
            _ => Ok(self.given(operand, MAX_LOOKBACK)),
        }
    }

    fn read_all(&mut self, operands: &[Operand]) -> Result<Vec<ExprId>, Refusal> {
        operands.iter().map(|&operand| self.read(operand)).collect()
    }

    fn follow(&mut self, edge: &Edge) -> Result<BlockArrival, Refusal> {
        Ok(BlockArrival { block: edge.to, args: self.read_all(&edge.args)? })
    }

    /// Forgets the values of the blocks that were visited since `start`, as control leaves their arm or loop.
    fn forget(&mut self, start: usize) {
        for &block in &self.visited[start..] {
            for value in self.survey.function.blocks[block].definitions() {
                self.values.remove(&value);
            }
        }
    }

    /// Raises all that lies before the block `end`.
    fn until(&mut self, mut arrival: BlockArrival, end: Block, list: &mut Vec<Stmt>) -> Result<BlockArrival, Refusal> {
        while arrival.block != end {
            arrival = self.item(arrival, list)?;
        }
        Ok(arrival)
    }

    /// Raises a loop, or a block with all up to its join.
    fn item(&mut self, arrival: BlockArrival, list: &mut Vec<Stmt>) -> Result<BlockArrival, Refusal> {
        if let Some(id) = self.survey.loop_headed_by(arrival.block) {
            return self.counted_loop(id, arrival.args, list);
        }
        self.block(&arrival, list)?;
        self.leave(arrival.block, list)
    }

    /// Raises a block's instructions, other than its terminator.
    fn block(&mut self, arrival: &BlockArrival, list: &mut Vec<Stmt>) -> Result<(), Refusal> {
        let block = &self.survey.function.blocks[arrival.block];
        self.instructions += block.insts.len();
        if self.instructions > MAX_NEST_INSTRUCTIONS {
            return Err("it is too long");
        }
        self.visited.push(arrival.block);
        self.values.extend(block.params.iter().copied().zip(arrival.args.iter().copied()));
        for (inst, following) in block.insts.iter().zip(&block.insts[1..]) {
            let value = self.instruction(inst, following, list)?;
            if let Some(&result) = inst.results.first() {
                self.values.insert(result, value);
            }
        }
        Ok(())
    }

    /// Returns the instruction's result, or what it stores.
    fn instruction(&mut self, inst: &Inst, following: &Inst, list: &mut Vec<Stmt>) -> Result<ExprId, Refusal> {
        const MUST_STAY: Refusal = "it has a call, a volatile access or another operation that must keep its place";
        let args = self.read_all(&inst.args)?;
        let ty = inst.results.first().map_or(Type::I32, |&result| self.survey.function.values[result]);
        self.exprs.location = inst.location;
        if let Kind::SlotAddress(slot) = inst.kind {
            return Ok(self.exprs.intern(ExprNode::Slot(slot), ty));
        }
        let mut opcode = self.primitive(inst).ok_or(MUST_STAY)?;
        if inst.uses().any(|value| self.extended.contains(&value)) {
            return Ok(args[0]);
        }
        if inst.is_pure() {
            return Ok(self.exprs.apply(opcode, &args, ty));
        }
        let access = inst.access.as_deref().filter(|access| !access.volatile).ok_or(MUST_STAY)?;
        if let Some(signed) = self.as_signed_load(inst, following) {
            self.extended.insert(inst.results[0]);
            opcode.op = signed;
        }
        let value = if opcode.op.is_store() { args[1] } else { self.exprs.variable(ty) };
        let access = Access { independence: None, ..*access };
        let location = inst.location;
        list.push(Stmt::Reference(Reference {
            opcode,
            address: args[0],
            value,
            access,
            location,
            origins: Default::default(),
        }));
        Ok(value)
    }

    /// The signed load that does the work of both, if only the following instruction reads this load, to extend it.
    fn as_signed_load(&self, inst: &Inst, following: &Inst) -> Option<Op> {
        let signed = match (inst.opcode()?.op, following.opcode()?.op) {
            (Op::Load8U, Op::Sext8) => Op::Load8S,
            (Op::Load16U, Op::Sext16) => Op::Load16S,
            _ => return None,
        };
        let loaded = inst.results[0];
        (self.survey.uses[loaded] == 1 && following.args[0] == loaded.into()).then_some(signed)
    }

    /// Raises a block's terminator, and if that is a branch, both arms.
    fn leave(&mut self, id: Block, list: &mut Vec<Stmt>) -> Result<BlockArrival, Refusal> {
        let Survey { function, flow, .. } = self.survey;
        let block = &function.blocks[id];
        let join = self.survey.join(id).ok_or(IRREGULAR)?;
        let terminator = block.terminator();
        match terminator.kind {
            Kind::Jump => return self.follow(&block.edges[0]),
            Kind::Branch => {}
            _ => return Err("it has a switch"),
        }
        let condition = self.read(terminator.args[0])?;
        let mut arms = [Vec::new(), Vec::new()];
        let mut args = [Vec::new(), Vec::new()];
        for side in 0..2 {
            let start = self.visited.len();
            self.facts.push(BranchFact { condition, holds: side == 0 });
            let arrival = self.follow(&block.edges[side])?;
            args[side] = self.until(arrival, join, &mut arms[side])?.args;
            self.facts.pop();
            self.forget(start);
        }
        // An earlier branch may have decided this one.
        if let Some(fact) = self.facts.iter().find(|fact| fact.condition == condition) {
            let side = if fact.holds { 0 } else { 1 };
            list.append(&mut arms[side]);
            return Ok(BlockArrival { block: join, args: std::mem::take(&mut args[side]) });
        }
        let mut merges = Vec::new();
        let mut merged = args[0].clone();
        for (position, &param) in function.blocks[join].params.iter().enumerate() {
            let values = [args[0][position], args[1][position]];
            if values[0] != values[1] {
                merged[position] = self.exprs.variable(function.values[param]);
                merges.push(Merge { variable: merged[position], values });
            }
        }
        let likelihood = flow.probabilities(function, id)[0].into();
        list.push(Stmt::If(If { condition, arms, merges, likelihood, location: terminator.location }));
        Ok(BlockArrival { block: join, args: merged })
    }

    /// Raises one iteration, from the header to the latch's terminator.
    fn iteration(&mut self, header: BlockArrival, latch: Block) -> Result<Vec<Stmt>, Refusal> {
        self.depth += 1;
        if self.depth > MAX_NEST_DEPTH {
            return Err("it is too deep");
        }
        let mut body = Vec::new();
        self.block(&header, &mut body)?;
        if latch != header.block {
            let after_header = self.leave(header.block, &mut body)?;
            let at_latch = self.until(after_header, latch, &mut body)?;
            self.block(&at_latch, &mut body)?;
        }
        self.depth -= 1;
        Ok(body)
    }

    /// Every parameter of the header becomes a carried scalar, the counter too. The loop's index is new.
    fn counted_loop(
        &mut self,
        id: LoopId,
        initial: Vec<ExprId>,
        list: &mut Vec<Stmt>,
    ) -> Result<BlockArrival, Refusal> {
        let Survey { function, flow, .. } = self.survey;
        let header = flow.loops[id].header;
        let (latch, back_edge) = self.survey.latch(id).ok_or(IRREGULAR)?;
        let start = self.visited.len();
        let source = self.loops;
        self.loops += 1;
        let params = function.blocks[header].params.iter();
        let variables: Vec<ExprId> = params.map(|&param| self.exprs.variable(function.values[param])).collect();
        let body = self.iteration(BlockArrival { block: header, args: variables.clone() }, latch)?;

        let edges = &function.blocks[latch].edges;
        let branch = function.blocks[latch].terminator();
        let mut carried = Vec::new();
        for (position, next) in self.read_all(&edges[back_edge].args)?.into_iter().enumerate() {
            let variable = variables[position];
            carried.push(CarriedScalar {
                variable,
                initial: initial[position],
                next,
                result: self.exprs.variable_like(variable),
            });
        }
        let goes_on = BranchFact { condition: self.read(branch.args[0])?, holds: back_edge == 0 };
        let mut varying = tree::definitions(&body);
        varying.extend(variables);
        let trips = trips::count(&mut self.exprs, &carried, &varying, goes_on, &self.facts, &mut self.assumptions)
            .ok_or("its trips are not known when it starts")?;
        let range = trips::range(&mut self.exprs, trips, flow.probabilities(function, latch)[1 - back_edge]);

        // Whatever the code after the loop reads becomes the result of a carried scalar.
        let mut exit = self.follow(&edges[1 - back_edge])?;
        let escaping = self.survey.escaping(&flow.loops[id].blocks);
        let mut last_values = self.read_all(&escaping.iter().map(|&value| value.into()).collect::<Vec<_>>())?;
        for value in exit.args.iter_mut().chain(&mut last_values) {
            if self.exprs.mentions(*value, &varying) {
                *value = tree::last_value(&mut carried, *value, &mut self.exprs);
            }
        }
        self.forget(start);
        self.values.extend(escaping.into_iter().zip(last_values));
        let index = self.exprs.variable(Type::I32);
        list.push(Stmt::Loop(NestLoop {
            index,
            range,
            carried,
            body,
            location: branch.location,
            source,
            is_remainder: false,
        }));
        Ok(exit)
    }
}
