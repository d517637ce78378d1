import AppInterface
import Basics
import Phone
import Simulation
import Text

/// What the phone shows for a moment, on its way to where a step has left it. Any key or click ends it.
struct Animation: Sendable {
    struct Frame: Sendable {
        let screen: Screen
        /// In milliseconds.
        let duration: Int
        /// What is about to be tapped.
        var focused: Command?
        var motion: Motion = Motion()
    }

    /// How a frame differs from the screen at rest.
    struct Motion: Sendable {
        /// Of a keypad's dots, in cells.
        var shift: Int = 0
        /// How many quarters of a ring or a print are full.
        var quarters: Int = 0
    }

    private var frames: [Frame] = []

    init() {}

    init(of step: Step, from before: World, to screen: Screen, in language: Language) {
        if screen.keypad?.isShaken == true {
            var full = screen
            full.changeKeypad { $0.typedCount = $0.length }
            frames = [-3, 3, -2, 2, -1].map { Frame(screen: full, duration: 60, motion: Motion(shift: $0)) }
        } else if before.phone.isLocked, case .scan = step.action, screen.page != .lockScreen {
            frames = [Frame(screen: before.openedLockScreen(in: language), duration: 600)]
        } else if before.settingsPage == .enrollmentScan, case .scan = step.action {
            frames = Self.filling(before.screen(in: language))
        } else {
            frames = before.pages(passedBy: step).flatMap { Self.frames(of: $0, in: language) }
        }
    }

    var frame: Frame? { frames.first }
    var isOver: Bool { frames.isEmpty }

    mutating func advance() { frames.removeFirst() }

    private static func frames(of page: PassingPage, in language: Language) -> [Frame] {
        let screen = page.screen(in: language)
        let still = Frame(screen: screen, duration: 700, focused: page.next.map(Command.step))
        guard case .scan = page.next else { return [still] }
        return filling(screen)
    }

    private static func filling(_ screen: Screen) -> [Frame] {
        (0...3).map { Frame(screen: screen, duration: 180, motion: Motion(quarters: $0)) }
    }
}
