import Scenarios
import Simulation

/// The scenario as instructions for a tester with a real phone.
enum Checklist {
    static func markdown(of result: ScenarioResult) -> String {
        var lines = [
            "# " + result.script.name.markdownEscaped, "", "Repeat this on a real device, and tick what you see.",
        ]
        lines += result.notes.flatMap { ["", "> " + $0.markdownEscaped] }
        lines += ["", "Device and system: ____________  App build: ____________  Date: ____________", ""]
        let frames = Dictionary(result.frames.map { ($0.index, $0) }) { first, _ in first }
        for (index, line) in result.script.lines.enumerated() {
            let text = line.source.text.markdownEscaped
            guard let action = line.step?.action else {
                lines.append("  - [ ] Check that \(text).")
                continue
            }
            if case .setUp(.seed) = action { continue }
            lines.append(
                "- [ ] \(action.isSetup ? "Prepare" : "Do"): \(text).\(advice(for: action).map { " *\($0)*" } ?? "")")
            guard !action.isSetup, let screen = frames[index]?.screen else { continue }
            let seen = screen.texts.dropFirst().filter { !$0.isEmpty }.prefix(4).map { "“\($0.markdownEscaped)”" }
            lines.append("  - The simulated phone showed: " + seen.joined(separator: ", "))
        }
        return lines.joined(separator: "\n") + "\n"
    }

    private static func advice(for action: Action) -> String? {
        switch action {
        case .repeated(let single, _): advice(for: single)
        case .shortcut(.setUpBiometrics): "Sign in, turn biometric unlock on, and confirm with the password and a scan."
        case .scan(.stranger):
            "Use someone who is not enrolled. A real prompt allows retries before the app hears of a failure."
        case .wait, .waitUntil: "Really wait. Setting the clock forward is another test."
        case .enroll, .unenroll, .setClock, .changeTimeZone: "In the phone's Settings."
        case .phone(.goOffline): "Airplane mode, with Wi-Fi off."
        case .phone(.erase), .phone(.restoreHere), .phone(.restoreElsewhere): "This wipes the phone. Use a test device."
        case .account, .changePassword: "On the backend, or in a browser."
        case .fault, .tamper, .crash, .prompt(.forgeSuccess), .prompt(.failOddly):
            "This takes a debug build, a proxy or a jailbroken test device."
        case .keychain: "This takes a small test app of your own."
        default: nil
        }
    }
}
