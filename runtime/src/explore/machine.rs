//! The description that a sweep loads again for each point.

use super::identity::Digest;
use super::{Sweep, refusal};
use crate::loader::load_source;
use crate::program::read_text;
use crate::{Backend, Error};
use std::path::PathBuf;

pub(super) struct Machine<'a> {
    sweep: &'a Sweep,
    /// The description's own file and its includes. No parameter changes which those are.
    pub files: Vec<PathBuf>,
    pub digest: Digest,
}

impl<'a> Machine<'a> {
    /// Also gives the back end with nothing varied, for which the programs are read and interpreted.
    pub fn open(sweep: &'a Sweep) -> Result<(Machine<'a>, Backend), Error> {
        // The settings may be valid only together with varied values.
        let (base, files) = read(sweep, &sweep.settings).or_else(|errors| read(sweep, &[]).map_err(|_| errors))?;
        let (set, varied) = (sweep.settings.iter().map(|(name, _)| name), sweep.axes.iter().map(|axis| &axis.name));
        if let Some(name) = varied.clone().find(|name| set.clone().any(|other| other == *name)) {
            return Err(refusal(format!("`{name}` is both set and varied")));
        }
        for name in set.chain(varied).filter(|name| base.parameters().iter().all(|(known, _)| known != *name)) {
            // The reader refuses it, and suggests another.
            read(sweep, &[(name.clone(), 0)])?;
        }
        Ok((Machine { sweep, digest: digest(sweep, &files)?, files }, base))
    }

    /// The inner error is the point's own, in one line. The outer one ends the sweep.
    pub fn load(&self, settings: &[(String, i64)]) -> Result<Result<Backend, String>, Error> {
        let loaded = read(self.sweep, settings).map(|(backend, _)| backend);
        if digest(self.sweep, &self.files)? != self.digest {
            let name = self.sweep.machine.display();
            return Err(refusal(format!(
                "{name} or one of its includes changed during the sweep; undo that to resume"
            )));
        }
        Ok(loaded.map_err(|error| first_diagnostic(&error.to_string())))
    }
}

fn read(sweep: &Sweep, settings: &[(String, i64)]) -> Result<(Backend, Vec<PathBuf>), Error> {
    load_source(&sweep.machine, sweep.text.as_deref(), settings)
}

/// Of the lines, since a cluster's nodes may have checked the files out with different line ends.
fn digest(sweep: &Sweep, files: &[PathBuf]) -> Result<Digest, Error> {
    let read = |path: &PathBuf| {
        std::fs::File::open(path).and_then(read_text).map_err(|cause| refusal(format!("{}: {cause}", path.display())))
    };
    let texts = sweep.text.iter().cloned().map(Ok).chain(files.iter().map(read)).collect::<Result<Vec<_>, Error>>()?;
    Ok(Digest::of(texts.iter().flat_map(|text| text.trim_start_matches('\u{feff}').lines())))
}

/// `place: cause`, from diagnostics with their excerpts.
fn first_diagnostic(rendered: &str) -> String {
    let mut lines = rendered.lines();
    let cause = lines.next().unwrap_or_default().trim_start_matches("error: ");
    match lines.next().and_then(|line| line.trim_start().strip_prefix("--> ")) {
        Some(place) => format!("{place}: {cause}"),
        None => cause.to_owned(),
    }
}
