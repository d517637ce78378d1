import Sentences

extension Rule {
    /// Nil if the rule has nothing for that keyword, for its negation, or for one of its words.
    func parts(for phrasing: Phrasing) -> [Paraphrase.Part]? {
        let clause = phrasing.clause
        if phrasing.mixesPeople || (isOfSomeoneElse && clause.namesOwnersScan) { return nil }
        let said = if clause.isNegated { condition.opposite } else { condition }
        let isOnlySeen = said.isObserved && phrasing.keyword == .when
        let wantsCheck = phrasing.keyword == .then || isOnlySeen || phrasing.insistsOnCheck || said.make == nil
        let parts = wantsCheck && said.check != nil ? checks(that: said, phrasing) : deeds(making: said, phrasing)
        guard let parts else { return nil }
        let presumptions = phrasing.presumptions.map { Paraphrase.Part(sentence: $0, role: .proviso) }
        return presumptions + parts
    }

    private func checks(that said: Condition, _ phrasing: Phrasing) -> [Paraphrase.Part]? {
        let clause = phrasing.clause
        guard clause.ordinal == nil, !clause.says(.row) else { return nil }
        guard !clause.says(.ofAction) || phrasing.keyword != .then else { return nil }
        guard let sentences = said.checks(as: phrasing) else { return nil }
        let isState = phrasing.keyword == .given && !phrasing.insistsOnCheck
        return Self.filling(sentences, from: phrasing, role: isState ? .state : .check)
    }

    private func deeds(making said: Condition, _ phrasing: Phrasing) -> [Paraphrase.Part]? {
        let clause = phrasing.clause
        // Under Then, only what a person plainly does is done.
        // "The phone is restarted" would be a check that checks nothing.
        let isPlainDeed = ["User", "Stranger"].contains(clause.subject) && !clause.isPassive && !clause.isNegated
        guard isPlainDeed || phrasing.keyword != .then, !clause.says(.should), !clause.says(.automatically) else {
            return nil
        }
        let count = clause.values["NUMBER"]?.first.flatMap { Int($0) }
        guard !clause.says(.row) || count != nil || clause.ordinal != nil else { return nil }
        guard let meaning = variant(making: said, phrasing), let provisos = provisos(ofRowIn: clause) else {
            return nil
        }
        let once = Self.filling(meaning.sentences, from: phrasing, role: .deed)
        // A count that the meaning has no place for repeats it.
        guard let count, !meaning.contains("<NUMBER>") else { return provisos + once }
        guard (1...Arguments.repeatLimit).contains(count) else { return nil }
        return provisos + repeatElement(once, count: count).joined()
    }

    private func variant(making said: Condition, _ phrasing: Phrasing) -> String? {
        guard let make = said.make else { return nil }
        let clause = phrasing.clause
        if clause.says(.success) {
            if let withSuccess { return withSuccess }
            if let check = said.check {
                return ([make] + check.sentences.map { "check " + $0 }).joined(separator: "; ")
            }
            // For any other deed, to be possible is to succeed.
            if mayGoWrong { return nil }
            return make
        }
        if clause.has("try") { return asAttempt ?? make }
        return if phrasing.keyword == .given && clause.subject == "User" { underGiven ?? make } else { make }
    }

    /// For "a third time" and "again". Nil if the rule has no row to count in.
    private func provisos(ofRowIn clause: Clause) -> [Paraphrase.Part]? {
        func next(_ attempt: String, is number: Int, _ qualifiers: [Qualifier] = []) -> [Paraphrase.Part] {
            let sentence = Qualifier.adding(qualifiers, to: "the next \(attempt) is number \(number) in a row")
            return [Paraphrase.Part(sentence: sentence, role: .proviso)]
        }
        if let ordinal = clause.ordinal {
            guard let attempt, clause.values["NUMBER"] == nil else { return nil }
            return next(attempt.kind, is: ordinal)
        }
        let isRepeated = clause.says(.again) || clause.says(.still)
        guard isRepeated, let attempt, attempt.fails != clause.isNegated else { return [] }
        return next(attempt.kind, is: 2, [.earlier])
    }

    private static func filling(_ sentences: [String], from phrasing: Phrasing, role: Paraphrase.Part.Role)
        -> [Paraphrase.Part]
    {
        let people = phrasing.people
        return sentences.map { sentence in
            let isMarked = sentence.hasPrefix("check ")
            var values = phrasing.clause.values.mapValues { $0[...] }
            // Word by word, so that a user's text is never taken for a placeholder.
            let words = sentence.split(separator: " ").dropFirst(isMarked ? 1 : 0).map { word in
                guard word.hasPrefix("<") else { return String(word) }
                let name = String(word.dropFirst().dropLast())
                return people[name] ?? values[name]?.popFirst() ?? ""
            }
            return Paraphrase.Part(sentence: words.joined(separator: " "), role: isMarked ? .proviso : role)
        }
    }
}

extension String {
    /// Of a rule's meaning.
    var sentences: [String] { split(separator: "; ").map(String.init) }
}
