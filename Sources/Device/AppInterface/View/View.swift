/// What an app shows, as data.
package struct View: Sendable {
    /// What a tap asks for.
    package enum Target: Sendable, Hashable {
        case button(ButtonID)
        /// Fills in that address.
        case account(String)
        /// A button with no role, by the name that a sentence gives it.
        case named(String, ButtonID)
        case phoneSettings
    }

    package typealias Element = ScreenElement<Target>

    /// The app's name for this page. The keyboard's focus starts afresh when it changes.
    package let page: String
    /// Nil for an app whose pages the phone cannot tell apart.
    package private(set) var role: PageRole?
    package let title: String
    package var elements: [Element]
    /// The app's own id for the button with the role `enable`, if it has one.
    package var enablingID: String?
    /// The app says that one of its texts is for the owner alone.
    package var hasPrivateText: Bool = false

    package init(page: String, title: String, elements: [Element]) {
        self.page = page
        self.title = title
        self.elements = elements
    }

    package init(_ role: PageRole, title: String, elements: [Element]) {
        self.init(page: role.rawValue, title: title, elements: elements)
        self.role = role
    }

    package var texts: [String] { [title] + elements.flatMap(\.texts) }

    package func offers(_ input: UserInput) -> Bool {
        let targets = elements.flatMap(\.buttons).map(\.action)
        switch input {
        case .tapped(let button): return targets.contains { $0.button == button }
        case .choseAccount(let address): return targets.contains(.account(address))
        case .entered(let field, _): return elements.contains { $0.field == field || $0.keypad?.field == field }
        }
    }
}

extension View.Target {
    package var button: ButtonID? {
        switch self {
        case .button(let button), .named(_, let button): button
        case .account, .phoneSettings: nil
        }
    }
}

/// What one of an app's pages is for.
package enum PageRole: String, Sendable {
    case locked, password, pin, code, consent, security, cover
    /// The list of the vault's contents, and one of its items.
    case list, item

    package var showsContents: Bool { self == .list || self == .item }
}
