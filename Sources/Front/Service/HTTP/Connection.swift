import CEvent
import Foundation

/// One client's socket, from when it is accepted until it is closed.
final class Connection {
    private enum Stage {
        /// libevent is still setting it up.
        case new
        case serving(OpaquePointer)
        /// libevent has let go, and what the client still sends is thrown away.
        case lingering(socket: Int32, reader: OpaquePointer?)
        case closed
    }

    private static let requestSeconds: Int = 15
    private static let lingerSeconds: Int = 5
    /// More than the largest request, so only a chunk's size line that never ends reaches it.
    private static let inputLimit: Int = 128 << 10

    let buffers: OpaquePointer
    private let base: OpaquePointer?
    private let onClose: (Connection) -> Void
    private var stage: Stage = .new
    private var timer: OpaquePointer?

    init(buffers: OpaquePointer, base: OpaquePointer?, onClose: @escaping (Connection) -> Void) {
        self.buffers = buffers
        self.base = base
        self.onClose = onClose
        timer = event_new(base, -1, 0, { _, _, context in Connection.at(context)?.timerFired() }, context)
        // It runs as soon as libevent has set the connection up, and before any byte is read.
        event_active(timer, EV_TIMEOUT, 0)
        bufferevent_incref(buffers)
    }

    deinit { event_free(timer) }

    /// libevent would go on reading while it writes. It reads again by itself once the client has taken the answer.
    func awaitNextRequest() {
        bufferevent_disable(buffers, Int16(EV_READ))
        setTimer(seconds: Self.requestSeconds)
    }

    /// Closes it at once.
    func drop() {
        if case .new = stage { adopt() }
        switch stage {
        case .serving(let link):
            evhttp_connection_set_closecb(link, nil, nil)
            stopWatchingInput()
            evhttp_connection_free(link)
        case .lingering(let socket, let reader):
            event_free(reader)
            close(socket)
        case .new, .closed: break
        }
        stage = .closed
        onClose(self)
    }

    private var context: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    private static func at(_ context: UnsafeMutableRawPointer?) -> Connection? {
        context.map { Unmanaged<Connection>.fromOpaque($0).takeUnretainedValue() }
    }

    private func timerFired() {
        guard case .new = stage else { return drop() }
        adopt()
        if case .new = stage { drop() }
    }

    /// libevent names its connection only as the argument of the buffers' callbacks.
    private func adopt() {
        var argument: UnsafeMutableRawPointer?
        bufferevent_getcb(buffers, nil, nil, nil, &argument)
        bufferevent_decref(buffers)
        guard let link = OpaquePointer(argument) else { return }
        stage = .serving(link)
        evhttp_connection_set_closecb(link, { _, context in Connection.at(context)?.linger() }, context)
        evbuffer_add_cb(bufferevent_get_input(buffers), Self.inputChanged, context)
        setTimer(seconds: Self.requestSeconds)
    }

    private static let inputChanged: evbuffer_cb_func = { input, _, context in
        if evbuffer_get_length(input) > inputLimit { event_active(at(context)?.timer, EV_TIMEOUT, 0) }
    }

    private func stopWatchingInput() { evbuffer_remove_cb(bufferevent_get_input(buffers), Self.inputChanged, context) }

    /// Closing a socket with unread bytes resets it, and the client loses the answer (RFC 9112 section 9.6).
    private func linger() {
        stopWatchingInput()
        let socket = dup(bufferevent_getfd(buffers))
        guard socket >= 0 else {
            stage = .closed
            return onClose(self)
        }
        let reader = event_new(
            base, socket, Int16(EV_READ | EV_PERSIST),
            { socket, _, context in Connection.at(context)?.discardInput(of: socket) }, context)
        event_add(reader, nil)
        stage = .lingering(socket: socket, reader: reader)
        setTimer(seconds: Self.lingerSeconds)
    }

    private func discardInput(of socket: Int32) {
        let count = withUnsafeTemporaryAllocation(byteCount: 64 << 10, alignment: 1) {
            read(socket, $0.baseAddress, $0.count)
        }
        if count == 0 || (count < 0 && errno != EAGAIN) { drop() }
    }

    private func setTimer(seconds: Int) {
        var span = timeval(tv_sec: seconds, tv_usec: 0)
        event_add(timer, &span)
    }
}
