//! Shows how the `cp` engine is getting on, and lets Ctrl-C end its search.

use crate::{narration, signals};
use mdl_runtime::{Options, Progress};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

const REFRESH: Duration = Duration::from_secs(1);
const CLEAR_LINE: &str = "\r\x1b[K";

/// While `compile` runs, the first Ctrl-C only stops the search. A second, or one afterwards, ends the process.
pub fn watch<T>(options: &Options, compile: impl FnOnce(&Options) -> T) -> T {
    if !options.solves() {
        return compile(options);
    }
    let stop = Arc::new(AtomicBool::new(false));
    let mut options = options.clone();
    options.progress = Progress::stopped_by(Arc::clone(&stop));
    let (running, ended) = mpsc::channel::<()>();
    let progress = &options.progress;
    let compiled = std::thread::scope(|scope| {
        // The line of progress would break up those of a narration.
        if io::stderr().is_terminal() && !narration::is_on() {
            scope.spawn(move || show(progress, &ended));
        }
        let compiled = signals::stopping(&stop, || compile(&options));
        drop(running);
        compiled
    });
    if stop.load(Ordering::Relaxed) {
        _ = writeln!(io::stderr(), "warning: interrupted, so each function keeps its best schedule so far");
    }
    compiled
}

fn show(progress: &Progress, ended: &mpsc::Receiver<()>) {
    while ended.recv_timeout(REFRESH) == Err(mpsc::RecvTimeoutError::Timeout) {
        let steps = progress.steps();
        let improvements = progress.improvements();
        _ = write!(
            io::stderr(),
            "{CLEAR_LINE}cp: {steps} steps, {improvements} improvements; Ctrl-C keeps the best so far"
        );
    }
    _ = write!(io::stderr(), "{CLEAR_LINE}");
}
