import Text

/// Why the terminal cannot be used.
struct TerminalText: Message {
    let phrase: Phrase

    static func terminalCannotDraw(name: String) -> Self {
        Self(
            "This terminal (TERM=\(name)) cannot draw the phone. Try TERM=xterm-256color. To run scenarios without one, use: unlocksim run",
            "Ce terminal (TERM=\(name)) ne peut pas dessiner le téléphone. Essayez TERM=xterm-256color. Pour jouer des scénarios sans terminal, lancez : unlocksim run"
        )
    }
}

extension Phrase {
    static func terminal(_ text: TerminalText) -> Phrase { text.phrase }
}
