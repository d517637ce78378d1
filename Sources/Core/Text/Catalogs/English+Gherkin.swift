/// What is wrong or doubtful in a file's Gherkin, or in a tag expression.
extension English {
    func text(for key: GherkinText) -> String {
        switch key {
        case .endsInDocString: "The file ends inside a doc string. Close it."
        case .endsAfterTag: "The file ends after a tag. Put a scenario below it, or remove it."
        case .unsupportedLanguage(let code):
            "The language \"\(code)\" is not supported. Write the keywords in English (en) or French (fr)."
        case .spaceInTag: "A tag may not contain a space. Use a hyphen, or start each word with @."
        case .unevenRow(let cells, let first):
            "This row has \(cells) cells, and the first has \(first). Each cell needs a | on both sides."
        case .notGherkin(let text): "\"\(text)\" is not Gherkin. A file begins with \"Feature:\" and its name."
        case .followsTag(let text): "\"\(text)\" cannot follow a tag. Tags go above a scenario, examples or a rule."
        case .unexpected(let text):
            "\"\(text)\" is not expected here. Begin a step with Given, When, Then or And, and a comment with #."
        case .tooLarge(let scenarios, let steps):
            "The file expands to more than \(scenarios) scenarios, \(steps) steps or 200 MB. Split it."
        case .rowTooLong(let bytes): "This row makes a step longer than \(bytes) bytes. Shorten its values."
        case .outlineWithoutTable:
            "This outline has no rows. Put \"Examples:\" and a table below it, or call it a Scenario."
        case .tableWithoutRows(let line):
            "The outline at line \(line) has no rows here. Its table needs a header that names the columns, and a row below that."
        case .unusedTable: "No step uses this table, so every row runs the same. Put a <column> into a step."
        case .repeatedColumn(let name): "Two columns are named \"\(name)\", and only one would be read. Rename one."
        case .placeholderInBackground(let name):
            "<\(name)> is never filled in a Background. Move this step into the outline."
        case .missingColumn(let name, let line, let columns):
            "<\(name)> has no column in the table at line \(line). Spell it as one of these, or add it: \(columns)"
        case .textBeforeKeyword(let text):
            "\"\(text)\" looks like a step, but something stands before its keyword. Remove that, or begin with # if it is a remark."
        case .foreignKeyword(let text):
            "\"\(text)\" looks like a step, but its keyword is not one of this file's. Begin it with Given, When or Then (in French, Soit, Quand or Alors) and a space, or with # if it is a remark."
        case .numbered(let text):
            "\"\(text)\" is numbered like a step. Begin it with Given, When, Then or And, or with # if it is a remark."
        case .noKeyword(let text):
            "\"\(text)\" reads like a step, but has no keyword. Begin it with Given, When, Then or And."
        case .takenForDescription(let text):
            "\"\(text)\" was taken for a description, and not checked. Give it a keyword if it is a step, or # if it is a remark."
        case .outsideScenario(let text):
            "\"\(text)\" is a step outside any scenario. Put a line \"Scenario: a name\" above it."
        case .malformedTags(let cause):
            "The tag expression \(cause). Write it as in \"@lockout and not (@slow or @android)\"."
        case .tooManyWords: "has over 1000 words"
        case .operatorExpected(let word): "has \"\(word)\" where \"and\" or \"or\" should be"
        case .unclosedParenthesis: "lacks a closing parenthesis"
        case .endsEarly: "ends where a tag should be"
        case .tagExpected(let word): "has \"\(word)\" where a tag, with its @, should be"
        case .labeled(let text):
            "\"\(text)\" would be taken for a description, and not checked. Write it as a step, with Given, When or Then in place of the label, or begin with # if it is a remark."
        case .commentedHeading(let text):
            "\"\(text)\" is behind a #, which makes it a comment, so the steps below it would join the scenario above. Remove the #, or put one before those steps too."
        case .commentedKeyword(let text):
            "\"\(text)\" is a comment, so the And below it would continue an earlier keyword. Begin that step with Given, When or Then."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
