//! Pure expressions. Equal ones are one, and none has a place until the nest is lowered.
//!
//! [`Exprs`] holds all expressions of a nest and of its variants, and never changes or drops one. So a variant is cheap
//! to clone, and two expressions are the same just if their ids are. An expression without variables is *fixed*: it can
//! be computed before the nest. To compare addresses, an expression can also be read as a
//! [polynomial](super::polynomial).

use super::polynomial::IndexPolynomial;
use index_vec::IndexVec;
use mdl_core::{Op, Opcode, Width, eval};
use mdl_ir::{Address, Location, Operand, Slot, Type};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use std::rc::Rc;

mdl_core::index!(pub(super) ExprId: u32);

pub(super) type Variables = FxHashSet<ExprId>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum ExprNode {
    /// A constant, or a value from before the nest.
    Given(Operand),
    Slot(Slot),
    /// A statement defines it: as a loop's index, a loaded or carried value, or a merge.
    Variable,
    Apply(Opcode, SmallVec<[ExprId; 3]>),
}

struct ExprEntry {
    node: ExprNode,
    ty: Type,
    location: Location,
    /// The variables in it, in ascending order.
    variables: Rc<[ExprId]>,
    polynomial: Option<Rc<IndexPolynomial>>,
}

#[derive(Default)]
pub(super) struct Exprs {
    entries: IndexVec<ExprId, ExprEntry>,
    known: FxHashMap<(ExprNode, Type), ExprId>,
    /// The expressions that the function has computed before the nest.
    pub existing: FxHashMap<ExprId, Operand>,
    /// The line that new expressions are credited to.
    pub location: Location,
}

/// Replaces variables, also within their replacements, and remembers what it has rewritten.
#[derive(Default)]
pub(super) struct Substitution {
    pub replacements: FxHashMap<ExprId, ExprId>,
    done: FxHashMap<ExprId, ExprId>,
}

impl Substitution {
    pub fn of(pairs: impl IntoIterator<Item = (ExprId, ExprId)>) -> Substitution {
        Substitution { replacements: pairs.into_iter().collect(), done: FxHashMap::default() }
    }
}

impl Exprs {
    pub fn node(&self, expr: ExprId) -> &ExprNode {
        &self.entries[expr].node
    }

    pub fn ty(&self, expr: ExprId) -> Type {
        self.entries[expr].ty
    }

    pub fn location_of(&self, expr: ExprId) -> Location {
        self.entries[expr].location
    }

    pub fn variables(&self, expr: ExprId) -> &[ExprId] {
        &self.entries[expr].variables
    }

    pub fn mentions(&self, expr: ExprId, variables: &Variables) -> bool {
        self.variables(expr).iter().any(|variable| variables.contains(variable))
    }

    /// How many operations that are not fixed it takes to compute all of these.
    pub fn operations(&self, mut pending: Vec<ExprId>) -> usize {
        let mut seen = FxHashSet::default();
        while let Some(expr) = pending.pop() {
            if let ExprNode::Apply(_, args) = self.node(expr)
                && !self.is_fixed(expr)
                && seen.insert(expr)
            {
                pending.extend(args);
            }
        }
        seen.len()
    }

    /// Whether it can be computed before the nest.
    pub fn is_fixed(&self, expr: ExprId) -> bool {
        self.variables(expr).is_empty()
    }

    pub fn constant(&self, expr: ExprId) -> Option<u64> {
        if let ExprNode::Given(operand) = self.node(expr) { operand.constant() } else { None }
    }

    pub fn binary(&self, expr: ExprId) -> Option<(Opcode, ExprId, ExprId)> {
        match self.node(expr) {
            ExprNode::Apply(opcode, args) if args.len() == 2 => Some((*opcode, args[0], args[1])),
            _ => None,
        }
    }

    pub fn variable(&mut self, ty: Type) -> ExprId {
        let variables = Rc::from([self.entries.next_idx()]);
        self.entries.push(ExprEntry {
            node: ExprNode::Variable,
            ty,
            location: self.location,
            variables,
            polynomial: None,
        })
    }

    pub fn variable_like(&mut self, other: ExprId) -> ExprId {
        self.variable(self.ty(other))
    }

    /// The one expression with this node and type. Nothing is folded.
    pub fn intern(&mut self, node: ExprNode, ty: Type) -> ExprId {
        let key = (node, ty);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let args = if let ExprNode::Apply(_, args) = &key.0 { &args[..] } else { &[] };
        let mut variables: SmallVec<[ExprId; 16]> = args.iter().flat_map(|&arg| self.variables(arg)).copied().collect();
        variables.sort_unstable();
        variables.dedup();
        let entry = ExprEntry {
            node: key.0.clone(),
            ty,
            location: self.location,
            variables: variables[..].into(),
            polynomial: None,
        };
        let expr = self.entries.push(entry);
        self.known.insert(key, expr);
        expr
    }

    pub fn bits(&mut self, bits: u64) -> ExprId {
        self.intern(ExprNode::Given(Operand::Const(bits)), Type::I32)
    }

    pub fn word(&mut self, word: i32) -> ExprId {
        self.bits(word as u32 as u64)
    }

    /// A primitive of these arguments, with constants and neutral elements folded.
    pub fn apply(&mut self, opcode: Opcode, args: &[ExprId], ty: Type) -> ExprId {
        let constants = [0, 1, 2].map(|index| args.get(index).map_or(Some(0), |&arg| self.constant(arg)));
        match (opcode.op, constants) {
            (_, [Some(a), Some(b), Some(c)]) if let Some(bits) = eval::fold(opcode, [a, b, c]) => self.bits(bits),
            (Op::Add | Op::Sub | Op::Shl | Op::ShrU, [_, Some(0), _]) | (Op::Mul, [_, Some(1), _]) => args[0],
            (Op::Add, [Some(0), ..]) | (Op::Mul, [Some(1), ..]) => args[1],
            (Op::Select, [Some(test), ..]) => args[if test == 0 { 2 } else { 1 }],
            _ => self.intern(ExprNode::Apply(opcode, args.into()), ty),
        }
    }

    pub fn op(&mut self, op: Op, a: ExprId, b: ExprId) -> ExprId {
        self.apply(op.w32(), &[a, b], Type::I32)
    }

    pub fn with_word(&mut self, op: Op, a: ExprId, word: i32) -> ExprId {
        let word = self.word(word);
        self.op(op, a, word)
    }

    pub fn select(&mut self, test: ExprId, yes: ExprId, no: ExprId) -> ExprId {
        self.apply(Op::Select.w32(), &[test, yes, no], Type::I32)
    }

    pub fn substitute(&mut self, expr: ExprId, substitution: &mut Substitution) -> ExprId {
        if !self.variables(expr).iter().any(|variable| substitution.replacements.contains_key(variable)) {
            return expr;
        }
        if let Some(&done) = substitution.done.get(&expr) {
            return done;
        }
        let result = match self.node(expr).clone() {
            ExprNode::Apply(opcode, mut args) => {
                for arg in &mut args {
                    *arg = self.substitute(*arg, substitution);
                }
                self.location = self.location_of(expr);
                self.apply(opcode, &args, self.ty(expr))
            }
            _ => self.substitute(substitution.replacements[&expr], substitution),
        };
        substitution.done.insert(expr, result);
        result
    }

    /// A 32-bit expression as a polynomial, whose atoms are the parts that are no sums or products.
    pub fn polynomial(&mut self, expr: ExprId) -> Rc<IndexPolynomial> {
        if let Some(known) = &self.entries[expr].polynomial {
            return known.clone();
        }
        let expanded = self.expand(expr).filter(IndexPolynomial::is_small);
        let polynomial = Rc::new(expanded.unwrap_or_else(|| IndexPolynomial::atom(expr)));
        self.entries[expr].polynomial = Some(polynomial.clone());
        polynomial
    }

    fn expand(&mut self, expr: ExprId) -> Option<IndexPolynomial> {
        match *self.node(expr) {
            ExprNode::Given(Operand::Const(bits)) => return Some(IndexPolynomial::number(bits as i32)),
            ExprNode::Given(Operand::Address(address)) => {
                let start = self.intern(ExprNode::Given(Operand::Address(Address { offset: 0, ..address })), Type::I32);
                return Some(IndexPolynomial::atom(start).offset(address.offset));
            }
            _ => {}
        }
        let (opcode, a, b) = self.binary(expr).filter(|(opcode, ..)| opcode.width == Width::W32)?;
        Some(match (opcode.op, self.constant(b)) {
            (Op::Add, _) => self.polynomial(a).plus(&self.polynomial(b), 1),
            (Op::Sub, _) => self.difference(a, b),
            (Op::Mul, _) => self.polynomial(a).times(&self.polynomial(b)),
            (Op::Shl, Some(by)) => self.polynomial(a).scaled(1i32.wrapping_shl(by as u32)),
            // `!a` is `-a - 1`.
            (Op::Xor, Some(0xffff_ffff)) => self.polynomial(a).scaled(-1).offset(-1),
            _ => return None,
        })
    }

    pub fn difference(&mut self, a: ExprId, b: ExprId) -> IndexPolynomial {
        self.polynomial(a).plus(&self.polynomial(b), -1)
    }

    pub fn are_equal(&mut self, a: ExprId, b: ExprId) -> bool {
        a == b || self.polynomial(a) == self.polynomial(b)
    }

    /// The expression that computes a polynomial.
    pub fn sum(&mut self, polynomial: &IndexPolynomial) -> ExprId {
        self.ordered_sum(polynomial, |_, _| 0)
    }

    /// Adds and multiplies in ascending order of `rank`, so that what ranks low is a subexpression of its own.
    pub fn ordered_sum<Rank: Ord>(
        &mut self,
        polynomial: &IndexPolynomial,
        rank: impl Fn(&Exprs, ExprId) -> Rank,
    ) -> ExprId {
        let mut terms: Vec<_> = polynomial.terms().iter().filter(|term| !term.atoms.is_empty()).cloned().collect();
        for term in &mut terms {
            term.atoms.sort_by_key(|&atom| rank(self, atom));
        }
        terms.sort_by_key(|term| (term.atoms.last().map(|&atom| rank(self, atom)), term.coefficient < 0));
        let mut sum = self.word(0);
        for term in terms {
            let magnitude = self.word(term.coefficient.wrapping_abs());
            let product = term.atoms.iter().fold(magnitude, |product, &atom| self.op(Op::Mul, atom, product));
            sum = self.op(if term.coefficient < 0 { Op::Sub } else { Op::Add }, sum, product);
        }
        self.with_word(Op::Add, sum, polynomial.constant())
    }

    /// `expr + by`, with the constant folded into any that `expr` has.
    pub fn offset(&mut self, expr: ExprId, by: i32) -> ExprId {
        let polynomial = self.polynomial(expr).offset(by);
        self.sum(&polynomial)
    }
}
