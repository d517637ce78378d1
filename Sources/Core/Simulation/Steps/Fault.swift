/// Something that is broken on purpose, or mended. The raw value is the sentence.
package enum Fault: String, Sendable, CaseIterable {
    case breakSensor = "the sensor breaks"
    case repairSensor = "the sensor is repaired"
    case failNextKeyWrite = "the next keychain write fails"
    case failDeletes = "keychain deletes fail"
    case mendDeletes = "keychain deletes work again"
    case copyFiles = "the app's files are copied"
    case putFilesBack = "the copied files are put back"
    case copyEverything = "the files and keychain are copied"
    case restoreEverything = "the files and keychain are restored"
    case replayAuditRequest = "the last audit request is replayed"
    case loseSecurityEvent = "the next security event is lost"
    case stopAuditService = "the audit service goes down"
    case startAuditService = "the audit service comes back"
    case loseReceipt = "the next audit receipt is lost"
    case zeroClientValue = "the next login sends A as zero"
    case zeroServerValue = "the next login receives B as zero"
    case replayProof = "the next login replays an earlier proof"
    case wrongServerProof = "the next login receives a wrong server proof"
    case clearAll = "all faults are cleared"

    func refusal(in world: World) -> Refusal? {
        switch self {
        case .breakSensor: world.needsSensor
        case .copyFiles, .copyEverything: world.needsApp
        case .putFilesBack: world.needsApp ?? (world.copies.files == nil ? Refusal(.nothingCopied) : nil)
        case .restoreEverything: world.needsApp ?? (world.copies.everything == nil ? Refusal(.nothingCopied) : nil)
        case .loseSecurityEvent: world.needsEmbeddedBackend
        case .replayAuditRequest: world.network.lastAuditRequest == nil ? Refusal(.noAuditRequest) : nil
        case .replayProof: world.network.holdsEarlierProof ? nil : Refusal(.noEarlierProof)
        case .repairSensor, .failNextKeyWrite, .failDeletes, .mendDeletes, .loseReceipt, .zeroClientValue,
            .zeroServerValue, .wrongServerProof, .stopAuditService, .startAuditService, .clearAll:
            nil
        }
    }

    func perform(in world: inout World) {
        switch self {
        case .breakSensor:
            let report = world.system.phone.breakSensor()
            if world.phone.prompt != nil { world.system.note(.wentOnToPasscode) }
            world.host.deliver(report, &world.system)
        case .repairSensor: world.system.phone.enclave.sensor.isBroken = false
        case .failNextKeyWrite: world.system.faults.failsNextKeyWrite = true
        case .failDeletes: world.system.faults.deletesFail = true
        case .mendDeletes: world.system.faults.deletesFail = false
        case .copyFiles:
            world.host.endProcess(&world.system)
            world.copies.files = world.phone.files
        case .putFilesBack:
            world.host.endProcess(&world.system)
            world.system.phone.files = world.copies.files ?? [:]
        case .copyEverything:
            world.host.endProcess(&world.system)
            let phone = world.phone
            world.copies.everything = Copies.Everything(
                files: phone.files, rows: phone.keychain.table.rows, keystore: phone.keystore)
        case .restoreEverything:
            guard let copy = world.copies.everything else { return }
            world.host.endProcess(&world.system)
            world.system.phone.files = copy.files
            world.system.phone.keychain.table.replaceAll(with: copy.rows)
            world.system.phone.keystore = copy.keystore
            world.system.note(fact: .keychainWasReplaced)
        case .replayAuditRequest:
            guard let exchange = world.system.network.replayAuditRequest() else { return }
            world.system.log.append(.exchange(exchange))
            world.system.note(.replayAnswered(status: exchange.response?.status))
        case .loseSecurityEvent: world.system.network.backend.embedded?.store.losesNextEvent = true
        case .stopAuditService: world.system.network.faults.auditIsDown = true
        case .startAuditService: world.system.network.faults.auditIsDown = false
        case .loseReceipt: world.system.network.faults.losesNextReceipt = true
        case .zeroClientValue, .zeroServerValue, .replayProof, .wrongServerProof:
            world.system.network.faults.nextLogin = self
        case .clearAll:
            world.system.faults = StorageFaults()
            world.system.network.faults = Network.Faults()
            world.system.phone.enclave.sensor.isBroken = false
            world.system.network.backend.embedded?.store.losesNextEvent = false
        }
    }
}

extension World {
    /// The faults that are armed now, as the steps that armed them.
    package var armedFaults: [Action] {
        var armed: [Action] = []
        if phone.sensor.isBroken { armed.append(.fault(.breakSensor)) }
        if system.faults.failsNextKeyWrite { armed.append(.fault(.failNextKeyWrite)) }
        if system.faults.deletesFail { armed.append(.fault(.failDeletes)) }
        if network.faults.auditIsDown { armed.append(.fault(.stopAuditService)) }
        if network.faults.losesNextReceipt { armed.append(.fault(.loseReceipt)) }
        if backend.store?.losesNextEvent == true { armed.append(.fault(.loseSecurityEvent)) }
        if let fault = network.faults.nextLogin { armed.append(.fault(fault)) }
        if let writes = system.faults.writesUntilCrash { armed.append(.crash(afterWrites: writes)) }
        return armed
    }
}
