//! Runs a program's constructors and destructors, in the order that an ELF platform does.
//!
//! A program that has any gets the entry [`Image::START`]. It registers the destructors with `atexit`, so that they
//! run after the program's own handlers. Then it calls `.preinit_array`, `.init_array` and `main`.

use super::sections::{FINI_ARRAY, INIT_ARRAY, PREINIT_ARRAY, is_in_family};
use crate::image::Image;
use crate::{Error, Module};

/// A platform's start-up files run what these hold, by conventions that differ between platforms.
const FOREIGN_SECTIONS: [&str; 4] = [".ctors", ".dtors", ".init", ".fini"];

const RUN_FORWARDS: &str = "
local function @__mdlc_run_constructors(first, end, argc, argv) {
    jump test(first)
test(entry):
    more = ne.32 entry, end
    branch more -> run, done
run:
    constructor = load.32 entry
    call constructor(argc, argv)
    next = add.32 entry, 4
    jump test(next)
done:
    return
}";

const RUN_BACKWARDS: &str = "
local function @__mdlc_run_destructors() {
    jump test(@__fini_array_end)
test(end):
    more = ne.32 end, @__fini_array_start
    branch more -> run, done
run:
    entry = add.32 end, -4
    destructor = load.32 entry
    call destructor()
    jump test(entry)
done:
    return
}";

impl Module {
    /// Defines [`Image::START`], if anything must run before or after `main`.
    pub fn add_start_up(&mut self) -> Result<(), Error> {
        let is_foreign = |name: &str| {
            // `.init.text` and its kin are ordinary code.
            FOREIGN_SECTIONS.contains(&name) || is_in_family(name, ".ctors") || is_in_family(name, ".dtors")
        };
        if let Some(section) = self.sections().iter().find(|section| is_foreign(&section.name)) {
            let cause = format!(
                "nothing would run what is in the section `{}`; use `{INIT_ARRAY}` or `{FINI_ARRAY}`",
                section.name
            );
            return Err(Error { place: self.place_of(&self.symbols[section.members[0]]), cause });
        }
        let mut steps = String::new();
        if !self.array_members(FINI_ARRAY).is_empty() {
            steps += "registered = call @atexit(@__mdlc_run_destructors)\n";
        }
        for array in [PREINIT_ARRAY, INIT_ARRAY] {
            if !self.array_members(array).is_empty() {
                let stem = &array[1..];
                steps += &format!("call @__mdlc_run_constructors(@__{stem}_start, @__{stem}_end, argc, argv)\n");
            }
        }
        if steps.is_empty() {
            return Ok(());
        }
        let text = format!(
            "mdl-ir 2
            function @{start}(argc, argv) -> i32 {{
                {steps}
                status = call @main(argc, argv)
                return status
            }}
            {RUN_FORWARDS}
            {RUN_BACKWARDS}",
            start = Image::START
        );
        self.link(Module::of_routines("<mdlc>/start", &text, self.layout))
    }

    /// The name of the function at which a run starts.
    pub fn entry_name(&self) -> &'static str {
        if self.find(Image::START).is_some() { Image::START } else { "main" }
    }
}
