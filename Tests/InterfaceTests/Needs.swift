import TestSupport
import Testing

/// What some tests need of the machine. Without it they are skipped, and the reason is shown.
enum Needs {
    static let strace = works(["strace", "-o", "/dev/null", "true"], else: "It needs strace, and leave to use it.")

    private static func works(_ command: [String], else reason: Comment) -> ConditionTrait {
        let isThere = (try? execute(command))?.status == 0
        return .enabled(if: isThere, reason)
    }
}
