import AppInterface
import Phone

/// Calls that raise their own prompts. Each is tried with what its context holds, and again after each match.
extension PhoneSystem {
    /// Those of the prompt that is open.
    var promptTitles: PromptTitles? { calls.waiting?.authentication.titles }

    package mutating func begin(_ call: GuardedCall) -> CallProgress {
        calls.lastNumber += 1
        let number = calls.lastNumber
        guard !hasCrashed else { return .pending(number) }
        let isOfRecord = isOfRecord(call)
        let answer: CallAnswer?
        do {
            var opened = try open(call, number: number)
            opened.isOfRecord = isOfRecord
            answer = advance(opened)
        } catch {
            answer = .keychain(error, nil)
        }
        let progress = answer.map(CallProgress.answered) ?? .pending(number)
        let entry: SystemCall =
            if isOfRecord { .keepRecord(call, answer: progress) } else { .begin(call, answer: progress) }
        if call.writes, answer == .keychain(.errSecSuccess, nil) { recordWrite(entry) } else { record(entry) }
        return progress
    }

    package mutating func invalidate(context name: String) {
        guard !hasCrashed else { return }
        record(.invalidate(context: name))
        if calls.waiting?.context == .named(name) {
            phone.prompt = nil
            oweEnd(.appCancel)
        }
        calls.contexts[.named(name), default: AuthenticationContext()].invalidate(on: &phone)
    }

    package mutating func release(context name: String) {
        invalidate(context: name)
        calls.contexts[.named(name)] = nil
    }

    package func state(ofContext name: String) -> Preflight {
        let holdsMatch = calls.contexts[.named(name)]?.proofs(on: phone).contains(where: \.isBiometric) == true
        return Preflight(
            error: nil, biometryType: phone.traits.sensor.kind, sensorWorks: phone.sensor.isWorking,
            hasEnrollments: phone.sensor.hasEnrollments,
            domainState: holdsMatch ? phone.domainState(for: accessGroup) : nil)
    }

    /// The event that tells the app what became of its prompt. Nil if it hears nothing, or its call has gone on to another.
    mutating func event(for report: PromptReport?) -> AppEvent? {
        switch report {
        case nil: return nil
        case .missed: return .promptMissed
        case .matched(let proof):
            guard let call = calls.waiting.take() else { return nil }
            calls.contexts[call.context, default: AuthenticationContext()].keep(proof, on: &phone)
            return advance(call).map { .answered(pending: call.number, $0) }
        case .ended(let error):
            note(.promptEnded(error))
            return endWaitingCall { $0.origin.answer(to: error) }
        }
    }

    mutating func endWaitingCall(with answer: (OpenCall) -> CallAnswer) -> AppEvent? {
        guard let call = calls.waiting.take() else { return nil }
        return .answered(pending: call.number, finish(call, with: answer(call)))
    }

    /// Nil if it opened. The phone shows one prompt at a time, so any that was open ends.
    mutating func openPrompt(_ kind: Prompt.Kind) -> PlatformError? {
        let hadPrompt = phone.prompt != nil
        if let error = phone.openPrompt(kind, callerIsInFront: callerIsInFront) { return error }
        promptCount += 1
        if hadPrompt {
            note(.secondPromptOpened)
            oweEnd(.systemCancel)
        }
        if kind.takesScan, phone.prompt?.kind == .passcode { note(.wentOnToPasscode) }
        if phone.prompt?.asksPermission == true { note(.permissionIsAsked) }
        return nil
    }

    /// A process that ends is told nothing.
    mutating func dropCalls() {
        for var context in calls.contexts.values { context.invalidate(on: &phone) }
        calls = CallState(lastNumber: calls.lastNumber)
    }

    private func open(_ call: GuardedCall, number: Int) throws(KeychainStatus) -> OpenCall {
        switch call {
        case .evaluatePolicy(let policy, let authentication):
            return OpenCall(
                number: number, origin: call, work: .evaluate(Demand(policy)), authentication: authentication)
        case .evaluateAccessControl(let control, let authentication):
            return OpenCall(
                number: number, origin: call, work: .evaluate(Demand(control.flags)), authentication: authentication)
        case .keychain(let keychainCall):
            guard !usesKeystore else { throw .errSecUnimplemented }
            let request = try KeychainRequest(keychainCall, entitlements: entitlements)
            return OpenCall(
                number: number, origin: call, work: .keychain(request), authentication: request.authentication)
        }
    }

    /// Nil if the call now waits on a prompt.
    private mutating func advance(_ call: OpenCall) -> CallAnswer? {
        var context = calls.contexts[call.context] ?? AuthenticationContext()
        let proofs = context.proofs(on: phone)
        let demand: Demand
        switch call.work {
        case .evaluate(let wanted):
            if wanted.isMet(by: proofs), !context.isInvalidated { return finish(call, with: .evaluated(nil)) }
            demand = wanted
        case .keychain(let request):
            if !call.isOfRecord { noteItem(soughtBy: request) }
            if !call.isOfRecord, faultStrikes(request) {
                return finish(call, with: .keychain(.errSecInteractionNotAllowed, nil))
            }
            switch phone.attempt(request, with: proofs, random: &random) {
            case .done(let status, let result): return finish(call, with: .keychain(status, result))
            case .needs(let unmet): demand = unmet
            }
        }
        let reuse = if phone.permission.answer == .allowed { call.authentication.reuse } else { 0 }
        if context.reuseUnlock(within: reuse, for: demand, on: &phone, random: &random) {
            calls.contexts[call.context] = context
            note(.unlockWasAsked(wasReused: true))
            return advance(call)
        }
        let error = refusalToPrompt(call, context: context) ?? openPrompt(demand.nextPrompt(given: proofs))
        if let error { return finish(call, with: call.origin.answer(to: error)) }
        calls.waiting = call
        return nil
    }

    private func refusalToPrompt(_ call: OpenCall, context: AuthenticationContext) -> PlatformError? {
        if context.isInvalidated { return phone.error(for: .invalidContext) }
        if call.authentication.mayPrompt { return nil }
        return phone.error(for: .notInteractive)
    }

    /// So that the log can say why a read was answered as it was.
    private mutating func noteItem(soughtBy request: KeychainRequest) {
        guard case .copyMatching = request.operation else { return }
        guard let value = try? phone.keychain.rows(matching: request.query).first?.value else { return }
        note(fact: .itemWasMet(value.protection, isInvalidated: phone.enclave.isInvalidated(value)))
    }

    private mutating func faultStrikes(_ request: KeychainRequest) -> Bool {
        switch request.operation {
        case .add, .update: spendWriteFault()
        case .delete: faults.deletesFail && (try? phone.keychain.rows(matching: request.query)) != nil
        case .copyMatching: false
        }
    }

    private func isOfRecord(_ call: GuardedCall) -> Bool {
        guard case .keychain(let call) = call, let account = call.account else { return false }
        return records.contains(account)
    }

    private mutating func finish(_ call: OpenCall, with answer: CallAnswer) -> CallAnswer {
        if call.origin.writes, case .keychain(.errSecSuccess, _) = answer { storageVersion += 1 }
        if case .fresh = call.context, var context = calls.contexts[call.context] {
            calls.contexts[call.context] = nil
            context.invalidate(on: &phone)
        }
        return answer
    }

    /// For a prompt that the app's own call has ended. It hears of that after the present event.
    private mutating func oweEnd(_ cause: LAError) {
        if let event = event(for: .ended(phone.error(for: cause))) { calls.owed.append(event) }
    }
}

extension GuardedCall {
    fileprivate var writes: Bool {
        switch self {
        case .keychain(.add), .keychain(.update), .keychain(.delete): true
        case .keychain(.copyMatching), .evaluatePolicy, .evaluateAccessControl: false
        }
    }
}
