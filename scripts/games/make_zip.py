"""make_zip.py SYSTEM PROGRAM GAME OUTPUT: zips what `hangtime pack` left in GAME with the program installed in PROGRAM.

It changes PROGRAM, which is a scratch copy.
"""
import html
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[2]
WEB = PROJECT / "src/web"


def file_name(title: str) -> str:
    """One that Windows takes too."""
    name = re.sub(r"\W+", "-", title).strip("-") or "game"
    return name + "-game" if re.fullmatch(r"(?i)con|prn|aux|nul|com\d|lpt\d", name) else name


def drop_our_music(sounds: Path, game: dict[str, Any]) -> None:
    if "music" in game:
        for tune in sounds.glob("*.ogg"):
            tune.unlink()


def rewrite(page: Path, changes: dict[str, str]) -> None:
    """Each pattern must be found, so that a change to the page cannot leave our name in somebody's game."""
    text = page.read_text(encoding="utf-8")
    for pattern, replacement in changes.items():
        text, count = re.subn(pattern, replacement.replace("\\", "\\\\"), text, flags=re.DOTALL)
        if count == 0:
            sys.exit(f"{page.name} has nothing like {pattern}")
    page.write_text(text, encoding="utf-8")


def for_web(program: Path, packed: Path, game: dict[str, Any]) -> dict[str, Path]:
    subprocess.run([sys.executable, "-B", WEB / "bundle.py", packed, program / "game.bin"], check=True)
    drop_our_music(program / "sound", game)
    sounds = sorted(file for file in (program / "sound").iterdir() if file.name != "list.txt")
    (program / "sound/list.txt").write_text("\n".join(file.name for file in sounds))
    title = html.escape(game["title"])
    rewrite(program / "index.html", {
        r'<meta name="description".*?/>': "",
        r'<a [^>]*href="guide.html".*?</a\s*>': "",
        r"<body>": "<body>" if game.get("panel", True) else '<body class="for-players">',
        r'<img src="logo.png".*?/>': f"<h1>{title}</h1>",
        r"<title>.*?</title>": f"<title>{title}</title>",
    })
    rewrite(program / "notices.html", {r"<header>.*?</header>": f'<header><a href="index.html">{title}</a></header>'})
    left_out = ("*.d.ts", "guide.js", "guide-*")
    names = [file.name for file in (WEB / "page").iterdir() if not any(map(file.match, left_out))]
    names += ["hangtime.js", "hangtime.wasm", "game.bin", "notices.html", "icon.png", "font.ttf", "sound/list.txt"]
    if game.get("panel", True):
        names += [file.relative_to(program).as_posix() for file in program.glob("export/**/*") if file.is_file()]
    return {name: program / name for name in names} | {f"sound/{file.name}": file for file in sounds}


def for_windows(program: Path, packed: Path, game: dict[str, Any]) -> dict[str, Path]:
    assets = program / "data/assets"
    shutil.rmtree(assets / "levels")
    (assets / "art/logo.png").unlink()
    if not game.get("panel", True):
        shutil.rmtree(assets / "export")
    drop_our_music(assets / "sound", game)
    shutil.copytree(packed, assets, dirs_exist_ok=True)
    name = file_name(game["title"])
    files = [file for folder in ("data", "notices") for file in (program / folder).rglob("*") if file.is_file()]
    contents = {f"{name}/{file.relative_to(program).as_posix()}": file for file in files}
    return contents | {f"{name}/{name}.exe": program / "hangtime.exe"}


def main(system: str, program: Path, packed: Path, output: Path) -> None:
    game = json.loads((packed / "game.json").read_text(encoding="utf-8"))
    contents = (for_web if system == "web" else for_windows)(program, packed, game)
    output.mkdir(parents=True, exist_ok=True)
    target = output / f"{file_name(game['title'])}-{system}.zip"
    unfinished = target.with_suffix(".part")
    with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, file in sorted(contents.items()):
            archive.write(file, name)
    unfinished.replace(target)
    print(f"The game is in {target.resolve()} ({target.stat().st_size / 1e6:.1f} MB).")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
