//! The `machine!` macro, which expands a machine description into a back end.

#![warn(missing_docs)]

use proc_macro::{Span, TokenStream};
use std::path::{Path, PathBuf};

#[doc = include_str!("machine.md")]
#[proc_macro]
pub fn machine(arguments: TokenStream) -> TokenStream {
    // Editors expand macros without saying from which file; most calls are at the top of `src`.
    let usual = || PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("src");
    let folder = Span::call_site().local_file().as_deref().and_then(Path::parent).map_or_else(usual, Path::to_owned);
    mdl_codegen::expand(arguments.into(), &folder).into()
}
