//! Scalar replacement: a value that was just loaded or stored is kept in a register, within an iteration or into
//! the next. It also applies again what the inverses undid.
//!
//! ```text
//! for i: s[0] = s[0] + a[i] * a[i+1]    =>    t = s[0]; x = a[0]
//!                                             for i: y = a[i+1]; t = t + x * y; x = y
//!                                             s[0] = t
//! ```
//!
//! Only references directly in the loop's body are replaced, since those run in every iteration.

use super::dependence::AccessSite;
use super::editor::Editor;
use super::expr::{ExprId, Substitution};
use super::polynomial::IndexPolynomial;
use super::tree::{self, CarriedScalar, NestLoop, Reference, Stmt};
use mdl_core::Op;
use mdl_ir::Type;
use std::rc::Rc;

/// A reference whose address is affine in the loop.
struct AffineReference<'a> {
    /// Its position in the body.
    at: usize,
    reference: &'a Reference,
    address: Rc<IndexPolynomial>,
    /// Its address in the iteration before.
    previous_address: IndexPolynomial,
}

impl Editor<'_> {
    /// With `carries`, loads that move with the loop are replaced too, at the cost of a register each.
    pub fn replace_scalars(&mut self, list: &mut Vec<Stmt>, at: usize, carries: bool) {
        let nest_loop = list[at].expect_loop_mut();
        let length_before = nest_loop.body.len();
        self.reuse_loads(nest_loop);
        self.drop_dead_stores(nest_loop);
        let mut preloads = Vec::new();
        let mut final_stores = Vec::new();
        if nest_loop.is_innermost() {
            preloads = self.carry_loads(nest_loop, carries);
            final_stores = self.defer_stores(nest_loop);
        }
        if nest_loop.body.len() < length_before && !nest_loop.is_remainder {
            self.note(nest_loop.location, "some of the loop's accesses are replaced by scalars");
        }
        list.splice(at + 1..at + 1, final_stores.into_iter().map(Stmt::Reference));
        list.splice(at..at, preloads.into_iter().map(Stmt::Reference));
    }

    /// What `load` gives from the place of `source`, if that follows from the value that `source` moves.
    fn forwarded(&mut self, source: &Reference, load: &Reference) -> Option<ExprId> {
        if source.bytes() != load.bytes() {
            return None;
        }
        if load.opcode.op == source.opcode.op || load.opcode.op == Op::Load {
            return Some(source.value);
        }
        if !source.is_store() {
            return None;
        }
        Some(match load.opcode.op {
            Op::Load8U => self.exprs.with_word(Op::And, source.value, 0xff),
            Op::Load16U => self.exprs.with_word(Op::And, source.value, 0xffff),
            Op::Load8S => self.exprs.apply(Op::Sext8.w32(), &[source.value], Type::I32),
            Op::Load16S => self.exprs.apply(Op::Sext16.w32(), &[source.value], Type::I32),
            op => unreachable!("`{}` is no narrow load", op.name()),
        })
    }

    /// Whether the statement touches just the bytes that the reference does.
    fn is_at(&mut self, statement: &Stmt, reference: &Reference) -> bool {
        let Some(other) = statement.as_reference() else { return false };
        other.bytes() == reference.bytes() && self.exprs.are_equal(other.address, reference.address)
    }

    /// Removes each load of what the same iteration has loaded or stored before.
    fn reuse_loads(&mut self, nest_loop: &mut NestLoop) {
        let sites = self.sites_of_each(&nest_loop.body);
        let mut reused = Substitution::default();
        for (at, statement) in nest_loop.body.iter().enumerate() {
            if let Some(load) = statement.as_load()
                && let Some(from) = nest_loop.body[..at].iter().rposition(|earlier| self.is_at(earlier, load))
                && let Some(source) = nest_loop.body[from].as_reference()
                && let Some(value) = self.forwarded(source, load)
                && self.commute(&sites[at], sites[from + 1..at].iter().flatten())
            {
                reused.replacements.insert(load.value, value);
            }
        }
        let is_reused = |load: &Reference| reused.replacements.contains_key(&load.value);
        nest_loop.body.retain(|statement| !statement.as_load().is_some_and(is_reused));
        nest_loop.substitute(&mut reused, &mut self.exprs);
    }

    /// Removes each store that the same iteration overwrites before anything reads it.
    fn drop_dead_stores(&mut self, nest_loop: &mut NestLoop) {
        let body = &mut nest_loop.body;
        if body.iter().filter_map(Stmt::as_store).count() < 2 {
            return;
        }
        let mut sites = self.sites_of_each(body);
        for at in (0..body.len()).rev() {
            if let Some(store) = body[at].as_store()
                && let Some(gap) =
                    body[at + 1..].iter().position(|later| later.as_store().is_some() && self.is_at(later, store))
                && self.commute(&sites[at], sites[at + 1..][..gap].iter().flatten().filter(|site| !site.is_store))
            {
                body.remove(at);
                sites.remove(at);
            }
        }
    }

    fn affine_references<'l>(&mut self, nest_loop: &'l NestLoop) -> Vec<AffineReference<'l>> {
        let varying = nest_loop.varying();
        let mut affine = Vec::new();
        for (at, statement) in nest_loop.body.iter().enumerate() {
            if let Some(reference) = statement.as_reference()
                && let Some(subscript) = self.subscript(reference.address, &[nest_loop], &varying)
            {
                let address = self.exprs.polynomial(reference.address);
                let previous_address = address.plus(&subscript.strides[0], -(nest_loop.range.step as i32));
                affine.push(AffineReference { at, reference, address, previous_address });
            }
        }
        affine
    }

    /// Replaces each load of what the iteration before has loaded or stored. Gives the loads that the first
    /// iteration then needs: it would have made them itself, so they cannot fault.
    fn carry_loads(&mut self, nest_loop: &mut NestLoop, carries: bool) -> Vec<Reference> {
        let sites = self.sites_of_each(&nest_loop.body);
        let affine = self.affine_references(nest_loop);
        let mut at_start = Substitution::of([(nest_loop.index, nest_loop.range.first)]);
        let mut preloads = Vec::new();
        let mut removed = Vec::new();
        let mut carried = Vec::new();
        for load in affine.iter().filter(|load| !load.reference.is_store()) {
            let Some(source) = affine.iter().rfind(|source| source.previous_address == *load.address) else { continue };
            let Some(next) = self.forwarded(source.reference, load.reference) else { continue };
            let is_invariant = load.previous_address == *load.address;
            let is_wanted = carries || source.reference.is_store() || is_invariant;
            if !is_wanted || !self.survives_back_edge(&sites, source.at, load.at) {
                continue;
            }
            // The address may name variables that cancel out, and those have no value before the loop.
            let address = self.exprs.sum(&load.address);
            let address = self.exprs.substitute(address, &mut at_start);
            let mut preload = Reference { address, ..load.reference.clone() };
            // A load that is its own source is invariant, and simply moves before the loop.
            if source.at != load.at {
                let variable = load.reference.value;
                let initial = self.exprs.variable_like(variable);
                let result = self.exprs.variable_like(variable);
                carried.push(CarriedScalar { variable, initial, next, result });
                preload.value = initial;
            }
            preloads.push(preload);
            removed.push(load.at);
        }
        for at in removed.into_iter().rev() {
            nest_loop.body.remove(at);
        }
        nest_loop.carried.append(&mut carried);
        preloads
    }

    /// Whether no store changes the place between the statement `source` and the next iteration's statement `load`.
    fn survives_back_edge(&mut self, sites: &[Vec<AccessSite>], source: usize, load: usize) -> bool {
        self.attempt(|editor| {
            editor.commute(&sites[source], sites[source + 1..].iter().flatten().filter(|site| site.is_store))
                && editor.commute(&sites[load], sites[..load].iter().flatten())
        })
    }

    /// Takes out the stores to fixed places that nothing else in the loop touches, to follow the loop.
    fn defer_stores(&mut self, nest_loop: &mut NestLoop) -> Vec<Reference> {
        let varying = nest_loop.varying();
        let mut deferred = Vec::new();
        for at in (0..nest_loop.body.len()).rev() {
            let body = &nest_loop.body;
            let Some(store) = body[at].as_store() else { continue };
            if self.exprs.mentions(store.address, &varying) {
                continue;
            }
            let [before, of_store, after] =
                [&body[..at], &body[at..=at], &body[at + 1..]].map(|part| self.sites_in(nest_loop, part, &varying));
            if !self.commute(&of_store, before.iter().chain(&after)) {
                continue;
            }
            let mut store = store.clone();
            nest_loop.body.remove(at);
            if self.exprs.mentions(store.value, &varying) {
                store.value = tree::last_value(&mut nest_loop.carried, store.value, &mut self.exprs);
            }
            deferred.push(store);
        }
        deferred.reverse();
        deferred
    }
}
