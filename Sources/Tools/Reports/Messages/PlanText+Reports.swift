import Planning

extension PlanText {
    static let title: Self = Self("Test plan for real devices", "Plan de test sur appareils réels")
    static let introduction: Self = Self(
        "Use a test phone and a test account. You are its owner. Do each step, and tick it if you see what is expected.",
        "Prenez un téléphone et un compte de test, dont vous êtes le propriétaire. Effectuez chaque étape, et cochez-la si vous obtenez le résultat attendu."
    )
    static let blanks: Self = Self(
        "Device and system: ____________  App build: ____________  Date: ____________",
        "Appareil et système : ____________  Version de l'app : ____________  Date : ____________")
    static let columnID: Self = Self("Test ID", "Identifiant")
    static let columnTitle: Self = Self("Title", "Titre")
    static let columnType: Self = Self("Test Type", "Type de test")
    static let columnCase: Self = Self("Case", "Cas")
    static let columnTags: Self = Self("Tags", "Étiquettes")
    static let columnPrecondition: Self = Self("Precondition", "Précondition")
    static let columnAction: Self = Self("Action", "Action")
    static let columnExpected: Self = Self("Expected result", "Résultat attendu")
    static let columnDone: Self = Self("Seen", "Conforme")
    static let notByHand: Self = Self("Scenarios that cannot be done by hand", "Scénarios impossibles à la main")
    static let why: Self = Self("Why", "Pourquoi")
    static func summary(byHand: Int, others: Int) -> Self {
        Self(
            "Cases to do by hand: \(byHand). Scenarios that cannot be done by hand: \(others).",
            "Cas à faire à la main : \(byHand). Scénarios impossibles à la main : \(others).")
    }
}
