/// What an app shows, as data.
package struct View: Sendable {
    /// What a tap asks for.
    package enum Target: Sendable, Equatable {
        case button(ButtonID)
        /// Fills in that address.
        case account(String)
        case phoneSettings
    }

    package typealias Element = ScreenElement<Target>

    /// The app's name for this page. The keyboard's focus starts afresh when it changes.
    package let page: String
    package let title: String
    package var elements: [Element]

    package init(page: String, title: String, elements: [Element]) {
        self.page = page
        self.title = title
        self.elements = elements
    }

    func offers(_ input: UserInput) -> Bool {
        let targets = elements.flatMap(\.buttons).map(\.action)
        switch input {
        case .tapped(let button): return targets.contains(.button(button))
        case .choseAccount(let address): return targets.contains(.account(address))
        case .entered(let field, _): return elements.contains { $0.field == field }
        }
    }
}
