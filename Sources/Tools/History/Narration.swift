import Gherkin
import Stories
import Text

/// What a story has said of a run, so that an export of the run says it too.
package struct Narration: Sendable {
    let title: Phrase
    private(set) var tags: [String] = []
    private(set) var finding: Phrase?
    /// Nil where it is not true of the run.
    let introduction: Phrase?
    /// By the node that each was told at.
    let captions: [Int: Phrase]

    /// Its tags and its finding speak of the whole story, so only a run that is the whole story gets them.
    package init(of story: Story, isWhole: Bool, introduction: Phrase?, captions: [Int: Phrase]) {
        title = story.title
        self.introduction = introduction
        self.captions = captions
        guard isWhole, let pickle = story.script?.pickle else { return }
        tags = pickle.tags
        finding = pickle.writtenFinding
    }
}
