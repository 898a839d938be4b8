//! A warning from the compiler for each rule that is left out.
//!
//! Stable Rust gives a macro no way to warn, but it does show the note of a deprecated item wherever that is used.

use mdl_core::Description;
use proc_macro2::{Span, TokenStream};
use quote::quote_spanned;

/// The warnings point at `path`, the argument that names the description.
pub fn generate(machine: &Description, path: Span) -> TokenStream {
    let notes = machine.left_out.iter().map(|rule| &rule.warning);
    quote_spanned! {path=>
        #(
            const _: () = {
                #[deprecated(note = #notes)]
                const UNPROVED_RULE: () = ();
                UNPROVED_RULE
            };
        )*
    }
}
