import Judging
import Text

extension StoryText {
    package static let retold: Phrase = Phrase(
        "This story was written for another phone or profile. Where it goes otherwise, you are told what really happens.",
        "Cette histoire est écrite pour un autre téléphone ou profil. En cas d'écart, la légende décrit ce qui se passe réellement."
    )
    package static let phoneIsReady: Phrase = Phrase("The phone is ready.", "Le téléphone est prêt.")
    package static let weakDesign: Phrase = Phrase(
        "A weak design, kept to show how it fails", "Conception vulnérable, présentée à titre d'exemple")
    static let phoneRestarts: Phrase = Phrase("The phone restarts", "Le téléphone redémarre")
    static let signalIsLost: Phrase = Phrase("The phone loses the signal", "Le téléphone perd le réseau")
    static let signalReturns: Phrase = Phrase("The signal comes back", "Le réseau revient")
    static let tomorrowComes: Phrase = Phrase("We wait until tomorrow", "On attend jusqu'à demain")
    static let strangerTakesIt: Phrase = Phrase("We hand it to a stranger", "On le donne à un inconnu")
    static let ownerHasItBack: Phrase = Phrase("The owner has it back", "Le propriétaire le récupère")
    static let strangerAddsFace: Phrase = Phrase(
        "A thief with the passcode adds a face", "Un voleur qui a le code ajoute son visage")
    static let strangerAddsFinger: Phrase = Phrase(
        "A thief with the passcode adds a finger", "Un voleur qui a le code ajoute son doigt")
    package static func skipped(step: Phrase, reason: Phrase) -> Phrase {
        Phrase("Skipped: \(step). \(reason)", "Étape sautée : \(step). \(reason)")
    }
}
