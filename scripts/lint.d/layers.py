"""Fails if a source file includes or imports from a folder that is not below its own.

Usage: layers.py FILE..., with paths from the project's root.
docs/architecture.md describes the layers.
"""

import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Each stack lists its layers from the top down. A folder may use the layers below it, but not
# the other folders of its own layer.
COMMON = [
    "common/protocol common/ai",
    "common/game common/json common/os common/text",
    "common/util",
]
SERVER = [
    "server/cli",
    "server/runtime",
    "server/api",
    "server/net client-web/assets.hpp",
    "server/cluster",
    "server/room",
    "server/matchmaking",
    "server/match",
    "server/feed server/store",
    "server/limits server/moderation",
    "server/base",
]
BOTS = [
    "bots/main.cpp",
    "bots/battlesnake bots/load bots/trial",
    "bots/contest",
    "bots/cli bots/net",
]
CLIENT = [
    "main.ts admin.ts",
    "pages/play pages/replay pages/scores pages/screen pages/admin",
    "ui",
    "render audio input",
    "netcode",
    "state",
    "net",
    "protocol i18n util",
]

STACKS = [
    [layer.split() for layer in SERVER + COMMON],
    [layer.split() for layer in BOTS + COMMON],
    [[f"client-web/src/{folder}" for folder in layer.split()] for layer in CLIENT],
]
FOLDERS = {folder for stack in STACKS for layer in stack for folder in layer}
# The transport knows nothing of Snake, so it may use only these of the folders below it.
ONLY = {"server/net": {"server/limits", "server/base", "common/json"}}

INCLUDE = re.compile(
    r'^\s*#\s*include\s*(?:"([^"]+)"|<((?:server|common|bots|tests)/[^>]+)>)', re.MULTILINE
)
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'](\.[^"']*)["']""")


def folder_of(path: str) -> str | None:
    return next((folder for folder in FOLDERS if f"{path}/".startswith(f"{folder}/")), None)


def folders_below(folder: str) -> set[str]:
    below = {
        lower
        for stack in STACKS
        for depth, layer in enumerate(stack)
        if folder in layer
        for lower_layer in stack[depth + 1 :]
        for lower in lower_layer
    }
    return below & ONLY.get(folder, below)


def dependencies(path: str) -> Iterator[str]:
    """Yields the project's files that this one uses, as paths from the root."""
    text = Path(path).read_text(encoding="utf-8")
    if path.endswith(".ts"):
        for relative in IMPORT.findall(text):
            yield posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
    else:
        for quoted, bracketed in INCLUDE.findall(text):
            yield posixpath.normpath(quoted or bracketed)


def faults_in(path: str) -> Iterator[str]:
    folder = folder_of(path)
    if folder is None:
        yield f"{path}: its folder is in no layer; add the folder to scripts/lint.d/layers.py"
        return
    allowed = folders_below(folder) | {folder}
    for dependency in dependencies(path):
        if folder_of(dependency) not in allowed:
            yield f"{path}: {folder} may not use {dependency}"


def main() -> int:
    faults = [fault for path in sys.argv[1:] for fault in faults_in(path)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
