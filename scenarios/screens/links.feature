Feature: Links and notifications

  Background:
    Given biometric unlock is set up

  Scenario: A link goes through the same check as any other return
    When the user leaves the app
    And 31 minutes pass
    And the user opens the link "vault://note/2"
    Then the password is required because of timeout
    When the user enters the correct password
    Then the screen shows the title "Wi-Fi"
    And the screen does not show "Passport"

  Scenario: A link is dropped when the app leaves
    When the app is force-quit
    And the user opens the link "vault://note/2"
    And the user leaves the app and comes back
    And the owner is scanned
    Then the screen shows "Passport"

  Scenario: A link gives a stranger no fourth try
    When the user leaves the app and comes back
    And the stranger is scanned 3 times
    And the stranger opens the link "vault://note/1"
    Then the password is required because of lockout
    And no prompt is open

  Scenario Outline: A link that names no note only opens the app
    When the user leaves the app
    And the user opens the link "<link>"
    And the owner is scanned
    Then the screen shows "IBAN"

    Examples:
      | link                                 |
      | vault://note/0                       |
      | vault://note/4                       |
      | vault://note/99999999999999999999999 |
      | vault://security                     |

  Scenario: A notification waits for both locks
    When the user locks the phone
    And a notification arrives
    Then the screen does not show "A note needs your attention."
    And "the user opens the link \"vault://note/1\"" is not possible
    When the user taps the notification
    Then the phone is locked
    When the owner is scanned
    Then a prompt is open
    And the vault is closed
    When the owner is scanned
    Then the screen shows "Passport"
    And the screen does not show "IBAN"
    And "the user taps the notification" is not possible

  Scenario: An unlocked phone shows its text
    When the user leaves the app
    And a notification arrives
    Then the screen shows "A note needs your attention."
