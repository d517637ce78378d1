Feature: Crashes

  Scenario: A sign-out that crashes still removes the account
    Given the plaintext profile
    And biometric unlock is set up
    Then the storage guarantee is broken
    When the app crashes after 1 more write
    And the user signs out
    And the user opens the app
    Then the password is required because of signed-out
    And the phone's storage does not hold "owner@example.com" in the clear

  Scenario: A crash buys no free try
    Given biometric unlock is set up
    When the user leaves the app and comes back
    And the app crashes after 1 more write
    And the stranger is scanned
    And the user opens the app
    Then the failure count is 1
    And the backend holds 1 BIOMETRIC_AUTH_FAILURE

  Scenario Outline: Finishing a crashed write does not hide that the passcode was removed
    Given biometric unlock is set up
    When the user leaves the app and comes back
    And the app crashes after 1 more write
    And the stranger is scanned
    And the passcode is removed
    And a passcode is set
    And the app crashes after <writes> more writes
    And the user opens the app
    And the user opens the app
    Then the password is required because of passcode-removed

    Examples:
      | writes |
      | 4      |
      | 5      |
