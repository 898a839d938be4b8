//! The C header through which a program calls a machine's operations by name.
//!
//! The compiler knows only functions of scalars, each of which is an [`Entry`]. An operation with a vector or with
//! several results also gets an inline function that calls those.

use crate::Backend;
use mdl_core::{ByteOrder, Width};
use mdl_ir::Type;
use mdl_opt::{Entry, Intrinsic};

fn in_c(ty: Type) -> String {
    match ty {
        Type::I32 => "int".to_owned(),
        Type::I64 => "long long".to_owned(),
        Type::F32 => "float".to_owned(),
        Type::F64 => "double".to_owned(),
        Type::Held(width) => format!("__mdl_vector{}", width.bits()),
    }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

impl Backend {
    /// Declares `__mdl_NAME` for each operation that does not jump. It takes what the operation reads, in the
    /// order of its operands, and returns its first result. A control register is neither. If there are more results,
    /// `__mdl_NAME__all` returns them all in a struct.
    pub fn header(&self) -> String {
        let mut text =
            String::from("/* A machine's operations as C functions. Written by `mdlc header`. */\n#pragma once\n\n");
        for width in Width::ALL
            .into_iter()
            .filter(|width| width.is_vector() && self.abilities().home(Type::Held(*width)).is_some())
        {
            let name = in_c(Type::Held(width));
            let bytes = width.bytes();
            text += &format!("typedef int {name} __attribute__((vector_size({bytes}), aligned({bytes})));\n");
        }
        for intrinsic in mdl_opt::intrinsics(&self.machine, self.abilities()) {
            let writer = FunctionWriter { intrinsic: &intrinsic, order: self.machine.layout.byte_order };
            text.extend(intrinsic.entries().into_iter().map(|entry| writer.declaration(entry)));
            if !intrinsic.is_plain() {
                text += &writer.inline_functions();
            }
        }
        text
    }
}

struct FunctionWriter<'a> {
    intrinsic: &'a Intrinsic,
    order: ByteOrder,
}

impl FunctionWriter<'_> {
    /// Operands may be named like C's keywords or macros, so their names stay in comments.
    fn params(&self, name_of: impl Fn(usize) -> String) -> String {
        let params = list(self.intrinsic.params.iter().enumerate().map(|(position, param)| {
            let note = if param.is_constant { ", a constant" } else { "" };
            format!("{}{} /* {}{note} */", in_c(param.ty), name_of(position), param.name)
        }));
        if params.is_empty() { "void".to_owned() } else { params }
    }

    fn declaration(&self, entry: Entry) -> String {
        let (types, result) = self.intrinsic.signature_of(entry);
        let places = if entry == Entry::Storing { self.intrinsic.results.len() } else { 0 };
        let params = match entry {
            _ if types.is_empty() => "void".to_owned(),
            Entry::First => self.params(|_| String::new()),
            _ => list(
                types
                    .into_iter()
                    .enumerate()
                    .map(|(position, ty)| if position < places { "void *".to_owned() } else { in_c(ty) }),
            ),
        };
        let purity = if self.intrinsic.is_kept { "" } else { " __attribute__((const))" };
        format!("{} {}({params}){purity};\n", result.map_or("void".to_owned(), in_c), self.intrinsic.symbol_of(entry))
    }

    /// The words of a vector or else the whole of a value, in the order of an entry.
    fn words(&self, name: &str, ty: Type) -> Vec<String> {
        if !ty.width().is_vector() {
            return vec![name.to_owned()];
        }
        let mut words: Vec<String> = (0..ty.width().words()).map(|index| format!("{name}[{index}]")).collect();
        self.order.arrange(&mut words);
        words
    }

    /// The statements that put the results in these variables.
    fn body(&self, places: &[String]) -> String {
        let Intrinsic { params, results, .. } = self.intrinsic;
        let passed =
            || params.iter().enumerate().flat_map(|(position, param)| self.words(&format!("__{position}"), param.ty));
        let statement = |entry: Entry| {
            let symbol = self.intrinsic.symbol_of(entry);
            match entry {
                Entry::First => String::new(),
                Entry::Part { result, word } => {
                    format!(
                        "    {} = {symbol}({});\n",
                        self.words(&places[result], results[result].1)[word],
                        list(passed())
                    )
                }
                Entry::Storing => {
                    format!("    {symbol}({});\n", list(places.iter().map(|place| format!("&{place}")).chain(passed())))
                }
            }
        };
        self.intrinsic.entries().into_iter().map(statement).collect()
    }

    fn inline_functions(&self) -> String {
        let Intrinsic { symbol, results, .. } = self.intrinsic;
        let params = self.params(|position| format!(" __{position}"));
        let function = |result: &str, name: &str, body: &str| {
            format!("static __inline__ __attribute__((always_inline)) {result} {name}({params}) {{\n{body}}}\n")
        };
        let returning = |ty: &str, places: &[String]| format!("    {ty} __r;\n{}    return __r;\n", self.body(places));
        match results[..] {
            [] => function("void", symbol, &self.body(&[])),
            [(_, ty)] => function(&in_c(ty), symbol, &returning(&in_c(ty), &["__r".to_owned()])),
            [(_, first), ..] => {
                let field = |(position, (name, ty)): (usize, &(String, Type))| {
                    format!(" {} result{position}; /* {name} */", in_c(*ty))
                };
                let whole = format!("struct {symbol}__results");
                let places: Vec<String> = (0..results.len()).map(|position| format!("__r.result{position}")).collect();
                let mut text = format!("{whole} {{{} }};\n", results.iter().enumerate().map(field).collect::<String>());
                text += &function(&whole, &format!("{symbol}__all"), &returning(&whole, &places));
                if self.intrinsic.has_vector() {
                    let passed = list((0..self.intrinsic.params.len()).map(|position| format!("__{position}")));
                    text += &function(&in_c(first), symbol, &format!("    return {symbol}__all({passed}).result0;\n"));
                }
                text
            }
        }
    }
}
