//! Puts carried scalars back in the memory that they came from. A scalar ties the iterations of a loop together, where
//! a reference can be shown by its subscripts to be independent.
//!
//! For a fixed location this undoes invariant code motion:
//!
//! ```text
//! t = c[i]; for j: t = t + a[j]; c[i] = t    =>    for j: c[i] = c[i] + a[j]
//! ```
//!
//! For one that moves, it undoes the elimination of a load of what the iteration before had loaded or stored.
//! [`super::replacement`] does the opposite of both.

use super::editor::Editor;
use super::expr::{ExprId, Substitution};
use super::tree::{self, CarriedScalar, Reference, Stmt};
use mdl_core::{Op, Opcode};

impl Editor<'_> {
    /// Demotes what it can of the scalars that the loop at `at` carries. Returns the loop's new position.
    pub fn demote_carried(&mut self, list: &mut Vec<Stmt>, mut at: usize) -> usize {
        for number in 0..list[at].expect_loop().carried.len() {
            if self.inverses.invariant_sinking {
                at = self.sink_store(list, at, number);
            }
            self.reload(list, at, number);
        }
        at
    }

    /// The load that gives `value` from the reference's address, once the reference has run.
    fn load_of(&self, reference: &Reference, value: ExprId) -> Option<Opcode> {
        if reference.value != value {
            return None;
        }
        let mask = match self.exprs.binary(value) {
            Some((opcode, _, mask)) if opcode == Op::And.w32() => self.exprs.constant(mask),
            _ => None,
        };
        match (reference.opcode.op, mask) {
            (Op::Store, _) => Some(Op::Load.at(reference.opcode.width)),
            (Op::Store8, Some(0xff)) => Some(Op::Load8U.w32()),
            (Op::Store16, Some(0xffff)) => Some(Op::Load16U.w32()),
            (op, _) => op.is_load().then_some(reference.opcode),
        }
    }

    /// The last of the statements after which `load` gives `value` at `address`, if nothing overwrites that later.
    fn source_of<'l>(
        &mut self,
        list: &'l [Stmt],
        load: Opcode,
        address: ExprId,
        value: ExprId,
    ) -> Option<&'l Reference> {
        let at = list.iter().rposition(|statement| {
            let Some(reference) = statement.as_reference() else { return false };
            self.load_of(reference, value) == Some(load) && self.exprs.are_equal(reference.address, address)
        })?;
        if self.is_kept(&list[at..]) { list[at].as_reference() } else { None }
    }

    /// Whether the other statements leave alone what the first one touches.
    fn is_kept(&mut self, list: &[Stmt]) -> bool {
        let sites = self.sites(list);
        self.commute(&sites[..1], sites[1..].iter().filter(|site| site.is_store))
    }

    /// Moves a store of a carried scalar's result into the loop, if it can. Returns the loop's new position.
    fn sink_store(&mut self, list: &mut Vec<Stmt>, at: usize, number: usize) -> usize {
        let carried = list[at].expect_loop().carried[number];
        let Some((position, store)) = final_store(list, at, carried.result) else { return at };
        let passed = self.sites(&list[at..position]);
        let of_store = self.sites(&list[position..=position]);
        if self.exprs.mentions(store.address, &tree::definitions(&list[at..])) || !self.commute(&of_store, &passed) {
            return at;
        }
        let load = Op::Load.at(store.opcode.width);
        let holds_initial = self.source_of(&list[..at], load, store.address, carried.initial).is_some();
        list[at].expect_loop_mut().body.push(Stmt::Reference(Reference { value: carried.next, ..store.clone() }));
        list.remove(position);
        if holds_initial {
            return at;
        }
        // The first iteration will load from there too.
        list.insert(at, Stmt::Reference(Reference { value: carried.initial, ..store }));
        at + 1
    }

    /// Loads a carried scalar from where the iteration before had it, if there is such a place.
    fn reload(&mut self, list: &mut [Stmt], at: usize, number: usize) {
        let carried = list[at].expect_loop().carried[number];
        let Some((load, remark)) = self.load_for(list, at, carried) else { return };
        let nest_loop = list[at].expect_loop_mut();
        // The scalar stays, under a new name, for as long as its result is read.
        nest_loop.carried[number].variable = self.exprs.variable_like(carried.variable);
        nest_loop.body.insert(0, Stmt::Reference(load));
        self.note(nest_loop.location, remark);
    }

    /// A load that gives the scalar at the start of each iteration, and the remark for the inverse that it is.
    fn load_for(&mut self, list: &[Stmt], at: usize, carried: CarriedScalar) -> Option<(Reference, &'static str)> {
        let nest_loop = list[at].expect_loop();
        // The scalar's home is the last reference that loads or stores its next value.
        let (position, home, opcode) = nest_loop.body.iter().enumerate().rev().find_map(|(position, statement)| {
            let home = statement.as_reference()?;
            Some((position, home, self.load_of(home, carried.next)?))
        })?;
        let stride = self.subscript(home.address, &[nest_loop], &nest_loop.varying())?.strides.remove(0);
        let remark = match stride.is_zero() {
            true if self.inverses.invariant_sinking => "invariant code is sunk into the loop",
            false if self.inverses.forward_substitution => "common subexpressions are substituted forward",
            _ => return None,
        };
        let previous = self.exprs.polynomial(home.address).plus(&stride, -(nest_loop.range.step as i32));
        let address = self.exprs.sum(&previous);
        let start = self.exprs.substitute(address, &mut Substitution::of([(nest_loop.index, nest_loop.range.first)]));
        // The new load stands for the one before the loop too, so what is known of its aliases must hold for both.
        let source = self.source_of(&list[..at], opcode, start, carried.initial)?;
        let aliases_alike = source.access.object == home.access.object && source.access.tag == home.access.tag;
        if !aliases_alike || !self.is_kept(&nest_loop.body[position..]) {
            return None;
        }
        let mut load = Reference { opcode, address, value: carried.variable, ..home.clone() };
        load.access.align = load.access.align.min(source.access.align);
        load.origins.extend(source.origins.iter().copied().filter(|origin| !home.origins.contains(origin)));
        Some((load, remark))
    }
}

/// The first store of the whole of `result` after the loop at `at`, and its position.
fn final_store(list: &[Stmt], at: usize, result: ExprId) -> Option<(usize, Reference)> {
    (at..list.len()).find_map(|position| {
        let store = list[position].as_store()?;
        (store.opcode.op == Op::Store && store.value == result).then(|| (position, store.clone()))
    })
}
