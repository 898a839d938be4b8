//! The `Cargo.toml` of a new Rust project.

use std::path::{Path, PathBuf};
use toml_writer::ToTomlValue;

/// Where cargo finds mdlc's crates.
pub enum Crates {
    /// The root of a checkout.
    Path(PathBuf),
    /// The URL of a repository.
    Git(String),
}

pub fn text(name: &str, crates: &Crates) -> Result<String, String> {
    let source = |folder: &str| match crates {
        Crates::Path(checkout) => path_source(checkout, folder),
        Crates::Git(url) => git_source(url),
    };
    let macros = source("mdl-macros")?;
    let runtime = source("runtime")?;
    // The suffix keeps clear of the names that cargo reserves, such as `build`, and of the dependencies' own.
    let package = format!("{}-backend", name.to_ascii_lowercase().trim_end_matches(['_', '-']));
    Ok(format!(
        r#"[package]
name = "{package}"
version = "0.1.0"
edition = "2024"

[dependencies]
mdl-macros = {{ {macros} }}
# The default features add `Backend::load`, `Rules` and the `cp` engine.
mdl-runtime = {{ {runtime}, default-features = false }}

[dev-dependencies]
# `machine!` generates a test that proves each rule. Only those tests need this feature.
mdl-runtime = {{ {runtime}, default-features = false, features = ["prover"] }}

# Cargo does not optimise what a macro depends on, and `machine!` proves the description's rules.
[profile.dev.package]
mdl-prover = {{ opt-level = 3 }}
batsat = {{ opt-level = 3, debug-assertions = false }}

[profile.release.package]
mdl-prover = {{ opt-level = 3 }}
batsat = {{ opt-level = 3 }}

# This stands alone, even in another workspace's folder.
[workspace]
"#
    ))
}

/// The path is made absolute, since the user gave it from another folder than the project's.
fn path_source(checkout: &Path, folder: &str) -> Result<String, String> {
    let fail = |cause: &dyn std::fmt::Display| format!("cannot take the crates from {}: {cause}", checkout.display());
    let path = checkout.canonicalize().map_err(|cause| fail(&cause))?.join(folder);
    if !path.join("Cargo.toml").is_file() {
        return Err(fail(&format!("it has no {folder}/Cargo.toml, so it is not the root of a checkout of mdlc")));
    }
    Ok(format!("path = {}", path.to_str().ok_or_else(|| fail(&"cargo needs a path in UTF-8"))?.to_toml_value()))
}

fn git_source(url: &str) -> Result<String, String> {
    match url.split_once("://") {
        Some((scheme, rest)) if !scheme.is_empty() && !rest.is_empty() => Ok(format!("git = {}", url.to_toml_value())),
        _ => Err(format!("`{url}` is not a URL; cargo needs one that starts as https://, ssh:// or file:// does")),
    }
}
