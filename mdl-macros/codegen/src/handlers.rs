//! The simulator's handlers: one function for each distinct effect of a form, which ends by jumping to the next.
//!
//! The tokens expect `sim`, `apply`, `Op`, `Opcode` and `Width` to be in scope.

use crate::number;
use mdl_core::memory::Content;
use mdl_core::{Action, ByteOrder, Description, Effect, Expr, Form, FormId, Nans, Opcode, Width};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use std::collections::{BTreeSet, HashMap};

/// As many as `sim::Outputs` holds.
const EARLY_OUTPUTS: usize = 2;

pub(crate) fn generate(machine: &Description) -> TokenStream {
    let slow_stores = machine.forms.iter().filter_map(Form::store).any(|store| store.latency > 1);
    let mut opcodes = BTreeSet::new();
    let mut handlers = TokenStream::new();
    // Forms that differ only in cluster, range, forwarding or timing share a handler, which saves compile time.
    let mut known = HashMap::new();
    let mut entries = Vec::new();
    for (id, form) in machine.forms.iter_enumerated() {
        if form.has_vector() {
            entries.push(quote!([sim::execute_in_pieces; 2]));
            continue;
        }
        let notes_access = slow_stores && (form.loads() || form.store().is_some());
        let function = Handler { machine, form, notes_access, opcodes: &mut opcodes }.function();
        let first = *known.entry(function.to_string()).or_insert_with(|| {
            let (name, documentation) = (handler_name(id), format!(" `{}`", form.name));
            handlers.extend(quote!(#[doc = #documentation] fn #name #function));
            id
        });
        let name = handler_name(first);
        entries.push(if form.jump().is_some() { quote!([#name::<false>, #name::<true>]) } else { quote!([#name; 2]) });
    }
    let primitives = opcodes.into_iter().map(|opcode| primitive(opcode, machine.nans));
    let count = number(machine.forms.len());
    quote! {
        #(#primitives)*
        #handlers
        pub(super) static HANDLERS: [[sim::Handler; 2]; #count] = [#(#entries),*];
    }
}

fn handler_name(form: FormId) -> Ident {
    format_ident!("execute_{}", form.index())
}

fn primitive_name(opcode: Opcode) -> Ident {
    format_ident!("compute_{}_{}", opcode.op.name(), opcode.width.bits())
}

/// `apply` at one opcode. Its large `match` is then folded once for each opcode, and not once for each use.
fn primitive(opcode: Opcode, nans: Nans) -> TokenStream {
    let name = primitive_name(opcode);
    let constant = crate::opcode(opcode);
    let inputs = &[quote!(first), quote!(second), quote!(third)][..opcode.op.arity()];
    let unused = (inputs.len()..3).map(|_| quote!(0));
    let mut body = quote!(apply(#constant #(, #inputs)* #(, #unused)*));
    if let Some(own) = nans.replacement(opcode) {
        let [canonical, own] = [Nans::CANONICAL.of(opcode.result_width()), own].map(Literal::u64_unsuffixed);
        body = quote! {
            let result = #body;
            if result == #canonical { #own } else { result }
        };
    }
    quote! {
        #[inline]
        fn #name(#(#inputs: u64),*) -> u64 {
            #body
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
        let (mut generics, mut end) = (TokenStream::new(), quote!(rest.dispatch(slots, cpu)));
        if self.notes_access {
            reads.extend(quote!(sim::note_access(slots, 0, 0);));
        }
        for (index, effect) in self.form.effects.iter().enumerate() {
            let (read, write) = self.effect(effect, &format_ident!("effect_{index}"));
            reads.extend(read);
            match effect.action {
                Action::Store { .. } => stores.extend(write),
                Action::Write { .. } => writes.extend(write),
                Action::Jump { .. } => (generics, end) = (quote!(<const LEAVES: bool>), write),
            }
        }
        quote! {
            #generics(ops: &[sim::MicroOp], outputs: sim::Outputs, slots: &mut sim::Slots, cpu: &mut sim::Cpu) -> sim::Stopped {
                let (op, rest) = sim::Rest::split(ops)?;
                #reads
                #stores
                #writes
                #end
            }
        }
    }

    /// A statement that computes the effect into `local`, and one that then makes it happen.
    fn effect(&mut self, effect: &Effect, local: &Ident) -> (TokenStream, TokenStream) {
        let guard = effect.guard.as_ref().map(|guard| self.expression(guard));
        let (value, action) = match &effect.action {
            Action::Write { operand, value } => {
                let rank = self.form.outputs.partition_point(|other| other < operand);
                let filling = self.machine.filling(self.form.class_of(*operand).expect("only registers are written"));
                let (operand, mut value) = (number((*operand).into()), self.expression(value));
                if filling != 0 {
                    let filling = Literal::u64_unsuffixed(filling);
                    value = quote!(#filling | #value);
                }
                if let Some(guard) = guard {
                    value = quote! {{
                        let guard: u64 = #guard;
                        if guard != 0 { #value } else { op.read64(slots, #operand) }
                    }};
                }
                let (writer, which) =
                    if rank < EARLY_OUTPUTS { (quote!(outputs), number(rank)) } else { (quote!(op), operand) };
                return (quote!(let #local = #value;), quote!(#writer.write(slots, #which, #local);));
            }
            Action::Store { opcode, address, value } => {
                let (address, value, bytes) = (self.expression(address), self.expression(value), access_bytes(*opcode));
                let note = self.notes_access.then(|| quote!(sim::note_access(slots, #local.0, #bytes);));
                let offset = self.offset(quote!(#local.0));
                let value = self.in_byte_order(value, *opcode);
                let operands = quote!({ let address: u64 = #address; (address, #value) });
                (operands, quote!(#note cpu.store::<#bytes>(op, #offset, #local.1)?;))
            }
            Action::Jump { target } => {
                let target = self.expression(target);
                let target = match guard {
                    Some(guard) => quote!({
                        let guard: u64 = #guard;
                        if guard != 0 { Some(#target) } else { None }
                    }),
                    None => quote!(Some(#target)),
                };
                return (quote!(let #local = #target;), quote!(rest.jump::<LEAVES>(#local, slots, cpu)));
            }
        };
        let Some(guard) = guard else { return (quote!(let #local = #value;), action) };
        let read = quote! {
            let guard: u64 = #guard;
            let #local = if guard != 0 { Some(#value) } else { None };
        };
        (read, quote!(if let Some(#local) = #local { #action }))
    }

    fn offset(&self, address: TokenStream) -> TokenStream {
        // Where code and data may share a region, the base depends on the program.
        if !self.machine.memory.is_hosted() {
            return quote!(cpu.offset(#address as u32));
        }
        let base = Literal::u32_unsuffixed(self.machine.memory.home(Content::Stack).base);
        quote!((#address as u32).wrapping_sub(#base))
    }

    /// The simulator's accesses take the first byte as the lowest.
    fn in_byte_order(&self, value: TokenStream, access: Opcode) -> TokenStream {
        let bytes = access_bytes(access);
        match self.machine.layout.byte_order {
            ByteOrder::Little => value,
            ByteOrder::Big => quote!(sim::swapped::<#bytes>(#value)),
        }
    }

    fn expression(&mut self, expression: &Expr) -> TokenStream {
        match expression {
            Expr::Operand(operand) => {
                let index = number((*operand).into());
                let class = self.form.class_of(*operand);
                if let Some(class) = class.filter(|_| self.form.operands[usize::from(*operand)].is_boxed) {
                    let upper_bits = Literal::u64_unsuffixed(self.machine.upper_bits(class));
                    let nan = Literal::u64_unsuffixed(self.machine.nans.of(Width::W32));
                    return quote!(op.read_boxed(slots, #index, #upper_bits, #nan));
                }
                match class.map(|class| self.machine.classes[class].width) {
                    Some(Width::W32) => quote!(op.read32(slots, #index)),
                    Some(_) => quote!(op.read64(slots, #index)),
                    None => quote!(op.word(#index)),
                }
            }
            Expr::Const(bits) => {
                let bits = Literal::u64_unsuffixed(*bits);
                quote!(#bits)
            }
            Expr::Next | Expr::Pc => quote!(op.code_address()),
            Expr::Apply(opcode, inputs) => {
                self.opcodes.insert(*opcode);
                let name = primitive_name(*opcode);
                let inputs: Vec<_> = inputs.iter().map(|input| self.expression(input)).collect();
                if !opcode.op.is_load() {
                    return quote!(#name(#(#inputs),*));
                }
                let (address, bytes) = (&inputs[0], access_bytes(*opcode));
                let note = self.notes_access.then(|| quote!(sim::note_access(slots, address, #bytes);));
                let offset = self.offset(quote!(address));
                let faults = !self.form.dismissible;
                let load = self.in_byte_order(quote!(cpu.load::<#bytes, #faults>(op, #offset)?), *opcode);
                quote! {{
                    let address: u64 = #address;
                    #note
                    #name(#load)
                }}
            }
            Expr::Relocate(..) => unreachable!("only rules relocate"),
        }
    }
}

fn access_bytes(opcode: Opcode) -> Literal {
    Literal::u32_unsuffixed(opcode.access_bytes().expect("the opcode is a load or a store"))
}
