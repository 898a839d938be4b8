//! A whole program with every address resolved, ready to simulate.

use crate::schedule::Bundle;
use index_vec::IndexVec;

/// What the host does when the program calls one of these addresses. Arguments follow the machine's ABI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    /// `void __mdlc_write(int fd, const void *data, unsigned size)`, for descriptors 1 and 2.
    Write,
    /// `void __mdlc_exit(int status)`.
    Exit,
    /// `void __mdlc_abort(void)`.
    Abort,
    /// `void __mdlc_trap(void)`, which is `__builtin_trap`.
    Trap,
    /// The return address of `main`.
    Finish,
}

impl Service {
    pub const ALL: [Service; 5] = [Service::Write, Service::Exit, Service::Abort, Service::Trap, Service::Finish];

    pub const fn symbol(self) -> &'static str {
        match self {
            Service::Write => "__mdlc_write",
            Service::Exit => "__mdlc_exit",
            Service::Abort => "__mdlc_abort",
            Service::Trap => "__mdlc_trap",
            Service::Finish => "__mdlc_finish",
        }
    }

    pub fn named(symbol: &str) -> Option<Service> {
        Service::ALL.into_iter().find(|service| service.symbol() == symbol)
    }

    /// The services lie just below the code, where any encoding of a label can name them.
    pub const fn address(self) -> u32 {
        Image::CODE_BASE - ((self as u32 + 1) << mdl_core::encoding::MAX_ALIGNMENT_BITS)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    /// Each bundle with its address, ascending and without gaps. No field is an address or a label: those are words.
    pub code: Vec<(u32, Bundle)>,
    /// Each function's address and name, ascending.
    pub functions: Vec<(u32, String)>,
    /// Each data object's address and name, ascending.
    pub objects: Vec<(u32, String)>,
    /// Bytes to place in memory, which is otherwise zero.
    pub data: Vec<(u32, Vec<u8>)>,
    /// The address of `main`, or of [`Image::START`], and its arguments.
    pub entry: u32,
    pub arguments: Vec<u32>,
    /// A function to call after `main` returns.
    pub at_exit: Option<u32>,
    /// The files that the operations' locations name.
    pub sources: IndexVec<crate::SourceId, String>,
}

impl Image {
    /// Code has its own addresses, above all data, and cannot be loaded or stored.
    pub const CODE_BASE: u32 = 0x8000_0100;

    /// The room above the first frame, which holds `argv` and any arguments that are not in registers.
    pub const STACK_HEADROOM: u32 = 64;

    /// The symbols whose addresses bound the heap.
    pub const HEAP_START: &str = "__mdlc_heap_start";
    pub const HEAP_END: &str = "__mdlc_heap_end";
    /// The entry of a program that has constructors or destructors. It takes and gives what `main` does.
    pub const START: &str = "__mdlc_start";
    /// The function to call after `main` returns.
    pub const AT_EXIT: &str = "__mdlc_run_atexit";

    /// `int (void *buffer, int value)`, behind `setjmp` and `longjmp`. With 0 it saves the preserved registers and
    /// its return address in the buffer. With any other value it restores them. It returns the value.
    pub const CONTEXT: &str = "__mdlc_context";

    pub fn first_stack_pointer(memory: &mdl_core::MemoryMap) -> u32 {
        (memory.base + memory.stack_bytes).wrapping_sub(Image::STACK_HEADROOM)
    }

    pub fn code_bytes(&self, machine: &mdl_core::Description) -> u64 {
        self.code.iter().map(|(_, bundle)| u64::from(crate::schedule::bundle_bytes(bundle, machine))).sum()
    }

    /// The position of the bundle that starts at `address`.
    pub fn bundle_at(&self, address: u32) -> Option<usize> {
        self.code.binary_search_by_key(&address, |&(start, _)| start).ok()
    }
}
