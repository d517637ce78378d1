import Basics
import History
import Judging
import Phone
import Reports
import Scenarios
import Sentences
import Storage
import Stories
import Workbench

/// Writes a scenario's evidence, with the two parts that need SQLite and the workbench.
enum EvidenceFolder {
    /// The storyboard has a picture of each.
    private static let mostSteps: Int = 100_000

    static func write(_ script: Script, setup: RunSetup, to folder: String) throws -> ScenarioResult {
        guard script.steps.count <= mostSteps else {
            throw InputError(CommandText.tooLongToExport(place: script.location, limit: mostSteps))
        }
        let evidence = try Evidence(script, setup: setup)
        let files = evidence.files(version: Unlocksim.version)
        try OutputFolder(path: folder, checksumsName: "evidence.sha256").write { draft in
            for (name, content) in files { try Files.write(content, to: Files.join(draft, name)) }
            if evidence.usedTypedSecret { return }
            try record(evidence.result.script, under: setup, to: Files.join(draft, "scenario.cast"))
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

    /// Each frame is written as it is drawn.
    private static func record(_ script: Script, under setup: RunSetup, to path: String) throws(StorageError) {
        let story = Story(script)
        let width = 100
        let height = 30
        let defaults = setup.beyondSentences
        var workbench = Workbench(history: History(setup: defaults), defaults: defaults)
        workbench.play(story)
        _ = workbench.handle(.resize(width: width, height: height))
        _ = workbench.handle(.key(.character("1")))
        try Files.replace(path) { append throws(StorageError) in
            try append(Bytes(utf8: Asciicast.header(title: script.name, width: width, height: height)))
            for number in 0...story.beats.count {
                if number > 0 { _ = workbench.handle(.key(.right)) }
                try append(Bytes(utf8: Asciicast.event(number, showing: workbench.render().ansi)))
            }
            // An empty event keeps the final frame on screen for as long as the others.
            try append(Bytes(utf8: Asciicast.event(story.beats.count + 1, showing: "")))
        }
    }
}
