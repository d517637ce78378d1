import Basics
import History
import Judging
import Phone
import Reports
import Scenarios
import Storage
import Stories
import Workbench

/// Writes a scenario's evidence, with the two parts that need SQLite and the workbench.
enum EvidenceFolder {
    static func write(_ script: Script, setup: RunSetup, to folder: String) throws -> ScenarioResult {
        let evidence = try Evidence(script, setup: setup)
        var files = evidence.files(version: Unlocksim.version)
        if !evidence.usedTypedSecret {
            files.append(("scenario.cast", Bytes(utf8: recording(of: evidence.result.script, under: setup))))
        }
        try OutputFolder(path: folder, checksumsName: "evidence.sha256").write { draft in
            for (name, content) in files { try Files.write(content, to: Files.join(draft, name)) }
            if evidence.usedTypedSecret { return }
            try Files.makeFolder(Files.join(draft, "phone"))
            try write(keychainOf: evidence.world.phone, to: Database(Files.join(draft, "phone/keychain.sqlite")))
        }
        return evidence.result
    }

    /// On Android the rows are Keystore's entries, whose aliases are not encrypted.
    private static func write(keychainOf phone: Phone, to database: Database) throws(StorageError) {
        try database.execute(
            script: """
                BEGIN;
                CREATE TABLE items (id INTEGER PRIMARY KEY, lookup BLOB, attributes BLOB, class TEXT, flags INTEGER, value BLOB);
                CREATE TABLE wrapped_keys (item INTEGER REFERENCES items, gates TEXT, key BLOB);
                """)
        let aliases = phone.keystore.entries.sorted { $0.key < $1.key }.map {
            (lookup: Bytes(utf8: $0.key), sealedAttributes: Bytes(), value: $0.value)
        }
        let items = phone.keychain.table.rows.map {
            (lookup: Bytes(bigEndian: $0.lookup), sealedAttributes: $0.sealedAttributes, value: $0.value)
        }
        for (id, row) in zip(1..., items + aliases) {
            let value = row.value
            try database.query(
                "INSERT INTO items VALUES (?, ?, ?, ?, ?, ?)", .integer(id), .blob(row.lookup),
                .blob(row.sealedAttributes),
                .text(value.accessibility.name), .integer(value.flags.rawValue), .blob(value.ciphertext))
            for (gates, key) in zip(value.flags.alternatives, value.wrappedKeys) {
                try database.query(
                    "INSERT INTO wrapped_keys VALUES (?, ?, ?)", .integer(id),
                    .text(gates.map(\.name).joined(separator: " and ")), .blob(key))
            }
        }
        try database.execute(script: "COMMIT")
    }

    private static func recording(of script: Script, under setup: RunSetup) -> String {
        let story = Story(script)
        let width = 100
        let height = 30
        let defaults = setup.beyondSentences
        var workbench = Workbench(history: History(setup: defaults), defaults: defaults)
        workbench.play(story)
        _ = workbench.handle(.resize(width: width, height: height))
        _ = workbench.handle(.key(.character("1")))
        var frames = [workbench.render().ansi]
        for _ in story.beats {
            _ = workbench.handle(.key(.right))
            frames.append(workbench.render().ansi)
        }
        return Asciicast.text(title: script.name, width: width, height: height, frames: frames)
    }
}
