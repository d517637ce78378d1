import Foundation
import Storage
import TestSupport
import Testing

@Suite(.serialized)
struct TerminalTests {
    @Test(arguments: [(80, 24), (120, 36)])
    func theWalkByKeys(width: Int, height: Int) throws {
        let tmux = try Tmux(width: width, height: height)
        try tmux.see("Open the app.")
        try tmux.type("a")
        try tmux.see("Demo password: correct horse")
        try tmux.type("correct horse\r")
        try tmux.see("Unlock faster with Face ID?")
        try tmux.type("\rcorrect horse\r")
        try tmux.see("use Face ID?")
        try tmux.type("o")
        try tmux.see("biometric unlock is on")
        try tmux.type("ha")
        try tmux.see("PROMPT_BIOMETRIC")
        try tmux.type("sss")
        try tmux.see("Too many attempts.")
        try tmux.press("Escape")
        try tmux.see(": palette")
        try tmux.type("e")
        try tmux.see("Enrolled: Owner, Stranger")
        try tmux.type("a")
        try tmux.see("Your biometric data has")
        try tmux.see("REQUIRE_PASSWORD")
        try tmux.press("C-c")
        try tmux.expectShellIsBack()
    }

    @Test func aThiefAddsAFaceByKeys() throws {
        let tmux = try Tmux()
        try tmux.see("Open the app.")
        try tmux.press("a", "C-f", "Enter", "Enter", "C-f", "Enter", "Enter", "o")
        try tmux.see("biometric unlock is on")
        try tmux.type("hlg111111")
        try tmux.see("Wrong passcode (1 of 10)")
        try tmux.type("123456")
        try tmux.see("Vault◂")
        try tmux.press("Down", "Enter", "Enter")
        try tmux.see("Enter your passcode")
        try tmux.type("123456\r\rs")
        try tmux.see("The scan is complete.")
        try tmux.type("\r")
        try tmux.see("Enrolled: Owner, Stranger")
        try tmux.type("a")
        try tmux.see("Your biometric data has")
    }

    @Test func takeMeThereAnswersBesideTheScreen() throws {
        let tmux = try Tmux("--profile signin")
        try tmux.see("Open the app.")
        try tmux.take("biometric unlock is set up")
        try tmux.take("a scan fails 3 times")
        try tmux.press("Tab", "Tab", "Tab", "Right", "Right", "Enter")
        try tmux.see("The way there:")
    }

    @Test func theWalkByMouse() throws {
        let tmux = try Tmux()
        try tmux.click("Vault◂")
        try tmux.click("correct horse")
        try tmux.see("•••••••••••••")
        try tmux.click("[ Sign In ]")
        try tmux.click("Turn On")
        try tmux.click("correct horse")
        try tmux.click("Agree and Turn On")
        try tmux.click("▸ Allow")
        try tmux.see("Look at the phone")
        try tmux.click("Scan the owner")
        try tmux.see("biometric unlock is on")
        try tmux.click("━━━━━━")
        try tmux.click("Vault◂")
        for outcome in ["failure 1 of 3", "failure 2 of 3", "Too many attempts."] {
            try tmux.click("Scan the stranger")
            try tmux.see(outcome)
        }
        try tmux.click("l Lock")
        for digit in "111111" { try tmux.click("( \(digit) )") }
        try tmux.see("Wrong passcode (1 of 10)")
        try tmux.see("○ ○ ○ ○ ○ ○")
        for digit in "123456" { try tmux.click("( \(digit) )") }
        try tmux.see("Account password")
        try tmux.click("━━━━━━")
        try tmux.click("────●─")
        try tmux.click("Face ID & Passcode")
        for digit in "123456" { try tmux.click("( \(digit) )") }
        try tmux.click("Set Up an Alternate")
        try tmux.click("Get Started")
        try tmux.see("fill")
        try tmux.click("╰───╯")
        try tmux.click("▸ Done")
        try tmux.see("destroyed the key")
        try tmux.click("━━━━━━")
        try tmux.click("Vault◂")
        try tmux.see("Your biometric data has")
        try tmux.click("F1 help")
        try tmux.see("The phone is on the left")
    }

    @Test func aPasswordWithShortcutLettersAndAccentsIsTypedLikeAnyOther() throws {
        let tmux = try Tmux()
        try tmux.see("Open the app.")
        try tmux.take("the password is changed on the web to \"q:é?uU\"")
        try tmux.type("aq:é?uU")
        try tmux.see("│ ••••••▏")
        try tmux.type("\r")
        try tmux.see("Passport")
        try tmux.type("q")
        try tmux.expectShellIsBack()
        let saved = try Files.find(suffix: ".feature", under: tmux.scratch.path).map { try TextFile.read($0) }
        #expect(saved.count == 1)
        #expect(saved[0].contains("the user enters the correct password"))
        #expect(!saved[0].contains("q:é"))
    }

    @Test func pastedTextNeverActsAsKeys() throws {
        let tmux = try Tmux()
        try tmux.see("Open the app.")
        try tmux.run("set-buffer", "aq\n")
        try tmux.run("paste-buffer", "-p")
        try tmux.see("Nothing here takes pasted text.")
        try tmux.see(" 0/0 ")
    }

    @Test(arguments: [SIGTERM, SIGINT, SIGHUP])
    func aSignalRestoresTheTerminal(number: Int32) throws {
        let tmux = try Tmux()
        try tmux.see("Open the app.")
        kill(try tmux.processID, number)
        try tmux.expectShellIsBack()
        try tmux.type("echo status $?; stty -a | grep -o -e '-*icanon' | sed 's/^/mode:/'\n")
        try tmux.see("status \(128 + number)")
        try tmux.see("mode:icanon")
    }

    @Test func suspendingAndShrinkingLoseNothing() throws {
        let tmux = try Tmux()
        try tmux.see("Open the app.")
        try tmux.type("acorrect")
        try tmux.see("•••••••")
        try tmux.press("C-z")
        try tmux.expectShellIsBack()
        try tmux.type("fg\n")
        try tmux.see("•••••••")
        try tmux.run("resize-window", "-x", "60", "-y", "20")
        try tmux.see("needs 80×24")
        try tmux.run("resize-window", "-x", "120", "-y", "36")
        try tmux.see("What happens next")
        try tmux.type(" horse")
        try tmux.click("[ Sign In ]")
        try tmux.see("Passport")
    }

    @Test func aSuspendedJobStaysOffTheShellsTerminalAndCanBeKilled() throws {
        let tmux = try Tmux()
        try tmux.see("Open the app.")
        let process = try tmux.processID
        try tmux.type("l\u{1a}")
        try tmux.expectShellIsBack()
        try tmux.type("clear; bg; wait %1; echo stopped $?\n")
        try tmux.see("stopped \(128 + SIGTTOU)")
        try tmux.expectShellIsBack()
        try tmux.type("kill %1\n")
        // The shell may leave it a zombie until its next prompt.
        #expect(
            try eventually {
                try ["", "Z"].contains(execute(["ps", "-o", "state=", "-p", "\(process)"]).output.prefix(1))
            })
        let saved = try Files.find(suffix: ".feature", under: tmux.scratch.path)
        #expect(try TextFile.read(#require(saved.first)).contains("locks the phone"))
    }

    @Test func altInAFieldLeavesTheNextLettersText() throws {
        let tmux = try Tmux()
        try tmux.see("Open the app.")
        try tmux.type("aco\u{1b}brrect horse\r")
        try tmux.see("Passport")
    }

    @Test(arguments: [("xterm-direct", "48;2;0;95;135"), ("vte-256color", "48;5;24")])
    func aTerminalGetsItsColorsAndItsBoxes(name: String, wallpaper: String) throws {
        let tmux = try Tmux(environment: "NO_COLOR= TERM=" + name)
        try tmux.see("╭──")
        #expect(try eventually { try tmux.run("capture-pane", "-p", "-e").contains(wallpaper) })
    }

    @Test func wideTextLosesNoCharacter() throws {
        let tmux = try Tmux()
        try tmux.see("Open the app.")
        try tmux.type(":￥a👍🏽be\u{301}c")
        try tmux.see(": ￥a👍🏽be\u{301}c▏")
    }

    @Test func asciiAndNoColor() throws {
        let tmux = try Tmux("--lang fr", environment: "LC_ALL=C NO_COLOR=1")
        try tmux.see("Reglages")
        let screen = try tmux.run("capture-pane", "-p", "-e")
        #expect(screen.allSatisfy { $0.isASCII })
        #expect(!screen.contains(/\[(\d+;)*[34][0-8][;m]/))
    }

    @Test func aRunResumesAfterAKillAndTwoInstancesKeepApart() throws {
        let first = try Tmux()
        let second = try Tmux(scratch: first.scratch)
        func saved() throws -> [String] {
            try Files.find(suffix: ".feature", under: first.scratch.path).compactMap { try? TextFile.read($0) }
        }
        try second.see("Open the app.")
        try second.type("l")
        #expect(try eventually { try saved().contains { $0.contains("locks the phone") } })
        try first.see("Open the app.")
        try first.take("biometric unlock is set up")
        try first.type("hasss")
        #expect(try eventually { try saved().contains { $0.contains("because of lockout") } })
        kill(try first.processID, SIGKILL)
        #expect(try saved().count == 2)
        let resumed = try Tmux("--resume", scratch: first.scratch)
        try resumed.see("Too many attempts.")
        try resumed.press("C-u")
        try resumed.see("failure 2 of 3")
    }

    @Test func withNoTerminalItPointsToRun() throws {
        let finished = try unlocksim()
        #expect(finished.status == 2)
        #expect(finished.output.isEmpty)
        #expect(finished.messages.contains("unlocksim run"))
    }
}
