//! Copies and fills of blocks of memory.

use super::builder::{Builder, ZERO};
use mdl_core::Op;
use mdl_ir::{Access, Edge, Kind, Operand, Type};

/// The most accesses that are written out in place of a loop.
const MOST_STEPS: u64 = 16;

#[derive(Clone, Copy)]
pub enum Contents {
    Copied { from: Operand, may_overlap: bool },
    Byte(Operand),
}

#[derive(Clone, Copy)]
pub struct BlockWrite {
    pub to: Operand,
    pub contents: Contents,
    pub bytes: Operand,
    /// Of both addresses.
    pub align: u32,
}

impl Builder {
    /// Leaves the way to the back end, which may call the library.
    pub fn write_block(&mut self, BlockWrite { to, contents, bytes, align }: BlockWrite) {
        let (kind, source) = match contents {
            Contents::Copied { from, may_overlap } => (Kind::CopyMemory { align, may_overlap }, from),
            Contents::Byte(byte) => (Kind::FillMemory { align }, byte),
        };
        self.emit(kind, &[to, source, bytes], &[]);
    }

    /// Accesses each byte once, in the widest units up to a word that the alignment and the size allow.
    pub fn write_block_in_place(&mut self, write: BlockWrite, volatile: bool) {
        let unit: u32 =
            1 << (write.align | 4 | write.bytes.constant().map_or(1, |bytes| bytes as u32)).trailing_zeros();
        let (access, size) = (Access { align: unit, volatile, ..Access::default() }, Operand::Const(unit.into()));
        let (first, step) = match write.contents {
            Contents::Copied { from, may_overlap: true } => {
                let (backwards, last) =
                    (self.word(Op::LtU, &[from, write.to]), self.word(Op::Sub, &[write.bytes, size]));
                let back = Operand::word(-(unit as i32));
                (self.choose(Type::I32, backwards, last, ZERO), self.choose(Type::I32, backwards, back, size))
            }
            _ => (ZERO, size),
        };
        if let Some(steps @ ..=MOST_STEPS) = write.bytes.constant().map(|bytes| bytes / u64::from(unit)) {
            (0..steps).fold(first, |offset, _| {
                self.write_unit(write, offset, access);
                self.word(Op::Add, &[offset, step])
            });
            return;
        }
        let (body, done) = (self.function.add_block(), self.function.add_block());
        let edges = |offset, left| vec![Edge::new(body, &[offset, left]), Edge::new(done, &[])];
        let any = self.word(Op::Ne, &[write.bytes, ZERO]);
        self.end_block(Kind::Branch, &[any], edges(first, write.bytes));

        self.block = body;
        let [offset, left] = [(); 2].map(|()| self.add_param(body, Type::I32));
        self.write_unit(write, offset, access);
        let (offset, left) = (self.word(Op::Add, &[offset, step]), self.word(Op::Sub, &[left, size]));
        let more = self.word(Op::Ne, &[left, ZERO]);
        self.end_block(Kind::Branch, &[more], edges(offset, left));
        self.block = done;
    }

    /// Writes as many bytes as `access` is aligned to.
    fn write_unit(&mut self, write: BlockWrite, offset: Operand, access: Access) {
        let (load, store) = match access.align {
            1 => (Op::Load8U, Op::Store8),
            2 => (Op::Load16U, Op::Store16),
            _ => (Op::Load, Op::Store),
        };
        let value = match write.contents {
            Contents::Copied { from, .. } => {
                let address = self.word(Op::Add, &[from, offset]);
                self.load(load.w32(), address, Type::I32, access)
            }
            Contents::Byte(byte) => (0..access.align.ilog2()).fold(byte, |part, doubling| {
                let raised = self.word(Op::Shl, &[part, Operand::Const(8 << doubling)]);
                self.word(Op::Or, &[part, raised])
            }),
        };
        let address = self.word(Op::Add, &[write.to, offset]);
        self.store(store.w32(), address, value, access);
    }
}
