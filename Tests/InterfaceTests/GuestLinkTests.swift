import Judging
import Scenarios
import Simulation
import TestSupport
import Testing

@Suite(Needs.python)
struct GuestLinkTests {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    /// It lists the events that it hears, and makes one call at a tap.
    private func world(links: String, call: String) throws -> JudgedWorld {
        let program = """
            import json, os, socket
            phone = socket.socket(fileno=int(os.environ["UNLOCKSIM_FD"])).makefile("rw")
            def send(**message): print(json.dumps({"jsonrpc": "2.0", **message}), file=phone, flush=True)
            heard = []
            for line in phone:
                event = json.loads(line)
                heard.append(event["params"].get("url", event["method"]))
                if event["method"] == "tapped":
                    send(id=1, **\(call))
                    phone.readline()
                elements = [{"type": "text", "text": " ".join(heard[-3:])}, {"type": "button", "id": "go", "label": "Go"}]
                send(id=event["id"], result={"elements": elements, "links": \(links)})
            """
        return JudgedWorld(setup: try guestSetup("/usr/bin/python3 " + scratch.file("guest.py", program)))
    }

    @Test func aLinkComesAfterEnteringTheForeground() throws {
        var world = try world(links: "['a://1']", call: "{}")
        try world.take("the user opens the link \"a://2\"")
        #expect(world.screen.texts.contains("enteringForeground a://2 becameActive"))
    }

    @Test func aGuestHearsOfLinksOnlyOnceItHasPostedOne() throws {
        let post = "{'method': 'notification.post', 'params': {'text': 'Hello {app}', 'url': 'a://3'}}"
        var world = try world(links: "[]", call: post)
        try world.take("the user opens the link \"a://2\"")
        #expect(world.screen.texts.contains("launched enteringForeground becameActive"))
        #expect(world.refusal(of: .notification(.arrive)) != nil)
        try world.take("the user taps \"Go\"", "the user leaves the app")
        #expect(world.screen.texts.contains("Hello {app}"))
        try world.take("the user taps the notification")
        #expect(world.screen.texts.contains("enteringForeground a://3 becameActive"))
    }

    @Test func aPostedLinkReachesTheNextProcess() throws {
        var world = try world(
            links: "[]", call: "{'method': 'notification.post', 'params': {'text': 'Hi', 'url': 'a://3'}}")
        try world.take("the user opens the app", "the user taps \"Go\"", "the app is force-quit")
        try world.take("the user taps the notification")
        #expect(world.screen.texts.contains("enteringForeground a://3 becameActive"))
    }

    @Test(arguments: [("[]", 1), ("['a://1']", 0)])
    func aLinkThatTheGuestNeverGotIsWarnedOf(links: String, count: Int) throws {
        let feature = """
            Feature: Links
              Scenario: A link
                When the stranger opens the link "a://1"
                Then the entry guarantee holds
            """
        let setup = try world(links: links, call: "{}").setup
        let result = try #require(Runner(setup: setup).run(try scripts(feature)).first)
        #expect(result.warnings.count == count)
        #expect(result.strictly.passed == (count == 0))
    }

    @Test(arguments: ["reason", "fallbackTitle", "cancelTitle"])
    func aPasswordInAPromptIsShownToTheStranger(title: String) throws {
        let params =
            "{'policy': 'deviceOwnerAuthenticationWithBiometrics', '\(title)': '\(DemoAccount.owner.firstPassword)'}"
        var world = try world(links: "[]", call: "{'method': 'la.evaluatePolicy', 'params': \(params)}")
        try world.take("the stranger opens the app")
        #expect(try world.take("the stranger taps \"Go\"").flatMap(\.broken) == [.storage])
    }

    @Test(arguments: [("Use PIN", ["Use PIN", "Later"]), ("", ["Later"])])
    func aPromptHasTheGuestsOwnTitles(fallback: String, buttons: [String]) throws {
        let titles = "'reason': 'Pay 5', 'fallbackTitle': '\(fallback)', 'cancelTitle': 'Later'"
        let params = "{'policy': 'deviceOwnerAuthenticationWithBiometrics', \(titles)}"
        var world = try world(links: "[]", call: "{'method': 'la.evaluatePolicy', 'params': \(params)}")
        try world.take("the user opens the app", "the user taps \"Go\"")
        #expect(world.screen.texts.contains("Pay 5"))
        #expect(world.screen.buttons.map(\.label) == buttons)
    }
}
