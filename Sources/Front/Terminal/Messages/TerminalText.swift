import Text

/// Why the terminal cannot be used.
enum TerminalText {
    static func terminalCannotDraw(name: String) -> Phrase {
        Phrase(
            "This terminal (TERM=\(name)) cannot draw the phone. Try TERM=xterm-256color. To run scenarios without one, use: unlocksim run",
            "Ce terminal (TERM=\(name)) ne peut pas dessiner le téléphone. Essayez TERM=xterm-256color. Pour jouer des scénarios sans terminal, lancez : unlocksim run"
        )
    }
}
