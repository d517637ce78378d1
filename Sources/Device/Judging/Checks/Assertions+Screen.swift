import Sentences
import Simulation
import Text

/// The checks of what is on screen.
extension Assertions {
    var screen: [Entry] { forms + errors + texts + ScreenPart.allCases.flatMap(checks(of:)) }

    private var forms: [Entry] {
        var entries = either(
            .promptIsOpen, .noPromptIsOpen, about: .prompt, deeds: (Situation.promptShown.action, nil),
            seen: (.onPhone(.prompt), .onPhone(.noPrompt))
        ) { !$0.screen.sheet.isEmpty }
        entries += either(
            Sentence("a two-factor code is asked for", "un code à usage unique est demandé"),
            Sentence("no two-factor code is asked for", "aucun code à usage unique n'est demandé"), about: .codeForm,
            needing: .probe, seen: (.inApp(.code), .inApp(.noCode))
        ) { $0.screen.field == .code }
        entries += either(
            Sentence(
                "the offer to turn on biometric unlock is shown", "la proposition d'activer la biométrie est affichée"),
            Sentence(
                "the offer to turn on biometric unlock is not shown",
                "la proposition d'activer la biométrie n'est pas affichée"),
            about: .offer, needing: .probe, seen: (.inApp(.offer), .inApp(.noOffer))
        ) { [terms] in
            $0.screen.elements.flatMap(\.buttons).contains { $0.action == terms.tapToAcceptOffer.map(Action.tap) }
        }
        return entries
    }

    private var errors: [Entry] {
        let any = Assertion(.observation(.anError), holds: { !$0.screen.banners.isEmpty }, else: \.shownErrors)
        let none = Assertion(.observation(.noError), holds: \.screen.banners.isEmpty, else: \.shownErrors)
        let entries = [
            check(
                Sentence("an error is shown", "une erreur est affichée"), any.about(.error(nil)).seen(.inApp(.error))),
            check(.noErrorIsShown, none.denying(.error(nil)).seen(.inApp(.noError))),
            error(.shown(error: "ERR-107-030"), isShown: true),
            error(
                Sentence("{word} is not shown", "l'erreur {word} n'est pas affichée", Phrase("ERR-107-090")),
                isShown: false),
        ]
        return entries.map { $0.map { check, _ in check.needing(.probe) } }
    }

    private func error(_ example: Sentence, isShown: Bool) -> Entry {
        check(example) { [terms] in
            let (code, message) = try terms.error(coded: $0[0])
            let expected = isShown ? Phrase(code) : .observation(.without(error: code))
            return Assertion(
                expected, holds: { $0.screen.banners.map(\.code).contains(code) == isShown }, else: \.shownErrors
            )
            .claiming(Claim(.error(code), holds: isShown)).seen(.error(code: code, message: message, isShown: isShown))
        }
    }

    private var texts: [Entry] {
        [
            check(Sentence("the screen shows {string}", "l'écran affiche {string}", Phrase("Passport"))) {
                let text = SoughtText($0[0])
                let present = Assertion(
                    .observation(.screenWith(text: text.written)),
                    holds: { text.isIn($0.readableScreens.flatMap(\.texts)) }, else: \.screenText)
                return Self.looking(
                    for: text.written, present.about(.text(text.written)).seen(.text(.shows(text: text.written))))
            },
            check(Sentence("the screen does not show {string}", "l'écran n'affiche pas {string}", Phrase("Passport"))) {
                let text = SoughtText($0[0])
                let absent = Assertion(
                    .observation(.screenWithout(text: text.written)),
                    holds: {
                        !text.resemblesAny(of: $0.readableScreens.flatMap(\.texts)) && !$0.showsError(coded: text)
                    }, else: \.screenText)
                return Self.looking(
                    for: text.written, absent.denying(.text(text.written)).seen(.text(.lacks(text: text.written))))
            },
        ]
    }

    private func checks(of part: ScreenPart) -> [Entry] {
        [
            check(Sentence("the screen shows", "l'écran affiche") + part.example) {
                Self.looking(for: SoughtText($0[0]), in: part, isShown: true)
            },
            check(Sentence("the screen does not show", "l'écran n'affiche pas") + part.example) {
                Self.looking(for: SoughtText($0[0]), in: part, isShown: false)
            },
        ]
    }

    private static func looking(for text: SoughtText, in part: ScreenPart, isShown: Bool) -> Assertion {
        var assertion = Assertion { world in
            let texts = world.readableScreens.flatMap(part.texts)
            return if isShown { text.isWhole(in: texts) } else { !text.resemblesAny(of: texts) }
        } else: { world in
            let texts = part.texts(on: world.screen)
            if texts.isEmpty { return .observation(.noneOfThatKind) }
            return .observation(.onlyThese(texts: texts.joined(separator: " | ")))
        }
        if isShown { assertion = assertion.seen(.text(.shows(text: text.written))) }
        let topic: Claim.Topic = if part == .error { .errorText(text.written) } else { .text(text.written) }
        return looking(for: text.written, assertion.claiming(Claim(topic, holds: isShown)))
    }
}

extension JudgedWorld {
    /// The screen has an error's message and not its code, but a tester who quotes the code means that error.
    fileprivate func showsError(coded code: SoughtText) -> Bool {
        screen.banners.contains { $0.code.lowercased() == code.written.lowercased() }
    }
}
