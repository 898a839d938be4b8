//! Scalar replacement: a value that was just loaded or stored is kept in a register, within an iteration or into
//! the next. It also applies again what the inverses undid.

use super::editor::Editor;
use super::expr::{Expr, Substitution};
use super::tree::{Carried, Loop, Reference, Statement};
use mdl_core::Op;
use mdl_ir::Type;

impl Editor<'_> {
    /// With `carries`, loads that move with the loop are replaced too, at the cost of a register each.
    pub fn replace_scalars(&mut self, list: &mut Vec<Statement>, at: usize, carries: bool) {
        let Statement::Loop(found) = &mut list[at] else { return };
        let before = found.body.len();
        self.reuse_loads(found);
        self.drop_dead_stores(found);
        let (preloads, final_stores) = match found.is_innermost() {
            true => (self.carry_loads(found, carries), self.defer_stores(found)),
            false => Default::default(),
        };
        if found.body.len() < before && !found.is_remainder {
            let count = before - found.body.len();
            self.note(found.location, format_args!("{count} of the loop's accesses are replaced by scalars"));
        }
        list.splice(at + 1..at + 1, final_stores.into_iter().map(Statement::Reference));
        list.splice(at..at, preloads.into_iter().map(Statement::Reference));
    }

    /// What `load` gives from the place of `source`, if that follows from the value that `source` moves.
    fn forwarded(&mut self, source: &Reference, load: &Reference) -> Option<Expr> {
        if source.bytes() != load.bytes() {
            return None;
        }
        Some(match load.opcode.op {
            op if op == source.opcode.op || op == Op::Load => source.value,
            _ if !source.is_store() => return None,
            Op::Load8U => self.exprs.with_word(Op::And, source.value, 0xff),
            Op::Load16U => self.exprs.with_word(Op::And, source.value, 0xffff),
            Op::Load8S => self.exprs.apply(Op::Sext8.w32(), &[source.value], Type::I32),
            _ => self.exprs.apply(Op::Sext16.w32(), &[source.value], Type::I32),
        })
    }

    fn is_at(&mut self, statement: &Statement, reference: &Reference) -> bool {
        statement
            .as_reference()
            .is_some_and(|own| own.bytes() == reference.bytes() && self.exprs.are_equal(own.address, reference.address))
    }

    fn reuse_loads(&mut self, found: &mut Loop) {
        let (sites, mut reused) = (self.sites_of_each(&found.body), Substitution::default());
        for (at, statement) in found.body.iter().enumerate() {
            let Some(load) = statement.as_reference().filter(|own| !own.is_store()) else { continue };
            if let Some(from) = found.body[..at].iter().rposition(|own| self.is_at(own, load))
                && let Some(value) = found.body[from].as_reference().and_then(|source| self.forwarded(source, load))
                && self.commute(&sites[at], sites[from + 1..at].iter().flatten())
            {
                reused.replacements.insert(load.value, value);
            }
        }
        let is_reused = |own: &Reference| !own.is_store() && reused.replacements.contains_key(&own.value);
        found.body.retain(|statement| !statement.as_reference().is_some_and(is_reused));
        found.substitute(&mut reused, &mut self.exprs);
    }

    fn drop_dead_stores(&mut self, found: &mut Loop) {
        let is_store = |statement: &Statement| statement.as_reference().is_some_and(Reference::is_store);
        if found.body.iter().filter(|own| is_store(own)).count() < 2 {
            return;
        }
        let mut sites = self.sites_of_each(&found.body);
        for at in (0..found.body.len()).rev() {
            if let Some(store) = found.body[at].as_reference().filter(|own| own.is_store())
                && let Some(gap) = found.body[at + 1..].iter().position(|own| is_store(own) && self.is_at(own, store))
                && self.commute(&sites[at], sites[at + 1..][..gap].iter().flatten().filter(|site| !site.is_store))
            {
                found.body.remove(at);
                sites.remove(at);
            }
        }
    }

    /// Replaces each load of what the iteration before has loaded or stored. Gives the loads that the first
    /// iteration then needs: it would have made them itself, so they cannot fault.
    fn carry_loads(&mut self, found: &mut Loop, carries: bool) -> Vec<Reference> {
        let (varying, sites) = (found.varying(), self.sites_of_each(&found.body));
        // For each reference, its address in this iteration and in the one before.
        let mut addresses = Vec::new();
        for (at, reference) in found.body.iter().enumerate().filter_map(|(at, own)| Some((at, own.as_reference()?))) {
            if let Some(subscript) = self.subscript(reference.address, &[found], &varying) {
                let now = self.exprs.polynomial(reference.address);
                addresses.push((at, reference, now.plus(&subscript.strides[0], -(found.range.step as i32)), now));
            }
        }
        let (mut preloads, mut removed, mut carried) = (Vec::new(), Vec::new(), Vec::new());
        let mut at_start = Substitution::of([(found.index, found.range.first)]);
        for (at, load, previous, now) in addresses.iter().filter(|(_, own, ..)| !own.is_store()) {
            let Some(&(from, source, ..)) = addresses.iter().rfind(|(_, _, previous, _)| *previous == **now) else {
                continue;
            };
            let Some(next) =
                self.forwarded(source, load).filter(|_| carries || source.is_store() || *previous == **now)
            else {
                continue;
            };
            if !self.attempt(|editor| {
                editor.commute(&sites[from], sites[from + 1..].iter().flatten().filter(|site| site.is_store))
                    && editor.commute(&sites[*at], sites[..*at].iter().flatten())
            }) {
                continue;
            }
            // The address may name variables that cancel out, and those have no value before the loop.
            let address = self.exprs.sum(now);
            let address = self.exprs.substitute(address, &mut at_start);
            let mut preload = Reference { address, ..(*load).clone() };
            if from != *at {
                let [initial, result] = [(); 2].map(|()| self.exprs.variable_like(load.value));
                carried.push(Carried { variable: load.value, initial, next, result });
                preload.value = initial;
            }
            preloads.push(preload);
            removed.push(*at);
        }
        removed.into_iter().rev().for_each(|at| drop(found.body.remove(at)));
        found.carried.append(&mut carried);
        preloads
    }

    /// Takes out the stores to fixed places that nothing else in the loop touches, to follow the loop.
    fn defer_stores(&mut self, found: &mut Loop) -> Vec<Reference> {
        let (varying, mut deferred) = (found.varying(), Vec::new());
        for at in (0..found.body.len()).rev() {
            let Some(store) = found.body[at].as_reference().filter(|own| own.is_store()) else { continue };
            if self.exprs.mentions(store.address, &varying) {
                continue;
            }
            let [before, own, after] = [&found.body[..at], &found.body[at..=at], &found.body[at + 1..]]
                .map(|part| self.sites_in(found, part, &varying));
            if !self.commute(&own, before.iter().chain(&after)) {
                continue;
            }
            let mut store = store.clone();
            found.body.remove(at);
            if self.exprs.mentions(store.value, &varying) {
                store.value = self.last_value(found, store.value);
            }
            deferred.push(store);
        }
        deferred.reverse();
        deferred
    }

    fn last_value(&mut self, found: &mut Loop, next: Expr) -> Expr {
        found.carried.iter().find(|own| own.next == next).map(|own| own.result).unwrap_or_else(|| {
            let [variable, result] = [(); 2].map(|()| self.exprs.variable_like(next));
            found.carried.push(Carried { variable, initial: self.exprs.word(0), next, result });
            result
        })
    }
}
