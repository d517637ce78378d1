import AppInterface
import Diagram
import Judging
import PD107
import TestSupport
import Testing
import Text
import VaultApp

@testable import Workbench

struct DiagramTests {
    private let diagram = VaultDesign().diagram

    private func rules(of profile: Profile) throws -> [String] {
        try #require(StateDiagram(of: RunSetup(.profile(profile)).design)).passwordRules.map(\.english)
    }

    @Test(arguments: [83, 100, 104, 124], Language.allCases)
    func everyEdgeHasAnArrowFromBoxToBoxAndNoLabelIsOverwritten(width: Int, language: Language) {
        for isRoomy in [false, true] {
            let charts = diagram.machines.map { $0.chart(width, isRoomy, language) }
            #expect(charts.flatMap(\.arrows).map(\.edge) == Transition.all)
            for chart in charts {
                let marks = EdgeMarks(edges: diagram.edges, trail: Trail(walked: []), selection: nil)
                let rows = ChartPainter(chart, marks: marks, language: language).lines.map { $0.map(\.text).joined() }
                for arrow in chart.arrows {
                    #expect(arrow.labels.map(\.text).joined(separator: " ").hasSuffix(arrow.edge.trigger[language]))
                    #expect(arrow.labels.allSatisfy { rows[$0.y].contains($0.text) }, "\(arrow.edge.name)")
                    guard let start = arrow.points.first, let tip = arrow.points.last else { continue }
                    #expect(chart.state(at: start) == arrow.edge.from)
                    #expect(chart.state(at: tip) == arrow.edge.to)
                }
                for box in chart.boxes {
                    #expect(rows[box.y + 1].contains(box.state.label[language]))
                    #expect(rows[box.y + 2].contains(box.state.name))
                }
            }
        }
    }

    @Test func theLastWayRunsThroughAMomentaryStateAndEndsWithTheProcess() throws {
        var world = try JudgedWorld("biometric unlock is set up", "the user leaves the app and comes back")
        let recent = try world.take("the stranger is scanned").flatMap(\.transitions)
        #expect(
            Trail(at: try #require(world.probe), recent: recent, walked: []).last.map(\.name) == [
                "PROMPT_BIOMETRIC → BIOMETRIC_FAILED", "BIOMETRIC_FAILED → PROMPT_BIOMETRIC",
            ])
        try world.take("the app is force-quit")
        #expect(Trail(at: try #require(world.probe), recent: recent, walked: []).last.isEmpty)
    }

    @Test(arguments: [(80, 24), (120, 36)])
    func noMatchIsLitWhenThePasscodeOpenedTheVault(width: Int, height: Int) throws {
        var workbench = try Workbench(telling: "passcode-gets-in")
        _ = workbench.handle(.resize(width: width, height: height))
        workbench.type("     2")
        #expect(workbench.world.vaultIsOpen)
        #expect(workbench.text.contains("phone says yes"))
        #expect(!workbench.text.contains("a match"))
    }

    @Test func onlyTheRulesThatAProfileHasAreSaidToLeadToThePassword() throws {
        #expect(
            try rules(of: .pd107) == [
                "three failures", "30 minutes idle", "a restart", "a new face or finger", "a password change",
            ])
        #expect(try rules(of: .plaintext) == ["a password change"])
    }

    @Test(arguments: [(80, 24), (120, 36), (200, 55)], Language.allCases)
    func theStatesViewSaysWhatLeadsToThePassword(size: (Int, Int), language: Language) {
        var workbench = Workbench()
        workbench.language = language
        _ = workbench.handle(.resize(width: size.0, height: size.1))
        workbench.take(
            "biometric unlock is set up", "the user leaves the app and comes back", "the stranger is scanned 3 times")
        workbench.perform(.show(.states))
        let text = workbench.text
        let waysIn = Transition.all.filter { $0.to == .app(.requirePassword) }.map(\.trigger)
        for phrase in waysIn + diagram.passwordRules + workbench.world.labeledCounters {
            #expect(phrase[language].split(separator: " ").allSatisfy(text.contains), "\(phrase[language])")
        }
        #expect(text.contains(/━ (too many|trop d'échecs)/))
    }
}

extension Chart {
    fileprivate func state(at point: Point) -> MachineState? {
        boxes.first { ($0.x...$0.lastColumn).contains(point.x) && ($0.y...$0.lastRow).contains(point.y) }?.state
    }
}
