import Cryptography
import Judging
import PD107
import Phone
import Scenarios
import Sentences
import Simulation
import TestSupport
import Testing
import Text

struct FrenchTests {
    private func read(_ sentence: String) throws -> [Meaning] {
        try #require(try SentenceReader(vocabulary: .pd107).meanings(of: sentence, under: .when), "\(sentence)")
    }

    @Test func everySentenceMeansTheSameInFrench() throws {
        for example in Vocabulary.pd107.examples {
            let english = try #require(try Vocabulary.pd107.read(example[.english]))
            let french = try #require(try Vocabulary.pd107.read(example[.french], in: .french), "\(example)")
            #expect(example[.french] != example[.english])
            #expect(french.phrase == english.phrase)
        }
    }

    /// The grammar reads these by their keyword. As sentences of the vocabulary they would mean something else.
    @Test(arguments: [
        "le coffre est verrouillé", "un scan échoue", "la demande d'authentification est affichée",
        "la demande d'authentification est annulée", "une demande d'authentification est ouverte",
    ])
    func aLooserSentenceIsLeftToTheGrammar(sentence: String) throws {
        #expect(try Vocabulary.pd107.read(sentence, in: .french) == nil)
        #expect(try !scenario("Given " + sentence).lines.isEmpty)
    }

    @Test(arguments: Language.allCases)
    func everyStepSurvivesBeingWrittenAndReadAgain(language: Language) throws {
        var random = RandomSource(seed: 1, label: "values")
        var steps = Vocabulary.pd107.steps.examples
        steps += steps.compactMap { try? Step($0.description.replacing("the user", with: "the stranger")) }
        let pieces = ["a", "É", " ", "\"", "\\", "'", "’", "«", "»", "“", ".", "{string}", "<x>", " dans ", "/", "🔑"]
        for _ in 0..<100 {
            let text = (0...random.integer(below: 6)).compactMap { _ in random.pick(from: pieces) }.joined()
            let span = 1 + random.integer(below: [3, 1000, 100_000_000, 1 << 36][random.integer(below: 4)])
            let person = Person.allCases[random.integer(below: Person.allCases.count)]
            let actions: [Action] = [
                .enterPassword(.text(text)), .tapLabel(text), .type(text, into: text + "b"), .changePassword(to: text),
                .keychain(item: text, .readByScanning(person, withPasscode: false)), .wait(span), .setClock(by: span),
                .setClock(by: -span),
                .repeated(.scan(person), random.integer(below: 1000)), .unenroll(person), .enroll(person),
                .errand(.tryScan(person)), .waitUntil(minuteOfDay: random.integer(below: 1440)),
                .changeTimeZone(hours: random.integer(below: 25) - 12), .crash(afterWrites: random.integer(below: 9)),
            ]
            steps += actions.map { Step($0) }
        }
        for step in steps {
            let written = step.phrase[language]
            #expect(language == .english || written != step.description)
            #expect(try read(written).map(\.instruction.step) == [step], "\(written)")
        }
    }

    @Test func aNoteOnAFrenchScreenIsFoundOnlyByItsFrenchTitle() throws {
        var world = try JudgedWorld("the language is French", "the user is signed in")
        #expect(world.screen.texts.contains("Passeport"))
        #expect(!world.screen.texts.contains("Passport"))
        #expect(try world.holds("the screen shows \"Passeport\""))
        #expect(try !world.holds("the screen shows \"Passport\""))
        try world.take("the user taps \"Passeport\"", "the stranger takes the phone")
        #expect(try world.holds("the screen shows \"X0000000, 2031-06-30\""))
        #expect(world.guarantees.broken == [.entry])
    }

    @Test func aTextThatNoScreenHasIsNotFoundUnderAnotherWording() throws {
        let world = try JudgedWorld("the language is French", "biometric unlock is set up")
        #expect(try !world.holds("the screen shows \"Fermer\""))
    }

    @Test func frenchSentencesQuoteFrenchScreensUnlessALanguageIsNamed() throws {
        let check = "When l'utilisateur ouvre l'app\nThen l'écran affiche \"Mot de passe\""
        #expect(try scenario(check).run().passed)
        #expect(try !scenario("Given la langue est l'anglais\n" + check).run().passed)
    }
}
