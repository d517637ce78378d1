Feature: Stories

  # titre: Le voleur qui connaît le code
  # en: A thief has seen the passcode. This app accepts any enrolled face, so he only has to add his own.
  # fr: Un voleur a vu le code. Cette app accepte tout visage enregistré : il lui suffit d'ajouter le sien.
  # finding: This app was weakened on purpose, to accept any enrolled face. Stolen Device Protection does not save it near the owner's home. Check that your app ties its key to the present faces, as PD-107 does.
  # constat: Cette app est affaiblie exprès, pour accepter tout visage enregistré. La protection en cas de vol ne la sauve pas près du domicile. À vérifier : que votre app lie sa clé aux visages déjà enregistrés, comme PD-107.
  @MASVS-AUTH-2 @MASTG-TEST-0270 @MASTG-TEST-0271
  Scenario: The thief who knows the passcode
    Given an iPhone with Face ID
    And Stolen Device Protection is on
    And the setting key-protection is "any"
    And the setting enrollment-check is "off"
    # en: The owner uses Face ID, and has turned on the iPhone's Stolen Device Protection.
    # fr: Le propriétaire utilise Face ID, et a activé la protection en cas de vol de l'iPhone.
    And biometric unlock is set up
    # en: The owner closes the app.
    # fr: Le propriétaire ferme l'app.
    And the app is force-quit
    # en: The owner locks the phone.
    # fr: Le propriétaire verrouille le téléphone.
    And the user locks the phone
    # en: It is stolen in a bar, far from home and work.
    # fr: Il est volé dans un bar, loin du domicile et du travail.
    When the phone is away from familiar places
    # en: The passcode unlocks it.
    # fr: Le code le déverrouille.
    And the stranger enters the passcode
    # en: But he cannot add his face. That takes the owner's face, twice, an hour apart.
    # fr: Mais le voleur ne peut pas ajouter son visage. Il faudrait celui du propriétaire, deux fois, à une heure d'écart.
    And the stranger opens the phone's settings
    Then "the stranger enrolls" is not possible
    And "the stranger starts the security delay" is not possible
    And "the passcode is removed" is not possible
    # en: He tries the app.
    # fr: Il essaie l'app.
    When the stranger opens the app
    # en: It does not know him, and the vault stays closed.
    # fr: Elle ne le connaît pas, et le coffre reste verrouillé.
    And the stranger is scanned
    Then the vault is closed
    # en: The protection has a limit: it rests at a familiar place, such as outside the owner's home.
    # fr: La protection a une limite : elle cesse dans un lieu connu, par exemple devant le domicile.
    When the phone is at a familiar place
    # en: There the passcode is enough to add a face.
    # fr: Là, le code suffit pour ajouter un visage.
    And the stranger enrolls
    # en: He tries the app again.
    # fr: Il essaie de nouveau l'app.
    And the stranger opens the app
    # en: He is in. PD-107 ties its key to the present faces, and would have stopped him here too.
    # fr: Il est entré. PD-107 lie sa clé aux visages déjà enregistrés, et l'aurait arrêté ici aussi.
    And the stranger is scanned
    Then the vault is open
    And INV-107-07 is violated
    And the entry guarantee is broken
