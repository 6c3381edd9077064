#!/usr/bin/python3 -S
"""A launcher for g++ that gives each file a precompiled header, which halves the time of a file-by-file build.

CMake's own precompiled headers are the same for a whole target, so they would hide a missing include, and finding
those is what that build is for. Here a file gets only headers that it includes anyway.
"""
import fcntl
import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

COMMON = "algorithm cmath memory string variant vector"
# A file gets the first of these whose headers it all includes.
BUNDLES = [
    f"{COMMON} filesystem gmock/gmock.h",
    f"{COMMON} gtest/gtest.h",
    f"{COMMON} filesystem fmt/format.h",
    f"{COMMON} filesystem",
    COMMON,
    "memory string vector filesystem fmt/format.h",
    "memory string filesystem",
]


def library_headers(source: Path, folders: list[Path]) -> set[str]:
    """The headers from outside the project that a source includes, by itself or through the project's headers."""
    found: set[str] = set()
    files = [source]
    for file in files:
        unconditional = re.sub(rb"(?ms)^#if.*?^#endif", b"", file.read_bytes())
        for name in map(os.fsdecode, re.findall(rb'(?m)^#include [<"](.*?)[>"]', unconditional)):
            ours = next((folder / name for folder in (file.parent, *folders) if (folder / name).is_file()), None)
            if ours is None:
                found.add(name)
            elif ours.resolve() not in files:
                files.append(ours.resolve())
    return found


def precompiled(bundle: str, command: list[str]) -> Path:
    """Makes the header if no other file with the same flags has, and returns its path."""
    flags = [word for word in command if word.startswith(("-O", "-g", "-f", "-m", "-std", "-DFMT", "-D_"))]
    key = hashlib.sha256(repr((bundle, flags)).encode()).hexdigest()[:12]
    header = Path("precompiled", f"{key}.hpp").resolve()
    header.parent.mkdir(exist_ok=True)
    with open(header.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not Path(f"{header}.gch").exists():
            header.write_text("".join(f"#include <{name}>\n" for name in bundle.split()))
            subprocess.run([*command[:command.index("-MD")], "-x", "c++-header", header], check=True)
    return header


def main(command: list[str]) -> None:
    folders = [Path(word[2:]) for word in command if word.startswith("-I")]
    included = library_headers(Path(command[-1]), folders)
    bundle = next((bundle for bundle in BUNDLES if included.issuperset(bundle.split())), None)
    if bundle:
        command += ["-include", str(precompiled(bundle, command))]
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
