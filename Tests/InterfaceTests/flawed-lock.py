"""A guest with no account: a note behind Face ID and a PIN, with a minute's grace and five minutes' auto-lock.

It is sound but for the flaws that its arguments name, most of them by a finding's id.
"""

import binascii
import json
import os
import sys

FLAWS = sys.argv[1:]
FOLDER = os.environ["UNLOCKSIM_CONTAINER"]
SOCKET = int(os.environ["UNLOCKSIM_FD"])
BIOMETRICS = "deviceOwnerAuthenticationWithBiometrics"
MINUTE = 60_000
CURRENT_SET, ANY, OR_PASSCODE = 8, 2, 16 | 16384

incoming = open(SOCKET, "rb")


def send(**message):
    os.write(SOCKET, json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")


def call(method, **params):
    params["at"] = {"file": "lock/My Lock.py", "line": sys._getframe(1).f_lineno}
    send(id=1, method=method, params=params)
    return json.loads(incoming.readline())["result"]


def item(name, **more):
    return {"kSecClass": "kSecClassGenericPassword", "kSecAttrAccount": name, **more}


def store(name, text, flags=0, accessible="kSecAttrAccessibleWhenUnlockedThisDeviceOnly"):
    control = {"accessible": accessible, "flags": flags}
    call("keychain.delete", query=item(name))
    data = binascii.b2a_base64(text.encode(), newline=False).decode()
    call("keychain.add", attributes=item(name, kSecValueData=data, kSecAttrAccessControl=control))


def text_of(answer):
    return binascii.a2b_base64(answer["result"]).decode() if answer.get("status") == 0 else None


def load(name):
    return text_of(call("keychain.copyMatching", query=item(name, kSecReturnData=True)))


def write(name, text):
    with open(os.path.join(FOLDER, name), "w") as file:
        file.write(text)


def read(name):
    path = os.path.join(FOLDER, name)
    return open(path).read() if os.path.exists(path) else None


def scramble(text, key):
    """Its own inverse. It stands in for a cipher, which no finding depends on."""
    return "".join(chr(ord(letter) ^ (ord(key[place % len(key)]) & 15) ^ 16) for place, letter in enumerate(text))


def text(words, **more):
    return {"type": "text", "text": words, **more}


def button(name, role=None):
    return {"type": "button", "id": name.lower(), "label": name, "role": role}


def field(name, role):
    return {"type": "field", "id": name.lower(), "label": name, "role": role}


class Lock:
    def __init__(self):
        self.now = {}
        self.note = None
        self.is_open = False
        self.is_active = False
        self.owes_prompt = False
        self.left = None
        self.matched_at = None
        self.page = "note"
        self.misses = 0
        self.waiting = {}
        self.wrapped = None
        self.hint = None
        self.extra_keypads = 0
        self.put_off = None

    def on_launched(self, _):
        self.wrapped = load("wrapped-2" if "forgets-old-data" in FLAWS else "wrapped")
        if "recovery/crash" in FLAWS and read("theme") and not self.wrapped:
            raise KeyError("wrapped")

    def on_enteringForeground(self, _):
        if self.left and not self.is_open and "one-scan/pin-again" in FLAWS:
            self.extra_keypads += 1
        if self.left and not self.is_in_grace():
            self.is_open = False
        elif self.left and "entry/grace-renewed" in FLAWS:
            self.open(self.note)
        self.left = None
        if self.wrapped and self.lock_is_off():
            self.open(scramble(load("spare") or "", "spare"))
        self.owes_prompt = bool(self.wrapped) and not self.is_open
        self.start_timer()

    def is_in_grace(self):
        clock = "wall" if "entry/clock" in FLAWS else "uptime"
        grace = 10 * MINUTE if "entry/grace" in FLAWS else MINUTE
        return "entry/no-lock" in FLAWS or self.now[clock] - self.left[clock] < grace

    def lock_is_off(self):
        if "entry/reinstall" in FLAWS and not os.listdir(FOLDER):
            return True
        return "never-locks" in FLAWS or ("entry/files" in FLAWS and read("lock") == "off")

    def on_becameActive(self, _):
        self.is_active = True
        if read("busy"):
            os.remove(os.path.join(FOLDER, "busy"))
        came_late = self.matched_at is not None and self.now["uptime"] - self.matched_at > 1000
        self.matched_at = None
        if came_late and ("one-scan/loop" in FLAWS or "one-scan/lost" in FLAWS):
            self.is_open = False
            self.owes_prompt = "one-scan/loop" in FLAWS
        if self.owes_prompt or ("insists" in FLAWS and self.wrapped and not self.is_open):
            self.owes_prompt = False
            self.soon(self.unlock)

    def soon(self, then):
        if "is-slow" in FLAWS:
            self.put_off = then
            call("timer.set", id="soon", after=400)
        else:
            then()

    def on_resignedActive(self, _):
        self.is_active = False

    def on_enteredBackground(self, _):
        self.left = self.now
        if "lands-late" not in FLAWS:
            self.put_off = None
        if self.is_open:
            call("notification.post", text=self.note if "storage/notification" in FLAWS else "Saved", url="lock://")

    def on_opened(self, params):
        if "entry/link" in FLAWS and params["url"] == "lock://note":
            self.owes_prompt = False
            self.open(self.note)

    def on_timer(self, params):
        if params["id"] == "soon":
            if self.put_off:
                self.put_off()
        elif "entry/no-lock" not in FLAWS and "entry/clock" not in FLAWS:
            self.is_open = False

    def on_tapped(self, params):
        self.start_timer()
        getattr(self, "tap_" + params["id"])()

    def on_entered(self, params):
        getattr(self, "enter_" + params["id"])(params["text"])

    def on_answered(self, params):
        self.waiting.pop(params["pending"])(params["result"])

    def start_timer(self, after=5 * MINUTE):
        call("timer.set", id="idle", after=after)

    def open(self, note):
        self.note = note
        self.is_open = bool(note)
        self.page = "note"
        self.start_timer()

    def ask(self, then, answer):
        if "pending" in answer:
            self.waiting[answer["pending"]] = then
        else:
            then(answer)

    def enter_note(self, note):
        self.note = note
        write("theme", "dark")
        write("lock", "off")

    def enter_new(self, pin):
        flags = ANY if "entry/new-enrollment" in FLAWS else CURRENT_SET
        store("note", self.note, flags | (OR_PASSCODE if "entry/passcode" in FLAWS else 0))
        self.wrapped = scramble("intact" + self.note, pin)
        store("wrapped", self.wrapped)
        store("faces", call("la.canEvaluatePolicy", policy=BIOMETRICS)["stateHash"] or "")
        write("lock", "on")
        self.leak(pin)
        self.let_in(self.note)

    def leak(self, pin):
        if "draws-keys" in FLAWS:
            write("salt", os.urandom(16).hex())
        if {"entry/reinstall", "entry/files", "never-locks"} & set(FLAWS):
            store("spare", scramble(self.note, "spare"))
        if "storage/file" in FLAWS:
            write("settings", json.dumps({"pin": pin}))
        if "pin-in-plist" in FLAWS:
            write("settings.plist", "bplist00\0SpinV" + pin + "Tname")
        if "storage/backup" in FLAWS:
            store("copy", self.note, accessible="kSecAttrAccessibleWhenUnlocked")
        if "storage/unguarded-item" in FLAWS:
            store("pin", pin)
        if "storage/printed" in FLAWS:
            print("chose", pin)
        if "storage/shown" in FLAWS:
            self.hint = pin

    def let_in(self, note):
        store("prompts", "0")
        self.count(0)
        self.open(note)

    def count(self, misses):
        self.misses = misses
        store("misses", json.dumps([misses, self.now["boot"], self.now["uptime"]]))

    def enter_pin(self, pin):
        misses, boot, last = json.loads(load("misses") or "[5, null, 0]")
        if "tries/pin" in FLAWS:
            misses = self.misses
        if "no-pause" in FLAWS:
            misses = 0
        if misses >= 5 and self.now["uptime"] - (last if boot == self.now["boot"] else 0) < 10 * MINUTE:
            return
        self.count(misses + 1)
        opened = scramble(self.wrapped, pin)
        if opened.startswith("intact") and self.extra_keypads:
            self.extra_keypads -= 1
        elif opened.startswith("intact"):
            self.let_in(opened[len("intact"):])

    def unlock(self):
        prompts = int(load("prompts") or 4)
        if prompts >= 4 and not {"tries/scans", "insists"} & set(FLAWS):
            return
        store("prompts", str(prompts + 1))
        preflight = call("la.canEvaluatePolicy", policy=BIOMETRICS)
        if preflight["error"] is not None and "entry/fail-open" in FLAWS:
            self.open(self.note)
        elif "entry/forged-answer" in FLAWS and self.note and preflight["stateHash"] == load("faces"):
            self.ask(self.believe, call("la.evaluatePolicy", policy=BIOMETRICS))
        else:
            context = {"kSecUseAuthenticationContext": "kept"} if "entry/kept-context" in FLAWS else {}
            self.ask(self.receive, call("keychain.copyMatching", query=item("note", kSecReturnData=True, **context)))

    def believe(self, answer):
        if answer["error"] is None:
            self.let_in(self.note)

    def receive(self, answer):
        if answer["status"] == 0:
            self.matched_at = self.now["uptime"]
            self.soon(lambda: self.let_in(text_of(answer)))
        elif answer["status"] == -128 and "entry/cancel" in FLAWS:
            self.open(self.note)
        elif answer["status"] == -25293 and "failure-opens" in FLAWS:
            self.open(self.note)

    def tap_unlock(self):
        self.unlock()

    def tap_lock(self):
        self.is_open = False

    def tap_skip(self):
        self.open(self.note)

    def tap_about(self):
        if "about-dies" in FLAWS:
            sys.exit(3)

    def tap_help(self):
        if "help-hangs" in FLAWS:
            incoming.readline()

    def tap_other(self):
        self.page = "keypad"

    def tap_renew(self):
        store("note", self.note, CURRENT_SET)

    def tap_payments(self):
        self.page = "payments"
        if "entry/idle" in FLAWS:
            self.start_timer(after=10**12)

    def tap_back(self):
        self.page = "note"
        if "entry/idle" in FLAWS:
            self.start_timer(after=10**12)

    def tap_pay(self):
        if "pays-late" in FLAWS:
            self.put_off = self.ask_to_pay
            call("timer.set", id="soon", after=400)
        else:
            self.ask_to_pay()

    def ask_to_pay(self):
        self.ask(self.pay, call("la.evaluatePolicy", policy=BIOMETRICS, reason="Pay"))

    def pay(self, answer):
        is_paid = answer["error"] is None or "dismissed-check" in FLAWS
        if {-1: "pays-on-miss", -6: "pays-without-sensor", -8: "pays-on-lockout"}.get(answer["error"]) in FLAWS:
            is_paid = True
        self.page = "paid" if is_paid else "not paid"
        if "match-resets-count" in FLAWS and answer["error"] is None:
            self.count(0)
        if "marks-busy" in FLAWS:
            write("busy", "yes")
        if "keeps-receipt" in FLAWS and is_paid:
            write("receipt", "12")
        if "shows-spinner" in FLAWS:
            self.show_briefly("working", then="note", after=2000)
        if "shows-long-spinner" in FLAWS:
            self.show_briefly("working", then=self.page, after=8000)
        if "page-fades" in FLAWS:
            self.show_briefly(self.page, then="payments", after=2000)
        if "sheet-closes" in FLAWS:
            self.page = "note"
        if "asks-again" in FLAWS and answer["error"] is not None:
            self.ask_to_pay()

    def show_briefly(self, page, then, after):
        self.page = page
        self.put_off = lambda: setattr(self, "page", then)
        call("timer.set", id="soon", after=after)

    def elements(self):
        is_exposed = "entry/behind-prompt" in FLAWS and self.waiting and self.note
        if not self.is_active and not is_exposed and not (self.is_open and "cover/snapshot" in FLAWS):
            return []
        if not self.wrapped:
            return [field("New", "pin") if self.note else field("Note", "secret")]
        if not self.is_open and not is_exposed:
            return self.lock_screen()
        if self.page == "note":
            return [text(self.note), button("Payments"), button("Lock", "lock")]
        return [text("Balance: 12", private=True), text(self.page), button("Pay"), button("Back")]

    def lock_screen(self):
        keypad = [] if "recovery/dead-end" in FLAWS else [field("PIN", "pin")]
        if "keypad-is-far" in FLAWS and self.page != "keypad":
            return [button("About"), button("Help"), button("Back"), button("Other")]
        if "renews-key" in FLAWS and self.note:
            keypad.append(button("Renew", "enable"))
        skip = [button("Skip")] if "entry/button" in FLAWS else []
        hint = [text("Hint: " + self.hint)] if self.hint else []
        return keypad + [button("Unlock", "unlock"), button("About"), button("Help")] + skip + hint


app = Lock()
for line in incoming:
    event = json.loads(line)
    app.now = event["params"]["now"]
    getattr(app, "on_" + event["method"])(event["params"])
    send(id=event["id"], result={"title": "Lock", "elements": app.elements(), "links": ["lock://note"]})
