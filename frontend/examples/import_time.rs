//! Times the import of `.ll` files: `cargo run --release -p mdl-frontend --example import_time -- FILE...`

use mdl_core::ClangTarget;
use std::time::{Duration, Instant};

const RUNS: usize = 10;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut bytes, mut total) = (0, Duration::ZERO);
    for path in std::env::args().skip(1) {
        let text = std::fs::read_to_string(&path)?;
        let mut best = Duration::MAX;
        for _ in 0..RUNS {
            let start = Instant::now();
            mdl_frontend::read_llvm(&path, &text, ClangTarget::Riscv32)?;
            best = best.min(start.elapsed());
        }
        (bytes, total) = (bytes + text.len(), total + best);
    }
    println!("{bytes} bytes in {total:.1?}, the best of {RUNS} runs of each file");
    Ok(())
}
