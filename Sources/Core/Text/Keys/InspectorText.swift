/// The views that look inside the phone and the backend.
package enum InspectorText: Sendable, Hashable {
    case nothingSent, noAnswer, unsent, queueIsUnreadable, trueTime, noAccountYet, suspended, resetForced
    case biometricsOff, throttled, accountState, active, srpSalt, srpVerifier, argonSalt, wrappedKey
    case wrongPasswords, twoFactorCode, liveSessions, unreadNews, newsWasLost, screenLockKey, masterKey
    case unlockedDeviceKey, destroyed, locked, noKey, inMemory, vaultKey, wiped, keyTree, hardwareKey
    case cannotBeOpened, inEnvelope, damaged, recordKey, queueKey, anchor, passwordDerivation, wrappedAtBackend
    case keyInPlainFile, destroyedKeys, files, bytesUnit, textFile, nothingStored, keystore, keychain
    case keyDestroyed, backupCopy, filesCopy, fullCopy, armedFaults, noneOfThem, copiesTaken, armFault
    case clearFaults
    case waitingEvents(count: Int)
    case nextTry(wait: Phrase)
    case signedEvents(count: Int)
    case signingKey(id: String)
    case startsChain(id: String)
    case follows(hash: String)
    case remoteBackend(address: String)
    case token(preview: String)
}
