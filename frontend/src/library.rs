//! The embedded C library and support routines, kept as IR text and read one file at a time.

use crate::target::Target;
use include_dir::{Dir, File, include_dir};
use mdl_core::ClangTarget;
use mdl_ir::Module;
use rustc_hash::FxHashMap;
use std::sync::OnceLock;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/c/ir");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    /// Routines that join each object that calls them: for what a machine lacks, and between the C headers and a
    /// platform's library.
    Support,
    C,
}

const FOLDERS: [(Library, &str); 3] =
    [(Library::C, "libc"), (Library::Support, "bridge"), (Library::Support, "support")];

type Index = FxHashMap<&'static str, (Library, &'static File<'static>)>;

/// The embedded library file that defines the external `symbol`, read only now.
pub fn library_module(symbol: &str, target: ClangTarget) -> Option<(Library, Module)> {
    let &(library, file) = index(target).get(symbol)?;
    let name = format!("<mdlc>/{}", file.path().display());
    let module = crate::read_llvm(&name, file.contents_utf8()?, target).expect("the embedded library is valid");
    Some((library, module))
}

/// Which library defines the external `symbol`. It parses nothing.
pub fn library_of(symbol: &str, target: ClangTarget) -> Option<Library> {
    index(target).get(symbol).map(|&(library, _)| library)
}

fn index(target: ClangTarget) -> &'static Index {
    static INDICES: [OnceLock<Index>; ClangTarget::ALL.len()] = [const { OnceLock::new() }; _];
    let cell = &INDICES[target as usize];
    cell.get_or_init(|| {
        let mut index = Index::default();
        for (library, folder) in FOLDERS {
            let folder = FILES.get_dir(format!("{}/{folder}", Target::of(target).architecture));
            for file in folder.into_iter().flat_map(Dir::files) {
                let names = file.contents_utf8().unwrap_or_default().lines().filter_map(exported_name);
                index.extend(names.map(|name| (name, (library, file))));
            }
        }
        index
    })
}

fn exported_name(line: &str) -> Option<&str> {
    let (name, rest) = match line.strip_prefix("define ") {
        Some(rest) => (rest.split_once('@')?.1.split_once('(')?.0, rest),
        None => line.strip_prefix('@')?.split_once(" = ")?,
    };
    let linkage = rest.split(' ').next()?;
    (!matches!(linkage, "private" | "internal" | "external" | "extern_weak" | "available_externally" | "appending"))
        .then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use mdl_ir::{Definition, Linkage};

    #[test]
    fn every_file_defines_what_the_index_says() {
        for target in ClangTarget::ALL {
            assert_eq!(library_of("printf", target), Some(Library::C));
            assert_eq!(library_of("__divdi3", target), Some(Library::Support));
            assert_eq!(library_of("main", target), None);
            for name in index(target).keys() {
                let (_, module) = library_module(name, target).unwrap();
                let symbol = &module.symbols[module.find(name).unwrap()];
                assert!(symbol.definition != Definition::Undefined && symbol.linkage != Linkage::Local, "{name}");
            }
        }
    }
}
