import Text

/// A message that the phone shows for an app.
package struct AppNotification: Sendable, Equatable {
    package let text: Phrase
    /// What a tap on it opens. Without one, it only opens the app.
    package let link: String?

    package init(text: Phrase, link: String?) {
        self.text = text
        self.link = link
    }
}
