Feature: Stories

  # titre: Jailbreak et effacement
  # en: Two promises have limits: the count of three failures, and "no event is lost".
  # fr: Deux promesses ont leurs limites : le compte des trois échecs, et « aucun événement perdu ».
  # finding: A jailbreak can reset the failure count, and an erase loses unsent events unreported. Decide whether to accept both risks, or count at the server.
  # constat: Un jailbreak peut remettre le compteur d'échecs à zéro, et un effacement perd sans trace les événements non envoyés. À décider : accepter ces risques, ou tenir le compteur côté serveur.
  @finding @INV-107-08 @INV-107-10 @MASVS-AUTH-2
  Scenario: A jailbreak and an erase
    # en: The owner uses biometric unlock.
    # fr: Le propriétaire utilise la biométrie.
    Given biometric unlock is set up
    # en: A stranger takes the phone offline.
    # fr: Un inconnu coupe le réseau du téléphone.
    When the phone goes offline
    # en: With a jailbreak, the stranger copies the files and the keychain together.
    # fr: Grâce à un jailbreak, l'inconnu copie ensemble les fichiers et le trousseau.
    And the files and keychain are copied
    And the stranger opens the app
    # en: Three failures, and the app demands the password.
    # fr: Trois échecs, et l'app exige le mot de passe.
    And the stranger is scanned 3 times
    Then the password is required because of lockout
    # en: Both copies are put back, so nothing on the phone remembers the failures.
    # fr: Les deux copies sont remises : plus rien sur le téléphone ne se souvient des échecs.
    When the files and keychain are restored
    # en: The app prompts again, with a count of zero.
    # fr: L'app propose de nouveau la biométrie, compteur à zéro.
    And the stranger opens the app
    Then the failure count is 0
    # en: At five misses the sensor locks itself.
    # fr: À cinq échecs, le capteur se bloque.
    When the stranger is scanned 2 times
    Then preflight answers biometryLockout
    # en: That stops only someone without the passcode. The stranger locks the phone…
    # fr: Cela n'arrête que celui qui ignore le code. L'inconnu verrouille le téléphone…
    When the stranger locks the phone
    # en: …and types it, which clears the sensor's count. With the copies, the guessing could go on without end.
    # fr: …et le tape, ce qui remet le capteur à zéro. Avec les copies, les essais pourraient continuer sans fin.
    And the stranger enters the passcode
    Then preflight answers success
    # en: The stranger erases the phone, and the unsent events with it.
    # fr: L'inconnu efface le téléphone, et avec lui les événements non envoyés.
    When the phone is erased
    And the phone goes online
    # en: The owner signs in again. The backend never hears of the five failures, nor of a gap.
    # fr: Le propriétaire se reconnecte. Le serveur n'apprendra jamais les cinq échecs, ni qu'il lui manque des événements.
    And the user is signed in
    Then the backend holds 0 BIOMETRIC_AUTH_FAILURE
    And the backend holds 0 AUDIT_GAP
