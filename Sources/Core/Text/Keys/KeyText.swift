/// What each key does.
package enum KeyText: Sendable, Hashable {
    case sensorGroup, appGroup, phoneGroup, timeGroup, moreGroup, runGroup, storyGroup, viewGroup, scanOwner
    case scanStranger, scanPartner, cancelPrompt, openApp, leaveApp, showSwitcher, forceQuit, lock, restart
    case enrollStranger, handOver, toggleNetwork, waitMenu, clockMenu, waitOut, appMenu, phoneMenu, backendMenu,
        faultsMenu
    case keychainMenu, storiesMenu, startOverMenu, save, export, compare, present, nextStep, previousStep
    case playOrPause, leaveStory, palette, undo, redo, help, quit, nextButton, previousButton, pressButton
    case nextView, previousView, scrollDown, scrollUp, goOffline, goOnline, nextLanguage
    case view(title: Phrase)
    case whatIfMenu
}
