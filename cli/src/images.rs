//! The files of a memory image, as inputs and as outputs.

use crate::files::{self, Draft, Folder, Output, is_standard_output};
use crate::status::Failure;
use mdl_runtime::{Backend, Executable, ImageFormat};
use std::path::Path;

/// What the files are called in an archive on standard output.
const ARCHIVED_STEM: &str = "image";

pub fn is_image(path: &Path) -> bool {
    has_image_extension(path) || Backend::is_executable(path)
}

fn has_image_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        ["map", "bin", "hex", "ihex"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}

pub fn open<'a>(path: &Path, backend: &'a Backend) -> Result<Executable<'a>, Failure> {
    let executable = backend.open_image(path)?;
    files::protect(executable.files())?;
    Ok(executable)
}

/// `output` gives the start of the files' names. On standard output they are an archive.
pub fn draft(executable: &Executable, format: ImageFormat, output: &Path) -> Result<Vec<Draft>, Failure> {
    if is_standard_output(output) {
        let mut archive = Folder::claim(output)?;
        for file in executable.image(ARCHIVED_STEM, format)? {
            archive.add(&file.name, file.contents)?;
        }
        return archive.finish();
    }
    let stem = if has_image_extension(output) { output.with_extension("") } else { output.to_owned() };
    let is_folder = output.to_string_lossy().ends_with(std::path::is_separator);
    let name = match stem.file_name().and_then(|name| name.to_str()) {
        Some(name) if !is_folder => name,
        _ => return Err("an image is several files, so `-o` must give the start of their names".into()),
    };
    let files = executable.image(name, format)?;
    files.into_iter().map(|file| Output::claim(&stem.with_file_name(&file.name))?.draft(file.contents)).collect()
}
