//! A `no_std` crate, whose IR is `filter.ll`. docs/reference/languages.md has the command that makes that.
#![no_std]

use core::hint::black_box;
use core::sync::atomic::{AtomicU32, Ordering};

unsafe extern "C" {
    safe fn abort() -> !;
    safe fn sqrt(x: f64) -> f64;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}

trait Stage {
    fn step(&mut self, sample: i16) -> i16;
}

struct Fir<const TAPS: usize> {
    weights: [i16; TAPS],
    history: [i16; TAPS],
}

impl<const TAPS: usize> Stage for Fir<TAPS> {
    fn step(&mut self, sample: i16) -> i16 {
        self.history.copy_within(..TAPS - 1, 1);
        self.history[0] = sample;
        let products = self.weights.iter().zip(self.history).map(|(&weight, old)| i32::from(weight) * i32::from(old));
        (products.fold(0, i32::saturating_add) >> 15) as i16
    }
}

static STEPS: AtomicU32 = AtomicU32::new(0);

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    let mut fir = Fir { weights: [16384, 8192, 4096, 2048], history: [0; 4] };
    let stage: &mut dyn Stage = black_box(&mut fir);
    let mut energy = 0u64;
    for sample in (0..black_box(20)).map(|index| index * 321 % 1000) {
        energy += u64::from(stage.step(sample).unsigned_abs()).pow(2);
        STEPS.fetch_add(1, Ordering::SeqCst);
    }
    (sqrt(energy as f64) as u32 * 100 + STEPS.load(Ordering::Acquire)) as i32
}
