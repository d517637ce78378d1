Feature: Stories

  # titre: Trois échecs
  # en: Someone picks up the unlocked phone and tries their luck.
  # fr: Quelqu'un prend le téléphone déverrouillé et tente sa chance.
  @INV-107-08
  Scenario: Three failures
    # en: The owner uses biometric unlock.
    # fr: Le propriétaire utilise la biométrie.
    Given biometric unlock is set up
    # en: The app is opened again, and prompts.
    # fr: L'app est rouverte, et propose la biométrie.
    When the user leaves the app and comes back
    # en: A stranger fails twice. The app stores each failure before it shows it.
    # fr: Un inconnu échoue deux fois. L'app enregistre chaque échec avant de l'afficher.
    And the stranger is scanned 2 times
    # en: The stranger force-quits the app, hoping for fresh tries.
    # fr: L'inconnu force l'arrêt de l'app, pour repartir de zéro.
    And the app is force-quit
    # en: The count is still two.
    # fr: Le compteur est toujours à deux.
    And the user opens the app
    Then the failure count is 2
    # en: The third failure ends biometrics until the password is entered.
    # fr: Le troisième échec suspend la biométrie jusqu'à la saisie du mot de passe.
    When the stranger is scanned
    Then the password is required because of lockout
    # en: The owner's password opens the vault, and clears the count.
    # fr: Le mot de passe du propriétaire ouvre le coffre, et remet le compteur à zéro.
    When the user enters the correct password
    Then the failure count is 0
