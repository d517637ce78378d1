import Wire

/// What a shared page's script looks things up in. A row names others by their places.
struct SharedTables: Sendable {
    /// The places that the rows of other tables got when they were added to these.
    struct Places {
        var texts: [Int] = []
        var screens: [Int] = []
        var spots: [Int] = []
    }

    var texts: Table = Table()
    var screens: Table = Table()
    var scenes: Table = Table()
    var events: Table = Table()
    var spots: Table = Table()

    /// The outcome is the same as if the other's rows had been written here.
    mutating func add(_ other: SharedTables) -> Places {
        var places = Places()
        places.texts = other.texts.rows.map { texts.number(of: $0) }
        places.screens = other.screens.rows.map { screens.number(of: $0.renumbered(by: places.texts)) }
        let scenePlaces = other.scenes.rows.map { row in
            let worded = row.renumbering(["holder", "state", "counters", "diagram"], by: places.texts)
            return scenes.number(of: worded.renumbering(["screen"], by: places.screens))
        }
        let eventPlaces = other.events.rows.map {
            events.number(of: $0.renumbering(["label", "refusal", "why", "violations"], by: places.texts))
        }
        // A spot is written after those that it leads to.
        for row in other.spots.rows {
            let old = row.elements?.compactMap(\.integer) ?? []
            let new = [scenePlaces[old[0]], eventPlaces[old[1]]] + old.dropFirst(2).map { places.spots[$0] }
            places.spots.append(spots.number(of: JSON.list(new)))
        }
        return places
    }

    /// Holds each value once, in the order in which they came. Most what-ifs end alike, which is what keeps the page small.
    struct Table: Sendable {
        private(set) var rows: [JSON] = []
        private var numbers: [JSON: Int] = [:]

        var json: JSON { .array(rows) }

        mutating func number(of row: JSON) -> Int {
            if let known = numbers[row] { return known }
            numbers[row] = rows.count
            rows.append(row)
            return rows.count - 1
        }
    }
}

extension JSON {
    /// Each of those members is a place, or a list of places.
    func renumbering(_ names: [String], by places: [Int]) -> JSON {
        var members = members ?? []
        for index in members.indices where names.contains(members[index].name) {
            members[index].value = members[index].value.renumbered(by: places)
        }
        return .object(members)
    }

    fileprivate func renumbered(by places: [Int]) -> JSON {
        if let place = integer { return .integer(places[place]) }
        return .array((elements ?? []).map { $0.renumbered(by: places) })
    }
}
