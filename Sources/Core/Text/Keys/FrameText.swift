/// The workbench's header, titles, timeline and diagrams.
package enum FrameText: Sendable, Hashable {
    case actionsPane, whyPane, statesPane, timelinePane, keysPane, storagePane, wirePane, auditPane, backendPane
    case faultsPane, helpTitle, comparisonTitle, demoPassword, demoCode, checkFails, noLongerSo, otherBranches,
        theStart
    case chooseEdge, addedEdge, takeMeThere, orEnter, actionsTitle, paused, online, offline
    case tooSmall(width: Int, height: Int)
    case position(step: Int, last: Int)
    case demoPasscode(name: String)
}
