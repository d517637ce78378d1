Feature: Stories

  # titre: Des essais sans fin
  # en: The app allows three failures. How many tries does someone get who knows the device passcode?
  # fr: L'app tolère trois échecs. Combien d'essais obtient celui qui connaît le code de l'appareil ?
  # finding: Whoever knows the passcode gets unlimited tries on a real iPhone. Decide whether the app should count every prompt that it opens.
  # constat: Qui connaît le code a des essais illimités sur un vrai iPhone. À décider : faire compter par l'app chaque demande qu'elle ouvre.
  @finding @INV-107-08 @MASVS-AUTH-2
  Scenario: Tries without end
    Given prompts allow retries as on a real phone
    # en: The owner uses Face ID.
    # fr: Le propriétaire utilise Face ID.
    And biometric unlock is set up
    # en: The owner puts the vault away.
    # fr: Le propriétaire quitte l'app.
    When the user leaves the app
    # en: A stranger who knows the passcode takes the phone, and opens the app.
    # fr: Un inconnu qui connaît le code prend le téléphone, et ouvre l'app.
    And the stranger opens the app
    # en: Face ID misses twice, and waits. The app has heard nothing.
    # fr: Face ID échoue deux fois, et attend. L'app n'en sait rien.
    And the stranger is scanned 2 times
    Then the sensor's miss count is 2
    # en: Locking the phone ends the prompt, and that is no failure.
    # fr: Verrouiller le téléphone interrompt Face ID, ce qui ne compte pas comme un échec.
    When the stranger locks the phone
    # en: The passcode clears the sensor's count, and the app prompts again. Both counts are at zero.
    # fr: Le code remet le capteur à zéro, et l'app relance Face ID. Les deux compteurs sont à zéro.
    And the stranger enters the passcode
    Then the sensor's miss count is 0
    And the failure count is 0
    # en: That makes four tries.
    # fr: Cela fait quatre essais.
    When the stranger is scanned 2 times
    # en: The stranger locks the phone…
    # fr: L'inconnu verrouille le téléphone…
    And the stranger locks the phone
    # en: …and types the passcode.
    # fr: …et tape le code.
    And the stranger enters the passcode
    # en: Six tries.
    # fr: Six essais.
    And the stranger is scanned 2 times
    # en: The stranger locks the phone…
    # fr: L'inconnu verrouille le téléphone…
    And the stranger locks the phone
    # en: …and types the passcode.
    # fr: …et tape le code.
    And the stranger enters the passcode
    # en: Eight tries.
    # fr: Huit essais.
    And the stranger is scanned 2 times
    # en: The stranger locks the phone…
    # fr: L'inconnu verrouille le téléphone…
    And the stranger locks the phone
    # en: …and types the passcode.
    # fr: …et tape le code.
    And the stranger enters the passcode
    # en: Ten tries.
    # fr: Dix essais.
    And the stranger is scanned 2 times
    # en: The stranger locks the phone…
    # fr: L'inconnu verrouille le téléphone…
    And the stranger locks the phone
    # en: …and types the passcode.
    # fr: …et tape le code.
    And the stranger enters the passcode
    Then the tries guarantee holds
    # en: Eleven, and the app has still counted none. It broke no rule of PD-107, which counts only what a prompt reports.
    # fr: Onze, et l'app n'en a compté aucun. Elle n'enfreint aucune règle de PD-107, qui ne compte que les échecs signalés.
    When the stranger is scanned
    Then the tries guarantee is broken
    And the failure count is 0
    And no invariant is violated
