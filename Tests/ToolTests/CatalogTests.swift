import AppInterface
import Judging
import PD107
import Phone
import Scenarios
import Sentences
import Simulation
import Stories
import TestSupport
import Testing
import Text
import VaultApp

/// The compiler finds a message that a catalog lacks. These find what it cannot.
struct CatalogTests {
    private static let translations = Language.allCases.filter { $0 != .english }

    @Test(arguments: PhoneModel.allCases, translations)
    func everyMessageOfTheScreensIsTranslatedAndFilledIn(model: PhoneModel, language: Language) {
        for entry in MessageList.all {
            let texts = [.english, language].map { Wording(language: $0, terms: model.terms)(entry.text, value: "x") }
            #expect(
                texts.allSatisfy { !$0.isEmpty && !$0.contains("{") } && !Phrase.trigger(entry.trigger).english.isEmpty)
            #expect(texts[0] != texts[1] || ["Notes", "{Sensor}"].contains(entry.text.english), "\(texts[0])")
            #expect(entry.text[language].contains("{value}") == entry.text.english.contains("{value}"))
        }
    }

    /// A catalog that was copied from another compiles. A few words may well be the same in two languages.
    @Test(arguments: translations)
    func noCatalogIsLeftAsACopy(language: Language) {
        for other in Language.allCases where other != language {
            let same = MessageList.all.count { $0.text[language] == $0.text[other] }
            #expect(same < MessageList.all.count / 5, "\(language.name) is much like \(other.name)")
        }
    }

    @Test func everySettingReasonAndGuaranteeHasAFrenchName() throws {
        let names =
            Setting.allCases.map(\.label) + PasswordReason.allCases.map(\.label) + Guarantee.allCases.map(\.label)
        for name in names { #expect(name[.french] != name.english) }
        for setting in Setting.allCases {
            for value in setting.suggestions {
                let french = setting.shown(value)[.french]
                #expect(french != value || value.first?.isNumber == true)
                #expect(try SetupChange.setting(named: setting.rawValue, value: french) == .setting(setting, value))
            }
        }
    }

    @Test func theFrenchMessagesArePD107s() {
        let words = Wording(language: .french, terms: PhoneModel.touchID.terms)
        #expect(
            AppError.allCases.filter(\.hasCode).map { words($0.message) } == [
                "Face ID/Touch ID non disponible sur cet appareil.", "Mot de passe incorrect.",
                "Impossible d'activer la biométrie.",
                "Désactivation incomplète, nouvelle tentative requise.", "Authentification biométrique échouée.",
                "Authentification annulée.",
                "Impossible de vous authentifier.", "Vérification de sécurité requise.",
                "Vos données biométriques ont changé. Réactivez la biométrie.", "Session expirée. Mot de passe requis.",
                "Vérification de sécurité requise.", "Connexion limitée. Action enregistrée localement.",
            ])
    }

    @Test(arguments: translations)
    func everyStepOutsideTheSetupAndTheKeychainHasALabel(language: Language) throws {
        for definition in StepList.pd107.sections.dropFirst().dropLast().flatMap(\.entries) {
            let label = try Step(definition.example).label
            #expect(label[language] != label.english, "The \(language.name) catalog lacks \"\(definition.example)\"")
        }
    }

    @Test func everyStoryIsToldInBothLanguages() throws {
        let stories = try Project.scripts(in: "scenarios/stories").map(Story.init)
        #expect(stories.count >= 8)
        for story in stories {
            let captions = Captions(of: try #require(story.script), under: RunSetup())
            let told = story.beats.map(\.writtenCaption)
            #expect(captions.partingLine == nil)
            #expect(
                ([story.title, story.introduction] + told).allSatisfy { $0.english != $0[.french] }, "\(story.name)")
        }
    }

    @Test func aCaptionThatALanguageLacksIsShownInEnglish() {
        #expect(Phrase.translated([.english: "Only this"])[.french] == "Only this")
    }

    @Test func theLanguageKeyVisitsEveryLanguage() {
        let visited = sequence(first: Language.english) { $0.next }.prefix(Language.allCases.count + 1)
        #expect(Array(visited) == Language.allCases + [.english])
    }
}
