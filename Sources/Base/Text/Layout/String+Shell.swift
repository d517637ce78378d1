extension String {
    /// A path or a guest's command, as one word of a command line that someone may paste into a shell.
    package var shellWord: String {
        // It would be taken for an option.
        if hasPrefix("-") { return ("./" + self).shellWord }
        if wholeMatch(of: /[A-Za-z0-9_.\/][A-Za-z0-9_.\/=:-]*/) != nil { return self }
        let needsSingleQuotes = unicodeScalars.contains(where: "\"$`\\!".unicodeScalars.contains)
        guard needsSingleQuotes else { return "\"\(self)\"" }
        return "'" + replacing(/'/.matchingSemantics(.unicodeScalar), with: "'\\''") + "'"
    }
}
