//! Writes sections and symbols as an ELF file of 32 bits. Each section of an executable that has an address is also a segment.

use mdl_core::ByteOrder;
use object::write::elf::{FileHeader, ProgramHeader, SectionHeader, Sym, Writer};
use object::{Endianness, elf};
use std::borrow::Cow;

/// The numbers from here on stand for other things than sections.
pub(super) const MAX_SECTIONS: usize = elf::SHN_LORESERVE as usize - 8;

pub(super) struct ElfSection<'a> {
    pub name: String,
    /// Empty if it takes no room in the file.
    pub bytes: Cow<'a, [u8]>,
    /// `None` if it is only for tools to read.
    pub memory: Option<InMemory>,
}

#[derive(Clone, Copy)]
pub(super) struct InMemory {
    pub address: u32,
    /// Where the image has it, which differs if start-up code copies it.
    pub load_address: u32,
    pub bytes: u32,
    pub role: SectionRole,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SectionRole {
    Code,
    Constants,
    Variables,
}

impl<'a> ElfSection<'a> {
    pub fn for_tools(name: &str, bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        ElfSection { name: name.to_owned(), bytes: bytes.into(), memory: None }
    }

    /// An empty one, by which `nm` tells an object's functions from its data.
    pub fn placeholder(name: &str, role: SectionRole) -> Self {
        let memory = InMemory { address: 0, load_address: 0, bytes: 0, role };
        ElfSection { name: name.to_owned(), bytes: Cow::default(), memory: Some(memory) }
    }

    fn flags(&self) -> (u32, u32) {
        match self.memory.map(|memory| memory.role) {
            None => (0, 0),
            Some(SectionRole::Code) => (elf::SHF_ALLOC | elf::SHF_EXECINSTR, elf::PF_R | elf::PF_X),
            Some(SectionRole::Constants) => (elf::SHF_ALLOC, elf::PF_R),
            Some(SectionRole::Variables) => (elf::SHF_ALLOC | elf::SHF_WRITE, elf::PF_R | elf::PF_W),
        }
    }
}

pub(super) struct ElfSymbol<'a> {
    pub name: &'a str,
    /// One of `STB_*`, and one of `STT_*`.
    pub binding: u8,
    pub kind: u8,
    /// The position of its section, unless it is undefined.
    pub section: Option<usize>,
    pub value: u32,
    pub size: u32,
}

/// A file without an `entry` is an object. No symbol may be local.
pub(super) fn write(order: ByteOrder, entry: Option<u32>, sections: &[ElfSection], symbols: &[ElfSymbol]) -> Vec<u8> {
    assert!(sections.len() <= MAX_SECTIONS, "the caller has joined or refused so many");
    let mut file = Vec::new();
    let endianness = if order == ByteOrder::Big { Endianness::Big } else { Endianness::Little };
    let mut writer = Writer::new(endianness, false, &mut file);

    writer.reserve_file_header();
    let in_segment = |section: &ElfSection| section.memory.filter(|_| entry.is_some());
    writer.reserve_program_headers(sections.iter().filter_map(in_segment).count() as u32);
    writer.reserve_null_section_index();
    let indices: Vec<_> = sections.iter().map(|_| writer.reserve_section_index()).collect();
    let names: Vec<_> = sections.iter().map(|section| writer.add_section_name(section.name.as_bytes())).collect();
    let offsets: Vec<usize> = sections.iter().map(|section| writer.reserve(section.bytes.len(), 1)).collect();
    writer.reserve_null_symbol_index();
    let mut entries = Vec::new();
    // A table of strings ends each with a zero.
    for symbol in symbols.iter().filter(|symbol| !symbol.name.is_empty() && !symbol.name.contains('\0')) {
        let section = symbol.section.map(|position| indices[position]);
        writer.reserve_symbol_index(section);
        entries.push(Sym {
            name: Some(writer.add_string(symbol.name.as_bytes())),
            section,
            st_info: symbol.binding << 4 | symbol.kind,
            st_other: 0,
            st_shndx: elf::SHN_UNDEF,
            st_value: symbol.value.into(),
            st_size: symbol.size.into(),
        });
    }
    writer.reserve_symtab_section_index();
    writer.reserve_symtab();
    writer.reserve_strtab_section_index();
    writer.reserve_strtab();
    writer.reserve_shstrtab_section_index();
    writer.reserve_shstrtab();
    writer.reserve_section_headers();

    let header = FileHeader {
        os_abi: elf::ELFOSABI_NONE,
        abi_version: 0,
        e_type: if entry.is_some() { elf::ET_EXEC } else { elf::ET_REL },
        e_machine: elf::EM_NONE,
        e_entry: entry.unwrap_or(0).into(),
        e_flags: 0,
    };
    writer.write_file_header(&header).expect("a vector takes any bytes");
    writer.write_align_program_headers();
    for (section, &offset) in sections.iter().zip(&offsets) {
        if let Some(memory) = in_segment(section) {
            writer.write_program_header(&segment(section, memory, offset));
        }
    }
    for section in sections {
        writer.write(&section.bytes);
    }
    writer.write_null_symbol();
    for entry in &entries {
        writer.write_symbol(entry);
    }
    writer.write_strtab();
    writer.write_shstrtab();
    writer.write_null_section_header();
    for ((section, &offset), &name) in sections.iter().zip(&offsets).zip(&names) {
        writer.write_section_header(&SectionHeader { name: Some(name), ..section_header(section, offset) });
    }
    writer.write_symtab_section_header(1);
    writer.write_strtab_section_header();
    writer.write_shstrtab_section_header();
    file
}

fn segment(section: &ElfSection, memory: InMemory, offset: usize) -> ProgramHeader {
    ProgramHeader {
        p_type: elf::PT_LOAD,
        p_flags: section.flags().1,
        p_offset: offset as u64,
        p_vaddr: memory.address.into(),
        p_paddr: memory.load_address.into(),
        p_filesz: section.bytes.len() as u64,
        p_memsz: memory.bytes.into(),
        p_align: 1,
    }
}

fn section_header(section: &ElfSection, offset: usize) -> SectionHeader {
    let has_no_bytes = section.memory.is_some_and(|memory| memory.bytes as usize > section.bytes.len());
    SectionHeader {
        name: None,
        sh_type: if has_no_bytes { elf::SHT_NOBITS } else { elf::SHT_PROGBITS },
        sh_flags: section.flags().0.into(),
        sh_addr: section.memory.map_or(0, |memory| memory.address.into()),
        sh_offset: offset as u64,
        sh_size: section.memory.map_or(section.bytes.len() as u64, |memory| memory.bytes.into()),
        sh_link: 0,
        sh_info: 0,
        sh_addralign: 1,
        sh_entsize: 0,
    }
}
