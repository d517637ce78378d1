Feature: The keypads

  Scenario: Wrong passcodes count together, wherever they are typed
    Given the biometry-any profile
    And biometric unlock is set up
    When the app is force-quit
    And the user opens the app
    And the user taps "Enter Device Passcode"
    And the user enters a wrong passcode
    And the user opens the phone's settings
    And the user taps "Face ID & Passcode"
    And the user enters a wrong passcode 2 times
    And the user locks the phone
    Then the screen shows "Wrong passcode (3 of 10)"
    When the user enters a wrong passcode
    Then the screen shows "Try again in 1 minute"

  Scenario: A wait in Settings also stops the shortcuts
    When the user opens the phone's settings
    And the user taps "Face ID & Passcode"
    And the user enters a wrong passcode 4 times
    Then "the user enters the passcode" is not possible
    And "the stranger enrolls" is not possible
    And "the passcode is removed" is not possible
    When 1 minute passes
    And the user enters the passcode
    Then the screen shows "Reset Face ID"

  Scenario: The tenth wrong passcode in Settings disables the phone
    When the user opens the phone's settings
    And the user taps "Face ID & Passcode"
    And the user enters a wrong passcode 4 times
    And 1 minute passes
    And the user enters a wrong passcode
    And 5 minutes pass
    And the user enters a wrong passcode
    And 15 minutes pass
    And the user enters a wrong passcode
    And 1 hour passes
    And the user enters a wrong passcode
    And 3 hours pass
    And the user enters a wrong passcode
    And 8 hours pass
    And the user enters a wrong passcode
    Then the phone is locked
    And the screen shows "This phone is disabled."

  Scenario: Changing the passcode takes the old one, and the new one twice
    When the user opens the phone's settings
    And the user taps "Face ID & Passcode"
    And the user enters the passcode
    And the user taps "Change Passcode"
    And the user enters the passcode
    And the user enters the passcode
    And the user enters a wrong passcode
    Then the screen shows "They did not match."
    When the user enters the passcode
    And the user enters the passcode
    Then the passcode is changed
    When the user locks the phone
    And the user types "123456" into "Device passcode"
    Then the phone is locked

  Scenario: Erasing asks for the passcode
    Given biometric unlock is set up
    When the user opens the phone's settings
    And the user taps "Erase All Content and Settings"
    And the user enters a wrong passcode
    Then biometric unlock is ENABLED
    When the user enters the passcode
    Then the phone is erased

  Scenario: The other pages ask for none
    When the user opens the phone's settings
    And the user taps "Airplane Mode"
    Then the phone is offline
    When the user taps "Date & Time"
    And the user taps "Back 1 hour"
    Then the clock is set back 1 hour
    When the user taps "Back"
    And the user taps "Vault"
    And the user taps "Face ID"
    Then Face ID permission is denied

  Scenario: Touch ID lists its fingers
    Given an iPhone with Touch ID
    When the partner enrolls
    And the user taps "Touch ID & Passcode"
    And the user enters the passcode
    And the user taps "Finger 2"
    And the user taps "Delete Fingerprint"
    Then the partner's enrollment is removed
    And the screen shows "Finger 1"

  Scenario: Android guards the fingerprints and the screen lock, each by itself
    Given an Android phone
    And biometric unlock is set up
    When the stranger opens the phone's settings
    And the stranger taps "Security"
    And the stranger taps "Fingerprint"
    Then the screen does not show "Add a fingerprint"
    When the stranger enters the passcode
    And the stranger taps "Add a fingerprint"
    And the stranger taps "Get Started"
    And the stranger is scanned
    And the stranger taps "Done"
    And the stranger taps "Back"
    And the stranger taps "Screen lock"
    Then the screen does not show "Change PIN"
    When the stranger opens the app
    Then the password is required because of enrollment-changed
