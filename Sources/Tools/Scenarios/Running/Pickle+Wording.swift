import Gherkin
import Judging
import Text

extension Pickle {
    /// Its name, unless a comment such as `# titre: …` gives it one in that language.
    package func title(in language: Language) -> String {
        guard language != .english else { return name }
        return comments.text(after: StoryText.titleMarker[language]) ?? name
    }

    /// Its feature's name. Only the one that the shipped stories share is translated.
    package func featureTitle(in language: Language) -> String {
        let stories = StoryText.storiesFeature
        return if feature.name == stories.english { stories[language] } else { feature.name }
    }

    /// From its `# finding:` comments, in each language.
    package var writtenFinding: Phrase? { comments.text(after: StoryText.findingMarker) }

    package var isFinding: Bool { tags.contains("@finding") || writtenFinding != nil }
}

extension Script {
    package func title(in language: Language) -> String { pickle.title(in: language) }
}
