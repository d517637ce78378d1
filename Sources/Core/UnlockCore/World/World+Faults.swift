import Basics
import VaultApp

/// Faults, and what happens at the backend.
extension World {
    mutating func execute(_ fault: Fault) {
        if fault.touchesStoredData { endProcess() }
        switch fault {
        case .breakSensor:
            surroundings.phone.enclave.sensor.isBroken = true
            endPrompt(.sensorFailure)
        case .repairSensor: surroundings.phone.enclave.sensor.isBroken = false
        case .failNextKeyWrite: surroundings.faults.failsNextKeyWrite = true
        case .failDeletes, .mendDeletes: surroundings.faults.deletesFail = fault == .failDeletes
        case .editCounter, .corruptEnvelope, .damageQueue:
            guard let name = fault.file?.rawValue, let bytes = phone.files[name] else { return }
            // Overwritten rather than flipped, so that doing it twice mends nothing.
            surroundings.phone.files[name] = bytes.dropLast(8) + Bytes(zeros: 8)
        case .deleteCounter: surroundings.phone.files[AppFile.policyRecord.rawValue] = nil
        case .copyFiles: keepsakes.files = phone.files
        case .putFilesBack: surroundings.phone.files = keepsakes.files ?? [:]
        case .copyEverything: keepsakes.everything = (phone.files, phone.keychain.rows, phone.keystore)
        case .restoreEverything:
            guard let copy = keepsakes.everything else { return }
            surroundings.phone.files = copy.files
            surroundings.phone.keychain.rows = copy.rows
            surroundings.phone.keystore = copy.keystore
            surroundings.witness.keychainWasReplaced = true
        case .replayAuditRequest: note(.replayAnswered(status: surroundings.replayAuditRequest()))
        case .loseSecurityEvent: surroundings.web.backend?.store.losesNextEvent = true
        case .stopAuditService, .startAuditService: surroundings.faults.auditIsDown = fault == .stopAuditService
        case .loseReceipt: surroundings.faults.losesNextReceipt = true
        case .zeroClientValue, .zeroServerValue, .replayProof, .wrongServerProof: surroundings.faults.nextLogin = fault
        case .clearAll:
            surroundings.faults = ArmedFaults()
            surroundings.phone.enclave.sensor.isBroken = false
            surroundings.web.backend?.store.losesNextEvent = false
        }
    }

    mutating func changePassword(to new: String?) throws(Refusal) {
        try surroundings.provide(DemoAccount.owner.identity)
        try surroundings.web.changePassword(to: new)
        note(.backendChanged)
        surroundings.secrets.watch(Bytes(utf8: surroundings.web.ownerPassword))
        surroundings.witness.passwordChanged = true
    }

    mutating func execute(_ control: AccountControl) throws(Refusal) {
        try surroundings.provide(DemoAccount.owner.identity)
        try surroundings.web.perform(control)
        note(.backendChanged)
    }
}

package struct ArmedFaults: Sendable, Equatable {
    package var failsNextKeyWrite: Bool = false
    package var deletesFail: Bool = false
    package var writesUntilCrash: Int?
    package var auditIsDown: Bool = false
    package var losesNextReceipt: Bool = false
    package var nextLogin: Fault?
}

extension Fault {
    var file: AppFile? {
        switch self {
        case .editCounter: .policyRecord
        case .corruptEnvelope: .envelope
        case .damageQueue: .auditQueue
        default: nil
        }
    }

    var touchesStoredData: Bool {
        file != nil || [.deleteCounter, .copyFiles, .putFilesBack, .copyEverything, .restoreEverything].contains(self)
    }
}
