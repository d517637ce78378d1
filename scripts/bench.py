#!/usr/bin/python3
"""Measures a release build, each figure beside its baseline, and prints a Markdown table.

Usage: scripts/bench.py FOLDER [guests | jest | screen | run | search OLDER_BENCHMARKS | server OLDER_UNLOCKSIM | reading [OLDER_UNLOCKSIM]]   (the folder of the unlocksim and benchmarks programs)
"""

import fcntl
import os
import pty
import random
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

import srp

PROGRAM: str = str(Path(sys.argv[1], "unlocksim").resolve())
INSIDES: str = str(Path(sys.argv[1], "benchmarks").resolve())
FRAME_MS: float = 1000 / 60
# Leave, return, a miss, a match, undo, redo, and a step through the palette.
KEYS: bytes = b"hasouU" * 5 + b":1 second passes\r"
ROUND_TRIP: list[str] = ["the user leaves the app", "the user opens the app", "the owner is scanned"]


def report(work: str, figure: str, baseline: str, reached: bool | None = None) -> None:
    print(f"| {work} | {figure} | {baseline} | {'' if reached is None else 'yes' if reached else 'NO'} |", flush=True)


def insides(*words: str) -> list[float]:
    return [float(word) for word in subprocess.run([INSIDES, *words], check=True, stdout=subprocess.PIPE).stdout.split()]


def seconds(*command: str | Path, runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def peak_mib(*command: str | Path) -> float:
    # Sampled from /proc, since a child's rusage starts at this interpreter's own size.
    child, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0.0
    while child.poll() is None:
        peak = max(peak, status_mib(child.pid, "VmHWM"))
        time.sleep(0.005)
    return peak


def status_mib(pid: int, name: str) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(name)) / 1024


def write_feature(path: Path, scenarios: list[list[str]]) -> Path:
    checked = [[*steps, "the phone is unlocked"] for steps in scenarios]
    blocks = [f"  Scenario: {n}\n" + "".join(f"    * {step}\n" for step in steps) for n, steps in enumerate(checked)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("Feature: Generated\n" + "".join(blocks))
    return path


def distinct_scenarios(count: int) -> list[list[str]]:
    """Each parts from all the others at its third step, so only the set-up is shared. One in four ends in a login."""
    choose = random.Random(1).choice
    endings = [
        ["the owner is scanned", "the vault is open", "the failure count is 0"],
        ["the stranger is scanned", "the owner is scanned", "the vault is open"],
        ["the prompt is canceled", "ERR-107-031 is shown", "the vault is closed"],
        ["the stranger is scanned 3 times", "the user enters the correct password", "the vault is open"],
    ]
    start = ["biometric unlock is set up", "the user leaves the app"]
    return [[*start, f"{n + 1} ms pass", "the user opens the app", "a prompt is open", *choose(endings)] for n in range(count)]


def long_run(steps: int) -> list[list[str]]:
    return [["biometric unlock is set up", *ROUND_TRIP * (steps // 3), "the vault is open"]]


def bench_srp() -> None:
    assert srp.User.__module__ == "srp._ctsrp"
    srp.rfc5054_enable()
    dialect = {"hash_alg": srp.SHA256, "ng_type": srp.NG_2048}
    salt, verifier = srp.create_salted_verification_key("i", "p", **dialect)
    times = []
    for _ in range(400):
        start = time.perf_counter()
        user = srp.User("i", "p", **dialect)
        server = srp.Verifier("i", salt, verifier, user.start_authentication()[1], **dialect)
        user.verify_session(server.verify_session(user.process_challenge(*server.get_challenge())))
        times.append((time.perf_counter() - start) * 1000)
        assert user.authenticated()
    (ours, bare), theirs = insides("srp"), statistics.median(times)
    report("SRP handshake, both sides", f"{ours:.2f} ms", f"pysrp {theirs:.2f} ms", ours < theirs)
    report("The same", f"{ours / bare:.2f}× its exponentiations", f"those alone {bare:.2f} ms; 1.15×", ours / bare <= 1.15)


def bench_run(folder: Path) -> None:
    small = write_feature(folder / "features/small.feature", distinct_scenarios(1000))
    (folder / "features/steps").mkdir()
    (folder / "features/steps/all.py").write_text("from behave import step\nstep('{text}')(lambda context, text: None)\n")
    ours, theirs = seconds(PROGRAM, "run", small), seconds(sys.executable, "-m", "behave", "-f", "plain", small)
    report("`run`, 1,000 distinct scenarios", f"{ours:.2f} s", f"behave with empty steps {theirs:.2f} s", ours < theirs)
    large = seconds(PROGRAM, "run", write_feature(folder / "large.feature", distinct_scenarios(10_000)), runs=1)
    report("10,000 scenarios", f"{large / ours:.1f}× the time", "1,000 scenarios; 12×", large / ours <= 12)
    short, long = (seconds(PROGRAM, "run", write_feature(folder / f"{n}.feature", long_run(n))) for n in (1000, 10_000))
    report("10,000 steps", f"{long / short:.1f}× the time", f"1,000 steps {short:.2f} s; 12×", long / short <= 12)


def bench_plan(folder: Path) -> None:
    start = ["biometric unlock is set up", *ROUND_TRIP * 2, ROUND_TRIP[0]]
    alike = write_feature(folder / "alike.feature", [[*start, f"{n + 1} seconds pass", *ROUND_TRIP[1:]] for n in range(1000)])
    planned, ran = seconds(PROGRAM, "plan", alike), seconds(PROGRAM, "run", alike)
    report("`plan`, 1,000 scenarios that begin alike", f"{planned:.2f} s", f"`run` {ran:.2f} s")


def bench_search(older: str) -> None:
    """The two programs take turns, since a shared machine's speed drifts."""
    def rates(program: str) -> list[float]:
        return [float(word) for word in subprocess.run([program, "search"], check=True, stdout=subprocess.PIPE).stdout.split()]

    turns = [(*rates(INSIDES), *rates(older)) for _ in range(7)]
    single, parallel, old_single, old_parallel = map(statistics.median, zip(*turns))
    for work, ours, theirs in (("one thread", single, old_single), ("all cores", parallel, old_parallel)):
        figure = f"{ours:,.0f} transitions a second, {ours / theirs:.1f}×"
        report(f"The `revocation` focus, {work}", figure, f"the older program {theirs:,.0f}; 3×", ours / theirs >= 3)


def bench_reading(folder: Path, older: list[str]) -> None:
    def took(program: str, command: str, path: Path) -> float:
        start = time.perf_counter()
        status = subprocess.run([program, command, path], stdout=subprocess.DEVNULL).returncode
        assert status == (1 if command == "run" else 0)
        return time.perf_counter() - start

    kinds = {
        "released sentences, repeated": (ROUND_TRIP * 33_334, older),
        "released sentences, all different": ([f"{n} ms pass" if n % 2 else f'the screen shows "{n}"' for n in range(100_000)], older),
        "a tester's sentences, repeated": (["I leave the app", "j'ouvre l'application", "I should see the prompt"] * 33_334, []),
    }
    for kind, (steps, others) in kinds.items():
        # The first line fails, so all are read and none is taken.
        path = write_feature(folder / "reading.feature", [["the vault is open", *steps[:99_999]]])
        commands = [(PROGRAM, "run"), *((program, "run") for program in others), (PROGRAM, "list")]
        ours, theirs, *_ = map(statistics.median, zip(*([took(*command, path) for command in commands] for _ in range(9))))
        baseline = f"the older program {theirs:.2f} s; 1.2×" if others else f"`list`, which only parses, {theirs:.2f} s"
        report(f"Reading 100,000 {kind}", f"{ours:.2f} s", baseline, ours / theirs <= 1.2 if others else None)


def bench_verify(folder: Path) -> None:
    figures = []
    for count in (1000, 10_000):
        steps = ["biometric unlock is set up", *["the owner gets in", "the user leaves the app"] * count]
        seconds(PROGRAM, "export", write_feature(folder / "log.feature", [steps]), "--output", folder / "log", runs=1)
        command = (PROGRAM, "audit", "verify", folder / "log/audit.jsonl", "--key", folder / "log/hsm-public.pem")
        figures.append((seconds(*command), peak_mib(*command)))
    (short, small), (long, large) = figures
    report("`audit verify`, 10,000 records", f"{long / short:.1f}× the time", f"1,000 records {short:.2f} s; 12×", long / short <= 12)
    report("Its memory", f"{large:.0f} MiB", f"1,000 records {small:.0f} MiB", large <= small + 1)


def bench_asking(folder: Path) -> None:
    steps = ["the owner gets in", "the audit log verifies", "the user leaves the app"]
    short, long = (seconds(PROGRAM, "run", write_feature(folder / f"{n}.feature", [["biometric unlock is set up", *steps * n]])) for n in (300, 3000))
    report("`the audit log verifies`, 3,000 times", f"{long / short:.1f}× the time", f"300 times {short:.2f} s; 12×", long / short <= 12)


def bench_saving() -> None:
    figures = insides("saving")
    small, large = figures[:3], figures[3:]
    works = [("Saving 1,000 steps and 200 branches", "ms", 1), ("Resuming them", "ms", 1), ("Their file", "kB", 1000)]
    for (work, unit, scale), few, many in zip(works, small, large):
        figure, baseline = f"{many / few:.1f}×, {many / scale:.1f} {unit}", f"100 and 20: {few / scale:.2f} {unit}; 12×"
        report(work, figure, baseline, many / few <= 12)


def bench_keychain() -> None:
    output = subprocess.run([Path(sys.argv[1], "KeychainBenchmark")], check=True, stdout=subprocess.PIPE).stdout
    protected, plain, *lookups = (float(word) for word in output.split())
    report("A fresh phone, a protected save and read", f"{protected:.2f} ms", f"a plain item {plain:.2f} ms; 5 ms", protected < 5)
    for key, few, many in zip(("account", "label"), lookups[::2], lookups[1::2]):
        report(f"A lookup by {key} among 10,000 items", f"{many / few:.2f}× the time", f"1,000 items {few:.3f} ms; 12×", many / few <= 12)


def bench_jest() -> None:
    scripts = Path(__file__).resolve().parent
    command = [scripts / "test-javascript", PROGRAM, "--roots", scripts.parent / "Sources/Development/JestBenchmark"]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout
    if not output:
        return report("The npm package", "skipped", "It needs micromamba")
    constant, fresh, plain, guarded = (float(word) for word in output.split())
    report("A fresh phone under Jest, and its first write", f"{fresh:.2f} ms", "20 ms", fresh < 20)
    for work, took in (("A read under Jest", plain), ("The same, with a prompt", guarded)):
        report(work, f"{took:.2f} ms", f"a constant mock {constant:.3f} ms; 1 ms", took < 1)


class Screen:
    """The program on a pseudo-terminal of 200×55."""

    def __init__(self, folder: Path, *words: str | Path) -> None:
        self.terminal, other = pty.openpty()
        fcntl.ioctl(other, termios.TIOCSWINSZ, struct.pack("HHHH", 55, 200, 0, 0))
        environment = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "XDG_STATE_HOME": str(folder)}
        start, seen = time.perf_counter(), b""
        self.child = subprocess.Popen([PROGRAM, *words], stdin=other, stdout=other, stderr=other, env=environment)
        os.close(other)
        while b"palette" not in seen:
            seen += os.read(self.terminal, 65536)
        self.first_frame_ms: float = (time.perf_counter() - start) * 1000
        self.press(b"")

    def press(self, key: bytes) -> float:
        """Milliseconds until the last byte of the frame."""
        start = last = time.perf_counter()
        os.write(self.terminal, key)
        while select.select([self.terminal], [], [], 1 if key and last == start else 0.03)[0]:
            os.read(self.terminal, 65536)
            last = time.perf_counter()
        return (last - start) * 1000

    def cpu_ticks(self) -> int:
        return sum(int(field) for field in Path(f"/proc/{self.child.pid}/stat").read_text().split()[13:15])

    def close(self) -> None:
        self.child.kill()
        self.child.wait()
        os.close(self.terminal)


def report_frames(work: str, times: list[float]) -> None:
    worst = statistics.quantiles(times, n=100)[98]
    figure = f"median {statistics.median(times):.1f} ms, p99 {worst:.1f} ms"
    report(f"Key to frame, {work}", figure, f"{FRAME_MS:.1f} ms", worst <= FRAME_MS)


def bench_screen(folder: Path) -> None:
    starts = []
    for _ in range(7):
        screen = Screen(folder)
        starts.append(screen.first_frame_ms)
        screen.close()
    report("Start to first frame", f"{statistics.median(starts):.0f} ms", "100 ms", statistics.median(starts) <= 100)
    for steps in (3, 10_000):
        screen = Screen(folder, "--resume", write_feature(folder / "resumed.feature", long_run(steps)))
        report_frames(f"{steps:,} steps in", [screen.press(bytes([key])) for key in KEYS * 10])
        before = screen.cpu_ticks()
        time.sleep(2)
        ticks, memory = screen.cpu_ticks() - before, status_mib(screen.child.pid, "VmRSS")
        report("Then idle for 2 s", f"{ticks} CPU ticks, {memory:.0f} MiB", "none, 100 MiB", ticks == 0 and memory < 100)
        screen.close()
    screen = Screen(folder, "--resume", write_feature(folder / "resumed.feature", long_run(3)))
    for mode, keys in (("in a story", b"D1"), ("presenting it", b"M")):
        screen.press(keys)
        there_and_back = [b"\x1b[6~"] * 10 + [b"\x1b[5~"] * 10
        report_frames(mode, [screen.press(key) for key in there_and_back * 10])
    screen.close()


def bench_share(folder: Path) -> None:
    page = folder / "page.html"
    took = seconds(PROGRAM, "share", "--output", page, runs=1)
    size = page.stat().st_size / 1e6
    report("`share`, every shipped story", f"{size:.1f} MB in {took:.0f} s", "5 MB", size < 5)


def server_rates(program: str, data: Path) -> list[float]:
    command = [program, "serve", "--data", data, "--port", "0", "--demo-accounts"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            return insides("server", server.stdout.readline().split()[-1], "500")
        finally:
            server.terminate()


def bench_server(folder: Path) -> None:
    health, logins, events = server_rates(PROGRAM, folder / "data")
    report("Handshakes over loopback", f"{logins:.0f} a second", f"`/healthz` {health:.0f} a second")
    report("Audit events over loopback", f"{events:.0f} a second", "the same")


def bench_server_beside(older: str, folder: Path) -> None:
    """The two servers take turns, with the same client."""
    turns = [(*server_rates(PROGRAM, folder / f"new{n}")[1:], *server_rates(older, folder / f"old{n}")[1:]) for n in range(7)]
    logins, events, old_logins, old_events = map(statistics.median, zip(*turns))
    for work, ours, theirs in (("Handshakes", logins, old_logins), ("Audit events", events, old_events)):
        figure = f"{ours:.0f} a second, {ours / theirs:.2f}×"
        report(f"{work} over loopback", figure, f"the older program {theirs:.0f}; 0.8×", ours / theirs >= 0.8)


def bench_guests(folder: Path) -> None:
    guests = {"the Swift example": "unlocksim-example mended"}
    sample = Path(os.environ.get("UNLOCKSIM_CONFORMANCE", "../shared"), "guests/sample.py").resolve()
    if sample.exists():
        guests["the Python sample"] = f"{sys.executable} -B '{sample}' sound"
    else:
        report("The Python sample", "skipped", "UNLOCKSIM_CONFORMANCE names no folder with guests/sample.py")

    def step_ms(steps: list[str], *app: str) -> float:
        empty, full = (write_feature(folder / f"{len(own)}.feature", [["biometric unlock is set up", *own]]) for own in ([], steps))
        return (seconds(PROGRAM, "run", full, *app) - seconds(PROGRAM, "run", empty, *app)) / len(steps) * 1000

    own = step_ms(ROUND_TRIP * 500)
    for name, command in guests.items():
        whole = step_ms(ROUND_TRIP * 500, "--app", command)
        report(f"A step with {name}, its own time included", f"{whole:.2f} ms", f"pd107 {own:.2f} ms; 5 ms", whole < 5)
    # A launch is nearly all the guest's own time, so it is taken with one that does next to nothing.
    script = folder / "guest"
    script.write_text('n=0; while read -r _ <&3; do n=$((n+1)); echo "{\\"id\\":$n,\\"result\\":{\\"elements\\":[]}}" >&3; done\n')
    launches = write_feature(folder / "launches.feature", [["the user opens the app", "the app is force-quit"] * 200])
    launch, bare = seconds(PROGRAM, "run", launches, "--app", f"sh {script}") * 5, seconds("sh", "-c", ":", runs=51) * 1000
    report("A launch and a force-quit of a shell script", f"{launch:.1f} ms", f"the shell alone {bare:.1f} ms; 5 ms more", launch - bare < 5)

    built_in = seconds(PROGRAM, "review", "--accept", "jailbreak", "--output", folder / "review", runs=1)
    report("`review` of pd107", f"{built_in:.0f} s", "30 s", built_in < 30)
    for name, command in guests.items():
        took = seconds(PROGRAM, "review", "--app", command, "--output", folder / "review", runs=1)
        report(f"`review` of {name}", f"{took:.0f} s", f"pd107 {built_in:.0f} s; 60 s", took < 60)
    if sample.exists():
        lock = f"{sys.executable} -B '{sample.with_name('lock.py')}' sound"
        took = seconds(PROGRAM, "review", "--app", lock, "--accept", "jailbreak", "--output", folder / "review", runs=1)
        report("`review` of the Python lock with a PIN", f"{took:.0f} s", f"pd107 {built_in:.0f} s; 60 s", took < 60)


def main() -> None:
    print("| Work | Measured | Baseline or target | Reached |\n|---|---|---|---|")
    if sys.argv[2:] == ["screen"]:
        with tempfile.TemporaryDirectory() as folder:
            bench_screen(Path(folder))
            bench_share(Path(folder))
        return
    if sys.argv[2:3] == ["search"]:
        return bench_search(sys.argv[3])
    if sys.argv[2:3] == ["server"]:
        with tempfile.TemporaryDirectory() as folder:
            return bench_server_beside(sys.argv[3], Path(folder))
    if sys.argv[2:] == ["jest"]:
        return bench_jest()
    if sys.argv[2:] == ["run"]:
        with tempfile.TemporaryDirectory() as folder:
            return bench_run(Path(folder))
    if sys.argv[2:3] != ["guests"]:
        with tempfile.TemporaryDirectory() as folder:
            bench_reading(Path(folder), sys.argv[3:4])
    if sys.argv[2:3] == ["reading"]:
        return
    with tempfile.TemporaryDirectory() as folder:
        bench_guests(Path(folder))
    if sys.argv[2:] == ["guests"]:
        return
    bench_srp()
    online, offline = insides("unlock")
    report("Biometric unlock", f"{online:.2f} ms online, {offline:.2f} ms offline", "1 ms", online <= 1)
    single, parallel = insides("search")
    report("`check`", f"{parallel:,.0f} transitions a second", f"one thread {single:,.0f}; 100,000", parallel >= 100_000)
    usual, longest, count = insides("wayfinding")
    report("Take me there", f"{usual:.0f} ms, and {longest:.0f} ms for the longest of {count:,.0f}", "1 s", longest <= 1000)
    bench_saving()
    bench_keychain()
    bench_jest()
    for bench in (bench_run, bench_plan, bench_asking, bench_verify, bench_screen, bench_share, bench_server):
        with tempfile.TemporaryDirectory() as folder:
            bench(Path(folder))


if __name__ == "__main__":
    main()
