/// What is wrong or doubtful in a file's Gherkin, or in a tag expression.
package enum GherkinText: Sendable, Hashable {
    case endsInDocString, endsAfterTag, spaceInTag, outlineWithoutTable, unusedTable, tooManyWords
    case unclosedParenthesis, endsEarly
    case unsupportedLanguage(code: String)
    case unevenRow(cells: Int, first: Int)
    case notGherkin(text: String)
    case followsTag(text: String)
    case unexpected(text: String)
    case tooLarge(scenarios: Int, steps: Int)
    case rowTooLong(bytes: Int)
    case tableWithoutRows(line: Int)
    case repeatedColumn(name: String)
    case placeholderInBackground(name: String)
    case missingColumn(name: String, line: Int, columns: String)
    case textBeforeKeyword(text: String)
    case foreignKeyword(text: String)
    case numbered(text: String)
    case noKeyword(text: String)
    case takenForDescription(text: String)
    case outsideScenario(text: String)
    case malformedTags(cause: Phrase)
    case operatorExpected(word: String)
    case tagExpected(word: String)
    case labeled(text: String)
    case commentedHeading(text: String)
    case commentedKeyword(text: String)
}
