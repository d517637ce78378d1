extension String {
    /// As one word of a command line that someone may paste into a shell.
    package var shellWord: String {
        if wholeMatch(of: /[A-Za-z0-9_.\/=:-]+/) != nil { return self }
        return contains(where: "\"$`\\!".contains) ? "'" + replacing("'", with: "'\\''") + "'" : "\"\(self)\""
    }
}
