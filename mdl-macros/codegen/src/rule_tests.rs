//! A test for each of the description's own rules, which fails unless the rule is proved or assumed.

use mdl_core::Description;
use mdl_core::claim::all_rules;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn generate(machine: &Description) -> TokenStream {
    let own = all_rules(machine).filter(|directions| !directions[0].from_prelude);
    let names: Vec<&str> = own.map(|directions| directions[0].name.as_str()).collect();
    // A name is ASCII letters, digits and `_`, so with a prefix it is an identifier and no keyword.
    let tests = names.iter().map(|name| format_ident!("rule_{name}"));
    quote! {
        #[cfg(test)]
        #[allow(non_snake_case)]
        mod proofs {
            #(
                #[test]
                fn #tests() {
                    ::mdl_runtime::generated::prove_rule(super::specialised::DESCRIPTION, #names);
                }
            )*
        }
    }
}
