/// One way to read a sentence, or its beginning: who acts, what qualifies it, and its values.
struct Clause: Hashable {
    static let prepositions: Set<String> = ["to", "with", "for", "in", "from", "by", "of", "after"]
    static let auxiliaries: Set<String> = ["be", "have", "can", "must", "need", "try"]
    private static let scans: Set<String> = ["Finger", "Bio", "FaceID", "TouchID"]
    /// The symbols whose presence changes a meaning, whichever rule has them.
    private static let telling: Set<String> = ["have", "try", "NewPassword", "AtLogin", "AtPrompt", "Phone"]

    private(set) var position: Int = 0
    var markers: Set<Marker> = []
    private(set) var ordinal: Int?
    /// As in "my face" and "a valid fingerprint".
    private(set) var namesOwnersScan: Bool = false
    /// The first thing that it names.
    private(set) var subject: String?
    private(set) var isPassive: Bool = false
    /// Its first full verb, and where that begins. What comes before is shared with a clause after "and".
    private(set) var verb: String?
    private(set) var verbStart: Int?
    private(set) var values: [String: [String]] = [:]
    private var tellingSymbols: Set<String> = []
    private var followsMine: Bool = false
    /// Past the verb and its object, "no" denies something else: "I can log in with no password".
    private var isPastVerb: Bool = false

    var isNegated: Bool { markers.contains(where: \.negates) }

    func says(_ marker: Marker) -> Bool { markers.contains(marker) }

    func has(_ symbol: String) -> Bool { tellingSymbols.contains(symbol) }

    /// Every way in which the whole sentence has that shape.
    static func all(in lattice: Lattice, shaped shape: Expression) -> [Clause] {
        Clause().passingMarkers(in: lattice).flatMap { $0.following(shape, in: lattice) }
            .filter { $0.position == lattice.words.count }
    }

    private func following(_ shape: Expression, in lattice: Lattice) -> [Clause] {
        switch shape {
        case .word(let symbol):
            lattice.edges[position].filter { $0.symbol == symbol }.flatMap { taking($0).passingMarkers(in: lattice) }
        case .choice(let options): options.flatMap { following($0, in: lattice) }
        case .sequence(let parts):
            parts.reduce([self]) { clauses, part in Array(Set(clauses.flatMap { $0.following(part, in: lattice) })) }
        }
    }

    private func taking(_ edge: Lattice.Edge) -> Clause {
        var next = self
        next.position = edge.end
        if let value = edge.value { next.values[edge.symbol, default: []].append(value) }
        if Self.telling.contains(edge.symbol) { next.tellingSymbols.insert(edge.symbol) }
        next.followsMine = false
        if edge.symbol == "GoodScan" || (followsMine && Self.scans.contains(edge.symbol)) {
            next.namesOwnersScan = true
        }
        if edge.symbol.first?.isLowercase == false {
            if subject == nil { next.subject = edge.symbol } else { next.isPastVerb = true }
        } else if Self.prepositions.contains(edge.symbol) {
            // In "the state of biometric unlock is not…" the verb is still to come.
            if verbStart != nil || isPassive { next.isPastVerb = true }
        } else if Self.auxiliaries.contains(edge.symbol) {
            if edge.symbol == "be", verbStart == nil { next.isPassive = true }
        } else if verbStart == nil {
            next.verb = edge.symbol
            next.verbStart = position
        }
        if next.verbStart == nil, !next.isPassive { next.isPastVerb = false }
        return next
    }

    /// This one, and each that has gone on over words such as "the", "not" and "should".
    private func passingMarkers(in lattice: Lattice) -> [Clause] {
        var found: Set<Clause> = [self]
        var pending = [self]
        while let clause = pending.popLast() {
            let further = lattice.edges[clause.position].compactMap(clause.passing)
            pending += further.filter { found.insert($0).inserted }
        }
        return Array(found)
    }

    private func passing(_ edge: Lattice.Edge) -> Clause? {
        var next = self
        next.position = edge.end
        if edge.symbol == Lattice.ordinal, ordinal == nil {
            next.ordinal = edge.value.flatMap { Int($0) }
            return next
        }
        guard let marker = Marker(rawValue: edge.symbol), admits(marker) else { return nil }
        switch marker {
        case .filler: break
        case .mine: next.followsMine = true
        default: next.markers.insert(marker)
        }
        return next
    }

    private func admits(_ marker: Marker) -> Bool {
        switch marker {
        case .not, .noLonger: !isPastVerb && markers.isDisjoint(with: [.not, .noLonger, .anymore, .success])
        case .ne: !isPastVerb && !says(.ne)
        case .anymore, .yet: isNegated
        case .success: !isNegated
        case .should, .still: !isPastVerb
        case .filler, .did, .again, .automatically, .immediately, .directly, .ofAction, .row, .mine, .theirs: true
        }
    }
}
