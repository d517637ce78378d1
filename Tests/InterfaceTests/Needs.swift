import Storage
import TestSupport
import Testing

/// What some tests need of the machine. Without it they are skipped, and the reason is shown.
enum Needs {
    static let strace = works(["strace", "-o", "/dev/null", "true"], else: "It needs strace, and leave to use it.")
    /// Ubuntu's stub for a snap fails this, and a snap could not read the tests' folders anyway.
    static let chromium = works(
        ["sh", "-c", "command -v chromium | grep -qv ^/snap/ && chromium --version | grep -v snap | grep -q Chromium"],
        else: "It needs a Chromium that is not a snap.")
    static let softHSM = works(["test", "-e", SoftToken.module], else: "It needs SoftHSM2, where Debian puts it.")
    static let python = works(["/usr/bin/python3", "--version"], else: "It needs python3.")
    static let pysrp = works(["/usr/bin/python3", "-c", "import srp"], else: "It needs python3-srp.")
    static let prlimit = works(["prlimit", "--version"], else: "It needs prlimit.")
    static let sha256sum = works(["sha256sum", "/dev/null"], else: "It needs sha256sum.")
    static let fullDisk = works(["test", "-c", "/dev/full"], else: "It needs /dev/full.")
    static let ownMounts = works(
        ["unshare", "--map-root-user", "--mount", "true"], else: "It needs a hosts file of its own.")
    static let swiftGuests = works(
        ["test", "-x", Files.join(Files.parent(of: Project.program), "TestGuest")],
        else: "It needs the guests in Swift, which are built only on Linux.")

    private static func works(_ command: [String], else reason: Comment) -> ConditionTrait {
        .enabled(if: (try? execute(command))?.status == 0, reason)
    }
}
