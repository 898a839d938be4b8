//! The calling convention.

use super::reader::{Checked, Reader, Reported, check_all};
use crate::{Abi, ByteOrder, ClangTarget, Convention, DataLayout, Register, RegisterSet};
use mdl_parser::Span;
use mdl_parser::ast::{self, EntryKind, ItemKind, Name};

/// The registers that one entry names, each with its place. Empty if there is no such entry.
type Role = Vec<(Register, Span)>;

#[derive(Default)]
struct Roles<'a> {
    stack: Role,
    link: Role,
    callee: Role,
    arguments: Role,
    results: Role,
    float_arguments: Role,
    float_results: Role,
    preserved: Role,
    reserved: Role,
    alignment: Option<u32>,
    target: Option<ClangTarget>,
    convention: Convention,
    supplied: Vec<&'a (Name, Option<Name>)>,
}

fn registers<T: FromIterator<Register>>(role: &Role) -> T {
    role.iter().map(|&(register, _)| register).collect()
}

impl<'a> Reader<'a> {
    pub fn abi(&self, layout: DataLayout) -> Checked<Abi> {
        let block = self.only_item(|item| if let ItemKind::Abi(entries) = &item.value { Some(entries) } else { None });
        let Some((entries, span)) = block else { return Err(self.missing_abi()) };
        let mut roles = Roles::default();
        check_all(self.distinct_entries(entries).into_iter().map(|entry| self.assign_role(entry, layout, &mut roles)))?;
        self.check_complete(&roles, span)?;
        let distinct = self.check_distinct(roles.supplied.iter().map(|(name, _)| name));
        self.check_files(&roles).and(self.check_overlaps(&roles)).and(distinct)?;
        let supplied = roles.supplied.iter().map(|(ours, theirs)| (ours, theirs.as_ref().unwrap_or(ours)));
        Ok(Abi {
            target: roles.target.unwrap_or(match layout.byte_order {
                ByteOrder::Little => ClangTarget::Riscv32,
                ByteOrder::Big => ClangTarget::Mips,
            }),
            convention: roles.convention,
            stack_pointer: roles.stack[0].0,
            stack_alignment: roles.alignment.unwrap_or(16),
            link: roles.link[0].0,
            callee: roles.callee.first().map(|&(register, _)| register),
            arguments: registers(&roles.arguments),
            results: registers(&roles.results),
            float_arguments: registers(&roles.float_arguments),
            float_results: registers(&roles.float_results),
            preserved: registers(&roles.preserved),
            reserved: registers(&roles.reserved),
            supplied: supplied.map(|(ours, theirs)| (ours.value.clone(), theirs.value.clone())).collect(),
        })
    }

    fn missing_abi(&self) -> Reported {
        match self.program.start {
            Some(start) if !self.failed_names.contains("abi") && !self.has_unknown_item() => {
                let help = "for example: `abi { stack r0; link r1; arguments r2..r5; results r2, r3; }`";
                self.error_with_help(start, "this machine has no `abi`", help)
            }
            _ => Reported,
        }
    }

    fn assign_role(&self, entry: &'a ast::Entry, layout: DataLayout, roles: &mut Roles<'a>) -> Checked<()> {
        match &entry.value {
            EntryKind::Clang(target) => roles.target = Some(self.clang_target(target, layout)?),
            EntryKind::Convention(names) => roles.convention = self.convention(names)?,
            EntryKind::StackPointer { register, alignment } => {
                let alignment = alignment
                    .as_ref()
                    .map(|alignment| self.power_of_two(alignment, "the stack's alignment", 8..=4096))
                    .transpose();
                (roles.stack, roles.alignment) = (vec![(self.register(register)?, register.span)], alignment?);
            }
            EntryKind::Link(register) => roles.link = vec![(self.register(register)?, register.span)],
            EntryKind::Callee(register) => roles.callee = vec![(self.register(register)?, register.span)],
            EntryKind::Arguments(list) => roles.arguments = self.register_list(list)?,
            EntryKind::Results(list) => roles.results = self.register_list(list)?,
            EntryKind::FloatArguments(list) => roles.float_arguments = self.register_list(list)?,
            EntryKind::FloatResults(list) => roles.float_results = self.register_list(list)?,
            EntryKind::Preserved(list) => roles.preserved = self.register_list(list)?,
            EntryKind::Reserved(list) => roles.reserved = self.register_list(list)?,
            EntryKind::Supplies(routines) => {
                roles.supplied.extend(routines);
                if let Some(empty) = routines.iter().flat_map(|(_, theirs)| theirs).find(|name| name.value.is_empty()) {
                    return Err(self.error(empty.span, "a routine's name cannot be empty"));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn clang_target(&self, name: &Name, layout: DataLayout) -> Checked<ClangTarget> {
        let Some(target) = ClangTarget::ALL.into_iter().find(|target| target.name() == name.value) else {
            let known = ClangTarget::ALL.map(|target| format!("`{}`", target.name())).join(", ");
            let message = format!("the clang target `{}` is not supported", name.value);
            return Err(self.error_with_help(name.span, message, format!("the targets are {known}")));
        };
        // So one description serves both byte orders.
        if target == ClangTarget::Mips && layout.byte_order == ByteOrder::Little {
            return Ok(ClangTarget::Mipsel);
        }
        if target.layout() != layout {
            let order = target.layout().byte_order.name();
            return Err(self.error(name.span, format!("the clang target `{}` needs `endian {order};`", name.value)));
        }
        Ok(target)
    }

    fn convention(&self, names: &[Name]) -> Checked<Convention> {
        let mut known = Vec::new();
        let mut has = |flag| {
            known.push(flag);
            names.iter().any(|name| name.value == flag)
        };
        let convention = Convention {
            aligned_pairs: has("aligned_pairs"),
            variadic_on_stack: has("variadic_on_stack"),
            home_area: has("home_area"),
            leading_floats: has("leading_floats"),
            returns_result_address: has("returns_result_address"),
        };
        let unknown = names.iter().filter(|name| !known.contains(&name.value.as_str()));
        let checked = check_all(unknown.map(|name| Err::<(), _>(self.unknown("convention", name, known.clone()))));
        self.check_distinct(names).and(checked).map(|_| convention)
    }

    fn check_complete(&self, roles: &Roles, block: Span) -> Checked<()> {
        let required = [
            ("`stack`", &roles.stack),
            ("`link`", &roles.link),
            ("`arguments`", &roles.arguments),
            ("`results`", &roles.results),
        ];
        let missing: Vec<&str> = required.iter().filter(|(_, role)| role.is_empty()).map(|&(name, _)| name).collect();
        if !missing.is_empty() {
            return Err(self.error(block, format!("this `abi` lacks {}", missing.join(" and "))));
        }
        if let [(_, span)] = roles.results[..] {
            return Err(self.error(span, "a 64-bit result needs at least two result registers"));
        }
        Ok(())
    }

    fn check_files(&self, roles: &Roles) -> Checked<()> {
        for (role, name) in
            [(&roles.stack, "the stack pointer"), (&roles.link, "the link"), (&roles.arguments, "an argument")]
        {
            let (register, span) = role[0];
            let bits = self.registers.file_of(register).described.bits;
            if bits != 32 {
                return Err(self.error(span, format!("{name} must have 32 bits, not {bits}")));
            }
        }
        let integers = &self.registers.file_of(roles.arguments[0].0).described;
        let pointers = &self.registers.file_of(roles.stack[0].0).described;
        let mut checked = Ok(());
        for &(register, span) in [&roles.callee, &roles.arguments, &roles.results].into_iter().flatten() {
            if !(integers.registers | pointers.registers).contains(register) {
                checked = Err(self.error(span, format!("this must be in the integer file, `{}`", integers.name)));
            }
        }
        let floats = [&roles.float_arguments[..], &roles.float_results].concat();
        if let Some(&(_, span)) = floats.first()
            && !matches!(self.registers.files[self.common_file(&floats)?].described.bits, 32 | 64)
        {
            return Err(self.error(span, "registers that pass floats must have 32 or 64 bits"));
        }
        checked
    }

    fn check_overlaps(&self, roles: &Roles) -> Checked<()> {
        let constant = self.registers.all.iter_enumerated().filter(|(_, info)| info.constant.is_some());
        let mut taken = vec![("constant", constant.map(|(register, _)| register).collect::<RegisterSet>())];
        let mut checked = Ok(());
        let mut check = |role: &Role, name: &str, taken: &[(&str, RegisterSet)]| {
            for &(register, span) in role {
                if let Some((other, _)) = taken.iter().find(|(_, set)| set.contains(register)) {
                    let register = &self.registers.all[register].name;
                    checked = Err(self.error(span, format!("`{register}` cannot be both {other} and {name}")));
                }
            }
        };
        taken.push(("reserved", registers(&roles.reserved)));
        for (role, name) in
            [(&roles.stack, "the stack pointer"), (&roles.link, "the link"), (&roles.preserved, "preserved")]
        {
            check(role, name, &taken);
            taken.push((name, registers(role)));
        }
        check(&roles.arguments, "an argument", &taken);
        check(&roles.results, "a result", &taken);
        check(&roles.float_results, "a float result", &taken);
        taken.push(("an argument", registers(&roles.arguments)));
        check(&roles.float_arguments, "a float argument", &taken);
        taken.push(("a float argument", registers(&roles.float_arguments)));
        check(&roles.callee, "the callee's address", &taken);
        checked
    }
}
