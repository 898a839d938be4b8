//! Objects, and archives of them.
//!
//! An object's symbols are there for `ar` and `nm`, and for choosing the members of an archive without reading their
//! text. All else is in one section:
//!
//! ```text
//! mdl-object 1
//! format llvm
//! level 2
//! source "filter.c"
//! hash 6f0c1d2e3a4b5c69
//!
//! define i32 @filter(...
//! ```

use super::container::{self, ElfSection, ElfSymbol};
use super::{damaged, parse, section_text};
use crate::names::quoted_name;
use crate::strings::{excerpt, quoted_text};
use mdl_ir::host_file::read_bytes;
use mdl_ir::{Error, Linkage, Module};
use object::read::archive::ArchiveFile;
use object::{Object as _, ObjectSymbol as _, elf};
use std::path::Path;
use twox_hash::XxHash64;

const SECTION: &str = ".mdlc.object";
const HEADER: &str = "mdl-object";
const VERSION: &str = "1";

/// One file of a program, as text that mdlc reads itself.
#[derive(Clone, Debug)]
pub struct ObjectSource {
    /// These two are single words, whose meaning is the caller's.
    pub format: String,
    pub level: String,
    /// The file that it was made from.
    pub name: String,
    pub text: String,
}

pub struct StoredObject {
    /// Its path, or `ARCHIVE(MEMBER)`.
    pub name: String,
    /// The external symbols that it defines.
    pub defined: Vec<String>,
    pub source: ObjectSource,
}

fn hash_of(text: &str) -> String {
    format!("{:016x}", XxHash64::oneshot(0, text.as_bytes()))
}

/// `module` is what the source's text stands for.
pub fn write_object(source: &ObjectSource, module: &Module) -> Vec<u8> {
    let ObjectSource { format, level, name, text } = source;
    let name = quoted_name(name);
    let contents =
        format!("{HEADER} {VERSION}\nformat {format}\nlevel {level}\nsource {name}\nhash {}\n\n{text}", hash_of(text));
    let external = module.symbols.iter().filter(|symbol| symbol.linkage != Linkage::Local);
    let symbols = external.map(|symbol| ElfSymbol {
        name: &symbol.name,
        binding: if symbol.linkage == Linkage::Weak { elf::STB_WEAK } else { elf::STB_GLOBAL },
        kind: match symbol.is_code() {
            _ if !symbol.is_defined() => elf::STT_NOTYPE,
            true => elf::STT_FUNC,
            false => elf::STT_OBJECT,
        },
        section: symbol.is_defined().then_some(if symbol.is_code() { 0 } else { 1 }),
        value: 0,
        size: 0,
    });
    let sections = [
        ElfSection::placeholder(".text", container::SectionRole::Code),
        ElfSection::placeholder(".data", container::SectionRole::Variables),
        ElfSection::for_tools(SECTION, contents.into_bytes()),
    ];
    container::write(module.layout.byte_order, None, &sections, &symbols.collect::<Vec<_>>())
}

impl StoredObject {
    pub fn read(name: &str, bytes: &[u8]) -> Result<StoredObject, Error> {
        let fail = |cause: String| Error::at(name, cause);
        let file = parse(bytes).map_err(fail)?;
        let contents = section_text(&file, SECTION).map_err(fail)?;
        let contents =
            contents.ok_or_else(|| fail("it is not an object of `mdlc cc`; compile its source again".to_owned()))?;
        let defined = file.symbols().filter(|symbol| symbol.is_global() && !symbol.is_undefined());
        let defined = defined.map(|symbol| symbol.name().map(str::to_owned)).collect::<Result<_, _>>();
        Ok(StoredObject {
            name: name.to_owned(),
            defined: defined.map_err(|cause| fail(damaged(cause)))?,
            source: source_in(contents).map_err(fail)?,
        })
    }
}

fn source_in(contents: &str) -> Result<ObjectSource, String> {
    let (head, text) = contents.split_once("\n\n").unwrap_or((contents, ""));
    let value = |key: &str| {
        let found = head.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(' '));
        found.ok_or_else(|| damaged(format!("it has no `{key}` line")))
    };
    match value(HEADER)? {
        VERSION => {}
        other => return Err(format!("it is an object of version `{}`, but this mdlc reads {VERSION}", excerpt(other))),
    }
    if value("hash")? != hash_of(text) {
        return Err(damaged("its text does not match its hash"));
    }
    let (name, _) = quoted_text(value("source")?).ok_or_else(|| damaged("its source has no name"))?;
    Ok(ObjectSource {
        format: value("format")?.to_owned(),
        level: value("level")?.to_owned(),
        name,
        text: text.to_owned(),
    })
}

/// The members of the archive at `path`, in order. Those of a thin archive are read from beside it.
pub fn read_archive(path: &Path, bytes: &[u8]) -> Result<Vec<StoredObject>, Error> {
    let fail = |cause: object::Error| Error::at(path.display().to_string(), damaged(cause));
    let mut objects = Vec::new();
    for member in ArchiveFile::parse(bytes).map_err(fail)?.members() {
        let member = member.map_err(fail)?;
        let own_name = String::from_utf8_lossy(member.name());
        let name = format!("{}({own_name})", path.display());
        objects.push(if member.is_thin() {
            let outside = std::fs::File::open(path.with_file_name(&*own_name)).and_then(read_bytes);
            StoredObject::read(&name, &outside.map_err(|cause| Error::at(&name, cause.to_string()))?)?
        } else {
            StoredObject::read(&name, member.data(bytes).map_err(fail)?)?
        });
    }
    Ok(objects)
}
