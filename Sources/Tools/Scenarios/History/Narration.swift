import Text

/// What a story has said of a run, so that an export of the run says it too.
package struct Narration: Sendable {
    let title: Phrase
    let tags: [String]
    /// Nil where it is not true of the run.
    let introduction: Phrase?
    /// By the node that each was told at.
    let captions: [Int: Phrase]

    package init(of story: Story, introduction: Phrase?, captions: [Int: Phrase]) {
        title = story.title
        tags = story.script?.pickle.tags ?? []
        self.introduction = introduction
        self.captions = captions
    }
}
