#!/usr/bin/env python3
"""Photographs the real program in tmux, for the README. Needs tmux, rich, rsvg-convert and Chromium.

Usage: scripts/pictures.py [PROGRAM]
"""

import io
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import SVG_EXPORT_THEME, TerminalTheme
from rich.text import Text

ROOT: Path = Path(__file__).resolve().parent.parent


class Window:
    """One pane of a private tmux server."""

    def __init__(self, socket: Path, width: int) -> None:
        self.socket: Path = socket
        self.width: int = width

    def tmux(self, *words: str) -> str:
        command = ["tmux", "-u", "-f", "/dev/null", "-S", str(self.socket), *words]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def press(self, *keys: str) -> None:
        for key in keys:
            self.tmux("send-keys", key)
            time.sleep(0.05)

    def take(self, *sentences: str) -> None:
        for sentence in sentences:
            self.press("C-p")
            self.tmux("send-keys", "-l", sentence)
            self.press("Enter")

    def photograph(self, path: Path, theme: TerminalTheme = SVG_EXPORT_THEME) -> None:
        time.sleep(0.6)
        console = Console(record=True, width=self.width, file=io.StringIO(), color_system="truecolor")
        screen = Text.from_ansi(self.tmux("capture-pane", "-e", "-p", "-N").rstrip("\n"))
        console.print(screen, no_wrap=True)
        svg = console.export_svg(title="unlocksim", theme=theme, font_aspect_ratio=0.602)
        svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.S).replace("Fira Code", "DejaVu Sans Mono")
        svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
        subprocess.run(["rsvg-convert", "-z", "0.8", "-o", str(path)], input=svg, text=True, check=True)


@contextmanager
def window(command: list[str], width: int, height: int) -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as folder:
        opened = Window(Path(folder) / "socket", width)
        environment = ["env", f"XDG_STATE_HOME={folder}", "LC_ALL=C.UTF-8", "TERM=tmux-256color"]
        opened.tmux("new-session", "-d", "-c", folder, "-x", str(width), "-y", str(height), shlex.join(environment + command))
        try:
            time.sleep(0.6)
            yield opened
        finally:
            opened.tmux("kill-server")


def photograph_page(program: str, path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "page.html"
        subprocess.run([program, "share", "stolen-phone", "--output", page], check=True)
        options = ["--headless", "--no-sandbox", "--hide-scrollbars", "--force-prefers-reduced-motion", "--window-size=1400,900"]
        subprocess.run(["chromium", *options, f"--screenshot={path}", page.as_uri() + "#1.5"], check=True, capture_output=True)


def main() -> None:
    program = str(Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / ".build/release/unlocksim").resolve())
    folder = ROOT / "docs/pictures"
    folder.mkdir(parents=True, exist_ok=True)
    with window([program], 168, 50) as terminal:
        terminal.take("biometric unlock is set up", "the user leaves the app and comes back")
        terminal.press("s", "s", "l")
        terminal.take("a notification arrives")
        terminal.press(*"111111", *"123")
        terminal.photograph(folder / "workbench.png")
    with window([program], 120, 36) as terminal:
        terminal.take("biometric unlock is set up")
        terminal.press("h", "g", "d", "Enter", *"1234")
        terminal.photograph(folder / "settings.png")
    with window([program, "demo", "stolen-phone"], 168, 46) as terminal:
        terminal.press(*["Space"] * 5, "M")
        terminal.photograph(folder / "story.png")
    with window([program], 120, 36) as terminal:
        terminal.take("biometric unlock is set up", "the user leaves the app and comes back")
        terminal.press("s", "s", "s", "Escape", "Tab")
        terminal.photograph(folder / "states.png")
    photograph_page(program, folder / "share.png")


if __name__ == "__main__":
    main()
