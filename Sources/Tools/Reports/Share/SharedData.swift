import AppInterface
import Basics
import Judging
import Simulation
import Stories
import Text
import Wire

/// Everything that a shared page can show, computed by the engine. share.js describes the form, and only looks things up.
struct SharedData {
    /// All that can follow one stop, in tables of its own, so that stops can be explored side by side.
    private struct Surroundings: Sendable {
        let whatIfs: [JSON]
        let spot: Int
        let tables: SharedTables
    }

    private let drawings: Drawings = Drawings()
    private var tables: SharedTables = SharedTables()
    private var stories: [JSON] = []

    /// `willExplore` hears the number of the story that is being worked on, from any thread.
    init(of tours: [Tour], willExplore: @Sendable (_ story: Int) -> Void) {
        // Stories that begin alike have those stops in common.
        var firstWithWay: [[String]: Int] = [:]
        var distinct: [(story: Int, stop: Int)] = []
        let indices = tours.indices.map { story in
            tours[story].ways.enumerated().map { stop, way in
                if let known = firstWithWay[way] { return known }
                firstWithWay[way] = distinct.count
                distinct.append((story, stop))
                return distinct.count - 1
            }
        }
        let explored = distinct.map(onThreads: .max) { [drawings] story, stop in
            willExplore(story + 1)
            var writer = SpotWriter(naming: tours[story].contentsName, drawings: drawings)
            let spot = tours[story].stops[stop].spot
            return Surroundings(
                whatIfs: writer.whatIfs(at: spot), spot: writer.number(ofStop: spot), tables: writer.tables)
        }
        for (tour, own) in zip(tours, indices) { add(tour, with: own.map { explored[$0] }) }
    }

    var json: JSON {
        JSON([
            "languages": JSON.list(Language.allCases.map(\.rawValue)), "texts": tables.texts.json,
            "screens": tables.screens.json, "scenes": tables.scenes.json, "events": tables.events.json,
            "spots": tables.spots.json, "stories": JSON.list(stories),
        ])
    }

    private mutating func add(_ tour: Tour, with surroundings: [Surroundings]) {
        var writer = SpotWriter(naming: tour.contentsName, drawings: drawings)
        swap(&writer.tables, &tables)
        defer { swap(&writer.tables, &tables) }
        let stops = tour.stops.indices.map { number in
            let position = Phrase.share(.position(step: number, last: tour.stops.count - 1))
            return Self.json(of: tour.stops[number], at: position, in: surroundings[number], by: &writer)
        }
        let design = tour.stops[0].spot.world.design
        var warning = design.specification.reservation
        if design.settings?.profile.isWeak == true {
            warning = warning.map { StoryText.weakDesign + Phrase(". ") + $0 }
        }
        let members: JSON.Fields = [
            "title": writer.number(of: tour.story.title), "departure": warning.map { writer.number(of: $0) },
            "stops": JSON.list(stops),
        ]
        stories.append(JSON(members))
    }

    private static func json(
        of stop: Tour.Stop, at position: Phrase, in surroundings: Surroundings, by writer: inout SpotWriter
    ) -> JSON {
        let places = writer.tables.add(surroundings.tables)
        let whatIfs = surroundings.whatIfs.map {
            $0.renumbering(["question"], by: places.texts).renumbering(["spot"], by: places.spots)
                .renumbering(["passing"], by: places.screens)
        }
        let moves = SpotWriter.moves(atStop: stop.spot)
        let storyMove = stop.nextStep.flatMap { step in moves.firstIndex { stop.spot.action($0, amountsTo: step) } }
        let passing = writer.screens(passedBy: stop.nextStep, from: stop.spot)
        return JSON([
            "spot": places.spots[surroundings.spot], "caption": writer.number(of: stop.caption),
            "position": writer.number(of: position), "storyMove": storyMove, "passing": passing,
            "whatIfs": JSON.list(whatIfs), "warning": stop.warning.map { writer.number(of: $0) },
        ])
    }
}

extension Tour {
    fileprivate var contentsName: ContentsName? { stops[0].spot.world.design.program.contentsName }

    /// For each stop, the sentences that lead to it. Two steps may be equal, and still have other labels.
    fileprivate var ways: [[String]] {
        var way = stops[0].spot.world.setup.steps.map(\.description)
        return stops.map { stop in
            defer { way += [stop.nextStep?.description].compactMap(\.self) }
            return way
        }
    }
}
