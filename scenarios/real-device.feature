@real-device
Feature: The tests that PD-107 demands on a real device
  The simulator runs them too, but only a phone can pass them for PD-107. `unlocksim plan` puts them first.

  # titre: Une empreinte ou un visage change
  @INV-107-07
  Scenario: A fingerprint or a face changes
    Given biometric unlock is set up
    When the partner enrolls
    And the owner takes the phone
    And the user opens the app
    Then no prompt is open
    And the password is required because of enrollment-changed
    And ERR-107-060 is shown
    When the user enters the correct password
    Then the vault is open
    And biometric unlock is off

  # titre: L'appareil redémarre
  @INV-107-01
  Scenario: The device restarts
    Given biometric unlock is set up
    When the phone restarts
    And the user enters the passcode
    And the user opens the app
    Then no prompt is open
    And the password is required because of reboot
    When the user enters the correct password
    And the user leaves the app and comes back
    And the owner is scanned
    Then the vault is open

  # titre: L'app est réinstallée
  Scenario: The app is reinstalled
    Given biometric unlock is set up
    When the app is reinstalled
    And the user opens the app
    Then no prompt is open
    And the password is required because of reinstalled
    When the user enters the correct password
    Then the vault is open
    And biometric unlock is off

  # titre: Un déverrouillage, à chronométrer
  Scenario: An unlock, to be timed
    Given biometric unlock is set up
    When the user leaves the app and comes back
    Then a prompt is open
    When the owner is scanned
    # by hand: The contents appear less than 1 second after the match. Film the screen to time it.
    # à la main: Le contenu apparaît moins de 1 seconde après la reconnaissance. Filmez l'écran pour le mesurer.
    Then the vault is open
