import Simulation
import Text

extension Screen {
    /// As it looks at the end of that step. A real phone shows a scan's result for a moment, and here time is paused.
    package func after(_ report: StepReport?) -> Screen {
        var screen = self
        for case .phone(.scanned(_, let matched)) in report?.entries ?? [] {
            screen.scanResult = if matched { .match } else { .miss }
        }
        let entries = report?.entries ?? []
        for case .phone(.wrongPasscode) in entries { screen.changeKeypad { $0.isShaken = true } }
        if entries.contains(.phone(.passcodesDiffer)) { screen.changeKeypad { $0.isShaken = true } }
        return screen
    }
}

extension Screen.ScanResult {
    package var label: Phrase { self == .match ? StoryText.recognized : StoryText.notRecognized }
}
