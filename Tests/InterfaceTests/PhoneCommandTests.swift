import Basics
import PhoneServer
import Storage
import TestSupport
import Testing
import Wire

struct PhoneCommandTests {
    private var server = PhoneServer()
    private var events: [String] = []

    @discardableResult
    private mutating func send(_ line: String) throws -> JSON {
        let messages = try server.answer(Bytes(utf8: line)).split(separator: 10).map { try JSON(parsing: Bytes($0)) }
        events = messages.compactMap { $0["method"]?.string }
        return try #require(messages.last)
    }

    @discardableResult
    private mutating func ask(_ method: String, _ params: JSON.Fields = [:]) throws -> JSON {
        try send(JSON(["id": 1, "method": method, "params": JSON(params)]).serialized.text)
    }

    @Test func theManualsExampleRunsAndEndsWithItsInput() throws {
        let page = try TextFile.read(Project.root + "/docs/phone-command.md")
        let command = try #require(page.firstMatch(of: /(?s)```sh\nunlocksim (.*?)```/)).1
        let finished = try execute(["sh", "-c", "\"$0\" \(command)", Project.program])
        #expect(finished.status == 0)
        #expect(finished.output.contains(#""id":2,"result":{"error":-8,"biometryType":"faceID""#))
    }

    @Test(arguments: [
        ("", -32700), ("{", -32700), ("[]", -32600), (#"{"method":"phone.state"}"#, -32600),
        (#"{"id":1,"method":"phone.dance"}"#, -32601), (#"{"id":1,"method":"phone.apply"}"#, -32602),

        (#"{"id":1,"method":"phone.wait","params":{"milliseconds":-1}}"#, -32602),
        (#"{"id":1,"method":"phone.wait","params":{"milliseconds":9007199254740991}}"#, 1),
        (#"{"id":1,"method":"phone.apply","params":{"sentence":"the owner is scanned"}}"#, 1),
    ])
    mutating func aBadLineGetsAnErrorAndThePhoneGoesOn(line: String, code: Int) throws {
        #expect(try send(line)["error"]?["code"]?.integer == code)
        #expect(try ask("phone.state")["result"]?["promptCount"]?.integer == 0)
    }

    @Test func aLineOverTheLimitIsRefusedAndTheNextIsRead() throws {
        let script = #"(head -c 13000000 /dev/zero; echo; printf '{"id":2,"method":"phone.state"}') | "$0" phone"#
        let lines = try execute(["sh", "-c", script, Project.program]).output.split(separator: "\n")
        #expect(lines.count == 2)
        #expect(lines.first?.contains("bytes at most") == true)
        #expect(lines.last?.contains(#""id":2,"result""#) == true)
    }

    @Test mutating func aPromptWaitsForItsAnswerWhichComesBeforeTheAppIsActive() throws {
        #expect(try ask("la.evaluatePolicy", ["policy": "deviceOwnerAuthentication"])["result"]?["pending"] != nil)
        #expect(events == ["resignedActive"])
        try ask("phone.answerPrompt")
        #expect(events == ["answered", "becameActive"])
    }

    @Test mutating func aStepPausesOnlyIfThatIsAsked() throws {
        try ask("phone.apply", ["sentence": "the stranger enrolls"])
        #expect(events == ["resignedActive", "enteredBackground", "enteringForeground", "becameActive"])

        let paused = try ask("phone.apply", ["sentence": "the user leaves the app and comes back", "pausing": true])
        #expect(paused["result"]?["unfinished"]?.bool == true)
        #expect(events == ["resignedActive", "enteredBackground"])
        try ask("phone.finish")
        #expect(events == ["enteringForeground", "becameActive"])
    }

    @Test mutating func aTimerOfASuspendedAppFiresAsItComesBack() throws {
        try ask("timer.set", ["id": "lock", "after": 60_000])
        #expect(
            try ask("phone.apply", ["sentence": "the user leaves the app"])["result"]?["quietFor"]?.integer == 60_000)
        try ask("phone.wait", ["milliseconds": 60_000])
        #expect(events.isEmpty)
        try ask("phone.apply", ["sentence": "the user opens the app"])
        #expect(events == ["enteringForeground", "timer", "becameActive"])
    }

    @Test mutating func aTimerPastTheLimitIsRefusedUntilAnotherHasFired() throws {
        for number in 0..<10_000 { try ask("timer.set", ["id": "\(number)", "after": 5]) }
        #expect(try ask("timer.set", ["id": "new", "after": 5])["error"]?["code"] == .integer(1))
        #expect(try ask("timer.set", ["id": "9999", "after": 1])["error"] == nil)
        try ask("phone.wait", ["milliseconds": 1])
        #expect(try ask("timer.set", ["id": "new", "after": 5])["error"] == nil)
    }

    @Test mutating func aCallLaunchesAnAppThatHasEnded() throws {
        try ask("phone.apply", ["sentence": "the app is force-quit"])
        #expect(events == ["ended"])
        #expect(try ask("account.signIn", ["password": "correct horse"])["result"]?["secret"] != nil)
        #expect(events == ["launched", "enteringForeground", "becameActive"])
    }

    @Test(arguments: [
        ("settings.json", true), ("Store.nobackup/settings.json", true), ("unlocksim-no-backup/settings.json", false),
    ])
    mutating func aBackupLeavesOnlyTheReservedFolderOut(name: String, isRestored: Bool) throws {
        try ask("file.write", ["name": name, "bytes": "AQ=="])
        try ask("phone.apply", ["sentence": "the phone is backed up"])
        try ask("phone.apply", ["sentence": "the backup is restored to a new phone"])
        #expect(try (ask("file.read", ["name": name])["result"]?["bytes"]?.string == "AQ==") == isRestored)
    }
}
