//! The `machine!` macro, which expands a machine description into a back end.

use proc_macro::{Span, TokenStream};
use std::path::{Path, PathBuf};

/// Generates a back end from an `.mdl` file, at build time.
///
/// ```text
/// mdl_macros::machine!(pub mod narrow = "../machines/my_vliw.mdl", WIDTH = 2);
/// ```
///
/// This declares the module `narrow`, whose `backend()` returns a `&'static mdl_runtime::Backend`. The path is
/// relative to the Rust file that calls the macro, as for `include_str!`. Any further arguments set parameters
/// of the description. The calling crate must depend on `mdl-runtime`.
///
/// Cargo rebuilds the crate when the description, or a file that it includes, changes. Each error in the
/// description is a compile error that shows its line, and so is a rule that fails on a sample.
///
/// The module also gets a test `proofs::rule_NAME` for each of the description's own rules, which tries to prove
/// it. Those tests need the feature `prover` of `mdl-runtime`.
#[proc_macro]
pub fn machine(arguments: TokenStream) -> TokenStream {
    // Editors expand macros without saying from which file; most calls are at the top of `src`.
    let usual = || PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("src");
    let folder = Span::call_site().local_file().as_deref().and_then(Path::parent).map_or_else(usual, Path::to_owned);
    mdl_codegen::expand(arguments.into(), &folder).into()
}
