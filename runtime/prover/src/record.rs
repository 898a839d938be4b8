//! Verdicts that were reached before, so that loading a description again proves nothing twice.
//!
//! A verdict is filed under a hash of the whole claim, and is looked for in three places:
//!
//! 1. `shipped_proofs.txt`, which lists the rules of the prelude and of the shipped machines. A test proves each.
//! 2. This process's memory, where threads that need one verdict also wait for each other.
//! 3. A file in the user's cache, in a folder that is named after a hash of the prover's sources.
//!
//! A file starts with a checksum of its claim, its prover and its verdict. One that is damaged, half written or
//! misplaced therefore counts as absent, and writers need no lock. Failing to read or write one costs only time.

use crate::decide;
use etcetera::BaseStrategy;
use include_dir::{Dir, include_dir};
use mdl_core::claim::{Claim, Method, Verdict};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use twox_hash::XxHash3_128;

/// Each line has a claim's fingerprint, the method that proves it, and the rule's name.
const SHIPPED: &str = include_str!("shipped_proofs.txt");
const METHODS: [Method; 3] = [Method::Algebra, Method::Sat, Method::EveryValue];

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static REMEMBERED: Mutex<BTreeMap<String, Arc<OnceLock<Verdict>>>> = Mutex::new(BTreeMap::new());
static CACHE: LazyLock<Option<Cache>> = LazyLock::new(Cache::of_user);

/// What [`decide`] gives, from the record if it is there.
pub fn verdict(claim: &Claim) -> Verdict {
    let fingerprint = fingerprint(claim);
    if let Some(method) = shipped_proof(&fingerprint) {
        return Verdict::Proved(method);
    }
    let remembered =
        Arc::clone(REMEMBERED.lock().expect("nothing panics under this lock").entry(fingerprint).or_default());
    remembered.get_or_init(|| CACHE.as_ref().map_or_else(|| decide(claim), |cache| cache.verdict(claim))).clone()
}

/// Decides the claim whatever is recorded, and records the verdict for later loads.
pub fn fresh_verdict(claim: &Claim) -> Verdict {
    let verdict = decide(claim);
    let fingerprint = fingerprint(claim);
    if let Some(cache) = CACHE.as_ref().filter(|_| shipped_proof(&fingerprint).is_none()) {
        cache.write(&fingerprint, &verdict);
    }
    verdict
}

/// The line of `shipped_proofs.txt` for a proved claim.
pub fn shipped_line(name: &str, claim: &Claim, method: Method) -> String {
    format!("{} {method:?} {name}\n", fingerprint(claim))
}

/// The derived `Debug` prints every field of a claim, and its primitives by name.
fn fingerprint(claim: &Claim) -> String {
    format!("{:032x}", XxHash3_128::oneshot(format!("{claim:?}").as_bytes()))
}

fn shipped_proof(fingerprint: &str) -> Option<Method> {
    let rest = SHIPPED.lines().find_map(|line| line.strip_prefix(fingerprint))?;
    let name = rest.split_whitespace().next()?;
    METHODS.into_iter().find(|method| format!("{method:?}") == name)
}

/// A hash of the code that reaches verdicts and that gives claims their meaning.
fn prover_version() -> String {
    let mut code = [env!("CARGO_PKG_VERSION"), mdl_core::claim::SOURCES].concat().into_bytes();
    let mut folders = vec![&SOURCES];
    while let Some(folder) = folders.pop() {
        code.extend(folder.files().flat_map(|file| file.contents()));
        folders.extend(folder.dirs());
    }
    format!("{:032x}", XxHash3_128::oneshot(&code))
}

struct Cache {
    root: PathBuf,
    prover: String,
}

impl Cache {
    /// `None` if the user has no home.
    fn of_user() -> Option<Cache> {
        let root = match std::env::var_os("MDLC_CACHE") {
            Some(folder) if !folder.is_empty() => PathBuf::from(folder),
            _ => etcetera::choose_base_strategy().ok()?.cache_dir().join("mdlc"),
        };
        Some(Cache { root, prover: prover_version() })
    }

    fn verdict(&self, claim: &Claim) -> Verdict {
        let fingerprint = fingerprint(claim);
        if let Some(verdict) = self.read(&fingerprint) {
            return verdict;
        }
        let verdict = decide(claim);
        self.write(&fingerprint, &verdict);
        verdict
    }

    fn folder(&self) -> PathBuf {
        self.root.join("proofs").join(&self.prover)
    }

    fn checksum(&self, fingerprint: &str, encoded: &[u8]) -> [u8; 16] {
        XxHash3_128::oneshot(&[self.prover.as_bytes(), fingerprint.as_bytes(), encoded].concat()).to_le_bytes()
    }

    fn read(&self, fingerprint: &str) -> Option<Verdict> {
        let bytes = fs::read(self.folder().join(fingerprint)).ok()?;
        let (checksum, encoded) = bytes.split_first_chunk()?;
        if *checksum != self.checksum(fingerprint, encoded) {
            return None;
        }
        postcard::from_bytes(encoded).ok()
    }

    fn write(&self, fingerprint: &str, verdict: &Verdict) {
        let encoded = postcard::to_stdvec(verdict).expect("a verdict is plain data");
        let bytes = [&self.checksum(fingerprint, &encoded)[..], &encoded].concat();
        _ = fs::create_dir_all(self.folder()).and_then(|()| fs::write(self.folder().join(fingerprint), bytes));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::claim_of;
    use tempfile::TempDir;

    const TRUE: &str = "rule double: x << 1 => x + x;";
    const FALSE: &str = "rule rare: x + 1 => x + 1 + (x * 0x9e3779b1 == 0x12345678);";

    fn cache_in(folder: &TempDir) -> Cache {
        Cache { root: folder.path().to_owned(), prover: prover_version() }
    }

    fn file_of(cache: &Cache, claim: &Claim) -> PathBuf {
        cache.folder().join(fingerprint(claim))
    }

    #[test]
    fn a_recorded_verdict_is_not_reached_again() {
        let folder = TempDir::new().unwrap();
        let cache = cache_in(&folder);
        let claim = claim_of(TRUE);
        assert_eq!(cache.verdict(&claim), Verdict::Proved(Method::Algebra));
        assert_eq!(cache.read(&fingerprint(&claim)), Some(Verdict::Proved(Method::Algebra)));

        let recorded = Verdict::Tested { reason: "only the record says so".to_owned(), samples: 1 };
        cache.write(&fingerprint(&claim), &recorded);
        assert_eq!(cache.verdict(&claim), recorded);
    }

    #[test]
    fn a_damaged_file_counts_as_absent() {
        let folder = TempDir::new().unwrap();
        let cache = cache_in(&folder);
        let claim = claim_of(FALSE);
        let refuted = cache.verdict(&claim);
        let whole = fs::read(file_of(&cache, &claim)).unwrap();
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 1;
            for damaged in [&changed[..], &whole[..at]] {
                fs::write(file_of(&cache, &claim), damaged).unwrap();
                assert_eq!(cache.read(&fingerprint(&claim)), None);
            }
        }
        assert_eq!(cache.verdict(&claim), refuted);
        assert_eq!(fs::read(file_of(&cache, &claim)).unwrap(), whole);
    }

    #[test]
    fn the_file_of_another_claim_or_prover_counts_as_absent() {
        let folder = TempDir::new().unwrap();
        let cache = cache_in(&folder);
        let [proved, refuted] = [TRUE, FALSE].map(claim_of);
        cache.verdict(&proved);
        fs::copy(file_of(&cache, &proved), file_of(&cache, &refuted)).unwrap();
        assert!(matches!(cache.verdict(&refuted), Verdict::Refuted(_)));

        let later = Cache { prover: "later".to_owned(), ..cache_in(&folder) };
        fs::rename(cache.folder(), later.folder()).unwrap();
        assert_eq!(later.read(&fingerprint(&proved)), None);
    }

    #[test]
    fn a_cache_that_cannot_be_written_changes_no_verdict() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let cache = Cache { root: file.path().to_owned(), prover: prover_version() };
        assert_eq!(cache.verdict(&claim_of(TRUE)), Verdict::Proved(Method::Algebra));
    }

    #[test]
    fn writers_at_the_same_time_leave_a_right_verdict() {
        let folder = TempDir::new().unwrap();
        let cache = cache_in(&folder);
        let claim = claim_of(FALSE);
        let refuted = decide(&claim);
        let write_and_read = || {
            for _ in 0..200 {
                cache.write(&fingerprint(&claim), &refuted);
                assert!(cache.read(&fingerprint(&claim)).is_none_or(|read| read == refuted));
            }
        };
        std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(write_and_read)));
        assert_eq!(cache.read(&fingerprint(&claim)), Some(refuted));
    }

    #[test]
    fn every_part_of_a_claim_is_in_its_fingerprint() {
        let relocated = |range: &str, mask: &str| {
            format!(r#"reloc part(a): {range} = a & {mask} syntax "{{a}}"; lower r: c => part(c) + (c - part(c));"#)
        };
        let rules = [
            "rule r: x * c => x if c == 1;",
            "rule r: x * c => x if c == 2;",
            "rule r: x * c => c if c == 1;",
            "rule r(x: i1): x * c => x if c == 1;",
            "rule r(x: f32): x + x => x * 2.0;",
            "rule r(x: f64): x + x => x * 2.0;",
            "rule r(x: f32): x + x => x * 2.0 reassociating;",
            "rule r(x: f32): x + x <=> x * 2.0 reassociating;",
            &relocated("imm12", "7"),
            &relocated("imm12", "15"),
            &relocated("imm16", "7"),
        ];
        let distinct: std::collections::BTreeSet<String> =
            rules.iter().map(|rule| fingerprint(&claim_of(rule))).collect();
        assert_eq!(distinct.len(), rules.len());
    }
}
