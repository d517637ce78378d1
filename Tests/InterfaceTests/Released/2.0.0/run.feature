Feature: A recorded run

  Scenario: The current branch
    Given an iPhone with Touch ID
    And the pd107 profile
    And the setting max-failures is "2"
    And the random seed is 7
    And the language is English
    When biometric unlock is set up
    Then the app state is UNLOCKED
    And the vault is open
    And biometric unlock is ENABLED
    When the user leaves the app and comes back
    Then the app state is PROMPT_BIOMETRIC
    And the vault is closed
    And a prompt is open
    When the stranger enrolls
    Then the app state is LOCKED
    And no prompt is open
    When the user opens the app
    Then the password is required because of enrollment-changed
    And biometric unlock is DISABLED
    And ERR-107-060 is shown

  Scenario: Branch 2
    Given the first 2 steps of "The current branch"
    When the stranger is scanned
    Then the failure count is 1
    And the sensor's miss count is 1
    And ERR-107-030 is shown
    When the stranger is scanned
    Then the password is required because of lockout
    And the failure count is 2
    And the sensor's miss count is 2
    And no prompt is open
