import Judging
import Text

extension StoryText {
    package static let retold: Self = Self(
        "This story was written for another phone or profile. Where it goes otherwise, you are told what really happens.",
        "Cette histoire est écrite pour un autre téléphone ou profil. En cas d'écart, la légende décrit ce qui se passe réellement."
    )
    package static let phoneIsReady: Self = Self("The phone is ready.", "Le téléphone est prêt.")
    package static let weakDesign: Self = Self(
        "A weak design, kept to show how it fails", "Conception vulnérable, présentée à titre d'exemple")
    static let phoneRestarts: Self = Self("The phone restarts", "Le téléphone redémarre")
    static let signalIsLost: Self = Self("The phone loses the signal", "Le téléphone perd le réseau")
    static let signalReturns: Self = Self("The signal comes back", "Le réseau revient")
    static let tomorrowComes: Self = Self("We wait until tomorrow", "On attend jusqu'à demain")
    static let strangerTakesIt: Self = Self("We hand it to a stranger", "On le donne à un inconnu")
    static let ownerHasItBack: Self = Self("The owner has it back", "Le propriétaire le récupère")
    static let strangerAddsFace: Self = Self(
        "A thief with the passcode adds a face", "Un voleur qui a le code ajoute son visage")
    static let strangerAddsFinger: Self = Self(
        "A thief with the passcode adds a finger", "Un voleur qui a le code ajoute son doigt")
    package static func skipped(step: Phrase, reason: Phrase) -> Self {
        Self("Skipped: \(step). \(reason)", "Étape sautée : \(step). \(reason)")
    }
}
