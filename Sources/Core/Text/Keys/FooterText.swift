/// The workbench's last two lines.
package enum FooterText: Sendable, Hashable {
    case takenOver, storyIsOver, nextLead, tryLead, pressEnter, clickHere, enterKey, choose, escapeKey, close
    case down, up, stopTyping, spaceKey, next, back, pause, play, workbench, present, leave, views
    case press(key: String)
    case escapeThenPress(key: String)
    case secretLead(name: String)
    case whatIf
    case toStory
    case varySetting, exportPage
    case leftForGood
}
