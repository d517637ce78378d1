/// What is said of the real server behind `--server`.
extension English {
    func text(for key: ServerText) -> String {
        switch key {
        case .passwordWasChanged:
            "The server refused the demo password, so someone has changed it. Type theirs, or play a story, which puts it back."
        case .needsEmbeddedBackend: "This needs the embedded backend. A real server's insides cannot be reached."
        case .invariantsNotJudged: "Not judged against a real server: INV-107-04, and the log of INV-107-10."
        case .isInUse: "Another run is using the server's demo accounts. Try again when it has ended."
        case .waitingForOtherRun: "Waiting for another run, which is using the server's demo accounts."
        case .turnWasLost:
            "The server restarted during this scenario, or gave its demo accounts to another run. Run it again."
        case .runIsNotSaved: "With a server, this run is not being saved."
        case .isDown(let address):
            "\(address) does not answer. Start it with: unlocksim serve --data backend --demo-accounts"
        case .isUnwell(let address): "\(address) answers, but cannot store or sign. Its own log says why."
        case .hasNoDemoAccounts(let address):
            "\(address) does not offer the demo accounts. Start this version's server with --demo-accounts."
        case .refused(let address, let answer):
            "Check that \(address) is what `unlocksim serve` printed. It answered: \(answer)"
        case .keepsOwnTime(let left):
            "The server refuses logins for \(left) more of real time. A wait on the phone does not move its clock."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
