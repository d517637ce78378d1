import Guest
import Judging
import Simulation
import TestSupport
import Testing

@Suite(Needs.python)
struct GuestRequestTests {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    /// It makes those calls at its launch, and shows the last response.
    private func world(calls: String, limits: GuestLimits = GuestLimits()) throws -> JudgedWorld {
        let program = """
            import json, os, socket
            phone = socket.socket(fileno=int(os.environ["UNLOCKSIM_FD"])).makefile("rw")
            def send(**message): print(json.dumps({"jsonrpc": "2.0", **message}), file=phone, flush=True)
            for line in phone:
                event = json.loads(line)
                for method, params in \(calls) if event["method"] == "launched" else []:
                    send(id="mine", method=method, params=params)
                    response = json.dumps(json.loads(phone.readline()), sort_keys=True)
                send(id=event["id"], result={"elements": [{"type": "text", "text": response}]})
            """
        return JudgedWorld(
            setup: try guestSetup("/usr/bin/python3 " + scratch.file("guest.py", program), limits: limits))
    }

    @Test(arguments: ["{}", "[1, 2]"])
    func anUnknownMethodGetsAnErrorAndALine(params: String) throws {
        var world = try world(calls: "[('keychain.ad', \(params))]")
        let calls = try world.take("the user opens the app").flatMap(\.calls)
        #expect(calls.map(\.line) == ["keychain.ad → Method not found (-32601)"])
        #expect(
            world.screen.texts.contains(
                #"{"error": {"code": -32601, "message": "Method not found"}, "id": "mine", "jsonrpc": "2.0"}"#))
    }

    @Test(arguments: [("same", "Face ID: on"), ("other", "Second: on")])
    func theSetupTapsEachEnableOnce(secondID: String, label: String) throws {
        let program = """
            import json, os, socket
            phone = socket.socket(fileno=int(os.environ["UNLOCKSIM_FD"])).makefile("rw")
            labels = ["Face ID: off", "Face ID: on", "Second: on", "Tapped too often"]
            taps = 0
            for line in phone:
                event = json.loads(line)
                taps += event["method"] == "tapped"
                open(os.environ["UNLOCKSIM_CONTAINER"] + "/taps", "w").write(str(taps))
                switch = {"type": "button", "id": "\(secondID)" if taps else "same", "label": labels[taps], "role": "enable"}
                elements = [{"type": "text", "text": "12", "private": True}, switch, {"type": "button", "id": str(taps), "label": "Go"}]
                print(json.dumps({"id": event["id"], "result": {"elements": elements}}), file=phone, flush=True)
            """
        var world = JudgedWorld(setup: try guestSetup("/usr/bin/python3 " + scratch.file("guest.py", program)))
        try world.take("biometric unlock is set up")
        #expect(world.screen.texts.contains(label))
    }

    @Test func anEmptyListOfParamsIsNone() throws {
        var world = try world(calls: "[('account.status', [])]")
        #expect(try world.take("the user opens the app").flatMap(\.calls).map(\.line) == ["account.status → ok"])
    }

    @Test func aCallWithNoPlaceDoesNotTakeThatOfAnother() throws {
        let at = "'at': {'file': 'a.js', 'line': 7}"
        var world = try world(
            calls: "[('account.status', {\(at)}), ('random.bytes', {'count': 1, \(at)}), ('account.status', {})]")
        #expect(try world.take("the user opens the app").flatMap(\.calls).map(\.site?.text) == ["a.js:7", nil])
    }

    @Test(arguments: [(3, 100, true), (4, 100, false), (2, 3000, false)])
    func theKeychainHasALimit(count: Int, size: Int, fits: Bool) throws {
        var limits = GuestLimits()
        limits.keychainItems = 3
        limits.keychainBytes = 5000
        let item =
            "{'kSecClass': 'kSecClassGenericPassword', 'kSecAttrAccount': str(n), 'kSecValueData': 'AAAA' * \(size / 3)}"
        var world = try world(
            calls: "[('keychain.add', {'attributes': \(item)}) for n in range(\(count))]", limits: limits)
        var message = ""
        do { try world.take("the user opens the app") } catch { message = "\(error)" }
        #expect(message.contains("filled its keychain, which holds 5000 bytes in 3 items") == !fits)
    }

    @Test(arguments: [(3, true), (4, false)])
    func timersHaveALimit(count: Int, fits: Bool) throws {
        var limits = GuestLimits()
        limits.timers = 3
        var world = try world(
            calls: "[('timer.set', {'id': str(n), 'after': 5000}) for n in range(\(count))]", limits: limits)
        var message = ""
        do { try world.take("the user opens the app") } catch { message = "\(error)" }
        #expect(message.contains("has over 3 timers waiting") == !fits)
    }
}
