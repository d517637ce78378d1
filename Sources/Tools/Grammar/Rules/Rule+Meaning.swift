import Vocabulary

extension Rule {
    /// Nil if the rule has nothing for that keyword, or for its negation.
    func parts(for clause: Clause, under keyword: Grammar.Keyword) -> [Paraphrase.Part]? {
        let underThen = keyword == .then
        // A stranger has neither the owner's face nor, for all that the sentence says, any success.
        if clause.subject == "Stranger", clause.namesOwnersScan || clause.saysSuccess { return nil }
        if isOfSomeoneElse, clause.namesOwnersScan { return nil }
        let said = clause.isNegated ? condition.opposite : condition
        let wantsCheck = underThen || (said.isObserved && keyword == .when) || clause.saysShould || clause.saysStill
        if let check = said.check, wantsCheck || said.make == nil {
            return Self.parts(of: check, for: clause, areChecks: true)
        }
        // Under Then, only what a person plainly does is done.
        // "The phone is restarted" would be a check that checks nothing.
        let isDeed = ["User", "Stranger"].contains(clause.subject) && !clause.isPassive && !clause.isNegated
        guard let make = said.make, !clause.saysShould, isDeed || !underThen else { return nil }
        return Self.parts(of: variant(for: clause, under: keyword) ?? make, for: clause, areChecks: false)
    }

    private func variant(for clause: Clause, under keyword: Grammar.Keyword) -> String? {
        if clause.saysSuccess { return withSuccess }
        if clause.saysTry { return asAttempt }
        return keyword == .given && clause.subject == "User" ? underGiven : nil
    }

    private static func parts(of meaning: String, for clause: Clause, areChecks: Bool) -> [Paraphrase.Part]? {
        let isStranger = clause.subject == "Stranger"
        let people = [
            "who": isStranger ? "the stranger" : "the owner", "holder": isStranger ? "the stranger" : "the user",
        ]
        let parts = meaning.split(separator: "; ").map { sentence in
            let isMarked = sentence.hasPrefix("check ")
            var values = clause.values.mapValues { $0[...] }
            // Word by word, so that a user's text is never taken for a placeholder.
            let words = sentence.split(separator: " ").dropFirst(isMarked ? 1 : 0).map { word in
                guard word.hasPrefix("<") else { return String(word) }
                let name = String(word.dropFirst().dropLast())
                return people[name] ?? values[name]?.popFirst() ?? ""
            }
            return Paraphrase.Part(sentence: words.joined(separator: " "), isCheck: areChecks || isMarked)
        }
        // A count that the meaning has no place for repeats it.
        guard let count = clause.values["NUMBER"]?.first.flatMap({ Int($0) }), !meaning.contains("<NUMBER>") else {
            return parts
        }
        guard (1...Arguments.repeatLimit).contains(count) else { return nil }
        return Array(repeatElement(parts, count: count).joined())
    }
}
