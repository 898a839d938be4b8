//! Implements the schedulers' `Hardware` trait with constants.
//!
//! An answer that is the same for every form becomes that constant, so a loop that is compiled against it loses the code
//! for what the machine lacks: guards, late reads, bypasses, hot-spots or reservations of several cycles. The other
//! answers become tables of bytes, which cost one load and no branch.

use crate::number;
use mdl_core::plan::{FormTiming, Latencies, Need, OperandRef, Plan, Resources, Shortcut};
use mdl_core::{Description, FormId, HotSpotId, MAX_OPERANDS};
use proc_macro2::{Literal, Span, TokenStream};
use quote::quote;

/// The entries that each form has in a table of operands. A power of two, so that finding them takes a shift.
const OPERAND_STRIDE: usize = MAX_OPERANDS.next_power_of_two();

pub(crate) fn generate(machine: &Description, plan: &Plan) -> TokenStream {
    let timing = &plan.latencies.timing;
    let by_form =
        |answer: fn(&FormTiming) -> u8| table(timing.forms.iter().map(answer).collect(), quote!(form.index()));
    let by_operand = |answers: fn(&FormTiming) -> &[u8]| {
        let padded = |form| answers(form).iter().copied().chain(std::iter::repeat(0)).take(OPERAND_STRIDE);
        let stride = number(OPERAND_STRIDE);
        table(
            timing.forms.iter().flat_map(padded).collect(),
            quote!(at.form.index() * #stride + usize::from(at.operand)),
        )
    };
    let reservations = reservations(&plan.resources);
    let longest_busy = number(timing.longest_busy);
    let busy = by_form(|form| form.busy);
    let done = by_form(|form| form.done);
    let soonest_bypass = by_form(|form| form.soonest_bypass);
    let store_kind = by_form(|form| form.store_kind as u8);
    // In these two tables, 0 stands for `None`.
    let store = by_form(|form| form.store.map_or(0, |latency| latency + 1));
    let guard = by_form(|form| form.guard.map_or(0, |(operand, sense)| 1 + (operand << 1 | u8::from(sense))));
    let write = by_operand(|form| &form.write);
    let read = by_operand(|form| &form.read);
    let bypasses = bypasses(&plan.latencies);
    let shortcuts = shortcuts(machine, &plan.latencies);
    quote! {
        impl Hardware for Specialised {
            #reservations

            #[inline]
            fn longest_busy(&self) -> usize { #longest_busy }
            #[inline]
            fn busy(&self, form: FormId) -> u8 { #busy }
            #[inline]
            fn done(&self, form: FormId) -> u8 { #done }
            #[inline]
            fn soonest_bypass(&self, form: FormId) -> u8 { #soonest_bypass }
            #[inline]
            fn store(&self, form: FormId) -> Option<u8> { u8::checked_sub(#store, 1) }
            #[inline]
            fn store_kind(&self, form: FormId) -> StoreKind { StoreKind::ALL[usize::from(#store_kind)] }
            #[inline]
            fn guard(&self, form: FormId) -> Option<(u8, bool)> {
                u8::checked_sub(#guard, 1).map(|bits| (bits >> 1, bits & 1 != 0))
            }
            #[inline]
            fn write(&self, at: OperandRef) -> u8 { #write }
            #[inline]
            fn read(&self, at: OperandRef) -> u8 { #read }

            #[inline]
            fn bypass(&self, producer: FormId, consumer: FormId) -> u8 {
                #bypasses
                NO_BYPASS
            }

            #[inline]
            fn shortcut(&self, write: OperandRef, read: OperandRef) -> Option<Shortcut> {
                #shortcuts
                None
            }
        }
    }
}

/// The entry at `index`, or the one value that all entries have.
fn table(entries: Vec<u8>, index: TokenStream) -> TokenStream {
    if entries.iter().all(|&entry| entry == entries[0]) {
        let constant = Literal::u8_suffixed(entries.first().copied().unwrap_or(0));
        return quote!(#constant);
    }
    let bytes = Literal::byte_string(&entries);
    quote!(#bytes[#index])
}

/// Items that have equal keys, in the order of the first of each.
fn grouped<K: PartialEq, T>(items: impl Iterator<Item = (K, T)>) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for (key, item) in items {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, members)) => members.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}

/// `fits` and `reserve`, which hold the bundle rules too. What a form needs in its cycle of issue is in a table. Few
/// forms need anything later, and those get code of their own.
fn reservations(resources: &Resources) -> TokenStream {
    let at_issue = grouped(resources.needs.iter_enumerated().map(|(form, needs)| (needs[0], form)));
    let mut class_of = vec![0; resources.needs.len()];
    for (class, (_, forms)) in at_issue.iter().enumerate() {
        for form in forms {
            class_of[form.index()] = class;
        }
    }
    let class = match class_of.iter().map(|&class| u8::try_from(class)).collect() {
        Ok(bytes) => table(bytes, quote!(form.index())),
        Err(_) => quote!([#(#class_of),*][form.index()]),
    };
    let classes = at_issue.iter().map(|(need, _)| {
        let [counts, marks, forbidden] = [need.counts, need.marks.into(), need.forbidden.into()].map(mask);
        quote!((#counts, #marks, #forbidden))
    });
    let count = number(at_issue.len());
    let [bias, guards] = [resources.bias, resources.guards].map(mask);

    let holding = resources.needs.iter_enumerated().filter(|(_, needs)| needs.len() > 1);
    let mut later_tests = TokenStream::new();
    let mut later_takes = TokenStream::new();
    for (needs, forms) in grouped(holding.map(|(form, needs)| (&needs[1..], form))) {
        let pattern = any_of(&forms);
        let tests = needs.iter().map(|need| later_test(need, resources));
        let takes = needs.iter().map(later_take);
        later_tests.extend(quote!(#pattern => #(#tests)&&*,));
        later_takes.extend(quote!(#pattern => { #(#takes)* }));
    }
    let lookup = quote! {
        /// The counts, the marks and the forbidden marks of each class of forms.
        static NEEDS: [(u128, u32, u32); #count] = [#(#classes),*];
        let (counts, marks, forbidden) = NEEDS[usize::from(#class)];
    };
    quote! {
        #[inline]
        fn fits(&self, form: FormId, rows: &[Row]) -> bool {
            #lookup
            rows[0].admits(counts.wrapping_add(#bias), #guards, forbidden) && match form.raw() { #later_tests _ => true }
        }

        #[inline]
        fn reserve(&self, form: FormId, rows: &mut [Row]) {
            #lookup
            rows[0].take(counts, marks);
            match form.raw() { #later_takes _ => {} }
        }
    }
}

fn later_test(need: &Need, resources: &Resources) -> TokenStream {
    let cycle = number(need.cycle.into());
    let [counts, guards] = [resources.bias + need.counts, resources.guards].map(mask);
    quote!(rows[#cycle].admits(#counts, #guards, 0))
}

fn later_take(need: &Need) -> TokenStream {
    let cycle = number(need.cycle.into());
    let counts = mask(need.counts);
    quote!(rows[#cycle].take(#counts, 0);)
}

/// A test for each bypass, the shortest first.
fn bypasses(latencies: &Latencies) -> TokenStream {
    let joining =
        latencies.bypasses.iter().filter(|bypass| !bypass.producers.0.is_empty() && !bypass.consumers.0.is_empty());
    let mut bypasses: Vec<_> = joining.collect();
    bypasses.sort_by_key(|bypass| bypass.latency);
    let tests = bypasses.into_iter().map(|bypass| {
        let [producers, consumers] = [&bypass.producers, &bypass.consumers].map(|forms| any_of(&forms.0));
        let latency = number(bypass.latency.into());
        quote!(if matches!((producer.raw(), consumer.raw()), (#producers, #consumers)) { return #latency; })
    });
    tests.collect()
}

/// Writes are grouped by the hot-spots that they feed. Each group has a table of the operands that can read those.
fn shortcuts(machine: &Description, latencies: &Latencies) -> TokenStream {
    let writes =
        machine.forms.iter_enumerated().filter_map(|(id, form)| Some(OperandRef::new(id, *form.outputs.first()?)));
    let feeding = writes.filter(|&write| !latencies.fed_by(write).is_empty());
    let groups = grouped(feeding.map(|write| ((latencies.fed_by(write), write.operand), write.form)));
    let tests = groups.into_iter().map(|((feeds, operand), producers)| {
        let producers = any_of(&producers);
        let operand = number(operand.into());
        let reads = reads_of(feeds, machine, latencies);
        quote!(if matches!((write.form.raw(), write.operand), (#producers, #operand)) { return #reads; })
    });
    tests.collect()
}

/// An expression for the shortcut from these hot-spots to the operand `read`.
fn reads_of(feeds: &[HotSpotId], machine: &Description, latencies: &Latencies) -> TokenStream {
    // Entry `n` stands for the `n`th of the shortcuts, and the first is none.
    let mut shortcuts: Vec<Option<Shortcut>> = vec![None];
    let mut entries = Vec::new();
    for form in machine.forms.indices() {
        for operand in 0..OPERAND_STRIDE as u8 {
            let shortcut = latencies.shortcut(feeds, OperandRef::new(form, operand));
            if !shortcuts.contains(&shortcut) {
                shortcuts.push(shortcut);
            }
            let position = shortcuts.iter().position(|known| *known == shortcut).expect("it has been added");
            entries.push(u8::try_from(position).expect("a machine has fewer hot-spots"));
        }
    }
    let stride = number(OPERAND_STRIDE);
    let entry = table(entries, quote!(read.form.index() * #stride + usize::from(read.operand)));
    let arms = shortcuts.iter().enumerate().filter_map(|(position, shortcut)| {
        let position = number(position);
        let shortcut = match (*shortcut)? {
            Shortcut::HotSpot { spot, distance } => {
                let spot = spot.raw();
                quote!(Shortcut::HotSpot { spot: HotSpotId::from_raw(#spot), distance: #distance })
            }
            Shortcut::Forward => quote!(Shortcut::Forward),
            Shortcut::Exclusive => unreachable!("guards are no property of two forms"),
        };
        Some(quote!(#position => Some(#shortcut),))
    });
    quote!(match #entry { #(#arms)* _ => None })
}

fn mask(bits: u128) -> syn::LitInt {
    syn::LitInt::new(&format!("{bits:#x}"), Span::call_site())
}

/// A pattern for these forms, which are in ascending order.
fn any_of(forms: &[FormId]) -> TokenStream {
    let ranges = forms.chunk_by(|a, b| a.index() + 1 == b.index()).map(|range| {
        let first = number(range[0].index());
        let last = number(range[range.len() - 1].index());
        if range.len() == 1 { quote!(#first) } else { quote!(#first..=#last) }
    });
    quote!(#(#ranges)|*)
}
