#!/usr/bin/python3
"""Measures how the time and the memory of each kind of input grow when it is ten times as large.

Usage: scripts/growth.py PROGRAM [WORD...]   (with words, only the inputs whose names have one of them)
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

PROGRAM: str = str(Path(sys.argv[1]).resolve())
MOST_GROWTH: int = 12
SET_UP: str = "biometric unlock is set up"
ROUND_TRIP: list[str] = ["the user leaves the app", "the user opens the app", "the owner is scanned"]

# It writes an input of that size into the working folder, and gives the arguments that use it.
Case = Callable[[Path, int], list[str]]


def write_feature(folder: Path, scenarios: list[list[str]], tags: Callable[[int], str] = lambda _: "") -> str:
    lines = ["Feature: Generated"]
    for number, steps in enumerate(scenarios):
        lines += [tags(number), f"Scenario: {number}", *(f"  * {step}" for step in steps), "  * the phone is unlocked"]
    (folder / "input.feature").write_text("\n".join(lines) + "\n")
    return "input.feature"


def write_guest(folder: Path, turn: str) -> list[str]:
    """`turn` is Python that may make calls and set `view`."""
    (folder / "guest.py").write_text(f"""
import json, os, socket
phone = socket.socket(fileno=int(os.environ["UNLOCKSIM_FD"])).makefile("rw")
def call(method, **params):
    print(json.dumps({{"id": 0, "method": method, "params": params}}), file=phone, flush=True)
    phone.readline()
for line in phone:
    event, view = json.loads(line), {{"elements": []}}
    {turn}
    print(json.dumps({{"id": event["id"], "result": view}}), file=phone, flush=True)
""")
    return ["--app", f"{sys.executable} guest.py"]


def words_with_placeholders(folder: Path, size: int) -> list[str]:
    entries = (f"Scenario: I take break{n} for <span>\n  When <span> pass\n" for n in range(size))
    (folder / "team.words").write_text("Feature: Words\n" + "".join(entries))
    return ["run", write_feature(folder, [[f"I take break{n} for 2 seconds" for n in range(size)]])]


def items_stored_by_steps(folder: Path, size: int) -> list[str]:
    steps = [f'keychain item "item {n}" is stored as WhenUnlocked' for n in range(size)]
    return ["run", write_feature(folder, [steps])]


def tags_in_an_expression(folder: Path, size: int) -> list[str]:
    feature = write_feature(folder, [[] for _ in range(size * 20)], lambda number: f"@tag{number}")
    return ["list", feature, "--tags", " or ".join(f"@tag{n * 20}" for n in range(size))]


def spaces_after_steps(folder: Path, size: int) -> list[str]:
    return ["run", write_feature(folder, [["1 ms passes" + " " * size] * 1000])]


def combining_marks(folder: Path, size: int) -> list[str]:
    guest = write_guest(folder, f'view["elements"] = [{{"type": "text", "text": "e" + "\\u0301\\u0323" * {size}}}]')
    steps = ["the user opens the app", 'the screen does not show "x"']
    return ["export", write_feature(folder, [steps]), "--output", "evidence", *guest]


def files_of_a_guest(folder: Path, size: int) -> list[str]:
    turn = 'os.chdir(os.environ["UNLOCKSIM_CONTAINER"]); os.system("rm -f *"); open(str(event["id"]), "w").close()'
    return ["run", write_feature(folder, [ROUND_TRIP[1::-1] * size]), *write_guest(folder, turn)]


def notifications_of_a_guest(folder: Path, size: int) -> list[str]:
    guest = write_guest(folder, 'call("notification.post", text=str(event["id"]), url="app://" + str(event["id"]))')
    return ["run", write_feature(folder, [ROUND_TRIP[1::-1] * size]), *guest]


def steps_to_export(folder: Path, size: int) -> list[str]:
    return ["export", write_feature(folder, [[SET_UP, *ROUND_TRIP * (size // 3)]]), "--output", "evidence"]


def scenarios_to_plan(folder: Path, size: int) -> list[str]:
    scenarios = [[SET_UP, ROUND_TRIP[0], f"{n + 1} ms pass", *ROUND_TRIP[1:]] for n in range(size)]
    return ["plan", write_feature(folder, scenarios)]


def checks_to_plan(folder: Path, size: int) -> list[str]:
    heading = f"Feature: Generated\nScenario: Long\n  Given {SET_UP}\n  When 1 second passes\n"
    (folder / "input.feature").write_text(heading + "  Then the vault is open\n" * size)
    return ["plan", "input.feature"]


def checks_that_look_back(folder: Path, size: int) -> list[str]:
    return ["run", write_feature(folder, [[SET_UP, *["1 ms passes", "the app stays unlocked"] * size]])]


def steps_of_a_saved_run(folder: Path, size: int) -> list[str]:
    lap = "".join(f"    When {step}\n    Then the phone is unlocked\n" for step in ROUND_TRIP)
    heading = "Feature: A recorded run\n\n  Scenario: The current branch\n    Given an iPhone with Face ID\n"
    (folder / "run.feature").write_text(heading + lap * (size // 3))
    return ["list", "run.feature"]


def requirements(folder: Path, size: int) -> list[str]:
    (folder / "list.csv").write_text("".join(f"PAY-{n},Requirement {n}\n" for n in range(size)))
    steps = f"  When {SET_UP}\n  Then the vault is open\n"
    scenarios = (f"@PAY-{n}\nScenario: {n}\n{steps}" for n in range(size))
    (folder / "input.feature").write_text("Feature: Generated\n" + "".join(scenarios))
    return ["coverage", "input.feature", "--requirements", "list.csv"]


def spaces_in_a_list(folder: Path, size: int) -> list[str]:
    (folder / "list.txt").write_text("".join(f"{' ' * size}PAY-{n}{' ' * size}Requirement\n" for n in range(100)))
    tags = " ".join(f"@PAY-{n}" for n in range(100))
    scenario = f"{tags}\nScenario: All\n  When {SET_UP}\n  Then the vault is open\n"
    (folder / "input.feature").write_text("Feature: Generated\n" + scenario)
    return ["coverage", "input.feature", "--requirements", "list.txt"]


def requests_to_a_phone(folder: Path, size: int) -> list[str]:
    steps = ["the user leaves the app", "1 second passes", "the user opens the app"] * (size // 3)
    requests = (json.dumps({"id": 0, "method": "phone.apply", "params": {"sentence": step}}) for step in steps)
    (folder / "stdin").write_text("\n".join(requests))
    return ["phone"]


CASES: list[tuple[str, int, Case]] = [
    ("Sentences with placeholders in a .words file", 500, words_with_placeholders),
    ("Keychain items that steps store", 1000, items_stored_by_steps),
    ("Tags in an expression, over 20 times as many scenarios", 50, tags_in_an_expression),
    ("Spaces at the end of each of 1,000 lines", 900, spaces_after_steps),
    ("Pairs of combining marks in a guest's text", 5000, combining_marks),
    ("Turns in which a guest replaces a file", 50, files_of_a_guest),
    ("Turns in which a guest posts a notification", 200, notifications_of_a_guest),
    ("Steps to export", 300, steps_to_export),
    ("Steps of a saved run, which pass 32 MiB", 60_000, steps_of_a_saved_run),
    ("Scenarios to plan", 300, scenarios_to_plan),
    ("Checks of one step to plan", 2000, checks_to_plan),
    ("Checks that look back", 500, checks_that_look_back),
    ("Requirements, each with a scenario", 1000, requirements),
    ("Spaces around each of 100 requirements' ids", 500, spaces_in_a_list),
    ("Requests to `unlocksim phone`", 3000, requests_to_a_phone),
]


def measure(case: Case, size: int) -> tuple[float, float]:
    """Seconds and peak MiB."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "stdin").touch()
        command = ["/usr/bin/time", "--quiet", "--format=%M", "--output=peak", PROGRAM, *case(folder, size)]
        with (folder / "stdin").open() as stdin:
            start = time.perf_counter()
            finished = subprocess.run(command, cwd=folder, stdin=stdin, capture_output=True, text=True)
            seconds = time.perf_counter() - start
        if finished.returncode != 0:
            sys.exit(f"{case.__name__} failed:\n{finished.stdout[:500]}{finished.stderr[:500]}")
        return seconds, int((folder / "peak").read_text()) / 1024


def main() -> None:
    for name, size, case in CASES:
        if sys.argv[2:] and not any(word in name for word in sys.argv[2:]):
            continue
        small_time, small_memory = min(measure(case, size) for _ in range(3))
        large_time, large_memory = min(measure(case, size * 10) for _ in range(2))
        slower, larger = large_time / small_time, large_memory / small_memory
        figure = f"{slower:.1f}× the time, {larger:.1f}× the memory"
        baseline = f"{size:,} take {small_time:.2f} s and {small_memory:.0f} MiB; {MOST_GROWTH}×"
        reached = "yes" if max(slower, larger) <= MOST_GROWTH else "NO"
        print(f"| {name}, {size * 10:,} | {figure} | {baseline} | {reached} |", flush=True)


if __name__ == "__main__":
    main()
