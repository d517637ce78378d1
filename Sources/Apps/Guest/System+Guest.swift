import AppInterface
import Basics
import Cryptography
import GuestWire
import Text
import Wire

/// A guest makes the same system calls as any other app.
extension System {
    package mutating func answer(_ call: GuestCall) -> JSON {
        switch call {
        case .signIn(let password):
            switch signIn(password: password) {
            case .success(let secret): return JSON(["secret": secret])
            case .failure(let error): return JSON(["error": error.rawValue])
            }
        case .accountStatus: return JSON(["status": accountStatus().rawValue])
        case .containerStatus: return JSON(["readable": wasUnlockedSinceBoot])
        case .canEvaluatePolicy(let policy): return canEvaluatePolicy(policy).json
        case .guarded(let call): return begin(call).json
        case .contextState(let context): return state(ofContext: context).json.removing("error").removing("stateHash")
        case .randomBytes(let count): return JSON(["bytes": JSON.base64(random.bytes(count))])
        case .invalidate(let context): invalidate(context: context)
        case .postNotification(let text, let link):
            post(AppNotification(text: Phrase(AppOutput.clipped(text).printable), link: link))
        case .setTimer(let id, let delay): setTimer(id, after: delay)
        }
        return .object([])
    }

    /// Writes and removes only what differs, so that the log shows what the turn did.
    mutating func replaceFiles(with new: [String: Bytes]) {
        for name in files.keys.sorted() where new[name] == nil { removeFile(name) }
        for name in new.keys.sorted() where new[name] != files[name] { writeFile(name, new[name] ?? []) }
    }
}
