Feature: A phone that is left alone

  Scenario: A touch puts the lock off, and news from outside does not
    When the user opens the phone's settings
    And the user taps "Auto-Lock"
    And the user taps "1 minute"
    And 59 seconds pass
    And the user taps "Back"
    And 59 seconds pass
    And a notification arrives
    Then the phone is unlocked
    When 1 second passes
    Then the phone is locked

  Scenario: The choice may come after the first action
    Given biometric unlock is set up
    When the phone locks itself after 30 seconds
    And 30 seconds pass
    Then the phone is locked

  Scenario Outline: It restarts itself 72 hours after it locked
    Given the phone locks itself after 2 minutes
    And the phone restarts itself after 72 hours locked
    And keychain item "token" is stored as AfterFirstUnlock
    When <span> pass
    And keychain item "token" is read
    Then the keychain answers <answer>

    Examples:
      | span         | answer                      |
      | 4321 minutes | errSecSuccess               |
      | 4322 minutes | errSecInteractionNotAllowed |

  Scenario: The app can tell such a restart
    Given the phone restarts itself after 72 hours locked
    And biometric unlock is set up
    When the user locks the phone
    And 72 hours pass
    And the user enters the passcode
    And the user opens the app
    Then the password is required because of reboot

  Scenario: It does neither unless that is chosen
    Given keychain item "token" is stored as AfterFirstUnlock
    When 30 days pass
    Then the phone is unlocked
    When the user locks the phone
    And 30 days pass
    And keychain item "token" is read
    Then the keychain answers errSecSuccess

  Scenario: A tap on Airplane Mode is a touch
    Given the phone locks itself after 1 minute
    When the user opens the phone's settings
    And 59 seconds pass
    And the user taps "Airplane Mode"
    And 2 seconds pass
    Then the phone is unlocked

  Scenario: Choosing the restart is no touch
    Given the phone locks itself after 1 minute
    When 59 seconds pass
    And the phone restarts itself after 72 hours locked
    And 2 seconds pass
    Then the phone is locked
