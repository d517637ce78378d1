/// What is wrong with a command line, and what a command says beside its report.
extension English {
    func text(for key: CommandText) -> String {
        switch key {
        case .optionOf(let command): "an option of \(command)"
        case .fileForCommand(let file): "\"\(file)\" is not a command. Did you mean: unlocksim run \(file.shellWord)"
        case .misuse(let problem, let usage): "\(problem). Usage: \(usage)"
        case .missing(let name): "\(name) is missing"
        case .extraWord(let word): "\"\(word)\" is one word too many"
        case .quoteTheApp: ". If it belongs to --app, put that whole command in quotes"
        case .takesNumber(let option, let least, let most, let text):
            "--\(option) takes a whole number from \(least) to \(most), not \"\(text)\"."
        case .hasNoOptions(let word, let kind): "\"\(word)\" is not \(kind), which has none."
        case .takesNoValue(let option): "--\(option) takes no value."
        case .needsValue(let option, let usage): "--\(option) needs a value: \(usage)"
        case .takesAssignment(let option, let example, let text):
            "\(option) takes a key and a value, as in \(option) \(example), not \"\(text)\"."
        case .clashesWithApp(let option):
            "--\(option) changes PD-107's app, and --app replaces it. Leave one of the two out."
        case .guestHasNoLimits: "--limits profile takes a profile's numbers, and a guest has no profile. Leave it out."
        case .nothingWasRun: "Nothing was run."
        case .noProgram: "--app names no program. Give its command."
        case .unclosedQuote(let quote): "The command of --app has a \(quote) that is never closed. Close it."
        case .noSuchProgram(let name):
            "The guest cannot start: there is no program \"\(name)\". Give its path, in quotes if that has spaces."
        case .notExecutable(let path):
            "The guest cannot start: \(path) is not executable. Run chmod +x on it, or put its interpreter first."
        case .notAnAddress(let text):
            "\"\(text)\" is not a server's address. Write it as `unlocksim serve` prints it, as in http://127.0.0.1:8107. There is no https."
        case .needsOneFile(let path): "\(path) is a folder. Name one .feature file."
        case .takingFirst(let name, let count, let next):
            "Taking \"\(name)\", the first of \(count) scenarios. For another, name its line, as in \(next.shellWord)"
        case .takingFirstThere(let name, let count, let next):
            "Taking \"\(name)\", the first of \(count) scenarios there. For another, name its line, as in \(next.shellWord)"
        case .seeSteps: "For every known sentence, see: unlocksim steps"
        case .noneTagged(let tags): "No scenario has the tags \"\(tags)\""
        case .noneIn(let paths): "There is no scenario in \(paths)"
        case .nothingToRun(let cause): "Nothing to run. \(cause). Scenarios are read from files that end in .feature."
        case .noneAtLine(let file, let line):
            "\(file):\(line): No scenario is at this line. To see their lines, use: unlocksim list \(file.shellWord)"
        case .noScenario: "There is no scenario."
        case .understood(let count, let total): "\(count) of \(total) sentences are understood."
        case .checks(let sentence): "checks  \(sentence)"
        case .does(let sentence): "does    \(sentence)"
        case .failsInSimulator(let place):
            "\(place): This scenario fails in the simulator, and the plan says so. For why, use: unlocksim run"
        case .wroteEvidence(let folder): "Wrote the evidence to \(folder)"
        case .keysFromSeed: "Its keys come from the seed: it can be reproduced, and does not prove who made it."
        case .scenarioFails: "The scenario does not pass:"
        case .shippedAreNotForGuests:
            "The shipped scenarios are about PD-107's app. Name your own, or try: unlocksim review --app …"
        case .resumeWithServer:
            "Resuming is not possible with --server: it replays a run, and a real server cannot be rewound. Leave one of the two out."
        case .noSavedRun(let folder): "There is no saved run in \(folder). Start one with: unlocksim"
        case .tooManyColumns(let limit): "That makes over \(limit) columns. Vary less at a time."
        case .emptyList(let option): "--\(option) names nothing. Separate its values with commas."
        case .storyNames(let names): "The stories are: \(names)"
        case .branchHasOtherSetup:
            "This scenario has another setup than the first, so it is no branch of it. Resume one, as FILE:LINE."
        case .savedStepIsImpossible(let reason): "This step is not possible there: \(reason) Remove it from the file."
        case .needsTerminal:
            "The phone needs a terminal, and there is none here. To run scenarios without one, use: unlocksim run"
        case .terminalCannotDraw(let name):
            "This terminal (TERM=\(name)) cannot draw the phone. Try TERM=xterm-256color. To run scenarios without one, use: unlocksim run"
        case .acceptedNothing(let name): "--accept \(name) matched no break."
        case .reachedNothing(let flag):
            "\(flag) reached no scenario, because each has a setup of its own, which wins. Leave the option out, or take that step out of the scenarios."
        case .tagInOtherCase(let wanted, let found, let place):
            "\(place): This scenario has the tag \(found), and --tags names \(wanted). Letter case counts, so spell them alike."
        case .unusedTag(let tag): "No scenario has the tag \(tag)."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
