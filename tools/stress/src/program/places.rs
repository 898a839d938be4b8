//! Addresses that stay within their arrays, and accesses to them.

use super::Type;
use super::body::Body;

pub(super) const ARRAYS: [&str; 2] = ["a", "b"];
pub(super) const ARRAY_BYTES: u32 = 2048;
/// A loop's counter stays from 0 to this.
pub(super) const MAX_COUNT: u32 = 11;
/// For the innermost loop and then the two around it. With [`MAX_COUNT`], they keep elements of 8 bytes in an array.
const STRIDES: [&[i32]; 3] = [&[1, 1, 1, -1, -1, 0, 2, 3, -2], &[0, 1, 4, 4, -1, -4], &[0, 1, 2, -2]];
const SMALL_BYTES: u32 = 32;

impl Body<'_, '_> {
    pub fn declare_locals(&mut self) {
        let has_frames = self.module.features.frames;
        let largest = self.module.frame_bytes;
        if self.choices.percent(25) && has_frames {
            let far = self.value(format!("alloca [{largest} x i8], align 4"));
            self.line(format!("store volatile i8 1, ptr {far}, align 1"));
        }
        for (bytes, percent) in [(SMALL_BYTES, 25), (ARRAY_BYTES, 25 * u32::from(has_frames))] {
            if self.choices.percent(percent) && bytes <= largest {
                let align = self.choices.one_of(&[8, 8, 8, 128]);
                let local = self.value(format!("alloca [{bytes} x i8], align {align}"));
                let arguments = [("ptr", &*local), ("ptr", "@b"), ("i32", &bytes.to_string()), ("i1", "false")];
                self.call_external("void", "llvm.memcpy.p0.p0.i32", &arguments);
                self.locals.push((local, bytes));
            }
        }
    }

    /// An address that has at least 980 bytes of its array on each side.
    pub fn middle(&mut self) -> String {
        let large = self.locals.iter().find(|local| local.1 == ARRAY_BYTES).map_or("@a", |local| &local.0).to_owned();
        match self.choices.one_of(&["%p", "@a", "@b", &large]) {
            "%p" => "%p".to_owned(),
            array => self.value(format!("getelementptr inbounds i8, ptr {array}, i32 {}", ARRAY_BYTES / 2)),
        }
    }

    /// A pointer for a callee, which has a little less on one side.
    pub fn pointer(&mut self) -> String {
        let array = self.choices.one_of(&ARRAYS);
        let shift = self.choices.one_of(&[0, 8, -8, 16, -32, 32]);
        self.value(format!("getelementptr inbounds i8, ptr @{array}, i32 {}", ARRAY_BYTES as i32 / 2 + shift))
    }

    fn masked_index(&mut self, mask: u32, depth: u32) -> String {
        let index = self.expression(Type::Word, depth);
        self.value(format!("and i32 {index}, {mask}"))
    }

    fn affine_index(&mut self) -> String {
        let mut index = self.choices.one_of(&[0, 0, 1, -1, 2, -2, 3, -3, 4, 8]).to_string();
        for (counter, strides) in self.counters.clone().into_iter().rev().zip(STRIDES) {
            let stride = self.choices.one_of(strides);
            let count = self.variables[counter].value.clone();
            let term = self.value(format!("mul nsw i32 {count}, {stride}"));
            index = self.value(format!("add nsw i32 {term}, {index}"));
        }
        index
    }

    /// The keyword and the last operands of an access to an element of the type.
    fn place(&mut self, ty: &str, bytes: u32, depth: u32) -> (&'static str, String) {
        let small = self.locals.first().filter(|local| local.1 == SMALL_BYTES).map(|local| local.0.clone());
        let (base, index) = match (self.choices.weighted(&[(8, "affine"), (2, "masked"), (2, "small")]), small) {
            ("small", Some(small)) => (small, self.masked_index(SMALL_BYTES / bytes / 2 - 1, depth)),
            ("masked", _) => (self.middle(), self.masked_index(63, depth)),
            _ => (self.middle(), self.affine_index()),
        };
        let mut address = self.value(format!("getelementptr inbounds {ty}, ptr {base}, i32 {index}"));
        let mut align = bytes;
        if self.choices.percent(5) {
            align = self.choices.one_of(&[1, 2]).min(bytes);
            address = self.value(format!("getelementptr inbounds i8, ptr {address}, i32 {align}"));
        }
        (if self.choices.percent(4) { "volatile " } else { "" }, format!("ptr {address}, align {align}"))
    }

    /// A word may lie in memory as something narrower.
    fn element(&mut self, ty: Type) -> (String, u32) {
        let bytes = match ty {
            Type::Word => self.choices.one_of(&[4, 4, 4, 2, 1]),
            Type::Single => 4,
            Type::Wide | Type::Double => 8,
        };
        (if bytes < 4 { format!("i{}", 8 * bytes) } else { ty.to_string() }, bytes)
    }

    pub fn load(&mut self, ty: Type, depth: u32) -> String {
        let (element, bytes) = self.element(ty);
        let (keyword, place) = self.place(&element, bytes, depth);
        let loaded = self.value(format!("load {keyword}{element}, {place}"));
        if bytes >= 4 {
            return loaded;
        }
        let extension = self.choices.one_of(&["zext", "sext"]);
        self.value(format!("{extension} {element} {loaded} to i32"))
    }

    pub fn store(&mut self) {
        let ty = self.any_type();
        let (element, bytes) = self.element(ty);
        let value = self.expression(ty, 2);
        let value = match ty {
            Type::Word if bytes < 4 => self.value(format!("trunc i32 {value} to {element}")),
            _ => self.without_nan(&value, ty),
        };
        let (keyword, place) = self.place(&element, bytes, 1);
        self.line(format!("store {keyword}{element} {value}, {place}"));
    }

    pub fn change_block(&mut self) {
        let length = match self.choices.percent(30) {
            true => self.masked_index(63, 1),
            false => self.choices.one_of(&[4, 0, 1, 3, 7, 8, 16, 21, 100]).to_string(),
        };
        let [to, from] = [(); 2].map(|()| {
            let base = self.middle();
            let offset = self.affine_index();
            self.value(format!("getelementptr inbounds i8, ptr {base}, i32 {offset}"))
        });
        let (name, source) = match self.choices.percent(50) {
            true => ("llvm.memset.p0.i32", ("i8", "-91")),
            false => ("llvm.memmove.p0.p0.i32", ("ptr", &*from)),
        };
        self.call_external("void", name, &[("ptr", &to), source, ("i32", &length), ("i1", "false")]);
    }
}
