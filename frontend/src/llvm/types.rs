//! LLVM's types, interned, with their layout on a 32-bit target.

use super::outline::MAX_DEPTH;
use super::{Pair, Rule, count, excerpt, name_of, next, parse};
use crate::fault::{self, Result, malformed, refuse};
use index_vec::IndexVec;
use mdl_core::Width;
use rustc_hash::FxHashMap;
use std::borrow::Cow;

mdl_core::index!(pub TypeId: u32);

pub const MAX_INTEGER_BITS: u32 = 1024;
/// Data lies below 2 GiB.
pub const MAX_OBJECT_BYTES: u64 = i32::MAX as u64;
/// How many scalars one value may have.
const MAX_MEMBERS: u32 = 1024;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Void,
    Integer(u32),
    Float(Width),
    /// IEEE's float of 128 bits. It is held as an integer, and routines compute with it.
    Quad,
    Pointer,
    Array {
        length: u32,
        element: TypeId,
    },
    /// Of numbers or pointers.
    Vector {
        length: u32,
        element: TypeId,
    },
    Struct {
        fields: Box<[TypeId]>,
        packed: bool,
    },
    Function {
        result: TypeId,
        params: Box<[TypeId]>,
        variadic: bool,
    },
    /// It has a size, so that a struct can hold one that is never used.
    Unsupported {
        name: &'static str,
        bytes: u32,
    },
}

pub struct TypeData {
    pub shape: Shape,
    /// The distance between the elements of an array of it.
    pub size: u32,
    pub align: u32,
    /// Of a struct's fields.
    offsets: Box<[u32]>,
    /// How many scalars it holds, saturating.
    members: u32,
    depth: u32,
}

/// A member of a value that is not an aggregate. A pointer is a 32-bit integer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scalar {
    Integer(u32),
    Float(Width),
}

impl Scalar {
    pub fn bits(self) -> u32 {
        match self {
            Scalar::Integer(bits) => bits,
            Scalar::Float(width) => width.bits(),
        }
    }
}

pub type Members = smallvec::SmallVec<[(u32, Scalar); 2]>;

pub struct Types<'a> {
    data: IndexVec<TypeId, TypeData>,
    by_shape: FxHashMap<Shape, TypeId>,
    by_spelling: FxHashMap<&'a str, TypeId>,
    /// The spelling of each named type. It is read when it is first used, and not through a pointer.
    pub(super) definitions: FxHashMap<Cow<'a, str>, &'a str>,
}

impl TypeId {
    pub const VOID: TypeId = TypeId::from_raw_unchecked(0);
    pub const POINTER: TypeId = TypeId::from_raw_unchecked(1);
    pub const BOOLEAN: TypeId = TypeId::from_raw_unchecked(2);
    pub const WORD: TypeId = TypeId::from_raw_unchecked(3);
}

impl Default for Types<'_> {
    fn default() -> Self {
        let mut types = Types {
            data: IndexVec::new(),
            by_shape: FxHashMap::default(),
            by_spelling: FxHashMap::default(),
            definitions: FxHashMap::default(),
        };
        for shape in [Shape::Void, Shape::Pointer, Shape::Integer(1), Shape::Integer(32)] {
            types.intern(shape).expect("a scalar passes no limit");
        }
        types
    }
}

impl std::ops::Index<TypeId> for Types<'_> {
    type Output = TypeData;

    fn index(&self, id: TypeId) -> &TypeData {
        &self.data[id]
    }
}

impl<'a> Types<'a> {
    pub(super) fn read(&mut self, spelling: &'a str) -> Result<TypeId> {
        self.read_nested(spelling, 0)
    }

    fn read_nested(&mut self, spelling: &'a str, depth: u32) -> Result<TypeId> {
        if let Some(&id) = self.by_spelling.get(spelling) {
            return Ok(id);
        }
        if depth > 2 * MAX_DEPTH {
            return malformed("a type contains itself, or nests too deeply");
        }
        let mut parts: Vec<Pair> = parse(Rule::type_tree, spelling)?.filter(|p| p.as_rule() != Rule::EOI).collect();
        let last = parts.pop().expect("a type has a base");
        if [Some(&last), parts.last()].iter().all(|part| part.is_some_and(|part| part.as_rule() == Rule::function_of)) {
            return malformed("a function cannot return a function");
        }
        let id = self.read_outermost(last, spelling, depth + 1)?;
        self.by_spelling.insert(spelling, id);
        Ok(id)
    }

    fn read_outermost(&mut self, pair: Pair<'a>, spelling: &'a str, depth: u32) -> Result<TypeId> {
        let mut children = pair.clone().into_inner();
        let list = |types: &mut Self| -> Result<Box<[TypeId]>> {
            let spellings = pair.clone().into_inner().filter(|child| child.as_rule() == Rule::ty);
            spellings.map(|child| types.read_nested(child.as_str(), depth)).collect()
        };
        let shape = match pair.as_rule() {
            Rule::simple_type | Rule::pointer_to => simple_shape(pair.as_str())?,
            Rule::local => match self.definitions.get(&name_of(&pair)) {
                Some(definition) => return self.read_nested(definition, depth),
                None => return malformed(format!("the type `{}` is not defined", excerpt(spelling))),
            },
            Rule::array_type | Rule::vector_type => {
                let length = count(&next(&mut children))?;
                let element = self.read_nested(next(&mut children).as_str(), depth)?;
                let bytes = length.saturating_mul(self[element].size).min(1 << 30).next_power_of_two();
                let is_plain = (1..=MAX_MEMBERS).contains(&length) && !spelling.contains("vscale");
                match pair.as_rule() {
                    Rule::array_type => Shape::Array { length, element },
                    _ if is_plain && self.scalar(element).is_ok() => Shape::Vector { length, element },
                    _ => Shape::Unsupported { name: fault::VECTOR, bytes },
                }
            }
            Rule::function_of => Shape::Function {
                result: self.read_nested(spelling[..pair.as_span().start()].trim_end(), depth)?,
                params: list(self)?,
                variadic: children.any(|child| child.as_rule() == Rule::variadic),
            },
            rule => Shape::Struct { fields: list(self)?, packed: rule == Rule::packed_type },
        };
        self.intern(shape)
    }

    pub fn intern(&mut self, shape: Shape) -> Result<TypeId> {
        if let Some(&id) = self.by_shape.get(&shape) {
            return Ok(id);
        }
        let (mut offsets, mut members, mut depth) = (Vec::new(), 1u32, 0);
        let (size, align) = match &shape {
            Shape::Void | Shape::Function { .. } => (0, 1),
            Shape::Integer(bits) => (bits.div_ceil(8).into(), bits.div_ceil(8).next_power_of_two().min(8)),
            Shape::Float(width) => (width.bytes().into(), width.bytes()),
            Shape::Quad => (16, 16),
            Shape::Pointer => (4, 4),
            Shape::Unsupported { bytes, .. } => ((*bytes).into(), (*bytes).max(1)),
            Shape::Array { length, element } => {
                let element = self.sized(*element)?;
                (members, depth) = (element.members.saturating_mul(*length), element.depth + 1);
                (u64::from(element.size) * u64::from(*length), element.align)
            }
            Shape::Vector { length, element } => {
                let bytes = (self[*element].size * length).next_power_of_two();
                members = *length;
                (bytes.into(), bytes)
            }
            Shape::Struct { fields, packed } => {
                let (mut end, mut align) = (0u64, 1);
                members = 0;
                for &field in fields {
                    let field = self.sized(field)?;
                    let field_align = if *packed { 1 } else { field.align };
                    let offset = end.next_multiple_of(field_align.into());
                    offsets.push(offset as u32);
                    (end, align) = (offset + u64::from(field.size), align.max(field_align));
                    (members, depth) = (members.saturating_add(field.members), depth.max(field.depth + 1));
                }
                (end, align)
            }
        };
        let size = u64::next_multiple_of(size, align.into());
        if size > MAX_OBJECT_BYTES {
            return refuse("an object of 2 GiB or more");
        }
        if depth > MAX_DEPTH {
            return malformed("a type contains itself, or nests too deeply");
        }
        let data = TypeData { shape: shape.clone(), size: size as u32, align, offsets: offsets.into(), members, depth };
        let id = self.data.push(data);
        self.by_shape.insert(shape, id);
        Ok(id)
    }

    /// A type that can be in memory.
    pub fn sized(&self, id: TypeId) -> Result<&TypeData> {
        match self[id].shape {
            Shape::Void | Shape::Function { .. } => malformed(format!("{} has no size", self.describe(id))),
            // Its lanes are packed more tightly than an array's elements.
            Shape::Vector { element, .. } if self.scalar(element)?.bits() != 8 * self[element].size => {
                refuse(fault::VECTOR)
            }
            _ => Ok(&self[id]),
        }
    }

    /// The type and offset of an aggregate's element.
    pub fn element(&self, id: TypeId, index: u64) -> Result<(TypeId, u32)> {
        match &self[id].shape {
            Shape::Array { length, element } | Shape::Vector { length, element } if index < u64::from(*length) => {
                Ok((*element, index as u32 * self[*element].size))
            }
            Shape::Struct { fields, .. } if index < fields.len() as u64 => {
                Ok((fields[index as usize], self[id].offsets[index as usize]))
            }
            Shape::Unsupported { name, .. } => refuse(name),
            _ => malformed(format!("{} has no element {index}", self.describe(id))),
        }
    }

    pub fn scalar(&self, id: TypeId) -> Result<Scalar> {
        match self[id].shape {
            Shape::Integer(bits) => Ok(Scalar::Integer(bits)),
            Shape::Pointer => Ok(Scalar::Integer(32)),
            Shape::Float(width) => Ok(Scalar::Float(width)),
            Shape::Quad => Ok(Scalar::Integer(128)),
            _ => self.mismatch("a number or a pointer", id),
        }
    }

    /// A vector's length, and the type of its lanes.
    pub fn lanes(&self, id: TypeId) -> Option<(u32, TypeId)> {
        if let Shape::Vector { length, element } = self[id].shape { Some((length, element)) } else { None }
    }

    /// The scalars of a value, in order, with their offsets in memory. `void` has none.
    pub fn members(&self, id: TypeId) -> Result<Members> {
        if self[id].members > MAX_MEMBERS {
            return refuse(format_args!("a value with more than {MAX_MEMBERS} members"));
        }
        let mut members = Members::new();
        self.add_members(id, 0, &mut members)?;
        Ok(members)
    }

    fn add_members(&self, id: TypeId, base: u32, members: &mut Members) -> Result<()> {
        let length = match &self[id].shape {
            _ if id == TypeId::VOID || self[id].members == 0 => 0,
            Shape::Array { length, .. } | Shape::Vector { length, .. } => u64::from(*length),
            Shape::Struct { fields, .. } => fields.len() as u64,
            _ => {
                members.push((base, self.scalar(id)?));
                0
            }
        };
        (0..length).try_for_each(|index| {
            let (element, offset) = self.element(id, index)?;
            self.add_members(element, base + offset, members)
        })
    }

    pub fn expect(&self, expected: TypeId, found: TypeId) -> Result<()> {
        if expected == found { Ok(()) } else { self.mismatch(&self.describe(expected), found) }
    }

    pub fn mismatch<T>(&self, expected: &str, found: TypeId) -> Result<T> {
        match self[found].shape {
            Shape::Unsupported { name, .. } => refuse(name),
            Shape::Vector { .. } => refuse(fault::VECTOR),
            _ => malformed(format!("type mismatch: expected {expected}, found {}", self.describe(found))),
        }
    }

    pub fn describe(&self, id: TypeId) -> String {
        match &self[id].shape {
            Shape::Void => "void".to_owned(),
            Shape::Integer(bits) => format!("i{bits}"),
            Shape::Float(Width::W32) => "float".to_owned(),
            Shape::Float(_) => "double".to_owned(),
            Shape::Quad => "fp128".to_owned(),
            Shape::Pointer => "ptr".to_owned(),
            Shape::Array { length, element } => format!("[{length} x {}]", self.describe(*element)),
            Shape::Vector { length, element } => format!("<{length} x {}>", self.describe(*element)),
            Shape::Struct { fields, .. } => format!("a struct of {} fields", fields.len()),
            Shape::Function { .. } => "a function".to_owned(),
            Shape::Unsupported { name, .. } => (*name).to_owned(),
        }
    }
}

fn simple_shape(word: &str) -> Result<Shape> {
    Ok(match word {
        "void" => Shape::Void,
        "ptr" | "*" => Shape::Pointer,
        "float" => Shape::Float(Width::W32),
        "double" => Shape::Float(Width::W64),
        "fp128" => Shape::Quad,
        "x86_fp80" | "ppc_fp128" => Shape::Unsupported { name: "another target's `long double`", bytes: 16 },
        "half" | "bfloat" => Shape::Unsupported { name: "a 16-bit float", bytes: 2 },
        _ if word.contains("addrspace") => Shape::Unsupported { name: "a named address space", bytes: 4 },
        "metadata" | "token" | "label" | "opaque" => Shape::Unsupported { name: "a value of no size", bytes: 0 },
        // `bN`, which is raw bits, differs from `iN` only in what LLVM may assume.
        _ => match word[1..].parse() {
            Ok(0) => return malformed("an integer has no bits"),
            Ok(bits @ ..=MAX_INTEGER_BITS) => Shape::Integer(bits),
            _ => return refuse(format_args!("an integer wider than {MAX_INTEGER_BITS} bits")),
        },
    })
}
