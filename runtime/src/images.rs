//! Memory images as files.

use crate::{Backend, Error, Executable, Statistics};
use mdl_ir::host_file::read_bytes;
use mdl_object::BinaryKind;
use std::cell::RefCell;
use std::io::Read;
use std::path::Path;

/// How the code and the data of an image are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageFormat {
    /// Raw bytes.
    Binary,
    /// Text for Verilog's `$readmemh`.
    Hex,
    /// Intel HEX records, as programmers of ROMs take them.
    IntelHex,
}

/// One file of an image.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImageFile {
    /// The map refers to the other files by these names, so they belong in one folder.
    pub name: String,
    /// All that it holds.
    pub contents: Vec<u8>,
}

impl Backend {
    /// Whether the description gives every operation its bits, as [`Executable::image`] needs.
    pub fn has_encoding(&self) -> bool {
        self.machine.encoding.is_some()
    }

    /// Whether the file starts as an ELF executable does, which [`Backend::open_image`] takes.
    pub fn is_executable(path: impl AsRef<Path>) -> bool {
        let mut head = Vec::new();
        // To look into a pipe would take bytes from its real reader.
        let file = path.as_ref().is_file().then(|| std::fs::File::open(path));
        let read = file.map(|file| file?.take(BinaryKind::HEAD_BYTES as u64).read_to_end(&mut head));
        matches!(read, Some(Ok(_))) && BinaryKind::of(&head) == Some(BinaryKind::Executable)
    }

    /// Reads an ELF executable, or the image that a `.map` file describes. A `.bin`, `.hex` or `.ihex` file stands for the map that was written with
    /// it. If there is none, it is code alone, and is entered at its start.
    pub fn open_image(&self, path: impl AsRef<Path>) -> Result<Executable<'_>, Error> {
        let (path, stem) = (path.as_ref(), path.as_ref().with_extension(""));
        let is_part =
            stem.extension().is_some_and(|part| self.machine.memory.regions.iter().any(|region| part == &*region.name));
        let map = Some(stem.with_extension("map")).filter(|map| is_part && map.exists() && path.exists());
        let path = map
            .as_deref()
            .filter(|_| !path.extension().is_some_and(|own| own.eq_ignore_ascii_case("map")))
            .unwrap_or(path);
        let files = RefCell::new(Vec::new());
        let read = |path: &Path| {
            files.borrow_mut().push(path.to_owned());
            read_bytes(std::fs::File::open(path)?)
        };
        let image = if Backend::is_executable(path) {
            let name = path.to_string_lossy();
            let bytes = read(path).map_err(|cause| Error::program(format!("{name}: {cause}")))?;
            self.read_growing(|machine| mdl_object::read_executable(machine, &name, &bytes).map_err(Error::program))?
        } else {
            self.read_growing(|machine| mdl_object::read_image(machine, path, &read).map_err(Error::program))?
        };
        let statistics = Statistics {
            machine: self.name().to_owned(),
            engine: "image",
            backend: self.kind(),
            code_bytes: image.code_bytes(&self.machine),
            compile_seconds: 0.0,
            functions: Vec::new(),
            remarks: Vec::new(),
            stale_functions: Vec::new(),
        };
        Ok(Executable { backend: self, image, statistics, files: files.into_inner() })
    }
}

impl Executable<'_> {
    /// A file for each memory and then the symbol map, with names that start with `stem`. The machine needs an encoding.
    pub fn image(&self, stem: &str, format: ImageFormat) -> Result<Vec<ImageFile>, Error> {
        let format = match format {
            ImageFormat::Binary => mdl_object::Format::Binary,
            ImageFormat::Hex => mdl_object::Format::Hex,
            ImageFormat::IntelHex => mdl_object::Format::IntelHex,
        };
        let files =
            mdl_object::write_image(&self.backend.machine, &self.image, stem, format).map_err(Error::program)?;
        Ok(files.into_iter().map(|(name, contents)| ImageFile { name, contents }).collect())
    }

    /// The whole program as an ELF file, with symbols and line tables. On a machine without an encoding, the code is
    /// there only as assembly.
    pub fn elf(&self) -> Result<Vec<u8>, Error> {
        mdl_object::write_executable(&self.backend.machine, &self.image).map_err(Error::program)
    }

    /// The whole program as assembly, which links to the same code and data.
    pub fn disassembly(&self) -> String {
        mdl_object::disassemble(&self.backend.machine, &self.image)
    }
}
