//! Writes a nest back as blocks. Each pure expression is computed once, outside every loop that it does not vary in.

use super::expr::{Expr, Exprs, Node, Variables};
use super::raise::Region;
use super::tree::{If, Loop, Nest, Reference, Statement};
use mdl_core::Op;
use mdl_ir::{Block, Edge, Function, Independence, Inst, Kind, Location, Operand, Type, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// How much likelier the new version of a nest is than the source's.
const VERSION_ODDS: f64 = 32.0;

/// The nest itself, a loop's body or an arm.
struct Scope {
    /// Where its code now goes.
    block: Block,
    /// If it is a loop's body, the header.
    header: Option<Block>,
    values: FxHashMap<Expr, Operand>,
}

struct Lowering<'a> {
    function: &'a mut Function,
    exprs: &'a mut Exprs,
    scopes: Vec<Scope>,
    indices: Variables,
    /// How many loops are around the nest.
    depth: u32,
}

/// Adds the nest in front of its region, which still runs if `test` fails. The new code defines the region's
/// escaping values under the same names, so SSA form must be repaired afterwards.
pub(super) fn lower(
    function: &mut Function,
    exprs: &mut Exprs,
    nest: &Nest,
    test: Option<Expr>,
    region: &Region,
    depth: u32,
) {
    let location = function.blocks[region.preheader].terminator().location;
    let scope = Scope { block: region.preheader, header: None, values: FxHashMap::default() };
    let mut lowering = Lowering { function, exprs, scopes: vec![scope], indices: Variables::default(), depth };
    if let Some(test) = test {
        let (test, new) = (lowering.value(test), lowering.new_block(location));
        let old = lowering.function.blocks[region.preheader].edges[0].clone();
        lowering.branch(test, [Edge::new(new, &[]), old], location).weigh(&[VERSION_ODDS, 1.0]);
        lowering.scopes[0].block = new;
    }
    lowering.list(&nest.body);
    let results = lowering.values(nest.results.iter().copied());
    let (escaping, args) = results.split_at(region.escaping.len());
    let end = lowering.scopes[0].block;
    for (&value, &operand) in region.escaping.iter().zip(escaping) {
        let copy = Kind::Op(Op::Copy.at(function.values[value].width()));
        function.blocks[end].append(Inst::new(copy, &[operand], &[value], location));
    }
    function.blocks[end].edges = vec![Edge::new(region.exit, args)];
}

impl Lowering<'_> {
    fn current(&mut self) -> &mut Scope {
        let last = self.scopes.len() - 1;
        &mut self.scopes[last]
    }

    /// Its jump gets an edge when the block is finished.
    fn new_block(&mut self, location: Location) -> Block {
        let block = self.function.add_block();
        self.function.blocks[block].insts.push(Inst::new(Kind::Jump, &[], &[], location));
        block
    }

    fn branch(&mut self, test: Operand, edges: [Edge; 2], location: Location) -> &mut mdl_ir::BlockData {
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

    fn define(&mut self, variable: Expr) -> Value {
        let value = self.function.values.push(self.exprs.ty(variable));
        self.current().values.insert(variable, value.into());
        value
    }

    /// The outermost scope in which all of the expression's variables are known.
    fn level(scopes: &[Scope], exprs: &Exprs, expr: Expr) -> usize {
        let defines = |scope: &Scope| exprs.variables(expr).iter().any(|variable| scope.values.contains_key(variable));
        scopes.iter().rposition(defines).unwrap_or(0)
    }

    fn values(&mut self, exprs: impl IntoIterator<Item = Expr>) -> Vec<Operand> {
        exprs.into_iter().map(|expr| self.value(expr)).collect()
    }

    fn value(&mut self, expr: Expr) -> Operand {
        let computed = self.scopes.iter().find_map(|scope| scope.values.get(&expr));
        let (kind, args) = match (self.exprs.existing.get(&expr).or(computed), self.exprs.node(expr).clone()) {
            (_, Node::Given(operand)) | (Some(&operand), _) => return operand,
            (_, Node::Variable) => unreachable!("a variable is defined before it is read"),
            (_, Node::Slot(slot)) => (Kind::SlotAddress(slot), SmallVec::new()),
            (_, Node::Apply(opcode, args)) => (Kind::Op(opcode), args),
        };
        let (args, last) = (self.values(args), self.scopes.len() - 1);
        let level = Self::level(&self.scopes, self.exprs, expr);
        let home = (level..last).find(|&outer| self.scopes[outer + 1].header.is_some()).unwrap_or(last);
        let result = self.function.values.push(self.exprs.ty(expr));
        self.function.blocks[self.scopes[home].block].append(Inst::new(
            kind,
            &args,
            &[result],
            self.exprs.location_of(expr),
        ));
        self.scopes[home].values.insert(expr, result.into());
        result.into()
    }

    /// An affine address is summed from the outermost loop inwards, with its constant last.
    fn address(&mut self, address: Expr) -> Operand {
        let polynomial = self.exprs.polynomial(address);
        let innermost = self.scopes.iter().rposition(|scope| scope.header.is_some()).unwrap_or(0);
        let rank = |exprs: &Exprs, atom: Expr| {
            2 * Self::level(&self.scopes, exprs, atom) + usize::from(self.indices.contains(&atom))
        };
        let is_affine =
            polynomial.atoms().all(|atom| self.indices.contains(&atom) || rank(self.exprs, atom) < 2 * innermost);
        let address = if is_affine && !self.exprs.is_fixed(address) {
            self.exprs.ordered_sum(&polynomial, rank)
        } else {
            address
        };
        self.value(address)
    }

    fn list(&mut self, list: &[Statement]) {
        for statement in list {
            match statement {
                Statement::Reference(reference) => self.reference(reference),
                Statement::If(branch) => self.conditional(branch),
                Statement::Loop(found) => self.counted_loop(found),
            }
        }
    }

    fn reference(&mut self, reference: &Reference) {
        self.exprs.location = reference.location;
        let mut inst =
            Inst::new(Kind::Op(reference.opcode), &[self.address(reference.address)], &[], reference.location);
        match reference.is_store() {
            true => inst.args.push(self.value(reference.value)),
            false => inst.results.push(self.define(reference.value)),
        }
        let headers = self.scopes.iter().filter_map(|scope| scope.header);
        let pending_depth = self.depth + headers.clone().count() as u32;
        let marked = reference.access.independence.zip(headers.last());
        let independence = marked.map(|(facts, header)| Independence { group: header.raw(), pending_depth, ..facts });
        inst.access = Some(Box::new(mdl_ir::Access { independence, ..reference.access }));
        let block = self.current().block;
        self.function.blocks[block].append(inst);
    }

    fn conditional(&mut self, branch: &If) {
        let test = self.value(branch.condition);
        let [yes, no, join] = [(); 3].map(|()| self.new_block(branch.location));
        let edges = [yes, no].map(|block| Edge::new(block, &[]));
        self.branch(test, edges, branch.location).weigh(&[branch.likelihood, 1.0 - branch.likelihood]);
        for (side, block) in [yes, no].into_iter().enumerate() {
            self.scopes.push(Scope { block, header: None, values: FxHashMap::default() });
            self.list(&branch.arms[side]);
            let args = self.values(branch.merges.iter().map(|merge| merge.values[side]));
            self.jump(join, &args);
            self.scopes.pop();
        }
        self.current().block = join;
        self.function.blocks[join].params = branch.merges.iter().map(|merge| self.define(merge.variable)).collect();
    }

    /// The counter runs between the two sides of the difference that the trips are. The source's guard compared
    /// just those, and a hardware loop needs that proof that they differ.
    fn counter_ends(&mut self, trips: Expr) -> [Expr; 2] {
        let polynomial = self.exprs.polynomial(trips);
        let limit = polynomial.symbolic().iter().filter(|term| term.coefficient > 0).cloned().collect();
        let (limit, zero) = (self.exprs.sum(&limit), self.exprs.word(0));
        let start = self.exprs.difference(limit, trips);
        let start = self.exprs.sum(&start);
        let is_at_hand =
            |end: Expr| self.exprs.existing.contains_key(&end) || !matches!(self.exprs.node(end), Node::Apply(..));
        if limit != zero && is_at_hand(start) && is_at_hand(limit) { [start, limit] } else { [zero, trips] }
    }

    fn counted_loop(&mut self, found: &Loop) {
        self.exprs.location = found.location;
        let [start, limit] = self.counter_ends(found.range.trips);
        let limit = self.value(limit);
        let counter = self.exprs.variable(Type::I32);
        let shares_counter = start == found.range.first && found.range.step == 1;
        let mut inductions = vec![(found.index, found.range.first, found.range.step as i32)];
        inductions.extend((!shares_counter).then_some((counter, start, 1)));
        let carried = found.carried.iter();
        let initial = self.values(carried.clone().map(|own| own.initial).chain(inductions.iter().map(|own| own.1)));
        let [header, exit] = [(); 2].map(|()| self.new_block(found.location));
        self.jump(header, &initial);

        self.scopes.push(Scope { block: header, header: Some(header), values: FxHashMap::default() });
        self.indices.insert(found.index);
        let variables = carried.clone().map(|own| own.variable).chain(inductions.iter().map(|own| own.0));
        self.function.blocks[header].params = variables.map(|variable| self.define(variable)).collect();
        self.list(&found.body);
        self.exprs.location = found.location;
        let stepped: Vec<Expr> =
            inductions.iter().map(|&(own, _, step)| self.exprs.with_word(Op::Add, own, step)).collect();
        let next = self.values(carried.clone().map(|own| own.next).chain(stepped));
        let (goes_on, latch) = (self.function.values.push(Type::I32), self.current().block);
        let test = Inst::new(Kind::Op(Op::Ne.w32()), &[next[next.len() - 1], limit], &[goes_on], found.location);
        self.function.blocks[latch].append(test);
        let edges = [Edge::new(header, &next), Edge::new(exit, &next[..found.carried.len()])];
        self.branch(goes_on.into(), edges, found.location).weigh_as_latch(0, found.range.expected_trips);
        self.scopes.pop();

        self.current().block = exit;
        self.function.blocks[exit].params = carried.map(|own| self.define(own.result)).collect();
    }
}
