//! Turns a file into text that mdlc reads itself, through clang if need be.

use crate::{Backend, Error, Level};
use mdl_frontend::{ClangAim, ClangOptions, ClangTask, Language, Translation};
use mdl_object::ObjectSource;
use std::path::{Path, PathBuf};

/// Options for clang.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Preprocessor {
    /// As for `-I`.
    pub include_dirs: Vec<PathBuf>,
    /// As for `-D`: `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    /// clang optimises for size for [`Level::Size`].
    pub level: Level,
    /// More flags, such as `-fwrapv`, `-std=c99` or `-isystemDIR`, each with its value joined to it. One that mdlc
    /// cannot honour is an error.
    pub flags: Vec<String>,
    /// The extension that every source file is taken to have, as with `-x`.
    pub extension: Option<String>,
}

impl Preprocessor {
    /// The text of a file after the C preprocessor, and the files that went into it.
    pub fn expand(&self, path: impl AsRef<Path>, backend: &Backend) -> Result<(String, Vec<PathBuf>), Error> {
        let path = path.as_ref();
        let language = match &*self.extension_of(path) {
            "s" | "S" => Language::Assembly,
            other => language_of(other).unwrap_or(Language::C),
        };
        let Source { text, files, .. } = self.run_clang(path, language, ClangTask::Preprocess, backend)?;
        Ok((text, files))
    }

    pub(super) fn is_for_clang(&self, path: &Path) -> bool {
        language_of(&self.extension_of(path)).is_some()
    }

    /// In lower case, but for `S`.
    fn extension_of(&self, path: &Path) -> String {
        let own = || path.extension().unwrap_or_default().to_string_lossy().into_owned();
        let extension = self.extension.clone().unwrap_or_else(own);
        if extension == "S" { extension } else { extension.to_ascii_lowercase() }
    }

    fn run_clang(&self, path: &Path, language: Language, task: ClangTask, backend: &Backend) -> Result<Source, Error> {
        let options = ClangOptions {
            include_dirs: self.include_dirs.clone(),
            defines: self.defines.clone(),
            aim: if self.level == Level::Size { ClangAim::Size } else { ClangAim::Speed },
            flags: self.flags.clone(),
        };
        let translation = mdl_frontend::translate(path, language, task, backend.machine.abi.target, &options);
        let Translation { text, mut files } = translation.map_err(Error::program)?;
        // clang respells a name that has a backslash.
        if !files.iter().any(|file| file == path) {
            files.insert(0, path.to_owned());
        }
        let format = if language == Language::Assembly { Format::PreprocessedAssembly } else { Format::Llvm };
        Ok(Source { name: path.to_string_lossy().into_owned(), format, text, files, level: None })
    }
}

fn language_of(extension: &str) -> Option<Language> {
    match extension {
        "c" | "i" => Some(Language::C),
        "cpp" | "cc" | "cxx" | "c++" | "ii" => Some(Language::Cpp),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Llvm,
    Own,
    Assembly,
    /// With the line markers of a C preprocessor.
    PreprocessedAssembly,
}

/// The words by which objects store them.
const FORMATS: [(&str, Format); 4] = [
    ("llvm", Format::Llvm),
    ("mdl-ir", Format::Own),
    ("assembly", Format::Assembly),
    ("preprocessed-assembly", Format::PreprocessedAssembly),
];

/// The same for levels, from the least effort for speed to the most.
pub(super) const LEVELS: [(&str, Level); 4] =
    [("1", Level::Quick), ("s", Level::Size), ("2", Level::Normal), ("3", Level::Thorough)];

impl Format {
    /// A byte that is not UTF-8 becomes an escape. So it keeps its value in a string, and is harmless in a comment.
    fn text_of(self, bytes: &[u8]) -> String {
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text.extend(chunk.invalid().iter().map(|byte| match self {
                Format::Llvm => format!("\\{byte:02X}"),
                Format::Own => format!("\\x{byte:02x}"),
                Format::Assembly | Format::PreprocessedAssembly => format!("\\{byte:03o}"),
            }));
        }
        text
    }
}

/// One input, as text that mdlc reads itself.
pub(super) struct Source {
    /// What errors call it.
    pub name: String,
    pub format: Format,
    pub text: String,
    /// Those that it was made from just now.
    pub files: Vec<PathBuf>,
    /// That with which it was compiled, if it is from an object.
    pub level: Option<Level>,
}

impl Source {
    /// `bytes` are the contents of the file at `path`.
    pub fn of_file(path: &Path, bytes: &[u8], preprocessor: &Preprocessor, backend: &Backend) -> Result<Source, Error> {
        let extension = preprocessor.extension_of(path);
        if let Some(language) = language_of(&extension) {
            return preprocessor.run_clang(path, language, ClangTask::Compile, backend);
        }
        let format = match &*extension {
            "ll" => Format::Llvm,
            "mir" => Format::Own,
            "s" | "S" => Format::Assembly,
            "o" | "obj" | "a" => {
                return Err(Error::program(format!("{}: it is neither an object nor an archive", path.display())));
            }
            _ => {
                let cause = "an input must end in .c, .cpp, .ll, .mir or .s, or be an object or an archive";
                return Err(Error::program(format!("{}: {cause}", path.display())));
            }
        };
        let text = format.text_of(bytes);
        // A file that has nothing for the preprocessor needs no clang.
        let has_macros = !preprocessor.defines.is_empty() || !preprocessor.flags.is_empty();
        if extension == "S" && (has_macros || text.lines().any(is_for_preprocessor)) {
            return preprocessor.run_clang(path, Language::Assembly, ClangTask::Preprocess, backend);
        }
        Ok(Source {
            name: path.to_string_lossy().into_owned(),
            format,
            text,
            files: vec![path.to_owned()],
            level: None,
        })
    }

    /// Errors call the object `object_name`.
    pub fn of_object(object_name: &str, stored: ObjectSource) -> Result<Source, Error> {
        let unknown = |what: &str| Error::program(format!("{object_name}: it is damaged: its {what} is unknown"));
        let (_, format) =
            FORMATS.into_iter().find(|(word, _)| *word == stored.format).ok_or_else(|| unknown("format"))?;
        let (_, level) = LEVELS.into_iter().find(|(word, _)| *word == stored.level).ok_or_else(|| unknown("level"))?;
        // The lines of assembly are those of its own file. Those of IR are found only in the object.
        let is_assembly = matches!(format, Format::Assembly | Format::PreprocessedAssembly);
        let name = if is_assembly { stored.name } else { object_name.to_owned() };
        Ok(Source { name, format, text: stored.text, files: Vec::new(), level: Some(level) })
    }

    pub fn into_stored(self, level: Level) -> ObjectSource {
        let (format, _) = FORMATS.into_iter().find(|(_, format)| *format == self.format).expect("all are listed");
        let (level, _) = LEVELS.into_iter().find(|(_, listed)| *listed == level).expect("all are listed");
        ObjectSource { format: format.to_owned(), level: level.to_owned(), name: self.name, text: self.text }
    }
}

fn is_for_preprocessor(line: &str) -> bool {
    let directive = line.trim_start().strip_prefix('#').map(str::trim_start).unwrap_or_default();
    let name = directive.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    matches!(name, "if" | "ifdef" | "ifndef" | "define" | "include" | "error") || line.contains("/*")
}
