/// One way to read a sentence, or its beginning: who acts, whether it is denied, and its values.
struct Clause: Hashable {
    /// The symbols that no rule names, since they may stand almost anywhere. `_` is a word that changes nothing.
    static let markers: Set<String> = ["_", "not", "ne", "anymore", "should", "still", "success", "mine"]
    static let prepositions: Set<String> = ["to", "with", "for", "in", "from", "by", "of", "after"]
    static let auxiliaries: Set<String> = ["be", "have", "can", "must", "need", "try"]
    private static let scans: Set<String> = ["Finger", "Bio", "FaceID", "TouchID"]

    private(set) var position: Int = 0
    /// "Should" makes a check of it under any keyword, and "still" does if it can be checked.
    private(set) var saysShould: Bool = false
    private(set) var saysStill: Bool = false
    private(set) var saysSuccess: Bool = false
    private(set) var saysTry: Bool = false
    /// As in "my face" and "a valid fingerprint".
    private(set) var namesOwnersScan: Bool = false
    /// The first thing that it names.
    private(set) var subject: String?
    private(set) var isPassive: Bool = false
    /// Where its first full verb begins. What comes before is shared with a clause after "and".
    private(set) var verbStart: Int?
    private(set) var values: [String: [String]] = [:]
    private var followsMine: Bool = false
    private var saysNot: Bool = false
    private var saysNe: Bool = false
    /// Past the verb and its object, "no" denies something else: "I can log in with no password".
    private var isPastVerb: Bool = false

    var isNegated: Bool { saysNot || saysNe }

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
            if edge.symbol == "try" { next.saysTry = true }
            if edge.symbol == "be", verbStart == nil { next.isPassive = true }
        } else {
            next.verbStart = verbStart ?? position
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
        switch edge.symbol {
        case "_": break
        case "mine": next.followsMine = true
        case "success" where !isNegated: next.saysSuccess = true
        case "not" where !isPastVerb && !saysNot && !saysSuccess: next.saysNot = true
        case "ne" where !isPastVerb && !saysNe: next.saysNe = true
        case "anymore" where !isPastVerb && saysNe && !saysNot: next.saysNot = true
        case "should" where !isPastVerb: next.saysShould = true
        case "still" where !isPastVerb: next.saysStill = true
        default: return nil
        }
        return next
    }
}
