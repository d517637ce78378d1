import AppInterface
import Diagram
import Text
import VaultApp

/// Lays out PD-107's unlock machine.
///
/// Nearly every state leads to LOCKED and to REQUIRE_PASSWORD. So those two are tall boxes at the sides, and the others
/// stand between them: every arrow is straight, and all that point right lead to the password.
struct UnlockChart {
    static let leastWidth: Int = 83
    /// From here on, the boxes have a margin around their words.
    static let paddedWidth: Int = 104

    private let width: Int
    private let isRoomy: Bool
    private let language: Language
    private let locked: Chart.Box
    private let checking: Chart.Box
    private let prompting: Chart.Box
    private let failed: Chart.Box
    private let unlocked: Chart.Box
    private let password: Chart.Box

    /// A roomy one is four rows taller.
    init(width: Int, isRoomy: Bool, language: Language) {
        self.width = width
        self.isRoomy = isRoomy
        self.language = language
        let padding = if width >= Self.paddedWidth { 4 } else { 0 }
        let leftWidth = 8 + padding
        let middleWidth = 21
        let rightWidth = 18 + padding
        let x = leftWidth + (width - leftWidth - middleWidth - rightWidth) * 12 / 25
        let spare = if isRoomy { 1 } else { 0 }
        checking = Chart.Box(state: .app(.startupCheck), x: x, y: 3 + spare, width: middleWidth, height: 4)
        prompting = Chart.Box(
            state: .app(.promptBiometric), x: x, y: checking.y + 5 + spare, width: middleWidth, height: 4)
        // It stands aside, so that a match goes straight past it.
        failed = Chart.Box(
            state: .app(.biometricFailed), x: x + 3, y: prompting.y + 5 + spare, width: middleWidth - 3, height: 4)
        unlocked = Chart.Box(state: .app(.unlocked), x: x, y: failed.y + 4 + spare, width: middleWidth, height: 4)
        let height = unlocked.lastRow + 1
        locked = Chart.Box(state: .app(.locked), x: 0, y: 0, width: leftWidth, height: height)
        password = Chart.Box(
            state: .app(.requirePassword), x: width - rightWidth, y: 0, width: rightWidth, height: height)
    }

    /// `rules` are those that lead to the password.
    func chart(of edges: [Transition], rules: [Phrase]) -> Chart {
        let title = Chart.Label(
            text: Phrase.diagram(.appMachine)[language], x: locked.width, y: 0, width: password.x - locked.width,
            alignment: .center)
        let arrows = edges.compactMap {
            arrow(for: $0, by: ArrowMaker(language: language))
        }
        let belowLoop = arrows.filter(\.points.isEmpty).flatMap(\.labels).map(\.y).max() ?? 0
        return Chart(
            title: title, width: width, height: locked.height, boxes: boxes, arrows: arrows,
            remarks: labels(of: rules, from: belowLoop + 2))
    }

    private var boxes: [Chart.Box] { [locked, checking, prompting, failed, unlocked, password] }

    private func arrow(for edge: Transition, by maker: ArrowMaker) -> Chart.Arrow? {
        guard let from = AppState(rawValue: edge.from.name), let to = AppState(rawValue: edge.to.name),
            let source = boxes.first(where: { $0.state == edge.from }),
            let target = boxes.first(where: { $0.state == edge.to })
        else { return nil }
        switch (from, to) {
        case (.requirePassword, .requirePassword): return maker.loop(edge, in: source, row: 4)
        case (.locked, .requirePassword): return maker.level(edge, from: source, to: target, row: 1)
        case (.requirePassword, .locked): return maker.level(edge, from: source, to: target, row: 2)
        case (.locked, _), (.requirePassword, .unlocked):
            return maker.level(edge, from: source, to: target, row: target.y + 1, overflow: .above)
        case (.startupCheck, .requirePassword):
            return maker.level(edge, from: source, to: target, row: source.y + 1, overflow: .above)
        case (.requirePassword, _): return maker.level(edge, from: source, to: target, row: target.y + 2)
        case (.startupCheck, .locked), (.unlocked, _):
            return maker.level(edge, from: source, to: target, row: source.y + 2)
        case (_, .locked):
            return maker.level(edge, from: source, to: target, row: source.y + 1, clear: locked.lastColumn...checking.x)
        case (_, .requirePassword): return maker.level(edge, from: source, to: target, row: source.y + 1)
        case (.promptBiometric, .unlocked):
            let labelRow = if isRoomy { unlocked.y - 1 } else { failed.y - 1 }
            return maker.upright(
                edge, from: source, to: target, column: source.x + 1, labelRow: labelRow, labelIsOnTheLeft: !isRoomy)
        case (.biometricFailed, _):
            return maker.upright(edge, from: source, to: target, column: source.lastColumn - 1, labelRow: source.y - 1)
        default: return maker.upright(edge, from: source, to: target, column: target.x + 1, labelRow: target.y - 1)
        }
    }

    /// As many as fit in the password's box. The last always says that there are others.
    private func labels(of rules: [Phrase], from firstRow: Int) -> [Chart.Label] {
        func line(_ text: DiagramText, row: Int) -> Chart.Label {
            Chart.Label(text: Phrase.diagram(text)[language], x: password.x + 1, y: row, width: password.width - 2)
        }
        var labels = [line(.rules, row: firstRow)]
        for rule in rules {
            let item = password.item(rule[language], bullet: "•", from: firstRow + labels.count)
            if firstRow + labels.count + item.count < password.lastRow { labels += item }
        }
        return labels + [line(.otherRules, row: firstRow + labels.count)]
    }
}
