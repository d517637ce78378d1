import AppInterface
import Basics
import Diagram
import Judging
import Phone
import Simulation
import Stories
import Text
import Wire

/// Takes every step that a reader can take from one spot, and notes in tables what each shows.
struct SpotWriter {
    /// How many steps can follow a what-if, or a tap that leaves the story.
    static let furtherSteps: Int = 2
    /// From the app to a new finger on Android, with one wrong PIN on the way.
    private static let stepsToEnrolling: Int = 12

    var tables: SharedTables = SharedTables()
    private let contentsName: ContentsName?
    private let drawings: Drawings
    private var phrases: [Phrase: Int] = [:]
    private var screens: [ScreenKey: Int] = [:]
    /// By what gives the design.
    private var diagrams: [[SetupChange]: (diagram: StateDiagram?, number: Int)] = [:]

    /// All that a screen's markup depends on.
    private struct ScreenKey: Hashable {
        let inEachLanguage: [Screen]
        let moves: [Action]
        let passcode: String?
        let holder: Person
    }

    init(naming contentsName: ContentsName?, drawings: Drawings) {
        self.contentsName = contentsName
        self.drawings = drawings
    }

    /// Those at a story's stop, where the phone can be locked too.
    static func moves(atStop spot: Spot) -> [Action] {
        spot.moves + [.phone(.lock)].only(if: !spot.world.phone.isLocked)
    }

    mutating func whatIfs(at spot: Spot) -> [JSON] {
        WhatIf.all(in: spot.world).compactMap { whatIf in
            guard let before = spot.taking(Array(whatIf.steps.dropLast())),
                let next = before.taking(Array(whatIf.steps.suffix(1)))
            else { return nil }
            let target = number(of: next, followedFor: Self.furtherSteps)
            let passing = screens(passedBy: whatIf.steps.last, from: before)
            return JSON(["question": number(of: whatIf.question), "spot": target, "passing": passing])
        }
    }

    mutating func number(ofStop spot: Spot) -> Int {
        number(
            of: spot, followedFor: Self.furtherSteps + 1, by: Self.moves(atStop: spot),
            towardEnrolling: Self.stepsToEnrolling)
    }

    /// The way through Settings to a new face is long, and is what most readers try. So its steps are counted apart.
    private mutating func number(
        of spot: Spot, followedFor steps: Int, by given: [Action]? = nil, towardEnrolling way: Int = 0
    ) -> Int {
        let moves = given ?? (steps > 0 ? spot.moves : [])
        let scene = scene(of: spot, moves: moves)
        var row = [scene, event(of: spot)]
        for move in moves {
            let staysOnWay = way > 0 && spot.isOnWayToEnrolling(move)
            do {
                let next = try spot.taking(spot.step(for: move))
                let left = if staysOnWay { Self.furtherSteps } else { Self.stepsLeft(of: steps, from: spot, to: next) }
                row.append(number(of: next, followedFor: left, towardEnrolling: staysOnWay ? way - 1 : 0))
            } catch {
                let refusal = JSON(["label": number(of: Step(move).label), "refusal": number(of: error.reason)])
                row.append(tables.spots.number(of: JSON.list([scene, tables.events.number(of: refusal)])))
            }
        }
        return tables.spots.number(of: JSON.list(row))
    }

    /// Settings have many rows, and few of them lead anywhere new. So a step among them counts twice.
    private static func stepsLeft(of steps: Int, from spot: Spot, to next: Spot) -> Int {
        let staysInSettings = spot.world.settingsPage != nil && next.world.settingsPage != nil
        return if staysInSettings { max(0, steps - 2) } else { steps - 1 }
    }

    /// Nil unless it is a shortcut through Settings.
    mutating func screens(passedBy step: Step?, from spot: Spot) -> JSON? {
        guard let pages = step.flatMap({ spot.world.simulation.pages(passedBy: $0).nonEmpty }) else { return nil }
        return JSON.list(
            pages.map { page in
                number(ofScreen: Language.allCases.map { PhoneMarkup(screen: page.screen(in: $0), language: $0) })
            })
    }

    private mutating func number(ofScreen inEachLanguage: [PhoneMarkup]) -> Int {
        let markups = inEachLanguage.map(\.pieces)
        // A screen has the same parts in every language.
        let pieces = markups[0].indices.map { index in tables.texts.number(of: JSON.list(markups.map { $0[index] })) }
        return tables.screens.number(of: JSON.list(pieces))
    }

    private mutating func screen(of spot: Spot, moves: [Action]) -> Int {
        let shown = Language.allCases.map(spot.screen)
        let key = ScreenKey(inEachLanguage: shown, moves: moves, passcode: spot.passcode, holder: spot.world.holder)
        if let known = screens[key] { return known }
        let new = number(
            ofScreen: zip(shown, Language.allCases).map { screen, language in
                PhoneMarkup(
                    screen: screen, language: language, moves: moves, typing: spot.typing(on: screen),
                    passcode: key.passcode)
            })
        screens[key] = new
        return new
    }

    private mutating func scene(of spot: Spot, moves: [Action]) -> Int {
        let world = spot.world
        let screen = screen(of: spot, moves: moves)
        let probe = world.probe
        let trail = probe.map { Trail(at: $0, recent: spot.transitions, walked: []) } ?? Trail(walked: [])
        let holder = number(of: GuaranteeText.holds(person: world.holder.label))
        let state = number(of: probe?.state.label ?? world.stateName)
        let counters = world.labeledCounters.map { number(of: $0) }
        let (diagram, drawing) = diagram(of: world.design)
        let members: JSON.Fields = [
            "screen": screen, "holder": holder, "isStranger": world.holder == .stranger, "state": state,
            "counters": JSON.list(counters), "diagram": drawing,
            "current": JSON.list(trail.current.compactMap { diagram?.number(of: $0) }),
            "last": numbers(of: trail.last, in: diagram),
        ]
        return tables.scenes.number(of: JSON(members))
    }

    private mutating func event(of spot: Spot) -> Int {
        let explanations = spot.report?.explanations(in: spot.world) ?? []
        let decisive = explanations.filter { !$0.isViolation }.suffix(3)
        let why = if decisive.isEmpty { [number(of: spot.world.standing)] } else { decisive.map { number(of: $0) } }
        let members: JSON.Fields = [
            "label": number(of: spot.label), "why": JSON.list(why),
            "violations": JSON.list(explanations.filter(\.isViolation).map { number(of: $0) }),
            "edges": numbers(of: spot.report?.transitions.uniqued ?? [], in: diagram(of: spot.world.design).diagram),
        ]
        return tables.events.number(of: JSON(members))
    }

    private mutating func diagram(of design: any AppDesign) -> (diagram: StateDiagram?, number: Int) {
        let key = design.changes
        if let known = diagrams[key] { return known }
        let new = (StateDiagram(of: design), tables.texts.number(of: drawings.of(design)))
        diagrams[key] = new
        return new
    }

    private func numbers(of edges: [Transition], in diagram: StateDiagram?) -> JSON {
        JSON.list(edges.compactMap((diagram?.edges ?? []).firstIndex))
    }

    private mutating func number(of explanation: Explanation) -> Int {
        guard let requirement = explanation.requirement else { return number(of: explanation.text) }
        return number(of: explanation.text + Phrase(" (\(requirement.id), ") + requirement.meaning + Phrase(")"))
    }

    mutating func number(of phrase: Phrase) -> Int {
        if let known = phrases[phrase] { return known }
        let worded = contentsName?.putting(in: phrase) ?? phrase
        let new = tables.texts.number(of: JSON.list(Language.allCases.map { worded[$0].printable }))
        phrases[phrase] = new
        return new
    }
}
