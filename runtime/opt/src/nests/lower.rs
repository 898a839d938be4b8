//! Writes a nest back as blocks.
//!
//! The statements are written in order, and each pure expression when it is first read. It goes outside every loop that
//! it does not vary in, and is reused from there. That redoes invariant code motion and the sharing of subexpressions.
//! Addresses stay closed forms, for strength reduction to turn into pointers later.
//!
//! The source's blocks stay. They run if the nest's assumptions fail or it is too short to repay their test, and are
//! unreachable if it has no assumptions.

use super::editor::Editor;
use super::expr::{ExprId, ExprNode, Exprs, Variables};
use super::raise::NestRegion;
use super::tree::{self, If, Nest, NestLoop, Reference, Stmt};
use crate::tuning::nests::{LEAST_VERSIONED_ITERATIONS, LONG_RUN_ODDS, VERSION_ODDS};
use mdl_core::Op;
use mdl_ir::{Block, BlockData, Edge, Function, Independence, Inst, Kind, Location, Operand, Type, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A variable of a loop that moves by a constant.
struct LoopCounter {
    variable: ExprId,
    first: ExprId,
    step: i32,
}

/// The nest itself, a loop's body or an arm.
struct LoweringScope {
    /// Where its code now goes.
    block: Block,
    /// If it is a loop's body, the header.
    header: Option<Block>,
    values: FxHashMap<ExprId, Operand>,
}

struct NestLowering<'a> {
    function: &'a mut Function,
    exprs: &'a mut Exprs,
    scopes: Vec<LoweringScope>,
    indices: Variables,
    /// How many loops are around the nest.
    depth: u32,
}

/// Adds the nest in front of its region. The new code defines the region's escaping values under the same names, so SSA
/// form must be repaired afterwards.
pub(super) fn lower(function: &mut Function, editor: &mut Editor, source: &Nest, nest: &Nest, region: &NestRegion) {
    let test = editor.version_test(nest);
    let is_long = test.and_then(|_| runs_long(source, &mut editor.exprs));
    let location = function.blocks[region.preheader].terminator().location;
    let scopes = vec![LoweringScope { block: region.preheader, header: None, values: FxHashMap::default() }];
    let mut lowering =
        NestLowering { function, exprs: &mut editor.exprs, scopes, indices: Variables::default(), depth: region.depth };
    let to_source = lowering.function.blocks[region.preheader].edges[0].clone();
    for (test, odds) in [(is_long, LONG_RUN_ODDS), (test, VERSION_ODDS)] {
        let Some(test) = test else { continue };
        let test = lowering.value(test);
        let new_version = lowering.new_block(location);
        lowering.branch(test, [Edge::new(new_version, &[]), to_source.clone()], location).weigh(&[odds, 1.0]);
        lowering.current().block = new_version;
    }
    lowering.list(&nest.body);
    let results = lowering.values(nest.results.iter().copied());
    let (escaping, args) = results.split_at(region.escaping.len());
    debug_assert_eq!(lowering.scopes.len(), 1, "every loop and arm has been closed");
    let end = lowering.current().block;
    for (&value, &operand) in region.escaping.iter().zip(escaping) {
        let copy = Kind::Op(Op::Copy.at(function.values[value].width()));
        function.blocks[end].append(Inst::new(copy, &[operand], &[value], location));
    }
    function.blocks[end].edges = vec![Edge::new(region.exit, args)];
}

/// Whether a nest of several loops runs often enough to repay its version's test. `None` unless that has to be asked
/// at run time.
fn runs_long(source: &Nest, exprs: &mut Exprs) -> Option<ExprId> {
    let mut trips = Vec::new();
    let mut body = &source.body;
    while let [only] = tree::outermost_loops(body)[..] {
        trips.push(Some(only.range.trips).filter(|&count| exprs.is_fixed(count))?);
        body = &only.body;
    }
    if trips.len() < 2 || !tree::loops(body).is_empty() {
        return None;
    }
    // A product that wraps only sends a long nest to the slower code.
    let iterations = trips.into_iter().reduce(|product, count| exprs.op(Op::Mul, product, count))?;
    let least = exprs.word(LEAST_VERSIONED_ITERATIONS);
    exprs.constant(iterations).is_none().then(|| exprs.op(Op::LeU, least, iterations))
}

impl NestLowering<'_> {
    fn current(&mut self) -> &mut LoweringScope {
        self.scopes.last_mut().expect("the nest's own scope is never closed")
    }

    /// Its jump gets an edge when the block is finished.
    fn new_block(&mut self, location: Location) -> Block {
        let block = self.function.add_block();
        self.function.blocks[block].insts.push(Inst::new(Kind::Jump, &[], &[], location));
        block
    }

    fn branch(&mut self, test: Operand, edges: [Edge; 2], location: Location) -> &mut BlockData {
        let block = self.current().block;
        let block = &mut self.function.blocks[block];
        block.insts.pop();
        block.insts.push(Inst::new(Kind::Branch, &[test], &[], location));
        block.edges = edges.into();
        block
    }

    fn jump(&mut self, to: Block, args: &[Operand]) {
        let block = self.current().block;
        self.function.blocks[block].edges = vec![Edge::new(to, args)];
    }

    fn define(&mut self, variable: ExprId) -> Value {
        let value = self.function.values.push(self.exprs.ty(variable));
        self.current().values.insert(variable, value.into());
        value
    }

    /// The outermost scope in which all of the expression's variables are known.
    fn level(scopes: &[LoweringScope], exprs: &Exprs, expr: ExprId) -> usize {
        let defines =
            |scope: &LoweringScope| exprs.variables(expr).iter().any(|variable| scope.values.contains_key(variable));
        scopes.iter().rposition(defines).unwrap_or(0)
    }

    fn values(&mut self, exprs: impl IntoIterator<Item = ExprId>) -> Vec<Operand> {
        exprs.into_iter().map(|expr| self.value(expr)).collect()
    }

    /// The operand that holds the expression, which is computed if need be.
    fn value(&mut self, expr: ExprId) -> Operand {
        if let ExprNode::Given(operand) = *self.exprs.node(expr) {
            return operand;
        }
        let computed = self.scopes.iter().find_map(|scope| scope.values.get(&expr));
        if let Some(&operand) = self.exprs.existing.get(&expr).or(computed) {
            return operand;
        }
        let (kind, args) = match self.exprs.node(expr).clone() {
            ExprNode::Slot(slot) => (Kind::SlotAddress(slot), SmallVec::new()),
            ExprNode::Apply(opcode, args) => (Kind::Op(opcode), args),
            ExprNode::Given(_) | ExprNode::Variable => unreachable!("a variable is defined before it is read"),
        };
        let args = self.values(args);
        // It goes just before the outermost loop that it does not vary in. Leaving only an arm would gain nothing.
        let innermost = self.scopes.len() - 1;
        let level = Self::level(&self.scopes, self.exprs, expr);
        let home = (level..innermost).find(|&outer| self.scopes[outer + 1].header.is_some()).unwrap_or(innermost);
        let result = self.function.values.push(self.exprs.ty(expr));
        let inst = Inst::new(kind, &args, &[result], self.exprs.location_of(expr));
        self.function.blocks[self.scopes[home].block].append(inst);
        self.scopes[home].values.insert(expr, result.into());
        result.into()
    }

    /// An affine address is summed from the outermost loop inwards, with its constant last. Each loop then adds only its
    /// own term.
    fn address(&mut self, address: ExprId) -> Operand {
        let polynomial = self.exprs.polynomial(address);
        let innermost_loop = self.scopes.iter().rposition(|scope| scope.header.is_some()).unwrap_or(0);
        let is_index = |atom: ExprId| self.indices.contains(&atom);
        let is_affine = polynomial
            .atoms()
            .all(|atom| is_index(atom) || Self::level(&self.scopes, self.exprs, atom) < innermost_loop);
        if !is_affine || self.exprs.is_fixed(address) {
            return self.value(address);
        }
        let rank = |exprs: &Exprs, atom: ExprId| (Self::level(&self.scopes, exprs, atom), is_index(atom));
        let ordered = self.exprs.ordered_sum(&polynomial, rank);
        self.value(ordered)
    }

    fn list(&mut self, list: &[Stmt]) {
        for statement in list {
            match statement {
                Stmt::Reference(reference) => self.reference(reference),
                Stmt::If(branch) => self.conditional(branch),
                Stmt::Loop(nest_loop) => self.counted_loop(nest_loop),
            }
        }
    }

    fn reference(&mut self, reference: &Reference) {
        self.exprs.location = reference.location;
        let address = self.address(reference.address);
        let mut inst = Inst::new(Kind::Op(reference.opcode), &[address], &[], reference.location);
        if reference.is_store() {
            inst.args.push(self.value(reference.value));
        } else {
            inst.results.push(self.define(reference.value));
        }
        let independence = reference.access.independence.and_then(|marks| self.tied_to_loop(marks));
        inst.access = Some(Box::new(mdl_ir::Access { independence, ..reference.access }));
        let block = self.current().block;
        self.function.blocks[block].append(inst);
    }

    /// Names in the marks the loop that they speak of, for [`super::confirm_marks`].
    fn tied_to_loop(&self, marks: Independence) -> Option<Independence> {
        let mut headers = self.scopes.iter().filter_map(|scope| scope.header);
        let pending_depth = self.depth + headers.clone().count() as u32;
        Some(Independence { group: headers.next_back()?.raw(), pending_depth, ..marks })
    }

    fn conditional(&mut self, branch: &If) {
        let test = self.value(branch.condition);
        let [yes, no, join] = [(); 3].map(|()| self.new_block(branch.location));
        let edges = [yes, no].map(|block| Edge::new(block, &[]));
        self.branch(test, edges, branch.location).weigh(&[branch.likelihood, 1.0 - branch.likelihood]);
        for (side, block) in [yes, no].into_iter().enumerate() {
            self.scopes.push(LoweringScope { block, header: None, values: FxHashMap::default() });
            self.list(&branch.arms[side]);
            let args = self.values(branch.merges.iter().map(|merge| merge.values[side]));
            self.jump(join, &args);
            self.scopes.pop();
        }
        self.current().block = join;
        self.function.blocks[join].params = branch.merges.iter().map(|merge| self.define(merge.variable)).collect();
    }

    /// The start and the limit of a loop's counter. If the trips are `n - k`, it runs from `k` to `n`. The source's
    /// guard compared just those, and a hardware loop needs that proof that they differ.
    fn counter_ends(&mut self, trips: ExprId) -> [ExprId; 2] {
        let polynomial = self.exprs.polynomial(trips);
        let limit = polynomial.symbolic().iter().filter(|term| term.coefficient > 0).cloned().collect();
        let limit = self.exprs.sum(&limit);
        let zero = self.exprs.word(0);
        let start = self.exprs.difference(limit, trips);
        let start = self.exprs.sum(&start);
        let is_at_hand = |end: ExprId| {
            self.exprs.existing.contains_key(&end) || !matches!(self.exprs.node(end), ExprNode::Apply(..))
        };
        if limit != zero && is_at_hand(start) && is_at_hand(limit) { [start, limit] } else { [zero, trips] }
    }

    /// The header's parameters are the carried scalars, the index, and a counter unless the index serves as that.
    fn counted_loop(&mut self, nest_loop: &NestLoop) {
        let NestLoop { index, range, ref carried, location, .. } = *nest_loop;
        self.exprs.location = location;
        let [start, limit] = self.counter_ends(range.trips);
        let limit = self.value(limit);
        let mut counters = vec![LoopCounter { variable: index, first: range.first, step: range.step as i32 }];
        if start != range.first || range.step != 1 {
            counters.push(LoopCounter { variable: self.exprs.variable(Type::I32), first: start, step: 1 });
        }
        let initial = carried.iter().map(|scalar| scalar.initial).chain(counters.iter().map(|counter| counter.first));
        let initial = self.values(initial);
        let header = self.new_block(location);
        let exit = self.new_block(location);
        self.jump(header, &initial);

        self.scopes.push(LoweringScope { block: header, header: Some(header), values: FxHashMap::default() });
        self.indices.insert(index);
        let variables =
            carried.iter().map(|scalar| scalar.variable).chain(counters.iter().map(|counter| counter.variable));
        self.function.blocks[header].params = variables.map(|variable| self.define(variable)).collect();
        self.list(&nest_loop.body);

        self.exprs.location = location;
        let stepped: Vec<ExprId> =
            counters.iter().map(|counter| self.exprs.with_word(Op::Add, counter.variable, counter.step)).collect();
        let next = self.values(carried.iter().map(|scalar| scalar.next).chain(stepped));
        let next_count = *next.last().expect("the last parameter counts");
        let goes_on = self.function.values.push(Type::I32);
        let latch = self.current().block;
        self.function.blocks[latch].append(Inst::new(
            Kind::Op(Op::Ne.w32()),
            &[next_count, limit],
            &[goes_on],
            location,
        ));
        let edges = [Edge::new(header, &next), Edge::new(exit, &next[..carried.len()])];
        self.branch(goes_on.into(), edges, location).weigh_as_latch(0, range.expected_trips);
        self.scopes.pop();

        self.current().block = exit;
        self.function.blocks[exit].params = carried.iter().map(|scalar| self.define(scalar.result)).collect();
    }
}
