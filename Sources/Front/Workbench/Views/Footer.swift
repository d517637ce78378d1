/// The last line: as many of the keys that matter now as fit. Each can be clicked, since editors take some of these keys.
struct Footer {
    let stage: Stage
    let layout: WindowLayout
    let overlay: Workbench.Overlay?
    let playback: Playback?
    let isPresenting: Bool
    let fieldHasFocus: Bool

    func line(width: Int) -> Line {
        var line: Line = []
        let gap = [Run(layout.isWide ? "   " : "  ")]
        for entry in entries {
            let longer = if line.isEmpty { entry } else { line + gap + entry }
            if longer.width < width { line = longer }
        }
        return line
    }

    private var entries: [Line] {
        if let overlay { return entries(of: overlay) }
        let everywhere = bound(.help, .quit, .switchLanguage, .redo)
        let editing = bound(.open(.palette), .undo)
        if fieldHasFocus {
            let story = [entry(say(.spaceKey), .toStory, .nextBeat)].only(if: playback != nil)
            return secret + story + [entry(say(.escapeKey), .stopTyping, .leaveField)] + editing + everywhere
        }
        if let playback { return secret + entries(of: playback) + everywhere }
        let wayBack = [entry("W", .whatIf, .open(.whatIf)), presentation].only(if: isPresenting)
        return secret + wayBack + editing + everywhere + [entry("Tab", .views, .cyclePane(1))]
    }

    private func entries(of overlay: Workbench.Overlay) -> [Line] {
        let common = [
            entry(say(.escapeKey), .close, .closeOverlay), entry("↓", .down, .scroll(1)), entry("↑", .up, .scroll(-1)),
        ]
        if case .page(let page) = overlay, page.comparison != nil {
            let own = [
                entry("V", .varySetting, .open(.settings(for: .comparison))),
                entry("E", .exportPage, .exportComparison),
            ]
            return common.prefix(1) + own + common.dropFirst()
        }
        guard case .menu(let menu) = overlay else { return common }
        return [entry(say(.enterKey), .choose, .chooseMenuItem(menu.selection))] + common
    }

    private func entries(of playback: Playback) -> [Line] {
        let back = [entry("←", .back, .previousBeat)].only(if: stage.offers(.previousBeat))
        return [entry(say(.spaceKey), .next, .nextBeat)] + back + [
            entry("W", .whatIf, .open(.whatIf)),
            entry("T", playback.isTimed ? .pause : .play, .toggleTimer),
            presentation,
            entry("X", .leave, .leaveStory),
        ]
    }

    private var presentation: Line { entry("M", isPresenting ? .workbench : .present, .togglePresentation) }

    /// A story types its own.
    private var secret: [Line] {
        guard let secret = stage.wantedSecret, playback?.isOnTrack(stage.history) != true else { return [] }
        let lead = Run(say(.secretLead(name: secret.name)), .plain, .fillInSecret)
        return [[lead, Run(secret.value.clipped(to: 24), .warning, .fillInSecret)]]
    }

    private func bound(_ commands: Command...) -> [Line] {
        commands.filter(stage.offers).compactMap(Binding.of).compactMap { binding in
            guard let key = binding.key(whileTyping: fieldHasFocus) else { return nil }
            let label = stage.say(binding.label)
            // The language key's label is a name, and keeps its capital.
            return entry(
                key.name, label: binding.command == .switchLanguage ? label : label.lowercased(), binding.command)
        }
    }

    private func entry(_ key: String, _ text: FooterText, _ command: Command) -> Line {
        entry(key, label: say(text), command)
    }

    private func entry(_ key: String, label: String, _ command: Command) -> Line {
        [Run(key, .key, command), Run(" " + label, .plain, command)]
    }

    private func say(_ text: FooterText) -> String { stage.say(text.phrase) }
}
