import CSQLite
import Foundation

/// A thin wrapper on one SQLite connection, for one thread.
package final class Database {
    package enum Value: Sendable, Equatable {
        case null
        case integer(Int)
        case text(String)
        case blob([UInt8])

        package static func flag(_ isSet: Bool) -> Value { .integer(isSet ? 1 : 0) }

        package var integer: Int? { if case .integer(let value) = self { value } else { nil } }
        package var text: String? { if case .text(let value) = self { value } else { nil } }
        package var blob: [UInt8]? { if case .blob(let value) = self { value } else { nil } }
    }

    private let path: String
    private var connection: OpaquePointer?
    private var statements: [String: OpaquePointer] = [:]

    /// Read-only, it also opens a copy in a place where nothing can be written.
    package init(_ path: String, isReadOnly: Bool = false) throws(StorageError) {
        self.path = path
        let mode = if isReadOnly { SQLITE_OPEN_READONLY } else { SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE }
        let isFrozen = isReadOnly && !Self.isWritable(path) && !Files.exists(path + "-shm")
        // Always as a URI, so that a name such as "file:d" is never taken for one.
        var uri = "file:" + (path.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? "")
        // SQLite could not make the file that readers share. Without one, no server has the database open either.
        if isFrozen { uri += Files.exists(path + "-wal") ? "?vfs=unix-none" : "?immutable=1" }
        guard sqlite3_open_v2(uri, &connection, mode | SQLITE_OPEN_URI, nil) == SQLITE_OK else { throw failure }
        sqlite3_busy_timeout(connection, 1000)
        if isFrozen { try execute(script: "PRAGMA locking_mode = EXCLUSIVE") }
    }

    /// SQLite keeps files of its own beside the database.
    package static func isWritable(_ path: String) -> Bool {
        access(path, W_OK) == 0 && access(Files.parent(of: path), W_OK) == 0
    }

    deinit {
        for statement in statements.values { sqlite3_finalize(statement) }
        sqlite3_close(connection)
    }

    /// So that whoever edited the file cannot make this connection's statements do something else.
    package func ignoreTriggersAndViews() { shim_run_no_stored_code(connection) }

    /// Any number of statements, without parameters.
    package func execute(script: String) throws(StorageError) {
        guard sqlite3_exec(connection, script, nil, nil, nil) == SQLITE_OK else { throw failure }
    }

    /// All of the work is stored, or none of it.
    package func transaction(_ work: () throws(StorageError) -> Void) throws(StorageError) {
        try execute(script: "BEGIN IMMEDIATE")
        do {
            try work()
            try execute(script: "COMMIT")
        } catch {
            try? execute(script: "ROLLBACK")
            throw error
        }
    }

    @discardableResult
    package func query(_ sql: String, _ values: Value...) throws(StorageError) -> [[Value]] {
        try query(sql, values: values)
    }

    package func query(_ sql: String, values: [Value]) throws(StorageError) -> [[Value]] {
        var statement = statements[sql]
        guard statement != nil || sqlite3_prepare_v2(connection, sql, -1, &statement, nil) == SQLITE_OK else {
            throw failure
        }
        statements[sql] = statement
        defer { sqlite3_reset(statement) }
        for (index, value) in zip(Int32(1)..., values) {
            switch value {
            case .null: sqlite3_bind_null(statement, index)
            case .integer(let number): sqlite3_bind_int64(statement, index, Int64(number))
            case .text(let text): sqlite3_bind_text(statement, index, text, Int32(text.utf8.count), shim_transient())
            // The extra byte keeps an empty blob from being taken for NULL.
            case .blob(let bytes):
                sqlite3_bind_blob(statement, index, bytes + [0], Int32(bytes.count), shim_transient())
            }
        }
        var rows: [[Value]] = []
        while true {
            let status = sqlite3_step(statement)
            if status == SQLITE_DONE { return rows }
            guard status == SQLITE_ROW else { throw failure }
            rows.append((0..<sqlite3_column_count(statement)).map { Self.value(of: statement, at: $0) })
        }
    }

    private static func value(of statement: OpaquePointer?, at column: Int32) -> Value {
        let type = sqlite3_column_type(statement, column)
        if type == SQLITE_NULL { return .null }
        if type == SQLITE_INTEGER { return .integer(Int(sqlite3_column_int64(statement, column))) }
        let start = sqlite3_column_blob(statement, column)
        let bytes = UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
        if type == SQLITE_TEXT { return .text(String(decoding: bytes, as: UTF8.self)) }
        return .blob(Array(bytes))
    }

    private var failure: StorageError {
        if sqlite3_errcode(connection) == SQLITE_BUSY { return StorageError(FileText.busyDatabase(path: path)) }
        return StorageError(FileText.unusableDatabase(path: path, cause: String(cString: sqlite3_errmsg(connection))))
    }
}
