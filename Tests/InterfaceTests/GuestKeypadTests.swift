import Judging
import Scenarios
import Simulation
import TestSupport
import Testing

@Suite(Needs.python)
struct GuestKeypadTests {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    /// It asks for a PIN until it gets the one that it expects, and counts the others.
    private func setup(digits: String, expecting pin: String) throws -> RunSetup {
        let program = """
            import json, os, socket
            phone = socket.socket(fileno=int(os.environ["UNLOCKSIM_FD"])).makefile("rw")
            entries = []
            for line in phone:
                event = json.loads(line)
                if event["method"] == "entered": entries.append(event["params"]["text"])
                elements = [{"type": "text", "text": f"{len(entries)} entered"}]
                if "\(pin)" not in entries:
                    elements.append({"type": "field", "id": "code", "label": "Code", "role": "pin", \(digits)})
                print(json.dumps({"jsonrpc": "2.0", "id": event["id"], "result": {"elements": elements}}), file=phone, flush=True)
            """
        return try guestSetup("/usr/bin/python3 " + scratch.file("guest.py", program))
    }

    @Test func aPasswordFieldBesideAKeypadIsAPasswordForm() throws {
        let field = #"}); elements.append({"type": "field", "id": "word", "label": "Password", "role": "password""#
        let guest = try setup(digits: field, expecting: "258036")
        #expect(try passes("When the user opens the app\nThen the password form is shown", guest))
        #expect(try !passes("When the user opens the app\nThen the password form is not shown", guest))
    }

    private func passes(_ steps: String, _ setup: RunSetup) throws -> Bool {
        let feature = "Feature: A keypad\nScenario: A PIN\nWhen the user opens the app\n" + steps
        return try #require(Runner(setup: setup).run(try scripts(feature)).first).passed
    }

    @Test(arguments: [("", "258036"), ("'digits': 4", "2580"), ("'digits': 8", "25803614")])
    func theDemoPINHasTheFieldsLength(digits: String, pin: String) throws {
        let steps = """
            And the user enters a wrong PIN 2 times
            Then the PIN is asked for
            When the user enters the correct PIN
            Then the PIN is not asked for
            And the screen shows "3 entered"
            """
        #expect(try passes(steps, setup(digits: digits, expecting: pin)))
    }

    @Test func aKeypadThatStaysIsStillAskedFor() throws {
        let steps = "And the user enters the correct PIN\nThen the PIN is not asked for"
        #expect(try !passes(steps, setup(digits: "", expecting: "000000")))
    }

    @Test(arguments: ["3", "9", "'six'"])
    func anImpossibleLengthIsRefused(digits: String) throws {
        #expect(try !passes("Then the PIN is asked for", setup(digits: "'digits': \(digits)", expecting: "258036")))
    }
}
