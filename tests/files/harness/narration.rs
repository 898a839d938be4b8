//! Gathers what the passes narrate. A process has one logger, so each run keeps to one thread, which has its own text.

use log::{LevelFilter, Log, Metadata, Record};
use std::cell::RefCell;

thread_local! {
    static NARRATED: RefCell<String> = const { RefCell::new(String::new()) };
}

struct Listener;

impl Log for Listener {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        let line = format!("{}: {}\n", record.target(), record.args());
        NARRATED.with_borrow_mut(|text| text.push_str(&line));
    }

    fn flush(&self) {}
}

pub fn install() {
    log::set_logger(&Listener).unwrap();
    log::set_max_level(LevelFilter::Debug);
}

/// Gives the result of `work`, and what it narrated.
pub fn listen<T: Send>(work: impl FnOnce() -> T + Send) -> (T, String) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    pool.install(|| (work(), NARRATED.take()))
}
