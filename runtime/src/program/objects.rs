//! Objects and archives, as inputs and as outputs.

use super::source::Source;
use super::{Preprocessor, Program};
use crate::{Backend, Error};
use mdl_ir::Linkage;
use mdl_ir::host_file::read_bytes;
use mdl_ir::image::Image;
use mdl_object::{BinaryKind, StoredObject};
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};

/// What `mdlc cc -c` makes of one source file. [`Program::read`] takes it, alone or in an archive.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ObjectFile {
    /// An ELF file that holds the source as IR or assembly.
    pub contents: Vec<u8>,
    /// The source and its headers, apart from the C library's.
    pub files: Vec<PathBuf>,
    /// As for [`Program::warnings`].
    pub warnings: Vec<String>,
}

impl ObjectFile {
    /// Reads a source file as [`Program::read`] would, and records the preprocessor's level.
    pub fn of(path: impl AsRef<Path>, preprocessor: &Preprocessor, backend: &Backend) -> Result<ObjectFile, Error> {
        let path = path.as_ref();
        let InputFile::Source(source) = InputFile::read(path, preprocessor, backend)? else {
            return Err(Error::program(format!("{}: it is compiled already", path.display())));
        };
        let program = Program::of_one_file(&source.name, source.format, &source.text, backend)?;
        program.require_imported("cannot be made an object; compile it to assembly first")?;
        let files = source.files.clone();
        let contents = mdl_object::write_object(&source.into_stored(preprocessor.level), &program.module);
        Ok(ObjectFile { contents, files, warnings: program.warnings })
    }
}

pub(super) enum InputFile {
    Source(Source),
    Object(Source),
    Archive(Vec<StoredObject>),
}

impl InputFile {
    pub fn read(path: &Path, preprocessor: &Preprocessor, backend: &Backend) -> Result<InputFile, Error> {
        let name = path.to_string_lossy();
        let unreadable = |cause| Error::program(format!("{name}: {cause}"));
        let file = std::fs::File::open(path).map_err(unreadable)?;
        // A pipe can be read only once, and clang may be the one to read it.
        let is_left_to_clang = !path.is_file() && preprocessor.is_for_clang(path);
        let bytes = if is_left_to_clang { Vec::new() } else { read_bytes(file).map_err(unreadable)? };
        match BinaryKind::of(&bytes) {
            None => Source::of_file(path, &bytes, preprocessor, backend).map(InputFile::Source),
            Some(BinaryKind::Archive) => {
                mdl_object::read_archive(path, &bytes).map(InputFile::Archive).map_err(Error::program)
            }
            Some(BinaryKind::Object) => {
                let stored = StoredObject::read(&name, &bytes).map_err(Error::program)?;
                Source::of_object(&name, stored.source).map(InputFile::Object)
            }
            Some(BinaryKind::Executable) => {
                Err(Error::program(format!("{name}: it is linked already, so it must be the only input")))
            }
        }
    }
}

impl Program {
    /// Links each member that defines a symbol which the program lacks, until none does. The order of the archives
    /// matters only where several members define one name.
    pub(super) fn add_needed(&mut self, members: Vec<StoredObject>, backend: &Backend) -> Result<(), Error> {
        let mut definers: FxHashMap<String, usize> = FxHashMap::default();
        for (position, member) in members.iter().enumerate().rev() {
            definers.extend(member.defined.iter().map(|name| (name.clone(), position)));
        }
        let mut unused: Vec<Option<StoredObject>> = members.into_iter().map(Some).collect();
        // Start-up code and the compiler itself may call these, which no file need name.
        let routines = mdl_opt::ROUTINES.iter().map(|(name, _)| *name);
        let hooks = definers.keys().map(String::as_str).filter(|name| name.starts_with("__mdlc_"));
        let mut implicit: Vec<&str> = ["main", Image::RESET].into_iter().chain(routines).chain(hooks).collect();
        implicit.sort_unstable();
        loop {
            let external = self.module.symbols.iter().filter(|symbol| symbol.linkage == Linkage::External);
            let mut lacking: Vec<(usize, String)> = Vec::new();
            for name in
                external.map(|symbol| &*symbol.name).chain(implicit.iter().copied()).filter(|name| !self.exports(name))
            {
                let definer = definers.get(name).filter(|&&position| unused[position].is_some());
                lacking.extend(definer.map(|&position| (position, name.to_owned())));
            }
            if lacking.is_empty() {
                return Ok(());
            }
            lacking.sort_unstable();
            for (position, name) in lacking {
                // An earlier member of this round may have defined it too.
                if !self.exports(&name)
                    && let Some(member) = unused[position].take()
                {
                    self.add_source(Source::of_object(&member.name, member.source)?, backend)?;
                }
            }
        }
    }

    fn exports(&self, name: &str) -> bool {
        let symbol = self.module.find(name).map(|id| &self.module.symbols[id]);
        symbol.is_some_and(|symbol| symbol.is_defined() && symbol.linkage != Linkage::Local)
    }
}
