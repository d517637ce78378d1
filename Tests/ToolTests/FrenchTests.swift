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
        try #require(try SentenceReader().meanings(of: sentence, under: .when), "\(sentence)")
    }

    @Test func everySentenceHasItsFrench() throws {
        for english in StepList.pd107.definitions.map(\.example) + Assertions.definitions.map(\.example) {
            let french = Translation.say(english, in: .french)
            #expect(french != english)
            let readings = try read(french).compactMap(\.reading).map { Qualifier.split($0.english).check }
            #expect(readings == [(try? Step(english).description) ?? english])
        }
    }

    @Test(arguments: Language.allCases)
    func everyStepSurvivesBeingWrittenAndReadAgain(language: Language) throws {
        var random = RandomSource(seed: 1, label: "values")
        var steps = try StepList.pd107.definitions.map { try Step($0.example) }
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
            let written = Translation.say(step.description, in: language)
            #expect(language == .english || written != step.description)
            #expect(try read(written).map(\.instruction.step) == [step], "\(written)")
        }
    }

    @Test func aNoteOnAFrenchScreenIsFoundOnlyByItsFrenchTitle() throws {
        var world = try JudgedWorld("the language is French", "the user is signed in")
        #expect(world.screen.texts.contains("Passeport") && !world.screen.texts.contains("Passport"))
        #expect(try world.holds("the screen shows \"Passeport\""))
        #expect(try !world.holds("the screen shows \"Passport\""))
        try world.take("the user taps \"Passeport\"", "the stranger takes the phone")
        #expect(try world.holds("the screen shows \"X0000000, 2031-06-30\"") && world.guarantees.broken == [.entry])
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
