"""Downloads and unpacks the upstream sources of Debian's packages.

apt runs with a state folder of its own, so this needs no root and leaves the host's apt as it was. It asks the mirror
that the host already uses, for bookworm's sources whatever release the host runs.
"""

from pathlib import Path

from store import Store
from toolchain import Failure, run

RELEASE = "bookworm"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def mirror() -> str:
    query = ["Label: Debian", "Component: main", "Identifier: Packages"]
    addresses = run("apt-get", "indextargets", "--format", "$(REPO_URI)", *query).output.decode().split()
    if not addresses:
        raise Failure("apt knows no mirror of Debian; add one to its sources, and run `apt-get update`")
    return addresses[0]


def apt_get(state: Path) -> list[str]:
    settings = {
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": state / "empty",
        "Dir::State::Lists": state / "lists",
        "Dir::Cache": state / "cache",
        "Dir::Cache::pkgcache": "",
        "Dir::Cache::srcpkgcache": "",
    }
    return ["apt-get", *(f"-o{name}={value}" for name, value in settings.items())]


def fetch_index(state: Path) -> None:
    for name in ["empty", "lists/partial", "cache/archives/partial"]:
        (state / name).mkdir(parents=True)
    (state / "sources.list").write_text(f"deb-src [signed-by={KEYRING}] {mirror()} {RELEASE} main\n")
    run(*apt_get(state), "update", "--error-on=any")


def upstream_source(store: Store, package: str, version: str) -> Path:
    """The folder of that upstream version, without Debian's patches, which change with each point release."""

    def fetch(folder: Path) -> None:
        state = store.part("apt").entry([RELEASE], fetch_index)
        run("env", "-C", folder, *apt_get(state), "source", "--download-only", "--tar-only", package)
        archives = [path for path in folder.glob(f"{package}_{version}.orig.tar.*") if path.suffix != ".asc"]
        if not archives:
            found = ", ".join(path.name for path in folder.iterdir())
            raise Failure(f"the corpus needs {package} {version}, but {RELEASE} now has {found}")
        (folder / "tree").mkdir()
        run("tar", "xf", archives[0], "--no-same-owner", "-C", folder / "tree")
        archives[0].unlink()

    tree = store.part("sources").entry([package, version], fetch) / "tree"
    # Most archives hold one folder, but some hold their files directly.
    contents = list(tree.iterdir())
    return contents[0] if len(contents) == 1 else tree
