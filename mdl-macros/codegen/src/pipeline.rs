//! The scheduler's resource checks, as constant masks.

use crate::number;
use mdl_core::plan::{Need, Resources};
use mdl_core::{Description, FormId};
use proc_macro2::{Span, TokenStream};
use quote::quote;

pub(crate) fn generate(machine: &Description, resources: &Resources) -> TokenStream {
    let mut groups: Vec<(&[Need], Vec<FormId>)> = Vec::new();
    for (form, needs) in resources.needs.iter_enumerated() {
        match groups.iter_mut().find(|(known, _)| known == needs) {
            Some((_, forms)) => forms.push(form),
            None => groups.push((needs, vec![form])),
        }
    }
    let (mut fits, mut reserve) = (TokenStream::new(), TokenStream::new());
    for (needs, forms) in groups {
        let (pattern, guards) = (any_of(&forms), mask(resources.guards));
        let tests = needs.iter().map(|need| {
            let (cycle, counts, forbidden) =
                (number(need.cycle.into()), mask(resources.bias + need.counts), mask(need.forbidden.into()));
            quote!(rows[#cycle].admits(#counts, #guards, #forbidden))
        });
        let takes = needs.iter().map(|need| {
            let (cycle, counts, marks) = (number(need.cycle.into()), mask(need.counts), mask(need.marks.into()));
            quote!(rows[#cycle].take(#counts, #marks);)
        });
        fits.extend(quote!(#pattern => #(#tests)&&*,));
        reserve.extend(quote!(#pattern => { #(#takes)* }));
    }
    let mut bypasses: Vec<_> = machine
        .bypasses
        .iter()
        .filter(|bypass| !bypass.producers.0.is_empty() && !bypass.consumers.0.is_empty())
        .collect();
    bypasses.sort_by_key(|bypass| bypass.latency);
    let bypasses = bypasses.into_iter().map(|bypass| {
        let (producers, consumers, latency) =
            (any_of(&bypass.producers.0), any_of(&bypass.consumers.0), number(bypass.latency.into()));
        quote!(if matches!((producer.raw(), consumer.raw()), (#producers, #consumers)) { return #latency; })
    });
    quote! {
        impl Pipeline for Specialised {
            #[inline]
            fn fits(&self, form: FormId, rows: &[Row]) -> bool {
                match form.raw() { #fits _ => false }
            }

            #[inline]
            fn reserve(&self, form: FormId, rows: &mut [Row]) {
                match form.raw() { #reserve _ => {} }
            }

            #[inline]
            fn bypass(&self, producer: FormId, consumer: FormId) -> u8 {
                #(#bypasses)*
                u8::MAX
            }
        }
    }
}

fn mask(bits: u128) -> syn::LitInt {
    syn::LitInt::new(&format!("{bits:#x}"), Span::call_site())
}

/// A pattern for these forms, which are in ascending order.
fn any_of(forms: &[FormId]) -> TokenStream {
    let runs = forms.chunk_by(|a, b| a.index() + 1 == b.index()).map(|run| {
        let (first, last) = (number(run[0].index()), number(run[run.len() - 1].index()));
        if run.len() == 1 { quote!(#first) } else { quote!(#first..=#last) }
    });
    quote!(#(#runs)|*)
}
