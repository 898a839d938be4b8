//! The C header through which a program calls a machine's operations by name.

use crate::Backend;
use mdl_ir::Type;

fn in_c(ty: Type) -> &'static str {
    match ty {
        Type::I32 => "int",
        Type::I64 => "long long",
        Type::F32 => "float",
        Type::F64 => "double",
    }
}

impl Backend {
    /// Declares `__mdl_NAME` for each operation that does not jump. It takes what the operation reads, in the
    /// order of its operands, and returns its first result. A control register is neither.
    pub fn header(&self) -> String {
        let mut text =
            String::from("/* A machine's operations as C functions. Written by `mdlc header`. */\n#pragma once\n\n");
        for intrinsic in mdl_opt::intrinsics(&self.machine, self.abilities()) {
            // Operands may be named like C's keywords or macros, so their names stay in comments.
            let params = intrinsic.params.iter().map(|param| {
                let note = if param.is_constant { ", a constant" } else { "" };
                format!("{} /* {}{note} */", in_c(param.ty), param.name)
            });
            let params: Vec<String> = params.collect();
            let params = if params.is_empty() { "void".to_owned() } else { params.join(", ") };
            let purity = if intrinsic.is_kept { "" } else { " __attribute__((const))" };
            text += &format!("{} {}({params}){purity};\n", intrinsic.result.map_or("void", in_c), intrinsic.symbol);
        }
        text
    }
}
