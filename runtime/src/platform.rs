//! The routines between a program and a machine's hardware: start-up code, and the drivers of its devices.
//!
//! Each is written here as IR text and compiled like any other function, so it works on every machine. A program that
//! defines one of their names gets its own. From reset, control goes this way:
//!
//! ```text
//! _start          sets the stack pointer
//! __mdlc_boot     copies initialised data from ROM, and clears the zeroed data
//! __mdlc_start    runs the constructors, if there are any
//! main
//! exit            runs the handlers of `atexit`, if the program can have any
//! __mdlc_exit     stores to the exit device, and halts
//! ```
//!
//! Where no device does a routine's work, the routine does nothing, and the simulator acts when control reaches it.

use mdl_core::memory::{Device, DeviceKind};
use mdl_core::{Description, MemoryMap, Op};
use mdl_ir::image::{Image, Service};
use mdl_ir::{Definition, Module};
use mdl_select::Abilities;

pub(crate) const BOOT: &str = "__mdlc_boot";
const READ_INPUT: &str = "__mdlc_read_input";
const CYCLES: &str = "__mdlc_cycles";
/// As a shell reports the signals `SIGABRT` and `SIGTRAP`.
const ABORT_STATUS: u32 = 134;
const TRAP_STATUS: u32 = 133;

/// The functions of a program that start-up code calls.
pub(crate) struct Entries {
    first: &'static str,
    takes_arguments: bool,
    last: &'static str,
}

impl Entries {
    pub fn of(program: &Module) -> Entries {
        let first = program.entry_name();
        let definition = program.find(first).map(|id| &program.symbols[id].definition);
        Entries {
            first,
            takes_arguments: matches!(definition, Some(Definition::Function(body)) if !body.signature.params.is_empty()),
            last: if program.find("atexit").is_some() { "exit" } else { Service::Exit.symbol() },
        }
    }
}

/// The module that defines `name` for this program, if the machine needs that routine from here.
pub(crate) fn routine(name: &str, machine: &Description, entries: &Entries) -> Option<Module> {
    let memory = &machine.memory;
    let device = device_of(name, memory);
    let has_driver = !memory.is_hosted() || device.is_some();
    let text = match (name, Service::named(name)) {
        (READ_INPUT, _) => read_input(device?),
        ("clock" | CYCLES, _) => read_counter(name, device?),
        (_, Some(Service::Write)) if has_driver => write(device),
        (_, Some(Service::Exit)) if has_driver => exit(device),
        _ if memory.is_hosted() => return None,
        (_, Some(Service::Abort)) => exit_with(name, ABORT_STATUS),
        (_, Some(Service::Trap)) => exit_with(name, TRAP_STATUS),
        (_, Some(Service::Request)) => format!("function @{name}(block) {{\n return\n}}"),
        (Image::RESET, _) => start(),
        (BOOT, _) => boot(memory, entries),
        _ => return None,
    };
    Some(Module::of_routines("<mdlc>/platform", &format!("mdl-ir 3\n{text}"), machine.layout))
}

/// The narrow access that the library needs for a device, if the machine lacks it. Made of other accesses, it would
/// touch the device's neighbours, or touch it twice.
pub(crate) fn missing_access(device: &Device, abilities: &Abilities) -> Option<String> {
    let (loads, store) = match device.bytes {
        _ if device.kind == DeviceKind::Own => return None,
        1 => ([Op::Load8U, Op::Load8S], Op::Store8),
        2 => ([Op::Load16U, Op::Load16S], Op::Store16),
        _ => return None,
    };
    let has = |op: Op| abilities.supports(op.w32());
    let lacks_store = device.kind.takes_stores() && !has(store);
    let lacks_load = (device.kind.takes_loads() || device.ready.is_some()) && !loads.into_iter().any(has);
    let access = if lacks_store { "store" } else { lacks_load.then_some("load")? };
    Some(format!("a {access} of {} bits, for the device `{}`", 8 * device.bytes, device.name))
}

/// The device that the routine `name` drives.
pub(crate) fn device_of<'a>(name: &str, memory: &'a MemoryMap) -> Option<&'a Device> {
    memory.device(match (name, Service::named(name)) {
        (READ_INPUT, _) => DeviceKind::Input,
        ("clock" | CYCLES, _) => DeviceKind::Cycles,
        (_, Some(Service::Write)) => DeviceKind::Output,
        (_, Some(Service::Exit)) => DeviceKind::Exit,
        _ => return None,
    })
}

fn start() -> String {
    format!(
        "function @{reset}() {{
           stack_restore @__stack_top
           call @{BOOT}()
           unreachable
         }}",
        reset = Image::RESET
    )
}

/// The linker aligns each of the bounds to a word.
fn boot(memory: &MemoryMap, entries: &Entries) -> String {
    let mut copies = String::new();
    for (id, region) in memory.regions.iter_enumerated().filter(|(_, region)| region.source.is_some()) {
        let data = format!("@__region_{}__data", region.name);
        let n = id.index();
        copies += &format!(
            "  jump test{n}({data}_start, {data}_load)
             test{n}(to{n}, from{n}):
               more{n} = ne.32 to{n}, {data}_end
               branch more{n} -> copy{n}, copied{n}
             copy{n}:
               word{n} = load.32 from{n} [volatile]
               store.32 to{n}, word{n} [volatile]
               next_to{n} = add.32 to{n}, 4
               next_from{n} = add.32 from{n}, 4
               jump test{n}(next_to{n}, next_from{n})
             copied{n}:\n"
        );
    }
    let Entries { first, takes_arguments, last } = *entries;
    let (arguments, load_arguments) = if takes_arguments { ("argc, argv", LOAD_ARGUMENTS) } else { ("", "") };
    format!(
        "function @{BOOT}() {{
           {copies}
           jump test(@__bss_start)
         test(at):
           more = ne.32 at, @__bss_end
           branch more -> clear, cleared
         clear:
           store.32 at, 0 [volatile]
           next = add.32 at, 4
           jump test(next)
         cleared:
           {load_arguments}
           status = call @{first}({arguments})
           call @{last}(status)
           unreachable
         }}"
    )
}

/// The C library asks the host for them.
const LOAD_ARGUMENTS: &str = "
    argc = call @__mdlc_load_arguments()
    argv = load.32 @__mdlc_argv";

fn write(output: Option<&Device>) -> String {
    let name = Service::Write.symbol();
    let Some(device) = output else { return format!("function @{name}(descriptor, data, size) {{\n return\n}}") };
    format!(
        "function @{name}(descriptor, data, size) {{
           end = add.32 data, size
           jump test(data)
         test(at):
           more = ne.32 at, end
           branch more -> send, done
         send:
           byte = load8u.32 at
           {wait}
           {store}
           next = add.32 at, 1
           jump test(next)
         done:
           return
         }}",
        wait = wait_for(device),
        store = store_to(device, "byte"),
    )
}

fn exit(device: Option<&Device>) -> String {
    let report = device.map_or(String::new(), |device| format!("{}\n{}", wait_for(device), store_to(device, "status")));
    format!(
        "function @{name}(status) {{
           {report}
           jump halt
         halt:
           jump halt
         }}",
        name = Service::Exit.symbol()
    )
}

fn exit_with(name: &str, status: u32) -> String {
    format!("function @{name}() {{\n call @{}({status})\n unreachable\n}}", Service::Exit.symbol())
}

/// Gives one byte for each call, since the next may be long in coming.
fn read_input(device: &Device) -> String {
    // The end of input is all ones. A single byte has no value to spare for that.
    let load = if device.bytes == 2 { "load16s" } else { load_of(device) };
    format!(
        "function @{READ_INPUT}(data, size) -> i32 {{
           has_room = ne.32 size, 0
           branch has_room -> receive, none
         receive:
           {wait}
           value = {load}.32 {address:#x} [volatile]
           is_byte = ne.32 value, -1
           branch is_byte -> deliver, none
         deliver:
           store8.32 data, value
           return 1
         none:
           return 0
         }}",
        wait = wait_for(device),
        address = device.address,
    )
}

fn read_counter(name: &str, device: &Device) -> String {
    let (result, ending) =
        if name == CYCLES { ("i64", "wide = zext.64 value\nreturn wide") } else { ("i32", "return value") };
    format!(
        "function @{name}() -> {result} {{
           {wait}
           value = {load}.32 {address:#x} [volatile]
           {ending}
         }}",
        wait = wait_for(device),
        load = load_of(device),
        address = device.address,
    )
}

/// Lines that go on only once the device is ready.
fn wait_for(device: &Device) -> String {
    let Some(ready) = device.ready else { return String::new() };
    format!(
        "  jump wait
         wait:
           flags = {load}.32 {address:#x} [volatile]
           is_ready = and.32 flags, {mask:#x}
           branch is_ready -> ready, wait
         ready:",
        load = load_of(device),
        address = ready.address,
        mask = ready.mask,
    )
}

fn load_of(device: &Device) -> &'static str {
    match device.bytes {
        1 => "load8u",
        2 => "load16u",
        _ => "load",
    }
}

fn store_to(device: &Device, value: &str) -> String {
    let store = match device.bytes {
        1 => "store8",
        2 => "store16",
        _ => "store",
    };
    format!("{store}.32 {:#x}, {value} [volatile]", device.address)
}
