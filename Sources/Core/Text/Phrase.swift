import Basics

/// A text that can be read in any language. Most are a key, whose words are in the catalogs.
package indirect enum Phrase: Sendable, Hashable {
    /// A name, an id or a user's text, the same in every language.
    case verbatim(String)
    /// A user's text in several languages. English stands in for one that is missing.
    case translated([Language: String])
    case duration(Milliseconds)
    case joined(Phrase, Phrase)

    case label(LabelText)
    case alert(AlertText)
    case device(DeviceText)
    case calendar(CalendarText)
    case person(PersonText)
    case setup(SetupText)
    case refusal(RefusalText)
    case why(WhyText)
    case cause(CauseText)
    case violation(ViolationText)
    case requirement(RequirementText)
    case transition(TransitionText)
    case comparison(ComparisonText)
    case frame(FrameText)
    case footer(FooterText)
    case key(KeyText)
    case menu(MenuText)
    case notice(NoticeText)
    case guide(GuideText)
    case gauge(GaugeText)
    case inspector(InspectorText)
    case story(StoryText)
    case help(HelpText)
    case guarantee(GuaranteeText)
    case guest(GuestText)
    case input(InputText)
    case gherkin(GherkinText)
    case words(WordsText)
    case file(FileText)
    case command(CommandText)
    case ledger(LedgerText)
    case server(ServerText)
    case observation(ObservationText)
    case qualifier(QualifierText)
    case result(ResultText)
    case criterion(CriterionText)
    case coverage(CoverageText)
    case trigger(TriggerText)
    case diagnosis(DiagnosisText)
    case review(ReviewText)
    case check(CheckText)
    case plan(PlanText)
    case instruction(InstructionText)
    case sight(SightText)
    case share(ShareText)
    case diagram(DiagramText)
    case note(NoteText)
    case term(TermText)

    package init(_ text: String) { self = .verbatim(text) }

    /// Built once for each language.
    package init(building text: (Language) -> String) {
        self = .translated(Dictionary(uniqueKeysWithValues: Language.allCases.map { ($0, text($0)) }))
    }

    /// For what is written in English whatever the reader's language: traces and the formats that programs read.
    package var english: String { self[.english] }

    package subscript(language: Language) -> String {
        switch self {
        case .verbatim(let text): text
        case .translated(let texts): texts[language] ?? texts[.english] ?? ""
        case .duration(let span): Span.text(span, in: language)
        case .joined(let first, let second): first[language] + second[language]
        case .label(let key): language.catalog.text(for: key)
        case .alert(let key): language.catalog.text(for: key)
        case .device(let key): language.catalog.text(for: key)
        case .calendar(let key): language.catalog.text(for: key)
        case .person(let key): language.catalog.text(for: key)
        case .setup(let key): language.catalog.text(for: key)
        case .refusal(let key): language.catalog.text(for: key)
        case .why(let key): language.catalog.text(for: key)
        case .cause(let key): language.catalog.text(for: key)
        case .violation(let key): language.catalog.text(for: key)
        case .requirement(let key): language.catalog.text(for: key)
        case .transition(let key): language.catalog.text(for: key)
        case .comparison(let key): language.catalog.text(for: key)
        case .frame(let key): language.catalog.text(for: key)
        case .footer(let key): language.catalog.text(for: key)
        case .key(let key): language.catalog.text(for: key)
        case .menu(let key): language.catalog.text(for: key)
        case .notice(let key): language.catalog.text(for: key)
        case .guide(let key): language.catalog.text(for: key)
        case .gauge(let key): language.catalog.text(for: key)
        case .inspector(let key): language.catalog.text(for: key)
        case .story(let key): language.catalog.text(for: key)
        case .help(let key): language.catalog.text(for: key)
        case .guarantee(let key): language.catalog.text(for: key)
        case .guest(let key): language.catalog.text(for: key)
        case .input(let key): language.catalog.text(for: key)
        case .gherkin(let key): language.catalog.text(for: key)
        case .words(let key): language.catalog.text(for: key)
        case .file(let key): language.catalog.text(for: key)
        case .command(let key): language.catalog.text(for: key)
        case .server(let key): language.catalog.text(for: key)
        case .ledger(let key): language.catalog.text(for: key)
        case .observation(let key): language.catalog.text(for: key)
        case .qualifier(let key): language.catalog.text(for: key)
        case .result(let key): language.catalog.text(for: key)
        case .criterion(let key): language.catalog.text(for: key)
        case .coverage(let key): language.catalog.text(for: key)
        case .trigger(let key): language.catalog.text(for: key)
        case .diagnosis(let key): language.catalog.text(for: key)
        case .review(let key): language.catalog.text(for: key)
        case .check(let key): language.catalog.text(for: key)
        case .plan(let key): language.catalog.text(for: key)
        case .instruction(let key): language.catalog.text(for: key)
        case .sight(let key): language.catalog.text(for: key)
        case .share(let key): language.catalog.text(for: key)
        case .diagram(let key): language.catalog.text(for: key)
        case .note(let key): language.catalog.text(for: key)
        case .term(let key): language.catalog.text(for: key)
        }
    }

    /// With that change made in each language. One that it leaves alone keeps its key.
    package func rewritten(by change: (String) -> String) -> Phrase {
        let isChanged = Language.allCases.contains { change(self[$0]) != self[$0] }
        return isChanged ? Phrase { change(self[$0]) } : self
    }

    /// After a place such as `a.feature:3`, in the form that editors read in every language.
    package func at(_ place: String) -> Phrase { Phrase(place + ": ") + self }

    /// After what it is about, with the language's own colon.
    package func about(_ subject: String) -> Phrase { .input(.about(subject: subject, remark: self)) }

    package static func + (first: Phrase, second: Phrase) -> Phrase { .joined(first, second) }
}

extension [Phrase] {
    /// With the language's own semicolons between them.
    package var listed: Phrase {
        Phrase { language in map { $0[language] }.joined(separator: Phrase.result(.semicolon)[language]) }
    }

    package func joined(separator: String) -> Phrase {
        Phrase { language in map { $0[language] }.joined(separator: separator) }
    }
}
