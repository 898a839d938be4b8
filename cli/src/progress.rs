//! Shows how the `cp` engine is getting on, and lets Ctrl-C end its search.

use crate::Failure;
use mdl_runtime::{Options, Progress};
use signal_hook::consts::SIGINT;
use signal_hook::flag;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

const REFRESH: Duration = Duration::from_secs(1);
const CLEAR_LINE: &str = "\r\x1b[K";

/// While `compile` runs, the first Ctrl-C only stops the search. A second, or one afterwards, ends the process.
pub fn watch<T>(options: &Options, compile: impl FnOnce(&Options) -> T) -> Result<T, Failure> {
    if !options.solves() {
        return Ok(compile(options));
    }
    let stop = Arc::new(AtomicBool::new(false));
    flag::register_conditional_default(SIGINT, Arc::clone(&stop))?;
    flag::register(SIGINT, Arc::clone(&stop))?;
    let mut options = options.clone();
    options.progress = Progress::stopped_by(Arc::clone(&stop));
    let (running, ended) = mpsc::channel::<()>();
    let progress = &options.progress;
    let compiled = std::thread::scope(|scope| {
        if io::stderr().is_terminal() {
            scope.spawn(move || show(progress, &ended));
        }
        let compiled = compile(&options);
        drop(running);
        compiled
    });
    if stop.swap(true, Ordering::Relaxed) {
        _ = writeln!(io::stderr(), "warning: interrupted, so each function keeps its best schedule so far");
    }
    Ok(compiled)
}

fn show(progress: &Progress, ended: &mpsc::Receiver<()>) {
    while ended.recv_timeout(REFRESH) == Err(mpsc::RecvTimeoutError::Timeout) {
        let (steps, improvements) = (progress.steps(), progress.improvements());
        _ = write!(
            io::stderr(),
            "{CLEAR_LINE}cp: {steps} steps, {improvements} improvements; Ctrl-C keeps the best so far"
        );
    }
    _ = write!(io::stderr(), "{CLEAR_LINE}");
}
