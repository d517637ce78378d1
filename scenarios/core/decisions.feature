Feature: Choices where the requirements are silent

  Background:
    Given biometric unlock is set up

  Scenario: Failed scans are not activity
    When the user leaves the app
    And 20 minutes pass
    And the stranger tries to get in
    And 11 minutes pass
    Then the password is required because of timeout

  Scenario Outline: A clock that is moved by <shift>
    When the clock is set forward <shift>
    And the user opens the app
    Then the app state is <state>

    Examples:
      | shift           | state            |
      | 60 seconds      | PROMPT_BIOMETRIC |
      | 60 seconds 1 ms | REQUIRE_PASSWORD |

  Scenario: An interruption is no failure, and the app does not prompt again unasked
    When the user leaves the app and comes back
    And the prompt is interrupted
    Then the app state is LOCKED
    And no error is shown
    And the app recorded 1 BIOMETRIC_AUTH_CANCELED
    When the user chooses the password
    Then the password is required because of user-choice

  Scenario: A suspension that the phone never saw counts for nothing
    When the user leaves the app
    And the account is suspended
    And the account is reinstated
    And the user opens the app
    Then a prompt is open

  Scenario: A password change ends no throttle
    When the user locks the vault
    And the user chooses the password
    And the user enters a wrong password 5 times
    And the password is changed on the web
    And the user enters the correct password
    Then throttled is shown
    When 30 seconds pass
    And the user enters the correct password
    Then the vault is open

  Scenario: Dismissing an error clears no latch
    When the failure counter is deleted
    And the user opens the app
    And the user dismisses the error
    Then no error is shown
    When the user asks for biometric unlock
    Then ERR-107-050 is shown
    And no prompt is open

  Scenario: A leftover key must be gone before it is turned on again
    When keychain deletes fail
    And the user turns biometric unlock off
    And the user turns biometric unlock on
    Then ERR-107-021 is shown
    When keychain deletes work again
    And biometric unlock is set up
    Then biometric unlock is ENABLED

  Scenario: An app killed while enabling purges at its next check
    When the user turns biometric unlock off
    And the user turns biometric unlock on
    And the user enters the correct password
    And the app is force-quit
    Then biometric unlock is ENABLING
    When the user opens the app
    Then biometric unlock is DISABLED
    And the app's biometric key is gone
    And the app recorded 1 BIOMETRIC_ENABLE_FAILED

  Scenario: The time that it already is takes no wait
    When the time reaches 08:00
    Then the vault is open
    When the time reaches 07:59
    Then the password is required because of timeout
