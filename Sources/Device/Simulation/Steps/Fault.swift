import Sentences
import Text

/// Something that is broken on purpose, or mended.
package enum Fault: String, Sendable, CaseIterable {
    case breakSensor, repairSensor, failNextKeyWrite, failDeletes, mendDeletes, copyFiles, putFilesBack, copyEverything,
        restoreEverything, replayAuditRequest, loseSecurityEvent, stopAuditService, startAuditService, loseReceipt,
        zeroClientValue, zeroServerValue, replayProof, wrongServerProof, clearAll

    func refusal(in world: World) -> Refusal? {
        switch self {
        case .breakSensor: world.needsSensor
        case .copyFiles, .copyEverything: world.needsApp
        case .putFilesBack: world.needsApp ?? (world.copies.files == nil ? Refusal(.nothingCopied) : nil)
        case .restoreEverything: world.needsApp ?? (world.copies.everything == nil ? Refusal(.nothingCopied) : nil)
        case .loseSecurityEvent: world.needsEmbeddedBackend
        case .replayAuditRequest: if world.network.lastAuditRequest == nil { Refusal(.noAuditRequest) } else { nil }
        case .replayProof: if world.network.holdsEarlierProof { nil } else { Refusal(.noEarlierProof) }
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

extension Fault {
    private func tampering(_ english: String, _ french: String, label: Literal<French>? = nil) -> StepNames {
        StepNames(Sentence(english, french), label: label, obstacle: .needsTampering)
    }

    package var names: StepNames {
        switch self {
        case .breakSensor: tampering("the sensor breaks", "le capteur tombe en panne")
        case .repairSensor: tampering("the sensor is repaired", "le capteur est réparé")
        case .failNextKeyWrite:
            tampering(
                "the next keychain write fails", "la prochaine écriture dans le trousseau échoue",
                label: "la prochaine écriture de clé échoue")
        case .failDeletes:
            tampering(
                "keychain deletes fail", "les suppressions dans le trousseau échouent",
                label: "les suppressions de clé échouent")
        case .mendDeletes:
            tampering(
                "keychain deletes work again", "les suppressions dans le trousseau fonctionnent de nouveau",
                label: "rétablir les suppressions de clé")
        case .copyFiles:
            tampering(
                "the app's files are copied", "les fichiers de l'app sont copiés", label: "copier les fichiers de l'app"
            )
        case .putFilesBack:
            tampering(
                "the copied files are put back", "les fichiers copiés sont remis en place",
                label: "remettre les fichiers copiés")
        case .copyEverything:
            tampering(
                "the files and keychain are copied", "les fichiers et le trousseau sont copiés",
                label: "copier fichiers et trousseau (jailbreak)")
        case .restoreEverything:
            tampering(
                "the files and keychain are restored", "les fichiers et le trousseau sont remis en place",
                label: "remettre fichiers et trousseau (jailbreak)")
        case .replayAuditRequest:
            tampering(
                "the last audit request is replayed", "la dernière requête d'audit est rejouée",
                label: "rejouer la dernière requête d'audit")
        case .loseSecurityEvent:
            tampering(
                "the next security event is lost", "le prochain événement de sécurité est perdu",
                label: "le prochain événement de sécurité se perd")
        case .stopAuditService: tampering("the audit service goes down", "le service d'audit tombe en panne")
        case .startAuditService:
            tampering(
                "the audit service comes back", "le service d'audit revient", label: "le service d'audit est rétabli")
        case .loseReceipt:
            tampering(
                "the next audit receipt is lost", "le prochain reçu d'audit est perdu",
                label: "le prochain reçu d'audit se perd")
        case .zeroClientValue:
            tampering(
                "the next login sends A as zero", "la prochaine connexion envoie un A nul",
                label: "la prochaine connexion envoie A = 0")
        case .zeroServerValue:
            tampering(
                "the next login receives B as zero", "la prochaine connexion reçoit un B nul",
                label: "la prochaine connexion reçoit B = 0")
        case .replayProof:
            tampering(
                "the next login replays an earlier proof", "la prochaine connexion rejoue une ancienne preuve",
                label: "la prochaine connexion rejoue une preuve")
        case .wrongServerProof:
            tampering(
                "the next login receives a wrong server proof",
                "la prochaine connexion reçoit une fausse preuve du serveur",
                label: "la prochaine connexion reçoit une fausse preuve")
        case .clearAll:
            tampering("all faults are cleared", "toutes les pannes sont levées", label: "lever toutes les pannes")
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
