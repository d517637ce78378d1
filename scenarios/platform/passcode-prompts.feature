Feature: A prompt that takes the passcode

  Scenario Outline: It goes straight to the passcode when <change>
    Given the <profile> profile
    And biometric unlock is set up
    When the app is force-quit
    And <change>
    And the user opens the app
    Then a prompt is open
    And "the owner is scanned" is not possible
    When the passcode is entered at the prompt
    Then the vault is open
    And the storage guarantee <storage>

    Examples:
      | profile      | change                              | storage   |
      | biometry-any | another app's prompt misses 5 times | holds     |
      | biometry-any | Face ID permission is denied        | holds     |
      | plaintext    | the sensor breaks                   | is broken |
      | plaintext    | all enrollments are removed         | is broken |

  Scenario Outline: The miss that locks the sensor leaves it open on <phone>
    Given <phone>
    And the biometry-any profile
    And biometric unlock is set up
    When the app is force-quit
    And the user opens the app
    And the stranger is scanned 5 times
    Then a prompt is open
    And the failure count is <counted>
    And "the owner is scanned" is not possible
    When the passcode is entered at the prompt
    Then the vault is open
    And INV-107-03 is violated

    Examples:
      | phone                  | counted |
      | an iPhone with Face ID | 4       |
      | an Android phone       | 5       |

  Scenario: A sensor that breaks leaves it open
    Given the biometry-any profile
    And biometric unlock is set up
    When the app is force-quit
    And the user opens the app
    And the sensor breaks
    And the passcode is entered at the prompt
    Then the vault is open

  Scenario: With no passcode it does not open
    Given the plaintext profile
    And biometric unlock is set up
    When the app is force-quit
    And the passcode is removed
    And the user opens the app
    Then the password is required because of unavailable
    And the storage guarantee is broken
