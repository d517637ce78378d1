import AppInterface
import Diagram
import Text
import VaultApp

/// Lays out PD-107's biometric lifecycle: its states in a row, and below them the ways back to DISABLED.
struct LifecycleChart {
    private let width: Int
    private let language: Language
    private let boxes: [Chart.Box]

    init(width: Int, language: Language) {
        self.width = width
        self.language = language
        let boxWidth = if width >= UnlockChart.paddedWidth { 13 } else { 10 }
        let firstWidth = boxWidth + 2
        let stride = (width - firstWidth) / 3
        let others = zip(1..., [Lifecycle.enabling, .enabled, .revoked]).map { place, state in
            Chart.Box(
                state: .biometric(state), x: firstWidth + place * stride - boxWidth, y: 1, width: boxWidth, height: 4)
        }
        boxes = [Chart.Box(state: .biometric(.disabled), x: 0, y: 1, width: firstWidth, height: 7)] + others
    }

    func chart(of edges: [Transition]) -> Chart {
        let title = Chart.Label(
            text: Phrase.diagram(.biometricMachine)[language], x: 0, y: 0, width: width, alignment: .center)
        return Chart(title: title, width: width, height: 8, boxes: boxes, arrows: edges.compactMap(arrow))
    }

    private func arrow(for edge: Transition) -> Chart.Arrow? {
        guard let from = boxes.firstIndex(where: { $0.state == edge.from }),
            let to = boxes.firstIndex(where: { $0.state == edge.to })
        else { return nil }
        let maker = ArrowMaker(language: language)
        let source = boxes[from]
        let target = boxes[to]
        switch to - from {
        case 1: return maker.level(edge, from: source, to: target, row: 2, overflow: from == 0 ? .above : .below)
        case -1: return maker.level(edge, from: source, to: target, row: 3)
        default: return maker.elbow(edge, from: source, to: target, row: source.lastRow + from - 1)
        }
    }
}
