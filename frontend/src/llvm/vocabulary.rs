//! What mdlc does with each word of LLVM IR, from clang 14 to 23: one table of linkages, calling conventions,
//! attributes, instruction flags, operand bundles and intrinsics.
//!
//! The reader looks up every word that it meets. One that is not here is ignored with a warning, or refused if it is
//! an intrinsic that is called. Metadata is not listed, since LLVM allows any of it to be dropped.

use crate::fault::EXCEPTIONS;
use Category::{Bundle, Intrinsic, Keyword, Quoted};
use Treatment::{Harmless, Implemented, Refused};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    /// A bare word, such as `weak`, `nsw` or `noalias`.
    Keyword,
    /// An attribute in quotes. `name=value` stands for it with that value, and goes before `name` alone.
    Quoted,
    /// The tag of a call's operand bundle.
    Bundle,
    /// What follows `llvm.` in the name of a function or a variable, without the types that overload it.
    Intrinsic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    Implemented,
    /// Ignoring it changes no result, for this reason.
    Harmless(&'static str),
    /// A use of it is an error that names this feature. `{}` stands for the word.
    Refused(&'static str),
}

const PROMISE: Treatment = Harmless("it is a promise by the program, and code that relies on none is always right");
const PERMISSION: Treatment = Harmless("it allows a looser result, and the exact one is among those allowed");
const HINT: Treatment = Harmless("it guides optimisation, and has no effect on results");
const DONE_BY_CLANG: Treatment = Harmless("it directs a pass that clang has already run");
const HARDENING: Treatment = Harmless("it guards against attacks, and a correct program cannot observe it");
const FOR_TOOLS: Treatment = Harmless("it is for debuggers, profilers and other tools");
const DYNAMIC_LINKING: Treatment = Harmless("it matters only to a dynamic linker");
const OTHER_TARGET: Treatment = Harmless("no target of mdlc gives it a meaning");
const AN_ATTRIBUTE: Treatment = Refused("the attribute `{}`");
const AN_INTRINSIC: Treatment = Refused("the intrinsic `llvm.{}`");

/// Names are parted by white space. One that ends in `*` stands for all that start with it.
const TABLE: &[(Category, Treatment, &str)] = &[
    // Linkages, and what else comes before a global's type.
    (
        Keyword,
        Implemented,
        "private internal external extern_weak available_externally weak weak_odr linkonce linkonce_odr common
         appending default hidden protected global constant alias",
    ),
    (Keyword, DYNAMIC_LINKING, "dso_local dso_preemptable dllimport dllexport partition nonlazybind"),
    (Keyword, PERMISSION, "unnamed_addr local_unnamed_addr"),
    (Keyword, Harmless("mdlc never takes a variable's value from its initialiser"), "externally_initialized"),
    (Keyword, Harmless("a program has one thread"), "thread_local"),
    (Keyword, Refused("a named address space"), "addrspace"),
    (Keyword, Refused("an ifunc"), "ifunc"),
    // What comes after a global's type or parameters.
    (Keyword, Implemented, "section align"),
    (Keyword, Harmless("the members of a group are weak, so the linker keeps one of each"), "comdat"),
    (Keyword, Harmless("mdlc's code reaches all of memory"), "code_model"),
    (Keyword, Harmless("only exceptions run it, and those are refused"), "personality"),
    (Keyword, HINT, "prefalign"),
    (Keyword, Refused("a function with `{}` data"), "prefix prologue"),
    (Keyword, Refused("garbage collection"), "gc"),
    (Quoted, Implemented, "bss-section data-section rodata-section implicit-section-name"),
    (Quoted, Harmless("only position-independent code has such data"), "relro-section"),
    // Calling conventions.
    (Keyword, Implemented, "ccc"),
    (Keyword, Harmless("only its own file calls such a function, so C's convention serves"), "fastcc coldcc"),
    (
        Keyword,
        Refused("the calling convention `{}`"),
        "cc ghccc anyregcc webkit_jscc preserve_mostcc preserve_allcc preserve_nonecc cxx_fast_tlscc tailcc swiftcc
         swifttailcc cfguard_checkcc graalcc hhvmcc hhvm_ccc intel_ocl_bicc win64cc cheriot_* riscv_* x86_* arm_*
         aarch64_* amdgpu_* avr_* m68k_* msp430_* ptx_* spir_*",
    ),
    // Attributes of parameters and results.
    (Keyword, Implemented, "zeroext signext byval sret inreg noalias noundef nocapture captures elementtype"),
    (
        Keyword,
        PROMISE,
        "nonnull dereferenceable dereferenceable_or_null nofpclass range returned readnone readonly writeonly writable
         nofree initializes dead_on_unwind dead_on_return allocalign allocptr immarg byref noext",
    ),
    (Keyword, AN_ATTRIBUTE, "nest inalloca preallocated swiftself swiftasync swifterror"),
    // Attributes of functions and calls.
    (Keyword, Implemented, "returns_twice musttail noinline noipa optnone"),
    (Quoted, Implemented, "dontcall-error"),
    (
        Keyword,
        PROMISE,
        "memory argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly nounwind noreturn willreturn mustprogress
         norecurse nosync nocallback speculatable allockind allocsize vscale_range nocreateundeforpoison
         nodivergencesource",
    ),
    (Quoted, PROMISE, "alloc-family alloc-variant-zeroed modular-format llvm.assume"),
    (
        Keyword,
        HINT,
        "tail notail alwaysinline inlinehint flatten cold hot minsize optsize optdebug
         optforfuzzing builtin nobuiltin nomerge nooutline noimplicitfloat jumptable",
    ),
    (
        Quoted,
        HINT,
        "target-cpu target-features tune-cpu no-builtins no-builtin-* no-jump-tables disable-tail-calls nooutline
         min-legal-vector-width prefer-vector-width vector-function-abi-variant function-inline-* call-inline-*
         call-threshold-bonus inline-* tls-load-hoist use-sample-profile sample-profile-suffix-elision-policy
         profile-sample-accurate loader-replaceable long-call short-call mips16 nomips16 micromips nomicromips
         use-soft-float fmv-features",
    ),
    (Keyword, Harmless("it matters only where several threads run in step"), "convergent noduplicate"),
    (Keyword, Harmless("mdlc assumes nothing of an address because it is accessed"), "null_pointer_is_valid"),
    (Keyword, Harmless("mdlc keeps nothing below the stack pointer"), "noredzone"),
    (Keyword, Harmless("the intrinsics that make it matter are refused"), "strictfp"),
    (Keyword, PERMISSION, "denormal_fpenv"),
    (
        Quoted,
        PERMISSION,
        "no-trapping-math no-infs-fp-math no-nans-fp-math no-signed-zeros-fp-math unsafe-fp-math approx-func-fp-math
         less-precise-fpmad denormal-fp-math denormal-fp-math-f32 reciprocal-estimates
         correctly-rounded-divide-sqrt-fp-math",
    ),
    (
        Keyword,
        DONE_BY_CLANG,
        "sanitize_* nosanitize_* no_sanitize_* disable_sanitizer_instrumentation noprofile skipprofile
         presplitcoroutine coro_*",
    ),
    (Keyword, HARDENING, "ssp sspreq sspstrong safestack shadowcallstack speculative_load_hardening nocf_check"),
    (
        Quoted,
        HARDENING,
        "stack-protector-* probe-stack stack-probe-size no-stack-arg-probe zero-call-used-regs hw-shadow-stack
         cfi-canonical-jump-table",
    ),
    (Keyword, FOR_TOOLS, "uwtable"),
    (Quoted, FOR_TOOLS, "frame-pointer no-inline-line-tables warn-stack-size dontcall-warn"),
    (Keyword, OTHER_TARGET, "fn_ret_thunk_extern hybrid_patchable"),
    (Quoted, OTHER_TARGET, "indirect-tls-seg-refs toc-data backchain"),
    (Keyword, AN_ATTRIBUTE, "naked alignstack"),
    (Quoted, Refused("an interrupt handler"), "interrupt"),
    (
        Quoted,
        AN_ATTRIBUTE,
        "stackrealign split-stack thunk trap-func-name use-soft-float=true patchable-function* instrument-function-*
         fentry-call function-instrument xray-*",
    ),
    // Flags of instructions, and the predicates of comparisons.
    (Keyword, PROMISE, "nsw nuw nusw exact inbounds inrange nneg samesign nnan ninf"),
    (Keyword, PERMISSION, "fast nsz arcp contract afn reassoc"),
    (
        Keyword,
        Implemented,
        "disjoint eq ne slt sle sgt sge ult ule ugt uge oeq ogt oge olt ole one ord uno ueq une true false",
    ),
    // Operand bundles. The first row is those of `llvm.assume`.
    (Bundle, PROMISE, "align nonnull noundef dereferenceable dereferenceable_or_null separate_storage cold ignore"),
    (Bundle, HARDENING, "kcfi cfguardtarget"),
    (Bundle, Harmless("it matters only where several threads run in step"), "convergencectrl"),
    (
        Bundle,
        Refused("the operand bundle `{}`"),
        "deopt funclet gc-transition gc-live preallocated clang.arc.attachedcall ptrauth deactivation-symbol",
    ),
    // Intrinsic variables.
    (Intrinsic, Implemented, "used compiler.used global_ctors global_dtors"),
    (Intrinsic, FOR_TOOLS, "global.annotations embedded.* cmdline"),
    // Intrinsic functions.
    (
        Intrinsic,
        Implemented,
        "memcpy memcpy.inline memmove memset memset.inline lifetime.start lifetime.end va_start va_copy stacksave
         stackrestore trap debugtrap ubsantrap experimental.noalias.scope.decl
         abs smin smax umin umax scmp ucmp ctlz cttz ctpop bswap bitreverse fshl fshr hexagon.M4.pmpyw
         sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat sadd.with.overflow uadd.with.overflow
         ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow
         fabs sqrt canonicalize copysign minimum maximum minnum maxnum minimumnum maximumnum fma fmuladd is.fpclass
         fptosi.sat fptoui.sat floor ceil trunc round roundeven rint nearbyint lround llround lrint llrint frexp ldexp
         modf pow powi exp exp2 exp10 log log2 log10 sin cos sincos tan asin acos atan atan2 sinh cosh tanh
         get.rounding flt.rounds arithmetic.fence expect expect.with.probability annotation ptr.annotation ssa.copy
         launder.invariant.group strip.invariant.group invariant.start is.constant objectsize ptrmask load.relative
         threadlocal.address returnaddress frameaddress readcyclecounter
         smul.fix smul.fix.sat umul.fix umul.fix.sat sdiv.fix sdiv.fix.sat udiv.fix udiv.fix.sat",
    ),
    (Intrinsic, PROMISE, "assume invariant.end"),
    (Intrinsic, HINT, "prefetch sideeffect donothing"),
    (Intrinsic, FOR_TOOLS, "dbg.* var.annotation codeview.annotation fake.use pseudoprobe pcmarker"),
    (Intrinsic, Harmless("a `va_list` is a plain pointer, which needs no cleaning up"), "va_end"),
    (Intrinsic, Refused("`__builtin_setjmp`"), "eh.sjlj.*"),
    (Intrinsic, Refused(EXCEPTIONS), "eh.* seh.* localescape localrecover localaddress"),
    (Intrinsic, Refused("an atomic copy by elements"), "memcpy.element.* memmove.element.* memset.element.*"),
    (
        Intrinsic,
        Refused("access to the floating-point environment (`llvm.{}`)"),
        "experimental.constrained.* set.rounding get.fpenv set.fpenv reset.fpenv get.fpmode set.fpmode reset.fpmode
         fptrunc.round",
    ),
    (
        Intrinsic,
        Refused("the vector intrinsic `llvm.{}`"),
        "vector.* experimental.vector.* masked.* vp.* experimental.vp.* matrix.* vscale stepvector
         experimental.stepvector experimental.cttz.elts experimental.get.vector.length get.active.lane.mask
         loop.dependence.*",
    ),
    // The frame, the registers and the machine's own instructions.
    (
        Intrinsic,
        AN_INTRINSIC,
        "addressofreturnaddress stackaddress sponentry get.dynamic.area.offset read_register
         read_volatile_register write_register write_volatile_register thread.pointer
         readsteadycounter clear_cache init.trampoline adjust.trampoline callbr.* reloc.none hexagon.* riscv.* mips.*",
    ),
    // Arithmetic that C reaches only through builtins, if at all.
    (Intrinsic, AN_INTRINSIC, "clmul pdep pext sincospi convert.* experimental.memset.pattern"),
    // Instrumentation, other languages' run-time support, and what LLVM's own back ends introduce.
    (
        Intrinsic,
        AN_INTRINSIC,
        "allow.* asan.* hwasan.* instrprof.* xray.* stackprotector stackguard ptrauth.* protected.field.ptr
         alloc.token.id type.* public.type.test icall.* gcroot gcread gcwrite experimental.gc.* experimental.deoptimize
         experimental.guard experimental.widenable.condition experimental.stackmap experimental.patchpoint*
         experimental.convergence.* coro.* objc.* swift.* call.preallocated.* preserve.* structured.* cond.loop
         looptrap loop.decrement* set.loop.iterations start.loop.iterations test.*",
    ),
];

struct Index {
    exact: FxHashMap<(Category, &'static str), Treatment>,
    /// In the table's order, so that a longer one may go before a shorter.
    prefixes: Vec<(Category, &'static str, Treatment)>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index { exact: FxHashMap::default(), prefixes: Vec::new() };
    for &(category, treatment, names) in TABLE {
        for name in names.split_whitespace() {
            match name.strip_suffix('*') {
                Some(prefix) => index.prefixes.push((category, prefix, treatment)),
                None => assert!(index.exact.insert((category, name), treatment).is_none(), "`{name}` has two rows"),
            }
        }
    }
    index
});

pub fn look_up(category: Category, name: &str) -> Option<Treatment> {
    let index: &Index = &INDEX;
    let exact: &FxHashMap<(Category, &str), Treatment> = &index.exact;
    if let Some(&treatment) = exact.get(&(category, name)) {
        return Some(treatment);
    }
    let mut prefixes = index.prefixes.iter();
    prefixes.find(|(own, prefix, _)| *own == category && name.starts_with(prefix)).map(|&(.., treatment)| treatment)
}

/// What a [`Treatment::Refused`] calls the word `name`.
pub fn feature(template: &str, name: &str) -> String {
    template.replace("{}", name)
}
