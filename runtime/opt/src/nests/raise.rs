//! Reads a nest out of the flow graph: counted loops that are left only from their latches, and branches that join.

use super::assumptions::Assumption;
use super::expr::{Expr, Exprs, Node};
use super::survey::Survey;
use super::tree::{self, Carried, If, Loop, Merge, Nest, Reference, Statement};
use super::trips::{self, Fact};
use mdl_core::{Op, Width};
use mdl_ir::flow::LoopId;
use mdl_ir::{Block, Edge, Inst, Kind, Operand, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

const MAX_INSTRUCTIONS: usize = 320;
const MAX_DEPTH: usize = 5;
/// How far the definitions of values from before the nest are followed, and how many dominators give facts.
const MAX_LOOKBACK: usize = 6;
/// How many blocks and branches may lie between two loops that are raised together.
const MAX_GAP: usize = 4;

/// The place of a nest in its function.
pub(super) struct Region {
    pub preheader: Block,
    pub blocks: Vec<Block>,
    pub exit: Block,
    /// The nest's results are these values, then the arguments of `exit`.
    pub escaping: Vec<Value>,
}

/// Why a loop is no nest.
pub(super) type Refusal = &'static str;
const IRREGULAR: Refusal = "it has several exits, or branches that do not join";

/// A block that control is about to enter, and its arguments.
type Arrival = (Block, Vec<Expr>);

struct Raiser<'a> {
    survey: &'a Survey<'a>,
    exprs: Exprs,
    values: FxHashMap<Value, Expr>,
    /// Loads that only a sign extension reads, and that are raised as signed.
    extended: FxHashSet<Value>,
    visited: Vec<Block>,
    facts: Vec<Fact>,
    assumptions: Vec<Assumption>,
    instructions: usize,
    loops: u32,
    depth: usize,
}

/// Raises a loop, and if `with_next` is set, the code up to and including the next loop.
pub(super) fn raise(survey: &Survey, id: LoopId, with_next: bool) -> Result<(Exprs, Nest, Region), Refusal> {
    let (function, flow) = (survey.function, survey.flow);
    let preheader = flow.preheader(function, id).ok_or(IRREGULAR)?;
    let (exprs, values, extended, visited, facts, assumptions) = Default::default();
    let mut raiser =
        Raiser { survey, exprs, values, extended, visited, facts, assumptions, instructions: 0, loops: 0, depth: 0 };
    raiser.find_facts(preheader);
    let mut body = Vec::new();
    let mut arrival = raiser.follow(&function.blocks[preheader].edges[0])?;
    arrival = raiser.item(arrival, &mut body)?;
    if with_next {
        let loops = raiser.loops;
        for _ in 0..MAX_GAP {
            if raiser.loops == loops && flow.dominates(flow.loops[id].header, arrival.0) {
                arrival = raiser.item(arrival, &mut body)?;
            }
        }
    }
    let mut blocks = std::mem::take(&mut raiser.visited);
    blocks.sort_unstable();
    blocks.dedup();
    let is_inside = |block: Block| blocks.binary_search(&block).is_ok();
    let mut entries = blocks.iter().flat_map(|&block| &flow.predecessors[block]).filter(|(from, _)| !is_inside(*from));
    if entries.any(|(from, _)| *from != preheader) || is_inside(preheader) || is_inside(arrival.0) {
        return Err(IRREGULAR);
    }
    let escaping = survey.escaping(&blocks);
    let results: Option<Vec<Expr>> = escaping.iter().map(|value| raiser.values.get(value).copied()).collect();
    let results = [results.ok_or(IRREGULAR)?, arrival.1].concat();
    let source_loops = raiser.loops as usize;
    let nest = Nest { body, results, assumptions: raiser.assumptions, history: Vec::new(), source_loops };
    Ok((raiser.exprs, nest, Region { preheader, blocks, exit: arrival.0, escaping }))
}

impl Raiser<'_> {
    fn find_facts(&mut self, preheader: Block) {
        let Survey { function, flow, .. } = self.survey;
        for block in std::iter::successors(Some(preheader), |&block| flow.dominator[block]).take(MAX_LOOKBACK) {
            if let [(from, edge)] = flow.predecessors[block][..]
                && let Inst { kind: Kind::Branch, args, .. } = function.blocks[from].terminator()
            {
                let condition = self.given(args[0], MAX_LOOKBACK);
                self.facts.push(Fact { condition, holds: edge == 0 });
            }
        }
    }

    /// An operand from before the nest, with the sums and comparisons that made it.
    fn given(&mut self, operand: Operand, depth: usize) -> Expr {
        let Some(value) = operand.value() else { return self.exprs.intern(Node::Given(operand), Type::I32) };
        if let Some(&known) = self.values.get(&value) {
            return known;
        }
        let (block, inst) = self.survey.definitions[value];
        let is_open = |inst: &&Inst| {
            let op = inst.opcode().filter(|opcode| opcode.width == Width::W32).map(|_| self.operation(inst));
            op.is_some_and(|op| op.is_comparison() || matches!(op, Op::Add | Op::Sub | Op::Mul | Op::Shl | Op::Xor))
        };
        let ty = self.survey.function.values[value];
        let expr = match inst.filter(is_open).filter(|_| depth > 0 && !self.survey.is_taken[block]) {
            Some(inst) => {
                let args = [0, 1].map(|index| self.given(inst.args[index], depth - 1));
                self.exprs.apply(self.operation(inst).w32(), &args, ty)
            }
            None => self.exprs.intern(Node::Given(operand), ty),
        };
        self.exprs.existing.entry(expr).or_insert(operand);
        self.values.insert(value, expr);
        expr
    }

    /// The primitive of an instruction, where an `or` of disjoint bits is a sum.
    fn operation(&self, inst: &Inst) -> Op {
        let possible = |index: usize| self.survey.known.get(inst.args[index], Width::W32).possible;
        match inst.opcode() {
            Some(opcode) if opcode == Op::Or.w32() && possible(0) & possible(1) == 0 => Op::Add,
            opcode => opcode.map_or(Op::Copy, |opcode| opcode.op),
        }
    }

    fn read(&mut self, operand: Operand) -> Result<Expr, Refusal> {
        match operand.value() {
            Some(value) if self.visited.contains(&self.survey.definitions[value].0) => {
                self.values.get(&value).copied().ok_or(IRREGULAR)
            }
            _ => Ok(self.given(operand, MAX_LOOKBACK)),
        }
    }

    fn read_all(&mut self, operands: &[Operand]) -> Result<Vec<Expr>, Refusal> {
        operands.iter().map(|&operand| self.read(operand)).collect()
    }

    fn follow(&mut self, edge: &Edge) -> Result<Arrival, Refusal> {
        Ok((edge.to, self.read_all(&edge.args)?))
    }

    /// Forgets the values of the blocks that were visited since `start`.
    fn forget(&mut self, start: usize) {
        for &block in &self.visited[start..] {
            self.survey.function.blocks[block].definitions().for_each(|value| _ = self.values.remove(&value));
        }
    }

    fn until(&mut self, mut arrival: Arrival, end: Block, list: &mut Vec<Statement>) -> Result<Arrival, Refusal> {
        while arrival.0 != end {
            arrival = self.item(arrival, list)?;
        }
        Ok(arrival)
    }

    /// Raises a loop, or a block with all up to its join.
    fn item(&mut self, arrival: Arrival, list: &mut Vec<Statement>) -> Result<Arrival, Refusal> {
        if let Some(id) = self.survey.loop_headed_by(arrival.0) {
            return self.counted_loop(id, arrival.1, list);
        }
        self.block(&arrival, list)?;
        self.leave(arrival.0, list)
    }

    fn block(&mut self, (id, args): &Arrival, list: &mut Vec<Statement>) -> Result<(), Refusal> {
        let function = self.survey.function;
        let block = &function.blocks[*id];
        self.instructions += block.insts.len();
        if self.instructions > MAX_INSTRUCTIONS {
            return Err("it is too long");
        }
        self.visited.push(*id);
        self.values.extend(block.params.iter().copied().zip(args.iter().copied()));
        for (inst, following) in block.insts.iter().zip(&block.insts[1..]) {
            let args = self.read_all(&inst.args)?;
            let result = inst.results.first().copied();
            let ty = result.map_or(Type::I32, |result| function.values[result]);
            self.exprs.location = inst.location;
            let value = match (&inst.kind, inst.access.as_deref()) {
                (&Kind::SlotAddress(slot), _) => self.exprs.intern(Node::Slot(slot), ty),
                (Kind::Op(_), _) if inst.uses().any(|value| self.extended.contains(&value)) => args[0],
                (Kind::Op(opcode), _) if inst.is_pure() => {
                    self.exprs.apply(self.operation(inst).at(opcode.width), &args, ty)
                }
                (&Kind::Op(mut opcode), Some(&access)) if !access.volatile => {
                    let only_reader = result.filter(|&result| self.survey.uses[result] == 1);
                    let signed = match (opcode.op, following.opcode().map(|extension| extension.op)) {
                        (Op::Load8U, Some(Op::Sext8)) => Some(Op::Load8S),
                        (Op::Load16U, Some(Op::Sext16)) => Some(Op::Load16S),
                        _ => None,
                    };
                    if let Some((loaded, op)) =
                        only_reader.filter(|&own| following.args[..] == [own.into()]).zip(signed)
                    {
                        self.extended.insert(loaded);
                        opcode.op = op;
                    }
                    let value = args.get(1).copied().unwrap_or_else(|| self.exprs.variable(ty));
                    let (address, location, origins) = (args[0], inst.location, Default::default());
                    let access = mdl_ir::Access { independence: None, ..access };
                    list.push(Statement::Reference(Reference { opcode, address, value, access, location, origins }));
                    value
                }
                _ => return Err("it has a call, a volatile access or another operation that must keep its place"),
            };
            self.values.extend(result.map(|result| (result, value)));
        }
        Ok(())
    }

    fn leave(&mut self, id: Block, list: &mut Vec<Statement>) -> Result<Arrival, Refusal> {
        let block = &self.survey.function.blocks[id];
        let (join, end) = (self.survey.join(id).ok_or(IRREGULAR)?, block.terminator());
        match end.kind {
            Kind::Jump => return self.follow(&block.edges[0]),
            Kind::Branch => {}
            _ => return Err("it has a switch"),
        }
        let condition = self.read(end.args[0])?;
        let (mut arms, mut args) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for side in 0..2 {
            let start = self.visited.len();
            self.facts.push(Fact { condition, holds: side == 0 });
            let arrival = self.follow(&block.edges[side])?;
            args[side] = self.until(arrival, join, &mut arms[side])?.1;
            self.facts.pop();
            self.forget(start);
        }
        if let Some(fact) = self.facts.iter().find(|fact| fact.condition == condition) {
            let side = usize::from(!fact.holds);
            list.append(&mut arms[side]);
            return Ok((join, std::mem::take(&mut args[side])));
        }
        let (mut merges, mut merged) = (Vec::new(), args[0].clone());
        for (position, &param) in self.survey.function.blocks[join].params.iter().enumerate() {
            let values = [args[0][position], args[1][position]];
            if values[0] != values[1] {
                merged[position] = self.exprs.variable(self.survey.function.values[param]);
                merges.push(Merge { variable: merged[position], values });
            }
        }
        let likelihood = self.survey.flow.probabilities(self.survey.function, id)[0].into();
        list.push(Statement::If(If { condition, arms, merges, likelihood, location: end.location }));
        Ok((join, merged))
    }

    fn counted_loop(&mut self, id: LoopId, initial: Vec<Expr>, list: &mut Vec<Statement>) -> Result<Arrival, Refusal> {
        let Survey { function, flow, .. } = self.survey;
        let (header, (latch, back_edge)) = (flow.loops[id].header, self.survey.latch(id).ok_or(IRREGULAR)?);
        let (start, source, mut body) = (self.visited.len(), self.loops, Vec::new());
        (self.loops, self.depth) = (self.loops + 1, self.depth + 1);
        if self.depth > MAX_DEPTH {
            return Err("it is too deep");
        }
        let params = function.blocks[header].params.iter();
        let variables: Vec<Expr> = params.map(|&param| self.exprs.variable(function.values[param])).collect();
        self.block(&(header, variables.clone()), &mut body)?;
        if latch != header {
            let arrival = self.leave(header, &mut body)?;
            let arrival = self.until(arrival, latch, &mut body)?;
            self.block(&arrival, &mut body)?;
        }
        self.depth -= 1;
        let (edges, end) = (&function.blocks[latch].edges, function.blocks[latch].terminator());
        let mut carried = Vec::new();
        for ((&variable, initial), next) in variables.iter().zip(initial).zip(self.follow(&edges[back_edge])?.1) {
            carried.push(Carried { variable, initial, next, result: self.exprs.variable_like(variable) });
        }
        let goes_on = Fact { condition: self.read(end.args[0])?, holds: back_edge == 0 };
        let mut varying = tree::definitions(&body);
        varying.extend(variables);
        let odds = flow.probabilities(function, latch)[1 - back_edge];
        let counted = trips::count(&mut self.exprs, &carried, &varying, goes_on, &self.facts, &mut self.assumptions);
        let range = trips::range(&mut self.exprs, counted.ok_or("its trips are not known when it starts")?, odds);

        // Whatever the code after the loop reads becomes the result of a carried value.
        let (exit, args) = self.follow(&edges[1 - back_edge])?;
        let escaping = self.survey.escaping(&flow.loops[id].blocks);
        let last = self.read_all(&escaping.iter().map(|&value| value.into()).collect::<Vec<_>>())?;
        let mut close = |next: Expr| match carried.iter().find(|own| own.next == next) {
            _ if !self.exprs.mentions(next, &varying) => next,
            Some(own) => own.result,
            None => {
                let [variable, result] = [(); 2].map(|()| self.exprs.variable_like(next));
                carried.push(Carried { variable, initial: self.exprs.word(0), next, result });
                result
            }
        };
        let [args, last]: [Vec<Expr>; 2] = [args, last].map(|values| values.into_iter().map(&mut close).collect());
        self.forget(start);
        self.values.extend(escaping.into_iter().zip(last));
        let (index, location) = (self.exprs.variable(Type::I32), end.location);
        list.push(Statement::Loop(Loop { index, range, carried, body, location, source, is_remainder: false }));
        Ok((exit, args))
    }
}
