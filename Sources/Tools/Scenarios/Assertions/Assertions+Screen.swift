import PD107
import Simulation
import Text
import Vocabulary

/// The checks of what is on screen.
extension Assertions {
    static let screen: [Entry] = ofAnyApp(prompt) + code + offer + errors + ofAnyApp(texts + parts)

    private static let prompt: [Entry] = either(
        "a prompt is open", "no prompt is open", about: .prompt, deeds: (Situation.promptShown.action, nil)
    ) { !$0.screen.sheet.isEmpty }

    private static let code: [Entry] = either(
        "a two-factor code is asked for", "no two-factor code is asked for", about: .codeForm
    ) { $0.screen.field == .code }

    private static let offer: [Entry] = either(
        "the offer to turn on biometric unlock is shown", "the offer to turn on biometric unlock is not shown",
        about: .offer
    ) {
        $0.screen.elements.flatMap(\.buttons).contains { $0.action == .tap(.acceptOffer) }
    }

    private static let errors: [Entry] = [
        Entry(
            "an error is shown",
            Assertion(.observation(.anError), holds: { !$0.screen.errors.isEmpty }, else: \.shownErrors)
                .about(.error(nil))),
        Entry("no error is shown", Assertion(.observation(.noError), \.shownErrors).denying(.error(nil))),
        Entry("{word} is shown", as: "ERR-107-030 is shown") {
            let error: AppError = try Choice.named($0[0], Phrase("an error", "une erreur"))
            return Assertion(Phrase(error.rawValue), holds: { $0.screen.errors.contains(error) }, else: \.shownErrors)
                .about(.error(error))
        },
        Entry("{word} is not shown", as: "ERR-107-090 is not shown") {
            let error: AppError = try Choice.named($0[0], Phrase("an error", "une erreur"))
            return Assertion(
                .observation(.without(error: error.rawValue)), holds: { !$0.screen.errors.contains(error) },
                else: \.shownErrors
            )
            .denying(.error(error))
        },
    ]

    private static let texts: [Entry] = [
        Entry("the screen shows {string}", as: "the screen shows \"Passport\"") {
            let text = SoughtText($0[0])
            let present = Assertion(
                .observation(.screenWith(text: text.written)),
                holds: { text.isIn($0.readableScreens.flatMap(\.texts)) },
                else: \.screenText)
            return looking(for: text.written, present.about(.text(text.written)))
        },
        Entry("the screen does not show {string}", as: "the screen does not show \"Passport\"") {
            let text = SoughtText($0[0])
            let absent = Assertion(
                .observation(.screenWithout(text: text.written)),
                holds: { !text.resemblesAny(of: $0.readableScreens.flatMap(\.texts)) && !$0.showsError(coded: text) },
                else: \.screenText)
            return looking(for: text.written, absent.denying(.text(text.written)))
        },
    ]

    private static let parts: [Entry] = ScreenPart.allCases.flatMap { part in
        [true, false].map { isShown in
            let start = (isShown ? "the screen shows the " : "the screen does not show the ") + part.rawValue
            return Entry(start + " {string}", as: start + " " + Sentence.quote(part.example)) {
                check(part, for: SoughtText($0[0]), isShown: isShown, as: start)
            }
        }
    }

    private static func check(_ part: ScreenPart, for text: SoughtText, isShown: Bool, as start: String) -> Assertion {
        let assertion = Assertion(Translation.phrase(start + " " + Sentence.quote(text.written))) { world in
            let texts = world.readableScreens.flatMap(part.texts)
            return isShown ? text.isWhole(in: texts) : !text.resemblesAny(of: texts)
        } else: { world in
            let texts = part.texts(on: world.screen)
            return .observation(texts.isEmpty ? .noneOfThatKind : .onlyThese(texts: texts.joined(separator: " | ")))
        }
        let topic: Claim.Topic = part == .error ? .errorText(text.written) : .text(text.written)
        return looking(for: text.written, isShown ? assertion.about(topic) : assertion.denying(topic))
    }
}

extension JudgedWorld {
    /// The screen has an error's message and not its code, but a tester who quotes the code means that error.
    fileprivate func showsError(coded code: SoughtText) -> Bool {
        screen.errors.contains { $0.rawValue.lowercased() == code.written.lowercased() }
    }
}
