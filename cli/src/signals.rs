//! What Ctrl-C and other requests to stop do.
//!
//! A thread waits for them. It removes the temporary files, and then lets the signal end the process as it would have,
//! so that a shell or `make` sees the true cause. While the `cp` engine searches, or a program runs under the
//! debugger, the first Ctrl-C only stops that.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

/// Set by Ctrl-C in place of ending the process.
static SEARCH: Mutex<Option<Arc<AtomicBool>>> = Mutex::new(None);

/// While `search` runs, the first Ctrl-C only sets `stop`.
pub fn stopping<T>(stop: &Arc<AtomicBool>, search: impl FnOnce() -> T) -> T {
    let announce = |flag| *SEARCH.lock().unwrap_or_else(PoisonError::into_inner) = flag;
    announce(Some(Arc::clone(stop)));
    let result = search();
    announce(None);
    result
}

/// Whether there was a search that Ctrl-C had not yet stopped.
#[cfg(unix)]
fn stop_search() -> bool {
    let search = SEARCH.lock().unwrap_or_else(PoisonError::into_inner);
    search.as_ref().is_some_and(|stop| !stop.swap(true, std::sync::atomic::Ordering::Relaxed))
}

#[cfg(not(unix))]
pub fn listen() -> std::io::Result<()> {
    Ok(())
}

#[cfg(unix)]
pub fn listen() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let ignored = ignored_signals().unwrap_or(1 << (SIGHUP - 1));
    let heeded = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            if signal == SIGINT && stop_search() {
                continue;
            }
            mdl_frontend::temporary::remove_all();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Those that the parent told the process to ignore, as `nohup` does, with signal 1 in bit 0. Only Linux tells.
#[cfg(unix)]
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}
