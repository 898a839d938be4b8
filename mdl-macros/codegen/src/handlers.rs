//! The simulator's handlers: one function for each distinct effect of a form, which ends by jumping to the next.
//!
//! The tokens expect `Specialised`, `sim`, `apply`, `Op`, `Opcode` and `Width` to be in scope.

use crate::number;
use mdl_core::{Action, Description, Effect, Expr, Form, FormId, Opcode, Width};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use std::collections::{BTreeSet, HashMap};

/// The entries that `sim::Ops::dispatch` needs at the end of its table.
const BUILTINS: usize = 3;

pub(crate) fn generate(machine: &Description) -> TokenStream {
    let slow_stores = machine.forms.iter().filter_map(Form::store).any(|store| store.latency > 1);
    let mut opcodes = BTreeSet::new();
    let mut handlers = TokenStream::new();
    // Forms that differ only in cluster, range, forwarding or timing share a handler, which saves compile time.
    let mut known = HashMap::new();
    let mut names = Vec::new();
    for (id, form) in machine.forms.iter_enumerated() {
        let notes_access = slow_stores && (form.loads() || form.store().is_some());
        let function = Handler { machine, form, notes_access, opcodes: &mut opcodes }.function();
        let first = *known.entry(function.to_string()).or_insert_with(|| {
            let (name, documentation) = (handler_name(id), format!(" `{}`", form.name));
            handlers.extend(quote!(#[doc = #documentation] fn #name #function));
            id
        });
        names.push(handler_name(first));
    }
    let primitives = opcodes.into_iter().map(primitive);
    let count = (machine.forms.len() + BUILTINS).next_power_of_two();
    let builtins = (machine.forms.len()..count).map(|_| quote!(execute_builtin));
    let count = number(count);
    quote! {
        #(#primitives)*
        #handlers
        fn execute_builtin(op: &sim::MicroOp, rest: sim::Ops, cpu: &mut sim::Cpu) -> Result<(), sim::Stop> {
            cpu.builtin(op)?;
            rest.dispatch(&HANDLERS, cpu)
        }
        static HANDLERS: [sim::Handler; #count] = [#(#names,)* #(#builtins),*];
        impl sim::Handlers for Specialised {
            #[inline(always)]
            fn execute(&self, ops: sim::Ops, cpu: &mut sim::Cpu) -> Result<(), sim::Stop> {
                ops.dispatch(&HANDLERS, cpu)
            }
        }
    }
}

fn handler_name(form: FormId) -> Ident {
    format_ident!("execute_{}", form.index())
}

fn primitive_name(opcode: Opcode) -> Ident {
    format_ident!("compute_{}_{}", opcode.op.name(), opcode.width.bits())
}

/// `apply` at one opcode. Its large `match` is then folded once for each opcode, and not once for each use.
fn primitive(opcode: Opcode) -> TokenStream {
    let name = primitive_name(opcode);
    let constant = crate::opcode(opcode);
    let inputs = &[quote!(first), quote!(second), quote!(third)][..opcode.op.arity()];
    let unused = (inputs.len()..3).map(|_| quote!(0));
    quote! {
        #[inline]
        fn #name(#(#inputs: u64),*) -> u64 {
            apply(#constant #(, #inputs)* #(, #unused)*)
        }
    }
}

struct Handler<'a> {
    machine: &'a Description,
    form: &'a Form,
    /// The simulator compares its accesses with the stores that are still in flight.
    notes_access: bool,
    /// The primitives that the handlers call.
    opcodes: &'a mut BTreeSet<Opcode>,
}

impl Handler<'_> {
    /// All of the function that follows its name.
    fn function(&mut self) -> TokenStream {
        // All effects read before any writes, and the store goes first because it may fail.
        let (mut reads, mut stores, mut writes) = (TokenStream::new(), TokenStream::new(), TokenStream::new());
        if self.notes_access {
            reads.extend(quote!(cpu.note_access(0, 0);));
        }
        for (index, effect) in self.form.effects.iter().enumerate() {
            let (read, write) = self.effect(effect, &format_ident!("effect_{index}"));
            reads.extend(read);
            if matches!(effect.action, Action::Store { .. }) { stores.extend(write) } else { writes.extend(write) }
        }
        let uses_op = !self.form.outputs.is_empty()
            || self.form.loads()
            || self.form.store().is_some()
            || self
                .form
                .effects
                .iter()
                .flat_map(Effect::expressions)
                .any(|expression| expression.any(|part| matches!(part, Expr::Operand(_) | Expr::Next)));
        let op = if uses_op { quote!(op) } else { quote!(_) };
        quote! {
            (#op: &sim::MicroOp, rest: sim::Ops, cpu: &mut sim::Cpu) -> Result<(), sim::Stop> {
                #reads
                #stores
                #writes
                rest.dispatch(&HANDLERS, cpu)
            }
        }
    }

    /// A statement that computes the effect into `local`, and one that then makes it happen.
    fn effect(&mut self, effect: &Effect, local: &Ident) -> (TokenStream, TokenStream) {
        let guard = effect.guard.as_ref().map(|guard| self.expression(guard));
        let (value, action) = match &effect.action {
            Action::Write { operand, value } => {
                let (operand, mut value) = (number((*operand).into()), self.expression(value));
                if let Some(guard) = guard {
                    value = quote! {{
                        let guard: u64 = #guard;
                        if guard != 0 { #value } else { cpu.read64(op, #operand) }
                    }};
                }
                return (quote!(let #local = #value;), quote!(cpu.write(op, #operand, #local);));
            }
            Action::Store { opcode, address, value } => {
                let (address, value, bytes) = (self.expression(address), self.expression(value), access_bytes(*opcode));
                let note = self.notes_access.then(|| quote!(cpu.note_access(#local.0, #bytes);));
                (quote!((#address, #value)), quote!(#note cpu.store::<#bytes>(op, #local.0, #local.1)?;))
            }
            Action::Jump { target } => (self.expression(target), quote!(cpu.jump(#local);)),
        };
        let Some(guard) = guard else { return (quote!(let #local = #value;), action) };
        let read = quote! {
            let guard: u64 = #guard;
            let #local = if guard != 0 { Some(#value) } else { None };
        };
        (read, quote!(if let Some(#local) = #local { #action }))
    }

    fn expression(&mut self, expression: &Expr) -> TokenStream {
        match expression {
            Expr::Operand(operand) => {
                let index = number((*operand).into());
                match self.form.class_of(*operand).map(|class| self.machine.classes[class].width) {
                    Some(Width::W32) => quote!(cpu.read32(op, #index)),
                    Some(Width::W64) => quote!(cpu.read64(op, #index)),
                    None => quote!(op.word(#index)),
                }
            }
            Expr::Const(bits) => {
                let bits = Literal::u64_unsuffixed(*bits);
                quote!(#bits)
            }
            Expr::Next => quote!(op.next_address()),
            Expr::Apply(opcode, inputs) => {
                self.opcodes.insert(*opcode);
                let name = primitive_name(*opcode);
                let inputs: Vec<_> = inputs.iter().map(|input| self.expression(input)).collect();
                if !opcode.op.is_load() {
                    return quote!(#name(#(#inputs),*));
                }
                let (address, bytes) = (&inputs[0], access_bytes(*opcode));
                let note = self.notes_access.then(|| quote!(cpu.note_access(address, #bytes);));
                let on_failure = if self.form.dismissible { quote!(.unwrap_or(0)) } else { quote!(?) };
                quote! {{
                    let address = #address;
                    #note
                    #name(cpu.load::<#bytes>(op, address) #on_failure)
                }}
            }
            Expr::Relocate(..) => unreachable!("only rules relocate"),
        }
    }
}

fn access_bytes(opcode: Opcode) -> Literal {
    Literal::u32_unsuffixed(opcode.access_bytes().expect("the opcode is a load or a store"))
}
