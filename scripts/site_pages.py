"""Lays out the manual's pages for MkDocs in a folder, in the order of the README's tables.

A link to a public header leads to its page by Doxygen, and a link to other source to a page that
shows it. Games and examples are framed in their pages; site_games.py exports them.
"""

import json
import os
import re
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADERS = Path("include/rhomb")
GAMES = Path("docs/games.md")
CODE_OR_LINK = re.compile(r"```.*?```|\]\((?!https?:|#)([^)#]+)(#[^)]*)?\)", re.S)
PICTURES = {".png", ".jpg", ".gif"}
LANGUAGES = {".lua": "lua", ".cpp": "cpp", ".hpp": "cpp", ".json": "json", ".tmx": "xml"}


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")


def playable_games() -> list[Path]:
    mains = [*ROOT.glob("games/*/main.lua"), *ROOT.glob("examples/lua/*/main.lua")]
    return sorted(main.parent.relative_to(ROOT) for main in mains)


def frame_of(game: Path, page: Path, is_open: bool) -> str:
    """HTML that plays a game. While it is closed, it loads nothing."""
    address = os.path.relpath(Path("play") / game.name / "index.html", page.parent)
    return (
        f'\n<details{" open" if is_open else ""}><summary>Play it here</summary>'
        f'<iframe src="{address}" title="{game.name}" loading="lazy" allow="fullscreen; gamepad" '
        'style="width: 100%; aspect-ratio: 16 / 10; border: 0"></iframe></details>\n'
    )


def listing(source: Path, place: Path) -> str:
    """A page that shows a file, or the scripts of a folder."""
    path = ROOT / source
    page = f"# {source}\n"
    for game in {source, source.parent}.intersection(playable_games()):
        page += frame_of(game, place, is_open=True)
    for file in sorted(path.glob("*.lua")) if path.is_dir() else [path]:
        code = file.read_text(encoding="utf-8")
        page += f"\n## {file.name}\n\n````{LANGUAGES.get(file.suffix, 'text')}\n{code}````\n"
    return page


def add_target(target: Path, pages: Path) -> Path:
    """Puts what a link leads to among the pages, and returns where."""
    if not (ROOT / target).exists():
        sys.exit(f"A link leads to {target}, which is not there.")
    if target == HEADERS or target.parent == HEADERS:
        name = "files" if target == HEADERS else target.stem.replace("_", "__") + "_8hpp"
        place = Path("cpp") / f"{name}.html"
        write(pages / place, "")  # Doxygen writes over it.
        return place
    if target.suffix in PICTURES:
        (pages / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / target, pages / target)
        return target
    if target.suffix == ".md":
        return target
    place = Path("source") / f"{target}.md"
    write(pages / place, listing(target, place))
    return place


def add_page(page: Path, pages: Path) -> None:
    def relink(link: re.Match[str]) -> str:
        if page == GAMES and (run := re.fullmatch(r"```sh\n./run(?: play (\S+))?\n```", link[0])):
            return link[0] + "\n" + frame_of(Path(run[1] or "games/island"), page, is_open=False)
        if link[1] is None:
            return link[0]
        target = Path(os.path.normpath(page.parent / link[1]))
        return f"]({os.path.relpath(add_target(target, pages), page.parent)}{link[2] or ''})"

    write(pages / page, CODE_OR_LINK.sub(relink, (ROOT / page).read_text(encoding="utf-8")))


def contents() -> dict[str, dict[str, str]]:
    """The pages by their titles, under the headings of the README's tables."""
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    tables = re.findall(r"^\| (.+) \| \|\n\|---\|---\|\n((?:\|.*\n)+)", readme, re.M)
    row = re.compile(r"^\| \[(.+?)\]\((.+?)\)", re.M)
    return {heading: dict(row.findall(rows)) for heading, rows in tables}


def main() -> None:
    folder = Path(sys.argv[1])
    pages = folder / "pages"
    parts = contents()
    for page in ["README.md", *(page for part in parts.values() for page in part.values())]:
        add_page(Path(page), pages)
    parts["Look up"]["C++ reference"] = str(add_target(HEADERS, pages))
    nav = [{name: [{title: page} for title, page in part.items()]} for name, part in parts.items()]
    config = {
        "site_name": "Rhomb",
        "docs_dir": "pages",
        "use_directory_urls": False,
        "theme": {"name": "material", "font": False, "features": ["navigation.sections"]},
        "markdown_extensions": ["tables", "pymdownx.superfences", {"toc": {"permalink": True}}],
        "nav": [{"Rhomb": "README.md"}, *nav],
    }
    write(folder / "mkdocs.yml", json.dumps(config))  # JSON is YAML.


if __name__ == "__main__":
    main()
