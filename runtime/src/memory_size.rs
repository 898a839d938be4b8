//! A hosted machine with more or less memory than its description gives.
//!
//! Generated code depends on the base of memory alone, so such a back end shares the kernels of the original.

use crate::{Backend, Error, ErrorKind};
use mdl_core::memory::Content;
use mdl_core::{Description, MemoryMap};
use mdl_ir::image::Image;

/// As in a description.
const PAGE_BYTES: u64 = 4096;
/// Code starts just above this.
const DATA_LIMIT: u64 = 1 << 31;
/// The variable in which `malloc` finds the end of the heap.
const HEAP_LIMIT: &str = "__mdlc_heap_limit";

impl Backend {
    /// The same hosted machine with so many bytes of memory, or of stack, or both. Each is rounded up to 4,096.
    ///
    /// Memory includes the stack. If only the stack is given, the rest of memory keeps its size. If only memory is, the
    /// stack keeps its size, or takes a quarter if it would take more than half.
    ///
    /// ```
    /// use mdl_runtime::{Options, Program};
    ///
    /// let backend = mdl_machines::find("vex4").unwrap().backend().with_memory(Some(256 << 20), None)?;
    /// let source = "@table = global [100000000 x i8] zeroinitializer
    ///     define i32 @main() {\n store volatile i8 1, ptr @table\n ret i32 0\n}";
    /// assert!(backend.link(&Program::from_llvm("large.ll", source, &backend)?, &Options::default()).is_ok());
    /// # Ok::<(), mdl_runtime::Error>(())
    /// ```
    pub fn with_memory(&self, bytes: Option<u64>, stack_bytes: Option<u64>) -> Result<Backend, Error> {
        let mut machine = self.machine.clone();
        resize(&mut machine.memory, bytes, stack_bytes).map_err(|cause| {
            Error::new(ErrorKind::Description, format!("cannot set the memory of `{}`: {cause}", self.name()))
        })?;
        Ok(self.resized(machine))
    }

    /// An image that was made for the memory that the description gives can run in more, which its heap then takes.
    pub(crate) fn read_growing(&self, read: impl Fn(&Description) -> Result<Image, Error>) -> Result<Image, Error> {
        let as_it_stands = read(&self.machine);
        let (Err(_), Some(memory)) = (&as_it_stands, &self.described_memory) else { return as_it_stands };
        let described = Description { memory: memory.clone(), ..self.machine.clone() };
        let mut image = read(&described)?;
        let end = self.machine.memory.home(Content::Heap).end();
        if self.machine.memory.stack_bytes != memory.stack_bytes || end < memory.home(Content::Heap).end() {
            return Err(Error::program(
                "an image's addresses are fixed, so its memory can only grow, and its stack not at all",
            ));
        }
        let Some(&(address, _)) = image.objects.iter().find(|(_, name)| name == HEAP_LIMIT) else {
            return Err(Error::program("the image cannot use more memory, since it has no heap that can grow"));
        };
        image.data.push((address, self.machine.layout.pointer_bytes(end as u32).into_iter().collect()));
        Ok(image)
    }
}

fn resize(memory: &mut MemoryMap, bytes: Option<u64>, stack_bytes: Option<u64>) -> Result<(), String> {
    if !memory.is_hosted() {
        return Err("its regions are those of its hardware; change them in the description".to_owned());
    }
    let in_pages = |bytes: u64| bytes.clamp(1, 2 * DATA_LIMIT).next_multiple_of(PAGE_BYTES);
    let data = memory.home(Content::Data);
    let old_stack = u64::from(memory.stack_bytes);
    let stack = match (stack_bytes, bytes) {
        (Some(stack), _) => in_pages(stack),
        (None, Some(bytes)) if old_stack > bytes / 2 && bytes < data.size.into() => in_pages(bytes / 4),
        (None, _) => old_stack,
    };
    let size = bytes.map_or(u64::from(data.size) - old_stack + stack, in_pages);
    let devices = memory.devices.iter().flat_map(|device| {
        let addresses = [Some(device.address), device.ready.map(|ready| ready.address)];
        addresses.into_iter().flatten().map(|address| (u64::from(address), format!("the device `{}`", device.name)))
    });
    let above = devices.filter(|&(address, _)| address >= data.end()).chain([(DATA_LIMIT, "code".to_owned())]);
    let (limit, neighbour) = above.min().expect("code is always there");
    let room = limit - u64::from(data.base);
    if size > room {
        return Err(format!("at most {room} bytes fit below {neighbour}"));
    }
    if stack >= size {
        return Err(format!("the stack, of {stack} bytes, must be smaller than the memory, of {size}"));
    }
    let data = memory.home_id(Content::Data);
    memory.regions[data].size = size as u32;
    memory.stack_bytes = stack as u32;
    Ok(())
}
