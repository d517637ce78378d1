/// The names of settings, reasons and guarantees.
extension English {
    func text(for key: TermText) -> String {
        switch key {
        case .setting(let key): Self.settings[key] ?? key
        case .name(let name): name
        case .assignment(let key, let value): "\(key) = \(value[.english])"
        }
    }

    private static let settings: [String: String] = [
        "max-failures": "Failed scans allowed",
        "inactivity-timeout": "Inactivity limit",
        "password-after-reboot": "Password after a restart",
        "auto-prompt": "Prompt without being asked",
        "background-grace": "Stays open after leaving",
        "retry-backoff": "Wait after a failure",
        "dormancy": "Revoked when unused for",
        "session-lifetime": "Length of a session",
        "enrollment-check": "Check for new faces",
        "clock": "Clock",
        "key-protection": "What guards the key",
        "app-name": "The app's name",
        "app-color": "The app's color",
    ]
}
