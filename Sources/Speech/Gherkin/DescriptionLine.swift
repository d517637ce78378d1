import Text

/// A line that Gherkin would skip as a description. If it looks like a step, skipping it would pass what was never checked.
struct DescriptionLine {
    /// The first words of Given, When and Then: English, French, German, Spanish, Italian, Portuguese and Dutch.
    private static let openers: Set<String> = [
        "given", "when", "then", "soit", "sachant", "étant", "etant", "quand", "lorsque", "lorsqu", "alors", "donc",
        "angenommen", "gegeben", "wenn", "dann", "dado", "dada", "dados", "dadas", "cuando", "entonces", "dato",
        "quando", "allora", "então", "gegeven", "stel", "wanneer",
    ]
    private static let connectives: Set<String> = ["and", "but", "et", "mais", "und", "aber", "pero", "maar"]

    /// What a test case's template calls its parts. Whatever follows one was meant to be done or checked.
    private static let labels: Set<String> = [
        "expected", "expected result", "expected results", "expected outcome", "expected behavior",
        "expected behaviour",
        "result", "outcome", "check", "verify", "assert", "steps", "action", "precondition", "preconditions",
        "attendu", "résultat", "résultat attendu", "résultats attendus", "resultat attendu", "vérifier", "vérification",
        "étapes", "précondition", "préconditions", "prérequis",
    ]

    /// How a test case orders a check.
    private static let orders: Set<String> = [
        "verify", "check", "ensure", "assert", "expect", "confirm", "make", "validate", "observe",
        "vérifier", "vérifiez", "verifier", "contrôler", "contrôlez", "constater", "constatez", "s", "assurez",
    ]

    private let text: Substring
    private let isKnownStep: (String) -> Bool
    /// Of a looser sentence too.
    private let mayBeStep: (String) -> Bool
    /// The line, then what is left after each number, bullet or quote in front of it.
    private var peeled: [Substring]

    init(_ text: Substring, isKnownStep: @escaping (String) -> Bool, mayBeStep: @escaping (String) -> Bool) {
        self.mayBeStep = mayBeStep
        self.text = text
        self.isKnownStep = isKnownStep
        peeled = [text]
        var rest = text
        while peeled.count < 6, Self.isMarker(rest.prefix { !$0.isWhitespace }) {
            rest = rest.withoutFirstWord
            peeled.append(rest)
        }
        peeled.append(rest.drop { !$0.isLetter && !$0.isNumber })
        peeled.append(rest.drop { !$0.isLetter })
    }

    private var bare: Substring { peeled[peeled.count - 1] }
    private var isDecorated: Bool { bare.startIndex != text.startIndex }
    private var firstWord: String { bare.prefix(while: \.isLetter).lowercased() }
    private var shown: String { text.excerpt }

    /// Where steps may stand. Prose that was wrapped may well go on with "when", so that alone is no evidence.
    func complaintInScenario(continuesProse: Bool) -> Phrase? {
        let opens = Self.openers.contains(firstWord)
        if (isDecorated && Self.isKeyword(firstOf: bare)) || hasStepAfterLabel || hasStepInMarkup {
            return GherkinText.textBeforeKeyword(text: shown)
        }
        if opens, bare.first?.isUppercase == true || !continuesProse {
            return GherkinText.foreignKeyword(text: shown)
        }
        if text.starts(with: /\d+[.)]\s/) {
            return GherkinText.numbered(text: shown)
        }
        if hasSentenceAfterLabel { return GherkinText.labeled(text: shown) }
        let isSentence =
            Set(peeled + [bare.withoutFirstWord]).contains(where: isKnown) || mayBeStep(String(bare))
            || isKnown(text.drop { !$0.isASCII })
        guard isSentence || isKnownAfterKeyword || ordersCheck else { return nil }
        return GherkinText.noKeyword(text: shown)
    }

    /// For a line that is no sentence as a whole, and so may as well be prose.
    var doubt: Phrase? {
        let isBulleted = text.first.map("-–—+•◦▪‣>\"'“‘«".contains) == true && !bare.isEmpty
        let endsInSentence = endings.contains(where: isKnown)
        let readsLoosely = mayBeStep(String(bare.withoutFirstWord))
        guard isBulleted || endsInSentence || readsLoosely || text.contains(/Given|When|Then/) else { return nil }
        return GherkinText.takenForDescription(text: shown)
    }

    /// In either language, whatever stands before it.
    var looksLikeHeading: Bool { [Dialect.english, .french].contains { $0.opensScenario(bare) } }

    /// As in "Expected result: …".
    private var hasSentenceAfterLabel: Bool {
        guard let colon = bare.firstIndex(where: { ":–—".contains($0) }) ?? bare.firstRange(of: " - ")?.lowerBound
        else { return false }
        let label = bare[..<colon].lowercased().split { !$0.isLetter }.joined(separator: " ")
        return Self.labels.contains(label) || mayBeStep(String(bare[colon...].drop { !$0.isLetter && !$0.isNumber }))
    }

    /// As in "Verify that the vault is open".
    private var ordersCheck: Bool {
        guard Self.orders.contains(firstWord) else {
            return ["should", "doit"].contains(firstWord) && bare.first?.isUppercase == true
        }
        let rests = endings.dropFirst().prefix(3).map { $0.replacing(/^qu['’]/, with: "") }
        return rests.contains { mayBeStep(String($0)) }
    }

    /// As in "<li>Then …</li>", and where the space after the keyword was lost.
    private var hasStepInMarkup: Bool {
        let plain = text.replacing(/<\/?\w+>/, with: "")
        guard let step = plain.wholeMatch(of: /(?:Given|When|Then|And|Soit|Quand|Alors|Et)\s*(.+)/) else {
            return false
        }
        return mayBeStep(String(step.1))
    }

    /// What is left after each of its first few words.
    private var endings: [Substring] { Array(sequence(first: text, next: \.withoutFirstWord).prefix(7)) }

    /// As in "AC1: Given…" and "iv. Then…".
    private var hasStepAfterLabel: Bool {
        endings.dropFirst().contains {
            $0.first?.isUppercase == true && Self.isKeyword(firstOf: $0) && continuesWithSentence($0)
        }
    }

    /// Under a feature, a rule or examples, where prose often lists criteria in the words of Gherkin.
    func complaintOutsideScenario(afterFalseHeading: Bool) -> Phrase? {
        let opens = Self.openers.contains(firstWord)
        let isStep = isKnownAfterKeyword || (opens && (afterFalseHeading || mayBeStep(String(bare.withoutFirstWord))))
        guard isStep else { return nil }
        return GherkinText.outsideScenario(text: shown)
    }

    private var isKnownAfterKeyword: Bool {
        if text.hasPrefix("* "), isKnown(text.withoutFirstWord) { return true }
        return Self.isKeyword(firstOf: bare) && continuesWithSentence(bare)
    }

    private static func isKeyword(firstOf words: Substring) -> Bool {
        let word = words.prefix(while: \.isLetter).lowercased()
        return openers.contains(word) || connectives.contains(word)
    }

    /// A keyword has up to three words, as in "Étant donné que".
    private func continuesWithSentence(_ words: Substring) -> Bool {
        sequence(first: words.withoutFirstWord, next: \.withoutFirstWord).prefix(3).contains(where: isKnown)
    }

    /// With or without the quote or mark that closes it.
    private func isKnown(_ candidate: Substring) -> Bool {
        guard let last = candidate.last else { return false }
        return isKnownStep(String(candidate)) || (!last.isLetter && isKnownStep(String(candidate.dropLast())))
    }

    /// Such as "1.", "-", "a)", "[x]" and "Step".
    private static func isMarker(_ word: Substring) -> Bool {
        let letters = word.count(where: \.isLetter)
        return ["step", "étape"].contains(word.lowercased()) || (letters <= 1 && letters < word.count)
    }
}

extension Substring {
    fileprivate var withoutFirstWord: Substring { drop { !$0.isWhitespace }.trimmed }
}
