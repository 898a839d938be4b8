//! A command's outputs, which appear whole or not at all, and never in place of something that it needs.
//!
//! A command tells [`protect`] of all that it reads, and claims each [`Output`] before any long work, so that a bad path
//! fails early. It then writes a [`Draft`] of each beside its target, and [`publish`] renames them all at once.

mod folder;
mod ledger;

pub use folder::Folder;
pub use ledger::protect;

use crate::status::Failure;
use ledger::Identity;
use mdl_frontend::temporary::{self, Temporary};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

const STANDARD_OUTPUT: &str = "/dev/stdout";

static IS_STANDARD_OUTPUT_CLAIMED: AtomicBool = AtomicBool::new(false);

pub struct Output {
    /// As the user wrote it.
    path: PathBuf,
    target: Target,
}

enum Target {
    StandardOutput,
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Stream,
    /// A path with no links in it.
    File(PathBuf),
}

/// An output's whole contents, not yet in their place.
pub struct Draft {
    output: Output,
    contents: Contents,
}

enum Contents {
    InFile(Temporary),
    InMemory(Vec<u8>),
    /// A stream has had them already.
    Sent,
}

pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

impl Output {
    /// `-` is standard output.
    pub fn claim(path: &Path) -> Result<Output, Failure> {
        let output = Output::claim_generated(path)?;
        // Such a file need not be an input: leaving out the name after `-o` makes the first input the output.
        if let Target::File(file) = &output.target
            && file.exists()
            && file
                .extension()
                .is_some_and(|extension| ["mdl", "c", "cpp", "cc", "cxx"].iter().any(|source| extension == *source))
        {
            return Err(cannot_write(path, "it is a source file"));
        }
        Ok(output)
    }

    pub fn claim_if_named(path: Option<&Path>) -> Result<Option<Output>, Failure> {
        path.map(Output::claim).transpose()
    }

    /// Without a path it is standard output, which one named output may then follow.
    pub fn claim_or_print(path: Option<&Path>) -> Result<Output, Failure> {
        match path {
            Some(path) => Output::claim(path),
            None => Ok(Output { path: "-".into(), target: Target::StandardOutput }),
        }
    }

    /// For a file whose name mdlc chose.
    fn claim_generated(path: &Path) -> Result<Output, Failure> {
        let fail = |cause: io::Error| cannot_write(path, cause);
        let target = Target::of(path).map_err(fail)?;
        let printed = Identity::of(Path::new(STANDARD_OUTPUT));
        let identity = match &target {
            Target::StandardOutput => printed.clone().unwrap_or_else(|| Identity::Path(path.to_owned())),
            // Any number of outputs may go to a terminal or to `/dev/null`.
            Target::Stream if is_device(path) => return Ok(Output { path: path.to_owned(), target }),
            Target::Stream => Identity::of(path).ok_or_else(|| fail(io::ErrorKind::NotFound.into()))?,
            Target::File(file) => Identity::of(file).unwrap_or_else(|| Identity::Path(file.clone())),
        };
        let is_printed = is_standard_output(path) || printed.as_ref() == Some(&identity);
        ledger::claim(identity, path)?;
        match &target {
            Target::File(_) if is_printed => return Err(cannot_write(path, "standard output goes to the same file")),
            Target::File(file) => drop(start_draft(file).map_err(fail)?),
            _ => _ = IS_STANDARD_OUTPUT_CLAIMED.fetch_or(is_printed, Ordering::Relaxed),
        }
        Ok(Output { path: path.to_owned(), target })
    }

    pub fn is_printed(&self) -> bool {
        matches!(self.target, Target::StandardOutput)
    }

    /// Whether it is a regular file, beside which others can lie.
    pub fn is_file(&self) -> bool {
        matches!(self.target, Target::File(_))
    }

    pub fn draft(self, contents: impl Into<Vec<u8>>) -> Result<Draft, Failure> {
        let contents = contents.into();
        if !self.is_file() {
            return Ok(Draft { output: self, contents: Contents::InMemory(contents) });
        }
        let path = self.path.clone();
        let (draft, ()) = self.stream(|file| file.write_all(&contents).map_err(|cause| cannot_write(&path, cause)))?;
        Ok(draft)
    }

    /// For contents too large to hold.
    pub fn stream<T>(self, write: impl FnOnce(&mut dyn Write) -> Result<T, Failure>) -> Result<(Draft, T), Failure> {
        let fail = |cause: io::Error| cannot_write(&self.path, cause);
        let (contents, result) = match &self.target {
            Target::File(target) => {
                let (draft, mut file) = start_draft(target).map_err(fail)?;
                (Contents::InFile(draft), write(&mut file)?)
            }
            _ => (Contents::Sent, write(&mut self.open_stream().map_err(fail)?)?),
        };
        Ok((Draft { output: self, contents }, result))
    }

    /// For a command's only output.
    pub fn write(self, contents: impl Into<Vec<u8>>) -> Result<(), Failure> {
        publish([self.draft(contents)?])
    }

    fn open_stream(&self) -> io::Result<Stream> {
        Ok(Stream(match self.target {
            Target::StandardOutput => Box::new(io::stdout()),
            _ => Box::new(File::options().append(true).open(&self.path)?),
        }))
    }

    fn send(&self, contents: &[u8]) -> Result<(), Failure> {
        let sent = self.open_stream().and_then(|mut stream| {
            stream.write_all(contents)?;
            stream.flush()
        });
        sent.map_err(|cause| cannot_write(&self.path, cause))
    }
}

impl Draft {
    /// Lets whoever may read the file also execute it, as scripts expect of a linked program.
    pub fn executable(self) -> Result<Draft, Failure> {
        #[cfg(unix)]
        if let Contents::InFile(draft) = &self.contents {
            use std::os::unix::fs::PermissionsExt;
            let allow = |old: std::fs::Metadata| {
                let mode = old.permissions().mode();
                std::fs::set_permissions(draft.path(), PermissionsExt::from_mode(mode | (mode & 0o444) >> 2))
            };
            draft.path().metadata().and_then(allow).map_err(|cause| cannot_write(&self.output.path, cause))?;
        }
        Ok(self)
    }
}

/// A reader that has seen enough, as `head` does, is no error.
struct Stream(Box<dyn Write>);

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(bytes.len()),
            written => written,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self.0.flush() {
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            flushed => flushed,
        }
    }
}

impl Target {
    /// Follows links one by one, since the last may name a file that is yet to be made, or a descriptor.
    fn of(path: &Path) -> io::Result<Target> {
        if is_standard_output(path) {
            return Ok(Target::StandardOutput);
        }
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::other("it is a folder"));
        }
        if path.exists() && !path.is_file() {
            return Ok(Target::Stream);
        }
        let mut path = std::path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
                return Err(io::ErrorKind::NotFound.into());
            };
            let folder = folder.canonicalize()?;
            if folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd") {
                return Ok(Target::Stream);
            }
            match path.read_link() {
                Ok(next) => path = folder.join(next),
                Err(_) => return Ok(Target::File(folder.join(name))),
            }
        }
        Err(io::Error::other("its links form a cycle"))
    }
}

/// An empty file beside `target`. It has the mode of the file that it will replace, or else that of any new file.
fn start_draft(target: &Path) -> io::Result<(Temporary, File)> {
    let folder = target.parent().expect("a target is absolute, and has a name");
    let mut opened = None;
    let draft = Temporary::new(|| {
        let (file, path) = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?.keep()?;
        opened = Some(file);
        Ok(path)
    })?;
    let file = opened.expect("the draft was made");
    if let Ok(old) = target.metadata() {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only a member may give a file to a group, and only the superuser to another owner.
            _ = fchown(&file, None, Some(old.gid()));
            _ = fchown(&file, Some(old.uid()), None);
        }
        file.set_permissions(old.permissions())?;
    }
    Ok((draft, file))
}

/// Puts a command's outputs in their places. No signal comes between one file and the next.
pub fn publish(drafts: impl IntoIterator<Item = Draft>) -> Result<(), Failure> {
    let drafts: Vec<Draft> = drafts.into_iter().collect();
    // Streams come first, as they are the likelier to fail.
    for Draft { output, contents } in &drafts {
        if let Contents::InMemory(bytes) = contents {
            output.send(bytes)?;
        }
    }
    temporary::uninterrupted(|| {
        for Draft { output, contents } in &drafts {
            if let (Contents::InFile(draft), Target::File(target)) = (contents, &output.target) {
                std::fs::rename(draft.path(), target).map_err(|cause| cannot_write(&output.path, cause))?;
            }
        }
        Ok(())
    })
}

/// Writes `text` to the file that `-o` names, or else to standard output.
pub fn deliver(text: String, output: Option<&Path>) -> Result<(), Failure> {
    Output::claim_or_print(output)?.write(text)
}

pub fn print(text: &str) -> Result<(), Failure> {
    Output::claim_or_print(None)?.send(text.as_bytes())
}

/// Says what a command has written: on standard output, unless one of its outputs goes there.
pub fn announce(text: &str) -> Result<(), Failure> {
    if IS_STANDARD_OUTPUT_CLAIMED.load(Ordering::Relaxed) {
        _ = io::stderr().write_all(text.as_bytes());
        return Ok(());
    }
    print(text)
}

#[cfg(unix)]
fn is_device(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    path.metadata().is_ok_and(|file| file.file_type().is_char_device())
}

#[cfg(not(unix))]
fn is_device(_: &Path) -> bool {
    true
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> Failure {
    if is_standard_output(path) {
        return format!("cannot write standard output: {cause}").into();
    }
    format!("cannot write {}: {cause}", path.display()).into()
}
