//! The project that `mdlc new` writes: a small machine, a C program and, if wanted, a Rust crate around them.

mod manifest;

pub use manifest::Crates;

use std::path::Path;
use std::{fs, io};

const MACHINE: &str = include_str!("../template/machine.mdl");
const PROGRAM: &str = include_str!("../template/main.c");
const RUST_MAIN: &str = include_str!("../template/main.rs");

const MAX_NAME_BYTES: usize = 64;

/// What [`create`] wrote.
pub struct Project {
    /// The description's file name.
    pub description: String,
    /// Every file, relative to the project's folder.
    pub files: Vec<String>,
}

/// Writes a new folder, whole or not at all. The machine takes the folder's name. With `crates`, the folder is also a
/// Rust project that depends on them.
pub fn create(folder: &Path, crates: Option<&Crates>) -> Result<Project, String> {
    let name = name_of(folder)?;
    let description = format!("{name}.mdl");
    let mut files = vec![(description.clone(), MACHINE.to_owned()), ("main.c".to_owned(), PROGRAM.to_owned())];
    if let Some(crates) = crates {
        files.push(("Cargo.toml".to_owned(), manifest::text(name, crates)?));
        files.push(("src/main.rs".to_owned(), RUST_MAIN.replace("@NAME@", name)));
        files.push((".gitignore".to_owned(), "/target\n".to_owned()));
    }
    write(folder.parent().unwrap_or(folder), name, &files)
        .map_err(|cause| format!("cannot create {}: {cause}", folder.display()))?;
    Ok(Project { description, files: files.into_iter().map(|(path, _)| path).collect() })
}

/// A name that passes needs no quoting in a command, in TOML or in a Rust string.
fn name_of(folder: &Path) -> Result<&str, String> {
    let is_valid = |name: &&str| {
        name.len() <= MAX_NAME_BYTES
            && name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-'))
    };
    let name = folder.file_name().unwrap_or(folder.as_os_str());
    name.to_str().filter(is_valid).ok_or_else(|| {
        format!(
            "`{}` cannot name a machine: a name is at most {MAX_NAME_BYTES} ASCII letters, digits, `_` and `-`, \
             and starts with a letter",
            name.to_string_lossy().escape_debug()
        )
    })
}

fn write(parent: &Path, name: &str, files: &[(String, String)]) -> io::Result<()> {
    let folder = parent.join(name);
    if folder.symlink_metadata().is_ok() {
        return Err(io::Error::other("it already exists"));
    }
    // Errors from `tempdir_in` would name the scratch folder, which means nothing to the user.
    let scratch = tempfile::tempdir_in(parent).map_err(|cause| cause.kind())?;
    let draft = scratch.path().join(name);
    for (path, text) in files {
        let path = draft.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&draft))?;
        fs::write(path, text)?;
    }
    // If something has taken the name since, this fails unless that is an empty folder.
    fs::rename(draft, folder)
}
