/// The line that suggests what to try next.
struct Guidance {
    let stage: Stage
    let playback: Playback?
    /// On the phone.
    let focused: Command?

    var line: Line {
        if let playback { return line(in: playback) }
        let guide = Guide.next(in: stage.world)
        return [
            Run(say(.tryLead), .faint), Run(stage.say(guide.text), .bold, guide.command),
            Run("  " + say(keysToPress(for: guide.command)), .key, guide.command),
        ]
    }

    private func line(in playback: Playback) -> Line {
        guard playback.isOnTrack(stage.history) else {
            let canReturn = stage.offers(.previousBeat)
            return [
                canReturn ? Run(say(.takenOver), .warning, .nextBeat) : Run(say(.leftForGood), .warning, .leaveStory)
            ]
        }
        guard !playback.isOver else { return [Run(say(.storyIsOver), .plain, .open(.stories))] }
        let next = playback.story.beats[playback.position].step
        return [Run(say(.nextLead), .faint), Run(stage.say(next.label), .plain, .nextBeat)]
    }

    private func keysToPress(for command: Command) -> FooterText {
        guard let binding = Binding.of(command) else { return command == focused ? .pressEnter : .clickHere }
        if command == .fillInSecret { return .typesIt(key: binding.keys[0].name) }
        guard let key = binding.key(whileTyping: focused?.field != nil) else {
            return .escapeThenPress(key: binding.keys[0].name)
        }
        return .press(key: key.name)
    }

    private func say(_ text: FooterText) -> String { stage.say(text.phrase) }
}
