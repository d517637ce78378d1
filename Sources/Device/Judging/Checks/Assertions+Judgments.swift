import Sentences
import Simulation
import Text

/// The checks of invariants and guarantees, and of what is possible.
extension Assertions {
    var judgments: [Entry] {
        let session = either(
            Sentence("the last step created a backend session", "la dernière étape a créé une session sur le serveur"),
            Sentence(
                "the last step created no backend session", "la dernière étape n'a créé aucune session sur le serveur"),
            about: .session, \.lastStepCreatedSession)
        return session + [
            check(
                .nothingIsViolated,
                Assertion(.observation(.noViolation), holds: \.violatedAsAsked.isEmpty, else: \.violations).denying(
                    .invariant(nil))),
            check(.violated(id: "INV-107-07")) { [terms] in
                let invariant = try Choice.among(
                    terms.invariants, $0[0], Phrase("an invariant", "un invariant"), name: \.id)
                return Assertion(
                    .observation(.violated(ids: invariant.id)),
                    holds: { $0.violated.contains(invariant) || $0.violatedUnclaimed.contains(invariant) },
                    else: \.violations
                )
                .about(.invariant(invariant)).needing(.invariant(invariant))
            },
            possibility(is: true), possibility(is: false),
            check(.broken(.entry)) { try Self.claim(of: $0[0], isBroken: true) },
            check(.kept(.entry)) { try Self.claim(of: $0[0], isBroken: false) },
        ]
    }

    private func possibility(is isPossible: Bool) -> Entry {
        check(.possibility(of: Step(.scan(.owner)), is: isPossible)) { [steps] arguments in
            let step: Step
            do { step = try steps.step(arguments[0]) } catch {
                throw InputError(InputText.notAnAction(cause: error.message))
            }
            var assertion = Assertion(.observation(isPossible ? .possible : .impossible)) {
                $0.finding(that: step, isPossible: isPossible)
            }
            assertion.written = WrittenCheck(that: step, isPossible: isPossible)
            return assertion.claiming(Claim(.step(step.action), holds: isPossible)).needing(.step(step.action))
                .seen(Sight(ofTaking: step, isPossible: isPossible))
        }
    }

    private static func claim(of name: String, isBroken: Bool) throws(InputError) -> Assertion {
        if let cause = FindingID(rawValue: name.lowercased()), cause.guarantee == .storage {
            return claim(of: cause, isBroken: isBroken)
        }
        let guarantee: Guarantee = try Choice.named(name, Phrase("a guarantee", "une garantie"))
        let assertion = Assertion(isBroken ? guarantee.isBroken(guarantee.breach) : guarantee.holds) { world in
            if guarantee.takesExperiments { return experiment(on: guarantee, isBroken: isBroken, in: [world]) }
            guard world.brokenGuarantees.contains(guarantee) != isBroken else { return .holds }
            return guarantee.opposite(ofBroken: isBroken, in: world)
        }
        return assertion.claiming(Claim(.guarantee(guarantee), holds: isBroken))
    }

    /// One step may leak to several places, and each is mended alone.
    private static func claim(of cause: FindingID, isBroken: Bool) -> Assertion {
        let kept = Phrase.observation(.guaranteeHolds(name: Phrase(cause.rawValue)))
        let expected = if isBroken { cause.isBroken } else { kept }
        let opposite = if isBroken { kept } else { cause.isBroken }
        var assertion = Assertion(
            expected, holds: { $0.guarantees.causes.contains(cause) == isBroken }, else: { _ in opposite })
        assertion.cause = cause
        return assertion.claiming(Claim(.guarantee(cause.guarantee), holds: isBroken))
    }

    /// For `recovery` the worlds are those after each step of a run, and for `one-scan` those before each of the owner's answers.
    static func experiment(on guarantee: Guarantee, isBroken: Bool, in given: [JudgedWorld]) -> Assertion.Finding {
        guard given.allSatisfy({ $0.forking != .never }) else { return .unjudged(.trialNeedsServer) }
        let worlds = given.filter { guarantee == .recovery || $0.isReadyForOneScan || $0.isReadyForOnePIN }
        guard let last = worlds.last else { return .unjudged(.ownerWasNeverMatched) }
        func breaks(in world: JudgedWorld) throws(Refusal) -> Bool {
            if guarantee == .recovery {
                try OwnersReturn.obstacle(in: world.simulation) != nil
            } else {
                try world.breaksOneScan()
            }
        }
        do {
            let hasBroken = try worlds.reversed().contains(where: breaks)
            if !hasBroken, guarantee == .oneScan, try !worlds.contains(where: { try $0.triesOneScan() }) {
                return .unjudged(.matchWasRefused)
            }
            guard hasBroken != isBroken else { return .holds }
            return guarantee.opposite(ofBroken: isBroken, in: last)
        } catch {
            return .unjudged(.notJudged(cause: error.message))
        }
    }
}

extension FindingID {
    fileprivate var isBroken: Phrase { guarantee.isBroken(guarantee.breach) }
}

extension Guarantee {
    package var holds: Phrase { .observation(.guaranteeHolds(name: label)) }

    package func isBroken(_ breach: Phrase) -> Phrase { .observation(.guaranteeIsBroken(name: label, breach: breach)) }

    /// What is so where the opposite was expected.
    fileprivate func opposite(ofBroken expectsBreak: Bool, in world: JudgedWorld) -> Assertion.Finding {
        let cause: FindingID = if world.crossroads.pinWasGuessed { .pin } else { .scans }
        return .differs(expectsBreak ? holds : isBroken(breach(fallingBackOn: world.fallback, by: cause)))
    }
}

extension JudgedWorld {
    /// A design that claims no invariant would keep them all. So a scenario that asks means those that can be judged.
    var violatedAsAsked: [Invariant] {
        guard violatedUnclaimed != Invariants(), case let specification = design.specification,
            specification.invariants.isEmpty
        else { return violated }
        return specification.onRequest.filter(violatedUnclaimed.contains)
    }
}
