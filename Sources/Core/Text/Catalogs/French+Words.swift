/// What is wrong with a file's scenarios, or with a team's own words.
extension French {
    func text(for key: WordsText) -> String {
        switch key {
        case .more(let count): "…et \(Self.count(count, "autre"))."
        case .tooFewSteps(let count):
            "Ce scénario n'a que \(Self.count(count, "étape")). Indiquez un nombre plus petit."
        case .misplacedFork:
            "Cette étape doit être la première de son scénario, sans Contexte, et désigner un scénario placé plus haut dans ce fichier."
        case .fileTooLong(let limit):
            "Les phrases lues jusqu'ici représentent plus de \(limit) étapes. Découpez le fichier."
        case .takesNoTable:
            "Cette étape n'accepte ni tableau ni bloc de texte. Pour un tableau de cas, ajoutez « Exemples: » au-dessus."
        case .branchesTooLong(let place, let limit):
            "\(place): Avec leurs débuts, les branches dépassent \(limit) étapes. Choisissez-en une, sous la forme FICHIER:LIGNE."
        case .noEvidence(let place): "\(place): Ce scénario est vide : il ne prouve rien. Ajoutez-lui des étapes."
        case .namelessSentence:
            "Le nom d'un scénario est la phrase qu'il définit : il doit contenir des mots. Complétez-le."
        case .valuesAlike:
            "Deux valeurs de cette phrase ne peuvent pas être distinguées. Donnez à chacune son propre nom, et séparez-les par des mots."
        case .entry(let sentence, let place): "« \(sentence) » (\(place))"
        case .sentenceTooLong(let limit):
            "Cette phrase représente plus de \(limit) étapes. Raccourcissez sa définition."
        case .unknownValue(let line, let name):
            "La ligne \(line) contient <\(name)>, qui ne figure pas dans la phrase. Écrivez ce nom de la même façon aux deux endroits."
        case .definitionTakesNoTable(let line):
            "L'étape de la ligne \(line) n'accepte ni tableau ni bloc de texte. Supprimez-le."
        case .definedTwice(let place):
            "Cette phrase a déjà un autre sens, défini à \(place). Ne gardez qu'une des deux définitions."
        case .ambiguous(let first, let second):
            "Cette phrase correspond à la fois à \(first) et à \(second). Reformulez l'une des deux."
        case .undefined(let entry): "\(entry) n'a pas encore d'étapes. Écrivez en dessous ce que cette phrase signifie."
        case .stepTooLong(let entry, let bytes): "Une étape de \(entry) dépasse \(bytes) octets. Raccourcissez-la."
        case .chainTooLong(let limit):
            "Les phrases de l'équipe s'enchaînent sur plus de \(limit) niveaux. Raccourcissez cette chaîne."
        case .circle(let entries): "Ces phrases tournent en rond : \(entries). Donnez d'autres étapes à l'une d'elles."
        case .templateAdvice:
            "Pour leur donner un sens, enregistrez ce qui suit sous le nom equipe.words, à côté de vos scénarios, et écrivez des étapes connues sous chaque phrase."
        case .templateValues:
            "Dans une phrase, un <nom> remplace n'importe quel texte sauf une négation, et ce texte est repris dans ses étapes."
        case .templateHeading: "Fonctionnalité: Nos mots"
        case .templateEntry(let sentence): "  Scénario: \(sentence)"
        case .templateCheck: "    # * ce qui est vérifié"
        case .templateAction: "    # * ce qui est fait"
        case .takesNoQualifier:
            "Ces mots entre parenthèses ne vont pas avec cette phrase. Placez-les après une vérification de l'app ou du téléphone."
        case .negatedValue(let entry):
            "Cette phrase correspondrait à \(entry), mais un <nom> ne remplace pas une négation. Donnez à la négation sa propre phrase, ou mettez le texte entre guillemets."
        case .whoIsMeant:
            "Une étape précédente parle de quelqu'un d'autre : on ne sait donc pas de qui il s'agit. Écrivez « je », « le propriétaire » ou « l'inconnu »."
        case .otherSensor(let named, let earlier):
            "Cette phrase vérifie \(named), alors que les étapes précédentes nomment \(earlier). Un téléphone n'a qu'un capteur : nommez le même."
        case .brokenBeginning: "Le scénario par lequel celui-ci commence n'est pas compris. Corrigez-le d'abord."
        case .aFingerprint: "une empreinte"
        case .whoIsIn:
            "La dernière étape est celle de quelqu'un d'autre : un coffre ouvert n'est donc pas forcément le vôtre. Écrivez « le coffre est ouvert », ou d'abord : le propriétaire prend le téléphone"
        case .nameTheLanguage:
            "Ce scénario a une phrase en français : ses écrans sont donc en français, et n'ont aucun texte anglais. Commencez-le par : Soit la langue est l'anglais"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
