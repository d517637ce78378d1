import Synchronization

/// Which phone a system call reaches.
package enum CurrentPhone {
    package typealias Finder = @Sendable () -> (any PhoneLink)?

    /// It wins over any other. An `LAContext` sets it, so that its reply reaches the phone that its call reached.
    @TaskLocal package static var pinned: (any PhoneLink)?

    private static let finder: Mutex<Finder?> = Mutex(nil)
    /// For code that installs none.
    private static let fresh: TestPhone = TestPhone()

    package static var phone: any PhoneLink { pinned ?? finder.withLock { $0 }?() ?? fresh }

    /// Only the module that knows about tests, or about guests, can tell whose call it is.
    package static func find(with new: @escaping Finder) { finder.withLock { $0 = new } }
}
