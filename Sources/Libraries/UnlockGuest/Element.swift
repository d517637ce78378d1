import Wire

/// One part of a guest's screen.
public struct Element: Sendable {
    /// How the sentences and the review find a button.
    public struct Role: Sendable, Hashable {
        let name: String

        public static let enable: Role = Role(name: "enable")
        public static let disable: Role = Role(name: "disable")
        public static let unlock: Role = Role(name: "unlock")
        public static let usePassword: Role = Role(name: "use-password")
        public static let lock: Role = Role(name: "lock")
        public static let signOut: Role = Role(name: "sign-out")
    }

    let json: JSON
    /// A button's is given an empty text.
    let action: (@MainActor (String) -> Void)?

    public static func text(_ text: String) -> Element {
        Element(json: JSON(["type": "text", "text": text]), action: nil)
    }

    public static func button(_ label: String, role: Role? = nil, action: @escaping @MainActor () -> Void) -> Element {
        Element(json: JSON(["type": "button", "label": label, "role": role?.name])) { _ in action() }
    }

    /// For the account's password.
    public static func passwordField(_ label: String, submit: @escaping @MainActor (String) -> Void) -> Element {
        Element(json: JSON(["type": "field", "label": label, "secure": true, "role": "password"]), action: submit)
    }

    public static func field(_ label: String, isSecure: Bool = false, submit: @escaping @MainActor (String) -> Void)
        -> Element
    {
        Element(json: JSON(["type": "field", "label": label, "secure": isSecure]), action: submit)
    }
}
