import Scenarios
import UnlockCore
import VaultApp

extension Workbench {
    /// The line that suggests what to try next.
    var guidance: Line {
        if let playback {
            guard playback.isOnTrack(history) else {
                return [
                    Run(
                        say(
                            "You have taken over. → returns to the story.",
                            "Vous avez pris la main. → ramène à l'histoire."), .warning, .nextBeat)
                ]
            }
            guard !playback.isOver else {
                return [
                    Run(
                        say(
                            "The end. Carry on by hand, or press D for another story.",
                            "Fin. Continuez à la main, ou appuyez sur D."), .plain, .open(.stories))
                ]
            }
            return [
                Run(say("Next: ", "Ensuite : "), .faint),
                Run(playback.story.beats[playback.position].step.label[language], .plain, .nextBeat),
            ]
        }
        let guide = Guide.next(in: world)
        let keys = guide.command.flatMap(keysToPress).map { [Run("  \($0)", .key, guide.command)] } ?? []
        return [Run(say("Try: ", "Essayez : "), .faint), Run(guide.text[language], .bold, guide.command)] + keys
    }

    private func keysToPress(for command: Command) -> String? {
        guard let binding = Binding.of(command) else {
            return command == focusedCommand(on: screen)
                ? say("Press Enter", "Touche Entrée")
                : command == .fillInSecret ? nil : say("Click here", "Cliquez ici")
        }
        if !fieldHasFocus { return say("Press ", "Touche ") + binding.keys[0].name }
        return binding.keys.first { !$0.isPrintable }.map { say("Press ", "Touche ") + $0.name } ?? say(
            "Press Esc, then ", "Échap, puis ") + binding.keys[0].name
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
                add(say("Enter", "Entrée"), say("choose", "choisir"), .chooseMenuItem(menu.selection))
            }
            add(say("Esc", "Échap"), say("close", "fermer"), .closeOverlay)
            add("↓", say("down", "bas"), .scroll(1))
            add("↑", say("up", "haut"), .scroll(-1))
        } else {
            if let secret = wantedSecret, playback?.isOnTrack(history) != true {
                entries.append([
                    Run(secret.name + say(": ", " : "), .plain, .fillInSecret),
                    Run(secret.value.clipped(to: 24), .warning, .fillInSecret),
                ])
            }
            if isTyping { add(say("Esc", "Échap"), say("stops typing", "en sort"), .leaveField) }
            if let playback, !isTyping {
                add(say("Space", "Espace"), say("next", "suite"), .nextBeat)
                add("←", say("back", "retour"), .previousBeat)
                add("T", playback.isTimed ? "pause" : say("play", "lecture"), .toggleTimer)
            }
            if isPresenting || playback != nil, !isTyping {
                add("M", isPresenting ? say("workbench", "atelier") : say("present", "présenter"), .togglePresentation)
            }
            if playback != nil, !isTyping { add("X", say("leave", "sortir"), .leaveStory) }
            if playback == nil || isTyping { add(.open(.palette), .undo) }
            add(.help, .quit, .switchLanguage, .redo)
            if !isTyping, playback == nil { add("Tab", say("views", "vues"), .cyclePane(1)) }
        }
        return entries.reduce(into: []) { line, entry in
            let gap = line.isEmpty ? [] : [Run(isWide ? "   " : "  ")]
            if line.width + gap.width + entry.width < width { line += gap + entry }
        }
    }
}
