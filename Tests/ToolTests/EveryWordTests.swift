import Basics
import Cryptography
import Judging
import PD107
import Sentences
import Simulation
import TestSupport
import Testing
import Text

@testable import Grammar
@testable import Scenarios

/// No check of the grammar is always true or always false, and no word of time or manner is passed over.
struct EveryWordTests {
    /// A random walk, with the worlds that its steps went through.
    private struct Run {
        private(set) var world: JudgedWorld
        private var steps: [[Moment]] = []

        init(setUpBy sentence: String) throws { world = try JudgedWorld(sentence) }

        mutating func take(_ step: Step) {
            guard let report = try? world.perform(step, keepingMoments: true), !step.action.isSetup else { return }
            steps.append(report.moments)
        }

        /// Nil if it could not be judged.
        func holds(_ checks: [Assertion]) -> Bool? {
            for check in checks {
                var watch = Watch(of: check, after: steps.count, window: 2)
                for (number, moments) in zip(1..., steps) where watch?.needs(step: number) == true {
                    watch?.see(moments, ofStep: number)
                }
                var copy = world
                if let mismatch = check.judge(&copy, with: watch) { return mismatch.isUnjudged ? nil : false }
            }
            return true
        }
    }

    private static let setups = [
        "an iPhone with Face ID", "the signin profile", "the account has two-factor on", "an Android phone",
        "an iPhone with Touch ID", "a phone with no sensor", "the biometry-any profile",
    ]

    /// What a tester would do, which a walk over the whole vocabulary seldom does twice in a row.
    private static let usualSteps = [
        "biometric unlock is set up", "a scan fails", "a scan fails 3 times", "the owner tries a scan",
        "the prompt is shown",
        "the prompt is canceled", "the password form is shown", "the user is signed in", "the user signs out",
        "the security settings are shown", "the user enters the correct password", "the user opens the app",
        "31 minutes pass", "the partner enrolls", "the stranger takes the phone", "the password is changed on the web",
        "the user leaves the app", "the user turns biometric unlock off", "all enrollments are removed",
        "the phone goes offline",
    ]

    /// The sentences for which no walk had both a point at which they hold and one at which they do not.
    private func oneSided(
        among sentences: [String: [Assertion]], where counts: (String, Run) throws -> Bool = { _, _ in true }
    ) throws -> [String] {
        var missing = sentences.mapValues { _ in Set([true, false]) }
        let usual = try Self.usualSteps.map { try Step($0) }
        for seed in 0..<200 where !missing.isEmpty {
            var run = try Run(setUpBy: Self.setups[seed % Self.setups.count])
            var wanderer = Wanderer(seed: seed)
            for _ in 0..<25 {
                let isUsual = wanderer.random.integer(below: 3) > 0
                run.take(isUsual ? usual[wanderer.random.integer(below: usual.count)] : wanderer.step(in: run.world))
                for sentence in missing.keys where try counts(sentence, run) {
                    guard let holds = run.holds(sentences[sentence] ?? []) else { continue }
                    missing[sentence]?.remove(holds)
                }
                missing = missing.filter { !$0.value.isEmpty }
            }
        }
        return missing.map { "\($0.key) is never \($0.value)" }.sorted()
    }

    private func checks(of sentence: String) throws -> [Assertion] {
        let lines = try scenario("Then " + sentence).lines.filter { !$0.isImplied }
        #expect(lines.allSatisfy { $0.step == nil }, "\(sentence) is no check")
        return lines.compactMap(\.assertion)
    }

    @Test func everyKindOfCheckHoldsInSomeRunAndFailsInAnother() throws {
        let meanings = Set(Rule.all.flatMap { [$0.condition.check, $0.condition.deny].compactMap(\.self) })
        var sentences: [String: [Assertion]] = [:]
        for meaning in meanings {
            sentences[meaning] = try GrammarTests.sentences(in: meaning).flatMap(checks)
        }
        #expect(sentences.count > 80)
        let wrong = try oneSided(among: sentences)
        #expect(wrong == [])
    }

    @Test(arguments: Qualifier.plain)
    func everyQualifierHoldsInSomeRunAndIsAllThatFailsInAnother(qualifier: Qualifier) throws {
        let ofPresent = ["the password form is shown", "the vault is open", "biometric unlock is set up"]
        let special: [Qualifier: [String]] = [
            .inSight: ["no prompt is open"], .onceLooked: ["biometric unlock is set up"],
            .atOnce: ["the password form is shown"], .byItself: ["the password form is shown", "the prompt is shown"],
        ]
        let plain = special[qualifier] ?? ofPresent
        var sentences: [String: [Assertion]] = [:]
        for check in plain {
            let qualified = Qualifier.adding([qualifier], to: check)
            sentences[qualified] = try checks(of: qualified)
        }
        // Only points at which the plain check has one and the same answer count, so the qualifier must decide.
        let asksNothingOfPresent = [.atNoPoint, .inTheWindow, .earlier].contains(qualifier)
        let wrong = try oneSided(among: sentences) { sentence, run in
            try run.holds(checks(of: Qualifier.split(sentence).check)) != asksNothingOfPresent
        }
        #expect(wrong == [])
    }

    @Test(arguments: [
        "the app stays unlocked", "Face ID remains enabled", "I am still asked for my password",
        "I was not asked for my password", "I did not see an error", "I was asked for my password",
        "the prompt appears automatically", "I am immediately asked for my password", "I directly see my notes",
        "Face ID no longer works", "I am not asked for my password anymore", "Face ID is not yet enabled",
        "the vault is unlocked again", "the vault becomes locked", "the app does not lock",
        "a BIOMETRIC_AUTH_FAILURE event is logged", "a BIOMETRIC_AUTH_FAILURE event is logged again",
        "no BIOMETRIC_AUTH_SUCCESS event is logged", "I can immediately retry",
        "le coffre reste déverrouillé", "Face ID est toujours activé", "le mot de passe n'a pas été demandé",
        "je n'ai pas vu d'erreur", "l'invite s'affiche automatiquement", "le mot de passe est aussitôt demandé",
        "Face ID ne fonctionne plus", "le coffre est de nouveau déverrouillé", "Face ID n'est pas encore activé",
    ])
    func aTestersQualifierHoldsInSomeRunAndFailsInAnother(sentence: String) throws {
        #expect(try oneSided(among: [sentence: checks(of: sentence)]) == [])
    }

    private static let wordsOfTime: [Marker] = [
        .still, .again, .automatically, .immediately, .directly, .ofAction, .row,
    ]

    @Test(arguments: Language.allCases)
    func aWordOfTimeOrMannerChangesEveryCheckOrIsRefused(language: Language) {
        var maker = SentenceMaker(in: language, seed: 107)
        var tried = 0
        for rule in Rule.all where rule.condition.check != nil {
            let phrases = maker.phrases(of: rule.shape)
            let negation = language == .english ? "not" : "ne pas"
            for start in [[], [negation]] {
                func reading(with words: [String]) -> Paraphrase? {
                    let sentence = (phrases.prefix(1) + words + phrases.dropFirst()).joined(separator: " ")
                    return Grammar.paraphrase(of: sentence, under: .then)
                }
                guard let plain = reading(with: start), plain.parts.contains(where: { $0.role == .check }) else {
                    continue
                }
                // That it never happened in the window is more than any of these words can add.
                let isOfWholeWindow = plain.parts.contains { part in
                    !Set(Qualifier.split(part.sentence).qualifiers).isDisjoint(with: [
                        .throughout, .atNoPoint, .inTheWindow,
                    ])
                }
                if !start.isEmpty, isOfWholeWindow { continue }
                // "Try again" is one idea.
                for marker in Self.wordsOfTime where marker != .again || rule.condition.kind != .retry {
                    let word = maker.phrase(of: marker.rawValue)
                    #expect(reading(with: start + [word])?.parts != plain.parts, "\(start) \(word) in \(phrases)")
                    tried += 1
                }
            }
        }
        #expect(tried > 500)
    }

    @Test(arguments: Language.allCases)
    func theFillersAreFewAndNoneIsAWordOfTime(language: Language) {
        let fillers = Grammar.fillers(in: language)
        let others = Marker.allCases.filter { $0 != .filler }.flatMap { Lexicon.of(language).phrases(of: $0.rawValue) }
        #expect(fillers.count <= 30)
        #expect(Set(fillers).isDisjoint(with: others))
    }
}
