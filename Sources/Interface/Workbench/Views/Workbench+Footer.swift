extension Workbench {
    /// The line that suggests what to try next.
    var guidance: Line {
        if let playback {
            guard playback.isOnTrack(history) else {
                return [
                    Run(
                        say(.footer(.takenOver)), .warning, .nextBeat)
                ]
            }
            guard !playback.isOver else {
                return [
                    Run(
                        say(.footer(.storyIsOver)), .plain, .open(.stories))
                ]
            }
            return [
                Run(say(.footer(.nextLead)), .faint),
                Run(playback.story.beats[playback.position].step.label[language], .plain, .nextBeat),
            ]
        }
        let guide = Guide.next(in: world)
        let keys = guide.command.flatMap(keysToPress).map { [Run("  \($0)", .key, guide.command)] } ?? []
        return [Run(say(.footer(.tryLead)), .faint), Run(guide.text[language], .bold, guide.command)] + keys
    }

    private func keysToPress(for command: Command) -> String? {
        guard let binding = Binding.of(command) else {
            if command == focusedCommand(on: screen) { return say(.footer(.pressEnter)) }
            return command == .fillInSecret ? nil : say(.footer(.clickHere))
        }
        let usableKey = binding.keys.first { !fieldHasFocus || !$0.isPrintable }
        if let usableKey { return say(.footer(.press(key: usableKey.name))) }
        return say(.footer(.escapeThenPress(key: binding.keys[0].name)))
    }

    /// Every entry can be clicked, since editors take some of these keys.
    var footer: Line {
        let isTyping = overlay == nil && fieldHasFocus
        var entries: [Line] = []
        func add(_ key: String, _ label: String, _ command: Command) {
            entries.append([Run(key, .key, command), Run(" " + label, .plain, command)])
        }
        func add(_ commands: Command...) {
            for binding in commands.compactMap(Binding.of) {
                let key = binding.keys.first { !isTyping || !$0.isPrintable }
                let label = binding.label[language]
                if let key {
                    add(key.name, binding.command == .switchLanguage ? label : label.lowercased(), binding.command)
                }
            }
        }
        if let overlay {
            if case .menu(let menu) = overlay {
                add(say(.footer(.enterKey)), say(.footer(.choose)), .chooseMenuItem(menu.selection))
            }
            add(say(.footer(.escapeKey)), say(.footer(.close)), .closeOverlay)
            add("↓", say(.footer(.down)), .scroll(1))
            add("↑", say(.footer(.up)), .scroll(-1))
        } else {
            if let secret = wantedSecret, playback?.isOnTrack(history) != true {
                entries.append([
                    Run(say(.footer(.secretLead(name: secret.name))), .plain, .fillInSecret),
                    Run(secret.value.clipped(to: 24), .warning, .fillInSecret),
                ])
            }
            if isTyping { add(say(.footer(.escapeKey)), say(.footer(.stopTyping)), .leaveField) }
            if let playback, !isTyping {
                add(say(.footer(.spaceKey)), say(.footer(.next)), .nextBeat)
                add("←", say(.footer(.back)), .previousBeat)
                add("T", playback.isTimed ? say(.footer(.pause)) : say(.footer(.play)), .toggleTimer)
            }
            if isPresenting || playback != nil, !isTyping {
                add("M", isPresenting ? say(.footer(.workbench)) : say(.footer(.present)), .togglePresentation)
            }
            if playback != nil, !isTyping { add("X", say(.footer(.leave)), .leaveStory) }
            if playback == nil || isTyping { add(.open(.palette), .undo) }
            add(.help, .quit, .switchLanguage, .redo)
            if !isTyping, playback == nil { add("Tab", say(.footer(.views)), .cyclePane(1)) }
        }
        return entries.reduce(into: []) { line, entry in
            let gap = line.isEmpty ? [] : [Run(isWide ? "   " : "  ")]
            if line.width + gap.width + entry.width < width { line += gap + entry }
        }
    }
}
