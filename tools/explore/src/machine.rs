//! The description that a sweep loads again for each point.
//!
//! A sweep may take hours. If its files were edited meanwhile, its points would be of two different machines, so they
//! are hashed at the start and again after each load.

use crate::error::{SweepError, refusal};
use crate::identity::Digest;
use crate::toolchain::{Brief, Toolchain};
use mdl_ir::host_file::read_text;
use std::fs::File;
use std::path::PathBuf;

pub struct SweptMachine<'a> {
    brief: Brief<'a>,
    /// The description's own file and its includes. No parameter changes which those are.
    pub files: Vec<PathBuf>,
    pub digest: Digest,
}

impl<'a> SweptMachine<'a> {
    /// Checks the names of the parameters. Also gives the back end with nothing varied, for which the programs are read
    /// and interpreted.
    pub fn open<T: Toolchain>(brief: Brief<'a>, toolchain: &T) -> Result<(Self, T::Backend), T::Error> {
        let (base, files) = match toolchain.load(brief.settings) {
            Ok(loaded) => loaded,
            // The settings may be valid only together with varied values.
            Err(errors) => toolchain.load(&[]).map_err(|_| errors)?,
        };
        let set: Vec<&String> = brief.settings.iter().map(|(name, _)| name).collect();
        let varied: Vec<&String> = brief.axes.iter().map(|axis| &axis.name).collect();
        if let Some(name) = varied.iter().find(|name| set.contains(name)) {
            return Err(refusal(format!("`{name}` is both set and varied")).into());
        }
        let parameters = &T::description(&base).parameters;
        for name in set.into_iter().chain(varied) {
            if !parameters.iter().any(|(declared, _)| declared == name) {
                // The reader has the best error for an unknown name, since it suggests another.
                toolchain.load(&[(name.clone(), 0)])?;
            }
        }
        let digest = digest(brief, &files)?;
        Ok((SweptMachine { brief, files, digest }, base))
    }

    pub fn require_unchanged(&self) -> Result<(), SweepError> {
        if digest(self.brief, &self.files)? == self.digest {
            return Ok(());
        }
        let name = self.brief.machine.display();
        Err(refusal(format!("{name} or one of its includes changed during the sweep; undo that to resume")))
    }
}

/// It hashes lines and not bytes, since a cluster's nodes may have checked the files out with different line ends.
fn digest(brief: Brief, files: &[PathBuf]) -> Result<Digest, SweepError> {
    let mut texts = Vec::from_iter(brief.text.map(str::to_owned));
    for path in files {
        let text = File::open(path).and_then(read_text);
        texts.push(text.map_err(|cause| refusal(format!("{}: {cause}", path.display())))?);
    }
    Ok(Digest::of(texts.iter().flat_map(|text| text.trim_start_matches('\u{feff}').lines())))
}
