//! A whole program with every address resolved, ready to simulate.

use crate::schedule::{Bundle, bundle_bytes};
use index_vec::IndexVec;
use mdl_core::memory::{Content, HOSTED_CODE_BASE};
use mdl_core::{Description, MemoryMap};
use std::ops::Range;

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
    /// `void __mdlc_request(void *block)`, for arguments, input, files and the clock.
    Request,
}

impl Service {
    pub const ALL: [Service; 6] =
        [Service::Write, Service::Exit, Service::Abort, Service::Trap, Service::Finish, Service::Request];

    pub const fn symbol(self) -> &'static str {
        match self {
            Service::Write => "__mdlc_write",
            Service::Exit => "__mdlc_exit",
            Service::Abort => "__mdlc_abort",
            Service::Trap => "__mdlc_trap",
            Service::Finish => "__mdlc_finish",
            Service::Request => "__mdlc_request",
        }
    }

    /// Whether the program goes on after it.
    pub const fn returns(self) -> bool {
        matches!(self, Service::Write | Service::Request)
    }

    /// On a hosted machine.
    pub fn at(address: u32) -> Option<Service> {
        Service::ALL.into_iter().find(|service| service.address() == address)
    }

    pub fn named(symbol: &str) -> Option<Service> {
        Service::ALL.into_iter().find(|service| service.symbol() == symbol)
    }

    /// On a hosted machine, the services lie just below the code, where any encoding of a label can name them.
    pub const fn address(self) -> u32 {
        Image::CODE_BASE - ((self as u32 + 1) << mdl_core::encoding::MAX_ALIGNMENT_BITS)
    }
}

/// Addresses that the linker has given to data.
#[derive(Clone, Debug, PartialEq)]
pub struct DataArea {
    pub extent: Range<u32>,
    /// Where the image has its contents, if it has any.
    pub load: Option<u32>,
}

impl DataArea {
    /// Where the running program finds what the image has at `load_address`, if that is in this area.
    pub fn address_of(&self, load_address: u32) -> Option<u32> {
        let offset = load_address.checked_sub(self.load?)?;
        ((offset as usize) < self.extent.len()).then(|| self.extent.start + offset)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    /// Each bundle with its address, ascending. No field is an address or a label: those are words. The empty bundles
    /// of one counted nop share its address.
    pub code: Vec<(u32, Bundle)>,
    /// Each stretch of code without a gap, ascending. Without any, the code is one stretch.
    pub code_spans: Vec<Range<u32>>,
    /// Each function's address and name, ascending.
    pub functions: Vec<(u32, String)>,
    /// Each data object's address and name, ascending.
    pub objects: Vec<(u32, String)>,
    /// Bytes to place in memory, which is otherwise zero.
    pub data: Vec<(u32, Vec<u8>)>,
    /// Only an image that has just been linked knows these.
    pub data_areas: Vec<DataArea>,
    /// The reset address. On a hosted machine, it is that of `main` or of [`Image::START`], which take `arguments`.
    pub entry: u32,
    pub arguments: Vec<u32>,
    /// A function to call after `main` returns.
    pub at_exit: Option<u32>,
    /// Unless the machine is hosted: the stack, and the routines of the code at which the host has something to do.
    pub stack: Range<u32>,
    pub services: Vec<(u32, Service)>,
    /// The files that the operations' locations name.
    pub sources: IndexVec<crate::SourceId, String>,
    pub debug: crate::debug_info::DebugInfo,
}

impl Image {
    /// On a hosted machine, code has its own addresses, above all data.
    pub const CODE_BASE: u32 = HOSTED_CODE_BASE;

    /// The room above the first frame, which holds `argv` and any arguments that are not in registers.
    pub const STACK_HEADROOM: u32 = 64;

    /// The symbols whose addresses bound the heap.
    pub const HEAP_START: &str = "__mdlc_heap_start";
    pub const HEAP_END: &str = "__mdlc_heap_end";
    /// The entry of a program that has constructors or destructors. It takes and gives what `main` does.
    pub const START: &str = "__mdlc_start";
    /// The code at the reset address.
    pub const RESET: &str = "_start";
    /// The function to call after `main` returns.
    pub const AT_EXIT: &str = "__mdlc_run_atexit";

    /// `int (void *buffer, int value)`, behind `setjmp` and `longjmp`. With 0 it saves the preserved registers and
    /// its return address in the buffer. With any other value it restores them. It returns the value.
    pub const CONTEXT: &str = "__mdlc_context";

    /// On a hosted machine.
    pub fn first_stack_pointer(memory: &MemoryMap) -> u32 {
        (memory.home(Content::Stack).base + memory.stack_bytes).wrapping_sub(Image::STACK_HEADROOM)
    }

    pub fn stack_extent(&self, memory: &MemoryMap) -> Range<u32> {
        let base = memory.home(Content::Stack).base;
        if memory.is_hosted() && self.stack.is_empty() { base..base + memory.stack_bytes } else { self.stack.clone() }
    }

    /// Gives a hosted `main` its `argv`, which lies above the first frame so that the data is the program's alone.
    pub fn give_arguments(&mut self, machine: &Description) {
        let argv = self.stack_extent(&machine.memory).end - 16;
        let pointers = [argv + 8, 0].into_iter().flat_map(|address| machine.layout.pointer_bytes(address));
        self.data.push((argv, pointers.chain(*b"main\0").collect()));
        self.arguments = vec![1, argv];
    }

    /// Each service that a program can reach, with its address.
    pub fn all_services(&self, memory: &MemoryMap) -> Vec<(u32, Service)> {
        if memory.is_hosted() {
            Service::ALL.map(|service| (service.address(), service)).into()
        } else {
            self.services.clone()
        }
    }

    pub fn code_bytes(&self, machine: &Description) -> u64 {
        let addresses: u64 = self.code_spans.iter().map(|span| span.len() as u64).sum();
        addresses * u64::from(machine.memory.code_unit)
    }

    /// The position of the bundle that starts at `address`.
    pub fn bundle_at(&self, address: u32) -> Option<usize> {
        let position = self.code.partition_point(|&(start, _)| start < address);
        self.code.get(position).is_some_and(|&(start, _)| start == address).then_some(position)
    }

    /// Whether a gap lies before the bundle at this position, so that control cannot fall into it.
    pub fn follows_gap(&self, position: usize) -> bool {
        let starts_span = |span: &Range<u32>| self.bundle_at(span.start) == Some(position);
        self.code_spans.iter().skip(1).any(starts_span)
    }

    /// The address after the bundle at this position, and after any nops that fill it up.
    pub fn end_of(&self, position: usize, machine: &Description) -> u32 {
        let (address, bundle) = &self.code[position];
        let next = self.code[position..].iter().map(|&(start, _)| start).find(|start| start > address);
        let end_of_span = self.code_spans.iter().find(|span| span.contains(address)).map(|span| span.end);
        let known = next.into_iter().chain(end_of_span).min();
        known.unwrap_or_else(|| address.wrapping_add(bundle_bytes(bundle, machine).div_ceil(machine.memory.code_unit)))
    }
}
