//! The interpreter's checked memory.

use crate::host_memory;
use mdl_core::ByteOrder;
use std::ops::Range;

/// Why a program cannot go on.
pub(super) enum Stop {
    Exit(u32),
    BadAddress { verb: &'static str, address: u32, bytes: u32 },
    Fault(String),
}

/// Boxed, to keep the results on the hot path small.
pub(super) type Step<T> = Result<T, Box<Stop>>;

#[cold]
pub(super) fn fault<T>(cause: impl Into<String>) -> Step<T> {
    Err(Box::new(Stop::Fault(cause.into())))
}

pub(super) struct Memory {
    base: u32,
    bytes: Vec<u8>,
    pub order: ByteOrder,
    pub read_only: Range<u32>,
}

impl Memory {
    pub fn new(base: u32, bytes: u32, order: ByteOrder) -> Step<Memory> {
        match host_memory::zeroed(bytes as usize) {
            Ok(bytes) => Ok(Memory { base, bytes, order, read_only: 0..0 }),
            Err(shortage) => fault(format!("{shortage}, which is the size of the machine's")),
        }
    }

    #[inline]
    fn span(&self, verb: &'static str, address: u32, bytes: u32, align: u32) -> Step<Range<usize>> {
        let start = address.wrapping_sub(self.base) as usize;
        if bytes == 0 {
            Ok(0..0)
        } else if start as u64 + u64::from(bytes) > self.bytes.len() as u64 {
            Err(Box::new(Stop::BadAddress { verb, address, bytes }))
        } else if address & align.saturating_sub(1) != 0 {
            fault(format!("{verb} at {address:#x}, which is not aligned to {align}"))
        } else {
            Ok(start..start + bytes as usize)
        }
    }

    #[inline]
    fn writable_span(&self, address: u32, bytes: u32, align: u32) -> Step<Range<usize>> {
        let span = self.span("store", address, bytes, align)?;
        if bytes != 0 && address.max(self.read_only.start) < (address + bytes).min(self.read_only.end) {
            return fault(format!("store at {address:#x}, which is read-only"));
        }
        Ok(span)
    }

    #[inline]
    pub fn read(&self, address: u32, bytes: u32, align: u32) -> Step<&[u8]> {
        Ok(&self.bytes[self.span("load", address, bytes, align)?])
    }

    #[inline]
    pub fn writable(&mut self, address: u32, bytes: u32, align: u32) -> Step<&mut [u8]> {
        let span = self.writable_span(address, bytes, align)?;
        Ok(&mut self.bytes[span])
    }

    #[inline]
    pub fn load(&self, address: u32, bytes: u32, align: u32) -> Step<u64> {
        Ok(self.order.read(self.read(address, bytes, align)?))
    }

    #[inline]
    pub fn store(&mut self, address: u32, bytes: u32, align: u32, value: u64) -> Step<()> {
        let order = self.order;
        order.write(self.writable(address, bytes, align)?, value);
        Ok(())
    }

    pub fn copy(&mut self, to: u32, from: u32, bytes: u32, align: u32, may_overlap: bool) -> Step<()> {
        let (source, target) = (self.span("load", from, bytes, align)?, self.writable_span(to, bytes, align)?);
        // C may assign a struct to itself, so the two may coincide exactly.
        if !may_overlap && to != from && to.abs_diff(from) < bytes {
            return fault(format!("a copy of {bytes} bytes from {from:#x} to {to:#x} overlaps"));
        }
        self.bytes.copy_within(source, target.start);
        Ok(())
    }
}
