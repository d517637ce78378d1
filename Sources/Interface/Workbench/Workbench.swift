import PD107
import Scenarios
import Simulation
import Text

/// The interactive program as a value: input goes in, and a grid of cells comes out.
package struct Workbench: Sendable {
    struct Notice: Sendable {
        let text: String
        let isProblem: Bool
    }

    enum Overlay: Sendable {
        case menu(Menu)
        case page(title: Phrase, content: Page, offset: Int)
    }

    enum Page: Sendable {
        case help
        case comparison(Comparison)
    }

    static let textLimit: Int = 500

    package internal(set) var history: History
    package var language: Language
    /// In a scenario that was played.
    package internal(set) var sawFailedExpectation: Bool = false
    let stories: [Story]
    /// The command line's choices, which a story's own setup overrides.
    let baseSetup: RunSetup
    var width: Int = 80
    var height: Int = 24
    var pane: Pane = .actions
    var paneOffset: Int = 0
    var overlay: Overlay?
    var notice: Notice?
    /// Among the phone's field and buttons.
    var focus: Int?
    var fieldText: String = ""
    var playback: Playback?
    var isPresenting: Bool = false
    var selectedTransition: Int?
    /// What the next start over will use.
    var draft: RunSetup
    var effects: [Effect] = []

    package init(history: History, defaults: RunSetup = RunSetup(), stories: [Story] = []) {
        baseSetup = defaults
        self.history = history
        self.stories = stories
        language = history.setup.language
        draft = history.setup
        if let failed = history.failedOnResuming {
            tell(
                .notice(.failedOnResuming(check: failed)), isProblem: true)
        }
        resetFocus()
    }

    var world: JudgedWorld { history.world }
    var screen: Screen { world.screen(in: language) }

    /// The run as a `.feature` file.
    package var feature: String { history.feature(language: language) }

    /// How long until the next `.tick`, in milliseconds. Nil when nothing is timed, so that an idle program sleeps.
    package var tickDelay: Int? {
        guard let playback, playback.isTimed, overlay == nil else { return nil }
        // Long enough to read the caption aloud.
        return 1500 + 45 * playback.caption[language].count
    }

    package mutating func handle(_ input: Input) -> [Effect] {
        if case .resize(let width, let height) = input {
            self.width = min(width, 1000)
            self.height = min(height, 500)
        } else if hasRoom {
            route(input)
        } else if input == .key(.character("q")) || input == .key(.control("c")) {
            effects.append(.quit)
        }
        defer { effects = [] }
        return effects
    }

    /// A line for the user from the host, such as where a file went.
    package mutating func tell(_ text: Phrase, isProblem: Bool = false) {
        notice = Notice(text: text[language], isProblem: isProblem)
    }

    /// Whether a menu is open, from which a new run can be started.
    package var isChoosing: Bool { if case .menu(let menu) = overlay { menu.kind != .palette } else { false } }

    package mutating func offerStories() { overlay = .menu(Menu(kind: .stories)) }

    func say(_ phrase: Phrase) -> String { phrase[language] }

    var hasRoom: Bool { width >= 80 && height >= 24 }
    var isWide: Bool { width >= 116 }
    /// With room for all three areas, the actions have a place of their own.
    var shownPane: Pane { isWide && pane == .actions ? .why : pane }
}
