"""bundle.py ASSETS OUTPUT: puts a game's files into the one file that the page fetches.

Its first line is a JSON list of each file's path and size, and their bytes follow in that order.
"""
import json
import sys
from pathlib import Path


def main(assets: Path, output: Path) -> None:
    files = sorted(file for file in [*assets.glob("*.json"), *assets.glob("levels/**/*")] if file.is_file())
    contents = {file.relative_to(assets).as_posix(): file.read_bytes() for file in files}
    listing = json.dumps([[path, len(content)] for path, content in contents.items()])
    output.write_bytes(listing.encode() + b"\n" + b"".join(contents.values()))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
