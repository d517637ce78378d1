/// Every message in one language. Each function is a switch over its keys, so a missing entry does not compile.
protocol Catalog: Sendable {
    /// What the language calls itself.
    var ownName: String { get }

    func text(for key: LabelText) -> String
    func text(for key: AlertText) -> String
    func text(for key: DeviceText) -> String
    func text(for key: CalendarText) -> String
    func text(for key: PersonText) -> String
    func text(for key: SetupText) -> String
    func text(for key: RefusalText) -> String
    func text(for key: WhyText) -> String
    func text(for key: CauseText) -> String
    func text(for key: ViolationText) -> String
    func text(for key: RequirementText) -> String
    func text(for key: TransitionText) -> String
    func text(for key: ComparisonText) -> String
    func text(for key: FrameText) -> String
    func text(for key: FooterText) -> String
    func text(for key: KeyText) -> String
    func text(for key: MenuText) -> String
    func text(for key: NoticeText) -> String
    func text(for key: GuideText) -> String
    func text(for key: GaugeText) -> String
    func text(for key: InspectorText) -> String
    func text(for key: StoryText) -> String
    func text(for key: HelpText) -> String
    func text(for key: GuaranteeText) -> String
    func text(for key: GuestText) -> String
    func text(for key: InputText) -> String
    func text(for key: GherkinText) -> String
    func text(for key: WordsText) -> String
    func text(for key: FileText) -> String
    func text(for key: CommandText) -> String
    func text(for key: LedgerText) -> String
    func text(for key: ServerText) -> String
    func text(for key: ObservationText) -> String
    func text(for key: QualifierText) -> String
    func text(for key: ResultText) -> String
    func text(for key: CriterionText) -> String
    func text(for key: CoverageText) -> String
    func text(for key: TriggerText) -> String
    func text(for key: DiagnosisText) -> String
    func text(for key: ReviewText) -> String
    func text(for key: CheckText) -> String
    func text(for key: PlanText) -> String
    func text(for key: InstructionText) -> String
    func text(for key: SightText) -> String
    func text(for key: ShareText) -> String
    func text(for key: DiagramText) -> String
    func text(for key: NoteText) -> String
    func text(for key: TermText) -> String

    /// Nil shows the step's English sentence. A test finds the steps that a catalog lacks.
    func label(for step: StepText) -> String?
}
