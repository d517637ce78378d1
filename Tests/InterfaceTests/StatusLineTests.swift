import TestSupport
import Testing

struct StatusLineTests {
    @Test func aSlowCommandShowsThatItWorksUntilItsResultComes() throws {
        let scratch = try Scratch()
        let answer = #"read -r _ <&3; echo '{"id":1,"result":{"elements":[]}}' >&3"#
        _ = try scratch.file("slow.sh", "until [ -e go ]; do sleep 0.05; done\n\(answer)\ncat <&3\n")
        _ = try scratch.file(
            "a.feature", "Feature: F\nScenario: S\nWhen the app is launched in the background\nThen the vault is closed"
        )
        let tmux = try Tmux("run a.feature --app 'sh slow.sh'", scratch: scratch)
        try tmux.see("Working for")

        _ = try scratch.file("go", "")
        try tmux.see("1 scenario: 1 passed")
        #expect(try !tmux.screen.contains("Working for"))
    }
}
