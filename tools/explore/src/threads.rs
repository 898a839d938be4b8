//! Measures several points at once, while one thread records them.

use crate::error::{SweepError, refusal};
use crate::tuning::STACK_BYTES;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// Runs `work` on each item, on `jobs` threads, until the first error. The calling thread gives `keep` all the answers
/// that have arrived since its last call, so a slow disk is written less often and does not hold up the work.
pub fn for_each_batch<Item: Sync, Answer: Send>(
    items: &[Item],
    jobs: usize,
    work: impl Fn(&Item) -> Result<Answer, SweepError> + Sync,
    mut keep: impl FnMut(Vec<Answer>) -> Result<(), SweepError>,
) -> Result<(), SweepError> {
    // Each worker has a pool of its own. In a shared pool, a thread that waits within one point would take up another,
    // and delay the first one's record.
    let pools = (0..jobs.min(items.len())).map(|_| thread_pool(1)).collect::<Result<Vec<_>, _>>()?;
    let next_item = &AtomicUsize::new(0);
    let work = &work;
    std::thread::scope(|scope| {
        let (sender, answers) = mpsc::channel();
        for pool in &pools {
            let sender = sender.clone();
            let worker = move || {
                while let Some(item) = items.get(next_item.fetch_add(1, Ordering::Relaxed)) {
                    let answer = pool.install(|| work(item));
                    // After an error nothing receives.
                    if sender.send(answer).is_err() {
                        break;
                    }
                }
            };
            std::thread::Builder::new().spawn_scoped(scope, worker).map_err(no_threads)?;
        }
        drop(sender);
        for first in &answers {
            let batch = std::iter::once(first).chain(answers.try_iter());
            keep(batch.collect::<Result<_, _>>()?)?;
        }
        Ok(())
    })
}

/// 0 stands for one thread on each core.
pub fn thread_pool(threads: usize) -> Result<rayon::ThreadPool, SweepError> {
    rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build().map_err(no_threads)
}

fn no_threads(cause: impl std::fmt::Display) -> SweepError {
    refusal(format!("cannot start the sweep's threads: {cause}"))
}
