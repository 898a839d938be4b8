//! The code generator behind the `machine!` macro. It prints a description's plan as Rust.
//!
//! What hot loops read becomes code: resource checks, latencies, patterns, rules and simulator handlers. What they do not
//! (names, syntax, the ABI, and the semantics that the checker reads) is kept as the encoded description.

mod handlers;
mod hardware;
mod invocation;
mod matcher;
mod rule_tests;
mod warnings;

use invocation::Invocation;
use mdl_core::plan::Plan;
use mdl_core::read::{self, RuleCheck};
use mdl_core::{Description, Opcode};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use std::path::Path;

/// Expands the arguments of `machine!`. The description's path is relative to `folder`.
pub fn expand(arguments: TokenStream, folder: &Path) -> TokenStream {
    syn::parse2(arguments)
        .and_then(|invocation| module(invocation, folder))
        .unwrap_or_else(syn::Error::into_compile_error)
}

fn module(
    Invocation { attributes, visibility, name, path, settings }: Invocation,
    folder: &Path,
) -> syn::Result<TokenStream> {
    let error =
        |message: String| syn::Error::new(path.span(), message.strip_prefix("error: ").unwrap_or(&message).trim_end());
    let proof = RuleCheck::Proof(mdl_prover::verdict);
    let loaded = read::from_source(&folder.join(path.value()), None, &settings, proof).map_err(|errors| {
        let mut all = errors.iter().map(|text| error(text.to_owned()));
        let first = all.next().unwrap_or_else(|| error(errors.to_string()));
        all.fold(first, |mut combined, next| {
            combined.combine(next);
            combined
        })
    })?;
    let items = items(&loaded.description).map_err(error)?;
    let rule_tests = rule_tests::generate(&loaded.description);
    let warnings = warnings::generate(&loaded.description, path.span());
    let files = loaded
        .files
        .iter()
        .map(|file| std::path::absolute(file).unwrap_or(file.clone()).to_string_lossy().into_owned());
    Ok(quote! {
        #(#attributes)*
        #visibility mod #name {
            // Cargo rebuilds when an included file changes.
            #(const _: &[u8] = include_bytes!(#files);)*
            #items
            #rule_tests
            #warnings
        }
    })
}

/// The contents of a machine's module.
pub fn items(machine: &Description) -> Result<TokenStream, String> {
    let plan = Plan::derive(machine)?;
    let hardware = hardware::generate(machine, &plan);
    let matcher = matcher::generate(machine, &plan);
    let (handlers, description) = (handlers::generate(machine), Literal::byte_string(&machine.encode()));
    Ok(quote! {
        /// The back end that was generated for this machine.
        pub fn backend() -> &'static ::mdl_runtime::Backend {
            static BACKEND: ::std::sync::OnceLock<::mdl_runtime::Backend> = ::std::sync::OnceLock::new();
            BACKEND.get_or_init(|| {
                ::mdl_runtime::generated::backend(specialised::Specialised, &specialised::HANDLERS, specialised::DESCRIPTION)
            })
        }

        // Which arguments a tree reads, and how its tests nest, is up to the description.
        #[allow(unused_variables, clippy::collapsible_if, clippy::collapsible_match, clippy::single_match)]
        #[allow(clippy::match_single_binding, clippy::manual_range_patterns)]
        mod specialised {
            use ::mdl_runtime::generated::*;

            pub(super) struct Specialised;
            pub(super) const DESCRIPTION: &[u8] = #description;

            #hardware
            #matcher
            #handlers
        }
    })
}

/// An opcode as both a pattern and an expression.
fn opcode(opcode: Opcode) -> TokenStream {
    let (op, width) = (format_ident!("{}", format!("{:?}", opcode.op)), width(opcode.width));
    quote!(Opcode { op: Op::#op, width: #width })
}

fn width(width: mdl_core::Width) -> TokenStream {
    let name = format_ident!("W{}", width.bits());
    quote!(Width::#name)
}

fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}
