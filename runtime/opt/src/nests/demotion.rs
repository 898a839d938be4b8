//! Puts carried values back in the memory that they came from. For a fixed location that undoes invariant code
//! motion, and for one that moves, the elimination of a load that the iteration before had made or stored.

use super::editor::Editor;
use super::expr::{Expr, Substitution};
use super::tree::{self, Carried, Reference, Statement};
use mdl_core::Op;

impl Editor<'_> {
    /// Returns the loop's new position.
    pub fn demote_carried(&mut self, list: &mut Vec<Statement>, mut at: usize) -> usize {
        for number in 0..list[at].as_loop().map_or(0, |found| found.carried.len()) {
            if self.inverses.invariant_sinking {
                at += usize::from(self.sink_store(list, at, number) == Some(true));
            }
            self.reload(list, at, number);
        }
        at
    }

    /// Whether the reference moves `value` whole, to or from memory.
    fn moves(&self, reference: &Reference, value: Expr, carried: &Carried) -> bool {
        let width = self.exprs.ty(carried.variable).width();
        reference.value == value && [Op::Load.at(width), Op::Store.at(width)].contains(&reference.opcode)
    }

    /// The last of the statements to leave the carried value's start at `address`, if nothing overwrites it after.
    fn source(&mut self, list: &[Statement], address: Expr, carried: &Carried) -> Option<Reference> {
        let at = list.iter().rposition(|statement| {
            let reference = statement.as_reference().filter(|own| self.moves(own, carried.initial, carried));
            reference.is_some_and(|own| self.exprs.are_equal(own.address, address))
        })?;
        self.is_kept(&list[at..]).then(|| list[at].as_reference().cloned())?
    }

    /// Whether the other statements leave alone what the first one touches.
    fn is_kept(&mut self, list: &[Statement]) -> bool {
        let sites = self.sites(list);
        self.commute(&sites[..1], sites[1..].iter().filter(|site| site.is_store))
    }

    /// Moves a store of the carried value's result into the loop. Gives whether its start needed a store too.
    fn sink_store(&mut self, list: &mut Vec<Statement>, at: usize, number: usize) -> Option<bool> {
        let carried = list[at].as_loop()?.carried[number];
        let is_final = |own: &Reference| own.is_store() && self.moves(own, carried.result, &carried);
        let position = at + list[at..].iter().position(|own| own.as_reference().is_some_and(is_final))?;
        let store = list[position].as_reference()?.clone();
        let (passed, own) = (self.sites(&list[at..position]), self.sites(&list[position..=position]));
        if self.exprs.mentions(store.address, &tree::definitions(&list[at..])) || !self.commute(&own, &passed) {
            return None;
        }
        let lacks_start = self.source(&list[..at], store.address, &carried).is_none();
        let Statement::Loop(found) = &mut list[at] else { return None };
        found.body.push(Statement::Reference(Reference { value: carried.next, ..store.clone() }));
        list.remove(position);
        if lacks_start {
            list.insert(at, Statement::Reference(Reference { value: carried.initial, ..store }));
        }
        Some(lacks_start)
    }

    /// Loads the carried value from where the iteration before had it.
    fn reload(&mut self, list: &mut [Statement], at: usize, number: usize) -> Option<()> {
        let found = list[at].as_loop()?;
        let carried = found.carried[number];
        let is_home = |own: &Statement| own.as_reference().is_some_and(|own| self.moves(own, carried.next, &carried));
        let position = found.body.iter().rposition(is_home)?;
        let home = found.body[position].as_reference()?;
        let stride = self.subscript(home.address, &[found], &found.varying())?.strides.pop()?;
        let (is_allowed, what) = match stride.is_zero() {
            true => (self.inverses.invariant_sinking, "invariant code is sunk into the loop"),
            false => (self.inverses.forward_substitution, "common subexpressions are substituted forward"),
        };
        if !is_allowed {
            return None;
        }
        let previous = self.exprs.polynomial(home.address).plus(&stride, -(found.range.step as i32));
        let address = self.exprs.sum(&previous);
        let start = self.exprs.substitute(address, &mut Substitution::of([(found.index, found.range.first)]));
        let source = self.source(&list[..at], start, &carried)?;
        let facts = |own: &Reference| (own.access.object, own.access.tag);
        if facts(&source) != facts(home) || !self.is_kept(&found.body[position..]) {
            return None;
        }
        let mut load =
            Reference { opcode: Op::Load.at(home.opcode.width), address, value: carried.variable, ..home.clone() };
        load.access.align = load.access.align.min(source.access.align);
        load.origins.extend(source.origins.into_iter().filter(|origin| !home.origins.contains(origin)));
        let Statement::Loop(found) = &mut list[at] else { return None };
        // The carried value stays for as long as its result is read.
        found.carried[number].variable = self.exprs.variable_like(carried.variable);
        found.body.insert(0, Statement::Reference(load));
        self.note(found.location, what);
        Some(())
    }
}
