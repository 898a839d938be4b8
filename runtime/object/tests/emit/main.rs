//! Assembly and images from schedules that are built by hand.

mod assembly;
mod image;
mod processors;

use mdl_core::{Description, OperandKind};
use mdl_ir::schedule::{Bundle, Field, Label, Operation, Origin, Schedule, Segment};
use mdl_ir::{Address, Definition, Location, Module, SourceId, SymbolId, Table, TableId, Target};
use mdl_object::Program;

struct Fixture {
    machine: Description,
    module: Module,
    functions: Vec<(SymbolId, Schedule)>,
    data: Vec<SymbolId>,
}

impl Fixture {
    /// `items` is IR text for the data and the declarations.
    fn new(description: &str, items: &str) -> Fixture {
        let machine = mdl_core::read::from_text("test.mdl", description, &[]).unwrap().description;
        let module = mdl_ir::text::parse("test.ir", &format!("mdl-ir 1\nsource \"a.c\"\n{items}"), None).unwrap();
        let is_data = |&id: &SymbolId| matches!(module.symbols[id].definition, Definition::Data(_));
        let data = module.symbols.indices().filter(is_data).collect();
        Fixture { machine, module, functions: Vec::new(), data }
    }

    fn rv32(items: &str) -> Fixture {
        Fixture::new(include_str!("../../../../machines/rv32.mdl"), items)
    }

    fn program(&self) -> Program<'_> {
        Program { machine: &self.machine, module: &self.module, functions: &self.functions, uncompiled: &self.data }
    }

    fn register(&self, name: &str) -> Field {
        Field::Register(self.machine.registers.position(|register| register.name == name).unwrap())
    }

    fn symbol(&self, name: &str) -> Target {
        Target::Symbol(self.module.find(name).unwrap())
    }

    fn part(&self, relocation: &str, target: Target, offset: i32) -> Field {
        let part = self.machine.relocations.position(|known| known.name == relocation);
        Field::Address(Address { target, offset, part })
    }

    /// The first form of `name`, with its implicit registers filled in.
    fn op(&self, name: &str, fields: &[Field]) -> Operation {
        let form = self.machine.forms.position(|form| form.name == name).unwrap();
        let implicit = self.machine.forms[form].operands[fields.len()..].iter().map(|operand| match operand.kind {
            OperandKind::Register(class) => Field::Register(self.machine.classes[class].registers.first().unwrap()),
            _ => panic!("{name} needs more fields"),
        });
        let (fields, location) = (fields.iter().copied().chain(implicit), Location::new(SourceId::new(0), 3));
        Operation { form, fields: fields.collect(), origin: Origin::Glue, location }
    }

    fn call(&self, name: &str) -> Bundle {
        vec![self.op("call", &[Field::Address(Address { target: self.symbol(name), offset: 0, part: None })])]
    }

    fn define(&mut self, name: &str, segments: Vec<Segment>, tables: Vec<Table<Label>>) {
        self.functions.push((
            self.module.declare(name),
            Schedule { segments: segments.into(), tables: tables.into(), ..Schedule::default() },
        ));
    }

    fn define_straight(&mut self, name: &str, bundles: Vec<Bundle>) {
        self.define(name, vec![segment(bundles, &[])], Vec::new());
    }
}

fn segment(bundles: Vec<Bundle>, successors: &[usize]) -> Segment {
    Segment { bundles, source: None, successors: successors.iter().copied().map(Label::new).collect() }
}

/// A program with every kind of field, table and section. Segment 1 is an alias of segment 3.
fn sample() -> Fixture {
    let mut f = Fixture::rv32(
        r#"local data @.str align 1 read_only { bytes "a\"\\\n1\0" }
        data @pointers size 16 align 4 {
            i8 7
            address 4: @.str+1
            address 8: @absent
        }
        weak data @zeros size 4096 align 16
        weak declare @absent
        weak declare @unused
        local declare @helper"#,
    );
    let [a0, zero, ra] = ["a0", "zero", "ra"].map(|name| f.register(name));
    let (zeros, table) = (f.symbol("zeros"), Target::Table(TableId::new(0)));
    let entry = vec![
        vec![f.op("lui", &[a0, f.part("hi", zeros, 2048)])],
        vec![f.op("lw", &[a0, a0, f.part("lo", zeros, 2048)])],
        vec![f.op("beq", &[a0, zero, Field::Label(Label::new(1))])],
    ];
    let middle = vec![
        vec![f.op("lui", &[a0, Field::Word(0xffff_f000)])],
        vec![f.op("addi", &[a0, a0, Field::Word(-5i32 as u32)])],
        vec![f.op("addi", &[a0, a0, f.part("lo", table, 0)])],
        vec![],
        f.call("helper"),
    ];
    let leave = vec![vec![f.op("jr", &[ra])]];
    let segments =
        vec![segment(entry, &[1, 2]), segment(vec![], &[3]), segment(middle, &[3]), segment(leave.clone(), &[])];
    f.define("main", segments, vec![Table::Blocks(vec![Label::new(1), Label::new(0)]), Table::Constant(1 << 63)]);
    f.define_straight("helper", leave);
    f
}
