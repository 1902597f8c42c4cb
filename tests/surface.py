"""Holds Rhomb to the surface that it has released: headers, Lua API, flags and map properties.

Usage: surface.py RHOMB [--add]

Each line of stored/surface.txt is a promise. What is new must be added with --add, so that nothing
is promised by accident. A line is changed by hand only if all that compiled or ran with it still
does, as after a parameter gains a name or is followed by one with a default. The namespace
`detail` promises nothing.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASED = ROOT / "tests/stored/surface.txt"
OPENING = r"(?:template <.*> )?(namespace|class|struct|enum class) ([\w:]+)"
NO_FIELD = r"(static|using|friend|constexpr|inline) |[^=]*operator|[^=<]*(<.*>[^=<]*)?\("


def statements(text: str) -> Iterator[tuple[str, str]]:
    """Cuts C++ into declarations, each with the text between its braces."""
    head, body, braces, brackets = "", "", 0, 0
    for character in text:
        if braces > 0:
            braces += (character == "{") - (character == "}")
            if braces > 0:
                body += character
            elif re.search(r"^\s*namespace|\)[\s\w&]*$", head):
                yield " ".join(head.split()), body
                head, body = "", ""
        elif character == "{" and brackets == 0:
            braces = 1
        elif character == ";" and brackets == 0:
            yield " ".join(head.split()), body
            head, body = "", ""
        else:
            brackets += (character == "(") - (character == ")")
            head += character


def declarations(text: str, scope: str, is_public: bool = True) -> Iterator[str]:
    """Fields and enumerators are numbered, since programs rely on their order."""
    fields = 0
    for head, body in statements(re.sub(r"\b(public|protected|private):", r"\1;", text)):
        opening = re.match(OPENING, head)
        if head in ("public", "protected", "private"):
            is_public = head == "public"
        elif not is_public or not head or (opening and (not body or opening[2] == "detail")):
            continue
        elif opening and opening[1] == "enum class":
            for index, name in enumerate(filter(str.strip, body.split(","))):
                yield f"{scope}{opening[2]}:: #{index} {' '.join(name.split())}"
        elif opening:
            yield from declarations(body, f"{scope}{opening[2]}::", opening[1] != "class")
        elif re.match(NO_FIELD, head):
            # A constructor's initialisers are no part of it.
            yield f"{scope} {head.split(') : ')[0]}" + (")" if ") : " in head else "")
        else:
            value = " ".join(body.split())
            yield f"{scope} #{fields} {head}" + (f"{{{value}}}" if value else "")
            fields += 1


def headers() -> Iterator[str]:
    for header in sorted(ROOT.glob("include/rhomb/*.hpp")):
        yield f"<rhomb/{header.name}>"
        text = re.sub(r"//.*|^#.*|\[\[nodiscard]]", "", header.read_text(), flags=re.MULTILINE)
        yield from declarations(text, "")


def output_of(*words: str) -> str:
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def lua(program: str) -> Iterator[str]:
    section = ""
    for line in output_of(program, "reference").splitlines():
        if line.startswith("#"):
            section = line.lstrip("# ")
        elif line.startswith("| `"):
            name, kind = (cell.strip("` ") for cell in re.split(r"(?<!\\)\|", line)[1:3])
            access = " (read only)" if "*Read only.*" in line else ""
            for choice in kind.split("\\|") if section == "Other types" else [kind]:
                yield f"lua {section}: {name} {choice}".rstrip() + access


def flags(program: str) -> Iterator[str]:
    for command in re.findall(r"^  (\w+) ", output_of(program, "--help"), re.MULTILINE):
        usage = output_of(program, command, "--help")
        for names in re.findall(r"^  (-\S+)", usage, re.MULTILINE):
            yield from (f"rhomb {command} {name}" for name in names.split(","))


def map_properties(program: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        output_of(program, "new", folder)
        project = json.loads(Path(folder, "game.tiled-project").read_text())
    for kind in project["propertyTypes"]:
        yield from (f"tiled {kind['name']}: {value}" for value in kind.get("values", []))
        for member in kind.get("members", []):
            yield f"tiled {kind['name']}.{member['name']}"


def main(program: str, *options: str) -> int:
    released = RELEASED.read_text().splitlines()
    today = dict.fromkeys([*headers(), *lua(program), *flags(program), *map_properties(program)])
    broken = [line for line in released if line not in today]
    new = [line for line in today if line not in released]
    if options == ("--add",):
        RELEASED.write_text("".join(f"{line}\n" for line in released + new))
        new = []
    for line in broken:
        print(f"released, but gone or changed: {line}")
    for line in new:
        print(f"new; if it is to be kept for ever, run this with --add: {line}")
    return 1 if broken or new else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
